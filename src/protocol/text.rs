//! Users' text, checked once. No value of these types can move a cursor or reorder a line.

use std::{fmt, sync::Arc};

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Refusal;

/// The longest emoji has ten; more is a stack of combining marks.
const MAX_CHARS_PER_GRAPHEME: usize = 10;
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that draw as nothing.
const BLANKS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];

/// Whether a character may stand in users' text.
pub fn is_printable(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    match character.general_category() {
        Control | LineSeparator | ParagraphSeparator => false,
        Format => JOINERS.contains(&character),
        _ => !BLANKS.contains(&character),
    }
}

/// Drops the marks on a space, which trimming would leave alone, and a joiner at the cut, which would join the next grapheme.
fn shortened(grapheme: &str) -> &str {
    match grapheme.char_indices().nth(MAX_CHARS_PER_GRAPHEME) {
        _ if grapheme.starts_with(' ') => " ",
        Some((cut, _)) => grapheme[..cut].trim_end_matches(JOINERS),
        None => grapheme,
    }
}

/// One line of printable text, with single spaces.
fn sanitize(raw: &str) -> String {
    if raw.bytes().all(|byte| byte.is_ascii_graphic()) {
        return raw.to_owned();
    }
    let spaced =
        raw.chars().map(|character| if character.is_whitespace() { ' ' } else { character });
    let printable: String = spaced.filter(|&character| is_printable(character)).collect();
    let visible: String =
        printable.graphemes(true).filter(|grapheme| grapheme.width() > 0).map(shortened).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

macro_rules! checked_text {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        pub struct $name(Arc<str>);

        /// For stored text, which must still open if the limits change: it is only sanitized.
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                Ok($name(sanitize(&String::deserialize(deserializer)?).into()))
            }
        }

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }
    };
}

checked_text!(
    /// A player's name: one word in any script.
    Name
);
checked_text!(RoomName);
checked_text!(ChatText);

/// What two spellings of one name share, whatever their case or Unicode form. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(Box<str>);

impl NameKey {
    pub fn of(text: &str) -> NameKey {
        let shows = |character: &char| {
            !JOINERS.contains(character) && !('\u{fe00}'..='\u{fe0f}').contains(character)
        };
        // Lower, upper and lower case in turn also joins ẞ, ß and ss.
        let lower = text.nfkc().filter(shows).flat_map(char::to_lowercase);
        NameKey(lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Name {
    pub const MAX_COLUMNS: usize = 24;
    const MAX_BYTES: usize = 160;
    pub const DELETED: &str = "(deleted)";

    /// A name is taken as it is or not at all.
    pub fn new(raw: &str) -> Result<Name, Refusal> {
        let name: String = raw.trim().chars().take(Self::MAX_BYTES + 1).nfc().collect();
        let fits = (1..=Self::MAX_COLUMNS).contains(&name.width()) && name.len() <= Self::MAX_BYTES;
        if fits && !name.contains(' ') && sanitize(&name) == name {
            Ok(Name(name.into()))
        } else {
            Err(Refusal::BadName)
        }
    }

    /// For names that the server makes up from its own plain words.
    pub fn generated(words: fmt::Arguments<'_>) -> Name {
        Name(sanitize(&words.to_string()).into())
    }

    /// It stands for an account that has been deleted.
    pub fn deleted() -> Name {
        Name(Name::DELETED.into())
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }
}

impl RoomName {
    pub const MAX_CHARS: usize = 30;

    /// For a name that is taken from a file.
    pub fn shortened(raw: &str) -> Option<RoomName> {
        RoomName::new(&sanitize(raw).chars().take(Self::MAX_CHARS).collect::<String>()).ok()?
    }

    /// `None` if nothing is left of it.
    pub fn new(raw: &str) -> Result<Option<RoomName>, Refusal> {
        let name = sanitize(raw);
        if name.chars().count() > Self::MAX_CHARS {
            return Err(Refusal::TooLong { limit: Self::MAX_CHARS });
        }
        Ok((!name.is_empty()).then(|| RoomName(name.into())))
    }
}

impl ChatText {
    pub const MAX_CHARS: usize = 300;

    pub fn unless_empty(text: &str) -> Result<Option<ChatText>, Refusal> {
        match ChatText::new(text) {
            Err(Refusal::EmptyText) => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn new(raw: &str) -> Result<ChatText, Refusal> {
        let text = sanitize(raw);
        match text.chars().count() {
            0 => Err(Refusal::EmptyText),
            1..=Self::MAX_CHARS => Ok(ChatText(text.into())),
            _ => Err(Refusal::TooLong { limit: Self::MAX_CHARS }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chat_loses_only_what_could_act_on_a_terminal() {
        let said = |raw| ChatText::new(raw).unwrap().to_string();
        assert_eq!(said("a\x1b[2Jb\u{202e}c\u{9b}d\r\n e"), "a[2Jbcd e");
        assert_eq!(said("五子棋 👨‍👩‍👧 é"), "五子棋 👨‍👩‍👧 é");
        assert_eq!(ChatText::new(" \x07\u{200b} "), Err(Refusal::EmptyText));
        assert_eq!(said("\x0b\u{200d}👧 \u{301}a"), "👧 a");
        assert_eq!(ChatText::new(" \u{301}"), Err(Refusal::EmptyText));
        assert_eq!(ChatText::new(&"x".repeat(301)), Err(Refusal::TooLong { limit: 300 }));
    }

    #[test]
    fn a_name_is_one_visible_word() {
        for good in ["ada", "李世石", "o'neil]", "José", "🦊"] {
            assert_eq!(Name::new(good).unwrap().as_str(), good);
        }
        for bad in
            ["", "two words", "a\x1b[31m", "a\u{202e}b", "\u{3164}", "\u{301}", &"x".repeat(25)]
        {
            assert_eq!(Name::new(bad), Err(Refusal::BadName), "{bad:?}");
        }
    }

    #[test]
    fn names_that_read_alike_share_a_key() {
        for (one, other) in
            [("Ada", "ａｄａ"), ("Straße", "STRASSE"), ("é", "e\u{301}"), ("ab", "a\u{200d}b")]
        {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
        assert_ne!(NameKey::of("ada"), NameKey::of("adá"));
    }
}
