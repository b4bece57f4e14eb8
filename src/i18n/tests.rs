use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;

/// Each message and attribute, with the variables that it uses.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
    let (mut outline, mut message, mut current) =
        (BTreeMap::<_, BTreeSet<_>>::new(), "", String::new());
    for line in source(language).1.lines().filter(|line| !line.starts_with('#')) {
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
        load(language);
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
        assert_eq!(shape(Language::English, &key), shape(Language::Chinese, &key), "{key}");
    }
}
