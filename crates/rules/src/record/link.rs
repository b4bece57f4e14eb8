//! Links that hold a game. Nothing is fetched.

use base64ct::{Base64Unpadded, Encoding};

const SOLVER: &str = "init_steps=";
const PLAYOK_MOVES: [&str; 3] = ["g=gm+", "g=gm%2B", "g=gm%20"];
const PLAYOK_RECORD: &str = "g=gm.";
const GOMOCALC: &str = "gomocalc.com";

pub fn is_link(line: &str) -> bool {
    line.contains("://") || line.starts_with("www.") || line.contains(SOLVER)
}

/// The value that follows `name`.
fn field<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split_once(name)?.1.split(['&', '#', '?']).next()
}

/// The part that is a move list.
pub fn moves(link: &str) -> Option<&str> {
    let fragment = || field(link.split_once(GOMOCALC)?.1, "#/");
    PLAYOK_MOVES
        .iter()
        .chain([&SOLVER])
        .find_map(|name| field(link, name))
        .or_else(fragment)
        .filter(|moves| !moves.is_empty())
}

/// The text of a game, if the file is only one of PlayOK's links that hold that.
pub fn playok_record(text: &str) -> Option<Vec<u8>> {
    let link =
        Some(text.trim()).filter(|link| is_link(link) && !link.contains(char::is_whitespace))?;
    let escapes = [("%2B", "+"), ("%2F", "/"), ("%3D", ""), ("=", ""), ("-", "+"), ("_", "/")];
    let encoded = escapes
        .iter()
        .fold(field(link, PLAYOK_RECORD)?.to_owned(), |text, it| text.replace(it.0, it.1));
    Base64Unpadded::decode_vec(&encoded).ok()
}
