//! Who may ask the engine what. It gives no help that could reach a game between people.

use std::{collections::HashMap, sync::Arc};

use gomoku_rules::{Board, Move, Phase, Position, Variant};

use super::{
    live_positions::{LivePositions, same_position},
    presence::Connection,
    quotas::Quota,
    state::Lobby,
};
use crate::{
    bus::Topic,
    engine_pool::{Order, Task},
    protocol::{
        Address, AnalysisRequest, AnalysisResult, ConnectionId, Event, GameId, Notice, PlayerId,
        Refusal, Remark, RequestId, Review, RoomId,
    },
    store::Change,
};

const MAX_TASKS: usize = 256;
const MAX_TASKS_OF_AN_ADDRESS: usize = 32;
const MAX_TASKS_OF_A_PLAYER: usize = 2;
/// The review of so many moves takes about the space of one stored game.
const REVIEWED_MOVES_A_GAME: usize = 8;

#[derive(Default)]
pub struct Studies {
    running: HashMap<ConnectionId, Running>,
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

    pub(super) fn study(
        &mut self,
        caller: Connection,
        number: RequestId,
        study: Option<Box<AnalysisRequest>>,
    ) {
        self.abandon_study(caller.id);
        if let Some(Err(refusal)) = study.map(|study| self.begin_study(caller, number, *study)) {
            self.effects.send(
                caller.id,
                Event::Analysis(number, Box::new(AnalysisResult::Refused(refusal))),
            );
        }
    }

    fn begin_study(
        &mut self,
        caller: Connection,
        number: RequestId,
        study: AnalysisRequest,
    ) -> Result<(), Refusal> {
        let (asker, player) = (caller.id, caller.player);
        if self.presence.contains(player) {
            self.ensure_not_playing(player).map_err(|_| Refusal::NoEngineInGame)?;
        }
        let (variant, boards, keep_as) = match &study {
            AnalysisRequest::Hint(position) | AnalysisRequest::Position(position) => {
                if self.studies.live.is_guarded(position.board(), caller.address, self.now.moment) {
                    return Err(Refusal::LivePosition);
                }
                (position.variant(), vec![position.board().clone()], None)
            }
            AnalysisRequest::Review { game, known: Some(review), .. } => {
                self.spend(caller, Quota::Position).map_err(|_| Refusal::EngineQuota)?;
                let finding = self.review_for(caller.address, game.variant(), review.clone());
                self.effects.send(asker, Event::Analysis(number, Box::new(finding)));
                return Ok(());
            }
            AnalysisRequest::Review { game, id, .. } => {
                (game.variant(), boards(game.variant(), game.moves()), *id)
            }
        };
        self.take_quota(
            caller,
            if matches!(study, AnalysisRequest::Review { .. }) {
                Quota::Review
            } else {
                Quota::Position
            },
        )?;
        self.note_assistance(player, &boards);
        self.studies
            .running
            .insert(asker, Running { number, player, address: caller.address, variant, keep_as });
        self.effects.orders.push(Order::Analyze(Box::new(Task::new(
            asker,
            caller.address,
            number,
            study,
        ))));
        Ok(())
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
        self.effects
            .orders
            .extend(self.studies.running.remove(&asker).map(|_| Order::Abandon(asker)));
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
