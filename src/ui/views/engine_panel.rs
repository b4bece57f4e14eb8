//! The engine's view of the position on a board: its best moves, and a proof when one is asked for.

use gomoku_engine::{Analysis, Proof};
use gomoku_rules::{Move, Point, Position};
use ratatui::style::Style;

use super::view::Context;
use crate::{
    i18n::{percent, t},
    protocol::{AnalysisRequest, AnalysisResult, Mark, Proofs},
};

/// So that a line takes one row beside the board.
const MOVES_OF_A_LINE: usize = 6;

/// It is replaced whenever the position changes.
#[derive(Default)]
pub struct EnginePanel {
    lines: Vec<Analysis>,
    /// The engine has no more to say of its lines.
    is_done: bool,
    is_proving: bool,
    proofs: Option<Proofs>,
}

impl EnginePanel {
    pub fn request(&self, position: &Position) -> Option<AnalysisRequest> {
        match position.outcome() {
            None if self.is_proving => Some(AnalysisRequest::Prove(position.clone())),
            None if !self.is_done => Some(AnalysisRequest::Lines(position.clone())),
            _ => None,
        }
    }

    pub fn prove(&mut self) {
        self.is_proving = true;
    }

    pub fn on_result(&mut self, result: AnalysisResult) {
        match result {
            AnalysisResult::Position { analysis, others, last, .. } => {
                (self.lines, self.is_done) = ([vec![analysis], others].concat(), last)
            }
            AnalysisResult::Proofs(proofs) => {
                (self.proofs, self.is_proving) = (Some(proofs), false)
            }
            AnalysisResult::Refused(_) => (self.is_done, self.is_proving) = (true, false),
            _ => {}
        }
    }

    fn winning_line(&self) -> Option<&[Move]> {
        let Proofs { fours, threats, .. } = self.proofs.as_ref()?;
        [Some(fours), threats.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|it| if let Proof::Win(line) = it { Some(&line[..]) } else { None })
    }

    pub fn best(&self) -> Option<Move> {
        self.winning_line()
            .map_or(self.lines.first().and_then(|it| it.best), |line| line.first().copied())
    }

    /// The order of a proven win's moves, or else each good move's chances in percent.
    pub fn marks(&self) -> Vec<(Point, Mark)> {
        let label = |played: Option<Move>, number: usize| {
            Some((played?.point()?, Mark::Label(number.to_string())))
        };
        match self.winning_line() {
            Some(line) => line
                .iter()
                .zip(1..)
                .filter_map(|(&played, number)| label(Some(played), number))
                .collect(),
            None => self.lines.iter().filter_map(|it| label(it.best, percent(it).into())).collect(),
        }
    }

    pub fn sentences(&self, position: &Position, cx: Context<'_>) -> Vec<(String, Style)> {
        let (locale, theme) = (cx.locale, cx.theme);
        let proofs = self.proofs.as_ref().map(|it| (locale.proofs(it), theme.accent));
        let Some(best) =
            self.lines.first().filter(|_| !self.is_proving && self.winning_line().is_none())
        else {
            let waiting = t!(
                locale,
                if self.is_done && !self.is_proving {
                    "analysis-refused"
                } else {
                    "status-thinking"
                }
            );
            return Vec::from_iter(
                proofs.or(Some((waiting, theme.faint))).filter(|_| position.outcome().is_none()),
            );
        };
        let depth = t!(
            locale,
            "analysis-depth",
            depth = best.depth,
            more = if self.is_done { "" } else { "…" }
        );
        let lines =
            self.lines.iter().map(|it| (locale.engine_line(it, MOVES_OF_A_LINE), Style::new()));
        let last = proofs.is_none().then_some((depth, theme.faint));
        proofs
            .into_iter()
            .chain([(locale.standing(best, position.to_move()), Style::new().bold())])
            .chain(lines)
            .chain(last)
            .collect()
    }
}
