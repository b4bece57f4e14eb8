//! The puzzles that `gomoku-lab puzzles` made, and the lesson.
//!
//! Accounts remember puzzles by their line in the file, so lines are only ever added at its end.

mod entry;
mod lesson;

use std::sync::LazyLock;

pub use entry::PuzzleEntry;
use gomoku_rules::{Move, Position};
pub use lesson::LESSON;

use crate::protocol::{PuzzleRecord, Timestamp};

/// The next puzzle is one of this many that are closest to the player's rating.
const CANDIDATES: usize = 20;
const DAILY_RATINGS: std::ops::Range<u16> = 1100..1900;

pub struct Puzzle {
    pub number: u16,
    pub rating: u16,
    pub position: Position,
    /// One way to win, with the defender's moves.
    pub solution: Vec<Move>,
}

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |(line, number): (&str, u16)| {
        let PuzzleEntry { position, rating, solution } =
            line.parse().expect("the embedded puzzles are valid");
        Puzzle { number, rating, position, solution }
    };
    include_str!("puzzles.txt").lines().zip(0..).map(read).collect()
});

impl Puzzle {
    pub fn numbered(number: u16) -> Option<&'static Puzzle> {
        PUZZLES.get(usize::from(number))
    }

    /// The same for everyone on a day, in UTC.
    pub fn daily(now: Timestamp) -> &'static Puzzle {
        let candidates: Vec<_> =
            PUZZLES.iter().filter(|it| DAILY_RATINGS.contains(&it.rating)).collect();
        candidates[now.day().rem_euclid(candidates.len() as i64) as usize]
    }

    /// One that the player has not tried, while there are any.
    pub fn next_for(record: &PuzzleRecord, random: usize) -> &'static Puzzle {
        let mut puzzles: Vec<_> = PUZZLES.iter().collect();
        let is_tried = |puzzle: &Puzzle| record.tried.contains(&puzzle.number);
        puzzles.sort_by_key(|it| (is_tried(it), it.rating.abs_diff(record.rating as u16)));
        let untried = puzzles.iter().filter(|it| !is_tried(it)).count();
        puzzles[random % if untried == 0 { puzzles.len() } else { untried.min(CANDIDATES) }]
    }

    /// The solver's moves, up to the five.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Rule;

    use super::*;

    #[test]
    fn there_are_many_of_every_length_under_both_rules_and_none_is_cluttered() {
        assert!(
            PUZZLES.len() >= 500
                && PUZZLES.iter().all(|it| it.position.board().stone_count() <= 30)
        );
        for (rule, lengths) in [Rule::Freestyle, Rule::Renju]
            .into_iter()
            .flat_map(|rule| [1..2, 2..4, 4..7, 7..99].map(|it| (rule, it)))
        {
            let fits = |it: &&Puzzle| {
                it.position.variant().rule() == rule && lengths.contains(&it.length())
            };
            assert!(PUZZLES.iter().filter(fits).count() >= 10, "{rule} {lengths:?}");
        }
    }

    #[test]
    fn no_puzzle_comes_twice_while_others_are_untried() {
        let mut record = PuzzleRecord::default();
        for random in 0..PUZZLES.len() {
            assert!(record.tried.insert(Puzzle::next_for(&record, 7 * random).number));
        }
        assert!(record.tried.contains(&Puzzle::next_for(&record, 3).number));
    }
}
