use std::time::Duration;

use crate::{beginner::BeginnerStyle, search::Search};

/// How well the computer plays. A higher level is stronger.
///
/// | Level | Play |
/// |---|---|
/// | 1–2 | Looks at the rows on the board, not ahead, and overlooks some rows and forks |
/// | 3–4 | Looks a little ahead, but on some moves plays as those do |
/// | 5–9 | Searches a fixed number of positions, so it is as strong on any machine |
/// | 10 | Searches for as long as it may |
///
/// ```
/// use gomoku_engine::Level;
///
/// assert_eq!(Level::new(10), Some(Level::MAX));
/// assert_eq!(Level::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Level(u8);

impl Level {
    /// The weakest.
    pub const MIN: Level = Level(1);
    /// The strongest.
    pub const MAX: Level = Level(10);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Level(number)) } else { None }
    }

    /// Its number, counted from one.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Self::MIN.0..=Self::MAX.0).map(Level)
    }

    pub(crate) fn style(self) -> Style {
        let beginner = |miss_chance, fork_miss_chance, defence_weight, policy_weight| {
            BeginnerStyle { miss_chance, fork_miss_chance, defence_weight, policy_weight }
        };
        let settings =
            |nodes, vcf_depth, noise| SearchSettings { nodes: Some(nodes), vcf_depth, noise };
        match self.0 {
            1 => Style::Beginner(beginner(0.47, 0.8, 0.5, 0.05)),
            2 => Style::Beginner(beginner(0.19, 0.4, 0.75, 0.2)),
            3 => Style::Mixed {
                search_chance: 0.62,
                settings: settings(150, 2, 25),
                beginner: beginner(0.15, 0.3, 0.8, 0.25),
            },
            4 => Style::Mixed {
                search_chance: 0.94,
                settings: settings(250, 2, 25),
                beginner: beginner(0.08, 0.2, 0.8, 0.25),
            },
            5 => Style::Searcher(settings(850, 3, 100)),
            6 => Style::Searcher(settings(3_000, 6, 65)),
            7 => Style::Searcher(settings(12_000, Search::MAX_VCF_DEPTH, 30)),
            8 => Style::Searcher(settings(30_000, Search::MAX_VCF_DEPTH, 15)),
            9 => Style::Searcher(settings(100_000, Search::MAX_VCF_DEPTH, 0)),
            _ => Style::Searcher(SearchSettings::FULL),
        }
    }

    /// The positions to look at for one decision of an opening.
    pub(crate) const fn nodes_for_opening(self) -> u64 {
        match self.0 {
            ..=5 => 40_000,
            6 | 7 => 200_000,
            8 => 500_000,
            _ => 1_500_000,
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        Level::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("there is no such level"))
    }
}

pub(crate) enum Style {
    Beginner(BeginnerStyle),
    /// Searches on some moves, and plays the others as a beginner.
    Mixed {
        search_chance: f32,
        settings: SearchSettings,
        beginner: BeginnerStyle,
    },
    Searcher(SearchSettings),
}

#[derive(Clone, Copy)]
pub(crate) struct SearchSettings {
    /// `None` leaves it to the caller's limits.
    pub nodes: Option<u64>,
    /// The most fours in a victory by continuous fours (VCF) that it sees at a leaf.
    pub vcf_depth: i32,
    /// The most that is added to a move's score at random.
    pub noise: i32,
}

impl SearchSettings {
    pub const FULL: SearchSettings =
        SearchSettings { nodes: None, vcf_depth: Search::MAX_VCF_DEPTH, noise: 0 };
    /// For the top level, when the caller limits neither time nor nodes.
    pub const DEFAULT_TIME: Duration = Duration::from_millis(1500);
}
