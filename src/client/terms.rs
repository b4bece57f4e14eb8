//! The terms of a game as loose words: `3 white renju swap2 10+5 private`.

use gomoku_engine::Level;
use gomoku_rules::Size;

use crate::protocol::{ColorChoice, Opponent, Preset, Settings};

/// The error is the word that is unknown, or does not go with those before it.
pub fn parse_terms(text: &str, opponent: Opponent) -> Result<Settings, &str> {
    let mut settings = Settings { opponent, ..Settings::default() };
    if settings.between_people() {
        settings.clock = Preset::Casual.clock();
    }
    text.split_whitespace()
        .try_fold(settings, |settings, word| with(settings, &word.to_lowercase()).ok_or(word))
}

fn with(mut settings: Settings, word: &str) -> Option<Settings> {
    let variant = settings.variant;
    match (word, settings.opponent) {
        ("black", _) => settings.color = ColorChoice::Black,
        ("white", _) => settings.color = ColorChoice::White,
        ("random", _) => settings.color = ColorChoice::Random,
        ("private", _) => settings.private = true,
        ("rated", _) => settings.rated = true,
        ("untimed", _) => settings.clock = None,
        ("strict", _) => settings.variant = variant.with_strict(true).ok()?,
        (_, Opponent::Computer(_)) if word.bytes().all(|it| it.is_ascii_digit()) => {
            settings.opponent = Opponent::Computer(Level::new(word.parse().ok()?)?);
        }
        _ => {
            if let Ok(rule) = word.parse() {
                settings.variant = variant.with_rule(rule).ok()?;
            } else if let Ok(opening) = word.parse() {
                settings.variant = variant.with_opening(opening).ok()?;
            } else if word.contains('x') {
                settings.variant = variant.with_size(word.parse::<Size>().ok()?).ok()?;
            } else {
                settings.clock = Some(word.parse().ok()?);
            }
        }
    }
    Some(settings)
}
