//! The one-shot commands' answers, for people.

use gomoku_rules::{Color, Seat};
use unicode_width::UnicodeWidthStr;

use crate::{
    protocol::{GamePage, LobbyView, PlayerView, Profile, Standings},
    words::{Words, t},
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
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
    if_empty: &str,
) -> String {
    let mut rows = rows.into_iter().peekable();
    match rows.peek() {
        Some(_) => align([headings.map(str::to_owned)].into_iter().chain(rows)),
        None => format!("{if_empty}\n"),
    }
}

pub fn help(commands: Vec<(String, String)>, destination: &str) -> String {
    let list = align(commands.into_iter().map(|(usage, about)| [format!("  {usage}"), about]));
    format!(
        "Five-in-a-row over SSH.\n\nTo play:  ssh {destination}\nOr run:   ssh {destination} COMMAND\n\n{list}\n\
         The commands that list or show things take --json. COMMAND --help tells more.\n"
    )
}

pub fn whoami(me: &PlayerView, words: Words) -> String {
    let keys = me.keys.iter().map(|key| format!("{}  added {}\n", key.id, key.added.date()));
    match me.is_guest() {
        true => format!(
            "{}\n{}\n",
            t!(words, "guest-name", name = me.name.as_str()),
            t!(words, "guest-advice")
        ),
        false => format!("{}\n{}", words.player_name(&me.name, me.bot), keys.collect::<String>()),
    }
}

pub fn rooms(lobby: &LobbyView, words: Words, destination: &str) -> String {
    let rows = lobby.rooms.iter().map(|room| {
        let [first, second] = Seat::ALL.map(|seat| {
            room.participant(seat).map_or("-".into(), |seated| words.participant(seated))
        });
        [
            room.id.to_string(),
            words.room_name(room),
            t!(words, "lobby-versus", one = first, other = second),
            if room.is_open() {
                t!(words, "lobby-open")
            } else {
                <&str>::from(room.status()).to_owned()
            },
            room.game.as_ref().map_or(0, |game| game.game.moves().count()).to_string(),
            room.watcher_count.to_string(),
            words.settings(&room.settings),
        ]
    });
    table(
        ["ROOM", "NAME", "PLAYERS", "STATE", "MOVES", "WATCHING", "GAME"],
        rows,
        &format!("No rooms. To open one: ssh {destination}"),
    )
}

pub fn players(lobby: &LobbyView, words: Words) -> String {
    let rows = lobby.players.iter().map(|player| {
        [words.player_name(&player.name, player.bot), words.activity(player.activity)]
    });
    table(["NAME", "DOING"], rows, "Nobody is online.")
}

pub fn leaderboard(standings: &Standings, words: Words) -> String {
    let rows = standings.rows.iter().map(|row| {
        [row.rank.to_string(), row.name.to_string(), row.rating.to_string(), row.games.to_string()]
    });
    let title = t!(
        words,
        if standings.bots { "leaderboard-bots-title" } else { "leaderboard-title" },
        rule = words.rule(standings.rule)
    );
    let mut text = format!(
        "{title}\n{}",
        table(["RANK", "NAME", "RATING", "GAMES"], rows, "No ratings here yet.")
    );
    if standings.rows.iter().any(|row| row.rating.provisional) {
        text += &format!("{}\n", t!(words, "leaderboard-provisional"));
    }
    if standings.more {
        text += &format!("For more, add --page {}\n", standings.page + 2);
    }
    text
}

pub fn games(page: &GamePage, words: Words) -> String {
    let rows = page.games.iter().map(|stored| {
        let [black, white] = Color::ALL.map(|color| words.participant(stored.player(color)));
        let moves = stored.game.moves().count().to_string();
        [
            stored.id.to_string(),
            stored.ended.date(),
            black,
            white,
            stored.score().to_owned(),
            moves,
            words.settings(&stored.settings),
        ]
    });
    let more = page.older.map(|older| format!("For older games, add --before {}\n", older.0));
    table(
        ["GAME", "DATE", "BLACK", "WHITE", "RESULT", "MOVES", "RULES"],
        rows,
        "No finished games.",
    ) + &more.unwrap_or_default()
}

pub fn profile(profile: &Profile, words: Words) -> String {
    let ratings = profile.ratings.iter().map(|history| words.rating_summary(history));
    let lines = [words.player_name(&profile.name, profile.bot)]
        .into_iter()
        .chain(words.record_summary(profile))
        .chain(ratings);
    lines.map(|line| line + "\n").collect()
}
