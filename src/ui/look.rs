//! The viewer's wishes and the terminal's capabilities, settled into one way to draw and speak.

use super::theme::Theme;
use crate::{
    i18n::Locale,
    protocol::{Depth, Language, Preferences, Symbols},
    terminal::{Capabilities, ColorDepth, Glyphs},
};

pub struct Look {
    capabilities: Capabilities,
    /// As the terminal has answered, if it has.
    ambiguous_is_wide: bool,
    pub preferences: Preferences,
    pub theme: Theme,
    pub locale: Locale,
}

impl Look {
    pub fn new(capabilities: Capabilities, preferences: Preferences) -> Look {
        Look::settle(capabilities, preferences, false)
    }

    pub fn preferring(&self, preferences: Preferences) -> Look {
        Look::settle(self.capabilities.clone(), preferences, self.ambiguous_is_wide)
    }

    pub fn measured(&self, ambiguous_is_wide: bool) -> Look {
        Look::settle(self.capabilities.clone(), self.preferences, ambiguous_is_wide)
    }

    fn settle(
        capabilities: Capabilities,
        preferences: Preferences,
        ambiguous_is_wide: bool,
    ) -> Look {
        let language =
            preferences.language.unwrap_or(Locale::for_code(&capabilities.language).language);
        let (ascii, wide) = match preferences.symbols {
            None => (capabilities.ascii, ambiguous_is_wide),
            Some(Symbols::Ascii) => (true, ambiguous_is_wide),
            Some(Symbols::Unicode) => (false, false),
            Some(Symbols::Wide) => (false, true),
        };
        let ascii_only = ascii && !capabilities.utf8 && language == Language::English;
        let depth = preferences.depth.unwrap_or(match capabilities.depth {
            ColorDepth::Full => Depth::Full,
            ColorDepth::Indexed => Depth::Indexed,
            ColorDepth::Sixteen => Depth::Sixteen,
            ColorDepth::Mono => Depth::Mono,
        });
        let theme = Theme::new(preferences.theme, depth, Glyphs { ascii, ascii_only, wide });
        Look { capabilities, ambiguous_is_wide, preferences, theme, locale: Locale::new(language) }
    }
}
