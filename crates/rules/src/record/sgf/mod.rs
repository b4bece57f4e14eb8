//! Smart Game Format. Go libraries refuse too much of what gomoku programs write, and give no lines.

mod game;
mod syntax;
mod values;
mod writer;

pub use writer::write;

use super::{ReadError, Reading, Warning};
use crate::Size;

pub fn is_in(text: &str) -> bool {
    syntax::find_sgf(text).is_some()
}

pub fn read(text: &str, size: Option<Size>, reading: &mut Reading) -> Result<(), ReadError> {
    let mut parser = syntax::Parser::new(text);
    while let Some(tree) = parser.next_tree()? {
        let draft = game::draft(&tree, size, &mut reading.warnings)?;
        reading.add(draft)?;
        let left_out = |line| Warning::new(line, "variations are left out; the main line is kept");
        reading.warnings.extend(tree.first_variation.map(left_out));
    }
    Ok(())
}
