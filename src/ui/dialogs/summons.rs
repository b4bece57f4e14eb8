use ratatui::layout::Rect;

use super::Menu;
use crate::{
    protocol::{Command, Summons},
    ui::{canvas::Canvas, input::Key, intent::Intent, widgets::seconds_left},
    words::t,
};

/// Asks a host whether they are ready. The lobby opens and closes it, so only the choice is kept.
#[derive(Default)]
pub struct Summoning {
    declining: bool,
}

impl Summoning {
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

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect, summons: &Summons) {
        let (words, seconds) = (canvas.words, seconds_left(summons.deadline, canvas.now));
        Menu::new(
            t!(words, "summons-title"),
            t!(words, "summons-body", name = summons.opponent.as_str(), seconds = seconds),
        )
        .shortcut('y', t!(words, "summons-yes"), Intent::Nothing)
        // No shortcut: n is also a column.
        .item(t!(words, "summons-no"), Intent::Nothing)
        .selecting(self.declining.into())
        .draw(canvas, within);
    }
}
