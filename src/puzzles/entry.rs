//! The format of the puzzle file, which `gomoku-lab` writes and the server reads.

use std::{fmt, str::FromStr};

use anyhow::anyhow;
use gomoku_rules::{ByColor, Color, Move, Point, Position, Variant};

/// One line of the file: `rule | rating | black stones | white stones | solution`.
pub struct PuzzleEntry {
    /// The side to move wins.
    pub position: Position,
    /// How hard it is.
    pub rating: u16,
    /// One way to win, with the defender's moves.
    pub solution: Vec<Move>,
}

pub(super) fn set_up(variant: Variant, black: &str, white: &str) -> anyhow::Result<Position> {
    let points =
        |text: &str| text.split_whitespace().map(str::parse).collect::<Result<Vec<Point>, _>>();
    Ok(Position::from_stones(variant, ByColor { black: &points(black)?, white: &points(white)? })?)
}

impl FromStr for PuzzleEntry {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<PuzzleEntry> {
        let fields = line.split(" | ").collect::<Vec<_>>().try_into();
        let [rule, rating, black, white, solution] =
            fields.map_err(|_| anyhow!("it needs five fields"))?;
        let position = set_up(Variant::default().with_rule(rule.parse()?)?, black, white)?;
        Ok(PuzzleEntry { position, rating: rating.parse()?, solution: Move::parse_list(solution)? })
    }
}

impl fmt::Display for PuzzleEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stones = |color| self.position.board().stones().filter(move |it| it.1 == color);
        let [black, white] = Color::ALL.map(|color| spaced(stones(color).map(|it| it.0)));
        let (rule, solution) = (self.position.variant().rule(), spaced(self.solution.iter()));
        write!(f, "{rule} | {} | {black} | {white} | {solution}", self.rating)
    }
}

fn spaced(items: impl Iterator<Item: ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
