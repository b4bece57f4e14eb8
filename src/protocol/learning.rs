//! What a player has learnt: puzzles, lessons, and results against the computer.

use gomoku_engine::Level;
use gomoku_rules::{Move, Variant};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A theme counts as weak only after this many tries, with under this share solved.
const TRIES_TO_TELL: u16 = 3;
const WEAK_PERCENT: u32 = 60;

/// What a puzzle is about. Each has the messages `theme-NAME` and `theme-NAME-hint`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Theme {
    /// A five, or an open four.
    Finish,
    /// Two threats with one stone.
    Fork,
    /// A four with every move.
    Fours,
    /// Threes as well as fours.
    Threats,
    /// The only move that does not lose.
    Defence,
    /// In renju, a four that Black could block only with a foul.
    Trap,
}

/// Small numbers, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberSet(Vec<u64>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearningRecord {
    /// At puzzles.
    pub rating: f64,
    pub deviation: f64,
    /// Solved in a row, at the first try.
    pub streak: u32,
    /// Only the first try at a puzzle counts.
    pub tried: NumberSet,
    pub themes: Vec<ThemeScore>,
    pub best_rush: u16,
    /// The finished ones, by their ids.
    pub lessons: NumberSet,
    /// The last two unassisted games that were won or lost, the later one last.
    pub computer_games: Vec<ComputerGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThemeScore {
    pub theme: Theme,
    pub tried: u16,
    pub solved: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerGame {
    pub level: u8,
    pub won: bool,
}

/// What a front end reports. Only the server's own front ends can.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Achievement {
    /// The first try at one.
    Puzzle {
        number: u16,
        solved: bool,
    },
    Lesson(u8),
    Rush(u16),
}

/// A position from a reviewed game, in which the player had a short win and did not take it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissedWin {
    pub variant: Variant,
    pub moves: Vec<Move>,
}

impl NumberSet {
    pub fn contains(&self, number: u16) -> bool {
        self.0.get(usize::from(number / 64)).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Says whether it is new.
    pub fn insert(&mut self, number: u16) -> bool {
        let (is_new, word) = (!self.contains(number), usize::from(number / 64));
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (number % 64);
        is_new
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = u16> {
        (0..=u16::MAX).take(64 * self.0.len()).filter(|&number| self.contains(number))
    }
}

impl FromIterator<u16> for NumberSet {
    fn from_iter<I: IntoIterator<Item = u16>>(numbers: I) -> NumberSet {
        let mut set = NumberSet::default();
        numbers.into_iter().for_each(|number| _ = set.insert(number));
        set
    }
}

impl LearningRecord {
    pub fn score(&self, theme: Theme) -> ThemeScore {
        self.themes.iter().copied().find(|it| it.theme == theme).unwrap_or(ThemeScore {
            theme,
            tried: 0,
            solved: 0,
        })
    }

    /// The weakest first.
    pub fn weak_themes(&self) -> Vec<ThemeScore> {
        let percent = |it: &ThemeScore| 100 * u32::from(it.solved) / u32::from(it.tried.max(1));
        let mut weak: Vec<_> = Theme::VARIANTS.iter().map(|&theme| self.score(theme)).collect();
        weak.retain(|it| it.tried >= TRIES_TO_TELL && percent(it) < WEAK_PERCENT);
        weak.sort_by_key(percent);
        weak
    }

    /// One up after two wins in a row or a first game that is won, and one down after two losses.
    pub fn suggested_level(&self) -> Level {
        let Some((last, earlier)) = self.computer_games.split_last() else { return Level::MIN };
        let number = match (earlier.last(), last.won) {
            (None, true) => last.level + 1,
            (Some(before), true) if before.won && before.level + 1 >= last.level => last.level + 1,
            (Some(before), false) if !before.won && before.level <= last.level + 1 => {
                last.level - 1
            }
            _ => last.level,
        };
        Level::new(number.clamp(Level::MIN.number(), Level::MAX.number())).unwrap_or(Level::MIN)
    }
}

impl Default for LearningRecord {
    fn default() -> LearningRecord {
        let (streak, tried, themes, best_rush, lessons, computer_games) = Default::default();
        LearningRecord {
            rating: 1000.0,
            deviation: 350.0,
            streak,
            tried,
            themes,
            best_rush,
            lessons,
            computer_games,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggested_level_follows_the_last_two_results() {
        for (games, level) in [
            (&[][..], 1),
            (&[(3, true)], 4),
            (&[(3, false)], 3),
            (&[(3, false), (3, true)], 3),
            (&[(3, true), (4, true)], 5),
            (&[(4, false), (4, false)], 3),
            (&[(8, false), (2, false)], 2),
            (&[(1, false), (1, false)], 1),
            (&[(10, true), (10, true)], 10),
        ] {
            let computer_games =
                games.iter().map(|&(level, won)| ComputerGame { level, won }).collect();
            let record = LearningRecord { computer_games, ..LearningRecord::default() };
            assert_eq!(record.suggested_level().number(), level, "{games:?}");
        }
    }
}
