use std::{collections::VecDeque, sync::Arc};

use ratatui::{layout::Rect, style::Style};

use super::LineEditor;
use crate::{
    protocol::{ChatLine, ChatText, Speech, Timestamp},
    ui::{
        canvas::{Canvas, Target, take_bottom, take_left},
        text,
    },
    words::t,
};

const KEPT_LINES: usize = 200;
const INDENT: u16 = 2;

pub struct ChatPane {
    lines: VecDeque<Arc<ChatLine>>,
    /// How many of the newest lines are scrolled out of view.
    hidden: usize,
    pub editor: LineEditor,
}

impl Default for ChatPane {
    fn default() -> ChatPane {
        ChatPane { lines: VecDeque::new(), hidden: 0, editor: LineEditor::new(ChatText::MAX_CHARS) }
    }
}

impl ChatPane {
    pub fn replace(&mut self, lines: Vec<Arc<ChatLine>>) {
        self.lines = lines.into();
        self.hidden = 0;
    }

    pub fn push(&mut self, line: Arc<ChatLine>) {
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
        if self.hidden > 0 {
            self.scroll(-1);
        }
    }

    pub fn scroll(&mut self, lines: isize) {
        self.hidden =
            self.hidden.saturating_add_signed(-lines).min(self.lines.len().saturating_sub(1));
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, title: &str, focused: bool) {
        canvas.target(area, Target::Chat);
        self.draw_input(canvas, take_bottom(&mut area, 1), focused);
        let mut area = match self.lines.iter().rev().nth(self.hidden).filter(|_| self.hidden > 0) {
            None => canvas.heading(area, title),
            Some(newest) => {
                let minutes = (Timestamp::now().0 - newest.at.0).max(0) / 60;
                canvas.heading(area, &t!(canvas.words, "chat-older", minutes = minutes))
            }
        };
        for line in self.lines.iter().rev().skip(self.hidden) {
            if area.is_empty() {
                break;
            }
            let (speaker, text, style) = match &line.speech {
                Speech::Said { from, text } => {
                    (Some(from), format!("{from}: {text}"), Style::new())
                }
                Speech::News(news) => (None, canvas.words.news(news), canvas.theme.faint),
            };
            for (index, part) in text::wrap(&text, area.width, INDENT).into_iter().enumerate().rev()
            {
                let mut row = take_bottom(&mut area, 1);
                take_left(&mut row, if index > 0 { INDENT } else { 0 });
                canvas.put(row, part, style);
                if let Some(speaker) = speaker.filter(|_| index == 0) {
                    canvas.fill(
                        take_left(&mut row, text::width(speaker.as_str()) + 1),
                        Style::new().bold(),
                    );
                }
            }
        }
    }

    pub fn draw_input(&self, canvas: &mut Canvas<'_>, area: Rect, focused: bool) {
        let rest =
            canvas.put(area, "> ", if focused { canvas.theme.accent } else { canvas.theme.faint });
        if focused || !self.editor.text().is_empty() {
            self.editor.draw(canvas, rest, focused);
        } else {
            canvas.put(rest, &t!(canvas.words, "chat-invitation"), canvas.theme.faint);
        }
    }
}
