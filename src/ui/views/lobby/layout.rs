//! Where the lobby's panes go. The actions keep their places, whatever the crowd.

use gomoku_rules::Size;
use ratatui::layout::Rect;

use super::rows::{games, rooms, sections};
use crate::ui::{
    canvas::{inset, take_bottom, take_left, take_right, take_top},
    views::view::Context,
    widgets::Geometry,
};

const MIN_LIST_COLUMNS: u16 = 36;
const MAX_LIST_COLUMNS: u16 = 64;
const MIN_PREVIEW_COLUMNS: u16 = 31;
const GUTTER: u16 = 2;
/// A heading and a line of names go with the board.
const CAPTION_ROWS: u16 = 2;
const MIN_ROOM_ROWS: u16 = 3;
const MIN_CHAT_ROWS: u16 = 4;
const WELCOME_ROWS: u16 = 3;
const MIN_ONLINE_ROWS: u16 = 3;
const MIN_ROWS_FOR_GAPS: u16 = 27;

/// One with no space is empty.
#[derive(Default, PartialEq)]
pub struct Panes {
    pub actions: Rect,
    /// The rows between sections.
    pub gap: u16,
    pub games: Rect,
    pub rooms: Rect,
    pub welcome: Rect,
    pub chat: Rect,
    pub preview: Rect,
    pub online: Rect,
}

impl Panes {
    pub fn of(cx: Context<'_>) -> Panes {
        let (mut left, lobby) = (inset(cx.body, 1, 0), cx.client.lobby());
        let mut panes =
            Panes { gap: u16::from(left.height >= MIN_ROWS_FOR_GAPS), ..Panes::default() };
        if left.width >= MIN_LIST_COLUMNS + GUTTER + MIN_PREVIEW_COLUMNS {
            panes.split_off_preview(&mut left, cx);
        }
        let action_rows =
            sections(cx).map(|(_, actions)| 1 + actions.len() as u16 + panes.gap).iter().sum();
        panes.actions = take_top(&mut left, action_rows);
        if !games(cx).is_empty() {
            panes.games = take_top(&mut left, 1 + games(cx).len() as u16);
            take_top(&mut left, panes.gap);
        }
        let listed = rooms(lobby).len() + lobby.bots.len();
        if cx.is_local() {
            return Panes {
                rooms: if listed > 0 { left } else { Rect::ZERO },
                online: Rect::ZERO,
                ..panes
            };
        }
        if panes.online.is_empty() && panes.gap > 0 {
            let rows = left.height / 5;
            panes.online = take_bottom(&mut left, rows);
            take_bottom(&mut left, panes.gap);
        }
        let wanted =
            (listed.min(usize::from(left.height)) as u16 + 1 + u16::from(!lobby.bots.is_empty()))
                .max(left.height / 3);
        let chat_rows = MIN_CHAT_ROWS.max(left.height / 3) + panes.gap;
        let room_rows = wanted.min(left.height.saturating_sub(chat_rows)).max(MIN_ROOM_ROWS);
        panes.rooms = take_top(&mut left, room_rows);
        take_top(&mut left, panes.gap);
        if cx.client.is_newcomer() && left.height >= WELCOME_ROWS + MIN_CHAT_ROWS {
            panes.welcome = take_top(&mut left, WELCOME_ROWS);
        }
        Panes { chat: if left.height >= MIN_CHAT_ROWS - 1 { left } else { Rect::ZERO }, ..panes }
    }

    /// As large as the usual board can be drawn, with the columns in the middle of the window.
    fn split_off_preview(&mut self, left: &mut Rect, cx: Context<'_>) {
        let (width, height) =
            (left.width - MIN_LIST_COLUMNS - GUTTER, left.height.saturating_sub(CAPTION_ROWS));
        let board = Geometry::bare(
            Rect { width, height, ..*left },
            Size::STANDARD,
            Size::STANDARD.center(),
            cx.theme,
        )
        .area;
        let columns = board.width.max(MIN_PREVIEW_COLUMNS - 1);
        let spare = left.width.saturating_sub(columns + GUTTER + MAX_LIST_COLUMNS);
        take_left(left, spare / 2);
        take_right(left, spare.div_ceil(2));
        let mut right = take_right(left, columns);
        take_right(left, GUTTER);
        self.preview = take_top(&mut right, board.height + CAPTION_ROWS);
        take_top(&mut right, self.gap);
        self.online = if right.height >= MIN_ONLINE_ROWS { right } else { Rect::ZERO };
    }
}
