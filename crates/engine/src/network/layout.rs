//! What each number of a weights file stands for.
//!
//! A network is [`ROWS`] rows of [`WIDTH`] little-endian 16-bit numbers. A file holds one network
//! for both colours to move, or for renju Black's and then White's.

use gomoku_rules::{Color, Direction, Variant};

use super::pattern::{self, Patterns, REACH, Window, pair};
use crate::board::{Cell, Grid, Shape, Threat, ThreatCounts, shape_table};

/// The numbers in a row.
pub const WIDTH: usize = 32;
/// The integer that stands for 1.
pub const UNIT: i32 = 1024;
/// The most that a point puts into the pool. One move's changes to it then fit in 16 bits.
pub const POINT_LIMIT: i16 = 768;
/// The pool is divided by this on its way to the hidden layer.
pub const POOL_DIVISOR: i32 = 8;
/// With `WEIGHT_LIMIT`, this bound on a layer's inputs keeps its sums within 32 bits.
pub const INPUT_LIMIT: i16 = 8191;
/// No weight is further from zero.
#[cfg(any(test, feature = "training"))]
pub const WEIGHT_LIMIT: i16 = 4095;

const SHAPES: usize = Shape::ALL.len();
/// The furthest from a recent move that is told apart.
const NEAR: usize = 5;
const OFFSETS: usize = (NEAR + 1) * (NEAR + 2) / 2 + 1;
/// Each with the number of points that count as one more. One row on the board makes about as many.
const COUNTED: [(Threat, u64); 5] = [
    (Threat::Three, 3),
    (Threat::DoubleThree, 1),
    (Threat::Four, 2),
    (Threat::FourAndStep, 1),
    (Threat::FourThree, 1),
];
/// How many counts are told apart, from none.
const COUNTS: usize = 6;

// A pattern's row is the sum of one row from each of these, so that rare patterns learn from
// common ones. Each is told apart by what stands at the centre.
const ORIENTATION: usize = 0;
const OWN_SHAPE: usize = ORIENTATION + 3 * 2;
const OTHER_SHAPE: usize = OWN_SHAPE + 3 * SHAPES;
const BOTH_SHAPES: usize = OTHER_SHAPE + 3 * SHAPES;
const SIDE: usize = BOTH_SHAPES + 3 * SHAPES * SHAPES;
const WITHIN_TWO: usize = SIDE + 3 * pattern::sides(REACH);
const WITHIN_THREE: usize = WITHIN_TWO + 2 * pattern::count(2);
/// The hidden layer's bias, by the best threat of each side. The rows before it are for patterns.
pub const HIDDEN_BIAS: usize = WITHIN_THREE + pattern::count(3);
/// More of that bias, by how many points hold each of the [`COUNTED`] threats for each side.
const THREAT_BIAS: usize = HIDDEN_BIAS + ThreatCounts::RANKS * ThreatCounts::RANKS;
/// The weights of the pool, a row for each hidden number.
pub const HIDDEN: usize = THREAT_BIAS + 2 * COUNTED.len() * COUNTS;
/// The weights of the hidden layer in a second one, which serves the score alone.
pub const SECOND: usize = HIDDEN + WIDTH;
/// The second layer's bias.
pub const SECOND_BIAS: usize = SECOND + WIDTH;
/// The weights of the hidden layer in the score.
pub const VALUE: usize = SECOND_BIAS + 1;
/// Those of the second layer.
pub const SECOND_VALUE: usize = VALUE + 1;
/// The weights of the hidden layer in the policy head, a row for each number.
pub const POLICY_HEAD: usize = SECOND_VALUE + 1;
/// The policy head's bias.
pub const POLICY_BIAS: usize = POLICY_HEAD + WIDTH;
/// From here on, single numbers that add to a move's policy.
pub const MOVE_TERMS: usize = POLICY_BIAS + 1;
/// The rows of one network.
pub const ROWS: usize = MOVE_TERMS + (RECENT + 2 * OFFSETS).div_ceil(WIDTH);

/// Among the move terms, those for the last two moves follow those for both sides' threats.
const RECENT: usize = Threat::COUNT * Threat::COUNT;

/// The rows that add up to one pattern's.
pub type Factors = [u16; 8];
/// How many [`factors`] there are.
pub const PATTERNS: usize = 2 * pattern::count(REACH);

/// For every pattern on a straight line, and then on a diagonal.
pub fn factors(variant: Variant, mover: Color) -> impl Iterator<Item = Factors> {
    let shapes = shape_table(variant);
    let of = move |orientation: usize, window: Window| {
        let line = if mover == Color::Black { window.0 } else { window.0.with_colors_swapped() };
        let shapes = shapes.at(line);
        let (own, other) = (shapes[mover] as usize, shapes[!mover] as usize);
        let row = |section, index| section + 3 * index + window.centre();
        let rows = [
            row(ORIENTATION, orientation),
            row(OWN_SHAPE, own),
            row(OTHER_SHAPE, other),
            row(BOTH_SHAPES, own * SHAPES + other),
            row(SIDE, window.side(-1, REACH)),
            row(SIDE, window.side(1, REACH)),
            WITHIN_TWO + 2 * window.pattern(2) + orientation,
            WITHIN_THREE + window.pattern(3),
        ];
        rows.map(|row| row as u16)
    };
    (0..2).flat_map(move |orientation| {
        Patterns::get().windows.iter().map(move |&it| of(orientation, it))
    })
}

/// Where the patterns of a direction start among the [`factors`].
#[inline(always)]
pub fn first_pattern(direction: Direction) -> u16 {
    match direction {
        Direction::Horizontal | Direction::Vertical => 0,
        Direction::Rising | Direction::Falling => pattern::count(REACH) as u16,
    }
}

/// The rows that add up to the hidden layer's bias.
pub type BiasRows = [u16; 1 + 2 * COUNTED.len()];

/// Those of a position.
#[inline(always)]
pub fn bias_rows(grid: &Grid) -> BiasRows {
    let sides = [grid.threat_counts(grid.to_move()), grid.threat_counts(!grid.to_move())];
    let best = HIDDEN_BIAS + sides[0].top_rank() * ThreatCounts::RANKS + sides[1].top_rank();
    let mut rows = [best as u16; _];
    for at in 0..2 * COUNTED.len() {
        let (threat, points) = COUNTED[at % COUNTED.len()];
        let count = sides[at / COUNTED.len()].count(threat).div_ceil(points) as usize;
        rows[1 + at] = (THREAT_BIAS + at * COUNTS + count.min(COUNTS - 1)) as u16;
    }
    rows
}

/// The move term for what both sides would make at a point.
#[inline]
pub fn threat_term(grid: &Grid, cell: Cell) -> usize {
    let mover = grid.to_move();
    grid.threat(cell, mover) as usize * Threat::COUNT + grid.threat(cell, !mover) as usize
}

/// The move term for a point at these [gaps](Cell::gaps) from the move `age` before the last.
pub fn offset(age: usize, (far, near): (u32, u32)) -> usize {
    RECENT + age * OFFSETS + pair(far as usize, near as usize).min(OFFSETS - 1)
}
