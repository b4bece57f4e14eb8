//! Messages that tell the user how to reach this server again.

use super::state::Client;
use crate::{i18n::t, protocol::Code};

impl Client {
    /// A message that tells how to use a code with `ssh`.
    pub fn ssh_line(&self, key: &str, code: Code) -> String {
        t!(self.locale(), key, destination = &*self.connection.destination, code = code.as_str())
    }

    pub fn goodbye(&self, lobby_closed: bool) -> String {
        let (locale, mid_game) = (self.locale(), self.is_playing_a_person());
        let code = self.me().resume_code.filter(|_| mid_game);
        let resume = code.map(|code| self.ssh_line("goodbye-guest", code));
        match resume {
            _ if lobby_closed && !self.connection.local => {
                let lines = [t!(locale, "goodbye-closing")].into_iter().chain(resume);
                lines.collect::<Vec<_>>().join("\r\n")
            }
            Some(resume) => resume,
            None if mid_game => t!(locale, "goodbye-mid-game"),
            None => t!(locale, "goodbye", name = self.me().name.as_str()),
        }
    }
}
