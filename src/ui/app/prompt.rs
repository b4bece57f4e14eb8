//! The `:` prompt, and the list of the commands that its text may become.

use ratatui::{layout::Rect, style::Style};

use crate::{
    client::verbs::Suggestion,
    i18n::t,
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, inset, take_bottom, take_left},
        widgets::{LineEditor, visible_rows},
    },
};

/// Enough for the moves of a full board.
const MAX_CHARS: usize = 2000;
const LIST_ROWS: u16 = 6;
const USAGE_COLUMNS: u16 = 20;
const MAX_LIST_COLUMNS: u16 = 78;

pub struct Prompt {
    pub editor: LineEditor,
    /// None until the arrows are used, so that Enter runs what is typed.
    pub selected: Option<usize>,
}

/// As far as all of these agree.
fn common_start(suggestions: &[Suggestion]) -> Option<String> {
    suggestions.iter().map(Suggestion::typed).reduce(|one, other| {
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(same, _)| same).collect()
    })
}

impl Prompt {
    pub fn new(typed: &str) -> Prompt {
        let mut editor = LineEditor::new(MAX_CHARS);
        editor.insert(typed);
        Prompt { editor, selected: None }
    }

    /// Whether Tab is for the prompt, and not the way to the chat.
    /// The rest of a half-typed command may be a secret, and must not land there.
    pub fn takes_tab(&self) -> bool {
        self.selected.is_some() || !self.editor.text().trim().is_empty()
    }

    /// Returns the line, once it is entered.
    pub fn on_key(&mut self, key: Key, suggestions: &[Suggestion]) -> Option<String> {
        let (count, selected) = (suggestions.len().max(1), self.selected.take());
        let next = selected.map_or(0, |row| (row + 1) % count);
        match (key, selected.and_then(|row| suggestions.get(row))) {
            (Key::Down, _) => self.selected = Some(next),
            (Key::Up, _) => self.selected = Some((selected.unwrap_or(0) + count - 1) % count),
            (Key::Enter, None) => return Some(self.editor.take()),
            (Key::Enter, Some(chosen)) if !chosen.needs_argument() => return Some(chosen.typed()),
            (Key::Enter | Key::Tab, Some(chosen)) => *self = Prompt::new(&chosen.typed()),
            (Key::Tab, None) => match common_start(suggestions) {
                Some(start)
                    if start.len() > self.editor.text().trim_start().len()
                        && !self.editor.text().trim().contains(' ') =>
                {
                    *self = Prompt::new(&start)
                }
                _ => self.selected = (count > 1).then_some(next),
            },
            _ => self.editor.key(key),
        }
        None
    }

    /// At the bottom of `space`, in front of what is there.
    pub fn draw_list(&self, canvas: &mut Canvas<'_>, mut space: Rect, suggestions: &[Suggestion]) {
        if suggestions.is_empty() || space.height < 3 {
            return;
        }
        let (locale, theme, count) = (canvas.locale, canvas.theme, suggestions.len());
        let rows = LIST_ROWS.min(count as u16).min(space.height / 3);
        let area = take_bottom(&mut space, 1 + rows);
        canvas.overlay(area);
        canvas.target(area, Target::Nothing);
        let area = inset(area, 1, 0);
        let list = canvas.heading(area, &t!(locale, "prompt-title"));
        if count > rows.into() {
            canvas.put_right(
                area,
                &format!(" {}/{count} ↑↓", self.selected.unwrap_or(0) + 1),
                theme.faint,
            );
        }
        let list = Rect { width: list.width.min(MAX_LIST_COLUMNS), ..list };
        for (index, suggestion, row) in visible_rows(suggestions, self.selected.unwrap_or(0), list)
        {
            canvas.target(row, Target::Suggestion(index));
            let key = suggestion.key.map(|key| format!("{key} ")).unwrap_or_default();
            let (mut rest, usage) =
                (canvas.put_right(row, &key, theme.accent), suggestion.usage(locale));
            let columns = USAGE_COLUMNS.min(row.width / 3).max(canvas.width(&usage) + 2);
            canvas.put(take_left(&mut rest, columns), &usage, Style::new().bold());
            canvas.put(rest, &suggestion.meaning(locale), theme.faint);
            if self.selected == Some(index) {
                canvas.fill(row, theme.selected);
            }
        }
    }
}
