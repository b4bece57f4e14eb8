//! The lobby's menu, and the dialogs about a player's keys.

use super::{Help, Menu, moderation};
use crate::{
    i18n::{Locale, t},
    protocol::{Code, Command, Refusal},
    terminal::Key,
    ui::intent::{Context, Intent},
};

/// Enough for a whole fingerprint and its date.
const WIDE: u16 = 66;

pub fn main_menu(cx: Context<'_>) -> Intent {
    let locale = cx.locale;
    let keys = [
        ('n', "main-new"),
        ('b', "lobby-computer"),
        ('m', "form-quick"),
        ('u', "lobby-learn"),
        ('t', "main-watch-best"),
        ('p', "main-players"),
        ('g', "main-games"),
        ('l', "main-leaderboard"),
        ('i', "main-profile"),
        ('s', "preferences-title"),
        ('z', "other-language"),
    ];
    let menu = Menu::new(t!(locale, "main-title"), String::new())
        .item(t!(locale, "close"), Intent::Redraw);
    let menu = keys.into_iter().fold(menu, |menu, (key, label)| {
        menu.shortcut(key, t!(locale, label), Intent::Press(Key::Char(key)))
    });
    let items = [
        (true, "main-name", Intent::Prompt("name ".into())),
        (true, "main-keys", keys_menu(cx)),
        (!cx.me.ignored.is_empty(), "ignored-title", moderation::ignored_menu(cx)),
        (cx.me.admin, "admin-title", moderation::admin("", cx)),
    ];
    let shown = items.into_iter().filter(|(applies, ..)| *applies);
    let menu = shown.fold(menu, |menu, (_, label, intent)| menu.item(t!(locale, label), intent));
    Intent::show(menu.shortcut('?', t!(locale, "menu-help"), Intent::show(Help::default())))
}

pub fn deletion(cx: Context<'_>) -> Intent {
    let locale = cx.locale;
    if cx.me.is_guest() {
        return Intent::Error(locale.refusal(&Refusal::NeedsKey));
    }
    let question = Menu::new(
        t!(locale, "delete-title"),
        t!(locale, "delete-body", name = cx.me.name.as_str()),
    )
    .wide(WIDE)
    .item(t!(locale, "delete-no"), Intent::Redraw)
    .item(t!(locale, "delete-yes"), Intent::Prompt("delete-account ".into()));
    Intent::show(question)
}

pub fn keys_menu(cx: Context<'_>) -> Intent {
    let locale = cx.locale;
    if cx.me.is_guest() {
        return Intent::Error(locale.refusal(&Refusal::NeedsKey));
    }
    let mut menu =
        Menu::new(t!(locale, "keys-title"), t!(locale, "keys-body", name = cx.me.name.as_str()))
            .wide(WIDE)
            .item(t!(locale, "keys-link"), Intent::Send(Command::CreateLinkCode));
    for key in &cx.me.keys {
        let (fingerprint, remove) = (key.id.to_string(), Intent::Send(Command::RemoveKey(key.id)));
        menu = if cx.key == Some(key.id) {
            menu.item(format!("{fingerprint}  {}", t!(locale, "keys-this")), remove)
        } else {
            let question = Menu::new(
                t!(locale, "keys-remove-title"),
                t!(locale, "keys-remove-body", key = fingerprint.as_str()),
            )
            .wide(WIDE)
            .shortcut('y', t!(locale, "keys-remove-yes"), remove)
            .shortcut('n', t!(locale, "keys-remove-no"), Intent::Redraw);
            menu.item(
                format!("{fingerprint}  {}", key.added.date()),
                Intent::show(question.selecting(1)),
            )
        };
    }
    Intent::show(menu.item(t!(locale, "main-delete"), deletion(cx)))
}

pub fn link_code(code: Code, locale: Locale) -> Intent {
    let body = t!(locale, "link-body", code = code.as_str());
    Intent::show(
        Menu::new(t!(locale, "link-title"), body)
            .wide(WIDE)
            .item(t!(locale, "close"), Intent::Redraw),
    )
}
