//! The operator's recurring events. Each is made when the one before it starts.

use super::Tournaments;
use crate::{
    lobby::{context::Timer, scope::Scoped},
    protocol::{Timestamp, TournamentTerms},
};

impl Scoped<'_, Tournaments> {
    pub fn make_scheduled(&mut self) {
        let events = self.cx.config.events.clone();
        self.state.scheduled.resize(events.len(), Timestamp::default());
        for (index, (recurrence, terms)) in events.into_iter().enumerate() {
            let starts = recurrence.next_after(self.cx.now.date);
            let terms = TournamentTerms { starts: Some(starts), ..terms };
            // It may be there from before a restart.
            let variant = terms.settings.variant;
            let is_made = self.state.loaded.values().any(|it| {
                it.tournament.organiser.is_none()
                    && it.tournament.terms.settings.variant == variant
                    && (
                        &it.tournament.terms.name,
                        it.tournament.terms.format,
                        it.tournament.terms.starts,
                    ) == (&terms.name, terms.format, terms.starts)
            });
            if std::mem::replace(&mut self.state.scheduled[index], starts) != starts && !is_made {
                self.open(terms, None, Vec::new());
            }
        }
        let next = self.state.scheduled.iter().min().map(|&at| self.moment_of(at));
        self.cx.timers.set(Timer::Schedule, next);
    }
}
