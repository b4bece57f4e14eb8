//! The properties that describe a whole game. They count anywhere on its main line.

use super::{
    syntax::{Parser, Property, Token},
    values,
};
use crate::{
    ByColor, Size,
    record::{
        ReadError, Warning, dates,
        draft::Draft,
        text::{quote, sanitize},
    },
};

const NAMES: [&str; 10] = ["GM", "SZ", "RU", "RE", "PB", "PW", "DT", "GN", "EV", "RO"];
/// Gomoku is game 4, but renju programs also write those of Go and nine men's morris.
const GAME_NUMBERS: [&str; 4] = ["4", "1", "5", ""];

/// The first of each name. The main line takes the first branch each time, so it ends at the first `)`.
fn collect(mut parser: Parser<'_>) -> Result<Vec<Property<'_>>, ReadError> {
    let mut found: Vec<Property<'_>> = Vec::new();
    while let Some(token) = parser.next_token()?.filter(|token| !matches!(token, Token::Close)) {
        let Token::Node(properties) = token else { continue };
        for property in properties.iter().filter(|it| NAMES.contains(&it.name())) {
            if found.iter().all(|it| it.name() != property.name()) {
                found.push(*property);
            }
        }
    }
    Ok(found)
}

/// `parser` stands at the start of the game.
pub fn draft(
    parser: Parser<'_>,
    size: Option<Size>,
    warnings: &mut Vec<Warning>,
) -> Result<Draft, ReadError> {
    let (line, properties) = (parser.line(), collect(parser)?);
    let find = |name| properties.iter().find(|property| property.name() == name);
    let text = |name| sanitize(&find(name)?.text());
    if let Some(game) = find("GM").filter(|game| !GAME_NUMBERS.contains(&game.raw.trim())) {
        return Err(game.fault("not a game of five in a row, which is GM[4]"));
    }
    let size = match find("SZ") {
        Some(stated) => stated.raw.replace(':', "x").parse().map_err(|why| stated.fault(why))?,
        None => size.unwrap_or_else(|| default_size(find("GM"))),
    };
    let mut draft = Draft::new(line, size);
    // ORC Game Center ends the title with ` : RIF rule`.
    let in_title = text("GN").and_then(|title| {
        values::rule(title.rsplit_once(" : ")?.1.strip_suffix(" rule")?, draft.variant)
    });
    let stated = text("RU").map(|name| values::rule(&name, draft.variant).ok_or(name));
    if let (Some(rule), Some(Err(name))) = (find("RU"), &stated) {
        let message = format!("the rule {} is not known on {size}, and is ignored", quote(name));
        warnings.push(Warning::new(rule.line, message));
    }
    if let Some(variant) = stated.and_then(Result::ok).or(in_title) {
        (draft.variant, draft.rule_stated) = (variant, true);
    }
    draft.ending = find("RE").and_then(|result| Some((result.line, values::ending(result.raw)?)));
    draft.names = ByColor { black: text("PB"), white: text("PW") };
    draft.date = text("DT").and_then(|date| dates::first_day(&date));
    (draft.title, draft.event, draft.round) = (text("GN"), text("EV"), text("RO"));
    Ok(draft)
}

/// Go programs leave out `SZ` on their usual board, as FF\[4\] allows.
fn default_size(game: Option<&Property>) -> Size {
    let go = game.filter(|game| game.raw.trim() == "1");
    go.and_then(|_| Size::new(19, 19).ok()).unwrap_or(Size::STANDARD)
}
