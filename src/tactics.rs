//! Threats and forced wins, counted and located as a player would.

use gomoku_engine::{Analysis, Forced, Makes, Row, Sight};
use gomoku_rules::{Color, Move, Point, Position};

pub fn after_move(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.play(played).ok();
    next
}

pub fn after_moves(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(position.clone(), |now, &played| after_move(&now, played))
}

/// Whether a stone there would take no part in the game.
pub fn is_far_from_the_stones(position: &Position, point: Point) -> bool {
    position.board().stones().all(|(stone, _)| stone.distance(point) > 3)
}

/// One side's fours and open threes, the fours first.
pub fn rows_of(position: &Position, color: Color) -> Vec<Row> {
    let mut rows =
        if position.outcome().is_none() { Sight::of(position).rows() } else { Vec::new() };
    rows.retain(|row| row.color == color);
    rows
}

/// The moves that a proven win takes, up to the five. Blocks of the other side's fours are left
/// out: those only put off the end.
pub fn win_length(position: &Position, analysis: &Analysis) -> Option<u8> {
    (analysis.forced == Some(Forced::Win)).then_some(())?;
    let (attacker, mut position, mut length) = (position.to_move(), position.clone(), 0u8);
    for &played in &analysis.line {
        if let Some(point) = played.point().filter(|_| position.to_move() == attacker) {
            let mut threats = Sight::of(&position);
            let only_blocks = threats.makes(point, !attacker) == Makes::Five
                && threats.makes(point, attacker) < Makes::OpenFour;
            length = length.saturating_add(u8::from(!only_blocks));
        }
        position = after_move(&position, played);
    }
    // A line that stops short of the five has at least an open four and a five to come.
    Some(length.saturating_add(if position.outcome().is_none() { 2 } else { 0 }))
}

/// The moves that take away the most pressing of the opponent's rows.
pub fn defences(position: &Position) -> Vec<Move> {
    let attacker = !position.to_move();
    let Some(row) = rows_of(position, attacker).into_iter().next() else { return Vec::new() };
    let near = |point: &Point| row.stones.iter().any(|stone| stone.distance(*point) <= 2);
    let points =
        position.variant().size().points().filter(near).filter(|&it| position.check(it).is_ok());
    let stops_it =
        |played: &Move| !rows_of(&after_move(position, *played), attacker).contains(&row);
    points.map(Move::Stone).filter(stops_it).collect()
}

/// The stones now on the board that a stone of `color` at `point` would join in a three or a four.
pub fn stones_joined(position: &Position, point: Point, color: Color) -> Vec<Point> {
    let mut turn = position.clone();
    if turn.to_move() != color && turn.play(Move::Pass).is_err() {
        return Vec::new();
    }
    stones_of_attack(&turn, &[Move::Stone(point)])
}

/// The stones now on the board that the side to move uses in the threats of this line.
pub fn stones_of_attack(position: &Position, line: &[Move]) -> Vec<Point> {
    let (attacker, mut now, mut stones) = (position.to_move(), position.clone(), Vec::new());
    for &played in line {
        now = after_move(&now, played);
        let five = now.winning_run().map(|run| run.points().collect::<Vec<_>>());
        let rows = rows_of(&now, attacker).into_iter().map(|row| row.stones).chain(five);
        stones.extend(
            rows.filter(|row| played.point().is_some_and(|it| row.contains(&it))).flatten(),
        );
    }
    let mut present: Vec<_> =
        position.board().stones().filter(|it| it.1 == attacker).map(|it| it.0).collect();
    present.retain(|stone| stones.contains(stone));
    present
}
