use ratatui::{layout::Rect, style::Style};

use super::Answer;
use crate::{
    i18n::t,
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_left, take_top},
        intent::Context,
    },
};

const WIDTH: u16 = 76;
const KEY_COLUMNS: u16 = 16;
const MIN_COLUMNS_FOR_TABLE: u16 = 48;

/// The help, or some other text to scroll through.
#[derive(Clone, Default)]
pub struct Help {
    first_row: usize,
    /// A title and lines, to show instead.
    pub sheet: Option<(String, Vec<String>)>,
}

enum Row {
    Heading(String),
    Text(String),
    Key(String, String),
}

fn help_rows(cx: Context<'_>, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    let help = t!(cx.locale, "help");
    for line in help
        .lines()
        .filter(|line| !(cx.local && line.starts_with('@')))
        .map(|line| line.trim_start_matches('@'))
    {
        if let Some(heading) = line.strip_prefix("# ") {
            rows.push(Row::Heading(heading.into()));
        } else if let Some((mut key, meaning)) = line.split_once('|') {
            if width < MIN_COLUMNS_FOR_TABLE {
                rows.push(Row::Key(key.into(), String::new()));
                let parts = cx.theme.glyphs.wrap(meaning, width.saturating_sub(2), 0);
                rows.extend(parts.into_iter().map(|part| Row::Text(format!("  {part}"))));
                continue;
            }
            let parts = cx.theme.glyphs.wrap(meaning, width.saturating_sub(KEY_COLUMNS), 0);
            rows.extend(
                parts
                    .into_iter()
                    .map(|part| Row::Key(std::mem::take(&mut key).into(), part.into())),
            );
        } else {
            rows.extend(
                cx.theme.glyphs.wrap(line, width, 0).into_iter().map(|part| Row::Text(part.into())),
            );
        }
    }
    rows
}

impl Help {
    pub fn sheet(title: String, lines: Vec<String>) -> Help {
        Help { first_row: 0, sheet: Some((title, lines)) }
    }

    fn rows(&self, cx: Context<'_>) -> Vec<Row> {
        let width = WIDTH.min(cx.body.width.saturating_sub(4));
        let Some((_, lines)) = &self.sheet else { return help_rows(cx, width) };
        let rows = lines.iter().flat_map(|line| {
            let mut parts = cx.theme.glyphs.wrap(line, width, 2).into_iter();
            [parts.next().unwrap_or("").to_owned()]
                .into_iter()
                .chain(parts.map(|part| format!("  {part}")))
        });
        rows.map(Row::Text).collect()
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Answer {
        let page = usize::from(cx.body.height.saturating_sub(2));
        let wanted = match key {
            Key::Up => self.first_row.saturating_sub(1),
            Key::Down => self.first_row + 1,
            Key::PageUp => self.first_row.saturating_sub(page),
            Key::PageDown | Key::Char(' ') => self.first_row + page,
            Key::Enter | Key::Char('q' | '?') => return Answer::CLOSED,
            _ => self.first_row,
        };
        self.first_row = wanted.min(self.rows(cx).len().saturating_sub(page));
        Answer::CHANGED
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let rows = self.rows(cx);
        let title =
            self.sheet.as_ref().map_or_else(|| t!(cx.locale, "help-title"), |it| it.0.clone());
        let mut area = canvas.window(cx.body, &title, WIDTH, rows.len() as u16);
        let lower =
            Rect { y: area.y + area.height / 2, height: area.height.div_ceil(2) + 1, ..area };
        canvas.target(area, Target::Key(Key::PageUp));
        canvas.target(lower, Target::Key(Key::PageDown));
        let hidden = rows.len().saturating_sub(area.height.into());
        if self.first_row < hidden && !area.is_empty() {
            let border = Rect { y: area.bottom(), ..area };
            canvas.put_right(
                border,
                &format!(" {} ↓ ", t!(cx.locale, "help-more")),
                canvas.theme.accent,
            );
        }
        for row in rows.iter().skip(self.first_row.min(hidden)) {
            let mut line = take_top(&mut area, 1);
            match row {
                Row::Heading(title) => canvas.heading(line, title),
                Row::Text(text) => canvas.put(line, text, Style::new()),
                Row::Key(key, meaning) => {
                    canvas.put(take_left(&mut line, KEY_COLUMNS), key, Style::new().bold());
                    canvas.put(line, meaning, Style::new())
                }
            };
        }
    }
}
