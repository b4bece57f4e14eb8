//! Who may enter and speak: the operator's lists of keys, sanctions, reports and the admins' log.

mod access;
mod players;
mod reports;
mod sanctions;

use std::collections::VecDeque;

use self::players::Departure;
use super::{
    context::{Connection, LobbyEvent},
    scope::Scoped,
};
use crate::{
    key_lists::KeyLists,
    protocol::{
        AdminReply, AuditEntry, ChatText, DisconnectReason, KeyId, Name, Refusal, Report, Sanction,
    },
    store::{Change, LOG_LINES_LOADED, SavedModeration},
};

/// Lists have the oldest first.
#[derive(Default)]
pub struct Moderation {
    key_lists: KeyLists,
    sanctions: Vec<Sanction>,
    reports: VecDeque<Report>,
    reports_made: u32,
    log: VecDeque<AuditEntry>,
    departures: VecDeque<Departure>,
}

impl Moderation {
    pub fn restore(
        SavedModeration { sanctions, reports, reports_made, log }: SavedModeration,
    ) -> Moderation {
        Moderation {
            sanctions,
            reports: reports.into(),
            reports_made,
            log: log.into(),
            ..Moderation::default()
        }
    }

    pub fn key_lists(&self) -> &KeyLists {
        &self.key_lists
    }

    pub fn admin_key(&self, caller: Connection) -> Result<KeyId, Refusal> {
        caller.key.filter(|_| self.key_lists.is_admin(caller.key)).ok_or(Refusal::NotAdmin)
    }

    fn ensure_no_admin(&self, keys: &[KeyId]) -> Result<(), Refusal> {
        let has_admin = keys.iter().any(|&key| self.key_lists.is_admin(Some(key)));
        if has_admin { Err(Refusal::IsAdmin) } else { Ok(()) }
    }

    pub fn audit_log(&self) -> AdminReply {
        AdminReply::Log(self.log.iter().rev().cloned().collect())
    }
}

impl Scoped<'_, Moderation> {
    pub fn audit(&mut self, key: KeyId, action: String) {
        let name = self.accounts.with_key(key).map(|account| account.name.clone());
        tracing::info!(%key, admin = name.as_ref().map(Name::as_str), action, "admin action");
        let entry = AuditEntry { at: self.cx.now.date, key, name, action };
        self.cx.store(Change::AuditEntry(Box::new(entry.clone())));
        if self.state.log.len() >= LOG_LINES_LOADED {
            self.state.log.pop_front();
        }
        self.state.log.push_back(entry);
    }

    pub fn kick(&mut self, name: &Name, reason: Option<ChatText>) -> Result<(), Refusal> {
        let player = self.presence.online_as(name).ok_or(Refusal::NoSuchPlayer)?;
        self.state.ensure_no_admin(&self.player_info(name)?.keys)?;
        for connection in self.presence.connections_of(player) {
            self.cx.emit(LobbyEvent::Disconnect(
                connection.id,
                DisconnectReason::Kicked(reason.clone()),
            ));
        }
        Ok(())
    }
}
