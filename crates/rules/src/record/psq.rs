//! Piskvork's format: a header, a line for each move, and a trailer with the names.

use super::{
    ReadError, Record, WriteError,
    draft::Draft,
    grid,
    model::Ending,
    reading::Collector,
    text::{self, quote, sanitize},
};
use crate::{Color, Move, Size, point::normalize};

const MAGIC: &str = "Piskvorky";
const NO_NAME: &str = "?";

pub fn is_header(line: &str) -> bool {
    line.get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
        && line[MAGIC.len()..].trim_start().starts_with(|c: char| c.is_ascii_digit())
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    let size = record.variant().size();
    let mut lines = vec![format!("{MAGIC} {size}, 0:0, 0")];
    for (number, played) in (1..).zip(record.to_game().moves()) {
        let point = played.point().ok_or(WriteError::PassInPsq(number))?;
        let (x, y) = grid::coordinates(point, size);
        lines.push(format!("{},{},0", x + 1, y + 1));
    }
    let names = Color::ALL.map(|color| record.names[color].as_deref().and_then(sanitize));
    if names.iter().any(Option::is_some) {
        lines.extend(names.map(|name| match name {
            // The format has no escapes, so a name that would read as anything else gets a prefix.
            Some(name) if starts_like_move(&name) || is_header(&name) => format!("_{name}"),
            name => name.unwrap_or_else(|| NO_NAME.into()),
        }));
    }
    Ok(lines.join("\n") + "\n-1\n")
}

/// Files joined end to end are several games.
pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let mut lines = text::lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let (size, first_seat) = header(line).map_err(|fault| ReadError::new(number, fault))?;
        let mut draft = Draft::new(number, size);
        while let Some(&(number, line)) = lines.peek()
            && let Some((x, y)) = coordinates(line)
        {
            let point = grid::point(x.saturating_sub(1), y.saturating_sub(1), size);
            let played = point.map(Move::Stone).ok_or_else(|| format!("{x},{y}"));
            draft.play(number, played)?;
            lines.next();
        }
        let rest = std::iter::from_fn(|| lines.next_if(|(_, line)| !is_header(line)));
        trailer(&rest.collect::<Vec<_>>(), &mut draft)?;
        if first_seat == 1 {
            draft.names.swap();
        }
        collector.add(draft)?;
    }
    Ok(())
}

/// The board, and which of the two names moved first.
fn header(line: &str) -> Result<(Size, i32), String> {
    let mut fields = line.get(MAGIC.len()..).unwrap_or_default().split(',');
    let size = fields.next().unwrap_or_default().trim();
    let size = size.parse().map_err(|error| format!("the size {}: {error}", quote(size)))?;
    Ok((size, fields.nth(1).and_then(integer).unwrap_or(0)))
}

fn integer(field: &str) -> Option<i32> {
    field.trim().parse().ok()
}

/// Of `x,y` or `x,y,ms`.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let line: String = line.chars().map(normalize).collect();
    let mut fields = line.trim_end_matches(',').split(',');
    let point = (integer(fields.next()?)?, integer(fields.next()?)?);
    let timed = fields.next().is_none_or(|time| time.trim().parse::<i64>().is_ok());
    (timed && fields.next().is_none()).then_some(point)
}

/// True of damaged moves too, so that they are never taken for names.
fn starts_like_move(line: &str) -> bool {
    let line: String = line.chars().map(normalize).collect();
    let number = line.trim_start_matches(['-', '+', '"']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let digit_follows =
        rest.trim_start_matches(['.', ' ', '\t', '"']).starts_with(|c: char| c.is_ascii_digit());
    rest.len() < number.len()
        && (rest.trim_start_matches([' ', '"']).starts_with([',', ';']) || digit_follows)
}

/// Two names, an error code, and Gomocup's `result,league`; each part may be missing.
fn trailer(mut lines: &[(usize, &str)], draft: &mut Draft) -> Result<(), ReadError> {
    if let [before @ .., (_, code), (number, last)] = lines
        && integer(code).is_some()
        && let Some((result @ ("0" | "1" | "2"), _)) = last.split_once(',')
    {
        // 1 and 2 count from the end of an opening whose length the file does not give.
        draft.ending = (result == "0").then_some((*number, Ending::Draw));
        lines = before;
    } else if let [before @ .., (_, code)] = lines
        // With no names before it, any other number is more likely a move that was cut short.
        && integer(code).is_some_and(|code| code <= 0 || !before.is_empty())
    {
        lines = before;
    }
    let name = |line| sanitize(line).filter(|name| name != NO_NAME);
    match *lines {
        [] => {}
        [(_, first), (_, second)] if !starts_like_move(first) && !starts_like_move(second) => {
            (draft.names.black, draft.names.white) = (name(first), name(second));
        }
        [(number, line), ..] => {
            let message =
                "is neither a move such as 8,8,0 nor the first of two names that end the game";
            return Err(ReadError::new(number, format!("{} {message}", quote(line))));
        }
    }
    Ok(())
}
