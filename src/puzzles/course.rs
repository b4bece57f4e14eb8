//! The course: one idea to a lesson, and a move to find in each step.

use gomoku_engine::{Makes, Sight};
use gomoku_rules::{Move, Point, Position, Rule, Size, Variant};

use super::{
    Puzzle,
    entry::set_up,
    problem::{Goal, Problem},
};
use crate::{protocol::Theme, tactics::defences};

pub struct Lesson {
    /// Accounts remember it by this, so it never changes.
    pub id: u8,
    /// Its messages are `lesson-NAME`, and for each step `lesson-NAME-N` and `lesson-NAME-N-done`.
    pub name: &'static str,
    pub steps: &'static [Step],
}

pub enum Step {
    /// Black's stones, White's, and what to find.
    Freestyle(&'static str, &'static str, Find),
    Renju(&'static str, &'static str, Find),
    /// The nth short puzzle of a theme.
    Example(Theme, usize),
}

pub enum Find {
    Make(Makes),
    /// The point where the opponent would make this.
    Take(Makes),
    Answer,
    AnswerWithAThreat,
    Foul,
    Points(&'static str),
    Edge,
    /// With one way to do it.
    Win(&'static str),
}

const fn lesson(id: u8, name: &'static str, steps: &'static [Step]) -> Lesson {
    Lesson { id, name, steps }
}

#[rustfmt::skip]
pub const COURSE: &[Lesson] = {
    use {Find::*, Step::*};
    &[
        lesson(0, "five", &[
            Freestyle("c5 d5 e5 f5", "b5 d6 e4 f7", Make(Makes::Five)),
            Freestyle("c3 d4 f6 g7", "d3 e4 g6 c6", Make(Makes::Five)),
        ]),
        lesson(1, "four", &[
            Freestyle("c5 d5 e5", "b5 d7 f3", Make(Makes::Four)),
            Freestyle("c7 e6 f6 d3", "d6 e5 g3 h2", Take(Makes::Five)),
        ]),
        lesson(2, "open-four", &[
            Freestyle("d4 e5 f6", "e4 d6 g5", Make(Makes::OpenFour)),
            Freestyle("c4 d4 f4", "d6 e6 g7", Make(Makes::OpenFour)),
        ]),
        lesson(3, "three", &[
            Freestyle("d5 e5", "d3 g7", Make(Makes::OpenThree)),
            Freestyle("e6 d4 g7", "d5 e5 f5", Answer),
            Freestyle("e3 g4 c6", "c3 d4 f6", Answer),
        ]),
        lesson(4, "double-three", &[
            Freestyle("c5 d5 e6 e7", "d7 f8 g3 b2", Make(Makes::DoubleThree)),
            Freestyle("c3 d4 g3 f4", "c5 g6 e2 b7", Make(Makes::DoubleThree)),
        ]),
        lesson(5, "four-three", &[
            Freestyle("b4 c4 d4 e5 e6", "a4 c6 g7 g2 h8", Make(Makes::FourThree)),
            Freestyle("b2 c3 d4 f5 g5", "a1 d6 f3 h7 b7", Win("e5 f6 d5 c5 h5")),
        ]),
        lesson(6, "stop-forks", &[
            Freestyle("d7 f8 g3 b2", "c5 d5 e6 e7", Take(Makes::DoubleThree)),
            Freestyle("a4 c6 g7 g2 h8", "b4 c4 d4 e5 e6", Take(Makes::FourThree)),
        ]),
        lesson(7, "fours", &[
            Freestyle("b2 c2 d2 e3 e4 d5 f5", "a2 e1 c8 d8 e8 h3 a6", Win("e2 f2 e5 e6 c5 b5 g5")),
            Example(Theme::Fours, 0),
        ]),
        lesson(8, "threats", &[Example(Theme::Threats, 0), Example(Theme::Threats, 1)]),
        lesson(9, "tempo", &[
            Freestyle("c3 d3 e3", "d6 e6 f6", Make(Makes::OpenFour)),
            Freestyle("g6 g7 b2", "d5 e5 f5", AnswerWithAThreat),
            Example(Theme::Defence, 0),
        ]),
        lesson(10, "opening", &[
            Freestyle("", "", Points("e5")),
            Freestyle("e5", "", Points("d4 e4 f4 d5 f5 d6 e6 f6")),
            Freestyle("e5", "f6", Points("d5 f5 e4 e6 d6 f4 c5 g5 e3 e7 c7 g3")),
        ]),
        lesson(11, "swap2", &[
            Freestyle("e5 f5", "a1", Points("e5 f5")),
            Freestyle("a1 i9", "e5", Points("e5")),
            Freestyle("e5", "f6", Edge),
        ]),
        lesson(12, "fouls", &[
            Renju("f8 g8 h9 h10", "f10 j9 g6 k6", Foul),
            Renju("g6 h6 i6 j7 j8 j9", "f6 j10 m3 e11 c3 c12", Foul),
            Renju("f5 f6 f7 f8 f10", "d10 h11 k5 m5 c3", Foul),
        ]),
        lesson(13, "trap", &[
            Renju("f8 g8 h9 h10 c3", "d4 e5 f6 k10", Win("g7 l4 h8")),
            Example(Theme::Trap, 0),
        ]),
    ]
};

impl Step {
    pub fn problem(&self) -> Problem {
        // A small board leaves a phone room for the words.
        let small = || Variant::default().with_size(Size::new(9, 9).ok()?).ok();
        let (variant, black, white, find) = match *self {
            Step::Freestyle(black, white, ref find) => (small(), black, white, find),
            Step::Renju(black, white, ref find) => {
                (Variant::default().with_rule(Rule::Renju).ok(), black, white, find)
            }
            Step::Example(theme, nth) => return Puzzle::example(theme, nth).into(),
        };
        let position =
            set_up(variant.unwrap_or_default(), black, white).expect("a step is a position");
        let (goal, solution) = match find {
            Find::Win(line) => (Goal::Win, Move::parse_list(line).expect("a step has moves")),
            _ => {
                let answers = find.points(&position);
                (
                    Goal::Pick(answers.clone()),
                    answers.into_iter().take(1).map(Move::Stone).collect(),
                )
            }
        };
        Problem { position, goal, solution, theme: None }
    }
}

impl Find {
    fn points(&self, position: &Position) -> Vec<Point> {
        let (size, mover, answers) =
            (position.variant().size(), position.to_move(), defences(position));
        let mut threats = Sight::of(position);
        let is_right = |&point: &Point| match *self {
            Find::Make(threat) => threats.makes(point, mover) == threat,
            Find::Take(threat) => threats.makes(point, !mover) == threat,
            Find::Answer => answers.contains(&Move::Stone(point)),
            Find::AnswerWithAThreat => {
                answers.contains(&Move::Stone(point))
                    && threats.makes(point, mover) > Makes::Nothing
            }
            Find::Foul => position.foul_at(point).is_some(),
            Find::Points(list) => list.split(' ').any(|it| it.parse() == Ok(point)),
            Find::Edge => point.distance(size.center()) == size.width() / 2,
            Find::Win(_) => false,
        };
        size.points().filter(is_right).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gomoku_engine::{Engine, Forced, Limits};

    use super::*;
    use crate::tactics::after_move;

    #[test]
    fn each_step_has_the_answers_that_its_words_ask_for() {
        let answers = |lesson: &Lesson| {
            let of_step = |step: &Step| match step.problem().goal {
                Goal::Pick(points) if points.len() > 4 => points.len().to_string(),
                Goal::Pick(points) => {
                    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
                }
                _ => "line".into(),
            };
            format!(
                "{}: {}",
                lesson.name,
                lesson.steps.iter().map(of_step).collect::<Vec<_>>().join(", ")
            )
        };
        assert_eq!(
            COURSE.iter().map(answers).collect::<Vec<_>>(),
            [
                "five: g5, e5",
                "four: f5 g5, f4",
                "open-four: c3 g7, e4",
                "three: b5 c5 f5 g5, c5 g5, b2 e5 g7",
                "double-three: e5, e5",
                "four-three: e4, line",
                "stop-forks: e5, e4",
                "fours: line, line",
                "threats: line, line",
                "tempo: b3 f3, g5, line",
                "opening: e5, 8, 12",
                "swap2: e5 f5, e5, 32",
                "fouls: h8, j6, f9",
                "trap: line, line",
            ]
        );
        assert_eq!(COURSE.iter().map(|it| it.id).collect::<HashSet<_>>().len(), COURSE.len());
    }

    #[test]
    fn each_move_of_a_winning_line_forces_the_win() {
        let problems = COURSE.iter().flat_map(|it| it.steps).map(Step::problem);
        for Problem { mut position, solution, .. } in problems.filter(|it| it.goal == Goal::Win) {
            for (index, &played) in solution.iter().enumerate() {
                position = after_move(&position, played);
                let is_forced = || {
                    Engine::new().analyze(&position, &Limits::default()).forced
                        == Some(Forced::Loss)
                };
                assert!(
                    index % 2 == 1 || position.winning_run().is_some() || is_forced(),
                    "{played} of {solution:?}"
                );
            }
            assert!(position.winning_run().is_some(), "{solution:?}");
        }
    }
}
