//! The board that everyone in a room can share after its game. It is a study that is not stored.

use gomoku_rules::{ByColor, Color, record::Record};

use super::{Studies, visitors::MAX_VISITORS};
use crate::{
    lobby::{
        context::{Connection, LobbyEvent, Quota},
        scope::Scoped,
    },
    protocol::{Access, Code, GameView, Refusal, RoomView, SecretKind, Step, StudyId},
    study::{Study, Viewer},
};

impl Scoped<'_, Studies> {
    pub fn share(&mut self, caller: Connection, room: &RoomView) -> Result<StudyId, Refusal> {
        let game = room.game.as_ref().ok_or(Refusal::NoGame)?;
        game.turn().is_none().then_some(()).ok_or(Refusal::GameInProgress)?;
        self.cx.spend(caller, Quota::Seat)?;
        let id = match self.state.shared_boards.get(&game.id) {
            Some(&id) => id,
            None => self.open_board(caller, game).ok_or(Refusal::NoGame)?,
        };
        let plays = |it: &Connection| {
            Color::ALL.iter().any(|&color| game.player(color).person() == Some(it.player))
        };
        let present = self.presence.connections_in(room.id, self.presence.players_in(room.id));
        let screens = present
            .into_iter()
            .filter_map(|it| self.presence.connection(it))
            .filter(|it| !it.program);
        let (players, watchers): (Vec<_>, Vec<_>) =
            screens.filter(|it| plays(&caller) || it.id == caller.id).partition(plays);
        // The watchers go first, since the room closes behind its last player.
        let space = MAX_VISITORS
            .saturating_sub(self.state.loaded.get(&id).map_or(0, |it| it.visitors.len()));
        watchers
            .into_iter()
            .take(space)
            .for_each(|it| self.cx.emit(LobbyEvent::MoveConnection(it.id, Some(id.room()))));
        players
            .iter()
            .for_each(|it| self.cx.emit(LobbyEvent::MoveConnection(it.id, Some(id.room()))));
        players.into_iter().for_each(|it| self.cx.emit(LobbyEvent::ReleaseSeats(it.player)));
        Ok(id)
    }

    /// The players have the board, or the caller if the computer played both sides.
    fn open_board(&mut self, caller: Connection, game: &GameView) -> Option<StudyId> {
        let mut record = Record::of_game(&game.game);
        record.names = ByColor::from_fn(|color| Some(game.player(color).name.to_string()));
        let id = StudyId(Code::secret(SecretKind::Study, &mut self.cx.rng));
        let mut study = Study::from_chapters(id, [(0, record, None)])?;
        (study.access, study.hosts) = (
            Access::Code,
            Color::ALL.iter().filter_map(|&color| game.player(color).person()).collect(),
        );
        let leader = study.hosts.first().copied().unwrap_or(caller.player);
        study.hosts.insert(leader);
        study.go(&mut Viewer::following(leader), Step::Move(usize::MAX));
        let bytes = study.bytes();
        self.insert(study, bytes, Some(game.id));
        Some(id)
    }
}
