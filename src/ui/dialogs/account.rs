//! The lobby's menu, and the dialogs about a player's keys.

use super::{Help, Menu, moderation};
use crate::{
    protocol::{Code, Command, Refusal},
    ui::{
        input::Key,
        intent::{Intent, Viewer},
    },
    words::{Words, t},
};

/// Enough for a whole fingerprint and its date.
const WIDE: u16 = 66;

pub fn main_menu(viewer: Viewer<'_>) -> Intent {
    let words = viewer.words;
    let keys = [
        ('n', "main-new"),
        ('b', "lobby-computer"),
        ('m', "form-quick"),
        ('u', "lobby-learn"),
        ('t', "main-follow"),
        ('p', "main-players"),
        ('g', "main-games"),
        ('l', "main-leaderboard"),
        ('i', "main-profile"),
        ('s', "preferences-title"),
        ('z', "other-language"),
    ];
    let menu =
        Menu::new(t!(words, "main-title"), String::new()).item(t!(words, "close"), Intent::Redraw);
    let menu = keys.into_iter().fold(menu, |menu, (key, label)| {
        menu.shortcut(key, t!(words, label), Intent::Press(Key::Char(key)))
    });
    let items = [
        (true, "main-name", Intent::Prompt("name ".into())),
        (true, "main-keys", keys_menu(viewer)),
        (!viewer.me.ignored.is_empty(), "ignored-title", moderation::ignored_menu(viewer)),
        (viewer.me.admin, "admin-title", moderation::admin("", viewer)),
    ];
    let shown = items.into_iter().filter(|(applies, ..)| *applies);
    let menu = shown.fold(menu, |menu, (_, label, intent)| menu.item(t!(words, label), intent));
    Intent::show(menu.shortcut('?', t!(words, "menu-help"), Intent::show(Help::default())))
}

pub fn deletion(viewer: Viewer<'_>) -> Intent {
    let words = viewer.words;
    if viewer.me.is_guest() {
        return Intent::Complain(words.refusal(&Refusal::NeedsKey));
    }
    let question = Menu::new(
        t!(words, "delete-title"),
        t!(words, "delete-body", name = viewer.me.name.as_str()),
    )
    .wide(WIDE)
    .item(t!(words, "delete-no"), Intent::Redraw)
    .item(t!(words, "delete-yes"), Intent::Prompt("delete-account ".into()));
    Intent::show(question)
}

pub fn keys_menu(viewer: Viewer<'_>) -> Intent {
    let words = viewer.words;
    if viewer.me.is_guest() {
        return Intent::Complain(words.refusal(&Refusal::NeedsKey));
    }
    let mut menu =
        Menu::new(t!(words, "keys-title"), t!(words, "keys-body", name = viewer.me.name.as_str()))
            .wide(WIDE)
            .item(t!(words, "keys-link"), Intent::Send(Command::OfferLink));
    for key in &viewer.me.keys {
        let (fingerprint, remove) = (key.id.to_string(), Intent::Send(Command::RemoveKey(key.id)));
        menu = if viewer.key == Some(key.id) {
            menu.item(format!("{fingerprint}  {}", t!(words, "keys-this")), remove)
        } else {
            let question = Menu::new(
                t!(words, "keys-remove-title"),
                t!(words, "keys-remove-body", key = fingerprint.as_str()),
            )
            .wide(WIDE)
            .shortcut('y', t!(words, "keys-remove-yes"), remove)
            .shortcut('n', t!(words, "keys-remove-no"), Intent::Redraw);
            menu.item(
                format!("{fingerprint}  {}", key.added.date()),
                Intent::show(question.selecting(1)),
            )
        };
    }
    Intent::show(menu.item(t!(words, "main-delete"), deletion(viewer)))
}

pub fn link_code(code: Code, words: Words) -> Intent {
    let body = t!(words, "link-body", code = code.as_str());
    Intent::show(
        Menu::new(t!(words, "link-title"), body)
            .wide(WIDE)
            .item(t!(words, "close"), Intent::Redraw),
    )
}
