//! Mutes and bans: imposing them, finding them and lifting them.

use super::Moderation;
use crate::{
    lobby::{
        context::{Connection, LobbyEvent},
        scope::Scoped,
    },
    protocol::{
        Address, AdminReply, Event, KeyId, Notice, Penalty, Refusal, Sanction, SanctionRequest,
        SanctionTarget, Timestamp,
    },
    store::Change,
};

const MAX_SANCTIONS: usize = 10_000;

impl Sanction {
    fn is_in_force(&self, now: Timestamp) -> bool {
        self.until.is_none_or(|until| until > now)
    }
}

impl Scoped<'_, Moderation> {
    /// The one that lasts longest. What applies to one key applies to all of its account's.
    pub fn sanction_on(
        &self,
        penalty: Penalty,
        key: Option<KeyId>,
        address: Option<Address>,
    ) -> Option<&Sanction> {
        let account = key.and_then(|key| self.accounts.with_key(key));
        let keys = || account.iter().flat_map(|it| &it.keys).map(|it| it.id).chain(key);
        let applies = |sanction: &&Sanction| {
            let there =
                address.is_some_and(|address| sanction.networks.iter().any(|it| address.is_in(it)));
            (there && !(sanction.guests_only && account.is_some()))
                || keys().any(|key| sanction.keys.contains(&key))
        };
        let in_force = self
            .state
            .sanctions
            .iter()
            .filter(|it| it.penalty == penalty && it.is_in_force(self.cx.now.date));
        in_force.filter(applies).max_by_key(|it| it.until.unwrap_or(Timestamp(i64::MAX)))
    }

    /// Asked before anything that shows a player's words to others, or would drop a key that is muted.
    pub fn ensure_may_speak(&self, caller: Connection) -> Result<(), Refusal> {
        if !self.cx.config.guest_chat && caller.guest {
            return Err(Refusal::GuestsCannotChat);
        }
        let muted = !self.state.key_lists.is_admin(caller.key)
            && self.sanction_on(Penalty::Mute, caller.key, caller.address).is_some();
        if muted { Err(Refusal::Muted) } else { Ok(()) }
    }

    pub fn list_sanctions(&self) -> AdminReply {
        let in_force =
            self.state.sanctions.iter().rev().filter(|it| it.is_in_force(self.cx.now.date));
        AdminReply::Sanctions(in_force.cloned().collect())
    }

    pub fn impose(&mut self, penalty: Penalty, request: SanctionRequest) -> Result<(), Refusal> {
        let (name, keys, networks, guests_only) = match request.subject {
            SanctionTarget::Key(key) => (
                self.accounts.with_key(key).map(|it| it.name.clone()),
                vec![key],
                Vec::new(),
                false,
            ),
            SanctionTarget::Network(network) => (None, Vec::new(), vec![network], false),
            SanctionTarget::Player(name) => {
                let mut found = self.player_info(&name)?;
                // A guest has nothing but an address.
                if !request.with_address && !found.keys.is_empty() {
                    found.networks.clear();
                } else if found.networks.is_empty() {
                    return Err(Refusal::NoAddress);
                }
                (Some(found.name), found.keys, found.networks, !request.with_address)
            }
        };
        self.state.ensure_no_admin(&keys)?;
        let now = self.cx.now.date;
        self.drop_sanctions(|old| {
            !old.is_in_force(now)
                || (old.penalty, &old.keys, &old.networks, old.guests_only)
                    == (penalty, &keys, &networks, guests_only)
        });
        if self.state.sanctions.len() >= MAX_SANCTIONS {
            return Err(Refusal::TooManySanctions);
        }
        for account in keys
            .iter()
            .filter_map(|&key| self.accounts.with_key(key))
            .filter(|_| penalty == Penalty::Ban)
        {
            self.cx.emit(LobbyEvent::Banned(account.id));
        }
        let number = self.state.sanctions.last().map_or(1, |latest| latest.number + 1);
        let until = request.term.map(|term| Timestamp(now.0 + term.as_secs() as i64));
        let sanction = Sanction {
            number,
            penalty,
            name,
            keys,
            networks,
            guests_only,
            until,
            reason: request.reason,
        };
        self.cx.store(Change::Sanction(Box::new(sanction.clone())));
        self.state.sanctions.push(sanction);
        match penalty {
            Penalty::Ban => self.cx.emit(LobbyEvent::AccessChanged),
            Penalty::Mute => self.notify_muted(number),
        }
        Ok(())
    }

    fn notify_muted(&mut self, sanction: u32) {
        let is_muted = |it: &Connection| {
            !self.state.key_lists.is_admin(it.key)
                && self
                    .sanction_on(Penalty::Mute, it.key, it.address)
                    .is_some_and(|it| it.number == sanction)
        };
        for connection in
            self.presence.connections().filter(is_muted).map(|it| it.id).collect::<Vec<_>>()
        {
            self.cx.send(connection, Event::Notice(Notice::Muted));
        }
    }

    pub fn lift(&mut self, penalty: Penalty, target: &SanctionTarget) -> Result<(), Refusal> {
        let (now, theirs) = match target {
            SanctionTarget::Player(name) => {
                (self.cx.now.date, self.player_info(name).map(|it| it.keys).unwrap_or_default())
            }
            _ => (self.cx.now.date, Vec::new()),
        };
        let meant = |sanction: &Sanction| match target {
            SanctionTarget::Key(key) => sanction.keys.contains(key),
            SanctionTarget::Network(network) => sanction.networks.contains(network),
            SanctionTarget::Player(name) => {
                sanction.name.as_ref().is_some_and(|it| it.key() == name.key())
                    || theirs.iter().any(|key| sanction.keys.contains(key))
            }
        };
        let lifted =
            self.drop_sanctions(|it| it.penalty == penalty && it.is_in_force(now) && meant(it));
        lifted.then_some(()).ok_or(Refusal::NoSuchSanction)
    }

    /// Says whether there were any.
    fn drop_sanctions(&mut self, unwanted: impl Fn(&Sanction) -> bool) -> bool {
        let before = self.cx.effects.changes.len();
        let dropped = self.state.sanctions.extract_if(.., |it| unwanted(it));
        self.cx.effects.changes.extend(dropped.map(|it| Change::DropSanction(it.number)));
        self.cx.effects.changes.len() > before
    }
}
