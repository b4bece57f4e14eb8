//! The menus and questions that both front ends show.

use strum::VariantArray;

use super::{
    intent::{Intent, Menu, Page},
    room::Room,
    state::Client,
};
use crate::{
    i18n::{Locale, language_name, t},
    protocol::{
        AdminCommand, Code, Command, Language, Preferences, Query, Refusal, RoomCommand, RoomView,
    },
};

/// Enough for a whole fingerprint and its date.
const WIDE: u16 = 66;

/// Enter means yes only for someone who has typed the word.
pub fn resign(room: Room<'_>, typed: bool) -> Intent {
    let (locale, resign) = (room.client.locale(), room.send(RoomCommand::Resign));
    let Some((game, seat)) = room.game().filter(|_| room.is_live()).zip(room.my_seat()) else {
        return resign;
    };
    let body = t!(locale, "resign-body", color = locale.color(game.color_of(seat)));
    Menu::new(t!(locale, "resign-title"), body)
        .shortcut('y', t!(locale, "resign-yes"), resign)
        .shortcut('n', t!(locale, "resign-no"), Intent::Nothing)
        .selecting(usize::from(!typed))
        .into()
}

pub fn leave(room: Room<'_>) -> Intent {
    let (locale, leave) = (room.client.locale(), room.send(RoomCommand::Leave));
    let (body, yes) = match room.may_abort() {
        _ if !room.is_playing() || room.settings.is_correspondence() => return leave,
        true => ("leave-body-abort", "leave-yes-abort"),
        false => ("leave-body", "leave-yes"),
    };
    let mut menu = Menu::new(t!(locale, "leave-title"), t!(locale, body))
        .shortcut('y', t!(locale, yes), leave)
        .shortcut('n', t!(locale, "resign-no"), Intent::Nothing);
    if !room.settings.between_people() {
        menu = menu.item(t!(locale, "menu-put-aside"), Command::StepOut);
    }
    menu.selecting(1).into()
}

pub fn missed_ending(room: &RoomView, locale: Locale) -> Intent {
    let Some(view) = &room.game else { return Intent::Nothing };
    let mut menu = Menu::new(t!(locale, "missed-title"), locale.ending(view))
        .item(t!(locale, "close"), Intent::Nothing);
    if view.game.outcome().is_some() {
        menu = menu.item(t!(locale, "missed-replay"), Query::Game(view.id.0));
    }
    menu.into()
}

pub fn delete_account(client: &Client) -> Intent {
    let (locale, me) = (client.locale(), client.me());
    if me.is_guest() {
        return Refusal::NeedsKey.into();
    }
    Menu::new(t!(locale, "delete-title"), t!(locale, "delete-body", name = me.name.as_str()))
        .wide(WIDE)
        .item(t!(locale, "delete-no"), Intent::Nothing)
        .item(t!(locale, "delete-yes"), Intent::Prompt("delete-account ".into()))
        .into()
}

pub fn keys(client: &Client) -> Intent {
    let (locale, me) = (client.locale(), client.me());
    if me.is_guest() {
        return Refusal::NeedsKey.into();
    }
    let body = t!(locale, "keys-body", name = me.name.as_str());
    let mut menu = Menu::new(t!(locale, "keys-title"), body)
        .wide(WIDE)
        .item(t!(locale, "keys-link"), Command::CreateLinkCode);
    for key in &me.keys {
        let remove = Command::RemoveKey(key.id);
        menu = if client.connection.key == Some(key.id) {
            menu.item(format!("{}  {}", key.id, t!(locale, "keys-this")), remove)
        } else {
            let body = t!(locale, "keys-remove-body", key = key.id.to_string());
            let question = Menu::new(t!(locale, "keys-remove-title"), body)
                .wide(WIDE)
                .shortcut('y', t!(locale, "keys-remove-yes"), remove)
                .shortcut('n', t!(locale, "keys-remove-no"), Intent::Nothing);
            menu.item(format!("{}  {}", key.id, key.added.date()), question.selecting(1))
        };
    }
    menu.item(t!(locale, "main-delete"), delete_account(client)).into()
}

pub fn link_code(code: Code, locale: Locale) -> Intent {
    Menu::new(t!(locale, "link-title"), t!(locale, "link-body", code = code.as_str()))
        .wide(WIDE)
        .item(t!(locale, "close"), Intent::Nothing)
        .into()
}

pub fn ignored(client: &Client) -> Intent {
    let (locale, ignored) = (client.locale(), &client.me().ignored);
    if ignored.is_empty() {
        return Intent::Error(t!(locale, "ignored-none"));
    }
    let mut menu = Menu::new(t!(locale, "ignored-title"), t!(locale, "ignored-body"))
        .item(t!(locale, "close"), Intent::Nothing);
    for (_, name) in ignored {
        menu = menu.item(name.to_string(), Command::Ignore(name.clone(), false));
    }
    menu.into()
}

/// Whatever takes a reason or cannot be undone only fills in the prompt, and waits for Enter.
pub fn admin(client: &Client) -> Intent {
    let locale = client.locale();
    if !client.me().admin {
        return Refusal::NotAdmin.into();
    }
    let mut menu = Menu::new(t!(locale, "admin-title"), String::new())
        .item(t!(locale, "admin-reports"), AdminCommand::Reports)
        .item(t!(locale, "admin-bans"), AdminCommand::Sanctions)
        .item(t!(locale, "admin-log"), AdminCommand::Log)
        .item(t!(locale, "admin-announce"), Intent::Prompt("admin announce ".into()));
    if let Some(room) = client.room() {
        let close = Intent::Prompt(format!("admin close {}", room.code()));
        menu = menu.item(t!(locale, "admin-close"), close);
    }
    menu.item(t!(locale, "admin-commands"), Page::AdminHelp).into()
}

pub fn set_language(client: &Client, language: Language) -> Intent {
    Command::SetPreferences(Preferences { language: Some(language), ..client.preferences() }).into()
}

pub fn languages(client: &Client) -> Intent {
    let menu = Menu::new(t!(client.locale(), "setting-language"), String::new());
    let item = |menu: Menu, &it| menu.item(language_name(it).into(), set_language(client, it));
    Language::VARIANTS.iter().fold(menu, item).selecting(client.locale().language as usize).into()
}
