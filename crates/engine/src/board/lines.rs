//! Every row, column and diagonal as one word.

use gomoku_rules::{Color, Direction, Size};

use super::Cell;
use crate::hash::mix;

/// The furthest that a stone affects a point: four for the row, and one to rule out an overline.
pub const MAX_REACH: u32 = 5;
/// The low bit of every point.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Two bits a point: 0 is free, 1 black, 2 white, and 3 off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines([[u64; 64]; 4]);

/// A line, seen from one of its points.
#[derive(Clone, Copy)]
pub struct Line {
    pub word: u64,
    /// Where that point's bits start.
    pub bit: u32,
}

pub const fn stone(color: Color) -> u64 {
    1 << color as u32
}

fn locate(cell: Cell, direction: Direction) -> (usize, u32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, place) = match direction {
        Direction::Horizontal => (row, column),
        Direction::Vertical => (column, row),
        Direction::Rising => (column + 32 - row, column),
        Direction::Falling => (column + row, column),
    };
    (line as usize % 64, 2 * (place as u32 + MAX_REACH))
}

impl Lines {
    pub fn new(size: Size) -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        for cell in size.points().map(Cell::from) {
            Color::ALL.into_iter().for_each(|color| lines.toggle(cell, color));
        }
        lines
    }

    /// Puts a stone down, or takes it up again.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        for direction in Direction::ALL {
            let (line, bit) = locate(cell, direction);
            self.0[direction as usize][line] ^= stone(color) << bit;
        }
    }

    pub fn key(&self, cell: Cell, direction: Direction) -> u64 {
        let (line, _) = locate(cell, direction);
        mix(self.0[direction as usize][line] ^ mix((4 * line + direction as usize) as u64))
    }

    #[inline]
    pub fn through(&self, cell: Cell, direction: Direction) -> Line {
        let (line, bit) = locate(cell, direction);
        Line { word: self.0[direction as usize][line], bit }
    }
}

impl Line {
    /// The same line, seen from further along.
    pub fn moved(self, steps: i32) -> Line {
        Line { bit: self.bit.wrapping_add_signed(2 * steps), ..self }
    }

    pub fn with(self, steps: i32, color: Color) -> Line {
        Line { word: self.word | stone(color) << self.moved(steps).bit, ..self }
    }

    /// The two bits that far along.
    pub fn at(self, steps: i32) -> u64 {
        self.word >> self.moved(steps).bit & 3
    }

    /// With a stone put down at this point, or taken up.
    pub fn toggled(self, color: Color) -> Line {
        Line { word: self.word ^ stone(color) << self.bit, ..self }
    }

    pub fn with_colors_swapped(self) -> Line {
        Line { word: (self.word & LOW_BITS) << 1 | self.word >> 1 & LOW_BITS, ..self }
    }

    /// The same line with this point in the middle of the word. Every step from it is then a
    /// constant shift, and what comes round the ends of the word is off the board.
    #[inline(always)]
    pub fn centred(self) -> Line {
        const MIDDLE: u32 = 32;
        Line { word: self.word.rotate_right(self.bit.wrapping_sub(MIDDLE)), bit: MIDDLE }
    }

    /// The steps to the free points within `reach`, this one included.
    #[inline(always)]
    pub fn free_steps(self, reach: u32) -> impl Iterator<Item = i32> {
        let free = !(self.word | self.word >> 1);
        let mut left = free >> (self.bit - 2 * reach) & LOW_BITS & ((1 << (4 * reach + 2)) - 1);
        std::iter::from_fn(move || {
            (left != 0).then(|| {
                let place = left.trailing_zeros() / 2;
                left &= left - 1;
                place as i32 - reach as i32
            })
        })
    }
}
