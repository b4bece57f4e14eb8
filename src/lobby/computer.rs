//! The computer as a player: which rooms wait for the engine's move.

use std::{collections::BTreeMap, time::Duration};

use gomoku_engine::Level;

use super::{
    analysis::{LivePositions, is_own, is_own_copied},
    context::LobbyEvent,
    games::Games,
    scope::Scoped,
};
use crate::{
    engine_pool::{EngineCommand, MoveJob},
    protocol::{Moment, Revision, RoomId, SystemMessage},
};

/// How long the exhibition plays on for the lobby's live board, after a person has come there.
const PREVIEW_TIME: Duration = Duration::from_secs(3 * 60);
/// A larger crowd has games of its own to show.
const MAX_CONNECTIONS_FOR_PREVIEW: usize = 100;

#[derive(Default)]
pub struct Computer {
    /// The revision that the engine has been asked to answer in each room.
    awaited: BTreeMap<RoomId, Revision>,
    previewed_until: Moment,
}

impl Computer {
    pub fn awaited(&self, room: RoomId) -> Option<Revision> {
        self.awaited.get(&room).copied()
    }

    pub fn waiting_rooms(&self) -> Vec<RoomId> {
        self.awaited.keys().copied().collect()
    }
}

impl Scoped<'_, Computer> {
    pub fn on_lobby_shown(&mut self, games: &Games, live: &LivePositions) {
        let few = self.presence.connections().len() <= MAX_CONNECTIONS_FOR_PREVIEW;
        if let Some(exhibition) = games.exhibition().filter(|_| few) {
            self.state.previewed_until = self.cx.now.moment + PREVIEW_TIME;
            self.on_room_changed(exhibition, games, live);
        }
    }

    /// Asks the engine when it is the computer's turn, and cancels a job that is no longer wanted.
    pub fn on_room_changed(&mut self, id: RoomId, games: &Games, live: &LivePositions) {
        let wanted = games.room(id).and_then(|room| {
            let unseen = room.deserted_until().is_some()
                || room.policy.autoplay
                    && self.presence.players_in(id).len() == 0
                    && self.cx.now.moment >= self.state.previewed_until;
            let level =
                room.computer_to_move().filter(|_| room.paused_until.is_none() && !unseen)?;
            Some((room, room.game.as_ref()?, level))
        });
        let Some((room, view, level)) = wanted else {
            let cancelled = self.state.awaited.remove(&id).map(|_| EngineCommand::CancelMove(id));
            return self.cx.effects.engine.extend(cancelled);
        };
        if self.state.awaited.insert(id, room.rev) == Some(room.rev) {
            return;
        }
        let address =
            room.people().flat_map(|player| self.presence.addresses_of(player)).next().flatten();
        let (board, now) = (view.game.position().board(), self.cx.now.moment);
        let own = room.people().flat_map(|player| games.boards_over_days(player));
        // A good move would be advice to whoever is thinking about the same position.
        let advises = match view.assisted {
            true => live.is_guarded(board, address, now) || is_own(own, board),
            false => {
                !room.policy.autoplay
                    && (live.is_copied(board, address, now) || is_own_copied(own, board))
            }
        };
        self.cx.effects.engine.push(EngineCommand::Move(Box::new(MoveJob {
            room: id,
            address,
            rev: room.rev,
            game: view.game.clone(),
            level: if advises { Level::MIN } else { level },
            seed: room.seed,
            can_wait: room.policy.autoplay,
            time_left: view.game.turn().and_then(|seat| view.time_left(seat, now)),
        })));
        if advises && level != Level::MIN {
            // Or a strong level could be beaten by having it play weakly.
            self.cx.emit(LobbyEvent::GameAssisted(id));
            self.cx.emit(LobbyEvent::Message(Some(id), SystemMessage::WeakMove));
        }
    }
}
