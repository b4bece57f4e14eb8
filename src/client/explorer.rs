//! The opening explorer, as a menu of next moves.

use gomoku_rules::{Position, Rule};

use super::{
    intent::{Intent, Menu},
    state::{Client, Purpose},
};
use crate::{
    i18n::t,
    protocol::{Command, Exploration, Explored, Query, Source},
};

const WIDTH: u16 = 48;
const MAX_MOVES: usize = 12;

fn ask(asked: Exploration, purpose: Purpose) -> Intent {
    Intent::Send(Command::Query(Query::Explore(Box::new(asked))), purpose)
}

/// A position with no stated rule is freestyle, and gets the games of every rule. The only games of
/// `gomoku play` are the player's own.
pub fn open(client: &Client, position: Position, purpose: Purpose) -> Intent {
    let rule = Some(position.variant().rule()).filter(|&rule| rule != Rule::Freestyle);
    let source = if client.connection.local { Source::Own } else { Source::Public };
    ask(Exploration { position, rule, source }, purpose)
}

pub fn menu(client: &Client, found: &Explored, purpose: Purpose) -> Menu {
    let (locale, asked, table) =
        (client.locale(), &found.asked, client.locale().explorer_table(found));
    let mut lines = table.lines();
    let heading = lines.next().unwrap_or_default();
    let mut menu = Menu::new(locale.explorer_title(found), String::new()).wide(WIDTH);
    (menu.heading, menu.body) = if found.moves.is_empty() {
        (String::new(), heading.into())
    } else {
        (heading.into(), String::new())
    };
    for (line, next) in lines.zip(&found.moves).take(MAX_MOVES) {
        let mut position = asked.position.clone();
        let intent = match position.place(next.at) {
            Ok(()) if purpose != Purpose::ExploreBoard => {
                ask(Exploration { position, ..*asked }, purpose.clone())
            }
            _ => Intent::Play(next.at),
        };
        menu = menu.item(line.into(), intent);
    }
    let sources = [
        (!client.connection.local).then_some(('p', "explorer-public", Source::Public)),
        Some(('m', "explorer-own", Source::Own)),
        client.study().map(|it| ('s', "explorer-study", Source::Study(it.id))),
    ];
    for (key, label, source) in sources.into_iter().flatten().filter(|it| it.2 != asked.source) {
        menu = menu.shortcut(
            key,
            t!(locale, label) + "…",
            ask(Exploration { source, ..asked.clone() }, purpose.clone()),
        );
    }
    match asked.rule {
        Some(_) => menu.shortcut(
            'a',
            t!(locale, "explorer-any-rule"),
            ask(Exploration { rule: None, ..asked.clone() }, purpose),
        ),
        None => menu,
    }
}
