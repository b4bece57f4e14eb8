use std::{fmt, str::FromStr};

use crate::{ParsePointError, Point, point::normalize};

/// A stone, or a pass. Colours alternate, Black first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone of the side to move.
    Stone(Point),
    /// No stone.
    Pass,
}

impl Move {
    /// Where the stone goes.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Stone(point) => Some(point),
            Move::Pass => None,
        }
    }

    /// Reads a list of moves as people write them: in either case, run together or apart, with
    /// commas and move numbers.
    ///
    /// ```
    /// use gomoku_rules::Move;
    ///
    /// assert_eq!(Move::parse_list("1. H8, 2. i9 3) pass")?, Move::parse_list("h8i9pass")?);
    /// # Ok::<(), gomoku_rules::ParseMovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ParseMovesError`] names the first word that is neither a move nor a move number.
    pub fn parse_list(text: &str) -> Result<Vec<Move>, ParseMovesError> {
        Ok(parse_items(text)?.into_iter().filter_map(Item::as_move).collect())
    }
}

/// What a list is made of.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Move(Move),
    /// `12.`, or `12...` before White's half of a pair.
    Number {
        value: usize,
        white: bool,
    },
}

impl Item {
    pub(crate) fn as_move(self) -> Option<Move> {
        match self {
            Item::Move(played) => Some(played),
            Item::Number { .. } => None,
        }
    }
}

pub(crate) fn parse_items(text: &str) -> Result<Vec<Item>, ParseMovesError> {
    let normalized: String = text.chars().map(normalize).collect();
    let words = normalized
        .split(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c))
        .filter(|word| !word.is_empty());
    let mut words = words.peekable();
    let mut items = Vec::new();
    while let Some(word) = words.next() {
        let mistake =
            || ParseMovesError { word: word.chars().take(ParseMovesError::SHOWN).collect() };
        // `h 8` is one point. A bare number is otherwise a move number, so a move must follow it.
        if word.len() == 1
            && !is_number(word)
            && let Some(row) = words.next_if(|next| is_number(next))
        {
            items.push(Item::Move(format!("{word}{row}").parse().map_err(|_| mistake())?));
        } else if is_number(word) {
            words.peek().filter(|next| !is_number(next)).ok_or_else(mistake)?;
            items.push(Item::Number { value: word.parse().map_err(|_| mistake())?, white: false });
        } else {
            read_run(word, &mut items).ok_or_else(mistake)?;
        }
    }
    Ok(items)
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Moves with nothing between them, perhaps after a move number such as `12.` or `12)`.
fn read_run(word: &str, items: &mut Vec<Item>) -> Option<()> {
    let digit = |c: char| c.is_ascii_digit();
    let mut rest = word.trim_start_matches(digit);
    if rest.len() < word.len() {
        let value = word[..word.len() - rest.len()].parse().ok()?;
        items.push(Item::Number { value, white: rest.starts_with("..") });
        rest = rest.strip_prefix(['.', ')', ':'])?.trim_start_matches('.');
    }
    while !rest.is_empty() {
        let after = match rest.strip_prefix("pass") {
            Some(after) => after,
            None => rest.get(1..)?.trim_start_matches(digit),
        };
        items.push(Item::Move(rest[..rest.len() - after.len()].parse().ok()?));
        rest = after;
    }
    Some(())
}

/// A word in a list is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not a move: write a point such as h8, or pass")]
pub struct ParseMovesError {
    word: String,
}

impl ParseMovesError {
    const SHOWN: usize = 30;
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Stone(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Stone(point) => point.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(typed: &str) -> Result<Move, ParsePointError> {
        if typed.trim().chars().map(normalize).eq("pass".chars()) {
            Ok(Move::Pass)
        } else {
            typed.parse().map(Move::Stone)
        }
    }
}

serde_as_text!(Move);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_lists_as_people_write_them() {
        for text in [
            "h8 i10 pass",
            "H8I10PASS",
            "\u{feff}h8,\r\n\ti10; pass",
            "1.h8 1...i10 2: pass",
            "1 h 8 2 i 10 3 pass",
            "ｈ８，ｉ１０ pass",
        ] {
            let moves: Vec<String> =
                Move::parse_list(text).unwrap().iter().map(Move::to_string).collect();
            assert_eq!(moves, ["h8", "i10", "pass"], "{text:?}");
        }
    }

    #[test]
    fn names_the_word_that_is_not_a_move() {
        for (text, word) in [
            ("h8 hello", "hello"),
            ("h8 9", "9"),
            ("8,8 9,9", "8"),
            ("h8i", "h8i"),
            ("h0", "h0"),
            ("五8", "五8"),
        ] {
            assert_eq!(Move::parse_list(text), Err(ParseMovesError { word: word.into() }));
        }
    }
}
