//! What stays on the terminal afterwards.

use super::state::Client;
use crate::i18n::t;

impl Client {
    pub fn goodbye(&self, lobby_closed: bool) -> String {
        let (locale, mid_game) = (self.locale(), self.is_playing_a_person());
        let resume = self.me().resume_code.filter(|_| mid_game).map(|code| {
            let destination = &*self.connection.destination;
            t!(locale, "goodbye-guest", destination = destination, code = code.as_str())
        });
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
