mod board;
mod chart;
mod chat;
mod editor;
mod footer;
mod geometry;
mod list;
mod moves;

pub use board::BoardDiagram;
pub use chart::draw_chart;
pub use chat::ChatPane;
pub use editor::LineEditor;
pub use footer::{Hint, draw_footer};
pub use geometry::Geometry;
pub use list::{cycle, first_visible, visible_rows};
pub use moves::{draw_line, draw_moves, steps_to_move};
