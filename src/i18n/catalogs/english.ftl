# The word "wins" belongs to status-wins alone: scripts watch the board screen for it.
# A message's .typed form is for line mode, where there are no keys to press.

# The name in the list of languages, and the locales that choose this one. The first gives the plural rules.
language-name = English
language-locales = en

## Refusals

refusal-already_playing = You are in a game. Finish it first.
refusal-already_rated = This account has a rating, which settles whether it is a bot. Use another key.
refusal-archive_busy = The history cannot be read just now. Try again.
refusal-bad_code = That code is wrong, used or out of date.
refusal-bad_start = A game from a position is unrated, and has the free opening.
refusal-bad_line = Conditional moves are set while it is your opponent's turn, after the opening. Give pairs, as in: if h9 i10
refusal-friends_only = That player takes messages and challenges only from friends.
refusal-inbox_full = That player has too many unread messages.
refusal-no_holiday_left = You do not have that many days of holiday left this year.
refusal-not_accepting = That player does not take messages from you.
refusal-not_over_days = That is only for a game over days.
refusal-not_your_game = You have no game going on in that room. It has not begun, or it has ended: see your inbox.
refusal-own_position = This position stands in one of your games, so the engine does not help with it.
refusal-stranger_limit = That is all that you may send for now to someone who does not follow you.
refusal-too_many_followed = You follow 200 players, which is the limit.
refusal-too_many_lines = A game keeps up to 20 lines of conditional moves.
refusal-too_many_open_games = The limit is 50 games over days, and 1 to 16 live games for a bot.
refusal-bad_name = A name is one word, up to { $limit } letters wide.
refusal-bots_only = Only an account that has said it is a bot may play rated games through the api.
refusal-cannot_abort = The game is under way, and can no longer be aborted.
refusal-cannot_be_rated = A rated game is between people on 15x15, with a clock and an opening with a swap, such as Swap2.
refusal-cannot_claim = There is nothing to claim: your opponent still has time.
refusal-cannot_give_time = Time can be given to a person once the clocks run, up to 20 times a game.
refusal-computer_plays_on = The computer would rather play on.
refusal-early_pass = There is no passing until the opening is over.
refusal-empty_text = There is nothing to send.
refusal-engine_busy = The engine's queue is full. Try again in a minute.
refusal-no_engine = The engine is not running. Try again later.
refusal-engine_quota = You have used your share of the engine for now. Try again in a minute.
refusal-live_position = The engine does not look at a position that stands in a rated game.
refusal-no_engine_in_game = The engine gives no help during a game against a person.
refusal-forbidden = { $point } is forbidden for Black: { $foul }.
refusal-game_in_progress = The game is still going on.
refusal-game_over = The game is over.
refusal-has_own_rating = This key has a rating that would be lost. Link the other way round.
refusal-key_in_use = That is the key you are connected with.
refusal-name_taken = That name is taken or reserved, or looks like one that is.
refusal-needs_clock = A quick match or a tournament needs a clock.
refusal-needs_key = That needs an SSH key: guests have no account or rating.
refusal-no_game = The game has not started.
refusal-no_opponent = Your opponent has left.
refusal-no_puzzle = No puzzle is open.
refusal-no_such_game = There is no finished game with that id.
refusal-no_such_key = That key is not one of yours.
refusal-no_such_player = There is no player by that name.
refusal-no_such_lesson = There is no lesson with that number.
refusal-no_such_puzzle = There is no such puzzle. Give a number, or one of finish, fork, fours, threats, defence and trap.
refusal-nothing_to_practise = There is nothing to practise. Mistakes and missed wins come from games that you have reviewed, and these show none.
refusal-no_such_room = There is no such room.
refusal-no_takebacks = There are no takebacks in a rated game.
refusal-not_among_offers = { $point } is not one of the offered moves.
refusal-not_host = Only the host can do that.
refusal-not_in_room = You are not in a room.
refusal-not_offered = This server does not offer that.
refusal-not_seated = You are watching, not playing.
refusal-not_your_turn = It is not your turn.
refusal-nothing_to_answer = There is nothing to answer.
refusal-nothing_to_take_back = You have no move to take back.
refusal-occupied = { $point } is already taken.
refusal-off_board = { $point } is off the board.
refusal-offer_pending = Another offer is waiting for its answer.
refusal-offer_too_soon = You have just offered that. Please do not ask again so soon.
refusal-outside_zone = { $point } is outside the shaded area that the opening allows.
    .typed = { $point } is outside the area that the opening allows.
refusal-paused = Play is paused just now.
refusal-interrupted = The server lost touch with its lobby. Look whether that took effect.
disconnected-interrupted = { refusal-interrupted }
refusal-player_busy = That player is busy. Try again later.
refusal-private_room = That seat is kept for someone else. You can watch.
refusal-room_full = Both seats are taken. You can watch instead.
refusal-self_challenge = You cannot challenge yourself.
refusal-stale_revision = The position has changed. Look again.
refusal-still_seated = Finish or leave your games and tournaments first.
refusal-bad_length = An arena is live, and lasts 1 to 720 minutes. Rounds are 1 minute to 60 days apart.
refusal-bad_result = There is no game on that board in that round.
refusal-bad_rounds = A Swiss has 1 to 50 rounds. The other formats take no number of rounds.
refusal-bad_moves = That is not a list of moves, such as: h8 i9 g7
refusal-comment_too_long = One position's comment and marks may take 12,000 bytes, and these take more.
refusal-has_moves = Stones can be set up only in a chapter with no moves. Add a new chapter.
refusal-last_chapter = A study keeps its last chapter.
refusal-no_longer_there = Someone has just deleted that.
refusal-no_move_here = This is the start. Go to a move first.
refusal-no_such_study = There is no such study, or it is private.
refusal-not_holding_board = Only the owner can change this, or someone who has been handed the board.
refusal-not_owner = Only the study's owner can do that.
refusal-nothing_to_hide = No moves follow this position. Play the solution, and step back to its start.
refusal-nothing_to_undo = There is nothing that you can undo.
refusal-solution_hidden = The owner has hidden the solution of a problem here.
refusal-too_many_studies_open = Several large studies are open from your address. Leave one of them first.
refusal-solve_alone = The engine is off until you have solved this problem.
refusal-study_quota = An account may keep 50 studies, of 32 MiB in all. Delete one first.
refusal-study_too_large = That is too much: a study holds 500 chapters and 8 MiB, or about 500,000 moves, and a shared board 256 KiB.
refusal-study_writes_spent = Your address has written as much to studies as it may in a day. Try later.
refusal-too_large_to_copy = That is over 64 KiB. Save it as a file, and import that.
notice-study_closed = The study has been closed.
system-has-board = { $name } has the board.
system-gave-board = { $name } no longer has the board.
system-solved = { $name } has solved the problem.
refusal-bad_start_time = The start must not be in the past, or over 60 days ahead.
refusal-bad_swap = That would repeat a pairing or a bye, or one of them is not paired.
refusal-entries_closed = It is too late to enter this tournament.
refusal-no_bye = A Swiss allows one half-point bye, counting a late entry, and not in the last round.
refusal-no_draft = Only the draft of a Swiss round can be changed. Draft the round first.
refusal-no_such_tournament = There is no such tournament.
refusal-not_eligible = This tournament is not open to you: it is for people or bots only, has an entry list, or has removed you.
refusal-not_entered = That player is not in this tournament.
refusal-not_organiser = Only the organiser can do that.
refusal-round_in_progress = The round is still going on.
refusal-too_few_players = There are too few players: 3 are needed to start, and each round needs opponents who have not met.
refusal-too_many_decisions = This tournament has been changed as often as it may be.
refusal-too_many_rounds = There are more rounds than opponents. It needs more players, or fewer rounds.
refusal-too_many_tournaments = That is too many tournaments. You may organise 5 at once, and play in 20.
refusal-tournament_full = A tournament has at most 256 players.
refusal-tournament_game = That is not allowed in a tournament game.
refusal-tournament_over = The tournament is over.
refusal-tournament_paused = The tournament is paused. Resume it first.
refusal-symmetric_offers = { $other } makes the same shape as { $one }: offers may not be symmetric.
refusal-too_fast = Too fast. Wait a moment.
refusal-too_long = That is too long: at most { $limit } characters.
refusal-too_many_keys = You have as many keys as an account may. Remove one first.
refusal-too_many_games = Your address has started as many games as it may for now. Try again later.
refusal-too_many_rooms = The server has no space for another room. Join one instead.
refusal-wrong_phase = That choice is not open now.
refusal-wrong_count = The number of fifth moves must be { $range }.

## Notices and system messages

notice-room_closed = The room has closed.
notice-seat_lost = An opponent came while you were away, and now has your room.
notice-tournament_bye = You have no game in this round of your tournament.
notice-tournament_cancelled = Your tournament was called off before its first game.
notice-tournament_no_show = You missed your tournament game. Join again to go on playing.
notice-tournament_over = Your tournament has ended. Its hall has the standings.
notice-tournament_removed = The organiser has removed you from the tournament.
notice-tournament_waiting = Your tournament round has begun. It waits a short while for a player who is in another game.
system-joined = { $name } sat down.
system-left = { $name } left.
system-dropped = { $name } lost the connection.
system-returned = { $name } is back.
system-host = { $name } is now the host.
system-won = { $one } beat { $other } ({ $reason }).
system-drew = { $one } drew with { $other } ({ $reason }).
system-declined = { $name } declined the { $kind ->
    [draw] draw
    [takeback] takeback
   *[rematch] rematch
}.
system-took-back = { $name } took back { $count ->
    [0] a choice
    [1] a move
   *[other] { $count } moves
}.
system-gave-time = { $name } gave 15 seconds.
notice-also_connected = You are connected twice: one key is one player.
system-renamed = { $old } is now { $new }.
system-restarted = The server restarted. The game is as you left it.
system-not-counted = No change of rating: only three results a day count for one winner over the same opponent.
system-not-recorded = No move was played, so this game is not stored or rated.
system-weak-move = This position stands in a rated game just now, so the computer plays this move at level 1.
offer-changed = The offer changed while you typed, so nothing was answered.
notice-key_linked = A key has been linked to this account.
notice-key_failed = Your SSH key could not be used, so you are a guest. Try an Ed25519 key.
key-failed-advice = Your SSH key could not be used. This server takes Ed25519, ECDSA, and RSA of up to 8,192 bits; ssh-keygen -t ed25519 makes one.
disconnected-key_removed = This key has been removed from the account.
paused = Play is paused and the clocks are stopped: { $why ->
    [link] the lobby is out of reach.
   *[storage] the server cannot save just now.
}
unpaused = Play goes on.
paused-at-login = The server cannot { $why ->
    [link] reach its lobby
   *[storage] save
} just now. You will be let in as soon as it can.
notice-challenge_declined = Your challenge was declined.
notice-challenge_lapsed = Your challenge was not taken up.
notice-following = You follow them. Once they follow you too, you are friends.
notice-not_following = You no longer follow them.
notice-message_sent = Your message is in their inbox.
notice-closed_to_watchers = The host has closed the room to watchers.
reason-five = { $length ->
    [3] three
    [4] four
    [6] six
   *[5] five
} in a row
reason-foul = Black played a foul
reason-passes = both passed
reason-agreement = by agreement
reason-timeout = on time
reason-full_board = the board is full
reason-resignation = by resignation
reason-abandoned = the opponent stopped playing

## Names of things

title = Gomoku
title-your-turn = Your turn - Gomoku
alert-challenge = You have a challenge.
alert-opponent = An opponent is here.
alert-game_started = Your game has begun.
alert-turn = It is your turn.
alert-time = You are short of time.
tab-board = Board
tab-chat = Chat
tab-info = Info
computer-short = Computer
color-black = Black
color-white = White
color-random = Random
computer-name = Computer (level { $level })
room-of = { $host }'s room
practice-of = { $host }'s practice
bot-name = { $name } [bot]
guest-name = { $name } (guest)
guest-seated = { $name } · resume { $code }
guest-advice-short = An SSH key keeps a name and a rating.
guest-advice = To keep a name and earn a rating, connect with an SSH key (run ssh-keygen).
local-not-kept = Nothing from this run is kept: the data folder is in use, or read-only.
resume-line = If cut off: ssh -t { $destination } resume { $code }
    .typed = If cut off, run ssh { $destination } plain, and type resume { $code }
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
opening-free = Free
opening-pro = Pro
opening-swap2 = Swap2
opening-taraguchi10 = Taraguchi-10
opening-soosyrv8 = Soosyrv-8
opening-yamaguchi = Yamaguchi
opening-rif = RIF classic
rated = Rated
strict = strict
foul-overline = overline
foul-double-four = double four
foul-double-three = double three
clock-none = no clock
clock-per-move = { $seconds }s a move
clock-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} a move
pool-days = { $rule }, over days
span-minutes = { $minutes }m
span-hours = { $hours }h { $minutes }m
span-days = { $days }d{ $hours ->
    [0] {""}
   *[other] {" "}{ $hours }h
}
time-left = Time left: { $span }.
preset-casual = Casual
preset-tournament = Tournament
preset-renju = Renju
preset-blitz = Blitz
preset-per_move = 30 seconds
preset-days = Over days
preset-custom = Custom
activity-lobby = in the lobby
activity-waiting = waiting
activity-playing = playing
activity-practising = vs computer
activity-watching = watching
activity-at_table = at a table

## Lobby

lobby-rooms = Rooms
lobby-games = Games
lobby-online = Online ({ $count })
lobby-more = and { $count } more
home-play = Play
home-learn = Learn
home-watch = Watch
home-bots = Bots
home-bot-free = free for a game
home-computer = Play the computer
home-computer-detail = now, at any level
home-quick_match = Quick match
home-quick_match-detail = the next visitor
home-friend = Invite a friend
home-friend-detail = a private room
home-new_room = New room
home-new_room-detail = on your own terms
home-tournaments = Tournaments
home-tournaments-detail = join or run one
home-same_keyboard = Two players
home-same_keyboard-detail = at this keyboard
home-lesson = Lessons
home-lesson-detail = { $done ->
    [0] begin here
   *[other] { $done } of { $count } done
}
home-puzzles = Puzzles and studies
home-puzzles-detail = at your own level
home-best_game = The best game
home-best_game-detail = as it is played
home-exhibition = Live: the computer
home-level = level { $level }
lobby-no-rooms = No rooms yet. Press n to open one, or m for a quick match.
    .typed = No rooms yet. Type new to open one, match to meet the next visitor, or computer.
lobby-versus = { $one } vs { $other }
lobby-host-waits = { $host } is waiting
lobby-open = seat free
lobby-private = private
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
welcome = Welcome! Take turns placing stones; five in a row takes the game. Press Enter.
    .typed = Take turns placing stones. The first to line up five, across, down or diagonally, takes the game.
welcome-short = Line up five stones. Enter begins.

## Room

room-moves = Moves
room-no-moves = None yet.
room-watchers = Watching: { $names }
room-watchers-more = Watching ({ $count }): { $names }
room-no-watchers = Nobody is watching.
seat-free = (free)
seat-you-short = you
seat-you = { $name } (you)
seat-away = { $seconds ->
    [0] away
   *[other] away { $seconds }s
}
status-waiting = Waiting for an opponent.
status-waiting-host = Press b to play the computer meanwhile.
    .typed = Type computer to play the computer meanwhile.
status-waiting-watcher = Press Enter to take the seat.
    .typed = Type join and the room's code to take the seat.
status-asking-host = Asking { $host } whether they are ready… { $seconds }s
status-your-turn = Your turn ({ $color }).
status-their-turn = { $name } to move ({ $color }).
status-thinking = The computer is thinking…
    .typed = {""}
status-first-move = Move with the arrows and press Enter, or click a point.
    .typed = Type a point, such as h8.
status-away = { $name } has lost the connection. The game can be claimed in { $seconds }s.
status-stopped = No time passes until both are back.
status-no-engine = Waiting for the engine, which is not running.
status-wins = { $name } wins ({ $reason }).
status-draw = Draw ({ $reason }).
status-aborted = The game was aborted.
status-no-show = { $name } did not play, and loses by forfeit.
status-to-hall = Press q for the hall, which shows what comes next.
    .typed = Type leave for the hall, which says what comes next.
status-first-turn-paired = With no move in { $left }, the game is forfeited.
status-away-paired = { $name } is not connected, and forfeits in { $seconds }s.
status-rematch = Press r for a rematch, or q to leave.
    .typed = Type rematch, or leave.
status-offer = { $kind ->
    [draw] { $name } offers a draw.
    [takeback] { $name } asks to take back { $count ->
        [0] a choice
        [1] a move
       *[other] { $count } moves
    }.
   *[rematch] { $name } offers a rematch.
}
status-offer-sent = { $kind ->
    [draw] You have offered a draw.
    [takeback] You have asked to take back { $count ->
        [0] a choice
        [1] a move
       *[other] { $count } moves
    }.
   *[rematch] You have offered a rematch.
}
status-answer = Type y or n, then Enter.
    .typed = Type accept or decline.
status-answer-rematch = Press r to accept.
    .typed = Type accept or decline.
status-first-turn = Aborted if no move in { $seconds }s.
status-claim = Your opponent has stopped playing. Type :claim to end the game, or keep waiting.
status-claim-against = You have been idle too long: your opponent may claim the game.
status-passed = { $color } passed. Another pass draws.
status-foul = Black played a foul: { $foul }
status-challenging = Waiting for { $name } to accept your challenge… { $seconds }s
status-private = This room is private. Send a friend the ssh line: most terminals have just copied it. Or hold Shift to select it.
    .typed = This room is private. Send a friend the ssh line below.
status-reviewing = Looking back: move { $shown } of { $count }.
status-reviewing-keys = , and . step; Enter returns.
invitation = ssh -t { $destination } join { $code }
challenge-banner = { $name } challenges you: :accept or :decline ({ $settings })
    .typed = { $name } challenges you: { $settings }. Type accept or decline.
status-opponent-left = Your opponent left. Wait for another, or press q to leave.
    .typed = Your opponent left. Wait for another, or type leave.
tap-again = Tap { $point } again to play it.
typed-point = Enter plays { $point }; Esc cancels.
typed-start = Type a point such as h8, or go on to chat.
typed-local = Type a point such as h8. Esc clears.
not-a-point-local = That is not a point, such as h8.
not-a-point = That is not a point, such as h8. To chat, press Tab.
keyboard-layout = Points and shortcuts need a Latin keyboard layout.
paste-ignored = Pasted text was ignored. To chat, press Tab first.
    .typed = Several lines came at once, and were ignored.

## Openings: $you is "yes" for the player whose turn it is.

opening-place = { $you ->
    [yes] Your turn: place
   *[no] { $name } places
} stone { $number } ({ $color }) { $zone }.
zone-anywhere = anywhere
zone-center = on the centre point
zone-inside = inside the shaded { $side }x{ $side }
    .typed = inside the central { $side }x{ $side }
zone-outside = outside the central { $side }x{ $side }
opening-swap2-opener = Three stones open the game; then the other player chooses a colour.
opening-swap2-two = Two more stones; then the opener chooses a colour.
opening-choose = { $you ->
    [yes] Your turn: choose a colour.
   *[no] { $name } is choosing a colour.
}
opening-choose-or-add = { $you ->
    [yes] Your turn: choose a colour, or add two stones.
   *[no] { $name } is choosing a colour, or may add two stones.
}
opening-choose-or-offer = { $you ->
    [yes] Your turn: choose how the fifth stone is played.
   *[no] { $name } may play the fifth stone, swap, or offer ten fifth moves.
}
opening-count = { $you ->
    [yes] Your turn: say how many fifth moves Black must offer.
   *[no] { $name } is deciding how many fifth moves Black must offer.
}
opening-count-why = A higher number helps White. A swap may follow.
opening-counted = { $name } set the number of fifth moves to { $count }.
opening-rif-next = White plays stone 4, and Black offers two fifth moves.
opening-soosyrv-next = White plays stone 4 and names a count; then a second swap.
opening-offer = { $you ->
    [yes] Your turn: offer { $count } fifth moves.
   *[no] { $name } is marking { $count } fifth moves to offer.
}
opening-pick = { $you ->
    [yes] Your turn: pick one of the { $count } marked points as Black's fifth stone. Then you play the sixth.
   *[no] { $name } is picking Black's fifth stone from the { $count } marked points.
}
opening-offering = Mark { $due } fifth moves, no two symmetric: { $count } so far.
opening-offering-keys = Enter marks or unmarks a point. Esc goes back.
    .typed = Type the points, one a line. Typing one again unmarks it.
opening-classic = Opening { $name }.
opening-name = { $code } { $code ->
    [D1] Kansei
    [D2] Keigetsu
    [D3] Sosei
    [D4] Kagetsu
    [D5] Zangetsu
    [D6] Ugetsu
    [D7] Kinsei
    [D8] Shogetsu
    [D9] Kyugetsu
    [D10] Shingetsu
    [D11] Zuisei
    [D12] Sangetsu
    [D13] Yusei
    [I1] Chosei
    [I2] Kyogetsu
    [I3] Kosei
    [I4] Suigetsu
    [I5] Ryusei
    [I6] Ungetsu
    [I7] Hogetsu
    [I8] Rangetsu
    [I9] Gingetsu
    [I10] Myojo
    [I11] Shagetsu
    [I12] Meigetsu
   *[I13] Suisei
}
opening-took = { $name } took { $color }.
choice-keep = Stay { $color } and play stone { $number }
choice-swap = Swap: take { $color }
choice-take-and-play = Swap: take { $color } and play stone { $number }
choice-stay = Stay { $color }
choice-add-two = Add two stones; they choose
choice-offer = Stay Black and offer { $count } moves
choice-count = { $count ->
    [1] 1 fifth move, with no choice
   *[other] { $count } fifth moves
}
move-pass = pass

## Chat and prompt

chat = Chat
chat-lobby = Lobby chat
chat-placeholder = Type here to chat (Tab)
shortcut-waits = { $key } … or keep typing, to chat.
chat-older = Chat ({ $count } newer below)
chat-delayed = Chat (players see it afterwards)
prompt-unknown = Unknown command. Press ? for the list.
    .typed = Unknown command. Type help for the list; to chat, type say and your text.
prompt-new-name = Type the new name too, as in :name calm-heron.
prompt-needs-code = Type the code too, as in :join K7QF.
prompt-needs-name = Name the player, as in :challenge calm-heron.
prompt-lobby-only = That works in the lobby.
prompt-title = Commands

## Footer

key-settings = settings
key-step-back = back
key-step-on = forward
key-numbers = numbers
key-replay = replay
key-page = page
key-rule = rule
key-profile = profile
key-games = games
key-bots = people or bots
key-everyone = mine or all
key-more = more
key-commands = commands
key-accept = accept
key-decline = decline
key-history = history
key-challenge = challenge
key-mark = mark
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
key-complete = complete
key-cancel = cancel
key-choose = choose
key-change = change
key-start = start
key-scroll = scroll
key-close = close

## Dialogs

form-new = New room
form-computer = Play the computer
form-position = Play on from here
form-quick = Quick match
form-replaces = This ends your unfinished game against the computer.
form-challenge = Challenge { $name }
form-send = Challenge
form-create = Create
form-play = Play
form-find = Find a game
field-name = Name
field-color = Your colour
field-level = Level
field-preset = Game
field-private = Who can join
field-rated = Rated
value-rated = Yes
value-unrated = No
field-details = Details
field-rule = Rule
field-opening = Opening
field-clock = Clock
field-width = Width
field-height = Height
field-length = Row length
field-fouls = Fouls
value-public = Anyone
value-private = With the code
value-hidden = hidden
value-shown = shown
value-marked = Shown, refused
value-strict = Hidden, and lose
about-standard = Exactly five: six do not count.
about-renju = Black may not make a double three, a double four or six in a row.
about-freestyle = { $length } or more in a row.
about-free = Stones go anywhere from the start.
about-pro = Black starts in the centre, and stone 3 stays outside the central 5x5.
about-swap2 = One player sets three stones, and the other picks a colour.
about-taraguchi10 = Colours may be swapped after each of the first five stones.
about-soosyrv8 = Three stones and a swap; stone 4, a count of fifth moves and a swap.
about-yamaguchi = The opener sets three stones and a count of fifth moves; the other may swap.
about-rif = Three stones and a swap; then Black offers two fifth moves.
value-black = Black (first)
value-level = { $level ->
    [1] 1, first game
    [2] 2, beginner
    [3] 3, casual
    [4] 4, keen
    [5] 5, club player
    [6] 6, strong
    [7] 7, expert
    [8] 8, master
    [9] 9, champion
   *[other] { $level }, full strength
}
missed-title = While you were away
missed-replay = Replay the game
menu-title = Game
menu-back = Back to the board
menu-resign = Resign
menu-abort = Abort the game
menu-claim = Claim the game
menu-draw = Offer a draw
menu-takeback = Take back a move
menu-give-time = Give 15 seconds
menu-pass = Pass
menu-accept = Accept the offer
menu-decline = Decline the offer
menu-numbers = Show or hide move numbers
menu-open = Let anyone watch
menu-close = Close to watchers
menu-rematch = Rematch
menu-computer = Play the computer meanwhile
menu-invite = Copy the invitation
menu-put-aside = Put the game aside
menu-step-out = Wait in the lobby
menu-leave = Leave the room
menu-help = Help
resign-title = Resign?
resign-body = { $color } will lose this game.
resign-yes = Yes, resign
resign-no = No, play on
leave-title = Leave the game?
leave-body = Leaving now resigns the game.
leave-yes = Yes, resign and leave
leave-body-abort = Leaving now aborts the game. Nobody loses.
leave-yes-abort = Yes, leave
challenge-title = A challenge
challenge-body = { $name } challenges you to a game: { $settings }.
challenge-first = You move first.
challenge-second = They move first.
challenge-accept = Accept
challenge-decline = Decline
playing-title = Your games
playing-none = You have no game going on.
playing-anyone = anyone
playing-mine = your turn
playing-mine-offer = your turn, an offer
playing-by-code = by code
playing-theirs = their turn
playing-offer = an offer
playing-not-begun = waiting
playing-no-next = It is not your turn in any other game.
playing-due = It is your turn in { $count ->
        [one] one game
       *[other] { $count } games
    }: press ].
    .typed = It is your turn in { $count ->
        [one] one game
       *[other] { $count } games
    }: type next.
playing-deadline = Until { $date }.
playing-all = all { $count }: a
playing-how = To play over days, pick "Over days" as you challenge someone or open a room.
    .typed = To play over days, give a clock in days, as in: challenge NAME 3d
holiday-title = Take a holiday
holiday-end = End the holiday
holiday-on = Your time is stopped until { $until }. Days of holiday left this year: { $days_left }.
holiday-off = You are not on holiday. Days of holiday left this year: { $days_left }.
notes-text = Your note: { $text }
notes-line = If { $first }, then { $rest }
notes-none = You have no note and no conditional moves here.
notes-title = Your notes
notes-odd-line = End the line with a move of your own, and press v again.
try-title = Trying moves
try-footnote = Place stones for both sides. Nobody sees them, and the engine is off. On your opponent's turn, v keeps the line as conditional moves.
try-keep = Keep as conditional moves
status-days-open = It waits for { $span }, whether or not you are here.
status-days-challenging = Waiting for { $name } to accept your challenge.
status-days-first = With no move in { $span }, the game lapses.
status-days-leave = You may leave. The game waits for you.
menu-withdraw = Withdraw the challenge
menu-try = Try moves
menu-conditional = Add conditional moves
menu-clear-conditional = Clear the conditional moves
menu-note = Write a private note
key-next-game = next game
key-try = try
key-keep = keep
key-study = study
key-done = done
key-comment = comment
key-engine = engine
key-chapter = chapter
key-explore = explore
key-prove = prove
key-message = message
players-title = Players online
players-filter = Type to search
players-none = Nobody else here matches. Close this and press b to play the computer, or n to open a room.
ready-check-title = An opponent is here
ready-check-body = Are you ready? { $name } has sat down in your room, and will wait { $seconds }s more.
ready-check-banner = An opponent is here! Finish typing, or press Esc.
ready-check-yes = Yes, start the game
ready-check-no = No, give up my seat

## Account, history and rankings

main-title = Menu
main-new = New room
main-players = Players online
main-games = Finished games
main-leaderboard = Leaderboard
main-profile = My profile
main-name = Change my name
main-keys = My keys and devices
keys-title = Keys
keys-body = Each of these keys logs in as { $name }.
keys-this = this one
keys-link = Link another device
keys-remove-title = Remove this key?
keys-remove-body = { $key } will no longer log in as you.
keys-remove-yes = Yes, remove it
keys-remove-no = No, keep it
link-title = Link another device
link-body = Type :link { $code } on the other device, within ten minutes. The code works once, and gives its user your account.
close = Close
games-everyone = Latest games
games-mine = My games
games-of = Games of { $name }
games-none = No finished games yet. Close this and press b to play the computer.
    .typed = No finished games yet. Type computer to play one.
games-page = page { $page }
leaderboard-title = Leaderboard: { $rule }
leaderboard-bots-title = Leaderboard of bots: { $rule }
leaderboard-none = No rated games under this rule yet. Press m in the lobby, and pick a rated Tournament or Renju game.
    .typed = No rated games yet. Type match standard swap2 rated.
leaderboard-provisional = ? means provisional
game-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
profile-joined = Here since { $date }
profile-results = Against people: { $wins } won, { $draws } drawn, { $losses } lost
profile-level = { $level ->
    [0] Has not beaten the computer yet
   *[other] Best computer level beaten: { $level }
}
profile-score = Your score against them: { $score }
profile-puzzles = Puzzles: rating { $rating } after { $count }; best rush { $rush }
profile-weak = To practise: { $themes }
profile-rating = { $rule }: { $rating } after { $games }
profile-unrated = No rated games yet. Tournament and Renju games can be rated.
stats-online = Players online: { $count }
stats-today = Games finished today (UTC): { $count }
stats-in-all = Games finished in all: { $count }
replay-title = Game { $id } · { $date }
replay-export = To save it: ssh { $destination } export { $code }
replay-place = Move { $shown } of { $count }
replay-placed = { $name } played { $point }.
replay-passed = { $name } passed.
replay-adds-two = { $name } chose to add two stones.
replay-offers = { $name } offered these fifth moves.

## Help: a line that starts with # is a heading, | parts a key from its meaning, and
## @ marks what needs a server.

help-title = Help
help-more = more
help-home =
    # The lobby
    ↑ ↓, Enter|Pick a row. In a room, sit down if a seat is free, or else watch
    @← →|Go to Play, or to the rooms
    b|Play the computer
    @m, f, n|Quick match; invite a friend; open a room for anyone
    @c|Tournaments: join, watch or organise one
    u, y|Lessons, puzzles and the analysis board; studies
    @w|Watch the game that is shown, even if a seat is free
    t|Follow the best game, and then the next
    @p|The players online: challenge, ignore or report one
    g, i|Finished games; your profile
    @a, ]|Your games over days; the next in which it is your turn
    @o, e|Your friends; your inbox
    @l|The leaderboard
    s, z|Settings; language
    @Esc|A menu of all this
help-room =
    # At the board
    arrows, Enter|Move the cursor and place a stone (or Space, or click)
    h8, Enter|Type a point, and play it
    Esc|The menu: draw, takeback, pass, resign, leave
    !|A hint, against the computer
    +|Give your opponent 15 seconds
    @u, ]|In a game over days: try moves; go to your next game
    , . #|Step back and forward through the moves; show their numbers
    r, v, s|After a game: a rematch, with colours swapped; a review; a shared board
help-replay =
    # In a replay
    ← →, Home, End|Step through the moves; go to the start or the end
    v|Ask for the engine's review
    n, t|In a review: the next fault; the turning point
    c|Play on from here, against the computer or a friend
    m|Look for a better move in place of each of your mistakes
    p|Play out the engine's line
    a, y|Try your own moves from here; make a study of the game
    {"#"}|Show the moves' numbers
help-analysis =
    # On the analysis board
    arrows, Enter|Place a stone for either side (or type a point, or click)
    , .|Take a move back, and play it again
    !|Play the engine's best move
    % @ y|The opening explorer; look for a forced win; make a study
    v|Play on from here, against the computer or a friend
    x, z|Change the rule; clear the board
help-try =
    # Trying moves
    arrows, Enter|Place a stone for either side, or type a point
    , .|Step back and forward
    v|On your opponent's turn, keep the line as conditional moves
help-puzzle =
    # In a puzzle
    arrows, Enter|Place a stone (or type a point, or click)
    !|A hint: first in words, then the stones, the point and the solution
    ← →, Enter|Once it is over: step through the solution; go on
help-lesson =
    # In the lesson
    arrows, Enter|Place the stone that it asks for (or type a point, or click)
    Enter|Once that is right, the next step
help-dialog =
    # In this window
help-general =
    # Anywhere
    @Tab|In the lobby or a room: into and out of the chat, which also takes any sentence that you type
    Shift-Tab|On a small screen, the details of the game
    : or /|A prompt for a point or a command, with a list of the commands
    ?, q, Ctrl-C|This help; back or quit; disconnect
    # The game
    Black moves first; then the players take turns to place a stone on any empty point. Five in a row, across, down or diagonally, take the game. A full board is a draw.
    # Rules
    Freestyle|Five or more in a row.
    Standard|Exactly five: six or more do not count.
    Renju|Black needs exactly five, and may not make a double three, a double four or an overline (six or more). Those points are marked ×. In a strict room they are not, and a foul loses.
    Pro|Stone 1 in the centre; stone 3 outside the central 5x5.
    Swap2|One player sets three stones. The other takes a colour, or adds two stones and lets the first choose.
    Taraguchi-10|Stones 1 to 5 go in ever larger central squares, and the other player may swap after each. For stone 5, Black may offer ten moves instead, of which White keeps one.
    Soosyrv-8|The opener places three central stones, and the other may swap. White plays stone 4 and names a count up to 8, and the other may swap. Black offers that many fifth moves, and White keeps one.
    Yamaguchi|Likewise, but the opener names the count with the three stones, and there is one swap.
    RIF classic|Likewise, with one swap and always two fifth moves.
    Clocks|10+5 is ten minutes each, and five seconds more for each turn. Running out loses.
    # Commands

## Verbs. The help lists them from the table in client/verbs.rs.

verb-join = Sit down in a room, by its code
verb-computer = Play the computer
verb-new = Open a room
verb-match = Play the next visitor who asks
verb-players = Who is online
verb-watch = Watch a room
verb-challenge = Invite someone. Terms may follow, such as 3d for days a move
verb-playing = Your games, the most urgent first
verb-next = Go to the next game in which it is your turn
verb-holiday = Stop your time in games over days; 0 ends it
verb-if = Set conditional moves, as in: if h9 i10. With none, clear them
verb-note = Read your private note on this game, or write it. - clears it
verb-tournaments = List the tournaments
verb-tournament = Go to a tournament's hall, or act in it: join, bye, start
verb-organise = Make a tournament, as in: organise swiss rounds=5 renju
verb-explore = What has been played after these moves
verb-studies = List your studies, and the public ones
verb-study = Open a study, or make one: study GAME, study new MOVES
verb-try = Try moves from this position, with no engine
verb-friends = Those whom you follow
verb-follow = Follow someone. Two who follow each other are friends
verb-unfollow = Stop following someone
verb-message = Send a private message
verb-inbox = Your messages, challenges and results
verb-friends-only = Take messages and challenges only from friends, or again from anyone
verb-draw = Offer a draw
verb-takeback = Ask to take your move back
verb-rematch = Play again, with colours swapped
verb-accept = Take up an offer or a challenge
verb-decline = Turn down an offer or a challenge
verb-pass = Place no stone. Two passes in a row draw
verb-abort = Call the game off before both have moved
verb-claim = Take the game from an opponent who has stopped playing
verb-invite = Copy the command that brings a friend here
verb-moretime = Give your opponent 15 seconds
verb-resign = Give up the game
verb-name = Change your name
verb-keys = List and remove your SSH keys, or link another device
verb-link = Join this device's key to the account that gave the code
verb-resume = As a guest, take your seat back
verb-ignore = Hide someone's chat and challenges
verb-unignore = Show them again
verb-language = Choose a language
verb-report = Tell the admins about someone
verb-delete-account = Erase your name, keys and ratings
verb-games = Your finished games, or someone's
verb-profile = Your ratings and results, or someone's
verb-leaderboard = The best ratings
verb-stats = Count the players and the games
verb-hint = Show a good move, against the computer
verb-review = The engine's review of a finished game
verb-tv = Follow the best game
verb-replay = Step through a finished game, by its id
verb-analyze = The analysis board
verb-puzzle = A puzzle: any, by its number, or by a theme such as fork
verb-rush = As many puzzles as you can in three minutes
verb-missed = Puzzles from the wins that you missed
verb-daily = Today's puzzle
verb-lesson = Go on with the course
verb-course = List the lessons
verb-learn = All the kinds of puzzle
verb-help = The keys and the rules
verb-settings = Themes, colours, mouse and keys
verb-leave = Leave the room
verb-quit = Leave the server
argument-room = ROOM
    .typed = CODE
argument-name = NAME
argument-code = CODE
argument-report = NAME WHY
argument-game = GAME
argument-moves = MOVES
argument-number = NUMBER
argument-puzzle = N|THEME
argument-text = TEXT
argument-message = NAME TEXT
argument-days = DAYS
argument-terms = TERMS
argument-language = LANGUAGE

## Reviews, analysis, puzzles and the exhibition

assisted = Assisted
exhibition = Exhibition
status-exhibition = An exhibition: the computer is playing itself.
status-review = Press v for the engine's review.
    .typed = Type review for the engine's review.
status-level = Level { $level } would suit you: press b.
    .typed = Level { $level } would suit you: type computer.
main-watch-best = Follow the best game
learn-daily = Today's { $tier ->
    [0] easy
    [1] medium
   *[other] hard
} puzzle ({ $rating })
learn-done = { $name } (done)
learn-puzzles = Puzzles at your level
learn-themes = Practise a theme
learn-rush = Three-minute rush
learn-missed = Wins that you missed
theme-finish = Finishing
theme-finish-hint = One of your rows is nearly there.
theme-fork = Forks
theme-fork-hint = One stone can make two threats.
theme-fours = Wins by fours
theme-fours-hint = Make a four with every move, so that each answer is forced.
theme-threats = Wins by threats
theme-threats-hint = Fours alone will not do. Use a three, or prepare one.
theme-defence = The only defence
theme-defence-hint = Ask how your opponent would win if it were their move.
theme-trap = Foul traps
theme-trap-hint = Make a four that Black could block only with a foul.
theme-score = { $theme }{ $tried ->
    [0] {""}
   *[other] {" "}({ $solved } of { $tried })
}
training-own = From your games
training-step = Step { $number } of { $count }
training-hint = Give me a hint
training-improve = The game went { $fault }. Find a better move.
training-defend = Find the only move that does not lose.
training-missed-win = You had a forced win here. Find it.
training-not-better = { $tried } is not good enough. Try again.
training-reason = About { $at }: { $remark }
hint-stones = Look at { $stones }.
hint-close = Stay close to the other stones.
hint-point = Try { $points }.
rush-score = Solved { $solved } · missed { $missed } of { $most }
rush-over = The rush is over: { $solved } solved. Your best is { $best }.
solution-start = The starting position.
solution-step = { $number } of { $count }: { $color } { $at }{ $does ->
    [five] {" "}makes five.
    [open_four] {" "}makes a four that cannot be stopped.
    [four_three] {" "}makes a four and an open three.
    [four] {" "}makes a four.
    [blocks] {" "}blocks the four.
    [double_three] {" "}makes two open threes.
    [open_three] {" "}makes an open three.
    [quiet] {" "}prepares a threat.
   *[other] {"."}
}
puzzle-swing = Puzzle rating { $rating } ({ $change }), streak { $streak }. { $why ->
    [new] It moves a lot at first, to find your level.
    [harder] A puzzle rated above you gives much and takes little.
   *[easier] A puzzle rated below you gives little and takes much.
}
menu-hint = Show a good move
menu-assist = Mark threats, or stop
menu-review = Review the game
hint = A good move is { $best }.
hint-not-now = Hints are for your turn against the computer, after the opening.
standing-won = { $color } has a forced win.
standing-ahead = { $color } is ahead: { $percent }%.
standing-level = The game is level.
setting-assist = Mark threats
setting-assist-about = Against the computer, marks threes and fours and says who is ahead. Such games are assisted.
plain-needs-screen = That needs the full screen.
plain-training-words = Type a point, or hint, solution, next, board, stones or close.
plain-analysis-words = The analysis board. Type a point, or undo, prove, explore, board, stones or close.
proof-fours = { $color } wins by fours: { $line }
proof-threats = { $color } wins by threats: { $line }
proof-neither = { $color } has no win by fours or by threats.
proof-no-fours = { $color } has no win by fours. One by threats was neither found nor ruled out.
proof-unknown = A win for { $color } was neither found nor ruled out.
plain-closed = Closed.
plain-try-words = Trying moves, with no engine. Type a point, or undo, board, stones or close.
command-review = Go through a finished game with the engine
key-review = review
key-hint = hint
key-follow = follow
key-days = over days
key-join = join
key-open = open
key-view = view
key-round = round
friends-title = Friends
friends-none = You follow nobody yet. Press f, and type a name.
    .typed = You follow nobody yet. Type follow and a name.
friends-one-way = ? does not follow you yet
friend-offline = offline
friend-line = { $name }: { $state }, score { $score }
friend-line-one-way = { $name } (does not follow you): { $state }, score { $score }
friends-only-on = Only friends can now send you messages and challenges.
friends-only-off = Anyone can now send you messages and challenges.
friends-only-set = Take messages and challenges from friends only
friends-only-unset = Take messages and challenges from anyone
player-message = Send a message
player-follow = Follow
player-unfollow = Stop following
inbox-title = Inbox
inbox-none = Your inbox is empty.
inbox-unread = { $count } unread in your inbox: press e in the lobby.
    .typed = { $count } unread in your inbox: type inbox.
inbox-nobody = a former player
inbox-message = { $name }: { $text }
inbox-follow = { $name } follows you.
inbox-paired = Your tournament game against { $name } has begun ({ $room }).
inbox-placed = You placed { $rank } of { $players } in the tournament { $code }.
inbox-hall = Go to the hall
inbox-accepted = { $name } accepted your challenge ({ $room }).
inbox-declined = { $name } declined your challenge.
inbox-lapsed = Your game with { $name } was called off, with no result.
inbox-won = You won against { $name }: { $reason } ({ $game }).
inbox-lost = You lost to { $name }: { $reason } ({ $game }).
inbox-drew = You drew with { $name }: { $reason } ({ $game }).
inbox-open = Go to the game
inbox-reply = Reply
inbox-back = Back to the inbox
prompt-needs-message = Give a name and a text, as in :message calm-heron hello
prompt-needs-days = Give the number of days, as in :holiday 7. Zero ends a holiday.
key-next = next
key-retry = retry
key-next-fault = next fault
key-line = line
key-turning-point = turn
key-analyse = analyse
key-best = best
key-play-on = play on
key-solution = solution
verdict-good = good
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake
verdict-blunder = blunder
verdict-missed_win = missed win
review-next = Next fault
review-retry = Learn from your mistakes
review-try = Press m to look for better moves.
review-turn = Turning point
review-line = Play out the line
analysis-refused = Press ! to ask the engine again.
review-title = Review
review-progress = Reviewing: { $done } of { $count } moves…
review-move = { $number }. { $color } { $at }: { $verdict }
review-chances = (Black { $percent }%)
review-chart = Black's chances
review-turned = This was the turning point.
review-turning-point = The game turned at move { $number }.
review-faultless = The engine finds no fault.
attack-win = { $kind ->
    [five] five in a row at { $at }
    [open_four] a win by an open four at { $at }
    [four_three] a win by a four-three at { $at }
    [double_three] a win by a double three at { $at }
    [fours] a win by fours from { $at }
   *[threats] a win by threes and fours from { $at }
}
attack-threat = { $kind ->
    [five] five
    [open_four] open four
    [four_three] four-three
    [double_three] double three
    [four] four
   *[open_three] open three
}
remark-foul = That is a foul. { $best } was better.
remark-leaves = This leaves the { $row } at { $from }–{ $to } unanswered. { $best } was needed.
remark-allows = This gives { $color } { $win }. { $best } was better.
remark-had = { $color } had { $win }.
remark-makes = { $best } was better: its { $threat } would keep the attack going.
remark-stops = { $color } can now play at { $best } for the { $threat }. It was better to take that point first.
remark-invites = This lets { $color } attack first, with the { $threat } at { $at }. { $best } was better.
remark-concedes = From { $at }, { $color } can now build an attack on { $stones }. { $best } was better.
remark-prepares = { $best } was better: it prepares an attack with { $stones }.
remark-far = This is too far from the other stones to make or stop a row. { $best } was better.
review-accuracy = Accuracy: Black { $black }%, White { $white }%.
review-accuracy-of = accuracy { $percent }%
remark-better = { $best } was better.
remark-withheld = This position stands in a rated game just now. Ask again later for the better move.
analysis-title = Analysis board
analysis-to-move = { $color } to move
analysis-depth = Depth { $depth }{ $more }
analysis-line = Line: { $line }
analysis-other = Or: { $line }
analysis-wins = wins
analysis-loses = loses
analysis-prove = Look for a forced win
analysis-footnote = Place stones for both sides, or paste a move list. The best moves show their chances, in percent.
analysis-play-on = Play on from here
from-position = from move { $count }
field-opponent = Against
field-friend = Their name
value-friend = A friend
value-computer = The computer
value-any-friend = none: by a code
analysis-best = Play the engine's move
analysis-clear = Clear the board
analysis-rule = Change the rule
analysis-unreadable = That is not a move list, such as: renju h8 i9 g7
analysis-illegal = Move { $number }: { $why }
puzzle-title = Puzzle { $number }
puzzle-daily-title = Today's puzzle ({ $number })
puzzle-side = You play { $color }
puzzle-rating = Difficulty { $rating }
puzzle-record = Puzzle rating { $rating }, streak { $streak }.
puzzle-ask = { $count ->
    [one] Win with one move.
   *[other] Force a win: { $count } moves will do.
}
puzzle-go-on = Right. { $color } replies { $answer }. Keep going.
puzzle-slower = That still wins, but more slowly. { $color } replies { $answer }. Keep going.
lesson-answer = The answer: { $points }.
puzzle-refuted = { $tried } fails to { $answer }. Try again.
puzzle-solved = Solved! Enter goes on.
    .typed = Solved! Type next to go on.
lesson-title = Lesson { $number } of { $count }: { $name }
lesson-missed = Not there. Try a marked point.
    .typed = Not there. Try { $points }.
lesson-five = Five in a row
lesson-five-1 = Five stones in a row, across, down or diagonally, take the game. Make five.
lesson-five-1-done = That is five. Enter goes on.
    .typed = That is five. Type next to go on.
lesson-five-2 = A row may be diagonal, and the last stone may go in the middle. Make five.
lesson-five-2-done = Always look along the diagonals too: they are the easiest to miss.
lesson-four = Fours
lesson-four-1 = A four is a row that needs one more stone for five. Turn your three into a four.
lesson-four-1-done = White must block it at once, so you keep the move.
lesson-four-2 = White has a four, with a gap in it. Block it.
lesson-four-2-done = Blocked. Before each move, look for a four of your opponent's.
lesson-open-four = Open fours
lesson-open-four-1 = Your three has both ends free. Add a stone to either end.
lesson-open-four-1-done = An open four: White can block one end, and you make five at the other.
lesson-open-four-2 = A three with a gap does as well. Make an open four.
lesson-open-four-2-done = Nothing stops an open four.
lesson-three = Open threes
lesson-three-1 = An open three is a row that one more stone makes an open four. Make one.
lesson-three-1-done = White has to answer it, or lose.
lesson-three-2 = Now White has an open three. Block an end.
lesson-three-2-done = Good. Now it can only become a four that you can block.
lesson-three-3 = This three has a gap, and is just as dangerous. Stop it.
lesson-three-3-done = The gap or either end will do.
lesson-double-three = Double threes
lesson-double-three-1 = One threat is easily met, so make two at once: a fork. Find the stone that makes two open threes.
lesson-double-three-1-done = White stops one, and the other becomes an open four.
lesson-double-three-2 = Look for the point where two of your pairs cross.
lesson-double-three-2-done = Two pairs that point at one place are a fork in waiting.
lesson-four-three = Four-threes
lesson-four-three-1 = Stronger still is a four and an open three with one stone. Find it.
lesson-four-three-1-done = White must block the four, and has no time for the three.
lesson-four-three-2 = Make a four-three, and play on to five.
lesson-four-three-2-done = Four, open four, five. Most games end like this.
lesson-stop-forks = Stopping a fork
lesson-stop-forks-1 = White has no three yet, but could make two with one stone. Take that point first.
lesson-stop-forks-1-done = A fork has to be stopped before it is made.
lesson-stop-forks-2 = White is one stone from a four-three. Take its point.
lesson-stop-forks-2-done = Each turn, ask where your opponent would most like to play.
lesson-fours = Winning by fours
lesson-fours-1 = White's open three wins if you ever give White a free move. Make a four with every move, up to five.
lesson-fours-1-done = Each four forced its answer, and left a stone for the next.
lesson-fours-2 = The same from a real game. Start with a four that makes another possible.
lesson-fours-2-done = Players call this a VCF: victory by continuous fours.
lesson-threats = Winning by threats
lesson-threats-1 = Open threes force an answer too. Win with threes and fours.
lesson-threats-1-done = Unlike a four, a three has several answers: each must lose.
lesson-threats-2 = Again: threaten with every move, and aim for a fork.
lesson-threats-2-done = This is a VCT: victory by continuous threats.
lesson-tempo = Defending with tempo
lesson-tempo-1 = You both have an open three, and it is your move. Who is faster?
lesson-tempo-1-done = Do not defend when you can finish first.
lesson-tempo-2 = White's three can be blocked at either end. Choose the end that also makes a threat of your own.
lesson-tempo-2-done = Now White must answer you. That is tempo.
lesson-tempo-3 = Often only one defence holds. Find it.
lesson-tempo-3-done = Before you block, look at what your opponent does next.
lesson-opening = The first moves
lesson-opening-1 = Rows need room in every direction. Where is the most?
lesson-opening-1-done = The centre.
lesson-opening-2 = You are White. Stay close: play next to Black's stone.
lesson-opening-2-done = From there you block one line, and can reach the others.
lesson-opening-3 = Make a pair, on a line that White has not blocked.
lesson-opening-3-done = Collect open pairs first. Threes made too early only get blocked.
lesson-swap2 = Swap2
lesson-swap2-1 = Moving first is a great advantage. In Swap2 one player sets three stones, and the other picks a colour. Pick a stone of the side that you would take.
lesson-swap2-1-done = Black has a pair in the centre, and White nothing.
lesson-swap2-2 = And here? Pick a stone of the side that you would take.
lesson-swap2-2-done = White has the centre, and the next move too.
lesson-swap2-3 = Now you set the stones. A third near the centre would hand your opponent Black. Put it on the edge.
lesson-swap2-3-done = The opener aims for a position that is even for both sides.
lesson-fouls = Renju's fouls
lesson-fouls-1 = Renju holds Black back with three fouls. The first is the double three. Find the point that Black may not play.
lesson-fouls-1-done = Forbidden. In a game such points are marked for you.
lesson-fouls-2 = The second is two fours at once. Find it.
lesson-fouls-2-done = Forbidden too. Black's only fork is the four-three.
lesson-fouls-3 = The third is an overline: six or more in a row. Find it.
lesson-fouls-3-done = Black needs exactly five. White has no fouls.
lesson-trap = Trapping Black
lesson-trap-1 = Now you are White. Make a four that Black could block only on the forbidden point, and then five.
lesson-trap-1-done = Black may not block, and loses.
lesson-trap-2 = The same from a real game.
lesson-trap-2-done = That is the whole course. For puzzles, press u in the lobby.
    .typed = That is the whole course. For puzzles, type puzzle.

## Settings

preferences-title = Settings
preferences-title-guest = Settings, for this visit
setting-language = Language
setting-language-about = Automatic follows your terminal's LANG.
setting-theme = Theme
setting-theme-about = Wood keeps your terminal's own background; the others have their own.
setting-depth = Colours
setting-depth-about = If colours look wrong, try fewer.
setting-symbols = Symbols
setting-symbols-about = If the board's lines do not meet, try Double width or ASCII.
setting-board = Board
setting-board-about = Automatic takes the best that your terminal says it can draw. Any other picture is tried when you close this.
setting-mouse = Mouse
setting-mouse-about = Turn it off to select text as usual.
setting-confirm = Tap twice
setting-confirm-about = A first tap aims, and a second places the stone.
setting-vim = Vim keys
setting-vim-about = h, j, k and l move. Type a point after a colon, as in :h8.
setting-bell = Bell
setting-bell-about = Rings when a game against a person begins, on your turn, and when time is short. Some terminals also notify you.
setting-zone = Time zone
setting-zone-about = For the times in the chat and in tournaments.
option-automatic = Automatic
option-on = On
option-off = Off
option-wood = Wood
option-dark = Dark
option-light = Light
option-contrast = High contrast
option-full = True colour
option-indexed = 256
option-sixteen = 16
option-mono = None
option-unicode = Unicode
option-wide = Double width
option-ascii = ASCII
option-wide_stones = Wide stones
option-narrow_stones = Narrow stones
option-kitty = Picture (kitty)
option-sixel = Picture (sixel)
option-iterm2 = Picture (iTerm2)

## Line mode

plain-welcome = Welcome to Gomoku, { $name }. Type computer to play at once, or help.
plain-lobby = You are in the lobby. Rooms: { $rooms }. Players online: { $players }.
plain-room = You are in { $name }, code { $code }: { $settings }.
plain-players = { $black } has Black, and { $white } has White.
plain-placed = Move { $number }: { $color } { $point }.
plain-offered = { $name } offers { $points }.
plain-said = { $name } says: { $text }
plain-stones = { $color }, { $count }: { $points }
plain-forbidden = Forbidden for Black: { $points }
plain-clocks = Black has { $black } left, and White { $white }.
plain-open-room = { $players } is waiting: { $settings }. Type join { $code }.
plain-full-room = { $players }: { $settings }. Type watch { $code }.
plain-ready-check = { $name } has sat down in your room. Type ready within 30 seconds.
plain-type = Type a line that begins: { $start }
plain-answer = Type the number of your answer.
plain-preferred = Setting changed.
plain-bad-term = "{ $word }" is not a term of a game, or does not go with the others. Type help.
bad-level = The levels are 1 to { $max }.
verb-separator = {", "}
verb-in-list = { $verb }{ $arguments }
plain-help-start =
    To start: { $verbs }. Terms may follow, as in: computer 3 white renju.
    Terms: a level from 1 to 10; black, white or random; freestyle, standard or renju; strict; pro, swap2, taraguchi10, soosyrv8, yamaguchi or rif; a size such as 9x9; a clock such as 10+5, 30s or 3d, or untimed; private; rated; and last, from and the moves to start from.
plain-help-people = To find people: { $verbs }.
plain-help-chat = To chat: { $verbs }.
plain-help-board =
    To move, type a point. Columns run from a on the left, and rows from 1 at the bottom; h8 is the centre.
    To look: { $verbs }.
plain-help-game = In a game: { $verbs }.
plain-help-days = In games over days: { $verbs }.
plain-help-friends = Friends: { $verbs }.
plain-help-tournaments = Tournaments: { $verbs }.
plain-help-engine = The engine: { $verbs }.
plain-help-learn = To learn: { $verbs }.
plain-help-history = The past: { $verbs }.
plain-help-account = You: { $verbs }.
plain-help-others = Others: { $verbs }.

## Commands over ssh. | parts the headings of a table.

commands-head =
    Five-in-a-row over SSH.

    To play:  ssh { $destination }
    Or run:   ssh { $destination } COMMAND
commands-foot = The commands that list or show things take --json. COMMAND --help tells more.
command-help = List the commands
command-whoami = Show your name and keys
command-rooms = List the public rooms
command-players = List who is online
command-leaderboard = List the best ratings under a rule
command-games = List your finished games, or someone else's
command-profile = Show your ratings and results, or someone else's
command-stats = Count the players online and the games played
command-playing = List your games, the most urgent first
command-tournaments = List the tournaments
command-tournament = Show a tournament's standings and its latest round
command-board = Draw a room's board
command-move = Play in a game over days
command-friends = List those whom you follow
command-inbox = Read your messages, challenges and results
command-account = Print your profile, keys, messages and notes, as JSON
command-export = Print a game, a study, a tournament or a player's games as a file
command-import = Make a study from the record on stdin
command-explore = List what has been played after these moves
command-studies = List your studies, and the public ones
export-not-text = That format is not text. Leave out -t, and send it to a file with > FILE.
import-cut-off = The file did not arrive within 2 minutes. Send it with: import < FILE
import-busy = Another large study is on its way in or out. Try again in a moment.
import-too-long = The file is longer than the limit of { $limit } MiB. gomoku play FILE opens larger ones on your own machine.
import-done = Study { $code } has { $chapters ->
    [1] one chapter
   *[other] { $chapters } chapters
}, and is { $access ->
    [private] private; typing :access code in it lets others in
    [code] open to anyone with its code
   *[public] public
}. Open it with: ssh -t { $destination } join { $code }
command-admin = Moderate the server, if your key is an admin's
command-plain = Play in lines of text, for a screen reader
command-api = Play as a program, in JSON Lines
command-join = Sit down in a room, or watch it if it is full (needs ssh -t)
command-watch = Watch a room (needs ssh -t)
command-replay = Step through a finished game (needs ssh -t)
command-resume = As a guest, take your seat back (needs ssh -t)
command-unknown =
    Unknown command "{ $word }". { $advice }
    For the list: ssh { $destination } help
command-nearest = Did you mean "{ $name }"?
command-no-shell = This is a game server, with no shell.
table-key = { $key }  added { $date }
table-rooms = ROOM|NAME|PLAYERS|STATE|MOVES|WATCHING|GAME
table-no-rooms = No rooms. To open one: ssh { $destination }
table-waiting = waiting
table-playing = playing
table-over = over
table-aborted = aborted
table-players = NAME|DOING
table-playing-games = ROOM|OPPONENT|TURN|LEFT
table-no-players = Nobody is online.
table-standings = RANK|NAME|RATING|GAMES
table-no-standings = No ratings here yet.
table-next-page = For more, add --page { $page }
table-games = GAME|DATE|BLACK|WHITE|RESULT|MOVES|RULES|OPENING
table-no-games = No finished games.
table-older = For older games, add --before { $before }

## Outside the screen

goodbye = Thanks for playing, { $name }. Come back soon!
goodbye-mid-game = Your game goes on. Come back at once to keep your seat.
goodbye-guest = Your game goes on. To keep your seat: ssh -t { $destination } resume { $code }
goodbye-closing = The server is shutting down. Games in progress are saved. Goodbye!
host-playing = Still playing: { $names }.
host-connected = Still connected: { $names }.
host-stays = The server runs until they have left.
host-keys = Enter takes you back. Ctrl-C saves all games and stops the server now.
needs-terminal =
    Gomoku needs a terminal. Connect with:

        ssh -t { $destination }{ $command }

    Or, for lines of text: ssh { $destination } plain
disconnected-full = The server is full. Please try again in a few minutes.
server-fault = A fault in the server has ended this session. Your games are safe: connect again.
too-many-requests = A session must start within { $limit } requests. Send fewer environment variables.
stream-closed = The server has closed the stream.

## Moderation

refusal-bad_edict = That is no admin command. "admin help" lists them.
refusal-bad_subject = That is not a name, a key's fingerprint or an address.
refusal-bad_term = Write the time as 30m, 12h, 7d, 4w or forever.
refusal-guests_cannot_chat = Guests cannot chat here. Connect with an SSH key.
refusal-is_admin = That player is an admin.
refusal-muted = An admin has muted you. You can still play.
refusal-no_address = That player's address is no longer known.
refusal-no_such_report = There is no open report with that number.
refusal-no_such_sanction = No ban or mute names exactly that. "admin bans" lists them.
refusal-not_admin = Only an admin can do that.
refusal-not_your_name = That is not your name, so nothing was deleted.
refusal-too_many_ignored = You ignore as many players as you may.
refusal-too_many_sanctions = There are too many bans and mutes. Lift some.
refusal-too_many_wrong_codes = Too many wrong codes. Wait a minute.
refusal-yourself = That is you.
notice-closed_by_admin = An admin has closed the room.
notice-ignoring = You will not see their chat or be paired with them.
notice-not_ignoring = You no longer ignore them.
notice-muted = An admin has muted you. You can still play.
notice-new_report = There is a new report. :admin reports shows it.
notice-no_account = No more accounts can be made just now, so you are a guest.
notice-no_engine = The engine is not running. The game will go on when it is back.
notice-renamed_by_admin = An admin has changed your name.
notice-reported = Thank you. The admins will see your report.
system-announcement = Announcement: { $text }
disconnected-keys_only = This server admits no guests. Make an SSH key with ssh-keygen, and connect again.
disconnected-not_listed = This server admits only invited keys. Send your public key to its operator.
disconnected-no_new_accounts = No more accounts can be made just now. Please try again later.
disconnected-kicked = An admin has disconnected you.
disconnected-banned = You are banned from this server { $term }.
disconnected-account_deleted = Your account has been deleted.
disconnected-too_slow = Your connection fell too far behind. Please connect again.
with-reason = { $sentence } Reason: { $reason }
term-forever = for good
term-until = until { $time }
guests-at = guests and new keys at { $address }
report-now = Now called { $name }.
sanction-line = { $kind ->
    [ban] Banned
   *[mute] Muted
} { $term }: { $whom }.
report-line = #{ $number } { $time }: { $by } reports { $name }: { $reason }
player-info-line = { $name }: { $count ->
    [0] not online
    [one] one connection
   *[other] { $count } connections
}
no-reports = There are no open reports.
no-sanctions = Nobody is banned or muted.
no-audit-entries = No admin has done anything yet.
admin-done = Done: { $action }
admin-usage =
    admin reports                   List the open reports
    admin dismiss NUMBER            Close one
    admin who NAME                  Show a player's keys and addresses
    admin kick NAME [REASON]        Disconnect a player
    admin mute WHO [TIME] [REASON]  Silence them, for 1h unless told
    admin ban WHO [TIME] [REASON]   Keep them out, for 1d unless told
    admin unmute WHO, unban WHO     Undo that
    admin bans                      List the bans and mutes
    admin rename NAME NEW           Change a name
    admin close ROOM                Close a room, and call off its game
    admin announce TEXT             Tell everyone
    admin log                       List what admins have done

    WHO is a name, a key's fingerprint, an address or a range.
    TIME is like 30m, 12h, 7d or 4w, or is forever.
    With --address, a name stands for everyone at its address too.
admin-title = Moderation
admin-reports = Open reports
admin-bans = Bans and mutes
admin-log = What admins have done
admin-announce = Announce…
admin-commands = All commands
admin-dismiss = Dismiss the report
admin-who = Keys and addresses
admin-kick = Kick…
admin-mute = Mute…
admin-ban = Ban…
admin-rename = Rename…
admin-close = Close this room…
player-challenge = Challenge
player-profile = Profile
player-ignore = Ignore
player-unignore = Stop ignoring
player-report = Report…
menu-player = Ignore or report { $name }
ignored-title = Ignored players
ignored-body = Choose one to stop ignoring them.
ignored-none = You ignore nobody. To start, type :ignore and a name.
prompt-needs-report = Give the name and the reason, as in :report calm-heron insults.
main-delete = Delete my account
delete-title = Delete your account?
delete-body = This erases your name, keys, ratings, settings, studies and messages for good, and resigns your games over days. Your games stay in your opponents' histories, without your name. To go on, type the command again with your name: delete-account { $name }
delete-no = Keep my account
delete-yes = Type it now

## Tournaments

tournament = Tournament
tournaments-none = There is no tournament just now. Anyone with a key can organise one.
format-swiss = Swiss
format-round_robin = Round robin
format-double_round_robin = Two round robins
format-arena = Arena
about-swiss = A few rounds, each against someone with the same score.
about-round_robin = Everyone plays everyone once.
about-double_round_robin = Everyone plays everyone twice, and opens once.
about-arena = Join at any time, and be paired again after each game.
eligible-anyone = People and bots
eligible-people = People only
eligible-bots = Bots only
form-tournament = Organise a tournament
field-format = Format
field-rounds = Rounds
field-minutes = Length
field-starts = Starts
field-pace = Later rounds
field-eligible = For
value-no-name = optional
value-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
value-rounds-by-field = Automatic
value-minutes = { $minutes } min
value-by-hand = When I say
value-when-done = When all finish
value-every = Every { $span }
organise-words = Type organise and the terms, as in: organise swiss rounds=5 renju 10+5 starts=19:30 name=Club night. Formats: swiss, round-robin, double, arena. Also: minutes=N, every=N, auto, people, bots, private, only=NAME,NAME.
organise-bad-word = "{ $word }" does not fit. Try: organise swiss rounds=5 renju 10+5 starts=19:30 name=Club night
tournament-in = in { $span }
tournament-open = open
tournament-running = running
tournament-round = round { $round }/{ $rounds }
tournament-over = over
tournament-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
profile-tournament = { $rank } of { $players } in { $name } ({ $date })
table-tournaments = CODE|NAME|STATE|TERMS
table-placings = RANK|NAME|POINTS|GAMES|BUCHHOLZ|CUT|SB|
table-pairings = BOARD|PLAYERS|RESULT|CODE
table-crosstable = NO.|NAME|POINTS|RESULTS
column-points = Points
column-games = Games
column-buchholz = Buch.
column-cut = Cut
column-berger = SB
column-rating = Rating
entrant-asks_for_bye = (bye)
entrant-left = (left)
entrant-absent = (absent)
entrant-removed = (removed)
pairing-bye = bye, 1
pairing-half-bye = bye, ½
pairing-rest = free
decision-paused = The organiser paused the tournament.
decision-resumed = The organiser resumed the tournament.
decision-removed = The organiser removed { $name }.
decision-swapped = The organiser swapped { $one } and { $other } in the next round.
decision-corrected = The organiser set { $players } in round { $round } to { $result }.
decision-ended_early = The tournament was ended early.
decision-draft_dropped = The draft was dropped, since the field or a result changed.
decision-rounds_cut = There are too few players for more than { $count } rounds.
decision-no_pairing_left = No further round can be paired.
hall-tab-standings = Standings
hall-tab-games = Games
hall-tab-crosstable = Crosstable
hall-tab-boards = Boards
hall-tab-log = Log
hall-by = by { $name }
hall-open = Open. The organiser starts it.
hall-starts = Starts in { $left }.
hall-paused = Paused: no new game starts.
hall-over = It ended on { $date }.
hall-arena = { $left } left.
hall-arena-ending = Time is up. The last games still count.
hall-playing = Round { $round } of { $rounds }: { $count ->
    [one] 1 game is going on.
   *[other] { $count } games are going on.
}
hall-next = Round { $round } of { $rounds } starts in { $left }.
hall-between = Round { $round } of { $rounds } waits for the organiser.
hall-round = Round { $round }
hall-draft = Round { $round }, a draft
hall-may-join = Press Enter to join.
    .typed = To join, type: tournament join
hall-may-start = Press s to start. Esc has the rest of your tools.
    .typed = To start, type: tournament start
hall-may-start-or-join = Press s to start, or Enter to play in it too.
    .typed = Type tournament start, or tournament join to play in it too.
hall-absent = You missed a game. Press Enter to go on playing.
    .typed = You missed a game. To go on playing, type: tournament join
hall-your-game = Your game is going on. Press Enter to go there.
    .typed = Your game is going on. To list your games, type: playing
hall-needs-key = To play in it, connect with an SSH key.
hall-has-bye = You sit out the next round, for half a point.
hall-in = You are in. Your game opens by itself, wherever you are.
hall-in-arena = You are in. Stay here to be paired, or go to the lobby to rest.
hall-nobody = Nobody has joined yet.
hall-no-pairings = No pairings yet.
hall-no-boards = No game is going on here.
hall-no-log = Whatever the organiser changes is listed here.
hall-no-game = That pairing has no game to show.
hall-not-in = Go to a tournament's hall first. To list them, type: tournaments
hall-admitted = They are on the entry list.
hall-crosstable-legend = +3 beat no. 3, =3 drew, -3 lost, ?3 playing, f by forfeit, (1) a bye
hall-words = After tournament, type: standings, crosstable, pairings [ROUND], join, leave or bye. The organiser also has: start, draft, swap NAME NAME, pause, resume, admit NAME, remove NAME, result ROUND BOARD 1-0, end.
hall-menu-join = Join
hall-menu-bye = Sit out a round for half a point
hall-menu-no-bye = Play the next round after all
hall-menu-withdraw = Withdraw from the tournament
hall-menu-start = Start the next round
hall-menu-draft = Draft the next round, to edit it
hall-menu-swap = Swap two players in the draft
hall-menu-swap-one = Swap { $name } with another player
hall-menu-turn = Let the other one open
hall-menu-pause = Pause
hall-menu-resume = Resume
hall-menu-admit = Add a player to the entry list
hall-menu-remove = Remove from the tournament
hall-menu-cancel = Cancel the tournament
hall-menu-end = End the tournament now
hall-menu-invite = Copy the invitation
hall-menu-export = Copy the command to export it
hall-menu-leave = Go to the lobby
hall-menu-show = Show the game
hall-menu-result = Set the result to { $result }
hall-end-body = This cannot be undone. A game that is going on scores nothing.
hall-start-body = Start with { $count ->
    [1] one player
   *[other] { $count } players
    }? Only a Swiss or an arena takes late entries.
hall-start-no = No, wait
hall-drafted = The draft is under Games. Nothing starts until you say so.
    .typed = Nothing starts until you say so.
hall-end-no = No, go on
hall-end-yes = Yes

## Studies

home-studies = Studies
menu-share = Go through it together
explorer-title = Opening explorer
explorer-public = Public games
explorer-own = Your games
explorer-study = This study's lines
explorer-none = No game here has gone on from this position.
explorer-too-deep = The explorer has the first { $limit } moves of public games.
studies-none = There are no studies.
studies-new = A new study
studies-advice = A study keeps lines, comments and marks, and others can follow it live. To bring in a file: ssh { $destination } import < FILE
studies-advice-local = A study keeps lines, comments and marks. To open a file: gomoku play FILE
study-make = Make a study of it
study-untitled = Untitled study
study-shared = Shared board
study-not-kept = not saved
study-chapter = Chapter { $number }
study-people = Here ({ $count }): { $names }
study-at-start = The starting position.
study-move = Move { $number }: { $color } { $at }.
study-move-in-variation = Move { $number }: { $color } { $at }, in a variation.
study-variation = variation
study-next = Next: { $moves }
study-marks = Marks: { $marks }.
study-won = { $color } has won.
study-trying = Only you see these moves. Press = to follow again.
    .typed = Only you see these moves. Type follow to go back.
study-wandering = On your own. Press = to follow.
    .typed = You are on your own. Type follow to go back.
study-blank = Place stones for both sides, paste a record, or press ~ to set up a position.
    .typed = Type a point to play it, or help for more.
study-blank-private = Place stones for both sides, paste a record, or press ~ to set up a position. The menu lets others in.
    .typed = Type a point to play it, or help for more.
study-problem-open = A problem: find the best move for { $color }.
study-problem-right = Right. Go on.
study-problem-wrong = That is not it. Press = to try again.
    .typed = That is not it. Type follow to try again.
study-problem-solved = Solved!
study-problem-set = A problem starts here. Only you see what follows.
study-read-on = … press ' to read on
study-setting-up = Enter makes a point black, then white, then empty. Press ~ when the position is ready.
study-promoted = This is now the main line.
study-deleted = Deleted, with all that followed. Press z to undo.
    .typed = Deleted, with all that followed. Type undo to have it back.
study-saved = Saved as { $name }.
study-created = It is saved among your studies, which y lists in the lobby.
study-not-saved = Cannot write { $name }: { $why }
study-no = No
study-leave = Leave
explorer-any-rule = Under any rule…
study-for-good = This cannot be undone.
study-leave-body = This board is not saved, and its changes will be lost. The menu can keep a copy. Leave?
study-leave-body-local = Your changes are not saved. To keep them, type :save NEW.sgf first. Leave?
study-edit = Edit
study-comment = Comment
study-comment-menu = Change or delete the comment…
study-comment-change = Change it
study-comment-delete = Delete it
study-read = Read all of it
study-mark = Mark the point at the cursor
study-mark-at = Mark { $point }
study-label = A label…
study-no-mark = No mark
study-promote = Make this the main line
study-delete-move = Delete from this move on
study-undo = Undo
study-set-up = Set up a position
study-white-first = White moves first
study-black-first = Black moves first
study-follow = Follow again
study-engine = Switch the engine on or off
study-chapters = Chapters
study-chapter-new = Add an empty chapter
study-chapter-paste = Add one from moves or a record…
study-chapter-rename = Rename this chapter…
study-chapter-delete = Delete this chapter
study-chapter-words = Type chapter and then a number from 1 to { $count }, new, name or delete.
study-who = Who may come in
study-open-to-private = Only you
study-open-to-code = Anyone with its code
study-open-to-public = Everyone: it is listed
study-hand = Hand over the board
study-hand-to = Hand it to { $name }
study-take-from = Take it back from { $name }
study-hide = Hide what follows, as a problem
study-reveal = Show the problem's solution
study-replay = Replay or review this line
study-rename = Rename the study…
study-copy = Keep a copy as your own study
study-export = Save it as a file
study-save = Save it as an SGF file…
study-delete = Delete the study
study-words = Type a point, or next, back, start, end, variation, a next move's number, chapters, follow, board, analyze, explore or leave. Type study for its menu, and help for more.
study-edit-words = With the board: comment TEXT, rewrite TEXT, mark POINT and a label or triangle, square, circle or cross, promote, delete, undo, black POINTS, white POINTS, clear POINTS, white first, rule RULE.
study-owner-words = For the owner: title NAME, access private or code or public, hand NAME, hide, reveal, chapter new, chapter name NAME, chapter delete.
table-studies = STUDY|NAME|OWNER|ACCESS|CHANGED
table-explorer = MOVE|GAMES|BLACK|DRAWN|WHITE|
study-access = { $access ->
    [private] private
    [code] by code
   *[public] public
}
study-shape = { $shape ->
    [triangle] Triangle
    [square] Square
    [circle] Circle
   *[cross] Cross
}
help-study =
    # In a study
    arrows, Enter|Play a move (or type a point). Without the board, only you see it
    , . Home End|Step back and forward; go to the start or the end
    1 to 9, ;|Take one of the next moves; go to the next variation
    {"["} ]|The previous and the next chapter
    @=|Follow the leader again
    " '|Write a comment; read all of it
    {"*"}|Mark the point at the cursor
    ^ - z|Make this the main line; delete from here on; undo
    ~|Set up a position, in a chapter with no moves
    ! @ %|The engine's best moves; look for a forced win; the explorer
    {"#"}|Show the moves' numbers
    Esc|The menu: chapters, who may come in, hand over the board, problems
    A record that you paste becomes a chapter.
help-hall =
    # In a hall
    ← →, 1 to 5|Standings, games, crosstable, live boards, the organiser's log
    ↑ ↓, Enter|Pick a player or a game, and open it
    , .|An earlier or a later round
    Esc|The menu: join, take a bye, withdraw, and the organiser's tools
    s|As the organiser, start the next round
    q|Go to the lobby. You stay in the tournament
    A tie is broken by Buchholz (the opponents' points), by Cut (the same without the weakest), and by SB (the points of those beaten, and half of those drawn with).
