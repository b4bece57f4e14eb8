use ratatui::{layout::Rect, style::Style};

use super::view::{Context, Effect, Layer, View};
use crate::{
    client::verbs,
    i18n::t,
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_left, take_top},
        widgets::Hint,
    },
};

const WIDTH: u16 = 76;
const KEY_COLUMNS: u16 = 18;
const MIN_COLUMNS_FOR_TABLE: u16 = 48;

/// Text to scroll through, such as the help.
pub struct TextDialog {
    title: String,
    entries: Vec<Row>,
    first_row: usize,
}

/// An entry of any length, or one row of it once it is wrapped.
enum Row {
    Heading(String),
    /// With the indent of its later rows.
    Text(String, u16),
    Key(String, String),
}

impl TextDialog {
    pub fn new(title: String, lines: Vec<String>) -> TextDialog {
        let entries = lines.into_iter().map(|line| Row::Text(line, 2)).collect();
        TextDialog { title, entries, first_row: 0 }
    }

    /// What is particular to a view, and then all the rest.
    pub fn help(view: &dyn View, cx: Context<'_>) -> TextDialog {
        let own = view.help().map(|key| t!(cx.locale, key)).unwrap_or_else(|| {
            let hint = |hint: Hint| format!("\n{}|{}", hint.label, t!(cx.locale, hint.meaning));
            t!(cx.locale, "help-dialog") + &view.hints(cx).into_iter().map(hint).collect::<String>()
        });
        let text = format!("{own}\n{}", t!(cx.locale, "help-general"));
        let lines = text.lines().filter(|line| !(cx.is_local() && line.starts_with('@')));
        let entries = lines.map(|line| line.trim_start_matches('@')).map(|line| {
            match (line.strip_prefix("# "), line.split_once('|')) {
                (Some(heading), _) => Row::Heading(heading.into()),
                (_, Some((key, meaning))) => Row::Key(key.into(), meaning.into()),
                _ => Row::Text(line.into(), 0),
            }
        });
        let verbs = verbs::help_rows(cx.client).map(|(usage, meaning)| Row::Key(usage, meaning));
        let entries = entries.chain(verbs).collect();
        TextDialog { title: t!(cx.locale, "help-title"), entries, first_row: 0 }
    }

    fn rows(&self, cx: Context<'_>) -> Vec<Row> {
        let (width, glyphs) = (WIDTH.min(cx.body.width.saturating_sub(4)), cx.theme.glyphs);
        let indented = |text, by: u16| Row::Text(format!("{:1$}{text}", "", by.into()), 0);
        let mut rows = Vec::new();
        for entry in &self.entries {
            match entry {
                Row::Heading(title) => rows.push(Row::Heading(title.clone())),
                Row::Text(text, indent) => {
                    let mut parts = glyphs.wrap(text, width, *indent).into_iter();
                    rows.push(indented(parts.next().unwrap_or(""), 0));
                    rows.extend(parts.map(|part| indented(part, *indent)));
                }
                Row::Key(key, meaning) if width < MIN_COLUMNS_FOR_TABLE => {
                    rows.push(Row::Key(key.clone(), String::new()));
                    let parts = glyphs.wrap(meaning, width.saturating_sub(2), 0);
                    rows.extend(parts.into_iter().map(|part| indented(part, 2)));
                }
                Row::Key(key, meaning) => {
                    let (mut key, parts) =
                        (key.clone(), glyphs.wrap(meaning, width - KEY_COLUMNS, 0));
                    if glyphs.width(&key) + 2 > KEY_COLUMNS {
                        rows.push(Row::Key(std::mem::take(&mut key), String::new()));
                    }
                    rows.extend(
                        parts.iter().map(|&it| Row::Key(std::mem::take(&mut key), it.into())),
                    );
                }
            }
        }
        rows
    }
}

impl View for TextDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let rows = self.rows(cx);
        let mut area = canvas.window(cx.body, &self.title, WIDTH, rows.len() as u16);
        let lower =
            Rect { y: area.y + area.height / 2, height: area.height.div_ceil(2) + 1, ..area };
        canvas.target(area, Target::Key(Key::PageUp));
        canvas.target(lower, Target::Key(Key::PageDown));
        let hidden = rows.len().saturating_sub(area.height.into());
        if self.first_row < hidden && !area.is_empty() {
            let border = Rect { y: area.bottom(), ..area };
            let more = format!(" {} ↓ ", t!(cx.locale, "help-more"));
            canvas.put_right(border, &more, canvas.theme.accent);
        }
        for row in rows.iter().skip(self.first_row.min(hidden)) {
            let mut line = take_top(&mut area, 1);
            match row {
                Row::Heading(title) => canvas.heading(line, title),
                Row::Text(text, _) => canvas.put(line, text, Style::new()),
                Row::Key(key, meaning) => {
                    canvas.put(line, key, Style::new().bold());
                    take_left(&mut line, KEY_COLUMNS);
                    canvas.put(line, meaning, Style::new())
                }
            };
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![Hint::arrows("↑↓", "key-scroll")]
    }

    fn uses_char(&self, typed: char) -> bool {
        typed == '?'
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let page = usize::from(cx.body.height.saturating_sub(2));
        let wanted = match key {
            Key::Up => self.first_row.saturating_sub(1),
            Key::Down => self.first_row + 1,
            Key::PageUp => self.first_row.saturating_sub(page),
            Key::PageDown | Key::Char(' ') => self.first_row + page,
            Key::Enter | Key::Char('q' | '?') => return Effect::CLOSE,
            _ => self.first_row,
        };
        self.first_row = wanted.min(self.rows(cx).len().saturating_sub(page));
        Effect::Redraw
    }
}
