use ratatui::style::Style;

use super::view::{Context, Effect, Layer, View};
use crate::{
    client::{Client, Menu, social},
    i18n::Locale,
    protocol::{Challenge, RoomId},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_top},
        widgets::{Hint, visible_rows},
    },
};

const WIDTH: u16 = 34;

pub struct MenuDialog {
    menu: Menu,
    /// The challenge that it asks about.
    challenge: Option<RoomId>,
}

impl MenuDialog {
    pub fn new(menu: Menu) -> MenuDialog {
        MenuDialog { menu, challenge: None }
    }

    pub fn about_challenge(challenge: &Challenge, locale: Locale) -> MenuDialog {
        MenuDialog { menu: social::challenge(challenge, locale), challenge: Some(challenge.room) }
    }
}

impl View for MenuDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let Menu { title, body, heading, items, selected, width } = &self.menu;
        let width = width.unwrap_or(WIDTH);
        let lines = cx.theme.glyphs.wrap(body, width.min(cx.body.width.saturating_sub(4)), 0).len();
        let body_rows = lines as u16 + u16::from(lines > 0);
        let heading_rows = u16::from(!heading.is_empty());
        let mut area =
            canvas.window(cx.body, title, width, body_rows + heading_rows + items.len() as u16);
        let body_rows = body_rows.min(area.height.saturating_sub(2));
        canvas.paragraph(take_top(&mut area, body_rows), body, Style::new());
        canvas.put(take_top(&mut area, heading_rows), &format!("  {heading}"), canvas.theme.faint);
        for (index, item, row) in visible_rows(items, *selected, area) {
            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let shortcut = item.shortcut.map(|shortcut| format!("{shortcut} ")).unwrap_or_default();
            let rest = canvas.put_right(row, &shortcut, canvas.theme.faint);
            canvas.choice(row, rest, &item.label, index == *selected);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        Hint::choosing()
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let Menu { items, selected, .. } = &self.menu;
        let chosen = items.iter().enumerate().find(|&(index, item)| match key {
            Key::Char(typed) => item.shortcut == Some(typed.to_ascii_lowercase()),
            _ => key == Key::Enter && index == *selected,
        });
        match (key, chosen) {
            (Key::Up | Key::Left | Key::BackTab, _) => self.select(selected.saturating_sub(1), cx),
            (Key::Down | Key::Right | Key::Tab, _) => self.select(selected + 1, cx),
            (Key::Char('q'), _) => return Effect::CLOSE,
            (_, Some((_, item))) => return Effect::Close(item.intent.clone()),
            _ => {}
        }
        Effect::Redraw
    }

    fn uses_char(&self, typed: char) -> bool {
        self.menu.items.iter().any(|item| item.shortcut == Some(typed.to_ascii_lowercase()))
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.menu.selected = row.min(self.menu.items.len().saturating_sub(1));
    }

    fn is_obsolete(&self, client: &Client) -> bool {
        self.challenge.is_some_and(|room| client.me().challenges.iter().all(|it| it.room != room))
    }
}
