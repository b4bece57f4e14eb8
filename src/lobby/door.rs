//! Who is let in, and who is sent away.

use std::sync::Arc;

use super::{presence::Connection, state::Lobby};
use crate::{
    key_lists::{Admit, KeyLists},
    protocol::{
        Address, ChatContent, ChatLine, ConnectionId, ConnectionKind, DisconnectReason, Event,
        KeyId, Notice, Penalty, SystemMessage, Visitor,
    },
};

/// A full server lets a player in beside this many of their links, which may be dead.
const LINKS_OF_A_RETURNING_PLAYER: usize = 2;

impl Lobby {
    pub(super) fn connect(&mut self, id: ConnectionId, mut visitor: Visitor) {
        let Visitor { key, key_failed, kind, address, .. } = visitor;
        let reconnect = visitor.reconnect.take();
        let full = visitor.overflow
            && reconnect.is_none()
            && !self.lists.is_admin(key)
            && !self.is_returning(&visitor);
        if let Some(why) = self.objection(key, address).or(full.then_some(DisconnectReason::Full)) {
            return self.dismiss(id, why);
        }
        let guest = reconnect.as_ref().and_then(|it| self.readmit_guest(&it.player));
        let unknown =
            guest.is_none() && key.is_some_and(|key| self.accounts.with_key(key).is_none());
        if unknown && reconnect.is_some() {
            return self.dismiss(id, DisconnectReason::KeyRemoved);
        }
        let registers = unknown && kind != ConnectionKind::OneShot { register: false };
        let denied = registers && !self.lists.has(key) && !self.spend_new_account(address);
        if denied && self.policy.admit != Admit::Anyone {
            return self.dismiss(id, DisconnectReason::NoNewAccounts);
        }
        visitor.key.take_if(|_| denied || unknown && !registers);
        visitor.wanted_name.take_if(|_| self.sanction_on(Penalty::Mute, key, address).is_some());
        let player = guest.unwrap_or_else(|| self.identify(visitor));
        let connection = Connection {
            id,
            player,
            key,
            address,
            program: kind == ConnectionKind::Program,
            room: None,
        };
        if let ConnectionKind::OneShot { .. } = kind {
            self.effects.send(id, Event::Player(Arc::new(self.player_view(player))));
            self.effects.send(id, Event::Lobby(self.fresh_listing()));
            self.glances.insert(id, connection);
            // Forgets them again, unless they are here anyway.
            self.touched.insert(player);
            return;
        }
        self.attach(connection, reconnect.as_deref());
        if reconnect.is_none() {
            let why_a_guest =
                denied.then_some(Notice::NoAccount).or(key_failed.then_some(Notice::KeyFailed));
            self.greet(connection, why_a_guest);
        }
    }

    /// Whether it is a one-shot command that needs no new account.
    pub(super) fn only_reads(&self, visitor: &Visitor) -> bool {
        let unknown = visitor.key.is_some_and(|key| self.accounts.with_key(key).is_none());
        matches!(visitor.kind, ConnectionKind::OneShot { register } if !(register && unknown))
    }

    fn greet(
        &mut self,
        Connection { id, player, program, .. }: Connection,
        why_a_guest: Option<Notice>,
    ) {
        for line in &self.policy.greeting {
            let content = ChatContent::System(SystemMessage::Greeting(line.clone()));
            self.effects.send(id, Event::Chat(Arc::new(ChatLine { at: self.now.date, content })));
        }
        if let Some(notice) = why_a_guest {
            self.effects.send(id, Event::Notice(notice));
        } else if !program && self.presence[player].connections.len() > 1 {
            self.effects.send(id, Event::Notice(Notice::AlsoConnected));
        }
    }

    fn objection(&self, key: Option<KeyId>, address: Option<Address>) -> Option<DisconnectReason> {
        match self.policy.admit {
            _ if self.lists.is_admin(key) => None,
            Admit::Listed if !self.lists.has(key) => Some(DisconnectReason::NotListed),
            Admit::Keys if key.is_none() => Some(DisconnectReason::KeysOnly),
            _ => {
                let ban = self.sanction_on(Penalty::Ban, key, address)?;
                Some(DisconnectReason::Banned { until: ban.until, reason: ban.reason.clone() })
            }
        }
    }

    fn is_returning(&self, visitor: &Visitor) -> bool {
        let guest = visitor.resume_code.and_then(|code| self.presence.with_resume_code(code));
        let account = || Some(self.accounts.with_key(visitor.key?)?.id);
        guest.or_else(account).filter(|&player| self.presence.contains(player)).is_some_and(
            |player| {
                self.ensure_not_playing(player).is_err()
                    && self.presence[player].connections.len() <= LINKS_OF_A_RETURNING_PLAYER
            },
        )
    }

    pub(super) fn dismiss(&mut self, connection: ConnectionId, why: DisconnectReason) {
        self.effects.send(connection, Event::Disconnected(why));
        self.disconnect(connection);
    }

    /// Sends away those who would not be let in now. A player with no way back loses their seats.
    pub(super) fn clear_the_unwelcome(&mut self) {
        let objected =
            |it: &Connection| Some((it.id, it.player, self.objection(it.key, it.address)?));
        let mut unwelcome: Vec<_> =
            self.presence.connections().chain(self.glances.values()).filter_map(objected).collect();
        unwelcome.sort_by_key(|&(connection, ..)| connection);
        let mut barred: Vec<_> = unwelcome.iter().map(|&(_, player, _)| player).collect();
        unwelcome.into_iter().for_each(|(connection, _, why)| self.dismiss(connection, why));
        let seated = self
            .rooms
            .values()
            .flat_map(|room| room.people())
            .filter_map(|it| self.accounts.get(it));
        let locked_out = seated
            .filter(|it| it.keys.iter().all(|key| self.objection(Some(key.id), None).is_some()));
        barred.extend(locked_out.map(|account| account.id));
        for player in barred {
            if self.presence.contains(player) && self.presence[player].connections.is_empty() {
                self.presence[player].seats().for_each(|room| self.vacate(room, player));
            }
        }
    }

    pub(super) fn take_lists(&mut self, lists: KeyLists) {
        let old = std::mem::replace(&mut self.lists, lists);
        let changed = old.admins.symmetric_difference(&self.lists.admins);
        self.touched.extend(changed.filter_map(|&key| Some(self.accounts.with_key(key)?.id)));
        self.clear_the_unwelcome();
    }
}
