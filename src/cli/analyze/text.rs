//! The answer for people.

use gomoku_engine::{Analysis, Forced};
use gomoku_rules::{Color, Move, Point, Position, Reason};

use super::Findings;

fn score(analysis: &Analysis) -> String {
    match analysis.score {
        Analysis::DECISIVE => "winning".to_owned(),
        score if score == -Analysis::DECISIVE => "losing".to_owned(),
        score => format!("{score:+} ({:.0}%)", 100.0 * analysis.expectation()),
    }
}

pub fn answer(findings: &Findings<'_>) -> String {
    let (position, forbidden, analysis) =
        (findings.position, &findings.forbidden, findings.best.as_ref());
    let best = analysis.and_then(|analysis| analysis.best);
    let mut lines = board(position, forbidden, best.and_then(Move::point));
    lines.push(status(position));
    lines.extend(findings.opening.map(|it| format!("Opening: {it}, {}", it.name())));
    if !forbidden.is_empty() {
        lines.push(format!("Forbidden (!): {}", spaced(forbidden)));
    }
    if let (Some(analysis), Some(best)) = (analysis, best) {
        lines.push(format!("Best (*): {best}"));
        lines.push(format!("Line: {}", spaced(&analysis.line)));
        let score = score(analysis);
        let (mover, depth, nodes) = (name(position.to_move()), analysis.depth, analysis.nodes);
        lines.push(format!("Score for {mover}: {score}, at depth {depth} after {nodes} positions"));
        lines.extend(analysis.forced.map(|forced| {
            let mover = position.to_move();
            let winner = if forced == Forced::Win { mover } else { !mover };
            format!("{} has a forced win.", name(winner))
        }));
    }
    let ranked = findings.lines.iter().flatten().zip(1..);
    lines.extend(ranked.map(|(it, rank)| format!("{rank}. {}: {}", score(it), spaced(&it.line))));
    lines.join("\n")
}

fn board(position: &Position, forbidden: &[Point], best: Option<Point>) -> Vec<String> {
    let size = position.variant().size();
    let mark = |point| match position.board().get(point) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None if forbidden.contains(&point) => '!',
        None if best == Some(point) => '*',
        None => '.',
    };
    let letters = format!("   {}", spaced(('a'..='z').take(size.width().into())));
    let rows = (0..size.height()).rev().map(|row| {
        let marks = size.points().filter(|point| point.row() == row).map(mark);
        format!("{number:>2} {} {number}", spaced(marks), number = row + 1)
    });
    [letters.clone()].into_iter().chain(rows).chain([letters]).collect()
}

fn status(position: &Position) -> String {
    let Some(outcome) = position.outcome() else {
        return format!("{} to move.", name(position.to_move()));
    };
    match (outcome.winner, position.losing_foul()) {
        (Some(winner), Some(foul)) => format!("{} wins by Black's foul: {foul}.", name(winner)),
        (Some(winner), None) => format!("{} wins.", name(winner)),
        _ if outcome.reason == Reason::Passes => "Draw: both sides passed.".to_owned(),
        _ => "Draw: the board is full.".to_owned(),
    }
}

fn name(color: Color) -> &'static str {
    match color {
        Color::Black => "Black (X)",
        Color::White => "White (O)",
    }
}

fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
