//! Work for the engine outside a game, cut into steps so that live games can overtake it.

use std::sync::Arc;

use gomoku_engine::{Engine, Limits};
use gomoku_rules::Position;

use super::Reviewer;
use crate::protocol::{ConnectionId, Finding, Study};

const NODES_FOR_A_HINT: &[u64] = &[150_000];
const NODES_FOR_A_POSITION: &[u64] = &[20_000, 200_000, 1_000_000];

#[derive(Debug)]
pub struct Task {
    pub asker: ConnectionId,
    pub number: u64,
    work: Work,
}

#[derive(Debug)]
enum Work {
    /// With the nodes for each step to come.
    Position(Position, &'static [u64]),
    Review(Reviewer),
}

impl Task {
    pub fn new(asker: ConnectionId, number: u64, study: Study) -> Task {
        let work = match study {
            Study::Hint(position) => Work::Position(position, NODES_FOR_A_HINT),
            Study::Position(position) => Work::Position(position, NODES_FOR_A_POSITION),
            Study::Review { game, .. } => Work::Review(Reviewer::new(&game)),
        };
        Task { asker, number, work }
    }

    pub fn step(&mut self, engine: &mut Engine, mut limits: Limits) -> Finding {
        match &mut self.work {
            Work::Position(position, steps) => {
                limits.nodes = steps.split_off_first().copied();
                let analysis = engine.analyze(position, &limits);
                let last = steps.is_empty() || analysis.forced.is_some() || analysis.best.is_none();
                Finding::Position { position: Box::new(position.clone()), analysis, last }
            }
            Work::Review(reviewer) => match (reviewer.step(engine, &limits), reviewer.progress()) {
                (Some(review), _) => Finding::Review(Arc::new(review)),
                (None, (done, total)) => Finding::Progress { done, total },
            },
        }
    }
}
