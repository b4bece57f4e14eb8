//! Finding a player by name, even one who has just left.

use super::Moderation;
use crate::{
    lobby::{context::Connection, scope::Scoped},
    protocol::{Address, Name, PlayerId, PlayerInfo, Refusal},
};

/// So many departures are remembered, since whoever is reported has often left.
const DEPARTURES: usize = 2_000;

pub struct Departure {
    connection: Connection,
    name: Name,
}

impl Scoped<'_, Moderation> {
    pub fn on_disconnect(&mut self, connection: Connection) {
        if self.state.departures.len() == DEPARTURES {
            self.state.departures.pop_front();
        }
        let name = self.accounts.name(connection.player).cloned();
        self.state.departures.extend(name.map(|name| Departure { connection, name }));
    }

    fn last_departure(&self, player: PlayerId) -> Option<&Departure> {
        self.state.departures.iter().rfind(|it| it.connection.player == player)
    }

    /// The name that leads to this player now, if any does.
    pub(super) fn current_name(&self, player: PlayerId) -> Option<Name> {
        let name =
            self.accounts.name(player).or_else(|| Some(&self.last_departure(player)?.name))?;
        self.player_info(name).is_ok_and(|it| it.player == player).then(|| name.clone())
    }

    pub fn player_info(&self, name: &Name) -> Result<PlayerInfo, Refusal> {
        let key = name.key();
        let departed = || {
            Some(self.state.departures.iter().rfind(|it| it.name.key() == key)?.connection.player)
        };
        let player = self.accounts.named(name).or_else(departed).ok_or(Refusal::NoSuchPlayer)?;
        let connections = self.presence.connections_of(player).count();
        let last = self.last_departure(player).filter(|_| connections == 0).map(|it| it.connection);
        let addresses =
            self.presence.connections_of(player).chain(last).filter_map(|it| it.address);
        let mut networks: Vec<_> = addresses.map(Address::network).collect();
        networks.sort_unstable();
        networks.dedup();
        // A deleted account's key is known from its last visit.
        let keys = match self.accounts.account(player) {
            Some(account) => account.keys.iter().map(|it| it.id).collect(),
            None => last.and_then(|it| it.key).into_iter().collect(),
        };
        let name = self.accounts.name(player).unwrap_or(name).clone();
        Ok(PlayerInfo { player, name, keys, networks, connections })
    }
}
