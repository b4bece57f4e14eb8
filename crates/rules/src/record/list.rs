//! Move lists. A line is a game, unless its move numbers carry on from the line before or the
//! whole file has one move to a line.

use super::{
    ReadError, Reading, Record, Warning,
    draft::{Draft, Entry},
    text,
};
use crate::{
    Move, Size,
    moves::{Item, parse_items},
};

struct Line {
    number: usize,
    moves: Vec<Move>,
    label: Option<Label>,
}

/// The first move number in a line.
#[derive(Clone, Copy)]
struct Label {
    value: usize,
    white: bool,
    /// How many of the line's moves stand before it.
    offset: usize,
}

pub fn write(record: &Record) -> String {
    let moves: Vec<String> = record.game.moves().map(|played| played.to_string()).collect();
    moves.join(" ") + "\n"
}

pub fn read(text: &str, size: Option<Size>, reading: &mut Reading) -> Result<(), ReadError> {
    let (mut longest, mut any_label) = (0, false);
    for line in lines(text) {
        let line = line?;
        longest = longest.max(line.moves.len());
        any_label |= line.label.is_some();
    }
    let mut entries: Vec<Entry> = Vec::new();
    let mut numbered = false;
    for line in lines(text) {
        let line = line?;
        let continues = match line.label {
            _ if entries.is_empty() => true,
            Some(label) => {
                label.continues(entries.len(), reading.records.len() + 1).ok_or_else(|| {
                    let message =
                        format!("the number {} does not follow the line before", label.value);
                    ReadError::new(line.number, message)
                })?
            }
            // After numbered lines, a short one is the end of a wrapped pair.
            None => longest == 1 || numbered && line.moves.len() <= 2,
        };
        if !continues {
            reading.add(draft(std::mem::take(&mut entries), size))?;
            numbered = false;
        }
        numbered |= line.label.is_some();
        entries.extend(
            line.moves.iter().map(|&played| Entry { line: line.number, played: Ok(played) }),
        );
    }
    if let Some(start) = entries.first().map(|entry| entry.line) {
        reading.add(draft(entries, size))?;
        if longest == 2 && !any_label && reading.records.len() > 1 {
            let message =
                "each line is read as a game; for one game, number the lines or join them";
            reading.warnings.push(Warning::new(start, message));
        }
    }
    Ok(())
}

/// The lines that have moves.
fn lines(text: &str) -> impl Iterator<Item = Result<Line, ReadError>> {
    let parse = |(number, line): (usize, &str)| {
        let items = parse_items(line).map_err(|error| ReadError::new(number, error))?;
        let label = items.iter().enumerate().find_map(|(offset, item)| match *item {
            Item::Number { value, white } => Some(Label { value, white, offset }),
            Item::Move(_) => None,
        });
        Ok(Line { number, label, moves: items.into_iter().filter_map(Item::as_move).collect() })
    };
    text::lines(text).map(parse).filter(|line| !matches!(line, Ok(line) if line.moves.is_empty()))
}

impl Label {
    /// Whether its line carries on the game with this number, which has so many moves; `None` if
    /// it neither does that nor starts the next.
    fn continues(self, moves: usize, game: usize) -> Option<bool> {
        let before = moves + self.offset;
        let counts_moves = self.value == before + 1;
        let counts_pairs = self.value == before / 2 + 1 && self.white == (before % 2 == 1);
        let counts_games = self.value == game + 1 && moves > 2;
        if counts_moves || counts_pairs {
            Some(true)
        } else {
            (self.offset == 0 && (self.value == 1 || counts_games)).then_some(false)
        }
    }
}

fn draft(entries: Vec<Entry>, size: Option<Size>) -> Draft {
    let largest = Size::new(Size::MAX, Size::MAX).unwrap_or(Size::STANDARD);
    let mut points = entries.iter().filter_map(|entry| entry.played.as_ref().ok()?.point());
    let needs_more = points.any(|point| largest.contains(point) && !Size::STANDARD.contains(point));
    let size = size.unwrap_or(if needs_more { largest } else { Size::STANDARD });
    let line = entries.first().map_or(1, |entry| entry.line);
    Draft { entries, ..Draft::new(line, size) }
}
