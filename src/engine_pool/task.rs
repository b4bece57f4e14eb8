//! Work for the engine outside a game, cut into steps so that live games can overtake it.

use std::{collections::VecDeque, sync::Arc};

use gomoku_engine::{Engine, Limits};
use gomoku_rules::Position;
use serde::{Deserialize, Serialize};

use super::Reviewer;
use crate::protocol::{Address, AnalysisRequest, AnalysisResult, ConnectionId, RequestId};

const NODES_FOR_A_HINT: [u64; 1] = [150_000];
const NODES_FOR_A_POSITION: [u64; 3] = [20_000, 200_000, 1_000_000];

#[derive(Debug, Serialize, Deserialize)]
pub struct Task {
    pub asker: ConnectionId,
    pub address: Option<Address>,
    pub request: RequestId,
    work: Work,
}

#[derive(Debug, Serialize, Deserialize)]
enum Work {
    /// With the nodes for each step to come.
    Position(Position, VecDeque<u64>),
    Review(Reviewer),
}

impl Task {
    pub fn new(
        asker: ConnectionId,
        address: Option<Address>,
        request: RequestId,
        study: AnalysisRequest,
    ) -> Task {
        let work = match study {
            AnalysisRequest::Hint(position) => Work::Position(position, NODES_FOR_A_HINT.into()),
            AnalysisRequest::Position(position) => {
                Work::Position(position, NODES_FOR_A_POSITION.into())
            }
            AnalysisRequest::Review { game, .. } => Work::Review(Reviewer::new(&game)),
        };
        Task { asker, address, request, work }
    }

    pub fn step(&mut self, engine: &mut Engine, mut limits: Limits) -> AnalysisResult {
        match &mut self.work {
            Work::Position(position, steps) => {
                limits.nodes = steps.pop_front();
                let analysis = engine.analyze(position, &limits);
                let last = steps.is_empty() || analysis.forced.is_some() || analysis.best.is_none();
                AnalysisResult::Position { position: Box::new(position.clone()), analysis, last }
            }
            Work::Review(reviewer) => match (reviewer.step(engine, &limits), reviewer.progress()) {
                (Some(review), _) => AnalysisResult::Review(Arc::new(review)),
                (None, (done, total)) => AnalysisResult::Progress { done, total },
            },
        }
    }
}
