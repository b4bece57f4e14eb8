use gomoku_rules::{Color, Position, Seat};
use ratatui::{layout::Rect, style::Style};

use super::{RoomScreen, status};
use crate::{
    ui::{
        canvas::{Canvas, row, take_left},
        intent::Viewer,
        text,
        widgets::{BoardPicture, seconds_left},
    },
    words::t,
};

const MOVE_COLUMNS: u16 = 9;

impl RoomScreen {
    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) -> Rect {
        let layout = self.layout(viewer);
        let game = self.view.game.as_ref().map(|game| &game.game);
        if canvas.shows(layout.board.area) {
            let empty = Position::new(self.view.settings.variant);
            let picture = BoardPicture {
                position: game.map_or(&empty, |game| game.position()),
                last_move: game.and_then(|game| game.moves().next_back()?.point()),
                cursor: self.is_playing(viewer).then(|| self.shown_cursor()),
            };
            picture.draw(canvas, &layout.board);
            BoardPicture::make_clickable(canvas, &layout.board);
        }
        if canvas.shows(layout.seats) {
            self.draw_seat(canvas, row(layout.seats, 0), Color::Black, viewer);
            self.draw_seat(canvas, row(layout.seats, 1), Color::White, viewer);
        }
        if canvas.shows(layout.status) {
            let mut area = layout.status;
            for (text, style) in status::describe(&self.view, viewer, canvas) {
                area = canvas.paragraph(area, &text, style);
            }
        }
        if canvas.shows(layout.moves) {
            self.draw_moves(canvas, layout.moves);
        }
        if canvas.shows(layout.watchers) && !viewer.local {
            self.draw_watchers(canvas, layout.watchers);
        }
        layout.chat
    }

    fn draw_seat(&self, canvas: &mut Canvas<'_>, area: Rect, color: Color, viewer: Viewer<'_>) {
        let (view, theme, words) = (&self.view, canvas.theme, viewer.words);
        let opening_seat = if color == Color::Black { Seat::First } else { Seat::Second };
        let seat = view.game.as_ref().map_or(opening_seat, |game| game.game.seat_of(color));
        let to_move = view.turn() == Some(seat);
        let (stone, ink) = theme.board.stones[color];
        let rest = canvas.put(area, if to_move { "▸ " } else { "  " }, theme.accent);
        let rest = canvas.put(rest, &format!(" {stone} "), theme.board.wood.patch(ink));
        let mut rest = canvas.put(rest, " ", Style::new());
        if let Some(deadline) = view.seats[seat].as_ref().and_then(|occupant| occupant.away_until) {
            rest = canvas.put_right(
                rest,
                &t!(words, "seat-away", seconds = seconds_left(deadline, canvas.now)),
                theme.bad,
            );
        }
        let Some(player) =
            view.game.as_ref().map(|game| &game.players[seat]).or(view.participant(seat))
        else {
            canvas.put(rest, &t!(words, "seat-free"), theme.faint);
            return;
        };
        let name = match player.person() == Some(viewer.me.id) && player.name == viewer.me.name {
            true => t!(words, "seat-you", name = player.name.as_str()),
            false => words.participant(player),
        };
        canvas.put(rest, &name, if to_move { Style::new().bold() } else { Style::new() });
    }

    /// The latest moves that fit, in whole rows.
    fn draw_moves(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = canvas.heading(area, &t!(canvas.words, "room-moves"));
        let moves: Vec<_> = self.view.game.iter().flat_map(|game| game.game.moves()).collect();
        if moves.is_empty() {
            canvas.put(area, &t!(canvas.words, "room-no-moves"), canvas.theme.faint);
        }
        let per_row = usize::from((area.width + 1) / MOVE_COLUMNS / 2 * 2).max(1);
        let hidden_rows = moves.len().div_ceil(per_row).saturating_sub(area.height.into());
        let numbered: Vec<_> = moves.iter().zip(1..).collect();
        for (chunk, mut line) in numbered.chunks(per_row).skip(hidden_rows).zip(area.rows()) {
            for &(played, number) in chunk {
                let rest = canvas.put(
                    take_left(&mut line, MOVE_COLUMNS),
                    &format!("{number:>3} "),
                    canvas.theme.faint,
                );
                canvas.put(
                    rest,
                    &played.to_string(),
                    if number == moves.len() { canvas.theme.accent } else { Style::new() },
                );
            }
        }
    }

    fn draw_watchers(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (view, words) = (&self.view, canvas.words);
        let names = view.watchers.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
        let line = match view.watcher_count {
            0 => t!(words, "room-no-watchers"),
            1 => t!(words, "room-watchers", names = names),
            count => t!(words, "room-watchers-more", count = count, names = names),
        };
        canvas.put(area, &line, canvas.theme.faint);
    }

    pub fn draw_typed(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (typed, words) = (self.typed.text(), canvas.words);
        let advice = match self.typed_point() {
            _ if typed.is_empty() => return,
            Some(point) => t!(words, "typed-point", point = point.to_string()),
            None if typed.trim().chars().count() <= 2 => t!(words, "typed-start"),
            None => t!(words, "typed-text"),
        };
        let columns = (text::width(typed) + 3).clamp(6, (area.width / 2).max(6));
        self.typed.draw(canvas, take_left(&mut area, columns), true);
        canvas.put(area, &advice, canvas.theme.accent);
    }
}
