//! The engine's help in a game against the computer.

use gomoku_engine::{Analysis, ThreatMap};
use gomoku_rules::{Phase, Point, Position};
use ratatui::style::Style;

use super::RoomScreen;
use crate::{
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Opponent, Refusal},
    ui::intent::{Intent, Viewer},
};

/// For one turn.
#[derive(Default)]
pub struct Advice {
    hint_wanted: bool,
    seen: Option<Analysis>,
    refused: bool,
}

impl RoomScreen {
    pub(super) fn may_be_helped(&self, viewer: Viewer<'_>) -> bool {
        matches!(self.view.settings.opponent, Opponent::Computer(_)) && self.is_playing(viewer)
    }

    fn position_to_advise_on(&self, viewer: Viewer<'_>) -> Option<&Position> {
        let game = self.game().filter(|game| game.phase() == Phase::Play)?;
        (self.may_be_helped(viewer) && self.awaits_viewer(viewer)).then(|| game.position())
    }

    pub fn ask_for_hint(&mut self, viewer: Viewer<'_>) -> Intent {
        match self.position_to_advise_on(viewer) {
            Some(_) => (self.advice.hint_wanted, self.advice.refused) = (true, false),
            None if self.view.settings.between_people() => {
                return Intent::Complain(viewer.locale.refusal(&Refusal::NoEngineInGame));
            }
            None => return Intent::Complain(t!(viewer.locale, "hint-not-now")),
        }
        Intent::Redraw
    }

    pub fn question(&self, viewer: Viewer<'_>) -> Option<AnalysisRequest> {
        let Advice { hint_wanted, seen, refused } = &self.advice;
        let wanted = (*hint_wanted || viewer.preferences.assist) && seen.is_none() && !refused;
        self.position_to_advise_on(viewer).filter(|_| wanted).cloned().map(AnalysisRequest::Hint)
    }

    pub fn hear(&mut self, finding: AnalysisResult) -> Intent {
        match finding {
            AnalysisResult::Position { position, analysis, .. }
                if self.game().is_some_and(|it| *it.position() == *position) =>
            {
                self.advice.seen = Some(analysis);
            }
            AnalysisResult::Refused(_) => self.advice.refused = true,
            _ => {}
        }
        Intent::Redraw
    }

    pub(super) fn hinted_point(&self) -> Option<Point> {
        self.advice
            .seen
            .as_ref()
            .filter(|_| self.advice.hint_wanted && self.past.is_none())?
            .best?
            .point()
    }

    /// The stones of every four and open three. They wait for the engine's answer, which is what
    /// marks the game as assisted.
    pub(super) fn threatening_stones(&self, viewer: Viewer<'_>) -> Vec<Point> {
        let shown = viewer.preferences.assist && self.advice.seen.is_some() && self.past.is_none();
        let rows =
            self.position_to_advise_on(viewer).filter(|_| shown).map(|it| ThreatMap::of(it).rows());
        rows.into_iter().flatten().flat_map(|row| row.stones).collect()
    }

    pub(super) fn advice(&self, viewer: Viewer<'_>) -> Vec<(String, Style)> {
        let Some((seen, position)) =
            self.advice.seen.as_ref().zip(self.position_to_advise_on(viewer))
        else {
            return Vec::new();
        };
        let hint = seen.best.filter(|_| self.advice.hint_wanted);
        let hint = hint
            .map(|best| (t!(viewer.locale, "hint", best = best.to_string()), viewer.theme.accent));
        let standing = viewer
            .preferences
            .assist
            .then(|| (viewer.locale.standing(seen, position.to_move()), Style::new()));
        hint.into_iter().chain(standing).collect()
    }
}
