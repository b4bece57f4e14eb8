//! The page for a puzzle, a lesson, a rush, or one's own mistakes.

use gomoku_rules::{Point, Position};

use super::{
    board_page::{BoardContent, BoardModel, BoardPage},
    view::{Context, Effect, Layer},
};
use crate::{
    client::{Material, Training},
    protocol::{AnalysisRequest, AnalysisResult, Command, Moment},
    terminal::Key,
    ui::widgets::Hint,
};

pub struct TrainingPage {
    training: Training,
    layer: Layer,
}

fn now(cx: Context<'_>) -> Moment {
    cx.client.handle().clock().now()
}

impl TrainingPage {
    pub fn open(material: Material, layer: Layer, cx: Context<'_>) -> Effect {
        match Training::start(material, &cx.me().learning, now(cx)) {
            Ok(training) => BoardPage::open(TrainingPage { training, layer }),
            Err(refusal) => refusal.into(),
        }
    }

    fn update(&mut self, now: Moment) -> Effect {
        self.training.update(now).map_or(Effect::Redraw, |it| Command::Record(it).into())
    }
}

impl BoardModel for TrainingPage {
    fn layer(&self) -> Layer {
        self.layer
    }

    fn help(&self) -> &'static str {
        if self.training.is_lesson() { "help-lesson" } else { "help-puzzle" }
    }

    fn title(&self, cx: Context<'_>) -> String {
        self.training.title(cx.locale)
    }

    fn position(&self) -> &Position {
        self.training.attempt.position()
    }

    fn content(&self, cx: Context<'_>) -> BoardContent<'_> {
        let (locale, attempt) = (cx.locale, &self.training.attempt);
        let sentences = self.training.sentences(locale, &cx.me().learning);
        let first = sentences.first().map(|(text, _)| text.clone()).unwrap_or_default();
        let is_long = self.training.is_lesson() || cx.theme.glyphs.width(&first) > cx.message.width;
        BoardContent {
            last_move: attempt.last_move(),
            numbered: attempt
                .played()
                .iter()
                .copied()
                .filter(|_| attempt.solution().len() > 1)
                .collect(),
            highlighted: attempt.marked_points(),
            // A lesson may ask for a stone, and not for a free point.
            lit: [
                attempt.lit_stones(),
                attempt
                    .marked_points()
                    .into_iter()
                    .filter(|&it| !self.position().board().is_free(it))
                    .collect(),
            ]
            .concat(),
            hides_fouls: attempt.hides_fouls(),
            players: Vec::from_iter(self.training.side(locale).map(|side| {
                (attempt.solver(), side, locale.rule(self.position().variant().rule()))
            })),
            terms: self.training.standing(locale),
            caption: if is_long { first } else { String::new() },
            sentences: sentences
                .into_iter()
                .map(|(text, tone)| (text, cx.theme.style(tone)))
                .collect(),
            ..BoardContent::default()
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let attempt = &self.training.attempt;
        if attempt.is_over() {
            let enter = Hint::key(
                Key::Enter,
                if attempt.has_more_to_show() { "key-step-on" } else { "key-next" },
            );
            return [enter]
                .into_iter()
                .chain((attempt.solution().len() > 1).then(|| Hint::arrows("←→", "key-solution")))
                .collect();
        }
        let hint = self.deadline().is_none().then(|| Hint::key(Key::Char('!'), "key-hint"));
        hint.into_iter()
            .chain([Hint::key(Key::Enter, "key-place"), Hint::arrows("←↑↓→", "key-move")])
            .collect()
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let attempt = &mut self.training.attempt;
        match key {
            Key::Left | Key::Char(',') => _ = attempt.step(-1),
            Key::Right | Key::Char('.') => _ = attempt.step(1),
            Key::Enter | Key::Char(' ') if attempt.has_more_to_show() => _ = attempt.step(1),
            Key::Enter | Key::Char(' ') if attempt.is_over() => {
                if !self.training.next(&cx.me().learning, now(cx)) {
                    return Effect::CLOSE;
                }
            }
            Key::Char('!' | '！') => self.training.hint(),
            _ => return Effect::Nothing,
        }
        self.update(now(cx))
    }

    fn menu(&self) -> &'static [(char, &'static str)] {
        if self.takes_stones() && self.deadline().is_none() {
            &[('!', "training-hint")]
        } else {
            &[]
        }
    }

    fn takes_stones(&self) -> bool {
        !self.training.attempt.is_over()
    }

    fn play(&mut self, point: Point, cx: Context<'_>) -> Effect {
        self.training.attempt.play(point).map_or_else(Effect::from, |()| self.update(now(cx)))
    }

    fn deadline(&self) -> Option<Moment> {
        self.training.deadline()
    }

    fn on_deadline(&mut self, now: Moment) -> Effect {
        self.update(now)
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        self.training.attempt.request()
    }

    fn on_analysis(&mut self, result: AnalysisResult, cx: Context<'_>) -> Effect {
        self.training.attempt.on_analysis(result);
        self.update(now(cx))
    }
}
