//! Smart Game Format. Go libraries refuse too much of what gomoku programs write, and give no lines.

mod header;
mod nodes;
mod syntax;
mod values;
mod writer;

pub use writer::write;

use self::syntax::{Parser, Token};
use super::{ReadError, Shape, reading::Collector};
use crate::Size;

const SHAPE_PROPERTIES: [(Shape, &str); 4] =
    [(Shape::Triangle, "TR"), (Shape::Square, "SQ"), (Shape::Circle, "CR"), (Shape::Cross, "MA")];

pub fn is_in(text: &str) -> bool {
    syntax::find_sgf(text).is_some()
}

pub fn read(text: &str, size: Option<Size>, collector: &mut Collector) -> Result<(), ReadError> {
    let mut parser = Parser::new(text);
    while parser.begin_game()? {
        let mut reader =
            nodes::Reader::new(header::draft(parser.clone(), size, &mut collector.warnings)?);
        while let Some(token) = parser.next_token()? {
            match token {
                Token::Open => reader.open(),
                Token::Close => reader.close(),
                Token::Node(properties) => reader.node(properties, collector)?,
            }
        }
        collector.add(reader.finish())?;
    }
    Ok(())
}
