//! The parser of a Gomocup engine's replies. Engines write points as `x,y`, from zero at the top left.

use std::fmt;

use gomoku_rules::{Point, Size};

use super::text::SafeText;

/// A point in an engine's terms, which may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Cell {
    /// The engine's name for a point.
    pub fn of(point: Point, size: Size) -> Cell {
        Cell { x: point.column().into(), y: i32::from(size.height()) - 1 - i32::from(point.row()) }
    }

    /// `None` if it is off the board.
    pub fn point(self, size: Size) -> Option<Point> {
        Point::new(self.x, (i32::from(size.height()) - 1).checked_sub(self.y)?)
            .filter(|&point| size.contains(point))
    }

    fn list(text: &str) -> Option<Vec<Cell>> {
        let joined = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let cell = |word: &str| {
            let (x, y) = word.split_once(',')?;
            Some(Cell { x: x.parse().ok()?, y: y.parse().ok()? })
        };
        joined.split_whitespace().map(cell).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A line from an engine that answers a command.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// The answer to `START` or `RESTART`.
    Ok,
    /// `ERROR` or `UNKNOWN`, as the whole line.
    Refusal(SafeText),
    /// The name in an answer to `ABOUT`.
    Name(SafeText),
    /// In Swap2, the engine takes Black.
    Swap,
    /// A move, or several stones of Swap2.
    Cells(Vec<Cell>),
    /// A move that the engine has not put on its board.
    Suggest(Cell),
}

impl Reply {
    /// `None` for messages, banners and whatever else answers nothing.
    pub fn parse(line: &str) -> Option<Reply> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match word.trim_end_matches(':').to_ascii_uppercase().as_str() {
            "MESSAGE" | "DEBUG" => None,
            "OK" => Some(Reply::Ok),
            "ERROR" | "UNKNOWN" => Some(Reply::Refusal(SafeText::new(line))),
            "SWAP" => Some(Reply::Swap),
            "SUGGEST" => match Cell::list(rest)?[..] {
                [cell] => Some(Reply::Suggest(cell)),
                _ => None,
            },
            _ => Cell::list(line).map(Reply::Cells).or_else(|| {
                let name = line.split(',').find_map(|field| field.trim().strip_prefix("name="))?;
                Some(Reply::Name(SafeText::new(name.trim_matches('"'))))
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_answer_nothing_are_not_replies() {
        let cells =
            |pairs: &[_]| Some(Reply::Cells(pairs.iter().map(|&(x, y)| Cell { x, y }).collect()));
        assert_eq!(Reply::parse("7, 8"), cells(&[(7, 8)]));
        assert_eq!(Reply::parse("SUGGEST 7,8"), Some(Reply::Suggest(Cell { x: 7, y: 8 })));
        assert_eq!(Reply::parse("7,7 8,7  -1,9"), cells(&[(7, 7), (8, 7), (-1, 9)]));
        assert_eq!(
            Reply::parse(r#"version="1", name="Big Brain""#),
            Some(Reply::Name(SafeText::new("Big Brain")))
        );
        for line in ["MESSAGE 7,7", r#"DEBUG a, name="x""#, "loading 1,2", "1,2,3", "7"] {
            assert_eq!(Reply::parse(line), None, "{line}");
        }
    }

    #[test]
    fn rows_count_from_the_top() {
        let (size, corner) = (Size::new(9, 13).unwrap(), "a13".parse().unwrap());
        assert_eq!(Cell::of(corner, size), Cell { x: 0, y: 0 });
        assert_eq!(Cell { x: 0, y: 0 }.point(size), Some(corner));
        for (x, y) in [(9, 0), (0, 13), (-1, -1), (i32::MAX, i32::MIN)] {
            assert_eq!(Cell { x, y }.point(size), None);
        }
    }
}
