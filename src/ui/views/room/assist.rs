//! The engine's help in a game against the computer.

use gomoku_engine::{Analysis, ThreatMap};
use gomoku_rules::{Phase, Point, Position};
use ratatui::style::Style;

use super::RoomScreen;
use crate::{
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Opponent, Refusal},
    ui::intent::{Context, Intent},
};

/// For one turn.
#[derive(Default)]
pub struct Assist {
    hint_wanted: bool,
    analysis: Option<Analysis>,
    refused: bool,
}

impl RoomScreen {
    pub(super) fn may_be_assisted(&self, cx: Context<'_>) -> bool {
        matches!(self.view.settings.opponent, Opponent::Computer(_)) && self.is_playing(cx)
    }

    fn assisted_position(&self, cx: Context<'_>) -> Option<&Position> {
        let game = self.game().filter(|game| game.phase() == Phase::Play)?;
        (self.may_be_assisted(cx) && self.awaits_viewer(cx)).then(|| game.position())
    }

    pub fn ask_for_hint(&mut self, cx: Context<'_>) -> Intent {
        match self.assisted_position(cx) {
            Some(_) => (self.assist.hint_wanted, self.assist.refused) = (true, false),
            None if self.view.settings.between_people() => {
                return Intent::Error(cx.locale.refusal(&Refusal::NoEngineInGame));
            }
            None => return Intent::Error(t!(cx.locale, "hint-not-now")),
        }
        Intent::Redraw
    }

    pub fn analysis_request(&self, cx: Context<'_>) -> Option<AnalysisRequest> {
        let Assist { hint_wanted, analysis, refused } = &self.assist;
        let wanted = (*hint_wanted || cx.preferences.assist) && analysis.is_none() && !refused;
        self.assisted_position(cx).filter(|_| wanted).cloned().map(AnalysisRequest::Hint)
    }

    pub fn on_analysis(&mut self, result: AnalysisResult) -> Intent {
        match result {
            AnalysisResult::Position { position, analysis, .. }
                if self.game().is_some_and(|it| *it.position() == *position) =>
            {
                self.assist.analysis = Some(analysis);
            }
            AnalysisResult::Refused(_) => self.assist.refused = true,
            _ => {}
        }
        Intent::Redraw
    }

    pub(super) fn hinted_point(&self) -> Option<Point> {
        self.assist
            .analysis
            .as_ref()
            .filter(|_| self.assist.hint_wanted && self.past.is_none())?
            .best?
            .point()
    }

    /// The stones of every four and open three. They wait for the engine's answer, which is what
    /// marks the game as assisted.
    pub(super) fn threatening_stones(&self, cx: Context<'_>) -> Vec<Point> {
        let shown = cx.preferences.assist && self.assist.analysis.is_some() && self.past.is_none();
        let rows = self.assisted_position(cx).filter(|_| shown).map(|it| ThreatMap::of(it).rows());
        rows.into_iter().flatten().flat_map(|row| row.stones).collect()
    }

    pub(super) fn assist(&self, cx: Context<'_>) -> Vec<(String, Style)> {
        let Some((analysis, position)) =
            self.assist.analysis.as_ref().zip(self.assisted_position(cx))
        else {
            return Vec::new();
        };
        let hint = analysis.best.filter(|_| self.assist.hint_wanted);
        let hint =
            hint.map(|best| (t!(cx.locale, "hint", best = best.to_string()), cx.theme.accent));
        let standing = cx
            .preferences
            .assist
            .then(|| (cx.locale.standing(analysis, position.to_move()), Style::new()));
        hint.into_iter().chain(standing).collect()
    }
}
