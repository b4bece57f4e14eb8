//! What a training says.

use super::{Plan, RUSH_MISSES, Stage, Training};
use crate::{
    client::tone::Tone,
    i18n::{Locale, t},
    protocol::LearningRecord,
    puzzles::COURSE,
};

/// Above this deviation a rating is still finding its level.
const UNSETTLED: f64 = 110.0;

impl Training {
    pub fn title(&self, locale: Locale) -> String {
        match &self.plan {
            Plan::Puzzle { puzzle, daily, .. } => {
                t!(
                    locale,
                    if *daily { "puzzle-daily-title" } else { "puzzle-title" },
                    number = puzzle.number + 1
                )
            }
            Plan::Rush { .. } => t!(locale, "learn-rush"),
            Plan::Lesson { lesson, .. } => {
                let name = t!(locale, &format!("lesson-{}", COURSE[*lesson].name));
                t!(locale, "lesson-title", number = lesson + 1, count = COURSE.len(), name)
            }
            Plan::Problems { .. } => t!(locale, "training-own"),
        }
    }

    /// Nothing where the player is to choose one.
    pub fn side(&self, locale: Locale) -> Option<String> {
        (!self.attempt.asks_for_a_stone())
            .then(|| t!(locale, "puzzle-side", color = locale.color(self.attempt.solver())))
    }

    /// A few words on how far it has come, or how hard it is. A puzzle's theme would be a hint.
    pub fn standing(&self, locale: Locale) -> String {
        match &self.plan {
            Plan::Puzzle { puzzle, theme, .. } => {
                let theme = (theme.is_some() || self.attempt.is_over())
                    .then(|| format!(" · {}", locale.theme(puzzle.theme)));
                t!(locale, "puzzle-rating", rating = puzzle.rating) + &theme.unwrap_or_default()
            }
            Plan::Rush { solved, missed, .. } => {
                t!(locale, "rush-score", solved = *solved, missed = *missed, most = RUSH_MISSES)
            }
            Plan::Lesson { lesson, step } => {
                t!(locale, "training-step", number = step + 1, count = COURSE[*lesson].steps.len())
            }
            Plan::Problems { waiting, count } => {
                t!(locale, "training-step", number = count - waiting.len(), count = *count)
            }
        }
    }

    /// The most pressing first.
    pub fn sentences(&self, locale: Locale, record: &LearningRecord) -> Vec<(String, Tone)> {
        let attempt = &self.attempt;
        let (feedback, solved) = (attempt.feedback(locale), attempt.stage == Stage::Solved);
        let mut sentences = match &self.plan {
            Plan::Lesson { lesson, step } => {
                let (ending, tone) =
                    if attempt.is_over() { ("-done", Tone::Good) } else { ("", Tone::Plain) };
                let text =
                    t!(locale, &format!("lesson-{}-{}{ending}", COURSE[*lesson].name, step + 1));
                [(text, tone)].into_iter().chain(feedback).collect()
            }
            Plan::Rush { ends: None, solved, .. } => {
                let result =
                    t!(locale, "rush-over", solved = *solved, best = record.best_rush.max(*solved));
                [(result, Tone::Good)].into_iter().chain(feedback).collect()
            }
            _ if solved => {
                feedback.into_iter().chain([(t!(locale, "puzzle-solved"), Tone::Good)]).collect()
            }
            _ if attempt.is_over() || !attempt.played().is_empty() => Vec::from_iter(feedback),
            _ => feedback.into_iter().chain([(attempt.question(locale), Tone::Strong)]).collect(),
        };
        sentences.extend(attempt.reason(locale).map(|text| (text, Tone::Plain)));
        if let Plan::Puzzle { puzzle, rating_before, .. } = self.plan {
            let (rating, streak) = (record.rating.round(), record.streak);
            match rating_before
                .filter(|_| self.reported && record.tried.contains(puzzle.number))
                .map(f64::round)
            {
                None => sentences.push((t!(locale, "puzzle-record", rating, streak), Tone::Faint)),
                Some(before) => {
                    let why =
                        match (record.deviation > UNSETTLED, f64::from(puzzle.rating) > before) {
                            (true, _) => "new",
                            (false, true) => "harder",
                            (false, false) => "easier",
                        };
                    let change = format!("{:+}", rating - before);
                    sentences.push((
                        t!(locale, "puzzle-swing", rating, change, streak, why),
                        Tone::Plain,
                    ));
                }
            }
        }
        sentences
    }
}
