//! The two ways to write a position.

use anyhow::{Context, bail};
use encoding_rs::UTF_8;
use gomoku_rules::{ByColor, ClassicOpening, Color, Move, Point, Position, Variant};
use serde::Deserialize;

/// Other fields are ignored, so that annotated positions can be piped in.
#[derive(Deserialize)]
struct Stones {
    black: Vec<String>,
    white: Vec<String>,
    to_move: Option<String>,
}

pub struct Given {
    pub position: Position,
    pub opening: Option<ClassicOpening>,
}

pub fn parse(text: &str, variant: Variant) -> anyhow::Result<Given> {
    let text = UTF_8.decode_with_bom_removal(text.as_bytes()).0;
    let text = text.trim();
    match text.chars().next() {
        Some('{') => from_stones(text, variant),
        Some('[') => bail!("a position is a move list or one JSON object, not an array"),
        _ => from_moves(text, variant),
    }
}

fn from_moves(text: &str, variant: Variant) -> anyhow::Result<Given> {
    let (mut position, moves) = (Position::new(variant), Move::parse_list(text)?);
    for (number, &played) in (1..).zip(&moves) {
        position.play(played).with_context(|| format!("move {number} ({played})"))?;
    }
    Ok(Given { position, opening: ClassicOpening::of_moves(variant.size(), moves) })
}

fn from_stones(text: &str, variant: Variant) -> anyhow::Result<Given> {
    let stones: Stones =
        serde_json::from_str(text).context(r#"expected {"black":[...],"white":[...]}"#)?;
    let (black, white) = (points(&stones.black)?, points(&stones.white)?);
    let both = ByColor { black: &black[..], white: &white[..] };
    let position = match stones.to_move.map(|name| name.trim().to_lowercase()).as_deref() {
        None => Position::from_stones(variant, both)?,
        Some("black") => Position::with_stones(variant, both, Color::Black)?,
        Some("white") => Position::with_stones(variant, both, Color::White)?,
        Some(other) => bail!("to_move is \"black\" or \"white\", not {other:?}"),
    };
    // With more stones, the first three are not known.
    let opening = match (&black[..], &white[..]) {
        (&[one, other], &[second]) => [[one, second, other], [other, second, one]]
            .into_iter()
            .find_map(|order| ClassicOpening::of_moves(variant.size(), order.map(Move::Stone))),
        _ => None,
    };
    Ok(Given { position, opening })
}

fn points(names: &[String]) -> anyhow::Result<Vec<Point>> {
    names.iter().map(|name| name.parse().with_context(|| format!("stone {name:?}"))).collect()
}
