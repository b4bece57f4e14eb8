use gomoku_rules::{Point, Size};
use ratatui::layout::Rect;

use crate::ui::{
    canvas::{inset, take_bottom, take_left, take_right, take_top},
    widgets::Geometry,
};

const MIN_SIDE_COLUMNS: u16 = 30;
const MAX_SIDE_COLUMNS: u16 = 56;
const GUTTER: u16 = 2;
const CLOCK_COLUMNS: u16 = 9;
const MOVE_ROWS: u16 = 4;

/// The panes of a room. One with no space is empty.
pub struct Layout {
    pub board: Geometry,
    pub seats: Rect,
    pub settings: Rect,
    pub status: Rect,
    pub moves: Rect,
    pub watchers: Rect,
    pub chat: Rect,
}

impl Layout {
    pub fn new(body: Rect, size: Size, focus: Point, status_rows: u16) -> Layout {
        let body = inset(body, 1, 0);
        let narrowest_board = 2 * u16::from(size.width()) + 3;
        if body.width >= narrowest_board + GUTTER + MIN_SIDE_COLUMNS {
            Layout::side_by_side(body, size, focus, status_rows)
        } else {
            Layout::stacked(body, size, focus, status_rows)
        }
    }

    pub fn clocks(&self) -> Rect {
        take_right(&mut { self.seats }, CLOCK_COLUMNS)
    }

    fn side_by_side(mut body: Rect, size: Size, focus: Point, status_rows: u16) -> Layout {
        let fit = |body: Rect| {
            Geometry::labelled(
                Rect { width: body.width - GUTTER - MIN_SIDE_COLUMNS, ..body },
                size,
                focus,
            )
        };
        let wood = fit(body).area;
        let roomy = wood.height + MOVE_ROWS <= body.height;
        take_top(&mut body, roomy.into());
        let spare = body.width.saturating_sub(wood.width + GUTTER + MAX_SIDE_COLUMNS);
        take_left(&mut body, spare / 2);
        take_right(&mut body, spare.div_ceil(2));
        let board = fit(body);

        let mut below = take_left(&mut body, board.area.width);
        take_top(&mut below, board.area.height);
        take_left(&mut body, GUTTER);
        let seats = take_top(&mut body, 2);
        let settings = take_top(&mut body, 1);
        take_top(&mut body, 1);
        let status = take_top(&mut body, status_rows);
        let moves =
            if below.height >= MOVE_ROWS - 1 { below } else { take_top(&mut body, MOVE_ROWS) };
        Layout {
            board,
            seats,
            settings,
            status,
            moves,
            watchers: take_top(&mut body, 1),
            chat: body,
        }
    }

    fn stacked(mut body: Rect, size: Size, focus: Point, status_rows: u16) -> Layout {
        let mut space = body;
        take_bottom(&mut space, 1);
        let board = Geometry::labelled(space, size, focus);
        take_top(&mut body, board.area.height);
        let seats = if body.height > 2 { take_top(&mut body, 2) } else { Rect::ZERO };
        let status = take_top(&mut body, status_rows);
        let chat = if body.height > 2 { body } else { Rect::ZERO };
        Layout {
            board,
            seats,
            settings: Rect::ZERO,
            status,
            moves: Rect::ZERO,
            watchers: Rect::ZERO,
            chat,
        }
    }
}
