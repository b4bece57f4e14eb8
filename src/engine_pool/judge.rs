//! Judges one move as a teacher would: by what it changes on the board, and not only by who wins
//! with perfect play. Under the usual rules that is Black from the first move.

use gomoku_engine::{Analysis, Engine, Forced, Limits, Makes, Sight};
use gomoku_rules::{Color, Move, Position};

use super::explain::{Explanation, explain};
use crate::{
    protocol::{ReviewedMove, Verdict},
    tactics::{after_move, defences, is_far_from_the_stones, rows_of, win_length},
};

/// A fixed amount of work, so that a review is the same wherever it is made.
const NODES: u64 = 130_000;
/// For a second search before a move is marked as bad.
const MORE_NODES: u64 = 400_000;
const MAX_DEFENCES_TRIED: usize = 3;
/// The least that a move must cost, in points of the expected result.
const COSTS: [(u8, Verdict); 3] =
    [(45, Verdict::Blunder), (25, Verdict::Mistake), (12, Verdict::Inaccuracy)];
/// A win of up to this many moves is one that a learner can be expected to see.
const SHORT_WIN: u8 = 5;
/// The moves from a fork to the five.
const FORK: u8 = 3;
/// In points of score: it makes the odds of saving the game twenty times longer.
const COLLAPSE: i32 = 600;
/// Below this expected result a position is lost in theory.
const HOPELESS: f64 = 0.12;

pub struct Judge<'a> {
    pub engine: &'a mut Engine,
    pub limits: Limits,
}

/// A verdict, and its severity.
struct Fault(Verdict, u8);

const GOOD: Fault = Fault(Verdict::Good, 0);

fn is_lost(analysis: &Analysis) -> bool {
    analysis.score <= -Analysis::DECISIVE
}

/// The shorter the win that a move misses or allows, the worse the move.
fn severity_of_win(length: u8) -> u8 {
    (240 / (u16::from(length) + 2)) as u8
}

fn cost(before: &Analysis, after: &Analysis) -> u8 {
    (100.0 * (before.expectation() + after.expectation() - 1.0)).round() as u8
}

fn by_cost(cost: u8) -> Fault {
    Fault(
        COSTS.into_iter().find(|&(least, _)| cost >= least).map_or(Verdict::Good, |it| it.1),
        cost,
    )
}

impl Judge<'_> {
    fn search(&mut self, position: &Position, nodes: u64) -> Analysis {
        self.limits.nodes = Some(nodes);
        let mut analysis = self.engine.analyze(position, &self.limits);
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner) {
            (analysis.forced, analysis.score) = match winner == position.to_move() {
                true => (Some(Forced::Win), Analysis::DECISIVE),
                false => (Some(Forced::Loss), -Analysis::DECISIVE),
            };
        }
        analysis
    }

    /// `after` is the analysis of the position that the move leads to, if it is known. A move that is
    /// not `free` is bound by an opening's rules, or balanced on purpose. Also returns the analysis
    /// of `position`.
    pub fn judge(
        &mut self,
        position: &Position,
        played: Move,
        free: bool,
        after: Option<Analysis>,
    ) -> (ReviewedMove, Analysis) {
        self.engine.forget();
        let next = after_move(position, played);
        let mut after = after.unwrap_or_else(|| self.search(&next, NODES));
        let mut before = self.search(position, NODES);
        let mut advice = before.clone();
        let Fault(verdict, severity) =
            match (win_length(position, &before), win_length(&next, &after)) {
                _ if !free || next.winning_run().is_some() => GOOD,
                _ if next.losing_foul().is_some() && !is_lost(&before) => {
                    Fault(Verdict::Blunder, 100)
                }
                (Some(had), Some(allows)) => {
                    Fault(Verdict::Blunder, severity_of_win(had.min(allows)).max(60))
                }
                (Some(had), None) => self.judge_with_a_win(had, &next, played, &before, &mut after),
                (None, Some(allows)) => self.judge_a_loss(allows, position, played, &mut advice),
                (None, None) => self.judge_an_open_game(position, played, &mut before, &after),
            };
        let Explanation { remark, stones, line } = match verdict {
            Verdict::Good => Explanation::default(),
            _ => explain(position, played, &advice, &after),
        };
        let best = advice.best.filter(|_| verdict != Verdict::Good).unwrap_or(played);
        let black = if position.to_move() == Color::Black {
            1.0 - after.expectation()
        } else {
            after.expectation()
        };
        if before.best == Some(played) && before.forced.is_none() {
            before.score = -after.score;
        }
        let black_percent = (100.0 * black).round() as u8;
        (
            ReviewedMove {
                at: played,
                best,
                verdict,
                black_percent,
                severity,
                remark,
                stones,
                line,
            },
            before,
        )
    }

    fn judge_with_a_win(
        &mut self,
        had: u8,
        next: &Position,
        played: Move,
        before: &Analysis,
        after: &mut Analysis,
    ) -> Fault {
        if had == 1 {
            return Fault(Verdict::MissedWin, severity_of_win(had));
        }
        if before.best != Some(played) && !is_lost(after) {
            *after = self.search(next, MORE_NODES);
        }
        match by_cost(cost(before, after)) {
            _ if before.best == Some(played) || after.forced == Some(Forced::Loss) => GOOD,
            // A game that is still won in theory is harder to win than one with a fork on the board.
            _ if is_lost(after) && had > FORK => GOOD,
            // Who stays well ahead has lost little by passing over a long win.
            Fault(Verdict::Good | Verdict::Inaccuracy, cost) if had > SHORT_WIN => {
                Fault(Verdict::Inaccuracy, severity_of_win(had).max(cost) / 2)
            }
            Fault(_, cost) => Fault(Verdict::MissedWin, severity_of_win(had).max(cost / 2)),
        }
    }

    /// The move loses by force, in `allows` moves. It is a fault if another lasts much longer, and
    /// `advice` is then made to name that one.
    fn judge_a_loss(
        &mut self,
        allows: u8,
        position: &Position,
        played: Move,
        advice: &mut Analysis,
    ) -> Fault {
        let (mover, answers) = (position.to_move(), defences(position));
        let faces_a_four = rows_of(position, !mover).first().is_some_and(|row| row.is_four);
        if faces_a_four && answers.contains(&played) {
            return GOOD;
        }
        let mut others: Vec<_> =
            advice.best.filter(|it| !answers.contains(it) && !faces_a_four).into_iter().collect();
        others.splice(..0, answers.iter().copied());
        others.sort_by_key(|&it| Some(it) != advice.best);
        others.retain(|&it| it != played);
        let mut tried = Vec::new();
        for other in others.into_iter().take(MAX_DEFENCES_TRIED) {
            let next = after_move(position, other);
            let reply = self.search(&next, if allows > SHORT_WIN { MORE_NODES } else { NODES });
            let lasts = win_length(&next, &reply).unwrap_or(u8::MAX);
            let holds = !is_won(&reply);
            tried.push(((lasts, answers.contains(&other), -reply.score), other, reply));
            if holds {
                break;
            }
        }
        let Some(((lasts, answers_it, _), best, reply)) = tried.into_iter().max_by_key(|it| it.0)
        else {
            return GOOD;
        };
        let makes_a_four =
            played.point().is_some_and(|it| Sight::of(position).makes(it, mover) >= Makes::Four);
        let ignores = answers_it
            && allows <= 2
            && !answers.contains(&played)
            && (faces_a_four || !makes_a_four);
        let (chances, severity) = (1.0 - reply.expectation(), severity_of_win(allows));
        let fault = match lasts {
            u8::MAX if chances >= HOPELESS => {
                Fault(Verdict::Blunder, severity.max((100.0 * chances) as u8).max(45))
            }
            u8::MAX if allows <= 3 => Fault(Verdict::Blunder, severity),
            _ if allows <= SHORT_WIN && (lasts >= allows + 3 || ignores && lasts > allows) => {
                Fault(Verdict::Mistake, severity * 2 / 3)
            }
            u8::MAX if !is_won(&reply) && allows <= 2 * SHORT_WIN => {
                Fault(Verdict::Mistake, severity)
            }
            _ if ignores && !faces_a_four || allows <= SHORT_WIN && lasts == allows + 2 => {
                Fault(Verdict::Inaccuracy, severity / 4)
            }
            _ => GOOD,
        };
        (advice.best, advice.line) = (Some(best), [&[best], &reply.line[..]].concat());
        fault
    }

    fn judge_an_open_game(
        &mut self,
        position: &Position,
        played: Move,
        before: &mut Analysis,
        after: &Analysis,
    ) -> Fault {
        let Some(best) =
            before.best.filter(|&best| best != played && !is_lost(before) && !is_lost(after))
        else {
            return GOOD;
        };
        let collapses =
            |before: &Analysis| before.score < 0 && before.score + after.score >= COLLAPSE;
        if by_cost(cost(before, after)).0 >= Verdict::Mistake || collapses(before) {
            // The better move may only lose further off.
            before.score = before.score.min(-self.search(&after_move(position, best), NODES).score);
        }
        let is_far = |point| is_far_from_the_stones(position, point);
        match by_cost(cost(before, after)) {
            // In a game that is won or lost in theory, the expected result hardly moves.
            Fault(Verdict::Good | Verdict::Inaccuracy, _) if collapses(before) => {
                Fault(Verdict::Mistake, COSTS[1].0)
            }
            Fault(Verdict::Good, _)
                if position.board().stone_count() > 0
                    && played.point().is_none_or(is_far)
                    && before.score + after.score > 0 =>
            {
                Fault(Verdict::Inaccuracy, COSTS[2].0)
            }
            fault => fault,
        }
    }
}

fn is_won(analysis: &Analysis) -> bool {
    analysis.score >= Analysis::DECISIVE
}
