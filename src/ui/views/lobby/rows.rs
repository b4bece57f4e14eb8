//! What can be picked in the lobby: the actions, which never move, and then the user's games, the rooms and the bots.

use gomoku_rules::Opening;

use crate::{
    protocol::{Code, GameSummary, LobbyView, OnlinePlayer, PlayerId, RoomGroup, RoomId, RoomView},
    ui::views::view::Context,
};

const ROWS_FOR_THE_REST: u16 = 19;
const MAX_GAMES_SHOWN: u16 = 8;

/// Each has the messages `home-NAME` and `home-NAME-detail`.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "home-", serialize_all = "snake_case")]
pub enum Action {
    Computer,
    QuickMatch,
    Friend,
    NewRoom,
    Tournaments,
    SameKeyboard,
    Lesson,
    Puzzles,
    BestGame,
}

/// A heading's message, and the actions under it.
pub type Section = (&'static str, &'static [Action]);

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Action(Action),
    Game(&'a GameSummary),
    Room(&'a RoomView),
    Bot(&'a OnlinePlayer),
}

/// Names a row while others come and go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowId {
    Action(Action),
    Game(Code),
    Room(RoomId),
    Bot(PlayerId),
}

impl Action {
    pub fn key(self) -> Option<char> {
        match self {
            Action::Computer => Some('b'),
            Action::QuickMatch => Some('m'),
            Action::Friend => Some('f'),
            Action::NewRoom => Some('n'),
            Action::Tournaments => Some('c'),
            Action::Puzzles => Some('u'),
            Action::BestGame => Some('t'),
            Action::SameKeyboard | Action::Lesson => None,
        }
    }
}

impl Row<'_> {
    pub fn id(self) -> RowId {
        match self {
            Row::Action(action) => RowId::Action(action),
            Row::Game(game) => RowId::Game(game.room),
            Row::Room(room) => RowId::Room(room.id),
            Row::Bot(bot) => RowId::Bot(bot.id),
        }
    }
}

pub fn sections(cx: Context<'_>) -> [Section; 3] {
    use Action::*;
    let play: &[_] = if cx.is_local() {
        &[Computer, SameKeyboard]
    } else {
        &[Computer, QuickMatch, Friend, NewRoom, Tournaments]
    };
    [("home-play", play), ("home-learn", &[Lesson, Puzzles]), ("home-watch", &[BestGame])]
}

pub fn actions(cx: Context<'_>) -> impl Iterator<Item = Action> {
    sections(cx).into_iter().flat_map(|(_, actions)| actions).copied()
}

/// The user's most urgent games over days: as many as leave space for the rooms and the chat.
pub fn games(cx: Context<'_>) -> &[GameSummary] {
    let (games, space) = (
        &cx.me().games,
        cx.body.height.saturating_sub(ROWS_FOR_THE_REST).clamp(1, MAX_GAMES_SHOWN),
    );
    &games[..games.len().min(space.into())]
}

/// The exhibition is not among them: it is the best game when there is no other.
pub fn rooms(lobby: &LobbyView) -> impl ExactSizeIterator<Item = &RoomView> {
    let end = lobby.rooms.partition_point(|room| room.group() < RoomGroup::Exhibition);
    lobby.rooms[..end].iter().map(|room| &**room)
}

pub fn rows(cx: Context<'_>) -> impl Iterator<Item = Row<'_>> {
    let lobby = cx.client.lobby();
    actions(cx)
        .map(Row::Action)
        .chain(games(cx).iter().map(Row::Game))
        .chain(rooms(lobby).map(Row::Room))
        .chain(lobby.bots.iter().map(Row::Bot))
}

/// A seat that anyone can take without knowing an opening or risking a rating.
pub fn casual_room(lobby: &LobbyView) -> Option<&RoomView> {
    let mut open = rooms(lobby).take_while(|room| room.group() == RoomGroup::FreeSeat);
    open.find(|room| {
        !room.settings.rated
            && room.start.is_empty()
            && room.settings.variant.opening() == Opening::Free
    })
}

/// The game to show while no room is selected.
pub fn featured_room(lobby: &LobbyView) -> Option<&RoomView> {
    let exhibition = || lobby.rooms.last().map(|room| &**room).filter(|room| room.is_exhibition());
    rooms(lobby).find(|room| room.is_live() && room.settings.between_people()).or_else(exhibition)
}
