use gomoku_rules::Variant;

use crate::{
    client::{Intent, Menu, Page, menus},
    i18n::t,
    protocol::Timestamp,
    puzzles::Puzzle,
    ui::views::view::Context,
};

const SHORTCUTS: [(char, &str); 12] = [
    ('n', "main-new"),
    ('b', "home-computer"),
    ('m', "form-quick"),
    ('f', "home-friend"),
    ('u', "lobby-learn"),
    ('t', "main-watch-best"),
    ('p', "main-players"),
    ('g', "main-games"),
    ('l', "main-leaderboard"),
    ('i', "main-profile"),
    ('s', "preferences-title"),
    ('z', "other-language"),
];

pub fn main_menu(cx: Context<'_>) -> Menu {
    let Context { client, locale, .. } = cx;
    let mut menu = Menu::new(t!(locale, "main-title"), String::new())
        .item(t!(locale, "close"), Intent::Nothing);
    for (key, label) in SHORTCUTS {
        menu = menu.shortcut(key, t!(locale, label), Intent::Shortcut(key));
    }
    let items = [
        (true, "main-name", Intent::Prompt("name ".into())),
        (true, "main-keys", menus::keys(client)),
        (!cx.me().ignored.is_empty(), "ignored-title", menus::ignored(client)),
        (cx.me().admin, "admin-title", menus::admin(client)),
    ];
    menu.items_that_apply(locale, items).shortcut('?', t!(locale, "menu-help"), Page::Help)
}

pub fn learning_menu(cx: Context<'_>) -> Menu {
    let (locale, record) = (cx.locale, &cx.me().learning);
    let done_today = record.tried.contains(Puzzle::daily_for(record, Timestamp::now()).number);
    let daily = if done_today { "learn-daily-done" } else { "learn-daily" };
    let body = t!(locale, "puzzle-record", rating = record.rating.round(), streak = record.streak);
    Menu::new(t!(locale, "lobby-learn"), body)
        .item(t!(locale, "learn-lesson"), Page::Lesson)
        .item(t!(locale, daily), Page::DailyPuzzle)
        .item(t!(locale, "learn-puzzles"), Page::Puzzle(None))
        .item(t!(locale, "analysis-title"), Page::Analysis(Variant::default(), Vec::new()))
        .selecting(if record.tried.count() == 0 { 0 } else { 1 + usize::from(done_today) })
}
