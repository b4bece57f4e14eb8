//! The two lines that show who plays, the score and the clocks.

use std::time::Duration;

use gomoku_rules::{Color, Seat};
use ratatui::{layout::Rect, style::Style};

use crate::{
    client::Room,
    i18n::{seconds_left, t},
    protocol::{ColorChoice, GameView, Moment},
    ui::{
        canvas::{Canvas, take_right},
        views::layout::Layout,
    },
};

/// Time is low at a third of what a seat starts with, and never above this.
const LOW_TIME: Duration = Duration::from_secs(30);
const MIN_COLUMNS_FOR_DETAILS: u16 = 20;

fn is_low(game: &GameView, seat: Seat, now: Moment) -> bool {
    let threshold = game.timing.clock.map(|clock| LOW_TIME.min(clock.control().initial() / 3));
    game.time_left(seat, now).zip(threshold).is_some_and(|(left, threshold)| left <= threshold)
}

/// A number that changes whenever a seat's clock is drawn differently.
pub fn clock_state(game: &GameView, seat: Seat, now: Moment) -> u64 {
    let left = game.time_left(seat, now).unwrap_or_default();
    2 * left.as_nanos().div_ceil(1_000_000_000) as u64 + u64::from(is_low(game, seat, now))
}

fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn is_short_of_time(room: Room<'_>, now: Moment) -> bool {
    room.game.as_ref().zip(room.my_seat()).is_some_and(|(game, seat)| is_low(game, seat, now))
}

pub fn draw_seats(canvas: &mut Canvas<'_>, room: Room<'_>, layout: &Layout) {
    let shares_row = layout.seats.height < 2;
    for (index, color) in (0..).zip(Color::ALL) {
        let opening_seat = if color == Color::Black { Seat::First } else { Seat::Second };
        let seat = room.game().map_or(opening_seat, |game| game.seat_of(color));
        let mut line = layout.seat(index);
        if room.settings.clock.is_some() {
            let columns = layout.clocks().width.min(if shares_row { 8 } else { u16::MAX });
            draw_clock(canvas, room, take_right(&mut line, columns), seat);
        }
        if canvas.shows(line) {
            draw_player(canvas, room, line, seat, color);
        }
    }
}

fn draw_clock(canvas: &mut Canvas<'_>, room: Room<'_>, area: Rect, seat: Seat) {
    let game = room.game.as_ref();
    let initial = room.settings.clock.map(|clock| clock.initial());
    let Some(left) = game.and_then(|game| game.time_left(seat, canvas.now)).or(initial) else {
        return;
    };
    let low = game.is_some_and(|game| is_low(game, seat, canvas.now));
    let style = match (game.and_then(GameView::on_clock) == Some(seat), low) {
        (true, true) => canvas.theme.bad.reversed(),
        (true, false) => canvas.theme.selected,
        (false, true) => canvas.theme.bad,
        (false, false) => Style::new(),
    };
    let warning = if low { "! " } else { "" };
    canvas.put_right(
        area,
        &format!(" {warning}{} ", canvas.locale.clock_reading(&room.settings, left)),
        style,
    );
}

fn draw_player(canvas: &mut Canvas<'_>, room: Room<'_>, area: Rect, seat: Seat, color: Color) {
    let (me, theme, locale) = (room.client.me(), canvas.theme, canvas.locale);
    let to_move = room.turn() == Some(seat);
    let stone = match room.settings.color {
        ColorChoice::Random if room.game.is_none() => ("?", theme.board.label),
        _ => theme.board.stones[color],
    };
    let rest = canvas.put(area, if to_move { "▸" } else { " " }, theme.accent);
    let mut rest = canvas.stone(rest, stone);
    let roomy = area.width >= MIN_COLUMNS_FOR_DETAILS;
    if roomy && room.score != Default::default() {
        rest = canvas.put_right(rest, &points(room.score[seat]), theme.accent);
    }
    if let Some(deadline) = room.away_until(seat).filter(|_| roomy) {
        let seconds =
            if room.settings.between_people() { seconds_left(deadline, canvas.now) } else { 0 };
        rest = canvas.put_right(rest, &t!(locale, "seat-away", seconds), theme.bad);
    }
    if let Some(game) = &room.game
        && let Some(rating) = game.players[seat].rating.filter(|_| roomy)
    {
        let change = game.rating_changes.map(|changes| changes[seat]);
        rest = canvas.put_right(rest, &locale.rating(rating, change), theme.faint);
    }
    let Some(player) =
        room.game.as_ref().map(|game| &game.players[seat]).or(room.participant(seat))
    else {
        canvas.put(rest, &t!(locale, "seat-free"), theme.faint);
        return;
    };
    let name = match player.person() == Some(me.id) && player.name == me.name {
        true if !roomy => t!(locale, "seat-you-short"),
        true => t!(locale, "seat-you", name = player.name.as_str()),
        false if !roomy && player.person().is_none() => t!(locale, "computer-short"),
        false => locale.participant(player),
    };
    canvas.put(rest, &name, if to_move { Style::new().bold() } else { Style::new() });
}
