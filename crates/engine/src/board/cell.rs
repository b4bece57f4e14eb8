use std::ops::{BitAndAssign, BitOrAssign};

use gomoku_rules::{Direction, Point, Size};

const STRIDE: u16 = 32;

/// A point as one number, so that a step along a line is an addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// A power of two, so that indexing needs no bounds check.
    pub const COUNT: usize = 1024;
    /// How many values [`Cell::offset_from`] has.
    pub const OFFSETS: usize = 2 * Cell::COUNT;

    pub fn from_index(index: usize) -> Cell {
        Cell((index % Cell::COUNT) as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Cell::COUNT
    }

    pub fn column(self) -> i32 {
        i32::from(self.0 % STRIDE)
    }

    pub fn row(self) -> i32 {
        i32::from(self.0 / STRIDE)
    }

    /// The caller knows that it stays on the board.
    pub fn along(self, direction: Direction, steps: i32) -> Cell {
        let (columns, rows) = direction.delta();
        Cell((i32::from(self.0) + steps * (columns + rows * i32::from(STRIDE))) as u16)
    }

    /// Columns and rows apart, the greater first.
    pub fn gaps(self, other: Cell) -> (u32, u32) {
        let (columns, rows) =
            (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        (columns.max(rows), columns.min(rows))
    }

    /// Where it lies from another cell, as an index.
    pub fn offset_from(self, other: Cell) -> usize {
        Cell::COUNT + self.index() - other.index()
    }

    /// The [gaps](Cell::gaps) of an offset. Those of 16 columns or more come out as 13 or more.
    pub fn gaps_of(offset: usize) -> (u32, u32) {
        let (offset, stride) = (offset as i32 - Cell::COUNT as i32, i32::from(STRIDE));
        let rows = (offset + stride / 2).div_euclid(stride);
        let (columns, rows) = ((offset - rows * stride).unsigned_abs(), rows.unsigned_abs());
        (columns.max(rows), columns.min(rows))
    }

    /// Whether one row of at most `length` points can hold both.
    pub fn is_in_line(self, other: Cell, length: u32) -> bool {
        let (far, near) = self.gaps(other);
        far < length && (near == 0 || near == far)
    }

    pub fn point(self) -> Point {
        Point::new(self.column(), self.row()).expect("cells are made from points")
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell(u16::from(point.row()) * STRIDE + u16::from(point.column()))
    }
}

const WORDS: usize = Size::MAX as usize * STRIDE as usize / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] & 1 << (cell.index() % 64) != 0
    }

    pub fn without(mut self, other: &CellSet) -> CellSet {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let words = self.0;
        let mut unread = (0..WORDS).fold(0u32, |set, at| set | u32::from(words[at] != 0) << at);
        let (mut at, mut word) = (0, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                at = unread.trailing_zeros() as usize;
                word = *words.get(at)?;
                unread &= unread - 1;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Cell::from_index(at * 64 + bit))
        })
    }
}

impl BitOrAssign<&CellSet> for CellSet {
    fn bitor_assign(&mut self, other: &CellSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign<&CellSet> for CellSet {
    fn bitand_assign(&mut self, other: &CellSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        set.extend(cells);
        set
    }
}
