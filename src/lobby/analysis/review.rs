//! Reviews of finished games. One is made once and stored whole, and each time that it is sent it
//! loses the advice that concerns a live position.

use std::sync::Arc;

use gomoku_rules::{Board, Game, Move, Position, Variant};

use super::{Analysis, Running, ensure_not_in_a_game};
use crate::{
    bus::StoredReview,
    engine_pool::Steps,
    lobby::{
        context::{Connection, Quota},
        games::Games,
        scope::Scoped,
    },
    protocol::{AnalysisResult, ConnectionId, GameId, Refusal, Remark, RequestId, Review},
    store::{Change, Read},
};

/// The review of so many moves takes about the space of one stored game.
const REVIEWED_MOVES_A_GAME: usize = 8;

/// The board after each move.
fn boards(variant: Variant, moves: impl Iterator<Item = Move>) -> Vec<Board> {
    let mut position = Position::new(variant);
    moves
        .map_while(|played| position.play(played).ok().map(|()| position.board().clone()))
        .collect()
}

impl Scoped<'_, Analysis> {
    pub(super) fn load_review(
        &mut self,
        connection: ConnectionId,
        request: RequestId,
        game: GameId,
    ) {
        self.state.loading.insert(connection, request);
        self.cx.effects.reads.push(Read::Review(connection, request, game));
    }

    pub fn on_review_loaded(
        &mut self,
        games: &Games,
        caller: Connection,
        request: RequestId,
        loaded: Result<Box<StoredReview>, Refusal>,
    ) -> Result<(), Refusal> {
        if self.state.loading.get(&caller.id) != Some(&request) {
            // Replaced meanwhile. A wrong code is still refused, so that it counts as a guess.
            return loaded.map(drop);
        }
        self.state.loading.remove(&caller.id);
        let StoredReview { id, game, review } = *loaded?;
        self.send(
            caller.id,
            request,
            AnalysisResult::Progress { verdicts: Vec::new(), total: game.moves().count() },
        );
        let review = match review {
            Some(review) if review.version == Review::VERSION => review,
            // An older review is better than none.
            older => match (self.review(games, caller, request, &game, Some(id)), older) {
                (Err(Refusal::EngineBusy | Refusal::EngineQuota), Some(older)) => older,
                (started, _) => return started,
            },
        };
        ensure_not_in_a_game(games, caller.player)?;
        self.cx.spend(caller, Quota::Position).map_err(|_| Refusal::EngineQuota)?;
        self.finish_review(
            games,
            Running { caller, request, variant: game.variant(), store_with: None },
            review,
        );
        Ok(())
    }

    pub(super) fn review(
        &mut self,
        games: &Games,
        caller: Connection,
        request: RequestId,
        game: &Game,
        store_with: Option<GameId>,
    ) -> Result<(), Refusal> {
        ensure_not_in_a_game(games, caller.player)?;
        self.spend(caller, Quota::Review)?;
        self.mark_if_assisting(games, caller.player, &boards(game.variant(), game.moves()));
        self.start(
            Running { caller, request, variant: game.variant(), store_with },
            Steps::review(game),
        );
        Ok(())
    }

    pub(super) fn finish_review(
        &mut self,
        games: &Games,
        Running { caller, request, variant, store_with }: Running,
        mut review: Arc<Review>,
    ) {
        // A review that is not stored is made again when it is next asked for.
        if let Some(game) =
            store_with.filter(|_| self.cx.ensure_may_store_a_game(caller.address).is_ok())
        {
            self.cx
                .charge_games(caller.address, review.moves.len().div_ceil(REVIEWED_MOVES_A_GAME));
            self.cx.store(Change::Review(game, review.clone()));
        }
        let boards = boards(variant, review.moves.iter().map(|reviewed| reviewed.at));
        let is_guarded = |board| self.ensure_not_guarded(games, caller, board).is_err();
        for index in 0..boards.len() {
            let mut before_and_after = boards[index.saturating_sub(1)..=index].iter();
            if review.moves[index].remark.is_some() && before_and_after.any(is_guarded) {
                let reviewed = &mut Arc::make_mut(&mut review).moves[index];
                (reviewed.best, reviewed.remark) = (reviewed.at, Some(Remark::Withheld));
                (reviewed.stones, reviewed.line) = Default::default();
            }
        }
        self.send(caller.id, request, AnalysisResult::Review(review));
    }
}
