//! Puzzles from the engine's own games, and the check of a file of them.

mod make;

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, anyhow, ensure};
use gomoku_rules::{ByColor, Color, Move, Point, Position, Variant};
use indicatif::ProgressIterator;
pub use make::run as make;

use crate::verifier::WinVerifier;

/// One line of the file: `rule | rating | black stones | white stones | solution`.
struct Puzzle {
    position: Position,
    rating: u32,
    solution: Vec<Move>,
}

fn spaced(items: impl Iterator<Item: ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn stones(position: &Position, color: Color) -> impl Iterator<Item = Point> {
    position.board().stones().filter(move |it| it.1 == color).map(|it| it.0)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white] = Color::ALL.map(|color| spaced(stones(&self.position, color)));
        let (rule, solution) = (self.position.variant().rule(), spaced(self.solution.iter()));
        write!(f, "{rule} | {} | {black} | {white} | {solution}", self.rating)
    }
}

impl FromStr for Puzzle {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Puzzle> {
        let fields = line.split(" | ").collect::<Vec<_>>().try_into();
        let [rule, rating, black, white, solution] =
            fields.map_err(|_| anyhow!("it needs five fields"))?;
        let points =
            |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Point>, _>>();
        let variant = Variant::default().with_rule(rule.parse()?)?;
        let position = Position::from_stones(
            variant,
            ByColor { black: &points(black)?, white: &points(white)? },
        )?;
        Ok(Puzzle { position, rating: rating.parse()?, solution: Move::parse_list(solution)? })
    }
}

impl Puzzle {
    fn check(&self, mut verifier: WinVerifier) -> anyhow::Result<()> {
        let mut end = self.position.clone();
        self.solution.iter().try_for_each(|&played| end.play(played))?;
        let winner = end.outcome().and_then(|outcome| outcome.winner);
        ensure!(winner == Some(self.position.to_move()), "the solution does not end in a win");
        let checked = verifier.check_win(&self.position, self.solution[0]);
        checked
            .map_err(|refutation| anyhow!("no win is left after {}", spaced(refutation.0.iter())))
    }
}

#[derive(clap::Args)]
pub struct Check {
    /// A file that `puzzles` wrote.
    file: PathBuf,
}

pub fn check(Check { file }: &Check) -> anyhow::Result<()> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines: Vec<_> = (1..).zip(text.lines()).collect();
    for (number, line) in lines.iter().progress() {
        let checked = line.parse().and_then(|puzzle: Puzzle| puzzle.check(WinVerifier::default()));
        checked.with_context(|| format!("{}, line {number}", file.display()))?;
    }
    println!("{} puzzles hold against every defence.", lines.len());
    Ok(())
}
