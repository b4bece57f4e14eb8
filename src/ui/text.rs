//! Fitting text to columns, by grapheme and width.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

/// Columns, as the screen buffer counts them.
pub fn width(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().min(u16::MAX.into()) as u16;
    }
    text.graphemes(true).fold(0, |sum, grapheme| sum.saturating_add(grapheme.cell_width()))
}

/// The longest start of `text` that fits.
fn head(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.cell_width();
        used > columns
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

pub fn shorten(text: &str, columns: u16) -> Cow<'_, str> {
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.into(),
        Some(kept) => format!("{}…", head(text, kept)).into(),
        None => "".into(),
    }
}

/// Breaks at spaces, and inside a word only if it fills a line. Later lines are `indent` narrower.
pub fn wrap(text: &str, columns: u16, indent: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let columns = columns.saturating_sub(if lines.is_empty() { 0 } else { indent });
        let fitting = head(rest, columns);
        let cut = match fitting.rfind(' ') {
            _ if fitting.is_empty() => rest.graphemes(true).next().map_or(rest.len(), str::len),
            _ if fitting.len() == rest.len() || rest[fitting.len()..].starts_with(' ') => {
                fitting.len()
            }
            Some(space)
                if rest[space + 1..]
                    .split(' ')
                    .next()
                    .is_some_and(|word| width(word) <= columns) =>
            {
                space
            }
            _ => fitting.len(),
        };
        lines.push(&rest[..cut]);
        rest = rest[cut..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_and_by_width() {
        assert_eq!(wrap("good luck have fun", 9, 0), ["good luck", "have fun"]);
        assert_eq!(wrap("li: 五子棋很好玩", 9, 2), ["li: 五子", "棋很好", "玩"]);
        assert_eq!(wrap("棋棋", 1, 0), ["棋", "棋"]);
    }

    #[test]
    fn shortens_between_graphemes() {
        assert_eq!(shorten("五子棋", 6), "五子棋");
        assert_eq!(shorten("五子棋", 4), "五…");
        assert_eq!(shorten("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    }
}
