# The word "wins" belongs to status-wins alone: scripts watch the board screen for it.

## Refusals

refusal-already_playing = You are in a game. Finish it first.
refusal-bad_name = A name is one word, up to { $limit } letters wide.
refusal-empty_text = There is nothing to send.
refusal-game_in_progress = The game is still going on.
refusal-game_over = The game is over.
refusal-no_game = The game has not started.
refusal-no_opponent = Your opponent has left.
refusal-no_such_room = There is no such room.
refusal-not_in_room = You are not in a room.
refusal-not_offered = This server does not offer that.
refusal-not_seated = You are watching, not playing.
refusal-not_your_turn = It is not your turn.
refusal-nothing_to_answer = There is nothing to answer.
refusal-occupied = { $point } is already taken.
refusal-off_board = { $point } is off the board.
refusal-room_full = Both seats are taken. You can watch instead.
refusal-stale_revision = The position has changed. Look again.
refusal-too_fast = Too fast. Wait a moment.
refusal-too_long = That is too long: at most { $limit } characters.
refusal-too_many_rooms = The server has no space for another room. Join one instead.

## News

notice-room_closed = The players left, so the room has closed.
notice-seat_lost = An opponent came while you were away, and now has your room.
news-joined = { $name } sat down.
news-left = { $name } left.
news-dropped = { $name } lost the connection.
news-returned = { $name } is back.
news-host = { $name } is now the host.
news-won = { $one } beat { $other } ({ $reason }).
news-drew = { $one } drew with { $other } ({ $reason }).
reason-five = five in a row
reason-full_board = the board is full
reason-resignation = by resignation
reason-abandoned = the opponent did not return

## Names of things

title = Gomoku
color-black = Black
color-white = White
color-random = Random
computer-name = Computer (level { $level })
room-of = { $host }'s room
guest-name = { $name } (guest)
activity-lobby = in the lobby
activity-waiting = waiting
activity-playing = playing
activity-practising = vs computer
activity-watching = watching
activity-at_table = at a table

## Lobby

lobby-rooms = Rooms
lobby-games = Games
lobby-preview = Room { $room }
lobby-online = Online ({ $count })
lobby-more = and { $count } more
lobby-computer = Play the computer
lobby-computer-detail = Start at once, at the level you choose
lobby-keyboard = Two players
lobby-keyboard-detail = Take turns at this keyboard
lobby-no-rooms = No rooms yet. Press n to open one, or m to be matched with the next visitor.
lobby-versus = { $one } vs { $other }
lobby-host-waits = { $host } is waiting
lobby-open = seat free
lobby-yours = your seat
lobby-starting = starting
lobby-playing = playing
lobby-over = finished
lobby-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
lobby-watchers = { $count } watching
lobby-nothing-to-watch = Select a room to watch it.
welcome-title = Welcome
welcome = Take turns placing stones. The first to line up five, across, down or diagonally, takes the game.
welcome-start = Press Enter to play.

## Room

room-moves = Moves
room-no-moves = None yet.
room-watchers = Watching: { $names }
room-watchers-more = Watching ({ $count }): { $names }
room-no-watchers = Nobody is watching.
seat-free = (seat free)
seat-you = { $name } (you)
seat-away = away { $seconds }s
status-waiting = Waiting for an opponent.
status-waiting-host = Press b to play the computer meanwhile.
status-waiting-watcher = Press Enter to take the seat.
status-asking-host = Asking { $host } whether they are ready… { $seconds }s
status-your-turn = Your turn ({ $color }).
status-their-turn = { $name } to move ({ $color }).
status-thinking = The computer is thinking…
status-first-move = Move with the arrows and press Enter, or click a point.
status-away = { $name } has lost the connection, and forfeits in { $seconds }s.
status-wins = { $name } wins ({ $reason }).
status-draw = Draw ({ $reason }).
status-aborted = The game was aborted.
status-rematch = Press r for a rematch, or q to leave.
status-rematch-sent = Rematch offered. Waiting for { $name }.
status-rematch-offered = { $name } offers a rematch: press r to accept.
status-opponent-left = Your opponent left. The seat is open for the next visitor.
typed-point = Enter plays { $point }; Esc cancels.
typed-start = Type a point such as h8, or press Tab to chat.
typed-text = To chat, press Tab. Esc clears.
not-a-point = That is not a point, such as h8. To chat, press Tab.
paste-ignored = Pasted text was ignored. To chat, press Tab first.

## Chat and prompt

chat = Chat
chat-lobby = Lobby chat
chat-invitation = Press Tab to chat
chat-older = Chat, { $minutes } min ago
prompt-unknown = Unknown command. Press ? for the list.
prompt-needs-room = Name the room by its code, as in :join K7QF.

## Footer

key-pick = pick
key-play = play
key-sit = sit
key-return = return
key-watch = watch
key-new = new
key-computer = computer
key-match = match
key-chat = chat
key-help = help
key-quit = quit
key-move = move
key-place = place
key-menu = menu
key-leave = leave
key-rematch = rematch
key-send = send
key-back = back
key-run = run
key-cancel = cancel
key-choose = choose
key-change = change
key-start = start
key-scroll = scroll
key-close = close

## Dialogs

form-new = New room
form-computer = Play the computer
form-quick = Quick match
form-quick-note = You will play the next person who is looking for a game.
form-replaces = This ends your unfinished game against the computer.
form-create = Create
form-play = Play
form-find = Find a game
field-name = Name
field-color = Your colour
field-level = Level
value-black = Black (moves first)
value-level = { $level ->
    [1] 1, beginner
    [2] 2, casual
   *[other] { $level }, strong
}
menu-title = Game
menu-back = Back to the board
menu-resign = Resign
menu-rematch = Rematch
menu-computer = Play the computer meanwhile
menu-put-aside = Put the game aside
menu-step-out = Wait in the lobby
menu-leave = Leave the room
menu-help = Help
resign-title = Resign?
resign-body = You will lose this game.
resign-yes = Yes, resign
resign-no = No, play on
leave-title = Leave the game?
leave-body = Leaving now resigns the game.
leave-yes = Yes, resign and leave
summons-title = An opponent is here
summons-body = Are you ready? { $name } has sat down in your room, and will wait { $seconds }s more.
summons-yes = Yes, start the game
summons-no = No, give up my seat

## Help: a line that starts with # is a heading, and | parts a key from its meaning.

help-title = Help
help-more = more
help =
    # The game
    Black moves first; then the players take turns to place a stone on any empty point. Five or more in a row, across, down or diagonally, take the game. A full board is a draw.
    # At the board
    arrows, Enter|Move the cursor and place a stone (or Space, or click)
    h8, Enter|Type a point, and play it
    Esc|The menu: resign, leave
    r|After a game: a rematch, with colours swapped
    # In the lobby
    ↑ ↓, Enter|Pick a room: sit down if a seat is free, else watch
    w|Watch, even if a seat is free
    n, b, m|New room; play the computer; quick match
    # Anywhere
    Tab|Into and out of the chat; PgUp and PgDn scroll it
    : or /|A prompt for a point or a command
    ?, q, Ctrl-C|This help; back or quit; disconnect
    # Commands
    :join ROOM|Sit down in a room, by its code
    :watch ROOM|Watch a room
    :resign|Give up the game
    :rematch|Offer or accept another game, with colours swapped
    :leave, :quit|Leave the room; leave the server

## Outside the screen

goodbye = Thanks for playing, { $name }. Come back soon!
goodbye-closing = The server is shutting down. Goodbye, and thanks for playing!
needs-terminal =
    Gomoku needs a terminal. Connect with:

        ssh -t { $destination }
dumb-terminal = Gomoku needs a terminal that can move its cursor, and yours is "dumb". Try: TERM=xterm ssh { $destination }
no-commands = This is a game server with no shell. To play, connect with: ssh { $destination }
server-full = The server is full. Please try again in a few minutes.
