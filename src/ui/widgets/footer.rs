use ratatui::layout::Rect;

use crate::{
    i18n::t,
    terminal::Key,
    ui::canvas::{Canvas, Target, inset, take_left},
};

/// A key that applies now, and the message that says what it does.
pub struct Hint {
    pub label: String,
    pub meaning: &'static str,
    target: Target,
}

impl Hint {
    pub fn key(key: Key, meaning: &'static str) -> Hint {
        let label = match key {
            Key::Char(character) => character.to_string(),
            Key::Right => "→".to_owned(),
            named => format!("{named:?}"),
        };
        Hint { label, meaning, target: Target::Key(key) }
    }

    /// A letter that is confirmed with Enter.
    pub fn answer(letter: char, meaning: &'static str) -> Hint {
        Hint { label: format!("{letter} Enter"), meaning, target: Target::Answer(letter) }
    }

    pub fn choosing() -> Vec<Hint> {
        vec![Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Enter, "key-choose")]
    }

    pub fn arrows(label: &str, meaning: &'static str) -> Hint {
        Hint { label: label.to_owned(), meaning, target: Target::Nothing }
    }
}

/// Where they do not all fit, the first ones and the last are kept.
pub fn draw_footer(canvas: &mut Canvas<'_>, area: Rect, hints: &[Hint]) {
    let mut rest = inset(area, 1, 0);
    let mut labelled: Vec<_> =
        hints.iter().map(|hint| (hint, format!(" {}", t!(canvas.locale, hint.meaning)))).collect();
    let glyphs = canvas.theme.glyphs;
    let width =
        |(hint, meaning): &(&Hint, String)| glyphs.width(&hint.label) + glyphs.width(meaning);
    while labelled.len() > 1
        && labelled.iter().map(|hint| width(hint) + 2).sum::<u16>() > rest.width + 2
    {
        labelled.remove(labelled.len() - 2);
    }
    for item in &labelled {
        let (hint, meaning) = item;
        canvas.target(Rect { width: width(item), ..rest }, hint.target);
        rest = canvas.put(rest, &hint.label, canvas.theme.accent);
        rest = canvas.put(rest, meaning, canvas.theme.faint);
        take_left(&mut rest, 2);
    }
}
