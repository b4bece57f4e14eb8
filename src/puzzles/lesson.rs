//! The lesson: one idea to a step, each with a move to find.

use gomoku_rules::{Point, Position, Rule, Size, Variant};

use super::entry::set_up;

pub struct Step {
    /// Its messages are `lesson-NAME` and `lesson-NAME-done`.
    pub name: &'static str,
    rule: Rule,
    black: &'static str,
    white: &'static str,
    answers: &'static str,
}

const fn step(
    name: &'static str,
    rule: Rule,
    black: &'static str,
    white: &'static str,
    answers: &'static str,
) -> Step {
    Step { name, rule, black, white, answers }
}

pub const LESSON: [Step; 8] = [
    step("five", Rule::Freestyle, "c5 d5 e5 f5", "b5 d6 e4 f7", "g5"),
    step("four", Rule::Freestyle, "c7 e6 f6 d3", "d6 e5 g3 h2", "f4"),
    step("open-four", Rule::Freestyle, "d4 e5 f6", "e4 d6 g5", "c3 g7"),
    step("open-three", Rule::Freestyle, "e6 d4 g7", "d5 e5 f5", "c5 g5"),
    step("double-three", Rule::Freestyle, "c5 d5 e6 e7", "d7 f8 g3 b2", "e5"),
    step("four-three", Rule::Freestyle, "b4 c4 d4 e5 e6", "a4 c6 g7 g2 h8", "e4"),
    step("foul", Rule::Renju, "f8 g8 h9 h10", "f10 j9 g6 k6", "h8"),
    step("trap", Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6 k10", "g7"),
];

impl Step {
    /// A small board leaves a phone room for the words.
    pub fn position(&self) -> Position {
        let variant = Variant::default().with_rule(self.rule).unwrap_or_default();
        let small = Size::new(9, 9).ok().and_then(|size| variant.with_size(size).ok());
        set_up(small.unwrap_or(variant), self.black, self.white).expect("a step is a position")
    }

    pub fn answers(&self) -> impl Iterator<Item = Point> {
        self.answers.split(' ').filter_map(|point| point.parse().ok())
    }
}

#[cfg(test)]
mod tests {
    use gomoku_engine::{Engine, Forced, Limits, Makes, Sight};

    use super::*;

    #[test]
    fn each_step_has_exactly_the_answers_that_its_words_ask_for() {
        for step in &LESSON {
            let position = step.position();
            let (mover, mut threats) = (position.to_move(), Sight::of(&position));
            let right = |&point: &Point| match step.name {
                "five" => threats.makes(point, mover) == Makes::Five,
                "four" => threats.makes(point, !mover) == Makes::Five,
                "open-four" => threats.makes(point, mover) == Makes::OpenFour,
                "open-three" => threats.makes(point, !mover) == Makes::OpenFour,
                "double-three" => threats.makes(point, mover) == Makes::DoubleThree,
                "four-three" => threats.makes(point, mover) == Makes::FourThree,
                "foul" => position.foul_at(point).is_some(),
                _ => {
                    let mut next = position.clone();
                    threats.makes(point, mover) == Makes::Four
                        && next.place(point).is_ok()
                        && Engine::new().analyze(&next, &Limits::default()).forced
                            == Some(Forced::Loss)
                }
            };
            let found: Vec<_> = position.variant().size().points().filter(right).collect();
            assert_eq!(found, step.answers().collect::<Vec<_>>(), "{}", step.name);
        }
    }
}
