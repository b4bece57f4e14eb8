//! Boards and games as lines of text.

use std::time::Duration;

use gomoku_rules::{Action, Color, Game, Point, Position, Seat, Step};

use super::{Locale, t, time::format_clock};
use crate::protocol::{Moment, RoomView, Settings};

fn comma_separated(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(", ")
}

impl Locale {
    /// The steps from `first` on.
    fn steps(self, game: &Game, first: usize, name: impl Fn(Seat) -> String) -> Vec<String> {
        let mut moves = 0;
        let describe = |&Step { seat, action, .. }: &Step| {
            let (name, color) = (name(seat), self.color(Color::ALL[moves % 2]));
            moves += usize::from(action.as_move().is_some());
            match action {
                Action::Place(point) => {
                    t!(self, "plain-placed", number = moves, color, point = point.to_string())
                }
                Action::Choose(color) => {
                    t!(self, "opening-took", name, color = self.color(color))
                }
                Action::AddTwo => t!(self, "replay-adds-two", name),
                Action::Count(count) => t!(self, "opening-counted", name, count),
                Action::Offer(points) => {
                    t!(
                        self,
                        "plain-offered",
                        name,
                        points = comma_separated(points.iter().copied())
                    )
                }
                _ => t!(self, "replay-passed", name),
            }
        };
        game.steps()
            .iter()
            .map(describe)
            .collect::<Vec<_>>()
            .split_off(first.min(game.steps().len()))
    }

    /// What has happened on the board. Someone who has just come is told only the last move.
    pub fn game_changes(self, before: Option<&RoomView>, room: &RoomView) -> Vec<String> {
        let Some(view) = &room.game else { return Vec::new() };
        let earlier = before.and_then(|before| before.game.as_ref()).filter(|it| it.id == view.id);
        let name = |seat| self.participant(&view.players[seat]);
        let [black, white] = Color::ALL.map(|color| self.participant(view.player(color)));
        let players = earlier.is_none().then(|| t!(self, "plain-players", black, white));
        let known = match earlier.map(|earlier| earlier.game.steps()) {
            Some(steps) if view.game.steps().starts_with(steps) => steps.len(),
            _ => view.game.steps().len().saturating_sub(1),
        };
        players.into_iter().chain(self.steps(&view.game, known, name)).collect()
    }

    pub fn moves(self, game: &Game) -> Vec<String> {
        let result =
            game.outcome().map(|outcome| self.result(game, outcome, |color| self.color(color)));
        let mut lines = self.steps(game, 0, |seat| self.color(game.color_of(seat)));
        lines.extend(result);
        if lines.is_empty() { vec![t!(self, "room-no-moves")] } else { lines }
    }

    pub fn board(self, position: &Position) -> Vec<String> {
        let size = position.variant().size();
        let mark = |point| match position.board().get(point) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None if !position.variant().is_strict() && position.foul_at(point).is_some() => " !",
            None => " .",
        };
        let letters: String =
            ('a'..='z').take(size.width().into()).flat_map(|letter| [' ', letter]).collect();
        let rows = (0..size.height()).rev().map(|row| {
            let marks: String =
                size.points().filter(|point| point.row() == row).map(mark).collect();
            format!("{:>2}{marks}", row + 1)
        });
        [format!("  {letters}")].into_iter().chain(rows).collect()
    }

    pub fn stones(self, position: &Position) -> Vec<String> {
        let of = |color| {
            let mut points: Vec<_> =
                position.board().stones().filter(|it| it.1 == color).map(|it| it.0).collect();
            points.sort_by_key(|point| (point.column(), point.row()));
            let (color, count) = (self.color(color), points.len());
            t!(self, "plain-stones", color, count, points = comma_separated(points))
        };
        let forbidden =
            comma_separated(position.forbidden().filter(|_| !position.variant().is_strict()));
        let forbidden =
            (!forbidden.is_empty()).then(|| t!(self, "plain-forbidden", points = forbidden));
        Color::ALL.map(of).into_iter().chain(forbidden).collect()
    }

    pub fn clock_reading(self, settings: &Settings, left: Duration) -> String {
        if settings.is_correspondence() { self.span(left) } else { format_clock(left) }
    }

    pub fn clocks(self, room: &RoomView, now: Moment) -> Option<String> {
        let view = room.game.as_ref()?;
        let left = |color| {
            view.time_left(view.game.seat_of(color), now)
                .map(|left| self.clock_reading(&room.settings, left))
        };
        Some(t!(self, "plain-clocks", black = left(Color::Black)?, white = left(Color::White)?))
    }
}
