//! What opens in front of a screen.

mod help;
mod menu;
mod players;
mod setup;
mod summons;

pub use help::Help;
pub use menu::Menu;
pub use players::PlayerList;
pub use setup::{Purpose, SetupForm};
pub use summons::Summoning;

use super::{
    canvas::Canvas,
    input::Key,
    intent::{Intent, Viewer},
    widgets::Hint,
};

use crate::{
    protocol::{Challenge, Command, RoomId},
    words::{Words, t},
};

#[derive(Clone)]
pub enum Dialog {
    Help(Help),
    Menu(Menu),
    Players(PlayerList),
    Challenge(RoomId, Menu),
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
    pub fn about_challenge(challenge: &Challenge, words: Words) -> Dialog {
        let body = t!(
            words,
            "challenge-body",
            name = challenge.from.as_str(),
            settings = words.settings(&challenge.settings)
        );
        let menu = Menu::new(t!(words, "challenge-title"), body)
            .shortcut(
                'y',
                t!(words, "challenge-accept"),
                Intent::Send(Command::Join(challenge.room.0)),
            )
            .shortcut(
                'n',
                t!(words, "challenge-decline"),
                Intent::Send(Command::DeclineChallenge(challenge.room)),
            );
        Dialog::Challenge(challenge.room, menu)
    }

    pub fn challenge(&self) -> Option<RoomId> {
        match self {
            Dialog::Challenge(room, _) => Some(*room),
            _ => None,
        }
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Answer {
        match self {
            _ if key == Key::Esc => Answer::CLOSED,
            Dialog::Help(help) => help.key(key, viewer),
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.key(key),
            Dialog::Players(list) => list.key(key, viewer),
            Dialog::Setup(form) => form.key(key, viewer),
        }
    }

    pub fn select(&mut self, row: usize) {
        match self {
            Dialog::Help(_) => {}
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.select(row),
            Dialog::Players(list) => list.select(row),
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
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.draw(canvas, viewer.body),
            Dialog::Players(list) => list.draw(canvas, viewer),
            Dialog::Setup(form) => form.draw(canvas, viewer),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let (pick, close) = (Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Esc, "key-close"));
        match self {
            Dialog::Help(_) => vec![Hint::arrows("↑↓", "key-scroll"), close],
            Dialog::Menu(_) | Dialog::Challenge(..) => {
                vec![pick, Hint::key(Key::Enter, "key-choose"), close]
            }
            Dialog::Players(_) => vec![pick, Hint::key(Key::Enter, "key-challenge"), close],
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

dialogs!(Help(Help), Menu(Menu), Players(PlayerList), Setup(SetupForm));
