//! A record as FF\[4\] in UTF-8.

use super::values::{ending_text, letter, rule_text};
use crate::{
    Color,
    record::{Record, grid, text::sanitize},
};

const MOVES_PER_LINE: usize = 12;

pub fn write(record: &Record) -> String {
    let size = record.game.variant().size();
    let lines = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{lines}]");
    for (name, value) in [
        ("RU", &record.stated.map(rule_text)),
        ("GN", &record.title),
        ("EV", &record.event),
        ("RO", &record.round),
        ("DT", &record.date),
        ("PB", &record.names.black),
        ("PW", &record.names.white),
        ("RE", &record.ending.map(ending_text)),
    ] {
        sgf.extend(value.as_deref().and_then(sanitize).map(|value| property(name, &value)));
    }
    let comment = |moves| record.comments.get(&moves).map(|comment| property("C", comment));
    sgf.extend(comment(0));
    for (index, played) in record.game.moves().enumerate() {
        if index % MOVES_PER_LINE == 0 {
            sgf.push('\n');
        }
        let point = played.point().map(|point| grid::coordinates(point, size));
        let letters = point.into_iter().flat_map(|(x, y)| [x, y]).map(|n| char::from(b'a' + n));
        sgf += &format!(";{}[{}]", letter(Color::ALL[index % 2]), String::from_iter(letters));
        sgf.extend(comment(index + 1));
    }
    sgf + ")\n"
}

fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}
