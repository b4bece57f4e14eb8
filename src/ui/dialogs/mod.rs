//! What opens in front of a screen.

mod help;
mod menu;
mod setup;
mod summons;

pub use help::Help;
pub use menu::Menu;
pub use setup::{Purpose, SetupForm};
pub use summons::Summoning;

use super::{
    canvas::Canvas,
    input::Key,
    intent::{Intent, Viewer},
    widgets::Hint,
};

#[derive(Clone)]
pub enum Dialog {
    Help(Help),
    Menu(Menu),
    Setup(SetupForm),
}

pub enum Answer {
    /// The dialog stays open.
    Pending(Intent),
    Done(Intent),
    /// The key that opened the dialog was only the first letter of this.
    Typing(String),
}

impl Answer {
    const CHANGED: Answer = Answer::Pending(Intent::Redraw);
    const CLOSED: Answer = Answer::Done(Intent::Redraw);
}

impl Dialog {
    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Answer {
        match self {
            _ if key == Key::Esc => Answer::CLOSED,
            Dialog::Help(help) => help.key(key, viewer),
            Dialog::Menu(menu) => menu.key(key),
            Dialog::Setup(form) => form.key(key, viewer),
        }
    }

    pub fn select(&mut self, row: usize) {
        match self {
            Dialog::Help(_) => {}
            Dialog::Menu(menu) => menu.select(row),
            Dialog::Setup(form) => form.select(row),
        }
    }

    pub fn paste(&mut self, text: &str) {
        if let Dialog::Setup(form) = self {
            form.paste(text);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) {
        match self {
            Dialog::Help(help) => help.draw(canvas, viewer),
            Dialog::Menu(menu) => menu.draw(canvas, viewer.body),
            Dialog::Setup(form) => form.draw(canvas, viewer),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let (pick, close) = (Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Esc, "key-close"));
        match self {
            Dialog::Help(_) => vec![Hint::arrows("↑↓", "key-scroll"), close],
            Dialog::Menu(_) => vec![pick, Hint::key(Key::Enter, "key-choose"), close],
            Dialog::Setup(_) => vec![
                Hint::key(Key::Enter, "key-start"),
                pick,
                Hint::arrows("←→", "key-change"),
                close,
            ],
        }
    }
}

macro_rules! dialogs {
    ($($variant:ident($type:ty)),*) => {
        $(impl From<$type> for Dialog {
            fn from(dialog: $type) -> Dialog {
                Dialog::$variant(dialog)
            }
        })*
    };
}

dialogs!(Help(Help), Menu(Menu), Setup(SetupForm));
