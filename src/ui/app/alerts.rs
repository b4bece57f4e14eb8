//! Calls the attention of a user who may be looking elsewhere.

use super::state::{Alert, App};
use crate::{i18n::t, protocol::Moment, terminal::copy_to_clipboard, ui::views::is_short_of_time};

impl App {
    /// Whether it needs to know if the window has the focus.
    pub fn notifies(&self) -> bool {
        self.client.preferences().bell && self.probe.notifier().is_some()
    }

    pub(super) fn send_alert(&mut self, now: Moment, out: &mut Vec<u8>) {
        let short_of_time = self.room().is_some_and(|room| is_short_of_time(room, now));
        let became_short =
            !std::mem::replace(&mut self.short_of_time, short_of_time) && short_of_time;
        let alert = self.alert.take().or(became_short.then_some(Alert::Time));
        let Some(alert) = alert.filter(|_| self.client.preferences().bell) else { return };
        out.push(b'\x07');
        // Anyone can send challenges without end, and they must not pile up on a desktop.
        let fresh = !matches!(alert, Alert::Challenge)
            || !std::mem::replace(&mut self.notified_of_challenge, true);
        if let Some(notifier) = self.probe.notifier().filter(|_| fresh && !self.probe.focused) {
            let locale = self.client.locale();
            notifier.notify(&t!(locale, "title"), &t!(locale, alert.into()), out);
        }
    }

    /// A terminal that has no title might print the sequence.
    pub(super) fn copy(&mut self, text: &str) {
        if self.capabilities.has_title {
            copy_to_clipboard(text, &mut self.unsent);
        }
    }
}
