//! A tournament's hall.

mod draw;
mod tables;
mod wall;

use std::time::Duration;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::view::{Context, Effect, Frame, Layer, View};
use crate::{
    client::{Hall, Intent},
    i18n::{COUNTDOWN_SECONDS, t},
    protocol::{Command, Decision, Moment, Timestamp, TournamentCommand},
    terminal::Key,
    ui::{
        canvas::Canvas,
        widgets::{Hint, cycle},
    },
};

/// Each has the message `hall-tab-NAME`, and a digit as its key.
#[derive(Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(prefix = "hall-tab-", serialize_all = "snake_case")]
enum Sheet {
    #[default]
    Standings,
    Games,
    Crosstable,
    Boards,
    Log,
}

#[derive(Default)]
pub struct HallScreen {
    sheet: Sheet,
    /// Until the user moves it, Enter joins and the list stays on their own line.
    selected: Option<usize>,
    /// Rounds back from the latest.
    back: usize,
}

impl HallScreen {
    fn round(&self, hall: Hall<'_>) -> usize {
        hall.latest_round().saturating_sub(self.back)
    }

    fn row_count(&self, hall: Hall<'_>) -> usize {
        match self.sheet {
            Sheet::Standings | Sheet::Crosstable => hall.view.standings.len(),
            Sheet::Games => hall.round_or_draft(self.round(hall)).len(),
            Sheet::Boards => hall.view.boards.len(),
            Sheet::Log => hall.progress.log.len(),
        }
    }

    fn row(&self, hall: Hall<'_>) -> usize {
        let me = hall.index_of(hall.client.me().id);
        let own = match self.sheet {
            Sheet::Standings | Sheet::Crosstable => {
                hall.view.standings.iter().position(|it| Some(it.entrant) == me)
            }
            Sheet::Games => hall
                .round_or_draft(self.round(hall))
                .iter()
                .rposition(|it| me.and_then(|me| it.seat_of(me)).is_some()),
            _ => None,
        };
        self.selected.or(own).unwrap_or(0).min(self.row_count(hall).saturating_sub(1))
    }

    /// What Enter does, and the message that says so.
    fn action(&self, hall: Hall<'_>) -> Option<(Intent, &'static str)> {
        let (row, at_rest) =
            (self.row(hall), self.sheet == Sheet::Standings && self.selected.is_none());
        Some(match self.sheet {
            _ if at_rest && let Some(room) = hall.my_room() => {
                (Command::Watch(room).into(), "key-return")
            }
            _ if at_rest && hall.may_join() => (hall.send(TournamentCommand::Join), "key-join"),
            Sheet::Standings | Sheet::Crosstable => {
                (hall.entrant_menu(hall.view.standings.get(row)?.entrant).into(), "key-more")
            }
            Sheet::Games if self.row_count(hall) > 0 => {
                (hall.open_pairing(self.round(hall), row), "key-open")
            }
            Sheet::Boards => {
                let id = hall.view.boards.get(row)?.pairing?;
                (
                    Command::Watch(hall.rounds.get(id.round)?.get(id.board)?.room?).into(),
                    "key-watch",
                )
            }
            _ => return None,
        })
    }

    fn show(&mut self, sheet: Sheet) {
        *self = HallScreen { sheet, ..HallScreen::default() };
    }
}

impl View for HallScreen {
    fn layer(&self) -> Layer {
        Layer::Screen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        cx.client.hall().into_iter().for_each(|hall| self.draw_panes(canvas, hall, cx));
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-hall")
    }

    fn title(&self, cx: Context<'_>) -> String {
        cx.client
            .hall()
            .map(|it| format!("{} · {}", cx.locale.tournament_name(&it.terms), it.id))
            .unwrap_or_default()
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let Some(hall) = cx.client.hall() else { return Vec::new() };
        let has_rounds =
            matches!(self.sheet, Sheet::Games | Sheet::Crosstable) && hall.latest_round() > 0;
        let hints = [
            self.action(hall).map(|(_, meaning)| Hint::key(Key::Enter, meaning)),
            hall.may_start().then(|| Hint::key(Key::Char('s'), "key-start")),
            Some(Hint::arrows("←→", "key-view")),
            Some(Hint::key(Key::Esc, "key-menu")),
            has_rounds.then(|| Hint::arrows(", .", "key-round")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let Some(hall) = cx.client.hall() else { return Effect::Nothing };
        match key {
            Key::Left | Key::Right => {
                cycle(
                    Sheet::VARIANTS.iter().copied(),
                    &mut self.sheet,
                    if key == Key::Left { -1 } else { 1 },
                );
                self.show(self.sheet);
            }
            Key::Char(digit @ '1'..='5') => {
                self.show(Sheet::VARIANTS[usize::from(digit as u8 - b'1')])
            }
            Key::Up => self.select(self.row(hall).saturating_sub(1), cx),
            Key::Down => self.select(self.row(hall) + 1, cx),
            Key::Home => self.select(0, cx),
            Key::End => self.select(usize::MAX, cx),
            Key::Char(',' | '<') => self.back = (self.back + 1).min(hall.latest_round()),
            Key::Char('.' | '>') => self.back = self.back.saturating_sub(1),
            Key::Enter => {
                return self.action(hall).map_or(Effect::Nothing, |(intent, _)| intent.into());
            }
            Key::Esc => return hall.menu().into(),
            Key::Char('s') if hall.may_start() => {
                return hall.start_round().into();
            }
            Key::Char('q') => return Command::StepOut.into(),
            Key::Char(']') => return cx.client.next_game().into(),
            Key::Char(typed) if !typed.is_whitespace() => return Effect::Chat(typed.into()),
            _ => return Effect::Nothing,
        }
        Effect::Redraw
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        super::view::paste_into_chat(text, cx)
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        Frame { tabs: &[], chat: self.panes(cx).chat, message: cx.message }
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        let Some(hall) = cx.client.hall() else { return };
        let is_stale = |decision: &Decision, at: Timestamp| {
            at < hall.progress.round_began
                || *decision == Decision::DraftDropped && !hall.progress.draft.is_empty()
        };
        match (self.sheet, hall.progress.log.last().filter(|it| !is_stale(&it.decision, it.at))) {
            (Sheet::Crosstable, _) => {
                canvas.put(area, &t!(cx.locale, "hall-crosstable-legend"), cx.theme.faint)
            }
            (_, Some(entry)) => {
                canvas.put(area, &cx.locale.decision(&hall, &entry.decision), cx.theme.accent)
            }
            _ if hall.takes_entries() => {
                // The code is the part that cannot be guessed.
                let whole = Some(hall.invitation()).filter(|it| canvas.width(it) <= area.width);
                let line = whole.unwrap_or_else(|| format!("ssh ... join {}", hall.id));
                canvas.put(area, &line, cx.theme.faint)
            }
            _ => return,
        };
    }

    fn schedule(&mut self, now: Moment, cx: Context<'_>) -> Option<Moment> {
        let left = cx.client.hall()?.progress.due?.0 - Timestamp::now().0;
        (left > 0)
            .then(|| now + Duration::from_secs(if left < COUNTDOWN_SECONDS + 60 { 1 } else { 60 }))
    }

    fn on_tick(&mut self, _: Moment, cx: Context<'_>) -> Effect {
        Effect::RedrawParts(vec![self.panes(cx).head])
    }

    fn select(&mut self, row: usize, cx: Context<'_>) {
        self.selected =
            cx.client.hall().map(|hall| row.min(self.row_count(hall).saturating_sub(1)));
    }
}
