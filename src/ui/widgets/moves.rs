use std::cmp::Ordering;

use gomoku_rules::{ClassicOpening, Game};
use ratatui::{layout::Rect, style::Style};

use crate::{
    i18n::t,
    protocol::LineMove,
    ui::canvas::{Canvas, Target, take_left},
};

const MOVE_COLUMNS: u16 = 9;

pub fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, game: Option<&Game>) {
    let line: Vec<_> = game
        .into_iter()
        .flat_map(Game::moves)
        .map(|played| LineMove { played, has_alternatives: false })
        .collect();
    let title = game
        .and_then(ClassicOpening::of)
        .map(|it| format!(" · {}", canvas.locale.opening_name(it)));
    draw_line(canvas, area, &title.unwrap_or_default(), &line, line.len());
}

/// Whole rows, up to the one after the last move that is shown. A move that has alternatives has a plus.
pub fn draw_line(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    moves: &[LineMove],
    shown: usize,
) {
    let area = canvas.heading(area, &(t!(canvas.locale, "room-moves") + title));
    canvas.target(area, Target::Move(shown));
    if moves.is_empty() {
        canvas.put(area, &t!(canvas.locale, "room-no-moves"), canvas.theme.faint);
    }
    let per_row = usize::from((area.width + 1) / MOVE_COLUMNS / 2 * 2).max(1);
    let ahead = if area.height > 1 { per_row } else { 0 };
    let hidden_rows =
        moves.len().min(shown + ahead).div_ceil(per_row).saturating_sub(area.height.into());
    let numbered: Vec<_> = moves.iter().zip(1..).collect();
    for (chunk, mut line) in numbered.chunks(per_row).skip(hidden_rows).zip(area.rows()) {
        for &(&LineMove { played, has_alternatives }, number) in chunk {
            let spot = take_left(&mut line, MOVE_COLUMNS);
            canvas.target(spot, Target::Move(number));
            let rest = canvas.put(spot, &format!("{number:>3} "), canvas.theme.faint);
            let style = match number.cmp(&shown) {
                Ordering::Less => Style::new(),
                Ordering::Equal => canvas.theme.accent,
                Ordering::Greater => canvas.theme.faint,
            };
            let rest = canvas.put(rest, &canvas.locale.played(played), style);
            canvas.put(rest, if has_alternatives { "+" } else { "" }, canvas.theme.good);
        }
    }
}

/// How many of a game's steps, opening decisions included, it takes to play this many moves.
pub fn steps_to_move(game: &Game, moves: usize) -> usize {
    let played = game.steps().iter().zip(1..).filter(|(step, _)| step.action.as_move().is_some());
    played.take(moves).last().map_or(0, |(_, steps)| steps)
}
