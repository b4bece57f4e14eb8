use gomoku_rules::Game;
use ratatui::{layout::Rect, style::Style};

use crate::{
    i18n::t,
    ui::canvas::{Canvas, Target, take_left},
};

const MOVE_COLUMNS: u16 = 9;

/// The latest moves that fit, in whole rows.
pub fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, game: Option<&Game>) {
    let area = canvas.heading(area, &t!(canvas.locale, "room-moves"));
    let moves: Vec<_> = game.into_iter().flat_map(Game::moves).collect();
    canvas.target(area, Target::Move(moves.len()));
    if moves.is_empty() {
        canvas.put(area, &t!(canvas.locale, "room-no-moves"), canvas.theme.faint);
    }
    let per_row = usize::from((area.width + 1) / MOVE_COLUMNS / 2 * 2).max(1);
    let hidden_rows = moves.len().div_ceil(per_row).saturating_sub(area.height.into());
    let numbered: Vec<_> = moves.iter().zip(1..).collect();
    for (chunk, mut line) in numbered.chunks(per_row).skip(hidden_rows).zip(area.rows()) {
        for &(played, number) in chunk {
            let spot = take_left(&mut line, MOVE_COLUMNS);
            canvas.target(spot, Target::Move(number));
            let rest = canvas.put(spot, &format!("{number:>3} "), canvas.theme.faint);
            let name = played
                .point()
                .map_or_else(|| t!(canvas.locale, "move-pass"), |point| point.to_string());
            let style = if number == moves.len() { canvas.theme.accent } else { Style::new() };
            canvas.put(rest, &name, style);
        }
    }
}

/// How many of a game's steps, opening decisions included, it takes to play this many moves.
pub fn steps_to_move(game: &Game, moves: usize) -> usize {
    let played = game.steps().iter().zip(1..).filter(|(step, _)| step.action.as_move().is_some());
    played.take(moves).last().map_or(0, |(_, steps)| steps)
}
