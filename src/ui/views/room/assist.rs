//! The engine's help in a game against the computer.

use gomoku_engine::{Analysis, Sight};
use gomoku_rules::{Move, Point};

use crate::{
    client::{Intent, Room, Tone},
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult},
    ui::views::view::Effect,
};

/// For one turn.
#[derive(Default)]
pub struct Assist {
    hint_wanted: bool,
    analysis: Option<Analysis>,
    refused: bool,
}

impl Assist {
    pub fn ask_for_hint(&mut self, room: Room<'_>) -> Effect {
        match room.hint() {
            Intent::Hint => (self.hint_wanted, self.refused) = (true, false),
            error => return error.into(),
        }
        Effect::Redraw
    }

    pub fn request(&self, room: Room<'_>) -> Option<AnalysisRequest> {
        let wanted = self.hint_wanted || room.client.preferences().assist;
        let due = wanted && self.analysis.is_none() && !self.refused;
        room.assisted_position().filter(|_| due).cloned().map(AnalysisRequest::Hint)
    }

    pub fn on_result(&mut self, result: AnalysisResult) {
        match result {
            AnalysisResult::Position { analysis, .. } => self.analysis = Some(analysis),
            AnalysisResult::Refused(_) => self.refused = true,
            _ => {}
        }
    }

    pub fn hint(&self) -> Option<Move> {
        self.analysis.as_ref().filter(|_| self.hint_wanted)?.best
    }

    /// The stones of every four and open three. They wait for the engine's answer, which is what
    /// marks the game as assisted.
    pub fn threatening_stones(&self, room: Room<'_>) -> Vec<Point> {
        let shown = room.client.preferences().assist && self.analysis.is_some();
        let rows = room.assisted_position().filter(|_| shown).map(|it| Sight::of(it).rows());
        rows.into_iter().flatten().flat_map(|row| row.stones).collect()
    }

    pub fn sentences(&self, room: Room<'_>) -> Vec<(String, Tone)> {
        let Some((analysis, position)) = self.analysis.as_ref().zip(room.assisted_position())
        else {
            return Vec::new();
        };
        let (locale, assisted) = (room.client.locale(), room.client.preferences().assist);
        let hint = self.hint().map(|it| (t!(locale, "hint", best = it.to_string()), Tone::Accent));
        let standing =
            assisted.then(|| (locale.standing(analysis, position.to_move()), Tone::Plain));
        hint.into_iter().chain(standing).collect()
    }
}
