use ratatui::layout::Rect;

use crate::{
    i18n::t,
    protocol::{Review, Verdict},
    ui::canvas::{Canvas, Target, take_bottom, take_left},
};

const MAX_ROWS: u16 = 8;
const MAX_COLUMNS_PER_MOVE: usize = 3;
const BLOCKS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// Black's chances after each move as bars, over the faults and the move that is shown.
pub fn draw_chart(canvas: &mut Canvas<'_>, area: Rect, review: &Review, shown: usize) {
    let (theme, count) = (canvas.theme, review.moves.len());
    let mut area = canvas.heading(
        Rect { height: area.height.min(MAX_ROWS + 2), ..area },
        &t!(canvas.locale, "review-chart"),
    );
    let columns = usize::from(area.width.saturating_sub(2)).min(MAX_COLUMNS_PER_MOVE * count);
    // Wood all round, or black bars would be lost on a dark page.
    canvas.fill(Rect { width: area.width.min(columns as u16 + 2), ..area }, theme.board.wood);
    take_left(&mut area, 1);
    let marks = take_bottom(&mut area, 1);
    let (inks, wood) = (theme.board.numbers, theme.board.wood.patch(theme.board.stones.black.1));
    for column in 0..columns {
        let first = column * count / columns;
        let moves = first..((column + 1) * count / columns).max(first + 1);
        let x = area.x + column as u16;
        let eighths =
            usize::from(review.moves[moves.end - 1].black_percent) * 8 * usize::from(area.height)
                / 100;
        for (row, y) in (area.top()..area.bottom()).rev().enumerate() {
            let part = BLOCKS.get(eighths.saturating_sub(8 * row));
            let (block, ink) = part.map_or((" ", inks.black), |&block| (block, wood));
            canvas.put(Rect::new(x, y, 1, 1), block, ink);
        }
        canvas
            .target(Rect { x, width: 1, height: area.height + 1, ..area }, Target::Move(moves.end));
        let starts_a_move = column == 0 || (column - 1) * count / columns != first;
        let (mark, style) = match review.moves[moves.clone()].iter().map(|it| it.verdict).max() {
            _ if !starts_a_move => continue,
            _ if moves.contains(&shown.wrapping_sub(1)) => ("▲", theme.board.cursor_label),
            Some(Verdict::Blunder | Verdict::MissedWin) => ("!", theme.board.forbidden),
            Some(Verdict::Mistake) => ("?", theme.board.forbidden),
            _ => continue,
        };
        canvas.put(Rect { x, width: 1, ..marks }, mark, style);
    }
}
