//! The two ways to write a position.

use anyhow::{Context, bail};
use encoding_rs::UTF_8;
use gomoku_rules::{ByColor, Move, Point, Position, Variant};
use serde::Deserialize;

/// Other fields are ignored, so that annotated positions can be piped in.
#[derive(Deserialize)]
struct Stones {
    black: Vec<String>,
    white: Vec<String>,
}

pub fn parse(text: &str, variant: Variant) -> anyhow::Result<Position> {
    let text = UTF_8.decode_with_bom_removal(text.as_bytes()).0;
    let text = text.trim();
    match text.chars().next() {
        Some('{') => from_stones(text, variant),
        Some('[') => bail!("a position is a move list or one JSON object, not an array"),
        _ => from_moves(text, variant),
    }
}

fn from_moves(text: &str, variant: Variant) -> anyhow::Result<Position> {
    let mut position = Position::new(variant);
    for (number, played) in (1..).zip(Move::parse_list(text)?) {
        position.play(played).with_context(|| format!("move {number} ({played})"))?;
    }
    Ok(position)
}

fn from_stones(text: &str, variant: Variant) -> anyhow::Result<Position> {
    let stones: Stones =
        serde_json::from_str(text).context(r#"expected {"black":[...],"white":[...]}"#)?;
    let (black, white) = (points(&stones.black)?, points(&stones.white)?);
    Ok(Position::from_stones(variant, ByColor { black: &black, white: &white })?)
}

fn points(names: &[String]) -> anyhow::Result<Vec<Point>> {
    names.iter().map(|name| name.parse().with_context(|| format!("stone {name:?}"))).collect()
}
