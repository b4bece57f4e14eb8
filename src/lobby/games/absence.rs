//! Seats whose players have lost their connection.

use std::time::Duration;

use gomoku_rules::Seat;

use super::{Games, missed::MissedResult, policy::Absence};
use crate::{
    lobby::{context::LobbyEvent, scope::Scoped},
    protocol::{Code, GameView, Moment, Name, PlayerId, RoomId, SystemMessage},
};

const PRACTICE_GRACE: Duration = Duration::from_secs(3 * 24 * 60 * 60);

impl Games {
    pub fn take_missed_result(&mut self, player: PlayerId) -> Option<MissedResult> {
        self.missed.take(player)
    }

    /// A guest who was forgotten when their game ended.
    pub fn absent_guest(&self, resume_code: Code) -> Option<(PlayerId, Name)> {
        self.missed.guest(resume_code)
    }
}

impl Scoped<'_, Games> {
    pub fn on_player_offline(&mut self, player: PlayerId) {
        self.state.set_capacity(player, 1);
        self.drop_challenges_to(player);
        for id in self.state.seat_ids(player) {
            match self.grace(id, player) {
                Some(grace) => self.mark_away(id, player, Some(self.cx.now.moment + grace)),
                None => self.vacate(id, player),
            }
        }
    }

    pub fn on_player_online(&mut self, player: PlayerId) {
        self.state.seat_ids(player).into_iter().for_each(|id| self.mark_away(id, player, None));
    }

    /// The clocks of a game stand still while a player of it is cut off by the server's fault.
    /// This is for a player who is online.
    pub fn on_reachability_changed(&mut self, player: PlayerId) {
        let cut_off = self.presence.is_cut_off(player);
        for id in self.state.seat_ids(player) {
            self.update(id, |room, cx| {
                for seat in Seat::ALL {
                    if room.person(seat) == Some(player) {
                        room.set_cut_off(seat, cut_off, cx.now.moment);
                    }
                }
            });
        }
    }

    /// How long a seat waits for its player, if at all.
    pub(super) fn grace(&self, id: RoomId, player: PlayerId) -> Option<Duration> {
        let (room, config) = (self.state.room(id)?, &self.cx.config);
        let has_moved = |game: &GameView| {
            game.game.steps().iter().any(|step| game.players[step.seat].person().is_some())
        };
        match (room.is_live(), room.policy.absence) {
            (true, Absence::Claimable) if self.accounts.resume_code(player).is_none() => {
                Some(config.grace)
            }
            (true, Absence::Claimable) => Some(config.long_grace()),
            (true, Absence::Waits) => {
                room.game.as_ref().is_some_and(has_moved).then_some(PRACTICE_GRACE)
            }
            // Sending the invitation from a phone can cost the connection.
            (false, _) => {
                let awaits_a_friend =
                    room.settings.private && room.game.is_none() && room.free_seat().is_some();
                awaits_a_friend.then(|| config.long_grace())
            }
        }
    }

    fn mark_away(&mut self, id: RoomId, player: PlayerId, until: Option<Moment>) {
        let name = self.accounts.name(player).cloned();
        self.update(id, |room, cx| {
            room.mark_away(player, until);
            if let Some(name) = name.filter(|_| room.policy.absence == Absence::Claimable) {
                let message =
                    if until.is_some() { SystemMessage::Dropped } else { SystemMessage::Returned };
                cx.emit(LobbyEvent::Message(Some(id), message(name)));
            }
        });
    }

    /// For a game that has just ended. They are shown its end when they come back.
    pub(super) fn unseat_absent_players(&mut self, id: RoomId) {
        let Some(room) = self.state.room(id) else { return };
        let (view, code) = (room.snapshot(), room.secret.unwrap_or(id.0));
        for player in
            Seat::ALL.into_iter().filter_map(|seat| view.away_until(seat).and(view.person(seat)))
        {
            let guest = self.accounts.resume_code(player).zip(self.accounts.name(player).cloned());
            self.state.missed.keep(player, MissedResult { room: code, view: view.clone(), guest });
            self.vacate(id, player);
        }
    }
}
