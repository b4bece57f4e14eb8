mod board;
mod chart;
mod chat;
mod editor;
mod footer;
mod geometry;
mod moves;

pub use board::BoardPicture;
pub use chart::draw_chart;
pub use chat::ChatPane;
pub use editor::LineEditor;
pub use footer::{Hint, draw_footer};
pub use geometry::Geometry;
pub use moves::draw_moves;

use crate::protocol::Moment;

/// Rounded up, so that a countdown shows zero only when it has run out.
pub fn seconds_left(deadline: Moment, now: Moment) -> u64 {
    deadline.since(now).as_nanos().div_ceil(1_000_000_000) as u64
}

/// The first row to show of a list, so that the selected one is near the middle.
pub fn first_visible(selected: usize, rows: usize, visible: usize) -> usize {
    selected.saturating_sub(visible / 2).min(rows.saturating_sub(visible))
}
