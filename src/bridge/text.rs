use std::fmt;

use serde::{Deserialize, Serialize};

use crate::protocol::is_printable;

const MAX_CHARS: usize = 300;

/// Another program's text, shortened and without control characters, so that it is safe to log.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "String")]
pub struct SafeText(String);

impl SafeText {
    pub fn new(raw: &str) -> SafeText {
        let shown = |character| match character {
            '\t' => ' ',
            _ if is_printable(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        };
        SafeText(raw.chars().take(MAX_CHARS).map(shown).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for SafeText {
    fn from(raw: String) -> SafeText {
        SafeText::new(&raw)
    }
}

impl fmt::Display for SafeText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
