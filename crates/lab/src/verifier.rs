//! Replays a claimed win against every defence, by the rules alone.
//!
//! The engine only suggests the attacker's moves. Whether they win is never taken from it.

use std::{collections::HashSet, fmt};

use gomoku_engine::{Engine, Forced, Limits};
use gomoku_rules::{Color, Direction, Move, Point, Position};

const MEMORY: usize = 1 << 20;
/// What the engine gets to find the win again, tried in turn.
const NODES: [u64; 3] = [4_000, 200_000, 20_000_000];

/// The moves after which the attacker had no win left to show.
#[derive(Debug)]
pub struct Refutation(Vec<Move>);

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> = self.0.iter().map(Move::to_string).collect();
        write!(f, "no win is left after {}", moves.join(" "))
    }
}

pub struct WinVerifier {
    engine: Engine,
    won: HashSet<Position>,
    /// How many more times the engine may be asked for a line, and then only briefly.
    searches_left: Option<usize>,
}

impl Default for WinVerifier {
    fn default() -> WinVerifier {
        WinVerifier {
            engine: Engine::with_memory(MEMORY),
            won: HashSet::new(),
            searches_left: None,
        }
    }
}

fn after(position: &Position, played: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(played).ok().map(|()| next)
}

fn fives(position: &Position, color: Color) -> Vec<Point> {
    let board = position.board();
    let mut fives = Vec::new();
    for (stone, _) in board.stones().filter(|stone| stone.1 == color) {
        for (direction, way) in Direction::ALL.into_iter().flat_map(|it| [(it, -1), (it, 1)]) {
            let beside = stone.along(direction, way).filter(|&point| board.is_free(point));
            fives.extend(beside.filter(|&it| {
                position.variant().wins(board.run(it, direction, color).length(), color)
            }));
        }
    }
    fives.sort_by_key(|point| (point.column(), point.row()));
    fives.dedup();
    fives
}

/// Every legal move. Under a four, all that neither win nor block come to the same as one pass.
fn defences(position: &Position) -> Vec<Move> {
    let defender = position.to_move();
    let mut points = fives(position, !defender);
    if points.is_empty() {
        points.extend(position.variant().size().points());
    } else {
        points.extend(fives(position, defender));
    }
    let stones = points.into_iter().filter(|&point| position.check(point).is_ok());
    stones.map(Move::Stone).chain([Move::Pass]).collect()
}

/// Whether the side to move wins by playing these points, each of them a four until the five.
fn wins_by_fours(position: &Position, points: &[Move]) -> bool {
    let attacker = position.to_move();
    if !fives(position, attacker).is_empty() {
        return true;
    }
    let Some((&first, rest)) = points.split_first() else { return false };
    after(position, first).filter(|next| !fives(next, attacker).is_empty()).is_some_and(|next| {
        let mut replies = defences(&next).into_iter().filter_map(|reply| after(&next, reply));
        replies.all(|next| next.outcome().is_none() && wins_by_fours(&next, rest))
    })
}

impl WinVerifier {
    /// One that counts a win as refuted once it has asked for this many lines.
    pub fn with_search_limit(searches_left: usize) -> WinVerifier {
        WinVerifier { searches_left: Some(searches_left), ..WinVerifier::default() }
    }

    /// That the side to move wins by playing `first`.
    pub fn check_win(&mut self, position: &Position, first: Move) -> Result<(), Refutation> {
        let checked = match after(position, first) {
            Some(next) => self.check_loss(&next),
            None => Err(Refutation(Vec::new())),
        };
        checked.map_err(|Refutation(rest)| Refutation([vec![first], rest].concat()))
    }

    /// That the side to move loses, whatever it plays.
    pub fn check_loss(&mut self, position: &Position) -> Result<(), Refutation> {
        self.check_loss_except(position, None)
    }

    /// The same, but for one move.
    pub fn check_loss_except(
        &mut self,
        position: &Position,
        spared: Option<Move>,
    ) -> Result<(), Refutation> {
        if let Some(outcome) = position.outcome() {
            return (outcome.winner == Some(!position.to_move()))
                .then_some(())
                .ok_or(Refutation(Vec::new()));
        }
        // Most moves defend nothing, and fall to the same fours as the one before.
        let mut fours = Vec::new();
        for defence in defences(position).into_iter().filter(|&it| Some(it) != spared) {
            let refutation = |Refutation(rest)| Refutation([vec![defence], rest].concat());
            let Some(next) = after(position, defence) else { continue };
            if next.outcome().is_some() {
                return Err(refutation(Refutation(Vec::new())));
            }
            if self.won.contains(&next) || wins_by_fours(&next, &fours) {
                continue;
            }
            let line = self.winning_line(&next).ok_or(refutation(Refutation(Vec::new())))?;
            let attack: Vec<_> = line.iter().copied().step_by(2).collect();
            if wins_by_fours(&next, &attack) {
                fours = attack;
            } else {
                self.check_win(&next, line[0]).map_err(refutation)?;
                self.won.insert(next);
            }
        }
        Ok(())
    }

    fn winning_line(&mut self, position: &Position) -> Option<Vec<Move>> {
        let tries = match &mut self.searches_left {
            Some(searches_left) => {
                *searches_left = searches_left.checked_sub(1)?;
                1
            }
            None => NODES.len(),
        };
        let mut analyses = NODES.into_iter().take(tries).map(|nodes| {
            let mut limits = Limits::default();
            limits.nodes = Some(nodes);
            self.engine.analyze(position, &limits)
        });
        let decided = analyses.find(|analysis| analysis.forced.is_some())?;
        (decided.forced == Some(Forced::Win)).then_some(decided.line)
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Variant;

    use super::*;

    #[test]
    fn a_double_three_wins_unless_the_other_side_is_faster() {
        let mut position = Position::new(Variant::default());
        for played in Move::parse_list("h8 a1 i8 o1 j9 a15 j10 o15").unwrap() {
            position.play(played).unwrap();
        }
        assert!(WinVerifier::default().check_win(&position, "j8".parse().unwrap()).is_ok());
        // White's open four comes first.
        let mut position = Position::new(Variant::default());
        for played in Move::parse_list("h8 c3 i8 c4 j9 c5 j10 o15").unwrap() {
            position.play(played).unwrap();
        }
        let refutation =
            WinVerifier::default().check_win(&position, "j8".parse().unwrap()).unwrap_err();
        assert_eq!(refutation.0[0], "j8".parse().unwrap());
    }
}
