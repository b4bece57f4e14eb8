//! Rooms, their seats and their games.
//!
//! Seats and challenges belong to players, whether or not they are connected. Every change to a
//! room goes through `update` in [`rooms`].

mod absence;
mod challenges;
mod correspondence;
mod exhibition;
mod leaving;
mod missed;
mod paired;
mod persistence;
mod play;
mod policy;
mod room;
mod rooms;
mod seating;
mod summaries;

use foldhash::HashMap;

use self::{correspondence::Correspondence, missed::MissedResults, rooms::Rooms};
pub use self::{correspondence::holiday_of, missed::MissedResult, room::Room, seating::NewRoom};
use super::{context::Connection, scope::Scoped};
use crate::protocol::{Code, Name, PlayerId, Refusal, RoomId};

const MAX_LIVE_GAMES_OF_A_BOT: u8 = 16;

#[derive(Default)]
pub struct Games {
    rooms: Rooms,
    /// Numbers the public games.
    games_started: u64,
    exhibition: Option<RoomId>,
    missed: MissedResults,
    correspondence: Correspondence,
    /// The bots that play more than one live game at once, and how many.
    capacities: HashMap<PlayerId, u8>,
}

impl Games {
    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get(id)
    }

    pub fn rooms(&self) -> impl ExactSizeIterator<Item = &Room> {
        self.rooms.iter()
    }

    /// The rooms in which the player sits, an exclusive one first.
    pub fn seats(&self, player: PlayerId) -> impl Iterator<Item = &Room> {
        self.rooms.seats_of(player)
    }

    /// For changing those rooms one by one.
    fn seat_ids(&self, player: PlayerId) -> Vec<RoomId> {
        self.seats(player).map(|room| room.id).collect()
    }

    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.seats(player).next().is_some()
    }

    /// Live or over days.
    pub fn has_any_game(&self, player: PlayerId) -> bool {
        self.is_seated(player) || self.correspondence_of(player).next().is_some()
    }

    /// The player's room for a real-time game against a person.
    pub fn table(&self, player: PlayerId) -> Option<&Room> {
        self.seats(player).find(|room| room.policy.exclusive)
    }

    /// The player's game against the computer.
    pub fn practice(&self, player: PlayerId) -> Option<&Room> {
        self.seats(player).find(|room| !room.policy.exclusive)
    }

    /// Whether they are in a game that keeps them from all else.
    pub fn is_playing(&self, player: PlayerId) -> bool {
        self.live_tables(player) > 0
    }

    fn live_tables(&self, player: PlayerId) -> usize {
        self.seats(player).filter(|room| room.policy.exclusive && room.is_live()).count()
    }

    /// Whether they are in as many such games as they can play.
    pub fn is_busy(&self, player: PlayerId) -> bool {
        self.live_tables(player) >= self.capacity(player).into()
    }

    pub fn capacity(&self, player: PlayerId) -> u8 {
        self.capacities.get(&player).copied().unwrap_or(1)
    }

    pub fn plays_several(&self, player: PlayerId) -> bool {
        self.capacities.contains_key(&player) || self.live_tables(player) > 1
    }

    pub fn check_capacity(games: u8) -> Result<(), Refusal> {
        (1..=MAX_LIVE_GAMES_OF_A_BOT)
            .contains(&games)
            .then_some(())
            .ok_or(Refusal::TooManyOpenGames)
    }

    /// It lasts while they are online.
    pub fn set_capacity(&mut self, player: PlayerId, games: u8) {
        if games > 1 {
            self.capacities.insert(player, games)
        } else {
            self.capacities.remove(&player)
        };
    }

    pub fn live_room_count(&self) -> usize {
        self.rooms().len() - self.correspondence.loaded_count()
    }

    pub fn ensure_not_playing(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_playing(player) { Err(Refusal::AlreadyPlaying) } else { Ok(()) }
    }

    /// To anyone without its secret, an unlisted room does not exist.
    pub fn find(&self, player: PlayerId, code: Code) -> Result<&Room, Refusal> {
        let visible =
            |room: &&Room| room.secret == Some(code) || room.is_listed() || room.expects(player);
        self.rooms.with_code(code).filter(visible).ok_or(Refusal::NoSuchRoom)
    }

    /// The room that a request names. The caller must sit in it or be watching it, and the refusal
    /// does not reveal whether it exists.
    pub fn addressed(&self, caller: Connection, code: Code) -> Result<&Room, Refusal> {
        let is_there =
            |room: &&Room| caller.room == Some(room.id) || room.seat_of(caller.player).is_some();
        self.rooms.with_code(code).filter(is_there).ok_or(Refusal::NotInRoom)
    }

    #[cfg(test)]
    pub fn assert_indexes_match_rooms(&self) {
        self.rooms.assert_indexes_match();
    }
}

impl Scoped<'_, Games> {
    pub fn on_player_renamed(&mut self, player: PlayerId, old: &Name, new: &Name) {
        for id in self.state.seat_ids(player) {
            self.update(id, |room, _| room.rename(player, old, new));
        }
        self.rename_in_correspondence(player, old, new);
    }

    pub fn on_name_erased(&mut self, player: PlayerId, new: &Name) {
        self.state.missed.rename_in_game(player, new);
        let played = self.state.rooms().filter(|room| room.has_played(player));
        for id in played.map(|room| room.id).collect::<Vec<_>>() {
            self.update(id, |room, _| room.edit().rename_in_game(player, new));
        }
    }
}
