//! What is said of a study's position.

use gomoku_rules::{ClassicOpening, Move, record::Setup};

use super::Study;
use crate::{
    client::tone::Tone,
    i18n::t,
    protocol::{Access, Solving},
};

/// Each has a digit as its key.
pub const NUMBERED_MOVES: usize = 9;

impl Study<'_> {
    pub fn title(self) -> String {
        let locale = self.client.locale();
        match self.owner.is_some() || self.title.is_some() {
            true => locale.study_title(&self.title),
            false => t!(locale, "study-shared"),
        }
    }

    pub fn chapter_line(self) -> String {
        let title = self.client.locale().chapter_title(&self.chapter, self.chapter_index);
        if self.chapter_count > 1 {
            format!("{}/{} {title}", self.chapter_index + 1, self.chapter_count)
        } else {
            title
        }
    }

    pub fn terms(self) -> String {
        let (locale, variant) = (self.client.locale(), self.position.variant());
        let access = match self.owner {
            Some(_) => t!(locale, "study-access", access = self.access.to_string()),
            None => t!(locale, "study-not-kept"),
        };
        let opening = ClassicOpening::of_moves(variant.size(), self.moves())
            .filter(|_| self.setup == Setup::default());
        Vec::from_iter(
            [locale.rule(variant.rule())]
                .into_iter()
                .chain(opening.map(|it| locale.opening_name(it)))
                .chain([access]),
        )
        .join(" · ")
    }

    /// Those who have the board have a star.
    pub fn people(self) -> String {
        let names = self
            .visitors
            .iter()
            .map(|(name, has_board)| format!("{name}{}", if *has_board { "*" } else { "" }));
        t!(
            self.client.locale(),
            "study-people",
            count = self.visitor_count,
            names = Vec::from_iter(names).join(", ")
        )
    }

    pub fn last_move(self) -> String {
        let locale = self.client.locale();
        let Some(played) = self.moves().next_back() else { return t!(locale, "study-at-start") };
        let key = if self.is_main_line || self.solving.is_some() {
            "study-move"
        } else {
            "study-move-in-variation"
        };
        t!(
            locale,
            key,
            number = self.shown,
            color = locale.color(!self.position.to_move()),
            at = locale.played(played)
        )
    }

    fn next_moves(self) -> Option<String> {
        let locale = self.client.locale();
        let label = |played: Move| {
            self.annotations
                .labels
                .iter()
                .find(|it| played.point() == Some(it.0))
                .map(|it| format!(" {}", it.1))
        };
        let entry = |(&played, key): (&Move, usize)| {
            let key = if key <= NUMBERED_MOVES { format!("{key}:") } else { String::new() };
            format!("{key}{}{}", locale.played(played), label(played).unwrap_or_default())
        };
        let all = Vec::from_iter(self.next.iter().zip(1..).map(entry)).join("  ");
        (self.next.len() > 1).then(|| t!(locale, "study-next", moves = all))
    }

    /// The most pressing first.
    pub fn sentences(self) -> Vec<(String, Tone)> {
        let locale = self.client.locale();
        let say = |key, tone| {
            Some((t!(locale, key, color = locale.color(self.position.to_move())), tone))
        };
        let state = match self.solving {
            Some(solving @ Solving::Wrong) => say(solving.into(), Tone::Bad),
            Some(solving @ (Solving::Right | Solving::Solved)) => say(solving.into(), Tone::Good),
            Some(solving) => say(solving.into(), Tone::Accent),
            None if self.tried > 0 => say("study-trying", Tone::Accent),
            None if !self.follows => say("study-wandering", Tone::Accent),
            None => None,
        };
        let winner = self.position.outcome().and_then(|it| it.winner);
        let won = winner
            .map(|color| (t!(locale, "study-won", color = locale.color(color)), Tone::Strong));
        let comment = self.annotations.comment.lines().map(|line| (line.to_owned(), Tone::Plain));
        let is_blank = self.position.board().stone_count() == 0
            && self.line.is_empty()
            && self.annotations.comment.is_empty()
            && self.may_edit;
        let advice = is_blank.then(|| {
            (
                t!(
                    locale,
                    if self.access == Access::Private {
                        "study-blank-private"
                    } else {
                        "study-blank"
                    }
                ),
                Tone::Faint,
            )
        });
        state
            .into_iter()
            .chain(won)
            .chain(comment)
            .chain(self.next_moves().map(|it| (it, Tone::Faint)))
            .chain(advice)
            .collect()
    }

    /// For those who do not see the board.
    pub fn marks(self) -> Option<String> {
        let (locale, notes) = (self.client.locale(), &self.annotations);
        let shapes = notes.shapes.iter().map(|(point, shape)| {
            format!("{point} {}", t!(locale, "study-shape", shape = shape.to_string()))
        });
        let all = Vec::from_iter(
            notes.labels.iter().map(|(point, text)| format!("{point} {text}")).chain(shapes),
        );
        (!all.is_empty()).then(|| t!(locale, "study-marks", marks = all.join(", ")))
    }
}
