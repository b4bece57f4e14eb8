//! What can be done about another player, and the admins' menus.
//!
//! Whatever takes a reason or cannot be undone only fills in the prompt, and waits for Enter.

use super::{Help, Menu, Purpose, SetupForm};
use crate::{
    protocol::{Command, Docket, Edict, Name, Query, Refusal, Report},
    ui::intent::{Intent, Viewer},
    words::{Words, t},
};

const WIDE: u16 = 70;

fn order(edict: Edict) -> Intent {
    Intent::Send(Command::Admin(Box::new(edict)))
}

fn with_measures(menu: Menu, name: &Name, words: Words) -> Menu {
    let measures = [
        ("admin-kick", "kick", ""),
        ("admin-mute", "mute", "1h "),
        ("admin-ban", "ban", "1d "),
        ("admin-rename", "rename", ""),
    ];
    measures.into_iter().fold(
        menu.item(t!(words, "admin-who"), order(Edict::Who(name.clone()))),
        |menu, (label, verb, term)| {
            menu.item(t!(words, label), Intent::Prompt(format!("admin {verb} {name} {term}")))
        },
    )
}

pub fn player_menu(name: &Name, viewer: Viewer<'_>) -> Intent {
    let (words, ignored) = (viewer.words, viewer.me.ignored.iter().any(|(_, it)| it == name));
    let menu = Menu::new(name.to_string(), String::new())
        .item(t!(words, "player-profile"), Intent::LookUp(Query::Profile(Some(name.clone()))))
        .item(
            t!(words, "player-challenge"),
            Intent::show(SetupForm::new(Purpose::Challenge(name.clone()))),
        )
        .item(
            t!(words, if ignored { "player-unignore" } else { "player-ignore" }),
            Intent::Send(Command::Ignore(name.clone(), !ignored)),
        )
        .item(t!(words, "player-report"), Intent::Prompt(format!("report {name} ")));
    Intent::show(if viewer.me.admin { with_measures(menu, name, words) } else { menu })
}

pub fn ignored_menu(viewer: Viewer<'_>) -> Intent {
    let words = viewer.words;
    if viewer.me.ignored.is_empty() {
        return Intent::Complain(t!(words, "ignored-none"));
    }
    let menu = Menu::new(t!(words, "ignored-title"), t!(words, "ignored-body"))
        .item(t!(words, "close"), Intent::Redraw);
    Intent::show(viewer.me.ignored.iter().fold(menu, |menu, (_, name)| {
        menu.item(name.to_string(), Intent::Send(Command::Ignore(name.clone(), false)))
    }))
}

fn usage(viewer: Viewer<'_>) -> Intent {
    let (words, narrow) = (viewer.words, viewer.body.width < WIDE);
    let fit = |line: &str| match line.split_once("  ").filter(|_| narrow) {
        Some((command, meaning)) => format!("{command}: {}", meaning.trim()),
        None => line.to_owned(),
    };
    Intent::show(Help::sheet(
        t!(words, "admin-commands"),
        t!(words, "admin-usage").lines().map(fit).collect(),
    ))
}

/// For the words after `:admin`.
pub fn admin(typed: &str, viewer: Viewer<'_>) -> Intent {
    let words = viewer.words;
    match typed.trim() {
        "" if !viewer.me.admin => Intent::Complain(words.refusal(&Refusal::NotAdmin)),
        "" => {
            let menu = Menu::new(t!(words, "admin-title"), String::new())
                .item(t!(words, "admin-reports"), order(Edict::Reports))
                .item(t!(words, "admin-bans"), order(Edict::Sanctions))
                .item(t!(words, "admin-log"), order(Edict::Log))
                .item(t!(words, "admin-announce"), Intent::Prompt("admin announce ".into()));
            let menu = viewer.room_code.into_iter().fold(menu, |menu, code| {
                menu.item(t!(words, "admin-close"), Intent::Prompt(format!("admin close {code}")))
            });
            Intent::show(menu.item(t!(words, "admin-commands"), usage(viewer)))
        }
        "help" => usage(viewer),
        typed => {
            Edict::parse(typed).map_or_else(|why| Intent::Complain(words.refusal(&why)), order)
        }
    }
}

fn report_menu(report: &Report, words: Words) -> Intent {
    let menu = Menu::new(report.name.to_string(), words.report(report).join("\n"))
        .wide(WIDE)
        .item(t!(words, "close"), Intent::Redraw);
    let menu = menu.item(t!(words, "admin-dismiss"), order(Edict::Dismiss(report.number)));
    Intent::show(match (&report.called, report.keys.first()) {
        (Some(name), _) => with_measures(menu, name, words),
        (None, Some(key)) => {
            menu.item(t!(words, "admin-ban"), Intent::Prompt(format!("admin ban {key} 1d ")))
        }
        (None, None) => menu,
    })
}

pub fn show(docket: &Docket, words: Words) -> Intent {
    let title = match docket {
        Docket::Reports(reports) if !reports.is_empty() => {
            let menu = Menu::new(t!(words, "admin-reports"), String::new()).wide(WIDE);
            return Intent::show(reports.iter().fold(menu, |menu, it| {
                menu.item(
                    format!("#{} {}: {}", it.number, it.name, it.reason),
                    report_menu(it, words),
                )
            }));
        }
        Docket::Done(_) | Docket::Reports(_) => return Intent::Tell(words.docket(docket).concat()),
        Docket::Sanctions(_) => "admin-bans",
        Docket::Log(_) => "admin-log",
        Docket::Dossier(_) => "admin-who",
    };
    Intent::show(Help::sheet(t!(words, title), words.docket(docket)))
}
