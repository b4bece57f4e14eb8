//! Reviews, analysis, hints and puzzles in JSON: the requests, and the bodies of their replies.

use gomoku_engine::{Analysis, Forced};
use gomoku_rules::{Point, Position};
use serde_json::{Value, json};

use super::{
    error::ApiError,
    fields::Fields,
    wire::{by_color, merge},
};
use crate::{
    client::{Material, Stage, Training},
    i18n::Locale,
    protocol::{AnalysisRequest, GameId, LearningRecord, Refusal},
};

pub enum LearningRequest {
    Analyze(AnalysisRequest),
    /// For the stream's current game.
    Hint,
    Puzzle(Material),
    PuzzleMove(Point),
    PuzzleHint,
}

impl Fields {
    /// `None` if `cmd` is not one of these.
    pub(super) fn learning_request(&self, cmd: &str) -> Result<Option<LearningRequest>, ApiError> {
        Ok(Some(match cmd {
            "review" => LearningRequest::Analyze(AnalysisRequest::StoredReview(GameId(
                self.code("game", Refusal::NoSuchGame)?,
            ))),
            "analyze" => LearningRequest::Analyze(AnalysisRequest::Position(self.position()?)),
            "hint" => LearningRequest::Hint,
            "puzzle" => LearningRequest::Puzzle(
                match (self.optional::<u64>("number")?, self.optional("daily")?) {
                    (Some(number), _) => {
                        Material::Numbered(u16::try_from(number).unwrap_or(0).wrapping_sub(1))
                    }
                    (_, Some(true)) => Material::Daily(None),
                    _ => {
                        let theme = self
                            .word("theme")?
                            .map(|it| it.parse().map_err(|_| Refusal::NoSuchPuzzle));
                        Material::Puzzles(theme.transpose()?)
                    }
                },
            ),
            "puzzle_move" => LearningRequest::PuzzleMove(self.required("at")?),
            "puzzle_hint" => LearningRequest::PuzzleHint,
            _ => return Ok(None),
        }))
    }

    fn position(&self) -> Result<Position, ApiError> {
        let mut position = Position::new(self.variant()?);
        for played in self.moves("moves")? {
            position.play(played).map_err(Refusal::from)?;
        }
        position
            .outcome()
            .map_or(Ok(position), |_| Err(Refusal::from(gomoku_rules::Illegal::GameOver).into()))
    }
}

/// With the fields of `gomoku analyze`.
pub fn analysis(position: &Position, analysis: &Analysis) -> Value {
    let forced = analysis.forced.map(|it| if it == Forced::Win { "win" } else { "loss" });
    let Analysis { best, line, score, depth, nodes, .. } = analysis;
    json!({ "to_move": position.to_move(), "best": best, "line": line, "forced": forced, "score": score, "depth": depth, "nodes": nodes })
}

pub fn record(record: &LearningRecord) -> Value {
    let weak: Vec<&str> = record.weak_themes().into_iter().map(|it| it.theme.into()).collect();
    let (rating, tried) = (record.rating.round() as i32, record.tried.count());
    json!({ "rating": rating, "tried": tried, "streak": record.streak, "best_rush": record.best_rush, "weak_themes": weak })
}

pub fn puzzle(training: &Training, learner: &LearningRecord) -> Value {
    let (attempt, position) = (&training.attempt, training.attempt.position());
    let stones = |color| {
        json!(
            position.board().stones().filter(|it| it.1 == color).map(|it| it.0).collect::<Vec<_>>()
        )
    };
    let message: Vec<_> = training
        .sentences(Locale::english().for_typing(), learner)
        .into_iter()
        .map(|it| it.0)
        .collect();
    let refutation = if let Stage::Wrong(_, answer) = attempt.stage { answer } else { None };
    let about = training.puzzle().map(|it| json!({ "number": it.number + 1, "difficulty": it.rating, "theme": <&str>::from(it.theme) }));
    merge([
        about.unwrap_or_else(|| json!({})),
        json!({
            "rule": position.variant().rule(),
            "stones": by_color(stones),
            "solver": attempt.solver(),
            "state": <&str>::from(attempt.stage),
            "moves": attempt.played(),
            "refutation": refutation,
            "solution": attempt.is_over().then(|| attempt.solution()),
            "message": message.join(" "),
            "puzzles": record(learner),
        }),
    ])
}
