//! The board and its marks as bitmaps, at any size.

mod board;
mod diagram;
mod marks;
mod shapes;
mod store;
mod svg;

use gomoku_rules::{Color, record::Shape};

pub use self::{board::Board, diagram::Diagram, marks::Label, store::IMAGES};
use crate::terminal::graphics::{Artwork, Bitmap};

/// All but the first and the last two fill the square of one point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Board(Board),
    /// Where the opening lets a stone go.
    Zone,
    Stone(Color),
    /// On a stone of this colour.
    Number(u16, Color),
    /// On a stone of this colour, or on a free point.
    Label(Label, Option<Color>),
    Shape(Shape, Option<Color>),
    LastMove,
    /// For a stone that shows its number.
    LastMoveRing,
    Winning,
    Offer,
    Foul,
    Cursor,
    /// Beside the labels of the cursor's column and row.
    ColumnMark,
    RowMark,
}

impl Artwork for Art {
    fn draw(&self, bitmap: &mut Bitmap) {
        let square = marks::Square::of(bitmap.size());
        match *self {
            Art::Board(board) => board.draw(bitmap),
            Art::Zone => square.zone(bitmap),
            Art::Stone(color) => square.stone(bitmap, color),
            Art::Number(number, color) => square.number(bitmap, number, color),
            Art::Label(label, stone) => square.label(bitmap, label, stone),
            Art::Shape(shape, stone) => square.shape(bitmap, shape, stone),
            Art::LastMove => square.dot(bitmap, marks::RED),
            Art::LastMoveRing => square.ring(bitmap, marks::RED),
            Art::Winning => square.ring(bitmap, marks::GREEN),
            Art::Offer => square.diamond(bitmap),
            Art::Foul => square.cross(bitmap),
            Art::Cursor => square.corners(bitmap),
            Art::ColumnMark => marks::underline(bitmap),
            Art::RowMark => marks::sideline(bitmap),
        }
    }
}
