//! What happens by itself as time passes.

use std::time::Duration;

use super::state::{App, Following};
use crate::{
    client::Purpose,
    protocol::{Command, Moment},
    ui::views::Effect,
};

/// How long a result stays up before the next game is followed.
const TIME_TO_SEE_A_RESULT: Duration = Duration::from_secs(8);
/// Screens that tick together cost less than one by one, and nobody sees a clock this late.
const TICK_GRID: Duration = Duration::from_millis(20);

impl App {
    pub fn next_tick(&self) -> Option<Moment> {
        self.next_tick.map(|due| due.rounded_up(TICK_GRID))
    }

    pub fn tick(&mut self, now: Moment) {
        if self.next_tick.take_if(|due| *due <= now).is_some() {
            self.with_main(|view, cx| view.on_tick(now, cx));
            if self.bitmaps_resume.take_if(|due| *due <= now).is_some() {
                self.update_theme();
            }
            if self.dialog().is_some() || matches!(self.following, Following::NextAt(_)) {
                self.apply(Effect::Redraw);
            }
        }
    }

    pub(super) fn schedule(&mut self, now: Moment) {
        let (views, cx) = self.views();
        let main = views.main_mut().schedule(now, cx);
        let dialog =
            self.dialog().is_some().then(|| self.front()).and_then(|(it, cx)| it.schedule(now, cx));
        self.next_tick = [main, dialog, self.bitmaps_resume, self.follow_best_game(now)]
            .into_iter()
            .flatten()
            .min();
    }

    /// Returns when to look again.
    fn follow_best_game(&mut self, now: Moment) -> Option<Moment> {
        let ended = self.room().is_some_and(|room| !room.is_live() && room.my_seat().is_none());
        let due = match self.following {
            Following::No => return None,
            Following::Yes => now + TIME_TO_SEE_A_RESULT,
            Following::NextAt(due) => due,
        };
        if ended && due <= now {
            self.send(Command::WatchBest, Purpose::Show);
        }
        let next = Some(due).filter(|_| ended && due > now);
        self.following = next.map_or(Following::Yes, Following::NextAt);
        next
    }
}
