//! Mutes and bans: imposing them, finding them and lifting them.

use super::{presence::Connection, state::Lobby};
use crate::{
    protocol::{
        Address, Event, KeyId, Notice, Penalty, Refusal, Sanction, SanctionRequest, SanctionTarget,
        Timestamp,
    },
    store::Change,
};

const MAX_SANCTIONS: usize = 10_000;

impl Sanction {
    pub(super) fn holds_at(&self, now: Timestamp) -> bool {
        self.until.is_none_or(|until| until > now)
    }
}

impl Lobby {
    /// The one that lasts longest. What falls on one key falls on all of its account's.
    pub(super) fn sanction_on(
        &self,
        penalty: Penalty,
        key: Option<KeyId>,
        address: Option<Address>,
    ) -> Option<&Sanction> {
        let account = key.and_then(|key| self.accounts.with_key(key));
        let keys = || account.iter().flat_map(|it| &it.keys).map(|it| it.id).chain(key);
        let falls = |sanction: &&Sanction| {
            let there =
                address.is_some_and(|address| sanction.networks.iter().any(|it| address.is_in(it)));
            (there && !(sanction.guests_only && account.is_some()))
                || keys().any(|key| sanction.keys.contains(&key))
        };
        let in_force = self
            .moderation
            .sanctions
            .iter()
            .filter(|it| it.penalty == penalty && it.holds_at(self.now.date));
        in_force.filter(falls).max_by_key(|it| it.until.unwrap_or(Timestamp(i64::MAX)))
    }

    /// For all that puts a player's words before others, or would shed the keys that a mute is on.
    pub(super) fn ensure_not_muted(&self, caller: Connection) -> Result<(), Refusal> {
        if !self.policy.guest_chat && self.accounts.get(caller.player).is_none() {
            return Err(Refusal::GuestsCannotChat);
        }
        let muted = !self.lists.is_admin(caller.key)
            && self.sanction_on(Penalty::Mute, caller.key, caller.address).is_some();
        if muted { Err(Refusal::Muted) } else { Ok(()) }
    }

    pub(super) fn ensure_no_admin(&self, keys: &[KeyId]) -> Result<(), Refusal> {
        if keys.iter().any(|&key| self.lists.is_admin(Some(key))) {
            Err(Refusal::IsAdmin)
        } else {
            Ok(())
        }
    }

    pub(super) fn impose(
        &mut self,
        penalty: Penalty,
        sentence: SanctionRequest,
    ) -> Result<(), Refusal> {
        let (name, keys, networks, guests_only) = match sentence.subject {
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
                if !sentence.with_address && !found.keys.is_empty() {
                    found.networks.clear();
                } else if found.networks.is_empty() {
                    return Err(Refusal::NoAddress);
                }
                (Some(found.name), found.keys, found.networks, !sentence.with_address)
            }
        };
        self.ensure_no_admin(&keys)?;
        let now = self.now.date;
        self.drop_sanctions(|old| {
            !old.holds_at(now)
                || (old.penalty, &old.keys, &old.networks, old.guests_only)
                    == (penalty, &keys, &networks, guests_only)
        });
        if self.moderation.sanctions.len() >= MAX_SANCTIONS {
            return Err(Refusal::TooManySanctions);
        }
        let number = self.moderation.sanctions.last().map_or(1, |latest| latest.number + 1);
        let until = sentence.term.map(|term| Timestamp(now.0 + term.as_secs() as i64));
        let sanction = Sanction {
            number,
            penalty,
            name,
            keys,
            networks,
            guests_only,
            until,
            reason: sentence.reason,
        };
        self.effects.changes.push(Change::Sanction(Box::new(sanction.clone())));
        self.moderation.sanctions.push(sanction);
        match penalty {
            Penalty::Ban => self.clear_the_unwelcome(),
            Penalty::Mute => self.tell_the_muted(number),
        }
        Ok(())
    }

    fn tell_the_muted(&mut self, sanction: u32) {
        let is_muted = |it: &&Connection| {
            !self.lists.is_admin(it.key)
                && self
                    .sanction_on(Penalty::Mute, it.key, it.address)
                    .is_some_and(|it| it.number == sanction)
        };
        for connection in
            self.presence.connections().filter(is_muted).map(|it| it.id).collect::<Vec<_>>()
        {
            self.effects.send(connection, Event::Notice(Notice::Muted));
        }
    }

    pub(super) fn lift(
        &mut self,
        penalty: Penalty,
        subject: &SanctionTarget,
    ) -> Result<(), Refusal> {
        let (now, theirs) = match subject {
            SanctionTarget::Player(name) => {
                (self.now.date, self.player_info(name).map(|it| it.keys).unwrap_or_default())
            }
            _ => (self.now.date, Vec::new()),
        };
        let meant = |sanction: &Sanction| match subject {
            SanctionTarget::Key(key) => sanction.keys.contains(key),
            SanctionTarget::Network(network) => sanction.networks.contains(network),
            SanctionTarget::Player(name) => {
                sanction.name.as_ref().is_some_and(|it| it.key() == name.key())
                    || theirs.iter().any(|key| sanction.keys.contains(key))
            }
        };
        let lifted =
            self.drop_sanctions(|it| it.penalty == penalty && it.holds_at(now) && meant(it));
        lifted.then_some(()).ok_or(Refusal::NoSuchSanction)
    }

    /// Says whether there were any.
    fn drop_sanctions(&mut self, unwanted: impl Fn(&Sanction) -> bool) -> bool {
        let before = self.effects.changes.len();
        let dropped = self.moderation.sanctions.extract_if(.., |it| unwanted(it));
        self.effects.changes.extend(dropped.map(|it| Change::DropSanction(it.number)));
        self.effects.changes.len() > before
    }
}
