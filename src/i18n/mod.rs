//! Messages for people, worded from a Fluent catalogue.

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

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::protocol::Language;

pub use self::tournament::{COUNTDOWN_SECONDS, crosstable_cell};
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

type Bundle = FluentBundle<FluentResource>;

/// The language's tag, and its catalogue.
fn source(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::English => ("en", include_str!("en.ftl")),
        Language::Chinese => ("zh-Hans", include_str!("zh.ftl")),
    }
}

fn load(language: Language) -> Bundle {
    let (tag, text) = source(language);
    let resource = FluentResource::try_new(text.to_owned()).expect("the catalogue parses");
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}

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

    /// For a language code such as `zh`. A language with no catalogue gets English.
    pub fn for_code(code: &str) -> Locale {
        Locale::new(if code == "zh" { Language::Chinese } else { Language::English })
    }

    pub fn english() -> Locale {
        Locale::new(Language::English)
    }

    pub fn for_typing(self) -> Locale {
        Locale { typed: true, ..self }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load(Language::English));
        static CHINESE: LazyLock<Bundle> = LazyLock::new(|| load(Language::Chinese));
        match self.language {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        }
    }

    /// A fault in the catalogue fails the tests; in a release it shows the key.
    pub fn get(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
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
