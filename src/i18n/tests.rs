use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;

/// Each message and attribute, with the variables that it uses.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
    let (mut outline, mut message, mut current) =
        (BTreeMap::<_, BTreeSet<_>>::new(), "", String::new());
    for line in catalog::source(language).lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").map(|(name, _)| name) {
            Some(name) if line.starts_with(char::is_alphabetic) => {
                (message, current) = (name, name.into())
            }
            Some(name) if name.starts_with("    .") => {
                current = format!("{message}{}", name.trim())
            }
            _ => {}
        }
        let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        outline.entry(current.clone()).or_default().extend(names);
    }
    outline
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let english = outline(Language::English);
    assert!(english.len() > 300 && english["status-wins"].contains("reason"));
    for &language in Language::VARIANTS {
        catalog::bundle(language);
        let other = outline(language);
        let keys = english.keys().chain(other.keys());
        let unlike: Vec<_> = keys.filter(|&key| english.get(key) != other.get(key)).collect();
        assert!(unlike.is_empty(), "{language:?}: {unlike:?}");
    }
}

#[test]
fn every_language_has_every_line_of_the_help() {
    let shape = |language, key: &str| -> Vec<_> {
        let text = Locale::new(language).get(key, None);
        text.lines()
            .map(|line| (line.starts_with('@'), line.starts_with('#'), line.contains('|')))
            .collect()
    };
    for key in outline(Language::English).into_keys().filter(|key| key.starts_with("help-")) {
        for &language in Language::VARIANTS {
            assert_eq!(shape(Language::English, &key), shape(language, &key), "{language:?} {key}");
        }
    }
}

#[test]
fn every_language_has_every_column_of_the_tables() {
    let columns = |language, key: &str| Locale::new(language).get(key, None).split('|').count();
    let tables = outline(Language::English)
        .into_iter()
        .filter(|(key, variables)| key.starts_with("table-") && variables.is_empty());
    for (key, _) in tables {
        for &language in Language::VARIANTS {
            assert_eq!(
                columns(Language::English, &key),
                columns(language, &key),
                "{language:?} {key}"
            );
        }
    }
}

#[test]
fn a_locale_chooses_the_language_that_it_matches_best() {
    for (locales, language) in [
        ("zh zh_cn zh_SG zh-Hans-CN", Some(Language::Chinese)),
        ("zh_tw zh_HK zh_mo zh-Hant zh_Hant_TW", Some(Language::ChineseTraditional)),
        ("ja ja_jp", Some(Language::Japanese)),
        ("ru_ru ru_ua", Some(Language::Russian)),
        ("en_gb", Some(Language::English)),
        ("c  fr_fr rue_sk jam", None),
    ] {
        for locale in locales.split(' ') {
            assert_eq!(language_of_locale(locale), language, "{locale}");
        }
    }
}

#[test]
fn russian_counts_take_their_three_forms() {
    let moves = |count: u32| t!(Locale::new(Language::Russian), "lobby-moves", count);
    assert_eq!(
        [1, 2, 5, 11, 12, 21, 24, 111].map(moves).join(", "),
        "1 ход, 2 хода, 5 ходов, 11 ходов, 12 ходов, 21 ход, 24 хода, 111 ходов"
    );
}

/// The columns are those of a form or a menu on a terminal of 40.
#[test]
fn labels_and_values_fit_the_smallest_terminal() {
    let columns = [
        ("field- setting-", 14),
        ("value- option- preset- format- eligible- rule-", 16),
        ("menu- main- hall-menu- player- admin-", 32),
    ];
    let mut too_wide = Vec::new();
    for (key, variables) in outline(Language::English) {
        let is_label = variables.is_empty() && !key.ends_with("-about") && key != "admin-usage";
        let named = |prefixes: &str| prefixes.split(' ').any(|it| key.starts_with(it));
        let Some((_, most)) = columns.iter().find(|it| is_label && named(it.0)) else { continue };
        let texts = Language::VARIANTS.iter().map(|&it| Locale::new(it).get(&key, None));
        too_wide
            .extend(texts.filter(|text| unicode_width::UnicodeWidthStr::width(&**text) > *most));
    }
    assert!(too_wide.is_empty(), "{too_wide:?}");
}
