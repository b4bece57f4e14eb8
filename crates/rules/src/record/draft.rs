//! A game as a file gives it, and its validation, which is the same for every format.

use std::collections::BTreeMap;

use super::{
    ReadError, Record, Warning,
    model::{Ending, for_replay},
};
use crate::{ByColor, Game, Illegal, Move, Rule, Size, Variant};

#[derive(Default)]
pub struct Draft {
    /// Where the game starts.
    pub line: usize,
    /// The board, and the rule if `rule_stated`.
    pub variant: Variant,
    pub rule_stated: bool,
    pub entries: Vec<Entry>,
    /// The stated result, after its line.
    pub ending: Option<(usize, Ending)>,
    pub names: ByColor<Option<String>>,
    pub date: Option<String>,
    pub title: Option<String>,
    pub event: Option<String>,
    pub round: Option<String>,
    pub comments: BTreeMap<usize, String>,
}

pub struct Entry {
    pub line: usize,
    /// The move, or the quoted coordinates of a point off the board.
    pub played: Result<Move, String>,
}

/// The game as far as it is legal, and why its next move is not.
struct Replay {
    game: Game,
    fault: Option<String>,
}

impl Draft {
    pub fn new(line: usize, size: Size) -> Draft {
        // Five in a row fits every size.
        let variant = Variant::default().with_size(size).unwrap_or_default();
        Draft { line, variant, ..Draft::default() }
    }

    pub fn validate(mut self, warnings: &mut Vec<Warning>) -> Result<Record, ReadError> {
        let Replay { game, fault } = self.best_replay(warnings);
        let legal = game.steps().len();
        if let Some(fault) = fault {
            let (line, fault) = (self.entries[legal].line, format!("move {}: {fault}", legal + 1));
            if legal == 0 || legal + 1 < self.entries.len() {
                return Err(ReadError::new(line, fault));
            }
            warnings.push(Warning::new(line, format!("{fault}; this last move is left out")));
            self.comments.remove(&(legal + 1));
        }
        if let (Some((line, ending)), Some(shown)) = (self.ending, game.outcome())
            && ending.outcome().winner != shown.winner
        {
            warnings.push(Warning::new(line, "the stated result is not what the board shows"));
        }
        Ok(Record {
            names: self.names,
            date: self.date,
            title: self.title,
            event: self.event,
            round: self.round,
            stated: self.rule_stated.then(|| for_replay(self.variant)),
            ending: self.ending.map(|(_, ending)| ending).or(game.outcome().map(Ending::of)),
            comments: self.comments,
            game,
        })
    }

    /// Where play goes on after a result, looks for the rule under which it could.
    fn best_replay(&self, warnings: &mut Vec<Warning>) -> Replay {
        let mut best = self.replay(self.variant);
        let end = best.game.steps().len();
        let Some(next) = self.entries.get(end).filter(|_| best.game.outcome().is_some()) else {
            return best;
        };
        let standard = self.variant.with_rule(Rule::Standard);
        let others = if best.game.position().losing_foul().is_some() {
            // Over the board a foul counts only if White claims it.
            let note = Some("play goes on after a foul, so fouls are not judged");
            vec![(self.variant.with_rule(Rule::Freestyle), note), (standard, note)]
        } else if self.rule_stated {
            Vec::new()
        } else {
            let note = Some("play goes on after a five, so it is read as six in a row");
            vec![(standard, None), (self.variant.with_win_length(6), note)]
        };
        let mut warning = None;
        for (variant, note) in others {
            let Ok(variant) = variant else { continue };
            let other = self.replay(variant);
            let legal = other.game.steps().len();
            // One move after a five is far more often a stray than a game of six in a row.
            let stray = variant.win_length() == 6 && (legal == end + 1 || other.fault.is_some());
            if legal > best.game.steps().len() && !stray {
                (best, warning) = (other, note);
            }
        }
        warnings.extend(warning.map(|note| Warning::new(next.line, note)));
        best
    }

    fn replay(&self, variant: Variant) -> Replay {
        let mut game = Game::new(for_replay(variant));
        let off_board = |point: &str| format!("{point} is off the {} board", variant.size());
        let fault = self.entries.iter().find_map(|entry| match &entry.played {
            Ok(played) => game.act((*played).into()).err().map(|illegal| match illegal {
                Illegal::OffBoard(point) => off_board(&point.to_string()),
                Illegal::GameOver => format!("{played} comes after the end of the game"),
                other => other.to_string(),
            }),
            Err(coordinates) => Some(off_board(coordinates)),
        });
        Replay { game, fault }
    }
}
