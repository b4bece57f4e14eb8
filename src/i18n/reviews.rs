//! Reviews and scores in words.

use gomoku_engine::{Analysis, Forced};
use gomoku_rules::{Color, Move, Point};

use super::{Locale, t};
use crate::protocol::{
    Attack, LearningRecord, Remark, Review, ReviewedMove, Theme, ThemeScore, Verdict,
};

impl Locale {
    pub fn verdict(self, verdict: Verdict) -> String {
        t!(self, &format!("verdict-{}", <&str>::from(verdict)))
    }

    pub fn judged_move(self, index: usize, at: Move, verdict: Verdict) -> String {
        let (color, at, verdict) =
            (self.color(ReviewedMove::mover(index)), at.to_string(), self.verdict(verdict));
        t!(self, "review-move", number = index + 1, color, at, verdict)
    }

    /// For the move at this index.
    pub fn remark(self, index: usize, judged: &ReviewedMove) -> Option<String> {
        let (mover, best) = (ReviewedMove::mover(index), judged.best.to_string());
        let other = self.color(!mover);
        let kind = |attack: Attack| <&str>::from(attack);
        let win = |attack, at: gomoku_rules::Point| {
            t!(self, "attack-win", kind = kind(attack), at = at.to_string())
        };
        let threat = |attack| t!(self, "attack-threat", kind = kind(attack));
        let stones = || judged.stones.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
        Some(match judged.remark? {
            Remark::Foul => t!(self, "remark-foul", best),
            Remark::Leaves { four, from, to } => {
                let row = threat(if four { Attack::Four } else { Attack::OpenThree });
                let (from, to) = (from.to_string(), to.to_string());
                t!(self, "remark-leaves", row, from, to, best)
            }
            Remark::Allows(attack, at) => {
                t!(self, "remark-allows", color = other, win = win(attack, at), best)
            }
            Remark::Had(attack, at) => {
                t!(self, "remark-had", color = self.color(mover), win = win(attack, at))
            }
            Remark::BetterMakes(attack) => {
                t!(self, "remark-makes", best, threat = threat(attack))
            }
            Remark::BetterStops(attack) => {
                t!(self, "remark-stops", best, color = other, threat = threat(attack))
            }
            Remark::Invites(attack, at) => {
                t!(
                    self,
                    "remark-invites",
                    best,
                    color = other,
                    threat = threat(attack),
                    at = at.to_string()
                )
            }
            Remark::Concedes(at) => t!(
                self,
                "remark-concedes",
                best,
                color = other,
                at = at.to_string(),
                stones = stones()
            ),
            Remark::Prepares => t!(self, "remark-prepares", best, stones = stones()),
            Remark::Far => t!(self, "remark-far", best),
            Remark::Withheld => t!(self, "remark-withheld"),
            Remark::Better => t!(self, "remark-better", best),
        })
    }

    /// One line for each move, and then the turning point and the accuracy.
    pub fn review(self, review: &Review) -> Vec<String> {
        let line = |(index, judged): (usize, &ReviewedMove)| {
            let (color, at) = (self.color(ReviewedMove::mover(index)), judged.at.to_string());
            let chances =
                t!(self, "review-chances", percent = format!("{:>3}", judged.black_percent));
            let start = format!(
                "{:>3}. {color} {at:4} {chances}  {}",
                index + 1,
                self.verdict(judged.verdict)
            );
            self.remark(index, judged).map_or(start.clone(), |remark| format!("{start}: {remark}"))
        };
        let ending = match review.turning_point() {
            Some(index) => t!(self, "review-turning-point", number = index + 1),
            None => t!(self, "review-faultless"),
        };
        review.moves.iter().enumerate().map(line).chain([ending, self.accuracy(review)]).collect()
    }

    pub fn accuracy(self, review: &Review) -> String {
        let [black, white] = Color::ALL.map(|color| review.accuracy(color));
        t!(self, "review-accuracy", black, white)
    }

    pub fn theme(self, theme: Theme) -> String {
        t!(self, &format!("theme-{}", <&str>::from(theme)))
    }

    pub fn theme_score(self, ThemeScore { theme, tried, solved }: ThemeScore) -> String {
        t!(self, "theme-score", theme = self.theme(theme), tried, solved)
    }

    /// Nothing for someone who has tried none.
    pub fn puzzle_summary(self, record: &LearningRecord) -> Vec<String> {
        let (rating, count, rush) = (record.rating.round(), record.tried.count(), record.best_rush);
        let weak: Vec<_> =
            record.weak_themes().into_iter().take(2).map(|it| self.theme_score(it)).collect();
        let weak = (!weak.is_empty())
            .then(|| t!(self, "profile-weak", themes = weak.join(&t!(self, "verb-separator"))));
        (count > 0 || rush > 0)
            .then(|| t!(self, "profile-puzzles", rating, count, rush))
            .into_iter()
            .chain(weak)
            .collect()
    }

    /// Who is ahead, when `mover` is to move.
    pub fn standing(self, analysis: &Analysis, mover: Color) -> String {
        let leader = if analysis.score >= 0 { mover } else { !mover };
        let percent =
            (100.0 * analysis.expectation().max(1.0 - analysis.expectation())).round().min(99.0);
        match analysis.forced {
            Some(Forced::Win | Forced::Loss) => {
                t!(self, "standing-won", color = self.color(leader))
            }
            None if percent < 55.0 => t!(self, "standing-level"),
            None => t!(self, "standing-ahead", color = self.color(leader), percent),
        }
    }
}
