//! Writes the difference between what a terminal shows and what it should.
//!
//! A ratatui `Terminal` keeps two buffers of 48 bytes a cell, and its backend asks the server's own
//! terminal for things. Here each thread has one scratch buffer, and each client 4 bytes a cell.

use std::{cell::RefCell, hash::BuildHasher, ops::Range};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::{Color, Modifier, Style},
};

use super::{
    escape::{self, Pen},
    glyphs::{DOUBLE_WIDTH, Glyphs},
};

/// Stands for the second half of a wide character.
const COVERED: u32 = 0;
/// Marks a blank cell that a picture lies on, so that it is written again when the picture goes.
pub const PICTURE: Modifier = Modifier::HIDDEN;

thread_local! {
    static SCRATCH: RefCell<Buffer> = RefCell::default();
}

/// Lends this thread's buffer, blank within `clip` and full of leftovers outside it.
pub fn with_scratch<T>(size: Size, clip: Rect, draw: impl FnOnce(&mut Buffer) -> T) -> T {
    SCRATCH.with_borrow_mut(|buffer| {
        let area = Rect::from((Position::ORIGIN, size));
        if buffer.content.len() < area.area() as usize {
            buffer.resize(area);
        }
        buffer.area = area;
        for row in clip.intersection(area).rows() {
            buffer.content[indices(row, size.width)].iter_mut().for_each(Cell::reset);
        }
        draw(buffer)
    })
}

/// Where the cells of one row are, in a list of rows of this width.
fn indices(row: Rect, width: u16) -> Range<usize> {
    let start = usize::from(row.y) * usize::from(width) + usize::from(row.x);
    start..start + usize::from(row.width)
}

/// One change in two billion goes unseen, until that cell changes again.
#[inline]
fn fingerprint(cell: &Cell) -> u32 {
    let number = |color| match color {
        Color::Indexed(index) => 1 << 24 | u64::from(index),
        Color::Rgb(red, green, blue) => u32::from_be_bytes([2, red, green, blue]).into(),
        _ => 0,
    };
    let hasher = foldhash::quality::FixedState::default();
    let symbol = match *cell.symbol().as_bytes() {
        [ascii] => ascii.into(),
        [first, second, third] => u32::from_be_bytes([0, first, second, third]).into(),
        ref longer => hasher.hash_one(longer),
    };
    let pen = number(cell.fg) << 38 | number(cell.bg) << 12 | u64::from(cell.modifier.bits());
    hasher.hash_one(u128::from(symbol) << 64 | u128::from(pen)) as u32 | 1
}

/// A drawn part of a screen, which any number of painters can paint from.
#[derive(Debug, PartialEq)]
pub struct Patch {
    area: Rect,
    cells: Box<[Cell]>,
    /// As a painter that shows the patch has them.
    fingerprints: Box<[u32]>,
}

impl Patch {
    /// `area` must not cut a wide character in two.
    pub fn copy(buffer: &Buffer, area: Rect, glyphs: Glyphs) -> Patch {
        let area = area.intersection(buffer.area);
        let (mut cells, mut fingerprints) = (Vec::new(), Vec::new());
        for row in area.rows() {
            let mut covered = 0;
            for cell in &buffer.content[indices(row, buffer.area.width)] {
                fingerprints.push(if covered > 0 { COVERED } else { fingerprint(cell) });
                covered = if covered > 0 { covered } else { glyphs.cell_columns(cell).max(1) } - 1;
                cells.push(cell.clone());
            }
        }
        Patch { area, cells: cells.into(), fingerprints: fingerprints.into() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells) + size_of_val(&*self.fingerprints)
    }
}

#[derive(Default)]
pub struct Painter {
    size: Size,
    glyphs: Glyphs,
    /// The colours of cells that have none of their own.
    base: Pen,
    /// A fingerprint of each cell that the terminal shows.
    shown: Vec<u32>,
    pen: Pen,
    cursor: Option<Position>,
    caret: Option<Position>,
    caret_visible: bool,
}

impl Painter {
    /// Starts afresh. It comes before the first frame, and whenever one of its arguments changes.
    pub fn clear(&mut self, size: Size, glyphs: Glyphs, base: Style, out: &mut Vec<u8>) {
        // Not every terminal erases in the current colour, so a background colour is written out.
        let blank = if base.bg.is_some() { COVERED } else { fingerprint(&Cell::EMPTY) };
        let shown = vec![blank; usize::from(size.width) * usize::from(size.height)];
        let (fg, bg) = (base.fg.unwrap_or_default(), base.bg.unwrap_or_default());
        let base = Pen { fg, bg, ..Pen::default() };
        *self = Painter {
            size,
            glyphs,
            base,
            shown,
            caret_visible: self.caret_visible,
            ..Painter::default()
        };
        out.extend_from_slice(b"\x1b[0m\x1b[2J");
    }

    /// `clip` must not cut a wide character in two.
    pub fn paint(&mut self, buffer: &Buffer, clip: Rect, out: &mut Vec<u8>) {
        for row in clip.intersection(buffer.area).rows() {
            self.paint_row(row, &buffer.content[indices(row, buffer.area.width)], out);
        }
    }

    pub fn paint_patch(&mut self, patch: &Patch, out: &mut Vec<u8>) {
        let width = usize::from(patch.area.width.max(1));
        let rows = patch.cells.chunks(width).zip(patch.fingerprints.chunks(width));
        for (row, (cells, fingerprints)) in patch.area.rows().zip(rows) {
            let start = indices(row, self.size.width).start;
            for (offset, (cell, &print)) in (0..).zip(cells.iter().zip(fingerprints)) {
                let at = Position::new(row.x + offset, row.y);
                if print != self.shown[start + usize::from(offset)] && print != COVERED {
                    self.replace(at, cell, print, out);
                }
            }
        }
    }

    fn paint_row(&mut self, row: Rect, cells: &[Cell], out: &mut Vec<u8>) {
        let (start, mut offset) = (indices(row, self.size.width).start, 0);
        while let Some(cell) = cells.get(usize::from(offset)) {
            let print = fingerprint(cell);
            if print != self.shown[start + usize::from(offset)] {
                self.replace(Position::new(row.x + offset, row.y), cell, print, out);
            }
            offset += self.glyphs.cell_columns(cell).max(1);
        }
    }

    fn replace(&mut self, at: Position, cell: &Cell, print: u32, out: &mut Vec<u8>) {
        let width = self.glyphs.cell_columns(cell).clamp(1, self.size.width - at.x);
        let shown = &mut self.shown[indices(Rect::new(at.x, at.y, width, 1), self.size.width)];
        shown.fill(COVERED);
        shown[0] = print;
        self.write(at, cell, width, out);
    }

    pub fn set_caret(&mut self, caret: Option<Position>) {
        self.caret = caret;
    }

    pub fn end_frame(&mut self, out: &mut Vec<u8>) {
        if let Some(caret) = self.caret {
            self.go_to(caret, out);
        }
        if std::mem::replace(&mut self.caret_visible, self.caret.is_some()) != self.caret.is_some()
        {
            out.extend_from_slice(if self.caret_visible { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }

    fn write(&mut self, at: Position, cell: &Cell, width: u16, out: &mut Vec<u8>) {
        let symbol = self.glyphs.symbol(cell);
        self.go_to(at, out);
        self.set_pen(cell, out);
        out.extend_from_slice(symbol.as_bytes());
        // Terminals disagree on the width of emoji and clusters, so the next cell is addressed anew.
        let is_block = ("\u{1fb00}"..="\u{1fb8b}").contains(&symbol) && symbol.len() == 4;
        let sure = is_block || symbol.len() <= 3 && (width == 1 || symbol >= "\u{3000}");
        let next = Position::new(at.x + width, at.y);
        self.cursor = (sure && next.x < self.size.width).then_some(next);
    }

    pub(super) fn write_image(&mut self, at: Position, encoded: &[u8], out: &mut Vec<u8>) {
        self.go_to(at, out);
        out.extend_from_slice(encoded);
        self.cursor = None;
    }

    /// These cells are written when they are next painted.
    pub(super) fn forget(&mut self, area: Rect) {
        for row in area.rows() {
            self.shown[indices(row, self.size.width)].fill(COVERED);
        }
    }

    pub(super) fn go_to(&mut self, at: Position, out: &mut Vec<u8>) {
        escape::move_cursor(self.cursor.replace(at), at, out);
    }

    fn set_pen(&mut self, cell: &Cell, out: &mut Vec<u8>) {
        let or = |color, base| if color == Color::Reset { base } else { color };
        let pen = Pen {
            fg: or(cell.fg, self.base.fg),
            bg: or(cell.bg, self.base.bg),
            modifier: cell.modifier - DOUBLE_WIDTH - PICTURE,
        };
        escape::change_pen(std::mem::replace(&mut self.pen, pen), pen, out);
    }
}
