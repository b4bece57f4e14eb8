//! Writes the difference between what a terminal shows and what it should.
//!
//! A ratatui `Terminal` keeps two buffers of 48 bytes a cell, and its backend asks the server's own
//! terminal for things. Here each thread has one scratch buffer, and each client 4 bytes a cell.

use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    io::Write,
};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::{Color, Modifier, Style},
};

use super::glyphs::{DOUBLE_WIDTH, Glyphs};

const ATTRIBUTES: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];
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
        for at in clip.intersection(area).positions() {
            buffer[at].reset();
        }
        draw(buffer)
    })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Pen {
        Pen { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    fn over(self, base: Pen) -> Pen {
        let or = |color, base| if color == Color::Reset { base } else { color };
        Pen {
            fg: or(self.fg, base.fg),
            bg: or(self.bg, base.bg),
            modifier: self.modifier - DOUBLE_WIDTH - PICTURE,
        }
    }
}

/// One change in two billion goes unseen, until that cell changes again.
fn fingerprint(cell: &Cell) -> u32 {
    let mut hasher =
        std::hash::BuildHasher::build_hasher(&foldhash::quality::FixedState::default());
    (cell.symbol(), Pen::of(cell)).hash(&mut hasher);
    hasher.finish() as u32 | 1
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
        let clip = clip.intersection(buffer.area);
        for y in clip.top()..clip.bottom() {
            let mut x = clip.left();
            while x < clip.right() {
                let cell = &buffer[(x, y)];
                let width = self.glyphs.cell_columns(cell).clamp(1, self.size.width - x);
                let index = usize::from(y) * usize::from(self.size.width) + usize::from(x);
                let print = fingerprint(cell);
                if std::mem::replace(&mut self.shown[index], print) != print {
                    self.shown[index + 1..index + usize::from(width)].fill(COVERED);
                    self.write(Position::new(x, y), cell, width, out);
                }
                x += width;
            }
        }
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
        self.set_pen(Pen::of(cell).over(self.base), out);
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
            let start = usize::from(row.y) * usize::from(self.size.width) + usize::from(row.x);
            self.shown[start..start + usize::from(row.width)].fill(COVERED);
        }
    }

    pub(super) fn go_to(&mut self, at: Position, out: &mut Vec<u8>) {
        match self.cursor.replace(at) {
            Some(from) if from == at => Ok(()),
            Some(from) if from.y == at.y && from.x < at.x => write!(out, "\x1b[{}C", at.x - from.x),
            _ => write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1),
        }
        .ok();
    }

    fn set_pen(&mut self, pen: Pen, out: &mut Vec<u8>) {
        let mut old = std::mem::replace(&mut self.pen, pen);
        if old == pen {
            return;
        }
        out.extend_from_slice(b"\x1b[");
        if !pen.modifier.contains(old.modifier) {
            out.extend_from_slice(b"0;");
            old = Pen::default();
        }
        for (_, code) in
            ATTRIBUTES.iter().filter(|(flag, _)| (pen.modifier - old.modifier).contains(*flag))
        {
            write!(out, "{code};").ok();
        }
        for (base, color, _) in [(30, pen.fg, old.fg), (40, pen.bg, old.bg)]
            .into_iter()
            .filter(|(_, new, old)| new != old)
        {
            match color {
                Color::Indexed(index @ 0..8) => write!(out, "{};", base + index),
                Color::Indexed(index @ 8..16) => write!(out, "{};", base + 52 + index),
                Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
                Color::Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
                _ => write!(out, "{};", base + 9),
            }
            .ok();
        }
        out.pop_if(|last| *last == b';');
        out.push(b'm');
    }
}
