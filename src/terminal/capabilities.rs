//! What a terminal can do, as far as its environment tells.

use std::collections::BTreeMap;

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
pub enum ColorDepth {
    Full,
    Indexed,
    Sixteen,
    Mono,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// The locale's language and region, such as `zh_tw`. Empty unless the terminal can show any script.
    pub language: String,
    pub depth: ColorDepth,
    /// Its lines and symbols should be drawn in ASCII.
    pub ascii: bool,
    /// It is known to take UTF-8 all the same.
    pub utf8: bool,
    pub has_title: bool,
    /// It is tmux or screen.
    pub multiplexed: bool,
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

    pub fn capabilities(&self) -> Capabilities {
        // A locale that names no character set, such as C, leaves that to the next.
        let charset = CHARSET_LOCALES
            .into_iter()
            .map(|name| self.get(name))
            .find(|locale| locale.contains("utf") || locale.contains('.'));
        let utf8 = charset.is_some_and(|locale| locale.contains("utf"));
        let other_charset = charset.is_some() && !utf8;
        let language = LOCALES.into_iter().map(|name| self.get(name)).find(|it| !it.is_empty());
        let language = language.filter(|_| !other_charset).unwrap_or("");
        let term = self.get("TERM");
        let is_vt = term.starts_with("vt") && !term.starts_with("vte");
        let modern = MODERN_FAMILIES.iter().any(|family| term.starts_with(family));
        let full = FULL_COLOR_NAMES
            .iter()
            .any(|name| term.contains(name) || self.get("COLORTERM") == *name)
            || self.get("LC_TERMINAL") == "iterm2";
        let depth = match term.rsplit('-').next() {
            _ if !self.get("NO_COLOR").is_empty() => ColorDepth::Mono,
            Some("m" | "mono") => ColorDepth::Mono,
            _ if is_vt => ColorDepth::Mono,
            _ if full => ColorDepth::Full,
            Some("color" | "16color") => ColorDepth::Sixteen,
            _ if modern || term.contains("256") => ColorDepth::Indexed,
            _ => ColorDepth::Sixteen,
        };
        Capabilities {
            language: language.chars().take_while(|it| !['.', '@'].contains(it)).collect(),
            depth,
            ascii: is_vt || other_charset,
            utf8,
            has_title: modern || full,
            multiplexed: term.starts_with("tmux") || term.starts_with("screen"),
            dumb: term == "dumb" || term == "unknown",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capabilities(variables: &str) -> Capabilities {
        let mut environment = Environment::default();
        let pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.for_each(|(name, value)| environment.set(name, value));
        environment.capabilities()
    }

    #[test]
    fn colours_follow_the_terminal() {
        for (variables, depth) in [
            ("TERM=xterm-kitty", ColorDepth::Full),
            ("TERM=xterm-256color COLORTERM=truecolor", ColorDepth::Full),
            ("TERM=xterm NO_COLOR=", ColorDepth::Indexed),
            ("TERM=st-256color", ColorDepth::Indexed),
            ("TERM=xterm-color", ColorDepth::Sixteen),
            ("TERM=linux", ColorDepth::Sixteen),
            ("TERM=vt220", ColorDepth::Mono),
            ("TERM=alacritty NO_COLOR=1", ColorDepth::Mono),
        ] {
            assert_eq!(capabilities(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn the_language_follows_the_strongest_locale_that_can_show_it() {
        for (variables, language) in [
            ("LANG=zh_CN.UTF-8", "zh_cn"),
            ("LC_CTYPE=zh_CN.UTF-8", "zh_cn"),
            ("LANG=en_US.UTF-8 LC_MESSAGES=zh_SG.utf8 LC_ALL=", "zh_sg"),
            ("LANG=zh_CN.UTF-8 LC_ALL=C", "c"),
            ("LANG=zh_CN.GBK", ""),
            ("LANG=fr_FR@euro", "fr_fr"),
        ] {
            assert_eq!(capabilities(variables).language, language, "{variables}");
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
            let found = capabilities(variables);
            assert_eq!((found.utf8, found.ascii), (utf8, !utf8), "{variables}");
        }
        assert_eq!(capabilities("LC_ALL=zh_CN.GBK LANG=zh_CN.UTF-8").language, "");
    }
}
