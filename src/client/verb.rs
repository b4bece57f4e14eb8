//! One entry of the table of verbs.

use super::call::{Call, Parsed};

/// A paragraph of line mode's help. It is the message `plain-help-NAME`.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(prefix = "plain-help-", serialize_all = "snake_case")]
pub enum Topic {
    Start,
    People,
    Chat,
    Board,
    Game,
    Days,
    Friends,
    Tournaments,
    Engine,
    Learn,
    History,
    Account,
    Others,
}

pub struct Verb {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The key of the message that stands for its argument.
    pub argument: Option<&'static str>,
    pub argument_is_optional: bool,
    pub lines_only: bool,
    /// It is of no use in `gomoku play`, and so is not suggested there.
    pub needs_server: bool,
    /// The full screen lists it, with the message `verb-NAME`.
    pub listed: bool,
    /// The key that does the same in the lobby, or in a room for a verb about the game.
    pub key: Option<char>,
    /// Where line mode's help lists it.
    pub topic: Option<Topic>,
    pub parse: fn(&Call<'_>) -> Parsed,
}

pub const fn verb(name: &'static str, parse: fn(&Call<'_>) -> Parsed) -> Verb {
    Verb {
        name,
        aliases: &[],
        argument: None,
        argument_is_optional: false,
        lines_only: false,
        needs_server: false,
        listed: true,
        key: None,
        topic: None,
        parse,
    }
}

impl Verb {
    pub const fn aliases(self, aliases: &'static [&'static str]) -> Verb {
        Verb { aliases, ..self }
    }

    pub const fn takes(self, argument: &'static str) -> Verb {
        Verb { argument: Some(argument), ..self }
    }

    pub const fn may_take(self, argument: &'static str) -> Verb {
        Verb { argument_is_optional: true, ..self.takes(argument) }
    }

    pub const fn lines_only(self) -> Verb {
        Verb { lines_only: true, ..self }
    }

    pub const fn needs_server(self) -> Verb {
        Verb { needs_server: true, ..self }
    }

    pub const fn unlisted(self) -> Verb {
        Verb { listed: false, ..self }
    }

    pub const fn key(self, key: char) -> Verb {
        Verb { key: Some(key), ..self }
    }

    pub const fn topic(self, topic: Topic) -> Verb {
        Verb { topic: Some(topic), ..self }
    }
}
