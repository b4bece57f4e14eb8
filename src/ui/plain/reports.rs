//! Boards, games and lists as sentences.

use gomoku_rules::{Action, Color, Game, Point, Seat, Step};

use crate::{
    i18n::{Locale, t},
    protocol::{LobbyView, Moment, QueryResult, RoomView},
    ui::views::format_clock,
};

/// Of a longer list, only this many are read out.
const MAX_LISTED: usize = 30;

fn spaced(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(", ")
}

fn or_else(lines: impl ExactSizeIterator<Item = String>, key: &str, locale: Locale) -> Vec<String> {
    match lines.len() {
        0 => vec![t!(locale, key)],
        count => {
            let more = count.checked_sub(MAX_LISTED).filter(|&more| more > 0);
            lines
                .take(MAX_LISTED)
                .chain(more.map(|more| t!(locale, "lobby-more", count = more)))
                .collect()
        }
    }
}

/// The steps from `first` on.
fn steps(game: &Game, first: usize, name: impl Fn(Seat) -> String, locale: Locale) -> Vec<String> {
    let mut moves = 0;
    let tell = |&Step { seat, action, .. }: &Step| {
        let (name, color) = (name(seat), locale.color(Color::ALL[moves % 2]));
        moves += usize::from(action.as_move().is_some());
        match action {
            Action::Place(point) => {
                t!(locale, "plain-placed", number = moves, color = color, point = point.to_string())
            }
            Action::Choose(color) => {
                t!(locale, "opening-took", name = name, color = locale.color(color))
            }
            Action::AddTwo => t!(locale, "replay-adds-two", name = name),
            Action::Offer(points) => {
                t!(locale, "plain-offered", name = name, points = spaced(points))
            }
            _ => t!(locale, "replay-passed", name = name),
        }
    };
    game.steps().iter().map(tell).collect::<Vec<_>>().split_off(first.min(game.steps().len()))
}

/// What has happened on the board. Someone who has just come hears only the last move.
pub fn changes(before: Option<&RoomView>, room: &RoomView, locale: Locale) -> Vec<String> {
    let Some(view) = &room.game else { return Vec::new() };
    let earlier = before.and_then(|before| before.game.as_ref()).filter(|it| it.id == view.id);
    let name = |seat| locale.participant(&view.players[seat]);
    let [black, white] = Color::ALL.map(|color| locale.participant(view.player(color)));
    let players =
        earlier.is_none().then(|| t!(locale, "plain-players", black = black, white = white));
    let heard = match earlier.map(|earlier| earlier.game.steps()) {
        Some(steps) if view.game.steps().starts_with(steps) => steps.len(),
        _ => view.game.steps().len().saturating_sub(1),
    };
    players.into_iter().chain(steps(&view.game, heard, name, locale)).collect()
}

pub fn record(game: &Game, locale: Locale) -> Vec<String> {
    let result =
        game.outcome().map(|outcome| locale.result(game, outcome, |color| locale.color(color)));
    let mut lines = steps(game, 0, |seat| locale.color(game.color_of(seat)), locale);
    lines.extend(result);
    if lines.is_empty() { vec![t!(locale, "room-no-moves")] } else { lines }
}

pub fn board(game: &Game) -> Vec<String> {
    let (position, size) = (game.position(), game.variant().size());
    let mark = |point| match position.board().get(point) {
        Some(Color::Black) => " X",
        Some(Color::White) => " O",
        None if !game.variant().is_strict() && position.foul_at(point).is_some() => " !",
        None => " .",
    };
    let letters: String =
        ('a'..='z').take(size.width().into()).flat_map(|letter| [' ', letter]).collect();
    let rows = (0..size.height()).rev().map(|row| {
        let marks: String = size.points().filter(|point| point.row() == row).map(mark).collect();
        format!("{:>2}{marks}", row + 1)
    });
    [format!("  {letters}")].into_iter().chain(rows).collect()
}

pub fn stones(game: &Game, locale: Locale) -> Vec<String> {
    let position = game.position();
    let of = |color| {
        let mut points: Vec<_> =
            position.board().stones().filter(|it| it.1 == color).map(|it| it.0).collect();
        points.sort_by_key(|point| (point.column(), point.row()));
        t!(
            locale,
            "plain-stones",
            color = locale.color(color),
            count = points.len(),
            points = spaced(points)
        )
    };
    let forbidden = spaced(position.forbidden().filter(|_| !game.variant().is_strict()));
    let forbidden =
        (!forbidden.is_empty()).then(|| t!(locale, "plain-forbidden", points = forbidden));
    Color::ALL.map(of).into_iter().chain(forbidden).collect()
}

pub fn clocks(room: &RoomView, now: Moment, locale: Locale) -> Option<String> {
    let view = room.game.as_ref()?;
    let left = |color| view.time_left(view.game.seat_of(color), now).map(format_clock);
    Some(t!(locale, "plain-clocks", black = left(Color::Black)?, white = left(Color::White)?))
}

pub fn rooms(lobby: &LobbyView, locale: Locale) -> Vec<String> {
    let describe = |room: &RoomView| {
        let players: Vec<_> = Seat::ALL
            .iter()
            .filter_map(|&seat| room.participant(seat))
            .map(|it| locale.participant(it))
            .collect();
        let key = if room.is_open() { "plain-open-room" } else { "plain-full-room" };
        t!(
            locale,
            key,
            code = room.id.to_string(),
            players = players.join(", "),
            settings = locale.settings(&room.settings)
        )
    };
    or_else(lobby.rooms.iter().map(|room| describe(room)), "lobby-no-rooms", locale)
}

pub fn players(lobby: &LobbyView, locale: Locale) -> Vec<String> {
    let players = lobby.players.iter();
    let lines = players.map(|it| {
        format!("{}, {}", locale.player_name(&it.name, it.bot), locale.activity(it.activity))
    });
    or_else(lines, "players-none", locale)
}

pub fn found(found: &QueryResult, locale: Locale) -> Vec<String> {
    match found {
        QueryResult::Game(stored) => {
            let [black, white] = Color::ALL.map(|color| locale.participant(stored.player(color)));
            [
                vec![t!(locale, "plain-players", black = black, white = white)],
                record(&stored.game, locale),
            ]
            .concat()
        }
        QueryResult::Games(page) => {
            let lines = page.games.iter().map(|stored| {
                let [one, other] = Color::ALL.map(|color| locale.participant(stored.player(color)));
                let players = t!(locale, "lobby-versus", one = one, other = other);
                format!("{}: {players}, {}, {}", stored.id, stored.score(), stored.ended.date())
            });
            or_else(lines, "games-none", locale)
        }
        QueryResult::Leaderboard(standings) => {
            let lines = standings
                .rows
                .iter()
                .map(|row| format!("{}. {}, {}", row.rank, row.name, row.rating));
            or_else(lines, "leaderboard-none", locale)
        }
        QueryResult::Profile(profile) => locale.profile(profile),
    }
}
