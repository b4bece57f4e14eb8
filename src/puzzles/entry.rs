//! The format of the puzzle file, which `gomoku-lab` writes and the server reads.

use std::{fmt, str::FromStr};

use anyhow::anyhow;
use gomoku_engine::{Makes, Sight};
use gomoku_rules::{ByColor, Color, Move, Point, Position, Rule, Variant};

use crate::{protocol::Theme, tactics::after_move};

/// One line of the file: `rule | rating | black stones | white stones | solution`.
pub struct PuzzleEntry {
    /// The side to move wins, or has one defence.
    pub position: Position,
    /// How hard it is.
    pub rating: u16,
    /// One way to win, with the defender's moves; or the defence alone.
    pub solution: Vec<Move>,
}

pub(super) fn set_up(variant: Variant, black: &str, white: &str) -> anyhow::Result<Position> {
    let points =
        |text: &str| text.split_whitespace().map(str::parse).collect::<Result<Vec<Point>, _>>();
    Ok(Position::from_stones(variant, ByColor { black: &points(black)?, white: &points(white)? })?)
}

impl PuzzleEntry {
    /// Worked out from the solution.
    pub fn theme(&self) -> Theme {
        let (attacker, mut now) = (self.position.to_move(), self.position.clone());
        let (mut made, mut traps) = (Vec::new(), false);
        for (index, &played) in self.solution.iter().enumerate() {
            if let Some(point) = played.point().filter(|_| index % 2 == 0) {
                made.push(Sight::of(&now).makes(point, attacker));
                // Before White's five it was Black's turn, and only a foul would have stopped it.
                traps |= index >= 2
                    && made[made.len() - 2] < Makes::OpenFour
                    && made.last() == Some(&Makes::Five)
                    && attacker == Color::White;
            }
            now = after_move(&now, played);
        }
        match made[..] {
            _ if now.outcome().is_none() => Theme::Defence,
            _ if traps && self.position.variant().rule() == Rule::Renju => Theme::Trap,
            [_] | [_, _] => Theme::Finish,
            [Makes::DoubleThree | Makes::FourThree, _, _] => Theme::Fork,
            _ if made.iter().all(|&threat| threat >= Makes::Four) => Theme::Fours,
            _ => Theme::Threats,
        }
    }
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
