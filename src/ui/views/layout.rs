use gomoku_rules::{Point, Size};
use ratatui::layout::Rect;

use super::view::{Context, Frame};
use crate::ui::{
    canvas::{Tab, inset, take_left, take_right, take_top},
    widgets::Geometry,
};

const MIN_SIDE_COLUMNS: u16 = 30;
const MAX_SIDE_COLUMNS: u16 = 56;
const GUTTER: u16 = 2;
const CLOCK_COLUMNS: u16 = 9;
const MOVE_ROWS: u16 = 4;
const MIN_CHAT_ROWS: u16 = 4;
/// In a lower body the moves and the chat take turns.
const ROWS_FOR_ALL_PANES: u16 = 19;

/// The panes of a room. One with no space is empty.
#[derive(Default)]
pub struct Layout {
    pub board: Geometry,
    /// One row for each, or one for both.
    pub seats: Rect,
    pub settings: Rect,
    /// Without it, the most pressing sentence goes on the message line.
    pub status: Rect,
    pub moves: Rect,
    pub watchers: Rect,
    pub frame: Frame,
}

/// What is to be laid out.
#[derive(Clone, Copy)]
pub struct Content {
    pub size: Size,
    /// Stays in view if the board must scroll.
    pub focus: Point,
    pub status_rows: u16,
}

impl Layout {
    pub fn new(cx: Context<'_>, content: Content) -> Layout {
        let body = inset(cx.body, 1, 0);
        let narrowest_board = 2 * u16::from(content.size.width()) + 3;
        let mut layout = Layout::default();
        layout.frame.message = cx.message;
        if body.width >= narrowest_board + GUTTER + MIN_SIDE_COLUMNS {
            layout.side_by_side(body, cx, content);
        } else {
            layout.upright(body, cx, content);
        }
        layout
    }

    pub fn clocks(&self) -> Rect {
        if self.seats.height > 1 {
            take_right(&mut { self.seats }, CLOCK_COLUMNS)
        } else {
            self.seats
        }
    }

    pub fn seat(&self, index: u16) -> Rect {
        let Rect { x, y, width, height } = self.seats;
        match height {
            1 => Rect { x: x + index * width.div_ceil(2), width: width / 2, ..self.seats },
            _ => Rect { y: y + index, height: height.min(1), ..self.seats },
        }
    }

    fn side_by_side(&mut self, mut body: Rect, cx: Context<'_>, content: Content) {
        // A board that is one row short of fitting takes the message line too.
        let borrowed = u16::from(body.height <= content.size.height().into()) * cx.message.height;
        let fit = |body: Rect| {
            let (width, height) = (body.width - GUTTER - MIN_SIDE_COLUMNS, body.height + borrowed);
            let space = Rect { width, height, ..body };
            // An image that ends so near the last row could scroll the screen.
            let bitmaps = cx.theme.bitmaps.filter(|_| borrowed == 0);
            Geometry::labelled(space, content.size, content.focus, cx.theme, bitmaps)
        };
        let wood = fit(body).area;
        let cramped = body.height < ROWS_FOR_ALL_PANES;
        let roomy = wood.height + MOVE_ROWS <= body.height;
        take_top(&mut body, roomy.into());
        let spare = body.width.saturating_sub(wood.width + GUTTER + MAX_SIDE_COLUMNS);
        take_left(&mut body, spare / 2);
        take_right(&mut body, spare.div_ceil(2));
        self.board = fit(body);

        let mut below = take_left(&mut body, self.board.area.width);
        take_top(&mut below, self.board.area.height);
        take_left(&mut body, GUTTER);
        if borrowed > 0 {
            self.frame.message = Rect { x: body.x, width: body.width, ..cx.message };
        }
        self.seats = take_top(&mut body, 2);
        self.settings = take_top(&mut body, 1);
        take_top(&mut body, u16::from(!cramped));
        self.status = take_top(&mut body, content.status_rows);
        if cramped {
            self.frame.tabs = &[Tab::Board, Tab::Chat];
            return if cx.tab == Tab::Chat { self.frame.chat = body } else { self.details(body) };
        }
        let move_rows = MOVE_ROWS.max(body.height / 3);
        self.moves =
            if below.height >= MOVE_ROWS - 1 { below } else { take_top(&mut body, move_rows) };
        self.watchers = take_top(&mut body, 1);
        self.frame.chat = body;
    }

    fn upright(&mut self, mut body: Rect, cx: Context<'_>, content: Content) {
        self.frame.tabs = &[Tab::Board, Tab::Chat, Tab::Info];
        if cx.tab == Tab::Info {
            self.seats = take_top(&mut body, 2);
            self.settings = take_top(&mut body, 1);
            take_top(&mut body, 1);
            self.status = take_top(&mut body, content.status_rows + 2);
            return self.details(body);
        }
        self.seats = take_top(&mut body, 1);
        let fit = |space| {
            Geometry::labelled(space, content.size, content.focus, cx.theme, cx.theme.bitmaps)
        };
        let mut rest = body;
        take_top(&mut rest, fit(body).area.height);
        let has_status = rest.height + 2 >= content.status_rows;
        let status = take_top(&mut rest, if has_status { content.status_rows } else { 0 });
        if rest.height >= MIN_CHAT_ROWS {
            self.frame.chat = rest;
        } else if cx.tab == Tab::Chat {
            return self.frame.chat = body;
        }
        let spare = body.width - fit(body).area.width;
        take_left(&mut body, spare / 2);
        (self.board, self.status) = (fit(body), status);
    }

    fn details(&mut self, mut area: Rect) {
        self.watchers = take_top(&mut area, 1);
        self.moves = area;
    }
}
