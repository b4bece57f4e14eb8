//! Trainings and the analysis board in line mode. While one is open it takes points and a few
//! words, and the other verbs work as usual.

use gomoku_engine::Analysis;
use gomoku_rules::{Color, Move, Point, Position};

use super::line_mode::{LineMode, OpenPage};
use crate::{
    client::{Intent, Material, Purpose, Training, explorer},
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Command, Moment, Refusal},
    tactics::after_moves,
};

impl OpenPage {
    fn position(&self) -> Position {
        match self {
            OpenPage::Training(training) => training.attempt.position().clone(),
            OpenPage::Analysis { variant, moves, .. } => {
                after_moves(&Position::new(*variant), moves)
            }
        }
    }
}

impl LineMode {
    fn now(&self) -> Moment {
        self.client.handle().clock().now()
    }

    pub(super) fn open_training(&mut self, material: Material) {
        match Training::start(material, &self.client.me().learning, self.now()) {
            Ok(training) => {
                self.open(OpenPage::Training(Box::new(training)), "plain-training-words")
            }
            Err(refusal) => self.run(refusal.into()),
        }
    }

    pub(super) fn open(&mut self, page: OpenPage, words: &str) {
        if self.client.is_playing_a_person() {
            return self.run(Refusal::AlreadyPlaying.into());
        }
        self.say(t!(self.client.locale(), words));
        (self.page, self.introduced) = (Some(page), None);
        self.show_page();
    }

    /// Says whether the line was for the page.
    pub(super) fn run_on_page(&mut self, line: &str) -> bool {
        let (locale, now) = (self.client.locale(), self.now());
        let Some(page) = &mut self.page else { return false };
        let mut position = page.position();
        let result = match (line.to_lowercase().as_str(), line.parse::<Point>(), page) {
            (word @ ("board" | "stones"), ..) => {
                self.say_all(if word == "board" {
                    locale.board(&position)
                } else {
                    locale.stones(&position)
                });
                return true;
            }
            (word @ ("prove" | "explore"), _, OpenPage::Analysis { engine: true, .. }) => {
                self.run(match word {
                    "prove" => AnalysisRequest::Prove(position).into(),
                    _ => explorer::open(&self.client, position, Purpose::ExploreBoard),
                });
                return true;
            }
            ("leave" | "close" | "q", ..) => {
                self.close_page();
                return true;
            }
            (_, Ok(point), OpenPage::Training(training)) => training.attempt.play(point),
            ("hint", _, OpenPage::Training(training)) => {
                training.hint();
                Ok(())
            }
            ("solution", _, OpenPage::Training(training)) => {
                training.attempt.reveal();
                Ok(())
            }
            ("next" | "", _, OpenPage::Training(training))
                if training.attempt.has_more_to_show() =>
            {
                training.attempt.step(1);
                Ok(())
            }
            ("next" | "", _, OpenPage::Training(training)) if training.attempt.is_over() => {
                if !training.next(&self.client.me().learning, now) {
                    self.close_page();
                    return true;
                }
                Ok(())
            }
            (_, Ok(point), OpenPage::Analysis { moves, .. }) => position
                .place(point)
                .map(|()| moves.push(Move::Stone(point)))
                .map_err(Refusal::from),
            ("undo" | "back", _, OpenPage::Analysis { moves, .. }) => {
                moves.pop();
                Ok(())
            }
            ("next" | "" | "status" | "hint", ..) => Ok(()),
            _ => return false,
        };
        match result {
            Ok(()) => self.show_page(),
            Err(refusal) => self.run(refusal.into()),
        }
        true
    }

    pub(super) fn drop_page(&mut self) {
        if self.page.take().is_some() && self.client.analysis().is_some() {
            self.run(Command::Analyze(None).into());
        }
    }

    fn close_page(&mut self) {
        self.drop_page();
        self.say(t!(self.client.locale(), "plain-closed"));
    }

    /// Prints how it stands, or asks for what that needs.
    pub fn show_page(&mut self) {
        let (locale, now) = (self.client.locale(), self.now());
        let Some(page) = &mut self.page else { return };
        let position = page.position();
        let OpenPage::Training(training) = page else {
            return match position.outcome() {
                Some(_) => self.run(Refusal::Illegal(gomoku_rules::Illegal::GameOver).into()),
                None if matches!(page, OpenPage::Analysis { engine: false, .. }) => self.say(t!(
                    locale,
                    "analysis-to-move",
                    color = locale.color(position.to_move())
                )),
                None => self.run(AnalysisRequest::Lines(position).into()),
            };
        };
        if let Some(achievement) = training.update(now) {
            // It is printed with the reply, when the new rating is known.
            return self.run(Intent::Send(Command::Record(achievement), Purpose::Achievement));
        }
        if let Some(request) = training.attempt.request() {
            return self.run(request.into());
        }
        let start = &training.attempt.problem.position;
        let mut lines = Vec::new();
        if self.introduced.replace(start.clone()).as_ref() != Some(start) {
            let rule = locale.rule(start.variant().rule());
            let heading = [training.title(locale), training.standing(locale), rule]
                .into_iter()
                .chain(training.side(locale));
            lines.push(heading.collect::<Vec<_>>().join(" · "));
            lines.extend(
                locale.stones(start).into_iter().take(if training.attempt.hides_fouls() {
                    Color::ALL.len()
                } else {
                    usize::MAX
                }),
            );
        }
        lines.extend(
            training
                .sentences(locale, &self.client.me().learning)
                .into_iter()
                .map(|(text, _)| text),
        );
        self.say_all(lines);
    }

    /// Returns a result that is not for a page.
    pub(super) fn on_page_analysis(&mut self, result: AnalysisResult) -> Option<AnalysisResult> {
        match (&mut self.page, result) {
            (Some(_), AnalysisResult::Position { last: false, .. }) => {}
            (Some(OpenPage::Training(training)), result)
                if training.attempt.request().is_some() =>
            {
                let refused =
                    Some(result.clone()).filter(|it| matches!(it, AnalysisResult::Refused(_)));
                training.attempt.on_analysis(result);
                self.show_page();
                return refused;
            }
            (
                Some(OpenPage::Analysis { .. }),
                AnalysisResult::Position { position, analysis, others, .. },
            ) => self.say_analysis(&position, &analysis, &others),
            (_, other) => return Some(other),
        }
        None
    }

    fn say_analysis(&mut self, position: &Position, analysis: &Analysis, others: &[Analysis]) {
        let (locale, mover) = (self.client.locale(), position.to_move());
        let line: Vec<_> = analysis.line.iter().map(Move::to_string).collect();
        self.say(t!(locale, "analysis-to-move", color = locale.color(mover)));
        self.say_all([
            locale.standing(analysis, mover),
            t!(locale, "analysis-line", line = line.join(" ")),
        ]);
        self.say_all(others.iter().map(|it| {
            t!(
                locale,
                "analysis-other",
                line = locale.engine_line(it, usize::MAX).trim().to_owned()
            )
        }));
    }

    /// A line typed ahead must wait for the verdict on the last.
    pub fn awaits_verdict(&self) -> bool {
        matches!(&self.page, Some(OpenPage::Training(training)) if training.attempt.request().is_some())
            && self.client.analysis().is_some()
    }

    pub fn page_deadline(&self) -> Option<Moment> {
        if let Some(OpenPage::Training(training)) = &self.page { training.deadline() } else { None }
    }
}
