use gomoku_rules::{Point, Size};
use ratatui::layout::{Position, Rect};

use super::list::first_visible;
use crate::ui::{
    art::Board,
    theme::{Bitmaps, Theme},
};

/// The wood around the grid, which carries the labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub left: u16,
    pub right: u16,
    pub top: u16,
    pub bottom: u16,
}

const LABELS_ALL_ROUND: Margin = Margin { left: 4, right: 4, top: 1, bottom: 1 };
const LABELS_ON_TWO_SIDES: Margin = Margin { left: 3, right: 1, top: 1, bottom: 0 };
const NO_LABELS: Margin = Margin { left: 1, right: 1, top: 0, bottom: 0 };
/// A bitmap board stays within this many pixels each way, and a point's square within the second.
const MAX_BITMAP_PIXELS: u32 = 1600;
const MAX_SQUARE_PIXELS: u32 = 96;

/// How points are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// One cell each, with room for brackets between them.
    Cells,
    /// One symbol each that is two cells wide.
    Tiles,
    /// Round stones of several cells.
    Discs,
    /// With labels at this many ends of each line.
    Bitmap { labelled_ends: u8 },
}

impl Drawing {
    fn small(theme: &Theme) -> Drawing {
        if theme.has_tiles() { Drawing::Tiles } else { Drawing::Cells }
    }

    /// The cells that belong to a point, around the one that it is on.
    pub fn spread(self, pitch: u16) -> Margin {
        match (self, pitch) {
            (Drawing::Cells, _) => Margin { left: 1, right: 1, top: 0, bottom: 0 },
            _ => Margin { left: pitch - 1, right: pitch, top: (pitch - 1) / 2, bottom: pitch / 2 },
        }
    }

    /// The spread, and around it the room for labels.
    fn margin(self, pitch: u16, labelled_ends: u8) -> Margin {
        let Margin { left, right, top, bottom } = self.spread(pitch);
        let (first, last) = (u16::from(labelled_ends > 0), u16::from(labelled_ends > 1));
        let columns = if self == Drawing::Discs { 4 } else { Board::LABEL_COLUMNS };
        Margin {
            left: left + first * columns,
            right: right + last * columns,
            top: top + first,
            bottom: bottom + last,
        }
    }
}

type Choice = (Drawing, u16, Margin);

/// Largest first.
fn bitmap_choices(
    size: Size,
    bitmaps: Option<Bitmaps>,
    ends: &[u8],
) -> impl Iterator<Item = Choice> {
    let small_enough = move |pitch: &u16| {
        let square = bitmaps.map(|it| it.cell.pixels((2 * pitch, *pitch).into()));
        square.is_some_and(|(width, height)| {
            width.max(height) <= MAX_SQUARE_PIXELS
                && (width * u32::from(size.width())).max(height * u32::from(size.height()))
                    <= MAX_BITMAP_PIXELS
        })
    };
    (1..=4).rev().filter(small_enough).flat_map(move |pitch| {
        ends.iter().map(move |&labelled_ends| {
            let drawing = Drawing::Bitmap { labelled_ends };
            (drawing, pitch, drawing.margin(pitch, labelled_ends))
        })
    })
}

/// Where a board's points fall on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// All the wood.
    pub area: Rect,
    /// From the first visible point to the last.
    pub grid: Rect,
    /// Rows from one point to the next; twice as many columns make the cell square.
    pub pitch: u16,
    pub drawing: Drawing,
    pub labelled: bool,
    top_left: (i32, i32),
}

impl Default for Geometry {
    /// No board at all.
    fn default() -> Geometry {
        Geometry {
            area: Rect::ZERO,
            grid: Rect::ZERO,
            pitch: 1,
            drawing: Drawing::Cells,
            labelled: false,
            top_left: (0, 0),
        }
    }
}

impl Geometry {
    /// The largest labelled board that fits at the top left of `space`. If none does, the part
    /// around `focus`.
    pub fn labelled(
        space: Rect,
        size: Size,
        focus: Point,
        theme: &Theme,
        bitmaps: Option<Bitmaps>,
    ) -> Geometry {
        let small = Drawing::small(theme);
        let discs = [3, 2].map(|pitch| (Drawing::Discs, pitch, Drawing::Discs.margin(pitch, 2)));
        // Only lines can join points that are two rows apart.
        let spaced = theme.board.discs.is_none() && !theme.board.emoji;
        let choice = bitmap_choices(size, bitmaps, &[2, 1])
            .chain(discs.into_iter().filter(|_| theme.board.discs.is_some()))
            .chain(spaced.then_some((small, 2, LABELS_ALL_ROUND)))
            .chain([(small, 1, LABELS_ALL_ROUND)])
            .find(|choice| Self::fits(space, size, choice));
        Self::lay_out(space, size, focus, choice.unwrap_or((small, 1, LABELS_ON_TWO_SIDES)))
    }

    /// The same with no labels.
    pub fn bare(space: Rect, size: Size, focus: Point, theme: &Theme) -> Geometry {
        let discs = [3, 2].map(|pitch| (Drawing::Discs, pitch, Drawing::Discs.margin(pitch, 0)));
        let choice = bitmap_choices(size, theme.bitmaps, &[0])
            .chain(discs.into_iter().filter(|_| theme.board.discs.is_some()))
            .find(|choice| Self::fits(space, size, choice));
        let small = Drawing::small(theme);
        let margin = if small == Drawing::Tiles { small.spread(1) } else { NO_LABELS };
        Geometry {
            labelled: false,
            ..Self::lay_out(space, size, focus, choice.unwrap_or((small, 1, margin)))
        }
    }

    fn fits(space: Rect, size: Size, &(_, pitch, margin): &Choice) -> bool {
        let (columns, rows) = Self::capacity(space, pitch, margin);
        columns >= size.width().into() && rows >= size.height().into()
    }

    fn capacity(space: Rect, pitch: u16, margin: Margin) -> (u16, u16) {
        let columns = space.width.saturating_sub(margin.left + margin.right).div_ceil(2 * pitch);
        (columns, space.height.saturating_sub(margin.top + margin.bottom).div_ceil(pitch))
    }

    fn lay_out(
        space: Rect,
        size: Size,
        focus: Point,
        (drawing, pitch, margin): Choice,
    ) -> Geometry {
        let (columns, rows) = Self::capacity(space, pitch, margin);
        let (columns, rows) = (columns.min(size.width().into()), rows.min(size.height().into()));
        if columns == 0 || rows == 0 {
            return Geometry::default();
        }
        let left = first_visible(focus.column().into(), size.width().into(), columns.into());
        let bottom = first_visible(focus.row().into(), size.height().into(), rows.into());
        let (width, height) = ((columns - 1) * 2 * pitch + 1, (rows - 1) * pitch + 1);
        let grid = Rect::new(space.x + margin.left, space.y + margin.top, width, height);
        let area = Rect {
            width: margin.left + width + margin.right,
            height: margin.top + height + margin.bottom,
            ..space
        };
        Geometry {
            area,
            grid,
            pitch,
            drawing,
            labelled: true,
            top_left: (left as i32, bottom as i32 + i32::from(rows) - 1),
        }
    }

    /// The board's column at this screen column, if a line runs exactly there.
    pub fn column_at(&self, x: u16) -> Option<i32> {
        let offset = x.checked_sub(self.grid.x).filter(|&offset| offset < self.grid.width)?;
        (offset % (2 * self.pitch) == 0)
            .then(|| self.top_left.0 + i32::from(offset / (2 * self.pitch)))
    }

    pub fn row_at(&self, y: u16) -> Option<i32> {
        let offset = y.checked_sub(self.grid.y).filter(|&offset| offset < self.grid.height)?;
        (offset % self.pitch == 0).then(|| self.top_left.1 - i32::from(offset / self.pitch))
    }

    pub fn point_at(&self, x: u16, y: u16) -> Option<Point> {
        Point::new(self.column_at(x)?, self.row_at(y)?)
    }

    /// The point whose square holds a cell, and how far right and down of the point that cell is.
    pub fn square_at(&self, at: Position) -> Option<(Point, i32, i32)> {
        let (spread, pitch) = (self.drawing.spread(self.pitch), i32::from(self.pitch));
        let (left, top) =
            (i32::from(if self.pitch > 1 { spread.left } else { 0 }), i32::from(spread.top));
        let right = (i32::from(at.x) - i32::from(self.grid.x) + left).rem_euclid(2 * pitch) - left;
        let down = (i32::from(at.y) - i32::from(self.grid.y) + top).rem_euclid(pitch) - top;
        let (x, y) =
            (at.x.checked_add_signed(-right as i16)?, at.y.checked_add_signed(-down as i16)?);
        Some((self.point_at(x, y)?, right, down))
    }

    /// The point that a click means.
    pub fn nearest(&self, at: Position) -> Option<Point> {
        let square = self.square_at(at).map(|(point, ..)| point);
        square.or_else(|| self.point_at(at.x + 1, at.y))
    }

    pub fn scrolls(&self, size: Size) -> bool {
        let lines = |cells: u16, pitch: u16| cells.div_ceil(pitch);
        (lines(self.grid.width, 2 * self.pitch), lines(self.grid.height, self.pitch))
            != (size.width().into(), size.height().into())
    }

    /// The cells that a stone on `point` and its marks take.
    pub fn square(&self, point: Point) -> Rect {
        let [.., square] = self.cursor_parts(point);
        square
    }

    /// Everything that looks different when the cursor is on `point`: it and its labels.
    pub fn cursor_parts(&self, point: Point) -> [Rect; 3] {
        let x = self.grid.x
            + (i32::from(point.column()) - self.top_left.0).max(0) as u16 * 2 * self.pitch;
        let y = self.grid.y + (self.top_left.1 - i32::from(point.row())).max(0) as u16 * self.pitch;
        let Margin { left, right, top, bottom } = self.drawing.spread(self.pitch);
        [
            Rect::new(x, self.area.y, 1, 1),
            Rect::new(self.area.x, y, 3, 1),
            Rect::new(
                x.saturating_sub(left),
                y.saturating_sub(top),
                left + 1 + right,
                top + 1 + bottom,
            ),
        ]
    }
}
