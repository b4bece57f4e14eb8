//! The text that one-shot commands print.

use gomoku_rules::ClassicOpening;
use gomoku_rules::{Color, Seat};
use unicode_width::UnicodeWidthStr;

use super::{Locale, t};
use crate::protocol::{
    GameSummary, LobbyView, Moment, PageCursor, PlayerView, QueryResult, RoomView, Standings,
    StoredGame, Timestamp,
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

pub(super) fn table<const N: usize>(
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

impl Locale {
    /// The text that a one-shot command prints for a query.
    pub fn query_text(self, result: &QueryResult) -> String {
        match result {
            QueryResult::Game(game) => self.games_table(std::slice::from_ref(game), None),
            QueryResult::Games(page) => self.games_table(&page.games, page.older),
            QueryResult::Studies(all) => self.studies_table(all),
            QueryResult::Explored(found) => self.explorer_table(found),
            QueryResult::Leaderboard(standings) => self.leaderboard_table(standings),
            other => self.query_result(other).join("\n") + "\n",
        }
    }

    pub fn commands_table(self, commands: Vec<(String, String)>, destination: &str) -> String {
        let list = align(commands.into_iter().map(|(usage, about)| [format!("  {usage}"), about]));
        format!(
            "{}\n\n{list}\n{}\n",
            t!(self, "commands-head", destination),
            t!(self, "commands-foot")
        )
    }

    pub fn whoami_text(self, me: &PlayerView) -> String {
        let keys = me.keys.iter().map(|key| {
            t!(self, "table-key", key = key.id.to_string(), date = key.added.date()) + "\n"
        });
        match me.is_guest() {
            true => format!(
                "{}\n{}\n",
                t!(self, "guest-name", name = me.name.as_str()),
                t!(self, "guest-advice")
            ),
            false => {
                format!("{}\n{}", self.player_name(&me.name, me.bot), keys.collect::<String>())
            }
        }
    }

    pub fn rooms_table(self, lobby: &LobbyView, destination: &str) -> String {
        let rows = lobby.rooms.iter().map(|room| {
            let [first, second] = Seat::ALL.map(|seat| {
                room.participant(seat).map_or("-".into(), |seated| self.participant(seated))
            });
            [
                room.id.to_string(),
                self.room_name(room),
                t!(self, "lobby-versus", one = first, other = second),
                if room.is_open() {
                    t!(self, "lobby-open")
                } else {
                    t!(self, &format!("table-{}", <&str>::from(room.status())))
                },
                room.game.as_ref().map_or(0, |game| game.game.moves().count()).to_string(),
                room.watcher_count.to_string(),
                self.settings(&room.settings),
            ]
        });
        table(&t!(self, "table-rooms"), rows, &t!(self, "table-no-rooms", destination))
    }

    pub fn players_table(self, lobby: &LobbyView) -> String {
        let rows = lobby.players.iter().map(|player| {
            [self.player_name(&player.name, player.bot), self.activity(player.activity)]
        });
        table(&t!(self, "table-players"), rows, &t!(self, "table-no-players"))
    }

    pub fn playing_table(self, games: &[GameSummary], now: Timestamp) -> String {
        let rows = games.iter().map(|game| {
            let left = game.deadline.map_or("-".into(), |deadline| self.time_until(deadline, now));
            [game.room.to_string(), self.opponent_in(game), self.turn(game), left]
        });
        table(&t!(self, "table-playing-games"), rows, &t!(self, "playing-none"))
    }

    /// The players, the board, and what happens next.
    pub fn room_text(self, room: &RoomView, now: Moment) -> String {
        let fresh = room.new_game();
        let state = match room.game.as_ref().map(|view| (view, view.turn())) {
            None => t!(self, "status-waiting"),
            Some((view, None)) => self.ending(view),
            Some((view, Some(seat))) => {
                let color = self.color(view.game.color_of(seat));
                let turn = match self.opening_step(view, false) {
                    Some((step, context)) => format!("{step} {context}").trim_end().to_owned(),
                    None => t!(
                        self,
                        "status-their-turn",
                        name = self.participant(&view.players[seat]),
                        color
                    ),
                };
                view.deadline().map_or(turn.clone(), |at| {
                    format!("{turn} {}", t!(self, "time-left", span = self.span(at.since(now))))
                })
            }
        };
        let board = self.board(room.game.as_ref().map_or(&fresh, |view| &view.game).position());
        let offer = room.offer.zip(room.game.as_ref()).map(|(offer, view)| {
            t!(
                self,
                "status-offer",
                kind = <&str>::from(offer.kind),
                count = 1,
                name = self.participant(&view.players[offer.by])
            )
        });
        [
            vec![self.settings(&room.settings)],
            self.game_changes(None, room),
            board,
            vec![state],
            Vec::from_iter(offer),
        ]
        .concat()
        .join("\n")
            + "\n"
    }

    fn leaderboard_table(self, standings: &Standings) -> String {
        let rows = standings.rows.iter().map(|row| {
            [
                row.rank.to_string(),
                row.name.to_string(),
                row.rating.to_string(),
                row.games.to_string(),
            ]
        });
        let title = t!(
            self,
            if standings.bots { "leaderboard-bots-title" } else { "leaderboard-title" },
            rule = self.pool(standings.pool)
        );
        let mut text = format!(
            "{title}\n{}",
            table(&t!(self, "table-standings"), rows, &t!(self, "table-no-standings"))
        );
        if standings.rows.iter().any(|row| row.rating.provisional) {
            text += &format!("{}\n", t!(self, "leaderboard-provisional"));
        }
        if standings.more {
            text += &(t!(self, "table-next-page", page = standings.page + 2) + "\n");
        }
        text
    }

    fn games_table(self, games: &[StoredGame], older: Option<PageCursor>) -> String {
        let rows = games.iter().map(|stored| {
            let [black, white] = Color::ALL.map(|color| self.participant(stored.player(color)));
            let moves = stored.game.moves().count().to_string();
            [
                stored.id.to_string(),
                stored.ended.date(),
                black,
                white,
                stored.score().to_owned(),
                moves,
                self.terms(&stored.settings, stored.assisted),
                ClassicOpening::of(&stored.game)
                    .map(|it| self.opening_name(it))
                    .unwrap_or_default(),
            ]
        });
        let more = older.map(|older| t!(self, "table-older", before = older.0) + "\n");
        table(&t!(self, "table-games"), rows, &t!(self, "table-no-games"))
            + &more.unwrap_or_default()
    }
}
