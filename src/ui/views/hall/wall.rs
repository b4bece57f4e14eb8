//! The games that are going on, as small boards side by side.

use gomoku_rules::{Board, Color, Point};
use ratatui::{layout::Rect, style::Style};

use crate::{
    client::Hall,
    i18n::t,
    terminal::Key,
    ui::canvas::{Canvas, Target, take_left, take_top},
};

const MIN_CARD_COLUMNS: u16 = 17;
const GUTTER: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, hall: Hall<'_>, selected: usize) {
    let (size, theme) = (hall.terms.settings.variant.size(), canvas.theme);
    if hall.view.boards.is_empty() {
        canvas.paragraph(area, &t!(canvas.locale, "hall-no-boards"), theme.faint);
    }
    let board_rows =
        u16::from(size.height()).div_ceil(if theme.board.discs.is_some() { 2 } else { 1 });
    let (width, height) = (MIN_CARD_COLUMNS.max(size.width().into()), board_rows + 1);
    let (across, down) =
        (((area.width + GUTTER) / (width + GUTTER)).max(1), (area.height / height).max(1));
    let on_a_page = usize::from(across * down);
    for (place, (index, room)) in (0..).zip(
        hall.view.boards.iter().enumerate().skip(selected / on_a_page * on_a_page).take(on_a_page),
    ) {
        let Some(view) = &room.game else { continue };
        let mut card = Rect::new(
            area.x + place % across * (width + GUTTER),
            area.y + place / across * height,
            width,
            height,
        )
        .intersection(area);
        canvas.target(card, Target::Row(index, (index == selected).then_some(Key::Enter)));
        let mut caption = take_top(&mut card, 1);
        if index == selected {
            canvas.fill(caption, theme.selected);
        }
        // Black is on the left, and whoever is to move is in bold.
        for color in Color::ALL {
            let style = if view.turn() == Some(view.game.seat_of(color)) {
                Style::new().bold()
            } else {
                Style::new()
            };
            let name =
                theme.glyphs.shorten(view.player(color).name.as_str(), width / 2).into_owned();
            caption = canvas.put(caption, &name, style);
            canvas.put(
                take_left(&mut caption, 1),
                if color == Color::Black { "-" } else { "" },
                Style::new(),
            );
        }
        draw_board(canvas, take_left(&mut card, size.width().into()), view.game.position().board());
    }
}

/// Each point is half a cell where there are colours for that, and otherwise a letter.
fn draw_board(canvas: &mut Canvas<'_>, area: Rect, board: &Board) {
    let (theme, top) = (&canvas.theme.board, i32::from(board.size().height()) - 1);
    for at in area.intersection(canvas.clip).positions() {
        let point = |row: u16| Point::new((at.x - area.x).into(), top - i32::from(row));
        let (symbol, style) = match theme.discs.zip(theme.wood.bg) {
            Some((discs, wood)) => {
                let color = |point: Point| board.get(point).map_or(wood, |stone| discs[stone]);
                let [upper, lower] =
                    [0, 1].map(|half| point(2 * (at.y - area.y) + half).map(color));
                ("▀", Style { fg: upper, bg: lower, ..Style::new() })
            }
            None => match point(at.y - area.y).and_then(|point| board.get(point)) {
                Some(Color::Black) => ("X", theme.wood.patch(theme.stones.black.1)),
                Some(Color::White) => ("O", theme.wood.patch(theme.stones.white.1)),
                None => (".", theme.wood),
            },
        };
        canvas.buffer[at].set_symbol(symbol).set_style(style);
    }
}
