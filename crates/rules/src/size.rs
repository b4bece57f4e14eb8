use std::{fmt, str::FromStr};

use crate::{Point, point::normalize};

/// The width and height of a board, each from [`Size::MIN`] to [`Size::MAX`].
///
/// ```
/// use gomoku_rules::Size;
///
/// assert_eq!("15".parse(), Ok(Size::STANDARD));
/// assert_eq!("9x13".parse::<Size>()?.center().to_string(), "e7");
/// # Ok::<(), gomoku_rules::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// There is no board of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has from {} to {} lines each way, written as 15 or 15x15", Size::MIN, Size::MAX)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The fewest lines each way.
    pub const MIN: u8 = 5;
    /// The most lines each way.
    pub const MAX: u8 = 20;
    /// The tournament board, 15x15.
    pub const STANDARD: Size = Size { width: 15, height: 15 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// [`SizeError`] if either is below [`Size::MIN`] or above [`Size::MAX`].
    pub fn new(width: u8, height: u8) -> Result<Size, SizeError> {
        let allowed = Self::MIN..=Self::MAX;
        (allowed.contains(&width) && allowed.contains(&height))
            .then_some(Size { width, height })
            .ok_or(SizeError)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle point; above and to the right of the middle where a side is even.
    pub const fn center(self) -> Point {
        Point::on_board(self.width / 2, self.height / 2)
    }

    /// The top right corner.
    pub const fn last(self) -> Point {
        Point::on_board(self.width - 1, self.height - 1)
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// Every point, row by row from the bottom.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Point::on_board(column, row)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(typed: &str) -> Result<Size, SizeError> {
        let text: String = typed.chars().map(normalize).collect();
        let (width, height) = text.split_once(['x', '×']).unwrap_or((&text, &text));
        let lines = |digits: &str| digits.trim().parse().map_err(|_| SizeError);
        Size::new(lines(width)?, lines(height)?)
    }
}

serde_as_text!(Size);
