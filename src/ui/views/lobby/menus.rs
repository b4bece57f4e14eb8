use crate::{
    client::{Intent, Menu, Page, menus},
    i18n::t,
    ui::views::view::Context,
};

const SHORTCUTS: [(char, &str); 17] = [
    ('n', "main-new"),
    ('b', "home-computer"),
    ('m', "form-quick"),
    ('f', "home-friend"),
    ('c', "home-tournaments"),
    ('u', "home-puzzles"),
    ('y', "home-studies"),
    ('t', "main-watch-best"),
    ('p', "main-players"),
    ('a', "playing-title"),
    ('o', "friends-title"),
    ('e', "inbox-title"),
    ('g', "main-games"),
    ('l', "main-leaderboard"),
    ('i', "main-profile"),
    ('s', "preferences-title"),
    ('z', "setting-language"),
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
