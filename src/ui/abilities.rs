//! What a terminal can do, as far as its environment tells.

use std::collections::BTreeMap;

use crate::protocol::{Depth, Language};

const MAX_VALUE_CHARS: usize = 64;
/// The strongest first. macOS often sends only the last.
const LOCALES: [&str; 4] = ["LC_ALL", "LC_MESSAGES", "LANG", "LC_CTYPE"];
/// Their order where the character set is concerned.
const CHARSET_LOCALES: [&str; 4] = ["LC_ALL", "LC_CTYPE", "LANG", "LC_MESSAGES"];
const OTHERS: [&str; 4] = ["TERM", "COLORTERM", "NO_COLOR", "LC_TERMINAL"];
const FULL_COLOR_NAMES: [&str; 9] =
    ["direct", "truecolor", "24bit", "kitty", "alacritty", "wezterm", "ghostty", "foot", "contour"];
/// Nearly everything that goes by these names has 256 colours, whether it says so or not.
const MODERN_FAMILIES: [&str; 8] =
    ["xterm", "screen", "tmux", "putty", "rxvt", "vte", "konsole", "gnome"];

/// The variables that matter here. Others are dropped, so it cannot grow.
#[derive(Default)]
pub struct Environment(BTreeMap<&'static str, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub language: Language,
    pub depth: Depth,
    /// Its lines and stones should be drawn in ASCII.
    pub ascii: bool,
    /// It is known to take UTF-8 all the same.
    pub utf8: bool,
    pub has_title: bool,
    /// It cannot move its cursor.
    pub dumb: bool,
}

impl Environment {
    pub fn set(&mut self, name: &str, value: &str) {
        if let Some(name) = LOCALES.into_iter().chain(OTHERS).find(|&known| known == name) {
            self.0.insert(
                name,
                value.chars().take(MAX_VALUE_CHARS).collect::<String>().to_lowercase(),
            );
        }
    }

    fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn abilities(&self) -> Abilities {
        // A locale that names no character set, such as C, leaves that to the next.
        let charset = CHARSET_LOCALES
            .into_iter()
            .map(|name| self.get(name))
            .find(|locale| locale.contains("utf") || locale.contains('.'));
        let utf8 = charset.is_some_and(|locale| locale.contains("utf"));
        let other_charset = charset.is_some() && !utf8;
        let language = LOCALES.into_iter().map(|name| self.get(name)).find(|it| !it.is_empty());
        let chinese = language.is_some_and(|locale| locale.starts_with("zh"));
        let term = self.get("TERM");
        let antique = term.starts_with("vt") && !term.starts_with("vte");
        let modern = MODERN_FAMILIES.iter().any(|family| term.starts_with(family));
        let full = FULL_COLOR_NAMES
            .iter()
            .any(|name| term.contains(name) || self.get("COLORTERM") == *name)
            || self.get("LC_TERMINAL") == "iterm2";
        let depth = match term.rsplit('-').next() {
            _ if !self.get("NO_COLOR").is_empty() => Depth::Mono,
            Some("m" | "mono") => Depth::Mono,
            _ if antique => Depth::Mono,
            _ if full => Depth::Full,
            Some("color" | "16color") => Depth::Sixteen,
            _ if modern || term.contains("256") => Depth::Indexed,
            _ => Depth::Sixteen,
        };
        Abilities {
            language: if chinese && !other_charset { Language::Chinese } else { Language::English },
            depth,
            ascii: antique || other_charset,
            utf8,
            has_title: modern || full,
            dumb: term == "dumb" || term == "unknown",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(variables: &str) -> Abilities {
        let mut environment = Environment::default();
        let pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.for_each(|(name, value)| environment.set(name, value));
        environment.abilities()
    }

    #[test]
    fn colours_follow_the_terminal() {
        for (variables, depth) in [
            ("TERM=xterm-kitty", Depth::Full),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::Full),
            ("TERM=xterm NO_COLOR=", Depth::Indexed),
            ("TERM=st-256color", Depth::Indexed),
            ("TERM=xterm-color", Depth::Sixteen),
            ("TERM=linux", Depth::Sixteen),
            ("TERM=vt220", Depth::Mono),
            ("TERM=alacritty NO_COLOR=1", Depth::Mono),
        ] {
            assert_eq!(abilities(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn the_language_follows_the_strongest_locale_that_can_show_it() {
        for (variables, language) in [
            ("LANG=zh_CN.UTF-8", Language::Chinese),
            ("LC_CTYPE=zh_CN.UTF-8", Language::Chinese),
            ("LANG=en_US.UTF-8 LC_MESSAGES=zh_SG.utf8 LC_ALL=", Language::Chinese),
            ("LANG=zh_CN.UTF-8 LC_ALL=C", Language::English),
            ("LANG=zh_CN.GBK", Language::English),
            ("LANG=fr_FR.UTF-8", Language::English),
        ] {
            assert_eq!(abilities(variables).language, language, "{variables}");
        }
    }

    #[test]
    fn the_character_set_follows_the_strongest_locale_that_names_one() {
        for (variables, utf8) in [
            ("LC_ALL=zh_CN.GBK LANG=zh_CN.UTF-8", false),
            ("LC_CTYPE=de_DE.ISO-8859-1 LANG=de_DE.UTF-8 LC_MESSAGES=C.UTF-8", false),
            ("LC_ALL=zh_CN.UTF-8 LANG=zh_CN.GBK", true),
            ("LC_CTYPE=UTF-8 LANG=ja_JP.eucJP", true),
            ("LC_ALL=C LANG=en_US.UTF-8", true),
        ] {
            let found = abilities(variables);
            assert_eq!((found.utf8, found.ascii), (utf8, !utf8), "{variables}");
        }
        assert_eq!(abilities("LC_ALL=zh_CN.GBK LANG=zh_CN.UTF-8").language, Language::English);
    }
}
