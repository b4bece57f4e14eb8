//! The menus of lessons and puzzles.

use gomoku_rules::Variant;
use strum::VariantArray;

use super::{
    intent::{Intent, Menu, Page},
    state::Client,
    training::Material,
};
use crate::{
    i18n::t,
    protocol::{Query, Theme, Timestamp},
    puzzles::{COURSE, Puzzle},
};

const WIDTH: u16 = 44;

impl From<Material> for Intent {
    fn from(material: Material) -> Intent {
        Page::Training(material).into()
    }
}

pub fn course(client: &Client) -> Menu {
    let (locale, finished) = (client.locale(), &client.me().learning.lessons);
    let mut menu = Menu::new(t!(locale, "home-lesson"), String::new()).wide(WIDTH);
    for (index, lesson) in COURSE.iter().enumerate() {
        let name = t!(locale, &format!("lesson-{}", lesson.name));
        let label =
            if finished.contains(lesson.id.into()) { t!(locale, "learn-done", name) } else { name };
        menu = menu.item(label, Material::Lesson(Some(index)));
    }
    menu.selecting(COURSE.iter().position(|it| !finished.contains(it.id.into())).unwrap_or(0))
}

fn themes(client: &Client) -> Menu {
    let (locale, record) = (client.locale(), &client.me().learning);
    let menu = Menu::new(t!(locale, "learn-themes"), String::new()).wide(WIDTH);
    Theme::VARIANTS.iter().fold(menu, |menu, &theme| {
        menu.item(locale.theme_score(record.score(theme)), Material::Puzzles(Some(theme)))
    })
}

pub fn puzzles(client: &Client) -> Menu {
    let (locale, record) = (client.locale(), &client.me().learning);
    let body = t!(locale, "puzzle-record", rating = record.rating.round(), streak = record.streak);
    let mut menu = Menu::new(t!(locale, "home-puzzles"), body)
        .wide(WIDTH)
        .item(t!(locale, "learn-puzzles"), Material::Puzzles(None));
    for (tier, puzzle) in Puzzle::daily(Timestamp::now()).into_iter().enumerate() {
        let name = t!(locale, "learn-daily", tier, rating = puzzle.rating);
        let label = if record.tried.contains(puzzle.number) {
            t!(locale, "learn-done", name)
        } else {
            name
        };
        menu = menu.item(label, Material::Daily(Some(tier)));
    }
    menu.item(t!(locale, "learn-themes"), themes(client))
        .item(t!(locale, "learn-rush"), Material::Rush)
        .item(t!(locale, "learn-missed"), Query::MissedWins)
        .item(t!(locale, "analysis-title"), Page::Analysis(Variant::default(), Vec::new()))
        .item(t!(locale, "home-studies"), Query::Studies)
        .item(t!(locale, "home-lesson"), course(client))
}
