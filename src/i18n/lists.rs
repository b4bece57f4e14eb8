//! Lists and the results of queries as lines of text.

use gomoku_rules::{Color, Seat};

use super::{Locale, t};
use crate::protocol::{GamePage, LobbyView, QueryResult, Standings, StoredGame};

/// Of a longer list, only this many are shown.
const MAX_LISTED: usize = 30;

impl Locale {
    /// Line mode prints this. The full screen shows it for a result that has no view of its own.
    pub fn query_result(self, result: &QueryResult) -> Vec<String> {
        match result {
            QueryResult::Game(stored) => self.stored_game(stored),
            QueryResult::Games(page) => self.games(page),
            QueryResult::Leaderboard(standings) => self.leaderboard(standings),
            QueryResult::Profile(profile) => self.profile(profile),
            // Each front end makes puzzles of the first, and the second is only JSON.
            QueryResult::MissedWins(_) | QueryResult::Account(_) => Vec::new(),
            QueryResult::Friends(friends) if friends.is_empty() => vec![t!(self, "friends-none")],
            QueryResult::Friends(friends) => friends.iter().map(|it| self.friend(it)).collect(),
            QueryResult::Inbox(items) if items.is_empty() => vec![t!(self, "inbox-none")],
            QueryResult::Inbox(items) => items
                .iter()
                .map(|it| {
                    format!(
                        "{} {}  {}",
                        if it.unread { '*' } else { ' ' },
                        it.at.minute(),
                        self.inbox_item(it)
                    )
                })
                .collect(),
            QueryResult::Studies(_) | QueryResult::Explored(_) => {
                self.query_text(result).lines().map(Into::into).collect()
            }
            QueryResult::Stats(stats) => vec![
                t!(self, "stats-online", count = stats.online),
                t!(self, "stats-today", count = stats.games_today),
                t!(self, "stats-in-all", count = stats.games_total),
            ],
        }
    }

    fn stored_game(self, stored: &StoredGame) -> Vec<String> {
        let [black, white] = Color::ALL.map(|color| self.participant(stored.player(color)));
        let players = t!(self, "plain-players", black, white);
        let opening = gomoku_rules::ClassicOpening::of(&stored.game)
            .map(|it| t!(self, "opening-classic", name = self.opening_name(it)));
        [players].into_iter().chain(opening).chain(self.moves(&stored.game)).collect()
    }

    fn games(self, page: &GamePage) -> Vec<String> {
        self.list(&page.games, "games-none", |stored| {
            let [one, other] = Color::ALL.map(|color| self.participant(stored.player(color)));
            let players = t!(self, "lobby-versus", one, other);
            format!("{}: {players}, {}, {}", stored.id, stored.score(), stored.ended.date())
        })
    }

    fn leaderboard(self, standings: &Standings) -> Vec<String> {
        self.list(&standings.rows, "leaderboard-none", |row| {
            format!("{}. {}, {}", row.rank, row.name, row.rating)
        })
    }

    pub fn rooms(self, lobby: &LobbyView) -> Vec<String> {
        self.list(&lobby.rooms, "lobby-no-rooms", |room| {
            let seated = Seat::ALL.iter().filter_map(|&seat| room.participant(seat));
            let players = seated.map(|it| self.participant(it)).collect::<Vec<_>>().join(", ");
            let key = if room.is_open() { "plain-open-room" } else { "plain-full-room" };
            let settings = self.settings(&room.settings);
            t!(self, key, code = room.id.to_string(), players, settings)
        })
    }

    pub fn players(self, lobby: &LobbyView) -> Vec<String> {
        self.list(&lobby.players, "players-none", |it| {
            format!("{}, {}", self.player_name(&it.name, it.bot), self.activity(it.activity))
        })
    }

    fn list<T>(self, items: &[T], if_empty: &str, line: impl Fn(&T) -> String) -> Vec<String> {
        let last = match items.len() {
            0 => Some(t!(self, if_empty)),
            1..=MAX_LISTED => None,
            count => Some(t!(self, "lobby-more", count = count - MAX_LISTED)),
        };
        items.iter().take(MAX_LISTED).map(line).chain(last).collect()
    }
}
