//! What differs from a live game, once a game over days is loaded.

use std::time::Duration;

use gomoku_rules::{Reason, Seat};

use crate::{
    lobby::{
        context::{Connection, LobbyEvent, Quota},
        games::{Games, seating::NewRoom},
        scope::Scoped,
    },
    protocol::{
        ChatText, ColorChoice, Name, OfferKind, PlayerId, Refusal, Response, RoomCommand, RoomId,
        Settings, Status,
    },
};

const CHAT_LINES_KEPT: usize = 20;

impl Scoped<'_, Games> {
    pub(in crate::lobby::games) fn correspondence_command(
        &mut self,
        caller: Connection,
        id: RoomId,
        command: RoomCommand,
    ) -> Result<Response, Refusal> {
        let room = self.state.room(id).ok_or(Refusal::NoSuchRoom)?;
        let (seat, status) = (room.seat_for(caller.player), room.status());
        match command {
            RoomCommand::Notes(command) => return self.edit_notes(caller, id, seat?, command),
            RoomCommand::Abort if status == Status::Waiting => {
                seat.map(|_| self.end_challenge(id, None))?
            }
            RoomCommand::Offer(OfferKind::Rematch)
                if matches!(status, Status::Over | Status::Aborted) && !room.policy.paired =>
            {
                let seat = seat?;
                let opponent = room.participant(!seat).ok_or(Refusal::NoOpponent)?.name.clone();
                let color =
                    if seat == Seat::First { ColorChoice::White } else { ColorChoice::Black };
                let wanted = NewRoom {
                    name: None,
                    settings: Settings { color, ..room.settings },
                    start: room.start.clone(),
                };
                return self.challenge(caller, &opponent, wanted).map(Response::Room);
            }
            RoomCommand::OpenToWatchers(_) => return Err(Refusal::NotOffered),
            RoomCommand::Act { action, rev, .. } => {
                let before = room.rev;
                self.game_command(
                    caller,
                    id,
                    RoomCommand::Act { action, rev, lag: Duration::ZERO },
                )?;
                if self.state.room(id).is_some_and(|room| room.rev != before) {
                    self.play_conditional_moves(id);
                }
            }
            other => self.game_command(caller, id, other)?,
        }
        Ok(Response::Ok)
    }

    /// Stores a player's line with their game, for an opponent who comes later.
    pub fn keep_chat(&mut self, caller: Connection, id: RoomId, text: ChatText) {
        let is_theirs = self.state.room(id).is_some_and(|room| {
            room.policy.correspondence && room.seat_of(caller.player).is_some()
        });
        if is_theirs && self.cx.spend(caller, Quota::Edit).is_ok() {
            self.update(id, |room, cx| {
                room.chat.drain(..(room.chat.len() + 1).saturating_sub(CHAT_LINES_KEPT));
                room.chat.push((caller.player, cx.now.date, text));
                room.mark_changed();
            });
        }
    }

    fn loaded_rooms_of(&self, player: PlayerId) -> Vec<RoomId> {
        let loaded = self.state.correspondence.loaded.keys().copied();
        loaded.filter(|&id| self.state.room(id).is_some_and(|room| room.expects(player))).collect()
    }

    pub(in crate::lobby::games) fn rename_in_correspondence(
        &mut self,
        player: PlayerId,
        old: &Name,
        new: &Name,
    ) {
        for id in self.loaded_rooms_of(player) {
            self.update(id, |room, _| room.rename(player, old, new));
        }
        for concerned in
            self.state.correspondence.index.of_player(player).flat_map(|(_, it)| it.players())
        {
            self.cx.emit(LobbyEvent::PlayerChanged(concerned));
        }
    }

    /// For an account that is about to be deleted. The game must be loaded.
    pub fn give_up_correspondence(&mut self, player: PlayerId, id: RoomId) {
        self.try_update(id, |room, cx| {
            room.forfeit(room.seat_for(player)?, Reason::Resignation, cx.now.moment)
        })
        .ok();
        self.unload(id);
    }
}
