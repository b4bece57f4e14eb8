//! What the properties of a main line mean.

use super::{
    syntax::{Property, Tree},
    values,
};
use crate::{
    ByColor, Color, Move, Point, Size,
    record::{
        ReadError, Warning,
        draft::{Draft, Entry},
        grid,
        text::{quote, sanitize},
    },
};

/// Gomoku is game 4, but renju programs also write those of Go and nine men's morris.
const GAME_NUMBERS: [&str; 4] = ["4", "1", "5", ""];

pub fn draft(
    tree: &Tree,
    size: Option<Size>,
    warnings: &mut Vec<Warning>,
) -> Result<Draft, ReadError> {
    let find = |name| tree.properties.iter().find(|property| property.name() == name);
    let text = |name| sanitize(&find(name)?.text());
    if let Some(game) = find("GM").filter(|game| !GAME_NUMBERS.contains(&game.raw.trim())) {
        return Err(fault(game, "not a game of five in a row, which is GM[4]"));
    }
    let size = match find("SZ") {
        Some(stated) => stated.raw.replace(':', "x").parse().map_err(|why| fault(stated, why))?,
        None => size.unwrap_or_else(|| default_size(find("GM"))),
    };
    let mut draft = Draft::new(tree.line, size);
    if let (Some(rule), Some(name)) = (find("RU"), text("RU")) {
        match values::rule(&name, draft.variant) {
            Some(variant) => (draft.variant, draft.rule_stated) = (variant, true),
            None => {
                let message =
                    format!("the rule {} is not known on {size}, and is ignored", quote(&name));
                warnings.push(Warning::new(rule.line, message));
            }
        }
    }
    draft.ending = find("RE").and_then(|result| Some((result.line, values::ending(result.raw)?)));
    draft.names = ByColor { black: text("PB"), white: text("PW") };
    draft.date = text("DT").and_then(|date| values::date(&date));
    (draft.title, draft.event, draft.round) = (text("GN"), text("EV"), text("RO"));

    let first_move = tree.properties.iter().position(|next| matches!(next.name(), "B" | "W"));
    let (before, after) = tree.properties.split_at(first_move.unwrap_or(tree.properties.len()));
    set_up(before, &mut draft, warnings)?;
    for property in before.iter().filter(|property| !is_setup(property)).chain(after) {
        play(property, &mut draft)?;
    }
    Ok(draft)
}

/// Go programs leave out `SZ` on their usual board, as FF\[4\] allows.
fn default_size(game: Option<&Property>) -> Size {
    let go = game.filter(|game| game.raw.trim() == "1");
    go.and_then(|_| Size::new(19, 19).ok()).unwrap_or(Size::STANDARD)
}

fn is_setup(property: &Property) -> bool {
    matches!(property.name(), "AB" | "AW")
}

/// Turns setup stones into moves, where colours that alternate could have placed them.
fn set_up(
    properties: &[Property],
    draft: &mut Draft,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let mut stones = ByColor::<Vec<Point>>::default();
    let mut line = None;
    for property in properties.iter().filter(|next| is_setup(next) && !next.raw.is_empty()) {
        line.get_or_insert(property.line);
        let points = rectangle(property.raw, draft.variant.size());
        for point in points.ok_or_else(|| fault(property, "not a point on the board"))? {
            if stones.find(|placed| placed.contains(&point)).is_some() {
                return Err(fault(property, format!("{point} is set up twice")));
            }
            stones[if property.name() == "AB" { Color::Black } else { Color::White }].push(point);
        }
    }
    let Some(line) = line else { return Ok(()) };
    let (black, white) = (stones.black.len(), stones.white.len());
    if black != white && black != white + 1 {
        let message =
            format!("{black} black and {white} white setup stones cannot be played in turn");
        return Err(ReadError::new(line, message));
    }
    let in_turn = (0..black + white).map(|index| stones[Color::ALL[index % 2]][index / 2]);
    draft.entries.extend(in_turn.map(|point| Entry { line, played: Ok(point.into()) }));
    warnings.push(Warning::new(line, "setup stones are read as moves, in the order listed"));
    Ok(())
}

fn play(property: &Property, draft: &mut Draft) -> Result<(), ReadError> {
    let moves = draft.entries.len();
    let (due, who) = if moves.is_multiple_of(2) { ("B", "Black") } else { ("W", "White") };
    let out_of_turn =
        || fault(property, format!("colours must alternate, and move {} is {who}'s", moves + 1));
    let (value, size) = (property.raw.trim(), draft.variant.size());
    match property.name() {
        color @ ("B" | "W") if color != due => return Err(out_of_turn()),
        "B" | "W" => {
            let passes = value.is_empty()
                || value.eq_ignore_ascii_case("pass")
                || value.eq_ignore_ascii_case("tt") && grid::point(19, 19, size).is_none();
            let played = match coordinates(value) {
                _ if passes => Ok(Move::Pass),
                Some((x, y)) => {
                    grid::point(x, y, size).map(Move::Stone).ok_or_else(|| quote(value))
                }
                None => return Err(fault(property, "a point is two letters, such as hh")),
            };
            draft.entries.push(Entry { line: property.line, played });
        }
        "PL" if !value.replace('1', "B").replace('2', "W").eq_ignore_ascii_case(due) => {
            return Err(out_of_turn());
        }
        "AB" | "AW" | "AE" if !value.is_empty() => {
            return Err(fault(property, "stones cannot be added or removed during a game"));
        }
        "C" => {
            for line in property.text().lines().filter_map(sanitize) {
                let comment = draft.comments.entry(moves).or_default();
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.push_str(&line);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Capitals would name lines beyond 26, which no board here has, so they read as small letters.
fn coordinates(value: &str) -> Option<(i32, i32)> {
    let index = |letter: u8| {
        letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'))
    };
    match *value.trim().as_bytes() {
        [x, y] => Some((index(x)?, index(y)?)),
        _ => None,
    }
}

/// The points of `hh`, or of `aa:cc` from corner to corner.
fn rectangle(value: &str, size: Size) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let ((left, top), (right, bottom)) = (coordinates(from)?, coordinates(to)?);
    let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| grid::point(x, y, size)));
    points.collect::<Option<Vec<_>>>().filter(|points| !points.is_empty())
}

fn fault(property: &Property, why: impl std::fmt::Display) -> ReadError {
    let written = quote(&format!("{}[{}]", property.name(), property.raw));
    ReadError::new(property.line, format!("{written}: {why}"))
}
