//! Hints, analysis and reviews: who may ask the engine what. It gives no help that could reach a
//! game between people.

mod live_positions;
mod review;

use std::collections::BTreeMap;

use gomoku_rules::{Board, Phase, Position, Variant};

use self::live_positions::same_position;
pub use self::live_positions::{LivePositions, is_own, is_own_copied};
use super::{
    context::{Connection, LobbyEvent, Quota},
    games::Games,
    scope::Scoped,
};
use crate::{
    engine_pool::{AnalysisJob, EngineCommand, Steps},
    protocol::{
        AnalysisRequest, AnalysisResult, ConnectionId, Event, GameId, PlayerId, Refusal, RequestId,
        Response, RoomId,
    },
};

const MAX_JOBS: usize = 256;
const MAX_JOBS_OF_AN_ADDRESS: usize = 32;
const MAX_JOBS_OF_A_PLAYER: usize = 2;

/// A connection has one request at most, in `loading` or in `running`.
#[derive(Default)]
pub struct Analysis {
    /// Reviews whose game the archive is reading.
    loading: BTreeMap<ConnectionId, RequestId>,
    running: BTreeMap<ConnectionId, Running>,
    live: LivePositions,
}

#[derive(Clone, Copy)]
struct Running {
    caller: Connection,
    request: RequestId,
    variant: Variant,
    /// The game with which to store the result.
    store_with: Option<GameId>,
}

impl Analysis {
    pub fn live_positions(&self) -> &LivePositions {
        &self.live
    }
}

fn ensure_not_in_a_game(games: &Games, player: PlayerId) -> Result<(), Refusal> {
    if games.is_playing(player) { Err(Refusal::NoEngineInGame) } else { Ok(()) }
}

impl Scoped<'_, Analysis> {
    /// `None` while a stored game is being read: [`Self::on_review_loaded`] then gives the reply.
    pub fn request(
        &mut self,
        games: &Games,
        caller: Connection,
        id: RequestId,
        request: Option<Box<AnalysisRequest>>,
    ) -> Result<Option<Response>, Refusal> {
        self.cancel(caller.id);
        match request.map(|request| *request) {
            None => {}
            Some(AnalysisRequest::Hint(position)) => {
                self.analyze(games, caller, id, position, Steps::hint)?
            }
            Some(AnalysisRequest::Position(position)) => {
                self.analyze(games, caller, id, position, Steps::position)?
            }
            Some(AnalysisRequest::Lines(position)) => {
                self.analyze(games, caller, id, position, Steps::lines)?
            }
            Some(AnalysisRequest::Prove(position)) => {
                self.analyze(games, caller, id, position, Steps::Prove)?
            }
            Some(AnalysisRequest::Move(position, played)) => {
                // The verdict tells of the position after the move as well.
                let mut next = position.clone();
                next.play(played)?;
                self.ensure_not_guarded(games, caller, next.board())?;
                self.analyze(games, caller, id, position, |position| Steps::Move(position, played))?
            }
            Some(AnalysisRequest::Review(game)) => self.review(games, caller, id, &game, None)?,
            Some(AnalysisRequest::StoredReview(game)) => {
                self.load_review(caller.id, id, game);
                return Ok(None);
            }
        }
        Ok(Some(Response::Ok))
    }

    fn analyze(
        &mut self,
        games: &Games,
        caller: Connection,
        request: RequestId,
        position: Position,
        steps: impl FnOnce(Position) -> Steps,
    ) -> Result<(), Refusal> {
        self.ensure_may_advise(games, caller, position.board())?;
        self.spend(caller, Quota::Position)?;
        self.mark_if_assisting(games, caller.player, std::slice::from_ref(position.board()));
        self.start(
            Running { caller, request, variant: position.variant(), store_with: None },
            steps(position),
        );
        Ok(())
    }

    /// For the engine and the explorer alike.
    pub fn ensure_may_advise(
        &self,
        games: &Games,
        caller: Connection,
        board: &Board,
    ) -> Result<(), Refusal> {
        ensure_not_in_a_game(games, caller.player)?;
        self.ensure_not_guarded(games, caller, board)
    }

    fn ensure_not_guarded(
        &self,
        games: &Games,
        caller: Connection,
        board: &Board,
    ) -> Result<(), Refusal> {
        if is_own(games.boards_over_days(caller.player), board) {
            return Err(Refusal::OwnPosition);
        }
        let guarded = self.state.live.is_guarded(board, caller.address, self.cx.now.moment);
        if guarded { Err(Refusal::LivePosition) } else { Ok(()) }
    }

    fn spend(&mut self, caller: Connection, quota: Quota) -> Result<(), Refusal> {
        let callers = || self.state.running.values().map(|running| running.caller);
        let limited = self.cx.limited_address(caller.address);
        let from_address =
            callers().filter(|it| limited.is_some() && it.address == limited).count();
        if callers().len() >= MAX_JOBS || from_address >= MAX_JOBS_OF_AN_ADDRESS {
            return Err(Refusal::EngineBusy);
        }
        if callers().filter(|it| it.player == caller.player).count() >= MAX_JOBS_OF_A_PLAYER {
            return Err(Refusal::EngineQuota);
        }
        self.cx.spend(caller, quota).map_err(|_| Refusal::EngineQuota)
    }

    /// Marks the player's game against the computer, if its position is among these.
    fn mark_if_assisting(&mut self, games: &Games, player: PlayerId, asked: &[Board]) {
        if let Some(room) = games.practice(player).filter(|room| room.is_live())
            && let Some(view) = room.game.as_ref().filter(|view| !view.assisted)
            && asked.iter().any(|asked| same_position(view.game.position().board(), asked))
        {
            self.cx.emit(LobbyEvent::GameAssisted(room.id));
        }
    }

    fn start(&mut self, running: Running, steps: Steps) {
        let Running { caller: Connection { id: connection, address, .. }, request, .. } = running;
        self.state.running.insert(connection, running);
        self.cx.effects.engine.push(EngineCommand::Analyze(Box::new(AnalysisJob {
            connection,
            address,
            request,
            steps,
        })));
    }

    fn send(&mut self, connection: ConnectionId, request: RequestId, result: AnalysisResult) {
        self.cx.send(connection, Event::Analysis(request, Box::new(result)));
    }

    pub fn on_result(
        &mut self,
        games: &Games,
        connection: ConnectionId,
        request: RequestId,
        result: AnalysisResult,
    ) {
        let Some(&running) = self.state.running.get(&connection).filter(|it| it.request == request)
        else {
            return;
        };
        if result.is_last() {
            self.state.running.remove(&connection);
        }
        match result {
            AnalysisResult::Review(review) => self.finish_review(games, running, review),
            other => self.send(connection, request, other),
        }
    }

    pub fn cancel(&mut self, connection: ConnectionId) {
        self.state.loading.remove(&connection);
        let running = self.state.running.remove(&connection);
        self.cx.effects.engine.extend(running.map(|_| EngineCommand::CancelAnalysis(connection)));
    }

    /// Ends the analysis of those whom `which` picks, and tells them why.
    pub fn refuse(&mut self, which: impl Fn(PlayerId) -> bool, why: Refusal) {
        let picked = self.state.running.values().filter(|it| which(it.caller.player));
        for Running { caller, request, .. } in picked.copied().collect::<Vec<_>>() {
            self.cancel(caller.id);
            self.send(caller.id, request, AnalysisResult::Refused(why.clone()));
        }
    }

    /// Keeps track of the positions that stand in rated games.
    pub fn on_room_changed(&mut self, id: RoomId, games: &Games) {
        let room = games
            .room(id)
            .filter(|room| room.settings.rated && room.is_live() && !room.policy.correspondence);
        let game = room
            .and_then(|room| room.game.as_ref())
            .filter(|view| view.game.phase() == Phase::Play);
        let Some((room, view)) = room.zip(game) else { return self.state.live.remove(id) };
        let players = room.people().flat_map(|player| self.presence.addresses_of(player));
        self.state.live.set(id, view.game.position().board(), players, self.cx.now.moment);
    }
}
