//! Hints, position analyses and reviews, cut into steps so that live games can overtake it.

use std::{collections::VecDeque, sync::Arc};

use gomoku_engine::{Engine, Forcing, Limits, Proof};
use gomoku_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};

use super::{judge::Judge, review::Reviewer};
use crate::protocol::{Address, AnalysisResult, ConnectionId, Proofs, RequestId};

const HINT_NODES: [u64; 1] = [150_000];
const POSITION_NODES: [u64; 3] = [20_000, 200_000, 1_000_000];
const LINES: usize = 3;
const FOURS_NODES: u64 = 200_000;
const THREATS_NODES: u64 = 800_000;

#[derive(Debug, Serialize, Deserialize)]
pub struct AnalysisJob {
    pub connection: ConnectionId,
    pub address: Option<Address>,
    pub request: RequestId,
    pub steps: Steps,
}

/// What is left to do.
#[derive(Debug, Serialize, Deserialize)]
pub enum Steps {
    /// With the nodes for each step to come, and the number of lines.
    Position(Position, VecDeque<u64>, usize),
    Prove(Position),
    Move(Position, Move),
    Review(Reviewer),
}

impl Steps {
    pub fn hint(position: Position) -> Steps {
        Steps::Position(position, HINT_NODES.into(), 1)
    }

    pub fn position(position: Position) -> Steps {
        Steps::Position(position, POSITION_NODES.into(), 1)
    }

    pub fn lines(position: Position) -> Steps {
        Steps::Position(position, POSITION_NODES.into(), LINES)
    }

    pub fn review(game: &Game) -> Steps {
        Steps::Review(Reviewer::new(game))
    }
}

impl AnalysisJob {
    pub fn step(&mut self, engine: &mut Engine, mut limits: Limits) -> AnalysisResult {
        match &mut self.steps {
            Steps::Position(position, steps, lines) => {
                limits.nodes = steps.pop_front();
                let mut lines = engine.analyze_lines(position, *lines, &limits).into_iter();
                let analysis = lines.next().unwrap_or_default();
                let last = steps.is_empty() || analysis.forced.is_some() || analysis.best.is_none();
                AnalysisResult::Position {
                    position: Box::new(position.clone()),
                    analysis,
                    others: lines.collect(),
                    last,
                }
            }
            Steps::Prove(position) => {
                let mut prove = |forcing, nodes| {
                    limits.nodes = Some(nodes);
                    engine.prove(position, forcing, &limits)
                };
                let fours = prove(Forcing::Fours, FOURS_NODES);
                let threats = (!matches!(fours, Proof::Win(_)))
                    .then(|| prove(Forcing::Threats, THREATS_NODES));
                AnalysisResult::Proofs(Proofs { mover: position.to_move(), fours, threats })
            }
            Steps::Move(position, played) => AnalysisResult::Move(Box::new(
                Judge { engine, limits }.judge(position, *played, true, None).0,
            )),
            Steps::Review(reviewer) => match reviewer.step(engine, &limits) {
                Some(review) => AnalysisResult::Review(Arc::new(review)),
                None => AnalysisResult::Progress {
                    verdicts: reviewer.verdicts(),
                    total: reviewer.total(),
                },
            },
        }
    }
}
