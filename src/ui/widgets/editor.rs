use ratatui::{layout::Rect, style::Style};
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::{protocol::is_printable, terminal::Key, ui::canvas::Canvas};

/// One line of printable text, edited by grapheme with the usual keys.
///
/// Words and Ctrl-Y are not left to `tui-input`: its words end at punctuation, which would split
/// names, and its yank would pass the limit.
pub struct LineEditor {
    input: Input,
    max_chars: usize,
    /// What Ctrl-Y puts back.
    cut: String,
}

/// `tui-input` inserts a character at a time, which would be quadratic for a paste.
fn joined(before: &str, after: &str) -> Input {
    Input::new([before, after].concat()).with_cursor(before.chars().count())
}

impl LineEditor {
    pub fn new(max_chars: usize) -> LineEditor {
        LineEditor { input: Input::default(), max_chars, cut: String::new() }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    /// The cursor as a byte offset.
    fn caret(&self) -> usize {
        self.text().chars().take(self.input.cursor()).map(char::len_utf8).sum()
    }

    /// Line breaks become spaces; what does not fit is dropped.
    pub fn insert(&mut self, text: &str) {
        let room = self.max_chars.saturating_sub(self.text().chars().count());
        let spaced = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it });
        let clean = spaced.filter(|&it| is_printable(it)).take(room);
        let (before, after) = self.text().split_at(self.caret());
        self.input = joined(&before.chars().chain(clean).collect::<String>(), after);
    }

    pub fn key(&mut self, key: Key) {
        let (text, caret) = (self.text(), self.caret());
        let word_start = text[..caret].trim_end().rfind(' ').map_or(0, |space| space + 1);
        let word = text[caret..].trim_start();
        let word_end = text.len() - word.len() + word.find(' ').unwrap_or(word.len());
        let request = match key {
            Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::WordLeft => InputRequest::SetCursor(text[..word_start].chars().count()),
            Key::WordRight => InputRequest::SetCursor(text[..word_end].chars().count()),
            Key::WordBackspace | Key::Ctrl('w') => return self.cut(word_start, caret),
            Key::WordDelete => return self.cut(caret, word_end),
            Key::Ctrl('u') => return self.cut(0, caret),
            Key::Ctrl('k') => return self.cut(caret, text.len()),
            Key::Ctrl('y') => return self.insert(&self.cut.clone()),
            Key::Char(typed) => return self.insert(typed.encode_utf8(&mut [0; 4])),
            _ => return,
        };
        self.input.handle(request);
    }

    fn cut(&mut self, from: usize, to: usize) {
        let text = self.text();
        (self.cut, self.input) = (text[from..to].to_owned(), joined(&text[..from], &text[to..]));
    }

    /// Scrolls sideways to keep the caret in view, by this terminal's own widths.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, focused: bool) {
        let mut before = &self.text()[..self.caret()];
        let mut columns = canvas.width(before);
        while columns + 1 >= area.width
            && let Some(first) = before.graphemes(true).next()
        {
            columns = columns.saturating_sub(canvas.width(first));
            before = &before[first.len()..];
        }
        canvas.put(area, &self.text()[self.caret() - before.len()..], Style::new());
        if focused && !area.is_empty() {
            canvas.caret = Some((area.x + columns, area.y).into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_whole_graphemes_and_words_within_the_limit() {
        let mut editor = LineEditor::new(20);
        editor.insert("hi\ncalm-heron 👨‍👩‍👧");
        for (keys, text) in [
            (&[Key::Backspace][..], "hi calm-heron "),
            (&[Key::Ctrl('w')], "hi "),
            (&[Key::Home, Key::Ctrl('y'), Key::Ctrl('y')], "calm-heron calm-hhi "),
            (&[Key::WordLeft, Key::Left, Key::Delete, Key::WordDelete], "calm-heron "),
        ] {
            keys.iter().for_each(|&key| editor.key(key));
            assert_eq!(editor.text(), text);
        }
    }
}
