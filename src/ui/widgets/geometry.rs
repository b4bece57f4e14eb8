use gomoku_rules::{Point, Size};
use ratatui::layout::{Position, Rect};

use super::first_visible;

/// The wood around the grid, which carries the labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Margin {
    left: u16,
    right: u16,
    top: u16,
    bottom: u16,
}

const LABELS_ALL_ROUND: Margin = Margin { left: 4, right: 4, top: 1, bottom: 1 };
const LABELS_ON_TWO_SIDES: Margin = Margin { left: 3, right: 1, top: 1, bottom: 0 };
const NO_LABELS: Margin = Margin { left: 1, right: 1, top: 0, bottom: 0 };

/// Where a board's points fall on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// All the wood.
    pub area: Rect,
    /// From the first visible point to the last.
    pub grid: Rect,
    /// Rows from one point to the next; twice as many columns make the cell square.
    pub pitch: u16,
    top_left: (i32, i32),
}

impl Geometry {
    /// The largest labelled board that fits at the top left of `space`. If none does, the part
    /// around `focus`.
    pub fn labelled(space: Rect, size: Size, focus: Point) -> Geometry {
        let fits = |&(pitch, margin): &(u16, Margin)| {
            let (columns, rows) = Self::capacity(space, pitch, margin);
            columns >= size.width().into() && rows >= size.height().into()
        };
        let choices = [(2, LABELS_ALL_ROUND), (1, LABELS_ALL_ROUND)];
        let (pitch, margin) = choices.into_iter().find(fits).unwrap_or((1, LABELS_ON_TWO_SIDES));
        Self::lay_out(space, size, focus, pitch, margin)
    }

    pub fn bare(space: Rect, size: Size, focus: Point) -> Geometry {
        Self::lay_out(space, size, focus, 1, NO_LABELS)
    }

    fn capacity(space: Rect, pitch: u16, margin: Margin) -> (u16, u16) {
        let columns = space.width.saturating_sub(margin.left + margin.right).div_ceil(2 * pitch);
        (columns, space.height.saturating_sub(margin.top + margin.bottom).div_ceil(pitch))
    }

    fn lay_out(space: Rect, size: Size, focus: Point, pitch: u16, margin: Margin) -> Geometry {
        let (columns, rows) = Self::capacity(space, pitch, margin);
        let (columns, rows) = (columns.min(size.width().into()), rows.min(size.height().into()));
        if columns == 0 || rows == 0 {
            return Geometry {
                area: Rect { width: 0, height: 0, ..space },
                grid: Rect::ZERO,
                pitch,
                top_left: (0, 0),
            };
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
        Geometry { area, grid, pitch, top_left: (left as i32, bottom as i32 + i32::from(rows) - 1) }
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

    /// The point that a click means: the one under it, or else the nearest.
    pub fn nearest(&self, at: Position) -> Option<Point> {
        let column = [0, -1, 1, -2]
            .into_iter()
            .take(2 * usize::from(self.pitch) + 1)
            .find_map(|step| self.column_at(at.x.checked_add_signed(step)?));
        let row = (0..self.pitch).find_map(|step| self.row_at(at.y.checked_sub(step)?));
        Point::new(column?, row?)
    }

    /// Everything that looks different when the cursor is on `point`: it and its labels.
    pub fn cursor_parts(&self, point: Point) -> [Rect; 3] {
        let x = self.grid.x
            + (i32::from(point.column()) - self.top_left.0).max(0) as u16 * 2 * self.pitch;
        let y = self.grid.y + (self.top_left.1 - i32::from(point.row())).max(0) as u16 * self.pitch;
        [
            Rect::new(x, self.area.y, 1, 1),
            Rect::new(self.area.x, y, 3, 1),
            Rect::new(x.saturating_sub(1), y, 3, 1),
        ]
    }
}
