//! A game of self-play as one line: `h8 i9 j10:j10:35 g7:h9:-20`.

use std::{fmt, str::FromStr};

use anyhow::bail;
use gomoku_rules::Move;

/// A move, and what a search made of the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Move,
    /// The best move and its score; `None` where there is nothing to learn.
    pub lesson: Option<(Move, i32)>,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lesson {
            Some((best, score)) => write!(f, "{}:{best}:{score}", self.played),
            None => self.played.fmt(f),
        }
    }
}

impl FromStr for Turn {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> anyhow::Result<Turn> {
        Ok(match word.split(':').collect::<Vec<_>>()[..] {
            [played] => Turn { played: played.parse()?, lesson: None },
            [played, best, score] => {
                Turn { played: played.parse()?, lesson: Some((best.parse()?, score.parse()?)) }
            }
            _ => bail!("{word:?} is neither MOVE nor MOVE:BEST:SCORE"),
        })
    }
}
