//! The fitted numbers behind the evaluation and the order of moves, and what each stands for.
//!
//! Both are sums of weights, picked by terms. `gomoku-lab fit` writes the files.

use std::sync::LazyLock;

use gomoku_rules::{Color, Rule};

use crate::board::{Cell, Census, Shape, Shapes, Threat};

/// Weights to one point of score.
pub const FINENESS: i32 = 8;
/// The score at which the odds of winning are e to one.
pub const SCORE_SCALE: i32 = 200;
/// The appeal that makes a move e times as likely to be best.
pub const APPEAL_SCALE: i32 = 64;

const SHAPES: usize = Shape::ALL.len();
const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
const POINT_TERMS: usize = SHAPES + PAIRS + Threat::COUNT;
/// The furthest from a recent move that is told apart.
const NEAR: usize = 5;
const OFFSETS: usize = (NEAR + 1) * (NEAR + 2) / 2 + 1;

// Where each section starts. First the evaluation:
/// The mover's shapes at a free point.
pub const MOVING: usize = 0;
/// The opponent's.
pub const WAITING: usize = MOVING + POINT_TERMS;
/// The best threat of each side.
const SITUATION: usize = WAITING + POINT_TERMS;
// Then the appeal of a move:
/// The mover's shapes there.
pub const ATTACK: usize = SITUATION + Census::RANKS * Census::RANKS;
/// The opponent's.
pub const DEFENCE: usize = ATTACK + POINT_TERMS;
/// Both sides' threats there.
const CLASH: usize = DEFENCE + POINT_TERMS;
/// Where it lies from each of the last two moves.
const RECENT: usize = CLASH + Threat::COUNT * Threat::COUNT;
/// The weights in one file.
pub const COUNT: usize = RECENT + 2 * OFFSETS;

/// For one colour to move under one rule.
pub struct Weights([i16; COUNT]);

impl Weights {
    pub fn of(rule: Rule, mover: Color) -> &'static Weights {
        static ALL: LazyLock<[Weights; 3]> = LazyLock::new(|| {
            let files = [
                include_str!("../weights/gomoku.txt"),
                include_str!("../weights/renju-black.txt"),
                include_str!("../weights/renju-white.txt"),
            ];
            files.map(|text| Weights::parse(text).expect("the embedded weights fit the layout"))
        });
        &ALL[if rule == Rule::Renju { 1 + mover as usize } else { 0 }]
    }

    fn parse(text: &str) -> Option<Weights> {
        let numbers: Option<Vec<_>> = text.split_whitespace().map(|it| it.parse().ok()).collect();
        numbers?.try_into().ok().map(Weights)
    }

    #[inline]
    pub fn get(&self, term: usize) -> i32 {
        self.0[term].into()
    }
}

/// An index for an unordered pair.
fn pair(one: usize, other: usize) -> usize {
    let (low, high) = (one.min(other), one.max(other));
    high * (high + 1) / 2 + low
}

/// Within a section: each shape, each pair of shapes, and their threat. Dead lines count nothing,
/// so a taken point needs no special case.
pub fn point_terms(shapes: Shapes, threat: Threat) -> impl Iterator<Item = usize> {
    let shapes = shapes.each().map(|shape| shape as usize);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter();
    let pairs = pairs.map(move |(one, other)| (shapes[one], shapes[other]));
    let alive = |shape| shape != Shape::Dead as usize;
    let pairs = pairs.filter(move |&(one, other)| alive(one) && alive(other));
    (shapes.into_iter().filter(move |&shape| alive(shape)))
        .chain(pairs.map(|(one, other)| SHAPES + pair(one, other)))
        .chain((threat != Threat::Quiet).then_some(SHAPES + PAIRS + threat as usize))
}

pub fn situation_term(mover: Census, opponent: Census) -> usize {
    SITUATION + mover.top_rank() * Census::RANKS + opponent.top_rank()
}

#[inline]
pub fn context_terms(
    cell: Cell,
    own: Threat,
    other: Threat,
    recent: [Option<Cell>; 2],
) -> [usize; 3] {
    let offset = |from: Option<Cell>| {
        let gaps = from.map(|from| from.gaps(cell));
        gaps.map_or(OFFSETS, |(far, near)| pair(far as usize, near as usize)).min(OFFSETS - 1)
    };
    [
        CLASH + own as usize * Threat::COUNT + other as usize,
        RECENT + offset(recent[0]),
        RECENT + OFFSETS + offset(recent[1]),
    ]
}
