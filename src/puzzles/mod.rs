//! The puzzles that `gomoku-lab puzzles` made, and the course.
//!
//! Accounts remember puzzles by their line in the file, so lines are only ever added at its end.

mod course;
mod entry;
mod problem;

use std::{ops::Range, sync::LazyLock};

pub use entry::PuzzleEntry;
use gomoku_rules::{Move, Position};
pub use {
    course::COURSE,
    problem::{Goal, Problem},
};

use crate::protocol::{LearningRecord, NumberSet, Theme, Timestamp};

/// The next puzzle is one of this many that are closest to the player's rating.
const CANDIDATES: usize = 20;
/// Each day has one puzzle from each.
const DAILY_RATINGS: [Range<u16>; 3] = [700..1050, 1050..1450, 1450..2000];

pub struct Puzzle {
    pub number: u16,
    pub rating: u16,
    pub theme: Theme,
    pub position: Position,
    /// One way to win, with the defender's moves; or the only defence.
    pub solution: Vec<Move>,
}

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |(line, number): (&str, u16)| {
        let entry: PuzzleEntry = line.parse().expect("the embedded puzzles are valid");
        Puzzle {
            number,
            rating: entry.rating,
            theme: entry.theme(),
            position: entry.position,
            solution: entry.solution,
        }
    };
    include_str!("puzzles.txt").lines().zip(0..).map(read).collect()
});

impl Puzzle {
    pub fn numbered(number: u16) -> Option<&'static Puzzle> {
        PUZZLES.get(usize::from(number))
    }

    /// The easiest first. They are the same for everyone on a day, in UTC.
    pub fn daily(now: Timestamp) -> [&'static Puzzle; 3] {
        DAILY_RATINGS.map(|ratings| {
            let candidates: Vec<_> =
                PUZZLES.iter().filter(|it| ratings.contains(&it.rating)).collect();
            candidates[now.day().rem_euclid(candidates.len() as i64) as usize]
        })
    }

    /// The one of the day that is for this player's rating.
    pub fn daily_for(record: &LearningRecord, now: Timestamp) -> &'static Puzzle {
        let tier = DAILY_RATINGS[1..].iter().filter(|it| record.rating >= it.start.into()).count();
        Puzzle::daily(now)[tier]
    }

    /// One of about this rating, and one that is not `tried` while there are any.
    pub fn near(
        rating: u16,
        theme: Option<Theme>,
        tried: &NumberSet,
        random: usize,
    ) -> &'static Puzzle {
        let mut puzzles: Vec<_> =
            PUZZLES.iter().filter(|it| theme.is_none_or(|theme| it.theme == theme)).collect();
        puzzles.sort_by_key(|it| (tried.contains(it.number), it.rating.abs_diff(rating)));
        let untried = puzzles.partition_point(|it| !tried.contains(it.number));
        puzzles[random % if untried == 0 { puzzles.len() } else { untried.min(CANDIDATES) }]
    }

    /// The first few short ones of a theme, which new lines in the file do not change.
    fn example(theme: Theme, nth: usize) -> &'static Puzzle {
        let mut short = PUZZLES.iter().filter(|it| {
            it.theme == theme && it.length() <= 4 && it.position.board().stone_count() <= 20
        });
        short.nth(nth).expect("each theme has short puzzles")
    }

    /// The solver's moves, up to the five.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gomoku_rules::Rule;
    use strum::VariantArray;

    use super::*;
    use crate::tactics::after_move;

    #[test]
    fn there_are_many_of_every_length_under_both_rules_and_none_is_cluttered() {
        assert!(
            PUZZLES.len() >= 3000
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
    fn each_theme_has_many_and_none_comes_twice_while_others_are_untried() {
        for &theme in Theme::VARIANTS {
            let mut tried = NumberSet::default();
            for random in 0..100 {
                let puzzle = Puzzle::near(1000, Some(theme), &tried, 7 * random);
                assert!(puzzle.theme == theme && tried.insert(puzzle.number), "{theme:?}");
            }
        }
        let distinct: HashSet<_> = PUZZLES.iter().map(|it| &it.position).collect();
        assert_eq!(distinct.len(), PUZZLES.len());
    }

    #[test]
    fn a_trap_ends_on_a_point_that_is_forbidden_to_black() {
        for puzzle in PUZZLES.iter().filter(|it| it.theme == Theme::Trap) {
            let [before @ .., _, Move::Stone(five)] = &puzzle.solution[..] else {
                panic!("{}", puzzle.number)
            };
            let position =
                before.iter().fold(puzzle.position.clone(), |now, &it| after_move(&now, it));
            assert!(position.foul_at(*five).is_some(), "{}", puzzle.number);
        }
    }

    #[test]
    fn a_newcomer_s_daily_puzzle_is_never_far_above_their_rating() {
        for day in 0..400 {
            assert!(
                Puzzle::daily_for(&LearningRecord::default(), Timestamp(day * 86_400)).rating
                    < 1050
            );
        }
    }
}
