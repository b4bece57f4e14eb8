use ratatui::layout::Rect;

use super::Menu;
use crate::{
    i18n::t,
    protocol::{Command, ReadyCheck},
    terminal::Key,
    ui::{canvas::Canvas, intent::Intent, widgets::seconds_left},
};

/// Asks a host whether they are ready. The lobby opens and closes it, so only the choice is kept.
#[derive(Default)]
pub struct ReadyCheckDialog {
    declining: bool,
}

impl ReadyCheckDialog {
    pub fn select(&mut self, row: usize) {
        self.declining = row > 0;
    }

    pub fn key(&mut self, key: Key) -> Intent {
        match key {
            Key::Up | Key::Down => self.declining = key == Key::Down,
            Key::Enter => return Intent::Send(Command::Ready(!self.declining)),
            Key::Char('y' | 'Y') => return Intent::Send(Command::Ready(true)),

            _ => {}
        }
        Intent::Redraw
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect, ready_check: &ReadyCheck) {
        let (locale, seconds) = (canvas.locale, seconds_left(ready_check.deadline, canvas.now));
        Menu::new(
            t!(locale, "ready-check-title"),
            t!(locale, "ready-check-body", name = ready_check.opponent.as_str(), seconds = seconds),
        )
        .shortcut('y', t!(locale, "ready-check-yes"), Intent::Nothing)
        // No shortcut: n is also a column.
        .item(t!(locale, "ready-check-no"), Intent::Nothing)
        .selecting(self.declining.into())
        .draw(canvas, within);
    }
}
