//! Fitting text to columns, by grapheme and width.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::Glyphs;

impl Glyphs {
    pub fn width(self, text: &str) -> u16 {
        if text.is_ascii() {
            return text.len().min(u16::MAX.into()) as u16;
        }
        text.graphemes(true).fold(0, |sum, grapheme| sum.saturating_add(self.columns(grapheme)))
    }

    /// The longest start of `text` that fits.
    fn head(self, text: &str, columns: u16) -> &str {
        let mut used = 0;
        let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
            used += self.columns(grapheme);
            used > columns
        });
        &text[..overflow.map_or(text.len(), |(at, _)| at)]
    }

    pub fn shorten(self, text: &str, columns: u16) -> Cow<'_, str> {
        match columns.checked_sub(1) {
            _ if self.width(text) <= columns => text.into(),
            Some(kept) => format!("{}…", self.head(text, kept)).into(),
            None => "".into(),
        }
    }

    /// Breaks where Unicode allows, and elsewhere only in a word that would fill a line. Later
    /// lines are `indent` narrower.
    pub fn wrap(self, text: &str, columns: u16, indent: u16) -> Vec<&str> {
        if text.contains('\n') {
            return text.lines().flat_map(|line| self.wrap(line, columns, indent)).collect();
        }
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let room = columns.saturating_sub(if lines.is_empty() { 0 } else { indent });
            let cut = self.end_of_line(rest, room, columns.saturating_sub(indent));
            lines.push(rest[..cut].trim_end());
            rest = rest[cut..].trim_start();
        }
        lines
    }

    fn end_of_line(self, text: &str, room: u16, next_room: u16) -> usize {
        let first = text.graphemes(true).next().map_or(text.len(), str::len);
        let fitting = self.head(text, room).len().max(first);
        let mut last_break = 0;
        // Names and commands are easier to read whole, so a hyphen or a slash is no break.
        let breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
        for at in breaks.filter(|&at| at == text.len() || !text[..at].ends_with(['-', '/'])) {
            if text[..at].trim_end().len() > fitting {
                let movable =
                    last_break > 0 && self.width(text[last_break..at].trim_end()) <= next_room;
                return if movable { last_break } else { fitting };
            }
            last_break = at;
        }
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NARROW: Glyphs = Glyphs { ascii: false, ascii_only: false, wide: false };

    #[test]
    fn wraps_at_spaces_and_between_chinese_characters() {
        assert_eq!(NARROW.wrap("good luck have fun", 9, 0), ["good luck", "have fun"]);
        assert_eq!(NARROW.wrap("li: 今天天气很好", 9, 2), ["li: 今天", "天气很", "好"]);
        assert_eq!(NARROW.wrap("你好吗。好", 6, 0), ["你好", "吗。好"]);
        assert_eq!(NARROW.wrap("a 👨‍👩‍👧👨‍👩‍👧", 5, 0), ["a 👨‍👩‍👧", "👨‍👩‍👧"]);
        assert_eq!(NARROW.wrap("a bcdefgh", 4, 0), ["a bc", "defg", "h"]);
        assert_eq!(NARROW.wrap("好好", 1, 0), ["好", "好"]);
    }

    #[test]
    fn shortens_between_graphemes() {
        assert_eq!(NARROW.shorten("你好吗", 6), "你好吗");
        assert_eq!(NARROW.shorten("你好吗", 4), "你…");
        assert_eq!(NARROW.shorten("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    }

    #[test]
    fn ambiguous_text_is_wide_where_the_terminal_draws_it_so() {
        let wide = Glyphs { wide: true, ..NARROW };
        assert_eq!((NARROW.width("да ①─"), wide.width("да ①─")), (5, 8));
    }
}
