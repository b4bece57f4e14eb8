//! A game as text: `h8 i9 j10:j10:35 g7:h9:-20`. The games of one line have ` | ` between them.

use std::{fmt, str::FromStr};

use anyhow::bail;
use gomoku_engine::Analysis;
use gomoku_rules::{Color, Move, Point};

/// It stops once the result is forced.
pub struct Game {
    pub turns: Vec<Turn>,
}

impl Game {
    /// One that goes on for longer counts as drawn.
    pub const MAX_MOVES: usize = 100;

    pub fn from_opening(points: &[Point]) -> Game {
        Game {
            turns: points
                .iter()
                .map(|&it| Turn { played: Move::Stone(it), target: None })
                .collect(),
        }
    }

    pub fn read_all(line: &str) -> anyhow::Result<Vec<Game>> {
        let game = |text: &str| {
            Ok(Game {
                turns: text.split_whitespace().map(str::parse).collect::<anyhow::Result<_>>()?,
            })
        };
        line.split('|').map(game).collect()
    }

    /// By the last search.
    pub fn winner(&self) -> Option<Color> {
        let (_, score) = self.turns.last()?.target?;
        let mover = Color::ALL[(self.turns.len() - 1) % 2];
        (score.abs() == Analysis::DECISIVE).then_some(if score > 0 { mover } else { !mover })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" "))
    }
}

/// A move, and the search's result for the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Move,
    /// The best move and its score; `None` where there is nothing to learn.
    pub target: Option<(Move, i32)>,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            Some((best, score)) => write!(f, "{}:{best}:{score}", self.played),
            None => self.played.fmt(f),
        }
    }
}

impl FromStr for Turn {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> anyhow::Result<Turn> {
        Ok(match word.split(':').collect::<Vec<_>>()[..] {
            [played] => Turn { played: played.parse()?, target: None },
            [played, best, score] => {
                Turn { played: played.parse()?, target: Some((best.parse()?, score.parse()?)) }
            }
            _ => bail!("{word:?} is neither MOVE nor MOVE:BEST:SCORE"),
        })
    }
}
