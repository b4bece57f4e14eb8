//! Who may ask the engine what. It gives no help that could reach a game between people.

use std::{collections::HashMap, sync::Arc};

use gomoku_rules::{Board, Game, Move, Phase, Position, Variant};

use super::{
    live_positions::{LivePositions, same_position},
    presence::Connection,
    quotas::Quota,
    state::Lobby,
};
use crate::{
    bus::StoredReview,
    bus::Topic,
    engine_pool::{AnalysisJob, EngineCommand, Steps},
    protocol::{
        Address, AnalysisRequest, AnalysisResult, ConnectionId, Event, GameId, Notice, PlayerId,
        Refusal, Remark, Reply, RequestId, Response, Review, RoomId,
    },
    store::{Change, Read, ReadKind},
};

const MAX_TASKS: usize = 256;
const MAX_TASKS_OF_AN_ADDRESS: usize = 32;
const MAX_TASKS_OF_A_PLAYER: usize = 2;
/// The review of so many moves takes about the space of one stored game.
const REVIEWED_MOVES_A_GAME: usize = 8;

#[derive(Default)]
pub struct Studies {
    running: HashMap<ConnectionId, Running>,
    loading: HashMap<ConnectionId, RequestId>,
    pub live: LivePositions,
}

#[derive(Clone, Copy)]
struct Running {
    number: RequestId,
    player: PlayerId,
    address: Option<Address>,
    variant: Variant,
    keep_as: Option<GameId>,
}

/// The board after each move.
fn boards(variant: Variant, moves: impl Iterator<Item = Move>) -> Vec<Board> {
    let mut position = Position::new(variant);
    moves
        .map_while(|played| position.play(played).ok().map(|()| position.board().clone()))
        .collect()
}

impl Lobby {
    pub(super) fn note_rated_game(&mut self, id: RoomId) {
        let room = self.rooms.get(&id).filter(|room| room.settings.rated && room.is_live());
        let game = room
            .and_then(|room| room.game.as_ref())
            .filter(|view| view.game.phase() == Phase::Play);
        let Some((room, view)) = room.zip(game) else { return self.studies.live.remove(id) };
        let players = room.people().flat_map(|player| self.presence.addresses_of(player));
        self.studies.live.set(id, view.game.position().board(), players, self.now.moment);
    }

    /// A review is never refused for a live position. It only lacks the advice that concerns one.
    fn review_for(
        &self,
        asker: Option<Address>,
        variant: Variant,
        mut review: Arc<Review>,
    ) -> AnalysisResult {
        let boards = boards(variant, review.moves.iter().map(|judged| judged.at));
        let is_guarded = |board| self.studies.live.is_guarded(board, asker, self.now.moment);
        for index in 0..boards.len() {
            let mut before_and_after = boards[index.saturating_sub(1)..=index].iter();
            if review.moves[index].remark.is_some() && before_and_after.any(is_guarded) {
                let judged = &mut Arc::make_mut(&mut review).moves[index];
                (judged.best, judged.remark, judged.line) =
                    (judged.at, Some(Remark::Withheld), Vec::new());
            }
        }
        AnalysisResult::Review(review)
    }

    /// `None` while a stored game is being read.
    pub(super) fn study(
        &mut self,
        caller: Connection,
        number: RequestId,
        study: Option<Box<AnalysisRequest>>,
    ) -> Option<Reply> {
        self.abandon_study(caller.id);
        let Some(study) = study else { return Some(Ok(Response::Ok)) };
        let begun = match *study {
            AnalysisRequest::StoredReview(id) => {
                self.studies.loading.insert(caller.id, number);
                self.effects.reads.push(Read {
                    connection: caller.id,
                    request: number,
                    kind: ReadKind::Review(id),
                });
                return None;
            }
            AnalysisRequest::Review(game) => self.begin_review(caller, number, &game, None, None),
            AnalysisRequest::Hint(position) => {
                self.begin_position(caller, number, position, Steps::hint)
            }
            AnalysisRequest::Position(position) => {
                self.begin_position(caller, number, position, Steps::position)
            }
        };
        Some(begun.map(|()| Response::Ok))
    }

    pub(super) fn review_loaded(
        &mut self,
        connection: ConnectionId,
        number: RequestId,
        loaded: Result<Box<StoredReview>, Refusal>,
    ) -> Reply {
        let caller =
            self.glances.get(&connection).copied().or(self.presence.connection(connection));
        let Some(caller) =
            caller.filter(|_| self.studies.loading.get(&connection) == Some(&number))
        else {
            return loaded.map(|_| Response::Ok);
        };
        self.studies.loading.remove(&connection);
        let StoredReview { id, game, review } = *loaded?;
        let progress = AnalysisResult::Progress { done: 0, total: game.moves().count() };
        self.effects.send(connection, Event::Analysis(number, Box::new(progress)));
        self.begin_review(caller, number, &game, Some(id), review).map(|()| Response::Ok)
    }

    fn ensure_may_study(&self, player: PlayerId) -> Result<(), Refusal> {
        let playing = self.presence.contains(player) && self.ensure_not_playing(player).is_err();
        if playing { Err(Refusal::NoEngineInGame) } else { Ok(()) }
    }

    fn begin_position(
        &mut self,
        caller: Connection,
        number: RequestId,
        position: Position,
        steps: fn(Position) -> Steps,
    ) -> Result<(), Refusal> {
        self.ensure_may_study(caller.player)?;
        if self.studies.live.is_guarded(position.board(), caller.address, self.now.moment) {
            return Err(Refusal::LivePosition);
        }
        self.take_quota(caller, Quota::Position)?;
        self.note_assistance(caller.player, std::slice::from_ref(position.board()));
        self.begin(caller, number, position.variant(), None, steps(position));
        Ok(())
    }

    fn begin_review(
        &mut self,
        caller: Connection,
        number: RequestId,
        game: &Game,
        id: Option<GameId>,
        known: Option<Arc<Review>>,
    ) -> Result<(), Refusal> {
        self.ensure_may_study(caller.player)?;
        if let Some(review) = known {
            self.spend(caller, Quota::Position).map_err(|_| Refusal::EngineQuota)?;
            let finding = self.review_for(caller.address, game.variant(), review);
            self.effects.send(caller.id, Event::Analysis(number, Box::new(finding)));
            return Ok(());
        }
        self.take_quota(caller, Quota::Review)?;
        self.note_assistance(caller.player, &boards(game.variant(), game.moves()));
        self.begin(caller, number, game.variant(), id, Steps::review(game));
        Ok(())
    }

    fn begin(
        &mut self,
        caller: Connection,
        number: RequestId,
        variant: Variant,
        keep_as: Option<GameId>,
        steps: Steps,
    ) {
        let Connection { id: asker, player, address, .. } = caller;
        self.studies.running.insert(asker, Running { number, player, address, variant, keep_as });
        self.effects.orders.push(EngineCommand::Analyze(Box::new(AnalysisJob {
            connection: asker,
            address,
            request: number,
            steps,
        })));
    }

    fn take_quota(&mut self, caller: Connection, quota: Quota) -> Result<(), Refusal> {
        let running = &self.studies.running;
        let limited = self.limited_address(caller.address);
        let neighbours = running.values().filter(|it| limited.is_some() && it.address == limited);
        if running.len() >= MAX_TASKS || neighbours.count() >= MAX_TASKS_OF_AN_ADDRESS {
            return Err(Refusal::EngineBusy);
        }
        let theirs = running.values().filter(|it| it.player == caller.player).count();
        (theirs < MAX_TASKS_OF_A_PLAYER && self.spend(caller, quota).is_ok())
            .then_some(())
            .ok_or(Refusal::EngineQuota)
    }

    /// Marks the player's game against the computer, if this is its position, by whatever way they ask.
    fn note_assistance(&mut self, player: PlayerId, boards: &[Board]) {
        let practice =
            self.presence.contains(player).then(|| self.presence[player].practice).flatten();
        let Some(room) =
            practice.and_then(|id| self.rooms.get_mut(&id)).filter(|room| room.is_live())
        else {
            return;
        };
        let unmarked = room.game.as_ref().filter(|view| !view.assisted);
        let live = unmarked.map(|view| view.game.position().board());
        if live.is_some_and(|live| boards.iter().any(|asked| same_position(live, asked))) {
            let id = room.id;
            room.mark_assisted();
            self.refresh(id);
        }
    }

    pub(super) fn abandon_study(&mut self, asker: ConnectionId) {
        self.studies.loading.remove(&asker);
        self.effects.orders.extend(
            self.studies.running.remove(&asker).map(|_| EngineCommand::CancelAnalysis(asker)),
        );
    }

    /// For a player whose game against a person begins.
    pub(super) fn end_studies_of(&mut self, player: PlayerId) {
        self.refuse_studies(|running| running.player == player, Refusal::NoEngineInGame);
    }

    /// Games wait, and are told once for each move. Questions are refused.
    pub(super) fn tell_of_no_engine(&mut self) {
        for room in self.rooms.values_mut().filter(|room| room.thinking.is_some()) {
            if room.no_engine_at != room.thinking {
                room.edit().no_engine_at = room.thinking;
                self.effects.publish(Topic::Room(room.id), Event::Room(room.snapshot()));
                self.effects.publish(Topic::Room(room.id), Event::Notice(Notice::NoEngine));
            }
        }
        self.refuse_studies(|_| true, Refusal::NoEngine);
    }

    fn refuse_studies(&mut self, which: impl Fn(&Running) -> bool, why: Refusal) {
        let running = self.studies.running.iter().filter(|(_, running)| which(running));
        let mut askers: Vec<_> = running.map(|(&asker, it)| (asker, it.number)).collect();
        askers.sort_unstable();
        for (asker, number) in askers {
            self.abandon_study(asker);
            self.effects.send(
                asker,
                Event::Analysis(number, Box::new(AnalysisResult::Refused(why.clone()))),
            );
        }
    }

    pub(super) fn studied(
        &mut self,
        asker: ConnectionId,
        number: RequestId,
        mut finding: Box<AnalysisResult>,
    ) {
        let Some(&running) = self.studies.running.get(&asker).filter(|it| it.number == number)
        else {
            return;
        };
        // A review that is not stored is made again when it is next asked for.
        if let (AnalysisResult::Review(review), Some(game)) = (&*finding, running.keep_as)
            && self.ensure_may_store_a_game(running.address).is_ok()
        {
            self.charge_games(running.address, review.moves.len().div_ceil(REVIEWED_MOVES_A_GAME));
            self.effects.changes.push(Change::Review(game, review.clone()));
        }
        if finding.is_last() {
            self.studies.running.remove(&asker);
        }
        if let AnalysisResult::Review(review) = &*finding {
            *finding = self.review_for(running.address, running.variant, review.clone());
        }
        self.effects.send(asker, Event::Analysis(number, finding));
    }
}
