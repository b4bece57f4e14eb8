//! What can be done about another player, and the answers to an admin.
//!
//! Whatever takes a reason or cannot be undone only fills in the prompt, and waits for Enter.

use super::{text::TextDialog, view::Context};
use crate::{
    client::{Intent, Menu, social},
    i18n::{Locale, t},
    protocol::{AdminCommand, AdminReply, Name, Report},
};

const WIDE: u16 = 70;

fn with_sanctions(menu: Menu, name: &Name, locale: Locale) -> Menu {
    let prompt = |verb, term| Intent::Prompt(format!("admin {verb} {name} {term}"));
    menu.item(t!(locale, "admin-who"), AdminCommand::Who(name.clone()))
        .item(t!(locale, "admin-kick"), prompt("kick", ""))
        .item(t!(locale, "admin-mute"), prompt("mute", "1h "))
        .item(t!(locale, "admin-ban"), prompt("ban", "1d "))
        .item(t!(locale, "admin-rename"), prompt("rename", ""))
}

pub fn player_menu(name: &Name, cx: Context<'_>) -> Menu {
    let menu =
        social::with_player_items(Menu::new(name.to_string(), String::new()), name, cx.client);
    if cx.me().admin { with_sanctions(menu, name, cx.locale) } else { menu }
}

pub fn admin_help(cx: Context<'_>) -> TextDialog {
    TextDialog::new(t!(cx.locale, "admin-commands"), cx.locale.admin_usage(cx.body.width < WIDE))
}

fn report_menu(report: &Report, locale: Locale) -> Menu {
    let menu = Menu::new(report.name.to_string(), locale.report(report).join("\n"))
        .wide(WIDE)
        .item(t!(locale, "close"), Intent::Nothing)
        .item(t!(locale, "admin-dismiss"), AdminCommand::Dismiss(report.number));
    match (&report.called, report.keys.first()) {
        (Some(name), _) => with_sanctions(menu, name, locale),
        (None, Some(key)) => {
            menu.item(t!(locale, "admin-ban"), Intent::Prompt(format!("admin ban {key} 1d ")))
        }
        (None, None) => menu,
    }
}

pub fn show_admin_reply(reply: &AdminReply, locale: Locale) -> Intent {
    let title = match reply {
        AdminReply::Reports(reports) if !reports.is_empty() => {
            let mut menu = Menu::new(t!(locale, "admin-reports"), String::new()).wide(WIDE);
            for it in reports {
                let label = format!("#{} {}: {}", it.number, it.name, it.reason);
                menu = menu.item(label, report_menu(it, locale));
            }
            return menu.into();
        }
        AdminReply::Done(_) | AdminReply::Reports(_) => {
            return Intent::Info(locale.admin_reply(reply).concat());
        }
        AdminReply::Sanctions(_) => "admin-bans",
        AdminReply::Log(_) => "admin-log",
        AdminReply::PlayerInfo(_) => "admin-who",
    };
    Intent::Text { title: t!(locale, title), lines: locale.admin_reply(reply) }
}
