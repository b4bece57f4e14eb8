//! What can be done about another player, and the admins' menus.
//!
//! Whatever takes a reason or cannot be undone only fills in the prompt, and waits for Enter.

use super::{Help, Menu, Purpose, SetupForm};
use crate::{
    i18n::{Locale, t},
    protocol::{AdminCommand, AdminReply, Command, Name, Query, Refusal, Report},
    ui::intent::{Context, Intent},
};

const WIDE: u16 = 70;

fn order(command: AdminCommand) -> Intent {
    Intent::Send(Command::Admin(Box::new(command)))
}

fn with_sanctions(menu: Menu, name: &Name, locale: Locale) -> Menu {
    let sanctions = [
        ("admin-kick", "kick", ""),
        ("admin-mute", "mute", "1h "),
        ("admin-ban", "ban", "1d "),
        ("admin-rename", "rename", ""),
    ];
    sanctions.into_iter().fold(
        menu.item(t!(locale, "admin-who"), order(AdminCommand::Who(name.clone()))),
        |menu, (label, verb, term)| {
            menu.item(t!(locale, label), Intent::Prompt(format!("admin {verb} {name} {term}")))
        },
    )
}

pub fn player_menu(name: &Name, cx: Context<'_>) -> Intent {
    let (locale, ignored) = (cx.locale, cx.me.ignored.iter().any(|(_, it)| it == name));
    let menu = Menu::new(name.to_string(), String::new())
        .item(t!(locale, "player-profile"), Intent::LookUp(Query::Profile(Some(name.clone()))))
        .item(
            t!(locale, "player-challenge"),
            Intent::show(SetupForm::new(Purpose::Challenge(name.clone()))),
        )
        .item(
            t!(locale, if ignored { "player-unignore" } else { "player-ignore" }),
            Intent::Send(Command::Ignore(name.clone(), !ignored)),
        )
        .item(t!(locale, "player-report"), Intent::Prompt(format!("report {name} ")));
    Intent::show(if cx.me.admin { with_sanctions(menu, name, locale) } else { menu })
}

pub fn ignored_menu(cx: Context<'_>) -> Intent {
    let locale = cx.locale;
    if cx.me.ignored.is_empty() {
        return Intent::Error(t!(locale, "ignored-none"));
    }
    let menu = Menu::new(t!(locale, "ignored-title"), t!(locale, "ignored-body"))
        .item(t!(locale, "close"), Intent::Redraw);
    Intent::show(cx.me.ignored.iter().fold(menu, |menu, (_, name)| {
        menu.item(name.to_string(), Intent::Send(Command::Ignore(name.clone(), false)))
    }))
}

fn usage(cx: Context<'_>) -> Intent {
    let (locale, narrow) = (cx.locale, cx.body.width < WIDE);
    let fit = |line: &str| match line.split_once("  ").filter(|_| narrow) {
        Some((command, meaning)) => format!("{command}: {}", meaning.trim()),
        None => line.to_owned(),
    };
    Intent::show(Help::sheet(
        t!(locale, "admin-commands"),
        t!(locale, "admin-usage").lines().map(fit).collect(),
    ))
}

/// For the words after `:admin`.
pub fn admin(typed: &str, cx: Context<'_>) -> Intent {
    let locale = cx.locale;
    match typed.trim() {
        "" if !cx.me.admin => Intent::Error(locale.refusal(&Refusal::NotAdmin)),
        "" => {
            let menu = Menu::new(t!(locale, "admin-title"), String::new())
                .item(t!(locale, "admin-reports"), order(AdminCommand::Reports))
                .item(t!(locale, "admin-bans"), order(AdminCommand::Sanctions))
                .item(t!(locale, "admin-log"), order(AdminCommand::Log))
                .item(t!(locale, "admin-announce"), Intent::Prompt("admin announce ".into()));
            let menu = cx.room_code.into_iter().fold(menu, |menu, code| {
                menu.item(t!(locale, "admin-close"), Intent::Prompt(format!("admin close {code}")))
            });
            Intent::show(menu.item(t!(locale, "admin-commands"), usage(cx)))
        }
        "help" => usage(cx),
        typed => {
            AdminCommand::parse(typed).map_or_else(|why| Intent::Error(locale.refusal(&why)), order)
        }
    }
}

fn report_menu(report: &Report, locale: Locale) -> Intent {
    let menu = Menu::new(report.name.to_string(), locale.report(report).join("\n"))
        .wide(WIDE)
        .item(t!(locale, "close"), Intent::Redraw);
    let menu = menu.item(t!(locale, "admin-dismiss"), order(AdminCommand::Dismiss(report.number)));
    Intent::show(match (&report.called, report.keys.first()) {
        (Some(name), _) => with_sanctions(menu, name, locale),
        (None, Some(key)) => {
            menu.item(t!(locale, "admin-ban"), Intent::Prompt(format!("admin ban {key} 1d ")))
        }
        (None, None) => menu,
    })
}

pub fn show(admin_reply: &AdminReply, locale: Locale) -> Intent {
    let title = match admin_reply {
        AdminReply::Reports(reports) if !reports.is_empty() => {
            let menu = Menu::new(t!(locale, "admin-reports"), String::new()).wide(WIDE);
            return Intent::show(reports.iter().fold(menu, |menu, it| {
                menu.item(
                    format!("#{} {}: {}", it.number, it.name, it.reason),
                    report_menu(it, locale),
                )
            }));
        }
        AdminReply::Done(_) | AdminReply::Reports(_) => {
            return Intent::Info(locale.admin_reply(admin_reply).concat());
        }
        AdminReply::Sanctions(_) => "admin-bans",
        AdminReply::Log(_) => "admin-log",
        AdminReply::PlayerInfo(_) => "admin-who",
    };
    Intent::show(Help::sheet(t!(locale, title), locale.admin_reply(admin_reply)))
}
