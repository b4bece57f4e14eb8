//! What opens in front of a screen.

pub mod account;
mod help;
mod history;
mod leaderboard;
mod menu;
pub mod moderation;
mod players;
mod preferences;
mod profile;
mod ready_check;
mod setup;

use super::{
    canvas::Canvas,
    intent::{Context, Intent},
    widgets::Hint,
};
use crate::{
    i18n::{Locale, t},
    protocol::{Challenge, Command, Query, RoomId, RoomView},
    terminal::Key,
};

pub use help::Help;
pub use history::History;
pub use leaderboard::Leaderboard;
pub use menu::Menu;
pub use players::PlayerList;
pub use preferences::PreferencesForm;
pub use profile::ProfileCard;
pub use ready_check::ReadyCheckDialog;
pub use setup::{Purpose, SetupForm};

#[derive(Clone)]
pub enum Dialog {
    Help(Help),
    History(History),
    Leaderboard(Leaderboard),
    Profile(ProfileCard),
    Menu(Menu),
    Players(PlayerList),
    Preferences(PreferencesForm),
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
    pub fn about_challenge(challenge: &Challenge, locale: Locale) -> Dialog {
        let body = t!(
            locale,
            "challenge-body",
            name = locale.player_name(&challenge.from, challenge.from_bot),
            settings = locale.settings(&challenge.settings)
        );
        let menu = Menu::new(t!(locale, "challenge-title"), body)
            .shortcut(
                'y',
                t!(locale, "challenge-accept"),
                Intent::Send(Command::Join(challenge.room.0)),
            )
            .shortcut(
                'n',
                t!(locale, "challenge-decline"),
                Intent::Send(Command::DeclineChallenge(challenge.room, None)),
            );
        Dialog::Challenge(challenge.room, menu)
    }

    pub fn about_missed_ending(room: &RoomView, locale: Locale) -> Option<Dialog> {
        let view = room.game.as_ref()?;
        let name = |color| locale.participant(view.player(color));
        let result = view.game.outcome().map(|outcome| locale.result(&view.game, outcome, name));
        let body = result.clone().unwrap_or_else(|| t!(locale, "status-aborted"));
        let menu =
            Menu::new(t!(locale, "missed-title"), body).item(t!(locale, "close"), Intent::Redraw);
        Some(Dialog::Menu(match result {
            Some(_) => {
                menu.item(t!(locale, "missed-replay"), Intent::LookUp(Query::Game(view.id.0)))
            }
            None => menu,
        }))
    }

    pub fn challenge(&self) -> Option<RoomId> {
        match self {
            Dialog::Challenge(room, _) => Some(*room),
            _ => None,
        }
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Answer {
        match self {
            _ if key == Key::Esc => Answer::CLOSED,
            Dialog::Help(help) => help.key(key, cx),
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.key(key),
            Dialog::History(history) => history.key(key),
            Dialog::Leaderboard(board) => board.key(key),
            Dialog::Profile(card) => card.key(key),
            Dialog::Players(list) => list.key(key, cx),
            Dialog::Preferences(form) => form.key(key, cx),
            Dialog::Setup(form) => form.key(key, cx),
        }
    }

    pub fn select(&mut self, row: usize) {
        match self {
            Dialog::Help(_) => {}
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.select(row),
            Dialog::History(history) => history.select(row),
            Dialog::Leaderboard(board) => board.select(row),
            Dialog::Profile(card) => card.select(row),
            Dialog::Players(list) => list.select(row),
            Dialog::Preferences(form) => form.select(row),
            Dialog::Setup(form) => form.select(row),
        }
    }

    /// Whether letters are text here, and not commands.
    pub fn takes_text(&self) -> bool {
        matches!(self, Dialog::Players(_) | Dialog::Setup(_))
    }

    pub fn paste(&mut self, text: &str) {
        if let Dialog::Setup(form) = self {
            form.paste(text);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        match self {
            Dialog::Help(help) => help.draw(canvas, cx),
            Dialog::Menu(menu) | Dialog::Challenge(_, menu) => menu.draw(canvas, cx.body),
            Dialog::History(history) => history.draw(canvas, cx),
            Dialog::Leaderboard(board) => board.draw(canvas, cx),
            Dialog::Profile(card) => card.draw(canvas, cx),
            Dialog::Players(list) => list.draw(canvas, cx),
            Dialog::Preferences(form) => form.draw(canvas, cx),
            Dialog::Setup(form) => form.draw(canvas, cx),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let pick = Hint::arrows("↑↓", "key-pick");
        let mut hints = match self {
            Dialog::Help(_) => vec![Hint::arrows("↑↓", "key-scroll")],
            Dialog::History(_) => History::hints(),
            Dialog::Leaderboard(_) => Leaderboard::hints(),
            Dialog::Profile(_) => ProfileCard::hints(),
            Dialog::Menu(_) | Dialog::Challenge(..) => {
                vec![pick, Hint::key(Key::Enter, "key-choose")]
            }
            Dialog::Players(_) => vec![
                pick,
                Hint::key(Key::Enter, "key-challenge"),
                Hint::key(Key::Tab, "key-profile"),
                Hint::key(Key::Right, "key-more"),
            ],
            Dialog::Preferences(_) => vec![pick, Hint::arrows("←→", "key-change")],
            Dialog::Setup(_) => {
                vec![Hint::key(Key::Enter, "key-start"), pick, Hint::arrows("←→", "key-change")]
            }
        };
        hints.push(Hint::key(Key::Esc, "key-close"));
        hints
    }
}

/// Steps `value` round through the options.
fn cycle<T: Copy + PartialEq>(options: impl IntoIterator<Item = T>, value: &mut T, step: isize) {
    let options: Vec<T> = options.into_iter().collect();
    let next = options.iter().position(|option| option == value).map_or(0, |at| at as isize + step);
    *value = options
        .get(next.rem_euclid(options.len().max(1) as isize) as usize)
        .copied()
        .unwrap_or(*value);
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

dialogs!(
    Help(Help),
    History(History),
    Leaderboard(Leaderboard),
    Profile(ProfileCard),
    Menu(Menu),
    Players(PlayerList),
    Preferences(PreferencesForm),
    Setup(SetupForm)
);
