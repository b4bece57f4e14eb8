use std::fmt;

use serde::{Deserialize, Serialize};

use crate::protocol::is_printable;

const MAX_CHARS: usize = 300;

/// Another program's words, made short and unable to act on the terminal that shows the log.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "String")]
pub struct Text(String);

impl Text {
    pub fn new(raw: &str) -> Text {
        let shown = |character| match character {
            '\t' => ' ',
            _ if is_printable(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        };
        Text(raw.chars().take(MAX_CHARS).map(shown).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Text {
    fn from(raw: String) -> Text {
        Text::new(&raw)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
