//! The network's numbers at every point for one colour to move, kept in step with a grid.
//!
//! It is updated lazily, so the many positions that are never evaluated cost nothing.

use gomoku_rules::{Color, Direction, Position, Size};

use super::{
    layout::{WIDTH, first_pattern},
    pattern::{Numbers, Patterns, REACH},
    simd::{Row, Simd},
    weights::Network,
};
use crate::{
    board::{Cell, Grid, Lines},
    network::prefetch,
};

/// The clipped numbers of all points, added up, less those of the empty board.
pub type Pool = [i32; WIDTH];

/// The points have a margin around them, so that an update is the same steps wherever the stone is.
const STRIDE: usize = Size::MAX as usize + REACH as usize + 1;
/// From a point to the furthest that its stone changes, in the list of points.
const SPAN: usize = REACH as usize * (STRIDE + 1);
/// The steps along a line to the other points whose pattern a stone changes.
const STEPS: [i32; 2 * REACH as usize] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// The points around a stone, with its own at [`SPAN`].
type Surroundings = [Row; 2 * SPAN + 1];

pub struct Accumulator<'a> {
    pub network: &'a Network,
    patterns: Numbers,
    mover: Color,
    /// With the mover's stones black.
    lines: Lines,
    points: Box<[Row]>,
    pool: Pool,
    /// One for each move since the root, and then spare ones.
    undo: Vec<Undo>,
    ply: usize,
}

/// What a move replaced. Copying it back is quicker than computing it again.
#[derive(Clone)]
struct Undo {
    /// The grid's key after the move.
    key: u64,
    stone: Option<(Cell, Color)>,
    pool: Pool,
    at_stone: Row,
    on_lines: [[Row; STEPS.len()]; 4],
}

impl Undo {
    const SPARE: Undo = Undo {
        key: 0,
        stone: None,
        pool: [0; WIDTH],
        at_stone: Row::ZERO,
        on_lines: [[Row::ZERO; STEPS.len()]; 4],
    };
}

#[inline(always)]
fn index(cell: Cell) -> usize {
    SPAN + cell.row() as usize * STRIDE + cell.column() as usize
}

#[inline(always)]
fn surroundings(points: &mut [Row], cell: Cell) -> &mut Surroundings {
    points[index(cell) - SPAN..].first_chunk_mut().expect("the board has a margin")
}

/// Where the [`STEPS`] along each line lead in the [`Surroundings`].
const PLACES: [[u8; STEPS.len()]; 4] = {
    let (mut places, mut at) = ([[0; STEPS.len()]; 4], 0);
    while at < 4 * STEPS.len() {
        let ((columns, rows), steps) = (Direction::ALL[at % 4].delta(), STEPS[at / 4]);
        places[at % 4][at / 4] = (SPAN as i32 + steps * (columns + rows * STRIDE as i32)) as u8;
        at += 1;
    }
    places
};

impl<'a> Accumulator<'a> {
    #[inline(always)]
    pub fn new(simd: impl Simd, network: &'a Network, position: &Position, mover: Color) -> Self {
        let (size, patterns) = (position.variant().size(), Patterns::numbers());
        let mut lines = Lines::new(size);
        let mut points = vec![Row::ZERO; index(size.last().into()) + SPAN + 1];
        let (empty, mut pool) = (lines.clone(), [0; WIDTH]);
        for (point, color) in position.board().stones() {
            lines.toggle(point.into(), as_seen_by(mover, color));
        }
        for cell in size.points().map(Cell::from) {
            let (mut now, mut before) = (Row::ZERO, Row::ZERO);
            for direction in Direction::ALL {
                let rows = &network.patterns[usize::from(first_pattern(direction))..];
                let row =
                    |lines: &Lines| &rows[usize::from(patterns.at(lines.through(cell, direction)))];
                (now, before) = (simd.add(&now, row(&lines)), simd.add(&before, row(&empty)));
            }
            points[index(cell)] = now;
            add_to(&mut pool, &simd.sub(&simd.clip(&now), &simd.clip(&before)));
        }
        let points = points.into();
        Accumulator { network, patterns, mover, lines, points, pool, undo: Vec::new(), ply: 0 }
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> &Row {
        &self.points[index(cell)]
    }

    /// Goes to the grid's position, and returns its pool.
    #[inline(always)]
    pub fn follow(&mut self, simd: impl Simd, grid: &Grid) -> Pool {
        while self.ply > grid.ply()
            || self.ply > 0 && self.undo[self.ply - 1].key != grid.key_at(self.ply)
        {
            self.take_back();
        }
        while self.ply < grid.ply() {
            self.play(simd, grid.key_at(self.ply + 1), grid.stone_at(self.ply + 1));
        }
        self.pool
    }

    #[inline(always)]
    fn play(&mut self, simd: impl Simd, key: u64, stone: Option<(Cell, Color)>) {
        if self.ply == self.undo.len() {
            self.undo.push(Undo::SPARE);
        }
        let undo = &mut self.undo[self.ply];
        self.ply += 1;
        let stone = stone.map(|(cell, color)| (cell, as_seen_by(self.mover, color)));
        (undo.key, undo.stone, undo.pool) = (key, stone, self.pool);
        let Some((cell, color)) = stone else { return };

        // Most of the time goes on loading the rows, so they are all asked for before any is used.
        let (rows, patterns) = (&*self.network.patterns, self.patterns);
        let mut changes = [[[&Row::ZERO; 2]; STEPS.len() + 1]; 4];
        for (direction, changes) in Direction::ALL.into_iter().zip(&mut changes) {
            let rows = &rows[usize::from(first_pattern(direction))..];
            let old = self.lines.through(cell, direction).centred();
            let new = old.toggled(color);
            for (at, change) in changes.iter_mut().enumerate() {
                let steps = at as i32 - REACH as i32;
                let old = &rows[usize::from(patterns.at(old.moved(steps)))];
                let new = &rows[usize::from(patterns.at(new.moved(steps)))];
                prefetch(old);
                prefetch(new);
                *change = [old, new];
            }
        }
        let points = surroundings(&mut self.points, cell);
        let (mut gain, mut at_stone) = (Row::ZERO, Row::ZERO);
        for line in 0..4 {
            for at in 0..STEPS.len() {
                let [old, new] = changes[line][at + at / REACH as usize];
                let point = &mut points[usize::from(PLACES[line][at])];
                undo.on_lines[line][at] = shift(simd, point, &simd.sub(new, old), &mut gain);
            }
            let [old, new] = changes[line][REACH as usize];
            at_stone = simd.add(&at_stone, &simd.sub(new, old));
        }
        undo.at_stone = shift(simd, &mut points[SPAN], &at_stone, &mut gain);
        self.lines.toggle(cell, color);
        add_to(&mut self.pool, &gain);
    }

    #[inline(always)]
    fn take_back(&mut self) {
        self.ply -= 1;
        let undo = &self.undo[self.ply];
        self.pool = undo.pool;
        let Some((cell, color)) = undo.stone else { return };
        let points = surroundings(&mut self.points, cell);
        points[SPAN] = undo.at_stone;
        for (&place, saved) in PLACES.as_flattened().iter().zip(undo.on_lines.as_flattened()) {
            points[usize::from(place)] = *saved;
        }
        self.lines.toggle(cell, color);
    }
}

fn as_seen_by(mover: Color, stone: Color) -> Color {
    if stone == mover { Color::Black } else { Color::White }
}

/// Changes a point's numbers, adds what that does to the pool to `gain`, and returns the old ones.
#[inline(always)]
fn shift(simd: impl Simd, point: &mut Row, by: &Row, gain: &mut Row) -> Row {
    let old = *point;
    *point = simd.add(&old, by);
    *gain = simd.add(gain, &simd.sub(&simd.clip(point), &simd.clip(&old)));
    old
}

#[inline(always)]
fn add_to(pool: &mut Pool, gain: &Row) {
    for (sum, gain) in pool.iter_mut().zip(gain.0) {
        *sum += i32::from(gain);
    }
}
