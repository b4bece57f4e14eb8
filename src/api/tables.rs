//! The one-shot commands' answers, for people.

use gomoku_rules::{Color, Seat};
use unicode_width::UnicodeWidthStr;

use crate::{
    i18n::{Locale, t},
    protocol::{GamePage, LobbyView, PlayerView, Profile, Standings},
};

/// Columns two spaces apart, each as wide on a terminal as its widest cell.
fn align<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        format!("{}\n", padded.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

fn table<const N: usize>(
    headings: &str,
    rows: impl IntoIterator<Item = [String; N]>,
    if_empty: &str,
) -> String {
    let mut rows = rows.into_iter().peekable();
    match rows.peek() {
        Some(_) => align(
            [std::array::from_fn(|at| headings.split('|').nth(at).unwrap_or("").to_owned())]
                .into_iter()
                .chain(rows),
        ),
        None => format!("{if_empty}\n"),
    }
}

pub fn help(commands: Vec<(String, String)>, destination: &str, locale: Locale) -> String {
    let list = align(commands.into_iter().map(|(usage, about)| [format!("  {usage}"), about]));
    format!(
        "{}\n\n{list}\n{}\n",
        t!(locale, "commands-head", destination = destination),
        t!(locale, "commands-foot")
    )
}

pub fn whoami(me: &PlayerView, locale: Locale) -> String {
    let keys = me.keys.iter().map(|key| {
        t!(locale, "table-key", key = key.id.to_string(), date = key.added.date()) + "\n"
    });
    match me.is_guest() {
        true => format!(
            "{}\n{}\n",
            t!(locale, "guest-name", name = me.name.as_str()),
            t!(locale, "guest-advice")
        ),
        false => format!("{}\n{}", locale.player_name(&me.name, me.bot), keys.collect::<String>()),
    }
}

pub fn rooms(lobby: &LobbyView, locale: Locale, destination: &str) -> String {
    let rows = lobby.rooms.iter().map(|room| {
        let [first, second] = Seat::ALL.map(|seat| {
            room.participant(seat).map_or("-".into(), |seated| locale.participant(seated))
        });
        [
            room.id.to_string(),
            locale.room_name(room),
            t!(locale, "lobby-versus", one = first, other = second),
            if room.is_open() {
                t!(locale, "lobby-open")
            } else {
                t!(locale, &format!("table-{}", <&str>::from(room.status())))
            },
            room.game.as_ref().map_or(0, |game| game.game.moves().count()).to_string(),
            room.watcher_count.to_string(),
            locale.settings(&room.settings),
        ]
    });
    table(
        &t!(locale, "table-rooms"),
        rows,
        &t!(locale, "table-no-rooms", destination = destination),
    )
}

pub fn players(lobby: &LobbyView, locale: Locale) -> String {
    let rows = lobby.players.iter().map(|player| {
        [locale.player_name(&player.name, player.bot), locale.activity(player.activity)]
    });
    table(&t!(locale, "table-players"), rows, &t!(locale, "table-no-players"))
}

pub fn leaderboard(standings: &Standings, locale: Locale) -> String {
    let rows = standings.rows.iter().map(|row| {
        [row.rank.to_string(), row.name.to_string(), row.rating.to_string(), row.games.to_string()]
    });
    let title = t!(
        locale,
        if standings.bots { "leaderboard-bots-title" } else { "leaderboard-title" },
        rule = locale.rule(standings.rule)
    );
    let mut text = format!(
        "{title}\n{}",
        table(&t!(locale, "table-standings"), rows, &t!(locale, "table-no-standings"))
    );
    if standings.rows.iter().any(|row| row.rating.provisional) {
        text += &format!("{}\n", t!(locale, "leaderboard-provisional"));
    }
    if standings.more {
        text += &(t!(locale, "table-next-page", page = standings.page + 2) + "\n");
    }
    text
}

pub fn games(page: &GamePage, locale: Locale) -> String {
    let rows = page.games.iter().map(|stored| {
        let [black, white] = Color::ALL.map(|color| locale.participant(stored.player(color)));
        let moves = stored.game.moves().count().to_string();
        [
            stored.id.to_string(),
            stored.ended.date(),
            black,
            white,
            stored.score().to_owned(),
            moves,
            locale.terms(&stored.settings, stored.assisted),
        ]
    });
    let more = page.older.map(|older| t!(locale, "table-older", before = older.0) + "\n");
    table(&t!(locale, "table-games"), rows, &t!(locale, "table-no-games"))
        + &more.unwrap_or_default()
}

pub fn profile(profile: &Profile, locale: Locale) -> String {
    locale.profile(profile).join("\n") + "\n"
}
