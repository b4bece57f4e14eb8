//! The viewer's wishes and the terminal's abilities, settled into one way to draw and speak.

use super::{
    abilities::Abilities,
    theme::{Glyphs, Theme},
};
use crate::{
    i18n::Locale,
    protocol::{Language, Preferences, Symbols},
};

pub struct Look {
    abilities: Abilities,
    /// As the terminal has answered, if it has.
    ambiguous_is_wide: bool,
    pub preferences: Preferences,
    pub theme: Theme,
    pub locale: Locale,
}

impl Look {
    pub fn new(abilities: Abilities, preferences: Preferences) -> Look {
        Look::settle(abilities, preferences, false)
    }

    pub fn preferring(&self, preferences: Preferences) -> Look {
        Look::settle(self.abilities, preferences, self.ambiguous_is_wide)
    }

    pub fn measured(&self, ambiguous_is_wide: bool) -> Look {
        Look::settle(self.abilities, self.preferences, ambiguous_is_wide)
    }

    fn settle(abilities: Abilities, preferences: Preferences, ambiguous_is_wide: bool) -> Look {
        let language = preferences.language.unwrap_or(abilities.language);
        let (ascii, wide) = match preferences.symbols {
            None => (abilities.ascii, ambiguous_is_wide),
            Some(Symbols::Ascii) => (true, ambiguous_is_wide),
            Some(Symbols::Unicode) => (false, false),
            Some(Symbols::Wide) => (false, true),
        };
        let ascii_only = ascii && !abilities.utf8 && language == Language::English;
        let depth = preferences.depth.unwrap_or(abilities.depth);
        let theme = Theme::new(preferences.theme, depth, Glyphs { ascii, ascii_only, wide });
        Look { abilities, ambiguous_is_wide, preferences, theme, locale: Locale::new(language) }
    }
}
