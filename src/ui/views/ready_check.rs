use super::{
    menu::MenuDialog,
    view::{Context, Effect, Layer, View},
};
use crate::{
    client::{Intent, Menu},
    i18n::{next_second, seconds_left, t},
    protocol::{Command, Moment, ReadyCheck},
    terminal::Key,
    ui::{canvas::Canvas, widgets::Hint},
};

/// Asks a host whether they are ready. The lobby opens and closes it, so only the choice is kept.
#[derive(Default)]
pub struct ReadyCheckDialog {
    declining: bool,
}

impl View for ReadyCheckDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let Some(ReadyCheck { opponent, deadline }) = &cx.me().ready_check else { return };
        let (locale, seconds) = (cx.locale, seconds_left(*deadline, canvas.now));
        let body = t!(locale, "ready-check-body", name = opponent.as_str(), seconds);
        let menu = Menu::new(t!(locale, "ready-check-title"), body)
            .shortcut('y', t!(locale, "ready-check-yes"), Intent::Nothing)
            // No shortcut: n is also a column.
            .item(t!(locale, "ready-check-no"), Intent::Nothing);
        MenuDialog::new(menu.selecting(self.declining.into())).draw(canvas, cx);
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        Hint::choosing()
    }

    fn on_key(&mut self, key: Key, _: Context<'_>) -> Effect {
        match key {
            Key::Up | Key::Down => self.declining = key == Key::Down,
            Key::Enter => return Command::Ready(!self.declining).into(),
            Key::Char('y' | 'Y') => return Command::Ready(true).into(),
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.declining = row > 0;
    }

    fn schedule(&mut self, now: Moment, cx: Context<'_>) -> Option<Moment> {
        next_second(cx.me().ready_check.as_ref()?.deadline, now)
    }
}
