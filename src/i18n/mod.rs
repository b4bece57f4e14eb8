//! Messages for people, worded from a Fluent catalogue.

mod catalog;
mod games;
mod lists;
mod moderation;
mod opening;
mod phrases;
mod reviews;
mod social;
mod study;
mod tables;
#[cfg(test)]
mod tests;
mod time;
mod tournament;

use fluent_bundle::FluentArgs;

use crate::protocol::Language;

pub use self::tournament::{COUNTDOWN_SECONDS, crosstable_cell};
pub use catalog::{language_name, language_of_locale};
pub use study::percent;
pub use time::{format_clock, next_second, seconds_left};

/// Words a message: `t!(locale, "key", name = value)`. As in a struct, `name = name` is just `name`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($locale:expr, $key:expr $(,)?) => {
        $locale.get($key, None)
    };
    ($locale:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $crate::i18n::t!(@value $name $($value)?));)+
        $locale.get($key, Some(&args))
    }};
}
pub(crate) use t;

/// A user's language.
#[derive(Clone, Copy)]
pub struct Locale {
    pub language: Language,
    /// The user types lines, so a message's `.typed` form is taken where it has one.
    typed: bool,
}

impl Locale {
    pub fn new(language: Language) -> Locale {
        Locale { language, typed: false }
    }

    /// For a locale such as `zh_tw`. A language with no catalogue gets English.
    pub fn for_code(code: &str) -> Locale {
        Locale::new(language_of_locale(code).unwrap_or(Language::English))
    }

    pub fn english() -> Locale {
        Locale::new(Language::English)
    }

    pub fn for_typing(self) -> Locale {
        Locale { typed: true, ..self }
    }

    /// A fault in the catalogue fails the tests; in a release it shows the key.
    pub fn get(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        let (bundle, mut errors) = (catalog::bundle(self.language), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| {
            let typed = message.get_attribute("typed").filter(|_| self.typed);
            typed.map(|typed| typed.value()).or(message.value())
        });
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}
