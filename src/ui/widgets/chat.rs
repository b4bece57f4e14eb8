use std::{collections::VecDeque, sync::Arc};

use ratatui::{layout::Rect, style::Style};
use unicode_width::UnicodeWidthChar;

use super::editor::LineEditor;
use crate::{
    client::Client,
    i18n::t,
    protocol::{ChatContent, ChatLine, ChatText, Name, NameKey, SystemMessage, Timestamp},
    ui::canvas::{Canvas, Target, take_bottom, take_left},
};

const KEPT_LINES: usize = 200;
const INDENT: u16 = 2;
const TIME_COLUMNS: u16 = 6;
/// A narrower pane leaves the times out.
const MIN_COLUMNS_FOR_TIMES: u16 = 28;

/// Whether the name stands in the text as a word. Chinese and Japanese have no spaces, so their
/// wide letters do not run on from it.
fn mentions(text: &ChatText, name: &Name) -> bool {
    let (text, name) = (NameKey::of(text.as_str()), name.key());
    let (text, name) = (text.as_str(), name.as_str());
    let runs_on = |next: char| next.is_alphanumeric() && next.width() == Some(1);
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(runs_on) && !text[at + name.len()..].starts_with(runs_on)
    })
}

pub struct ChatPane {
    lines: VecDeque<Arc<ChatLine>>,
    /// How many of the newest lines are scrolled out of view.
    hidden: usize,
    /// Somebody has spoken since the pane was last in view.
    pub unread: bool,
    pub editor: LineEditor,
}

impl Default for ChatPane {
    fn default() -> ChatPane {
        ChatPane {
            lines: VecDeque::new(),
            hidden: 0,
            unread: false,
            editor: LineEditor::new(ChatText::MAX_CHARS),
        }
    }
}

impl ChatPane {
    pub fn replace(&mut self, lines: Vec<Arc<ChatLine>>) {
        self.lines = lines.into();
        (self.hidden, self.unread) = (0, false);
    }

    pub fn push(&mut self, line: Arc<ChatLine>) {
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
        }
        self.unread |= matches!(line.content, ChatContent::Player { .. });
        self.lines.push_back(line);
        if self.hidden > 0 {
            self.scroll(-1);
        }
    }

    pub fn forget(&mut self, unwanted: impl Fn(&ChatLine) -> bool) {
        self.lines.retain(|line| !unwanted(line));
        self.hidden = 0;
    }

    pub fn scroll(&mut self, lines: isize) {
        self.hidden =
            self.hidden.saturating_add_signed(-lines).min(self.lines.len().saturating_sub(1));
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        title: &str,
        focused: bool,
        client: &Client,
    ) {
        canvas.target(area, Target::Chat);
        self.draw_input(canvas, take_bottom(&mut area, 1), focused);
        let mut area = match self.hidden {
            0 => canvas.heading(area, title),
            count => canvas.heading(area, &t!(canvas.locale, "chat-older", count)),
        };
        for line in self.lines.iter().rev().skip(self.hidden) {
            if area.is_empty() {
                break;
            }
            draw_line(canvas, &mut area, line, client);
        }
    }

    pub fn draw_input(&self, canvas: &mut Canvas<'_>, area: Rect, focused: bool) {
        let rest =
            canvas.put(area, "> ", if focused { canvas.theme.accent } else { canvas.theme.faint });
        if focused || !self.editor.text().is_empty() {
            self.editor.draw(canvas, rest, focused);
        } else {
            canvas.put(rest, &t!(canvas.locale, "chat-placeholder"), canvas.theme.faint);
        }
    }
}

/// Takes its rows from the bottom of `area`.
fn draw_line(canvas: &mut Canvas<'_>, area: &mut Rect, line: &ChatLine, client: &Client) {
    let (theme, me) = (canvas.theme, &client.me().name);
    let (speaker, text, style) = match &line.content {
        ChatContent::Player { from, text, .. } if from != me && mentions(text, me) => {
            (Some((from, theme.accent.reversed())), format!("{from}: {text}"), theme.accent)
        }
        ChatContent::Player { from, text, .. } => {
            (Some((from, Style::new().bold())), format!("{from}: {text}"), Style::new())
        }
        ChatContent::System(
            message @ (SystemMessage::Announcement(_) | SystemMessage::Greeting(_)),
        ) => (None, canvas.locale.system_message(message), theme.accent),
        ChatContent::System(message) => (None, canvas.locale.system_message(message), theme.faint),
    };
    let time_columns = if area.width >= MIN_COLUMNS_FOR_TIMES { TIME_COLUMNS } else { 0 };
    let local = Timestamp(line.at.0 + 60 * i64::from(client.preferences().minutes_east));
    let parts = theme.glyphs.wrap(&text, area.width - time_columns, INDENT);
    for (index, part) in parts.into_iter().enumerate().rev() {
        let mut row = take_bottom(area, 1);
        let time = take_left(&mut row, time_columns);
        take_left(&mut row, if index > 0 { INDENT } else { 0 });
        canvas.put(row, part, style);
        if index == 0 {
            canvas.put(time, &local.format("%H:%M"), theme.faint);
            if let Some((name, style)) = speaker {
                canvas.fill(take_left(&mut row, canvas.width(name.as_str()) + 1), style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mention_is_the_whole_name_in_any_case() {
        let mentioned =
            |text, name| mentions(&ChatText::new(text).unwrap(), &Name::new(name).unwrap());
        assert!(
            mentioned("hi @ADA!", "ada")
                && mentioned("你好ada", "ada")
                && mentioned("李白你好", "李白")
        );
        assert!(!mentioned("canada adam", "ada"));
        assert!(mentioned("привет, Ян", "ян") && !mentioned("в январе", "ян"));
    }
}
