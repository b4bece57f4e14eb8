//! How a player likes the screen.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($body:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($body)* }
    )*};
}

// `Language` has a variant for each file of `i18n/catalogs`. The file's name is what is stored.
include!(concat!(env!("OUT_DIR"), "/language.rs"));

choices! {
    ThemeName { Wood, Dark, Light, Contrast }
    /// How many colours a terminal has.
    Depth { Full, Indexed, Sixteen, Mono }
    Symbols {
        Unicode,
        /// For a terminal that draws characters of ambiguous width in two cells.
        Wide,
        Ascii,
    }
    /// How the board is drawn: in text, or as a bitmap by one of three protocols.
    BoardStyle { WideStones, NarrowStones, Kitty, Sixel, Iterm2 }
}

impl Language {
    pub fn named(name: &str) -> Option<Language> {
        Language::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == name)
    }
}

/// What is `None` follows the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub depth: Option<Depth>,
    pub symbols: Option<Symbols>,
    pub board: Option<BoardStyle>,
    pub mouse: bool,
    /// A first tap only moves the cursor.
    pub confirm_taps: bool,
    pub vim_keys: bool,
    pub bell: bool,
    /// Against the computer, marks threats and shows who is ahead.
    pub assist: bool,
    /// For the times in the chat.
    pub minutes_east: i16,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            language: None,
            theme: ThemeName::Wood,
            depth: None,
            symbols: None,
            board: None,
            mouse: true,
            confirm_taps: false,
            vim_keys: false,
            bell: true,
            assist: false,
            minutes_east: 0,
        }
    }
}
