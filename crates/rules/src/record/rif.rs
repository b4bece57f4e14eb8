//! RenjuNet's database: XML tables of rules, players, tournaments and games, which refer to each other by id.

use std::collections::HashMap;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::{
    ReadError, Warning, dates,
    draft::Draft,
    model::Ending,
    reading::Collector,
    text::{quote, sanitize},
};
use crate::{Color, Move, Rule, Size};

const MAX_ATTRIBUTES: usize = 64;
const MAX_DEPTH: usize = 16;
const MAX_ROWS: usize = 200_000;
const MAX_MOVES_BYTES: usize = 16 << 10;
/// The offered moves are for the one after this many.
const MOVES_BEFORE_OFFERS: usize = 4;

/// One element of a table.
#[derive(Default)]
struct Row {
    line: usize,
    attributes: Vec<(String, String)>,
    moves: String,
    info: String,
}

impl Row {
    fn new(line: usize, start: &BytesStart<'_>) -> Result<Row, ReadError> {
        let mut row = Row { line, ..Row::default() };
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|error| not_xml(line, error))?;
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .map_err(|error| not_xml(line, error))?;
            row.attributes.push((attribute.key.as_ref().into(), value.into()));
            if row.attributes.len() > MAX_ATTRIBUTES {
                return Err(ReadError::over_limit(line, format!("{MAX_ATTRIBUTES} attributes")));
            }
        }
        Ok(row)
    }

    fn get(&self, name: &str) -> &str {
        self.attributes.iter().find(|it| it.0 == name).map_or("", |it| it.1.trim())
    }
}

fn not_xml(line: usize, error: impl ToString) -> ReadError {
    let cause: String = error.to_string().chars().take(100).collect();
    ReadError::new(line, format!("damaged XML: {}", sanitize(&cause).unwrap_or_default()))
}

/// Calls `visit` with the name and the content of each row, in order.
fn rows(
    text: &str,
    mut visit: impl FnMut(&str, Row) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut path, mut row, mut line, mut counted) = (Vec::<String>::new(), Row::default(), 1, 0);
    loop {
        let position = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let content = match reader.read_event().map_err(|error| not_xml(line, error))? {
            Event::Start(start) => {
                path.push(start.name().as_ref().into());
                match &path[..] {
                    [root] if root != "database" => {
                        return Err(ReadError::of_file(format!(
                            "XML with the root {}, which is not read: RenjuNet's is \"database\"",
                            quote(root)
                        )));
                    }
                    [_, _, _] => row = Row::new(line, &start)?,
                    _ if path.len() > MAX_DEPTH => {
                        return Err(ReadError::over_limit(
                            line,
                            format!("{MAX_DEPTH} levels of XML"),
                        ));
                    }
                    _ => {}
                }
                continue;
            }
            Event::End(_) => {
                if let [_, _, name] = &path[..] {
                    visit(name, std::mem::take(&mut row))?;
                }
                path.pop();
                continue;
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(ReadError::new(line, "the database is cut off")),
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => {
                match name.resolve_char_ref().map_err(|error| not_xml(line, error))? {
                    Some(character) => character.into(),
                    None => resolve_predefined_entity(&name)
                        .ok_or_else(|| not_xml(line, "an unknown entity"))?
                        .into(),
                }
            }
            _ => continue,
        };
        match path.get(3).map(String::as_str) {
            Some("move") => row.moves += &content,
            Some("info") => row.info += &content,
            _ => {}
        }
    }
}

/// What a game takes from the other tables, by their element and id.
#[derive(Default)]
struct Tables(HashMap<(&'static str, String), [Option<String>; 2]>);

impl Tables {
    fn add(&mut self, element: &str, row: &Row) -> Result<(), ReadError> {
        // Each game gets a copy, so a long text here would be multiplied.
        let short = |text: &str| sanitize(&text.chars().take(200).collect::<String>());
        let (element, values) = match element {
            "rule" => ("rule", [short(row.get("category")), None]),
            "player" => {
                ("player", [short(&format!("{} {}", row.get("name"), row.get("surname"))), None])
            }
            "tournament" => {
                ("tournament", [short(row.get("name")), dates::first_day(row.get("start"))])
            }
            _ => return Ok(()),
        };
        self.0.insert((element, row.get("id").into()), values);
        if self.0.len() > MAX_ROWS {
            return Err(ReadError::over_limit(
                row.line,
                format!("{MAX_ROWS} players and tournaments"),
            ));
        }
        Ok(())
    }

    fn get(&self, element: &'static str, id: &str) -> [Option<String>; 2] {
        self.0.get(&(element, id.into())).cloned().unwrap_or_default()
    }

    fn draft(&self, game: &Row, warnings: &mut Vec<Warning>) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(game.line, Size::STANDARD);
        let rule = match self.get("rule", game.get("rule"))[0].as_deref() {
            Some("1") => Some(Rule::Renju),
            Some("2") => Some(Rule::Standard),
            _ => None,
        };
        if let Some(variant) = rule.and_then(|rule| draft.variant.with_rule(rule).ok()) {
            (draft.variant, draft.rule_stated) = (variant, true);
        }
        [draft.names.black, _] = self.get("player", game.get("black"));
        [draft.names.white, _] = self.get("player", game.get("white"));
        [draft.event, draft.date] = self.get("tournament", game.get("tournament"));
        let ending = match game.get("bresult") {
            "1" => Some(Ending::Win(Color::Black, None)),
            "0" => Some(Ending::Win(Color::White, None)),
            "0.5" => Some(Ending::Draw),
            _ => None,
        };
        (draft.round, draft.lenient) = (sanitize(game.get("round")), true);
        draft.ending = ending.map(|ending| (game.line, ending));
        draft.comment(&game.info);
        if game.moves.len().max(game.get("alt").len()) > MAX_MOVES_BYTES {
            return Err(ReadError::over_limit(
                game.line,
                format!("{MAX_MOVES_BYTES} bytes of moves"),
            ));
        }
        let offers = Move::parse_list(game.get("alt")).unwrap_or_default();
        for (index, word) in game.moves.split_whitespace().enumerate() {
            let Ok(played) = word.replace("--", "pass").parse() else {
                warnings.push(Warning::new(
                    game.line,
                    format!("{} is not a move; the game ends before it", quote(word)),
                ));
                break;
            };
            draft.play(game.line, Ok(played))?;
            if index == MOVES_BEFORE_OFFERS && !offers.is_empty() {
                let offers: Vec<_> = offers.iter().map(Move::to_string).collect();
                draft.comment(&format!("Also offered: {}.", offers.join(" ")));
            }
        }
        Ok(draft)
    }
}

/// In two passes, since the tables may come in any order.
pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let mut tables = Tables::default();
    rows(text, |element, row| tables.add(element, &row))?;
    rows(text, |element, row| match element {
        "game" => {
            tables.draft(&row, &mut collector.warnings).and_then(|draft| collector.add(draft))
        }
        _ => Ok(()),
    })
}
