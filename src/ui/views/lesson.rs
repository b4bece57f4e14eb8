use gomoku_rules::{Point, Position};
use ratatui::style::Style;

use super::{
    board_page::{BoardContent, BoardModel},
    view::{Context, Effect},
};
use crate::{client::Page, i18n::t, puzzles::LESSON, terminal::Key, ui::widgets::Hint};

pub struct LessonPage {
    step: usize,
    position: Position,
    found: Option<Point>,
    /// After a miss, the answers are highlighted out.
    missed: bool,
}

impl LessonPage {
    pub fn at(step: usize) -> LessonPage {
        LessonPage { step, position: LESSON[step].position(), found: None, missed: false }
    }
}

impl BoardModel for LessonPage {
    const HELP: &'static str = "help-lesson";

    fn title(&self, cx: Context<'_>) -> String {
        t!(cx.locale, "lesson-title", step = self.step + 1, count = LESSON.len())
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let (locale, step) = (cx.locale, &LESSON[self.step]);
        let learner = step.position().to_move();
        let mut sentences = vec![match self.found {
            Some(_) => (t!(locale, &format!("lesson-{}-done", step.name)), cx.theme.good),
            None => (t!(locale, &format!("lesson-{}", step.name)), Style::new()),
        }];
        let helping = self.missed && self.found.is_none();
        sentences.extend(helping.then(|| (t!(locale, "lesson-missed"), cx.theme.accent)));
        BoardContent {
            last_move: self.found,
            highlighted: step.answers().filter(|_| helping).collect(),
            players: vec![(
                learner,
                t!(locale, "puzzle-side", color = locale.color(learner)),
                format!("{}/{}", self.step + 1, LESSON.len()),
            )],
            terms: locale.rule(self.position.variant().rule()),
            caption: sentences[0].0.clone(),
            sentences,
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        match self.found {
            Some(_) => vec![Hint::key(Key::Enter, "key-next")],
            None => vec![Hint::arrows("←↑↓→", "key-move"), Hint::key(Key::Enter, "key-place")],
        }
    }

    fn on_key(&mut self, key: Key, _: Context<'_>) -> Effect {
        match key {
            Key::Enter | Key::Right | Key::Char(' ') if self.step + 1 == LESSON.len() => {
                Page::Puzzle(None).into()
            }
            Key::Enter | Key::Right | Key::Char(' ') => {
                *self = LessonPage::at(self.step + 1);
                Effect::Redraw
            }
            _ => Effect::Nothing,
        }
    }

    fn takes_stones(&self) -> bool {
        self.found.is_none()
    }

    fn play(&mut self, point: Point) -> Effect {
        self.found = LESSON[self.step].answers().find(|&answer| answer == point);
        self.missed = self.found.is_none();
        // The step about fouls has an answer that cannot be played.
        if self.found.is_some() {
            self.position.place(point).ok();
        }
        Effect::Redraw
    }
}
