use std::time::Duration;

use crate::{
    key_lists::Admit,
    protocol::{ChatText, TournamentTerms},
    tournament::Recurrence,
};

/// What differs between one lobby and another.
#[derive(Clone, Debug)]
pub struct LobbyConfig {
    /// How long a player whose connection drops has before the opponent may claim the game.
    pub grace: Duration,
    /// A host who has pressed no key for this long is asked before a game starts.
    pub host_idle: Duration,
    pub max_rooms: usize,
    pub max_accounts: usize,
    pub chat_lines_a_minute: u32,
    pub limits_addresses: bool,
    /// For one address.
    pub new_accounts_a_day: u32,
    /// Likewise.
    pub new_games_a_day: u32,
    pub admit: Admit,
    pub guest_chat: bool,
    /// The message of the day.
    pub greeting: Vec<ChatText>,
    /// The lobby serves one local terminal.
    pub local: bool,
    pub exhibition: bool,
    /// The operator's recurring tournaments.
    pub events: Vec<(Recurrence, TournamentTerms)>,
    /// A file that `gomoku play` has opened, as a study that is not stored.
    pub opened: Option<Box<crate::study::Study>>,
}

impl Default for LobbyConfig {
    fn default() -> LobbyConfig {
        LobbyConfig {
            grace: Duration::from_secs(60),
            host_idle: Duration::from_secs(60),
            max_rooms: 10_000,
            max_accounts: 100_000,
            chat_lines_a_minute: 60,
            limits_addresses: true,
            new_accounts_a_day: 200,
            new_games_a_day: 3_000,
            admit: Admit::Anyone,
            guest_chat: true,
            greeting: Vec::new(),
            local: false,
            exhibition: false,
            events: Vec::new(),
            opened: None,
        }
    }
}

impl LobbyConfig {
    /// For those with more to do than connect again.
    pub(super) fn long_grace(&self) -> Duration {
        3 * self.grace
    }
}
