//! RenLib's `.lib`: one tree on 15x15, as a list of entries in depth-first order.

mod entry;
mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

use super::Shape;

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The format has no shapes, so they are written as labels that look like them.
const SHAPE_LABELS: [(Shape, &str); 4] =
    [(Shape::Triangle, "/\\"), (Shape::Square, "[]"), (Shape::Circle, "()"), (Shape::Cross, "><")];
/// Nor has it setup stones. They are written as moves, and the root's comment is this and their number.
const SETUP_COMMENT: &str = "Moves that only set up the board: ";

pub fn is_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}
