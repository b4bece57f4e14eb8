use std::{fmt, str::FromStr};

/// An intersection: a column letter from the left and a row number from the bottom.
///
/// Every point from `a1` to `z99` can be named; a [`Size`](crate::Size) says which are on a board.
///
/// ```
/// use gomoku_rules::Point;
///
/// for typed in ["h8", "H8", "h 8", "ｈ８", "8,8", "8 8"] {
///     assert_eq!(typed.parse::<Point>()?.to_string(), "h8");
/// }
/// # Ok::<(), gomoku_rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Left to right.
    Horizontal,
    /// Bottom to top.
    Vertical,
    /// Bottom left to top right.
    Rising,
    /// Top left to bottom right.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    /// The change in column and row for one step.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

impl Point {
    const COLUMNS: i32 = 26;
    const ROWS: i32 = 99;

    /// The point at a column and row counted from zero, if it can be named.
    pub const fn new(column: i32, row: i32) -> Option<Point> {
        if 0 <= column && column < Self::COLUMNS && 0 <= row && row < Self::ROWS {
            Some(Point { column: column as u8, row: row as u8 })
        } else {
            None
        }
    }

    pub(crate) const fn on_board(column: u8, row: u8) -> Point {
        Point { column, row }
    }

    /// From the left, counted from zero.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// From the bottom, counted from zero.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point so many columns to the right and rows up.
    pub const fn offset(self, columns: i32, rows: i32) -> Option<Point> {
        Point::new(
            (self.column as i32).saturating_add(columns),
            (self.row as i32).saturating_add(rows),
        )
    }

    /// The point `steps` along a line; backwards if negative.
    pub const fn along(self, direction: Direction, steps: i32) -> Option<Point> {
        let (columns, rows) = direction.delta();
        self.offset(columns.saturating_mul(steps), rows.saturating_mul(steps))
    }

    /// The larger of the differences in column and in row.
    pub fn distance(self, other: Point) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a point: write a column letter and a row number, such as h8")]
#[non_exhaustive]
pub struct ParsePointError;

/// Lower-case ASCII for what an East Asian input method types.
pub(crate) fn normalize(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(typed) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        other => other,
    }
    .to_ascii_lowercase()
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(typed: &str) -> Result<Point, ParsePointError> {
        let number = |digits: &str| {
            let digits = digits.trim();
            let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<u8>().ok().filter(|_| plain).map(i32::from).ok_or(ParsePointError)
        };
        let normalized: String = typed.chars().map(normalize).collect();
        let text = normalized.trim();
        let (column, row) = match text.as_bytes().first() {
            Some(&letter @ b'a'..=b'z') => {
                let row = text[1..].trim_start();
                (i32::from(letter - b'a') + 1, row.strip_prefix(',').unwrap_or(row))
            }
            _ => {
                let (column, row) =
                    text.split_once(',').or_else(|| text.split_once(' ')).ok_or(ParsePointError)?;
                (number(column)?, row)
            }
        };
        Point::new(column - 1, number(row)? - 1).ok_or(ParsePointError)
    }
}

serde_as_text!(Point);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        for typed in
            [" j10 ", "J10", "j 10", "j,10", "Ｊ１０", "10,10", "10, 10", "１０，１０", "10  10"]
        {
            assert_eq!(typed.parse(), Ok(Point::on_board(9, 9)), "{typed:?}");
        }
        assert_eq!("2,11".parse::<Point>().unwrap().to_string(), "b11");
    }

    #[test]
    fn refuses_anything_else() {
        for typed in [
            "", "h", "8", "88", "h0", "h100", "h+8", "h-8", "hh8", "h8x", "0,1", "27,1", "8,8,8",
            "五8",
        ] {
            assert_eq!(typed.parse::<Point>(), Err(ParsePointError), "{typed:?}");
        }
    }
}
