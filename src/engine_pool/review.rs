//! Reviews a game one move at a time, from its end.

use gomoku_engine::{Analysis, Engine, Limits};
use gomoku_rules::{Game, Move, Phase, Position};
use serde::{Deserialize, Serialize};

use super::judge::Judge;
use crate::protocol::{Review, ReviewedMove, Verdict};

#[derive(Debug, Serialize, Deserialize)]
pub struct Reviewer {
    /// The moves still to judge, with the position before each and whether it was a free choice.
    waiting: Vec<(Position, Move, bool)>,
    /// The position after the last of those, once analysed.
    after: Option<Analysis>,
    judged: Vec<ReviewedMove>,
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

    /// On the last moves, in their order.
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.judged.iter().rev().map(|it| it.verdict).collect()
    }

    pub fn total(&self) -> usize {
        self.judged.len() + self.waiting.len()
    }

    /// Judges one move, and returns the review once that was the first.
    pub fn step(&mut self, engine: &mut Engine, limits: &Limits) -> Option<Review> {
        if let Some((position, played, free)) = self.waiting.pop() {
            let (judged, before) = Judge { engine, limits: limits.clone() }.judge(
                &position,
                played,
                free,
                self.after.take(),
            );
            self.judged.push(judged);
            self.after = Some(before);
        }
        let finished = self.waiting.is_empty();
        finished.then(|| Review {
            version: Review::VERSION,
            moves: self.judged.drain(..).rev().collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Action, Color, Rule, Variant};

    use super::*;
    use crate::protocol::{Attack, Remark};
    use crate::{protocol::Theme, puzzles::Puzzle};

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
    fn an_ignored_three_is_a_fault_in_a_game_that_is_lost_in_theory() {
        let review = review(Rule::Freestyle, "h8 h9 i8 g7 j8 a1 k8 l8 g8");
        let judged = &review.moves[5];
        assert!(
            judged.verdict >= Verdict::Mistake && review.turning_point() == Some(5),
            "{review:?}"
        );
        assert_eq!(judged.stones, ["h8", "i8", "j8"].map(point));
        assert_eq!(review.moves[7].verdict, Verdict::Good, "nothing stops an open four");
        assert!(review.accuracy(Color::White) + 20 < review.accuracy(Color::Black), "{review:?}");
    }

    #[test]
    fn missing_a_five_is_worse_than_missing_a_longer_win_even_if_the_game_is_still_won() {
        let five = &review(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 a7 h9").moves[8];
        let longer = &review(Rule::Freestyle, "h8 h9 i8 g7 j8 a1 o15").moves[6];
        assert_eq!(
            (five.verdict, longer.verdict),
            (Verdict::MissedWin, Verdict::MissedWin),
            "{five:?} {longer:?}"
        );
        assert!(five.severity > longer.severity);
    }

    #[test]
    fn a_move_that_turns_a_hard_game_into_a_lost_one_is_a_mistake_with_a_reason() {
        let judged = &review(Rule::Freestyle, "h8 g7 h9 g8 g9 f9 h7 h6 h10 h11").moves[3];
        assert!(judged.verdict >= Verdict::Mistake && !judged.stones.is_empty(), "{judged:?}");
    }

    #[test]
    fn the_only_defence_is_never_faulted() {
        let defences = (0..).map_while(Puzzle::numbered).filter(|it| it.theme == Theme::Defence);
        for puzzle in defences.step_by(25) {
            let mut judge = Judge { engine: &mut Engine::new(), limits: Limits::default() };
            let (judged, _) = judge.judge(&puzzle.position, puzzle.solution[0], true, None);
            assert_eq!(judged.verdict, Verdict::Good, "{}", puzzle.number);
        }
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
