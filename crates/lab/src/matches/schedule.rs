//! Which opening each pair of games starts from.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, anyhow, ensure};
use gomoku_rules::{Move, Point, Position, Size, Symmetry, Variant};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// Every opening in turn, then all again under each further symmetry of the board, without end.
pub struct Schedule {
    openings: Vec<Vec<Point>>,
    symmetries: Vec<Symmetry>,
    size: Size,
}

impl Schedule {
    pub fn read(path: &Path, variant: Variant) -> anyhow::Result<Schedule> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "over {} MiB", MAX_FILE_BYTES >> 20);
            Schedule::parse(&String::from_utf8_lossy(&bytes), variant)
        };
        read().with_context(|| format!("cannot use the openings in {}", path.display()))
    }

    /// One move list a line. Blank lines and lines that start with `#` are skipped.
    pub fn parse(text: &str, variant: Variant) -> anyhow::Result<Schedule> {
        let openings: Vec<_> = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .map(|(number, line)| {
                opening(line, variant).map_err(|why| anyhow!("line {number}: {why}"))
            })
            .collect::<Result<_, _>>()?;
        ensure!(!openings.is_empty(), "there is no opening");
        let size = variant.size();
        let symmetries = Symmetry::all().filter(|it| it.apply(size.last(), size).is_some());
        Ok(Schedule { openings, symmetries: symmetries.collect(), size })
    }

    pub fn openings(&self) -> usize {
        self.openings.len()
    }

    /// How many pairs are played before the schedule starts over.
    pub fn period(&self) -> usize {
        self.openings.len() * self.symmetries.len()
    }

    /// The first moves of both games of a pair, counted from 0.
    pub fn opening(&self, pair: usize) -> Vec<Point> {
        let symmetry = self.symmetries[pair % self.period() / self.openings.len()];
        let points = &self.openings[pair % self.openings.len()];
        points.iter().filter_map(|&point| symmetry.apply(point, self.size)).collect()
    }
}

fn opening(line: &str, variant: Variant) -> anyhow::Result<Vec<Point>> {
    let mut position = Position::new(variant);
    let mut points = Vec::new();
    for played in Move::parse_list(line)? {
        let point = played.point().context("an opening cannot hold a pass")?;
        position.place(point)?;
        points.push(point);
    }
    ensure!(position.outcome().is_none(), "the game is already over");
    Ok(points)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn plays_every_opening_before_turning_any() {
        let schedule = Schedule::parse("# two\nb1 h8\n\nc1\r\n", Variant::default()).unwrap();
        let first: Vec<_> = (0..4).map(|pair| schedule.opening(pair)).collect();
        assert_eq!(format!("{first:?}"), "[[b1, h8], [c1], [n1, h8], [m1]]");
        assert_eq!((0..16).map(|pair| schedule.opening(pair)).collect::<HashSet<_>>().len(), 16);
        assert_eq!((schedule.period(), schedule.opening(16)), (16, schedule.opening(0)));
    }

    #[test]
    fn an_oblong_board_has_four_symmetries() {
        let variant = Variant::default().with_size("9x7".parse().unwrap()).unwrap();
        let schedule = Schedule::parse("a1", variant).unwrap();
        let all: Vec<_> = (0..5).flat_map(|pair| schedule.opening(pair)).collect();
        assert_eq!(format!("{all:?}"), "[a1, i1, a7, i7, a1]");
    }

    #[test]
    fn names_the_line_that_is_no_opening() {
        for (text, message) in [
            ("\n# none", "there is no opening"),
            ("h8\n\nh8 h8", "line 3: h8 is taken"),
            ("p1", "line 1: p1 is off the board"),
            ("h8 pass", "line 1: an opening cannot hold a pass"),
            ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "line 1: the game is already over"),
        ] {
            let error = Schedule::parse(text, Variant::default()).err().unwrap();
            assert_eq!(format!("{error:#}"), message);
        }
    }
}
