//! The answer for programs.

use gomoku_engine::Forced;
use gomoku_rules::{Color, Move, Point};
use serde::Serialize;

use super::Findings;

#[derive(Serialize)]
struct Answer<'a> {
    to_move: Color,
    result: Option<&'static str>,
    forbidden: &'a [Point],
    opening: Option<Opening>,
    #[serde(flatten)]
    search: Option<Search<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<Line<'a>>>,
}

#[derive(Serialize)]
struct Opening {
    code: String,
    name: &'static str,
}

#[derive(Serialize)]
struct Line<'a> {
    best: Option<Move>,
    line: &'a [Move],
    score: i32,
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
    Findings { position, opening, forbidden, best, lines }: &Findings<'_>,
) -> serde_json::Result<String> {
    let result = position.outcome().map(|outcome| match outcome.winner {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None => "draw",
    });
    let search = best.as_ref().map(|analysis| Search {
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
    let opening = opening.map(|it| Opening { code: it.to_string(), name: it.name() });
    let lines = lines.as_ref().map(|all| {
        all.iter().map(|it| Line { best: it.best, line: &it.line, score: it.score }).collect()
    });
    serde_json::to_string(&Answer {
        to_move: position.to_move(),
        result,
        forbidden,
        opening,
        search,
        lines,
    })
}

pub fn error(message: &str) -> String {
    serde_json::json!({ "error": message }).to_string()
}
