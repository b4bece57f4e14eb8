//! The answer for programs.

use gomoku_engine::{Analysis, Forced};
use gomoku_rules::{Color, Move, Point, Position};
use serde::Serialize;

#[derive(Serialize)]
struct Answer<'a> {
    to_move: Color,
    result: Option<&'static str>,
    forbidden: &'a [Point],
    #[serde(flatten)]
    search: Option<Search<'a>>,
}

#[derive(Serialize)]
struct Search<'a> {
    best: Option<Move>,
    line: &'a [Move],
    forced: Option<&'static str>,
    score: i32,
    depth: u32,
    nodes: u64,
}

pub fn answer(
    position: &Position,
    forbidden: &[Point],
    analysis: Option<&Analysis>,
) -> serde_json::Result<String> {
    let result = position.outcome().map(|outcome| match outcome.winner {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None => "draw",
    });
    let search = analysis.map(|analysis| Search {
        best: analysis.best,
        line: &analysis.line,
        score: analysis.score,
        depth: analysis.depth,
        nodes: analysis.nodes,
        forced: analysis.forced.map(|forced| match forced {
            Forced::Win => "win",
            Forced::Loss => "loss",
        }),
    });
    serde_json::to_string(&Answer { to_move: position.to_move(), result, forbidden, search })
}

pub fn error(message: &str) -> String {
    serde_json::json!({ "error": message }).to_string()
}
