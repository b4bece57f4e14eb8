//! Reviews a game one move at a time, from its end.

use gomoku_engine::{Analysis, Engine, Forced, Limits, Sight};
use gomoku_rules::{Color, Game, Move, Phase, Position};
use serde::{Deserialize, Serialize};

use super::explain::{after_move, explain};
use crate::protocol::{Review, ReviewedMove, Verdict};

/// A fixed amount of work, so that a review is the same wherever it is made.
const NODES: u64 = 130_000;
/// For a second search before a move is marked as bad.
const MORE_NODES: u64 = 400_000;
/// The least that a move must cost, as a share of the expected result.
const COSTS: [(f64, Verdict); 3] =
    [(0.45, Verdict::Blunder), (0.25, Verdict::Mistake), (0.12, Verdict::Inaccuracy)];

#[derive(Debug, Serialize, Deserialize)]
pub struct Reviewer {
    /// The moves still to judge, with the position before each and whether it was a free choice.
    waiting: Vec<(Position, Move, bool)>,
    /// The position after the last of those, once analysed.
    after: Option<Analysis>,
    judged: Vec<ReviewedMove>,
}

struct Searcher<'a> {
    engine: &'a mut Engine,
    limits: Limits,
}

impl Searcher<'_> {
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
}

/// Whether the side that has just moved is left facing a four.
fn faces_a_four(position: &Position) -> bool {
    position.outcome().is_none()
        && Sight::of(position)
            .rows()
            .iter()
            .any(|row| row.is_four && row.color == position.to_move())
}

fn is_lost(analysis: &Analysis) -> bool {
    analysis.score <= -Analysis::DECISIVE
}

/// `before` is for the mover, and `after` for the opponent.
fn verdict(before: &Analysis, after: &Analysis, played: Move) -> Verdict {
    let cost = before.expectation() - (1.0 - after.expectation());
    match (before.forced, after.forced) {
        _ if is_lost(before) || is_lost(after) || before.best == Some(played) => Verdict::Good,
        (_, Some(Forced::Win)) => Verdict::Blunder,
        (Some(Forced::Win), _) => Verdict::MissedWin,
        _ => COSTS.into_iter().find(|&(least, _)| cost >= least).map_or(Verdict::Good, |it| it.1),
    }
}

impl Reviewer {
    pub fn new(game: &Game) -> Reviewer {
        let (mut replay, mut waiting) = (Game::new(game.variant()), Vec::new());
        for step in game.steps() {
            let free = replay.phase() == Phase::Play;
            waiting.extend(
                step.action.as_move().map(|played| (replay.position().clone(), played, free)),
            );
            replay.act(step.action).ok();
        }
        Reviewer { waiting, after: None, judged: Vec::new() }
    }

    /// The moves judged so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged.len(), self.judged.len() + self.waiting.len())
    }

    /// Judges one move, and returns the review once that was the first.
    pub fn step(&mut self, engine: &mut Engine, limits: &Limits) -> Option<Review> {
        if let Some((position, played, free)) = self.waiting.pop() {
            engine.forget();
            let judged = self.judge(
                &mut Searcher { engine, limits: limits.clone() },
                &position,
                played,
                free,
            );
            self.judged.push(judged);
        }
        self.waiting.is_empty().then(|| Review { moves: self.judged.drain(..).rev().collect() })
    }

    fn judge(
        &mut self,
        searcher: &mut Searcher<'_>,
        position: &Position,
        played: Move,
        free: bool,
    ) -> ReviewedMove {
        let next = after_move(position, played);
        let mut after = self.after.take().unwrap_or_else(|| searcher.search(&next, NODES));
        let mut before = searcher.search(position, NODES);
        let walks_into_a_loss = after.forced == Some(Forced::Win) && !is_lost(&before);
        if walks_into_a_loss {
            before = searcher.search(position, MORE_NODES);
        }
        if verdict(&before, &after, played) == Verdict::MissedWin {
            after = searcher.search(&next, MORE_NODES);
        }
        let suspect =
            verdict(&before, &after, played) >= Verdict::Mistake && before.forced.is_none();
        if let Some(best) = before.best.filter(|_| suspect) {
            // The better move may only lose further off.
            let nodes = if walks_into_a_loss { MORE_NODES } else { NODES };
            before.score =
                before.score.min(-searcher.search(&after_move(position, best), nodes).score);
        }
        // An opening's stones are bound by its rules, or balanced on purpose.
        let mut verdict = if free { verdict(&before, &after, played) } else { Verdict::Good };
        // Even a lost game need not end at once.
        if faces_a_four(&next)
            && before.best.is_some_and(|best| !faces_a_four(&after_move(position, best)))
        {
            verdict = verdict.max(Verdict::Mistake);
        }
        let (remark, line) = match verdict {
            Verdict::Good => (None, Vec::new()),
            _ => explain(position, played, &before, &after),
        };
        let best = before.best.filter(|_| verdict != Verdict::Good).unwrap_or(played);
        let black = if position.to_move() == Color::Black {
            1.0 - after.expectation()
        } else {
            after.expectation()
        };
        if before.best == Some(played) && before.forced.is_none() {
            before.score = -after.score;
        }
        self.after = Some(before);
        ReviewedMove {
            at: played,
            best,
            verdict,
            black_percent: (100.0 * black).round() as u8,
            remark,
            line,
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Action, Rule, Variant};

    use super::*;
    use crate::protocol::{Attack, Remark};

    fn review(rule: Rule, moves: &str) -> Review {
        let variant =
            Variant::default().with_rule(rule).unwrap().with_strict(rule == Rule::Renju).unwrap();
        let game =
            Game::replay(variant, Move::parse_list(moves).unwrap().into_iter().map(Action::from));
        let (mut reviewer, mut engine) = (Reviewer::new(&game.unwrap()), Engine::new());
        std::iter::repeat_with(|| reviewer.step(&mut engine, &Limits::default()))
            .flatten()
            .next()
            .unwrap()
    }

    fn point(name: &str) -> gomoku_rules::Point {
        name.parse().unwrap()
    }

    #[test]
    fn an_unanswered_three_is_the_blunder_and_what_follows_is_not() {
        let review = review(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 k8 g8 l8");
        let remark = Remark::Leaves { four: false, from: point("h8"), to: point("j8") };
        assert_eq!(
            (review.moves[5].verdict, review.moves[5].remark),
            (Verdict::Blunder, Some(remark))
        );
        assert!(review.moves[6..].iter().all(|it| it.verdict == Verdict::Good), "{review:?}");
        assert_eq!((review.turning_point(), review.moves[8].black_percent), (Some(5), 100));
    }

    #[test]
    fn the_only_defence_is_good_and_a_missed_win_is_named() {
        let review = review(Rule::Freestyle, "h8 h9 i8 g8 j8 i9 k8 l8 a1 j9 a3 a15");
        assert_eq!(review.moves[7].verdict, Verdict::Good);
        assert_eq!(review.moves[11].verdict, Verdict::MissedWin);
        assert!(
            matches!(review.moves[11].remark, Some(Remark::Had(Attack::OpenFour, _))),
            "{review:?}"
        );
    }

    #[test]
    fn an_ignored_four_is_a_mistake_even_in_a_lost_game() {
        let judged = &review(Rule::Freestyle, "h8 h9 i8 i9 j8 g8 k8 a1 l8").moves[7];
        assert!(
            judged.verdict >= Verdict::Mistake && judged.best == Move::Stone(point("l8")),
            "{judged:?}"
        );
    }

    #[test]
    fn a_foul_is_a_blunder() {
        let review = review(Rule::Renju, "f8 f9 g8 g10 h9 k12 h10 l5 h8");
        assert_eq!(
            (review.moves[8].verdict, review.moves[8].remark),
            (Verdict::Blunder, Some(Remark::Foul))
        );
    }
}
