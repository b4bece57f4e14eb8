//! SGF and psq count rows from the top, and points from the bottom.

use crate::{Point, Size};

/// The point at `x` from the left and `y` from the top, counted from zero, if it is on the board.
pub fn point(x: i32, y: i32, size: Size) -> Option<Point> {
    let row = i32::from(size.height() - 1).checked_sub(y)?;
    Point::new(x, row).filter(|&point| size.contains(point))
}

/// The reverse, for a point on the board.
pub fn coordinates(point: Point, size: Size) -> (u8, u8) {
    (point.column(), size.height() - 1 - point.row())
}
