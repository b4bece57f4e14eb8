//! One try at a problem. The engine judges any move that is not the stored one, so every right move will do.

use gomoku_engine::{Forced, Makes, Sight};
use gomoku_rules::{Color, Move, Point, Position};

use crate::{
    client::tone::Tone,
    i18n::{Locale, t},
    protocol::{AnalysisRequest, AnalysisResult, Refusal, Verdict},
    puzzles::{Goal, Problem},
    tactics::{after_moves, stones_of_attack},
};

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    /// The engine is finding the solution.
    Preparing,
    Asking,
    /// The engine is judging this move.
    Checking(Move),
    /// That move was wrong, and perhaps this is the answer to it.
    Wrong(Move, Option<Move>),
    Solved,
    Revealed,
}

/// Each shows more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Help {
    None,
    Words,
    Stones,
    Point,
}

pub struct Attempt {
    pub problem: Problem,
    pub stage: Stage,
    position: Position,
    /// What has been played, and then one right way on.
    line: Vec<Move>,
    played: usize,
    help: Help,
    /// The last move keeps the win, but makes it longer.
    slower: bool,
    /// No move has been wrong, and no hint has shown anything on the board.
    pub unaided: bool,
}

fn has_a_five(position: &Position) -> bool {
    let mut threats = Sight::of(position);
    position
        .variant()
        .size()
        .points()
        .any(|it| threats.makes(it, position.to_move()) == Makes::Five)
}

impl Attempt {
    pub fn new(problem: Problem) -> Attempt {
        let (position, line) = (problem.position.clone(), problem.solution.clone());
        let stage = if line.is_empty() { Stage::Preparing } else { Stage::Asking };
        Attempt {
            problem,
            stage,
            position,
            line,
            played: 0,
            help: Help::None,
            slower: false,
            unaided: true,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn solver(&self) -> Color {
        self.problem.position.to_move()
    }

    pub fn played(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// Empty until it is over.
    pub fn solution(&self) -> &[Move] {
        if self.is_over() { &self.line } else { &[] }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Wrong(..))
    }

    /// As a lesson does that has the player choose a side.
    pub fn asks_for_a_stone(&self) -> bool {
        matches!(&self.problem.goal, Goal::Pick(answers) if answers.iter().all(|&it| !self.problem.position.board().is_free(it)))
    }

    /// The marks on Black's fouls would give a lesson's answer away.
    pub fn hides_fouls(&self) -> bool {
        matches!(self.problem.goal, Goal::Pick(_)) && !self.is_over()
    }

    pub fn last_move(&self) -> Option<Point> {
        match self.stage {
            Stage::Checking(tried) => tried.point(),
            _ => self.played().last()?.point(),
        }
    }

    fn show(&mut self, played: usize) {
        self.played = played.min(self.line.len());
        self.position = after_moves(&self.problem.position, self.played());
    }

    /// Goes on with a right move, and the answer to it if there is one.
    fn accept(&mut self, onward: &[Move]) {
        self.slower = self.played + onward.len() > self.line.len();
        self.line.splice(self.played.., onward.iter().copied());
        let goes_on = self.problem.goal == Goal::Win && onward.len() > 1;
        self.show(self.played + 1 + usize::from(goes_on));
        (self.stage, self.help) = (if goes_on { Stage::Asking } else { Stage::Solved }, Help::None);
    }

    fn reject(&mut self, tried: Move, answer: Option<Move>) {
        self.show(self.played);
        (self.stage, self.unaided) = (Stage::Wrong(tried, answer), false);
    }

    pub fn play(&mut self, point: Point) -> Result<(), Refusal> {
        let (tried, mut next) = (Move::Stone(point), self.position.clone());
        let placed = next.place(point);
        match &self.problem.goal {
            _ if !self.is_asking() => {}
            Goal::Pick(answers) if answers.contains(&point) => self.accept(&[tried]),
            _ if placed.is_err() && !self.asks_for_a_stone() => placed?,
            Goal::Pick(_) => {
                self.reject(tried, None);
                self.help = Help::Point;
            }
            _ if next.winning_run().is_some() => self.accept(&[tried]),
            // A stored line that ends before the five says nothing of its last move.
            goal if self.line.get(self.played) == Some(&tried)
                && (*goal != Goal::Win || self.played + 1 < self.line.len()) =>
            {
                self.accept(&Vec::from(&self.line[self.played..]))
            }
            Goal::Win if has_a_five(&self.position) => self.reject(tried, None),
            Goal::Improve(_, fault) if fault.at == tried => self.reject(tried, None),
            _ => (self.position, self.stage) = (next, Stage::Checking(tried)),
        }
        Ok(())
    }

    pub fn request(&self) -> Option<AnalysisRequest> {
        match (self.stage, &self.problem.goal) {
            (Stage::Checking(tried), Goal::Improve(..)) => {
                Some(AnalysisRequest::Move(self.problem.position.clone(), tried))
            }
            (Stage::Preparing | Stage::Checking(_), _) => {
                Some(AnalysisRequest::Position(self.position.clone()))
            }
            _ => None,
        }
    }

    pub fn on_analysis(&mut self, result: AnalysisResult) {
        match (self.stage, result) {
            (Stage::Preparing, AnalysisResult::Position { analysis, last: true, .. }) => {
                (self.line, self.stage) = (analysis.line, Stage::Asking)
            }
            (Stage::Checking(tried), AnalysisResult::Position { analysis, last: true, .. }) => {
                match self.problem.goal == Goal::Win && analysis.forced == Some(Forced::Loss) {
                    true => self.accept(&[&[tried], &analysis.line[..]].concat()),
                    false => self.reject(tried, analysis.best),
                }
            }
            (Stage::Checking(tried), AnalysisResult::Move(judged)) => match judged.verdict {
                Verdict::Good => self.accept(&[tried]),
                _ => self
                    .reject(tried, judged.line.first().copied().filter(|_| judged.line_follows())),
            },
            (Stage::Preparing | Stage::Checking(_), AnalysisResult::Refused(_)) => {
                self.show(self.played);
                self.stage = Stage::Asking;
            }
            _ => {}
        }
    }

    /// The next hint, and after the last one the solution.
    pub fn hint(&mut self) {
        self.help = match (self.help, &self.problem.goal) {
            _ if !self.is_asking() => return,
            (Help::Point, _) | (Help::Stones, Goal::Improve(..)) => return self.reveal(),
            (_, Goal::Pick(_)) | (Help::Stones, _) | (Help::Words, Goal::Defend) => Help::Point,
            (Help::None, _) if self.played == 0 && self.problem.theme.is_some() => Help::Words,
            _ => Help::Stones,
        };
        self.unaided &= self.help == Help::Words;
        self.stage = Stage::Asking;
    }

    pub fn reveal(&mut self) {
        if self.is_asking() {
            (self.stage, self.unaided) = (Stage::Revealed, false);
            self.show(self.played + 1);
        }
    }

    /// Through the solution, once it is over. Says whether there was a step to take.
    pub fn step(&mut self, by: isize) -> bool {
        let before = self.played;
        if self.is_over() {
            self.show(before.saturating_add_signed(by));
        }
        self.played != before
    }

    /// Whether stepping on would show more.
    pub fn has_more_to_show(&self) -> bool {
        self.stage == Stage::Revealed && self.played < self.line.len()
    }

    pub fn lit_stones(&self) -> Vec<Point> {
        match &self.problem.goal {
            _ if self.help < Help::Stones || !self.is_asking() => Vec::new(),
            Goal::Improve(_, fault) => fault.stones.clone(),
            Goal::Win => stones_of_attack(&self.position, &self.line[self.played..]),
            Goal::Defend | Goal::Pick(_) => Vec::new(),
        }
    }

    pub fn marked_points(&self) -> Vec<Point> {
        match (self.stage, &self.problem.goal) {
            (Stage::Wrong(_, Some(answer)), _) => Vec::from_iter(answer.point()),
            _ if self.help < Help::Point || !self.is_asking() => Vec::new(),
            (_, Goal::Pick(answers)) => answers.clone(),
            _ => Vec::from_iter(self.line.get(self.played).and_then(|it| it.point())),
        }
    }

    /// What to find, for a problem that has no words of its own.
    pub fn question(&self, locale: Locale) -> String {
        match &self.problem.goal {
            Goal::Improve(index, fault) => {
                t!(
                    locale,
                    "training-improve",
                    fault = locale.judged_move(*index, fault.at, fault.verdict)
                )
            }
            Goal::Defend => t!(locale, "training-defend"),
            _ if self.problem.solution.is_empty() => t!(locale, "training-missed-win"),
            _ => t!(locale, "puzzle-ask", count = self.problem.solution.len().div_ceil(2)),
        }
    }

    /// Once a better move is known: what was wrong with the one in the game.
    pub fn reason(&self, locale: Locale) -> Option<String> {
        let Goal::Improve(index, fault) = &self.problem.goal else { return None };
        let remark = locale.remark(*index, fault).filter(|_| self.is_over())?;
        Some(t!(locale, "training-reason", at = fault.at.to_string(), remark))
    }

    /// The answer to what the player last did.
    pub fn feedback(&self, locale: Locale) -> Option<(String, Tone)> {
        let listed =
            |points: Vec<Point>| points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
        let (stones, points) = (listed(self.lit_stones()), listed(self.marked_points()));
        Some(match (self.stage, self.help) {
            (Stage::Preparing | Stage::Checking(_), _) => {
                (t!(locale, "status-thinking"), Tone::Faint)
            }
            (Stage::Wrong(tried, Some(answer)), _) => (
                t!(
                    locale,
                    "puzzle-refuted",
                    tried = tried.to_string(),
                    answer = answer.to_string()
                ),
                Tone::Bad,
            ),
            (Stage::Wrong(..), Help::Point) => (t!(locale, "lesson-missed", points), Tone::Accent),
            (Stage::Wrong(tried, None), _) => {
                (t!(locale, "training-not-better", tried = tried.to_string()), Tone::Bad)
            }
            (Stage::Solved, _) if self.played == self.line.len() || self.played == 1 => {
                return None;
            }
            (Stage::Revealed, _) if let Goal::Pick(answers) = &self.problem.goal => {
                (t!(locale, "lesson-answer", points = listed(answers.clone())), Tone::Accent)
            }
            (Stage::Solved | Stage::Revealed, _) => (self.describe_step(locale), Tone::Accent),
            (_, Help::Point) => (t!(locale, "hint-point", points), Tone::Accent),
            (_, Help::Stones) if stones.is_empty() => (t!(locale, "hint-close"), Tone::Accent),
            (_, Help::Stones) => (t!(locale, "hint-stones", stones), Tone::Accent),
            (_, Help::Words) => (
                t!(locale, &format!("theme-{}-hint", <&str>::from(self.problem.theme?))),
                Tone::Accent,
            ),
            (_, Help::None) => {
                let (color, answer) =
                    (locale.color(!self.solver()), self.played().last()?.to_string());
                (
                    t!(
                        locale,
                        if self.slower { "puzzle-slower" } else { "puzzle-go-on" },
                        color,
                        answer
                    ),
                    Tone::Good,
                )
            }
        })
    }

    fn describe_step(&self, locale: Locale) -> String {
        let Some((&last, earlier)) = self.played().split_last() else {
            return t!(locale, "solution-start");
        };
        let before = after_moves(&self.problem.position, earlier);
        let (mover, mut threats) = (before.to_move(), Sight::of(&before));
        let does =
            match last.point().map(|it| (threats.makes(it, mover), threats.makes(it, !mover))) {
                Some((Makes::Five, _)) => "five",
                Some((Makes::OpenFour, _)) => "open_four",
                Some((Makes::FourThree, _)) => "four_three",
                Some((Makes::Four, _)) => "four",
                Some((_, Makes::Five)) => "blocks",
                Some((Makes::DoubleThree, _)) => "double_three",
                Some((Makes::OpenThree, _)) => "open_three",
                _ if mover == self.solver() && self.problem.goal == Goal::Win => "quiet",
                _ => "other",
            };
        let (color, at) = (locale.color(mover), last.to_string());
        t!(locale, "solution-step", number = self.played, count = self.line.len(), color, at, does)
    }
}
