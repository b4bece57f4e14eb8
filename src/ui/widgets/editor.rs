use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use crate::{protocol::is_printable, terminal::Key, ui::canvas::Canvas};

/// One line of text, edited by grapheme with the usual keys.
#[derive(Clone)]
pub struct LineEditor {
    text: String,
    /// A byte offset.
    caret: usize,
    max_chars: usize,
    /// What Ctrl-Y puts back.
    cut: String,
}

impl LineEditor {
    pub fn new(max_chars: usize) -> LineEditor {
        LineEditor { text: String::new(), caret: 0, max_chars, cut: String::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn take(&mut self) -> String {
        self.caret = 0;
        std::mem::take(&mut self.text)
    }

    /// Line breaks become spaces; what does not fit is dropped.
    pub fn insert(&mut self, text: &str) {
        let room = self.max_chars.saturating_sub(self.text.chars().count());
        let spaced =
            text.chars().map(|character| if character.is_whitespace() { ' ' } else { character });
        let clean: String =
            spaced.filter(|&character| is_printable(character)).take(room).collect();
        self.text.insert_str(self.caret, &clean);
        self.caret += clean.len();
    }

    pub fn key(&mut self, key: Key) {
        let (before, after) = self.text.split_at(self.caret);
        let previous = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.caret + after.graphemes(true).next().map_or(0, str::len);
        let word_start = before.trim_end().rfind(' ').map_or(0, |space| space + 1);
        let word = after.trim_start();
        let word_end = self.text.len() - word.len() + word.find(' ').unwrap_or(word.len());
        let (caret, removed) = match key {
            Key::Char(character) => return self.insert(character.encode_utf8(&mut [0; 4])),
            Key::Left | Key::Ctrl('b') => (previous, 0..0),
            Key::Right | Key::Ctrl('f') => (next, 0..0),
            Key::Alt('b') => (word_start, 0..0),
            Key::Alt('f') => (word_end, 0..0),
            Key::Alt('d') => (self.caret, self.caret..word_end),
            Key::Ctrl('y') => return self.insert(&self.cut.clone()),
            Key::Home | Key::Ctrl('a') => (0, 0..0),
            Key::End | Key::Ctrl('e') => (self.text.len(), 0..0),
            Key::Backspace => (previous, previous..self.caret),
            Key::Delete | Key::Ctrl('d') => (self.caret, self.caret..next),
            Key::Ctrl('w') => (word_start, word_start..self.caret),
            Key::Ctrl('u') => (0, 0..self.caret),
            Key::Ctrl('k') => (self.caret, self.caret..self.text.len()),
            _ => return,
        };
        if matches!(key, Key::Ctrl('w' | 'u' | 'k') | Key::Alt('d')) {
            self.cut = self.text[removed.clone()].to_owned();
        }
        self.text.replace_range(removed, "");
        self.caret = caret;
    }

    /// Scrolls sideways to keep the caret in view.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, focused: bool) {
        let mut before = &self.text[..self.caret];
        let mut columns = canvas.width(before);
        while columns + 1 >= area.width
            && let Some(first) = before.graphemes(true).next()
        {
            columns = columns.saturating_sub(canvas.width(first));
            before = &before[first.len()..];
        }
        canvas.put(area, &self.text[self.caret - before.len()..], Style::new());
        if focused && !area.is_empty() {
            canvas.caret = Some((area.x + columns, area.y).into());
        }
    }
}
