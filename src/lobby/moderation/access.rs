//! Who is let in.

use super::Moderation;
use crate::{
    key_lists::{Admit, KeyLists},
    lobby::{
        context::{Connection, LobbyEvent},
        scope::Scoped,
    },
    protocol::{Address, DisconnectReason, KeyId, Penalty, PlayerId},
};

impl Scoped<'_, Moderation> {
    pub fn set_key_lists(&mut self, lists: KeyLists) {
        let old = std::mem::replace(&mut self.state.key_lists, lists);
        let changed = old.admins.symmetric_difference(&self.state.key_lists.admins);
        for account in changed.filter_map(|&key| self.accounts.with_key(key)) {
            self.cx.emit(LobbyEvent::PlayerChanged(account.id));
        }
        self.cx.emit(LobbyEvent::AccessChanged);
    }

    /// Why they may not enter, if they may not.
    pub fn denial(&self, key: Option<KeyId>, address: Option<Address>) -> Option<DisconnectReason> {
        match self.cx.config.admit {
            _ if self.state.key_lists.is_admin(key) => None,
            Admit::Listed if !self.state.key_lists.has(key) => Some(DisconnectReason::NotListed),
            Admit::Keys if key.is_none() => Some(DisconnectReason::KeysOnly),
            _ => {
                let ban = self.sanction_on(Penalty::Ban, key, address)?;
                Some(DisconnectReason::Banned { until: ban.until, reason: ban.reason.clone() })
            }
        }
    }

    /// The open connections that would not be let in now.
    pub fn denied_connections(&self) -> Vec<(Connection, DisconnectReason)> {
        let open = self.presence.connections().chain(self.presence.one_shots());
        let mut denied: Vec<_> =
            open.filter_map(|it| Some((it, self.denial(it.key, it.address)?))).collect();
        denied.sort_by_key(|(connection, _)| connection.id);
        denied
    }

    /// Whether they have an account, and none of its keys would be let in.
    pub fn is_locked_out(&self, player: PlayerId) -> bool {
        let account = self.accounts.account(player);
        account
            .is_some_and(|it| it.keys.iter().all(|key| self.denial(Some(key.id), None).is_some()))
    }
}
