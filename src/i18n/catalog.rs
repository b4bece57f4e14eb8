//! Each language's file of messages.

use std::sync::OnceLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use strum::VariantArray;

use crate::protocol::Language;

const COUNT: usize = Language::VARIANTS.len();
static SOURCES: [&str; COUNT] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

pub type Bundle = FluentBundle<FluentResource>;

pub fn source(language: Language) -> &'static str {
    SOURCES[language as usize]
}

/// A one-line message, read without parsing a catalogue that nobody may use.
fn header(language: Language, key: &str) -> &'static str {
    let value = |line: &'static str| line.strip_prefix(key)?.strip_prefix(" = ");
    source(language).lines().find_map(value).expect("every catalogue has its header")
}

/// What the language calls itself.
pub fn language_name(language: Language) -> &'static str {
    header(language, "language-name")
}

fn locales(language: Language) -> impl Iterator<Item = &'static str> {
    header(language, "language-locales").split(' ')
}

/// The language with the longest match for a locale, such as `zh_TW` or `ja`.
pub fn language_of_locale(locale: &str) -> Option<Language> {
    let subtags = |tag: &str| tag.split(['-', '_']).map(str::to_lowercase).collect::<Vec<_>>();
    let wanted = subtags(locale);
    let tags = Language::VARIANTS.iter().flat_map(|&it| locales(it).map(move |tag| (it, tag)));
    let matches = tags.filter(|(_, tag)| wanted.starts_with(&subtags(tag)));
    matches.max_by_key(|(_, tag)| tag.len()).map(|(language, _)| language)
}

pub fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; COUNT] = [const { OnceLock::new() }; COUNT];
    BUNDLES[language as usize].get_or_init(|| {
        let resource = FluentResource::try_new(source(language).to_owned());
        let tags = locales(language).map(|tag| tag.parse().expect("a language tag"));
        let mut bundle = FluentBundle::new_concurrent(tags.collect());
        // Terminals draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource.expect("the catalogue parses"))
            .expect("no message is defined twice");
        bundle
    })
}
