//! Messages for people, worded from a Fluent catalogue.

mod phrases;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// Words a message: `t!(words, "key", name = value)`.
macro_rules! t {
    ($words:expr, $key:expr $(,)?) => {
        $words.get($key, None)
    };
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $words.get($key, Some(&args))
    }};
}
pub(crate) use t;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource =
        FluentResource::try_new(include_str!("en.ftl").to_owned()).expect("the catalogue parses");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
});

/// A reader's language.
#[derive(Clone, Copy)]
pub struct Words(&'static FluentBundle<FluentResource>);

impl Words {
    pub fn english() -> Words {
        Words(&ENGLISH)
    }

    /// A fault in the catalogue fails the tests; in a release it shows the key.
    pub fn get(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.0.format_pattern(pattern, args, &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}
