//! Who a connection is: accounts, names, linked keys and guests' resume codes.

use std::{collections::BTreeMap, time::Duration};

use rand::RngExt;

use super::{names, presence::Connection, quotas::Quota, state::Lobby};
use crate::{
    protocol::{
        Code, DisconnectReason, Event, KeyId, LinkedKey, Moment, Name, NameKey, Notice, PlayerId,
        PlayerView, Preferences, Refusal, Reply, Response, RoomId, SecretKind, SystemMessage,
        Visitor,
    },
    store::{Account, Change},
};

const LINK_TIME: Duration = Duration::from_secs(10 * 60);
const MAX_KEYS: usize = 10;

/// Each account's latest link code, until it is used or runs out.
pub type LinkCodes = BTreeMap<PlayerId, (Code, Moment)>;

impl Lobby {
    /// Finds or makes the visitor's player, and makes them present.
    pub(super) fn identify(&mut self, visitor: Visitor) -> PlayerId {
        if let Some(account) = visitor.key.and_then(|key| self.accounts.with_key(key)) {
            self.presence.admit(account.id, account.name.clone(), None);
            return account.id;
        }
        let id = PlayerId(self.rng.random_range(1..i64::MAX));
        let name = self.free_name(visitor.wanted_name);
        let resume_code =
            visitor.key.is_none().then(|| Code::secret(SecretKind::Resume, &mut self.rng));
        self.presence.admit(id, name.clone(), resume_code);
        self.presence[id].newcomer = true;
        if let Some(key) = visitor.key {
            self.accounts.insert(Account {
                id,
                name: name.clone(),
                bot: false,
                preferences: Preferences::default(),
                puzzles: Default::default(),
                keys: Vec::new(),
                ratings: Vec::new(),
                ignored: Vec::new(),
            });
            self.effects.changes.push(Change::Name { player: id, name, at: self.now.date });
            self.add_key(id, key);
        }
        id
    }

    /// `None` unless they were a guest.
    pub(super) fn readmit_guest(&mut self, reconnect: &PlayerView) -> Option<PlayerId> {
        let (code, name) = (reconnect.resume_code?, self.free_name(Some(reconnect.name.clone())));
        self.presence.admit(reconnect.id, name, Some(code));
        Some(reconnect.id)
    }

    fn free_name(&mut self, wanted: Option<Name>) -> Name {
        let indexes = [self.accounts.names(), self.presence.names()];
        let taken =
            |name: &Name| indexes.iter().any(|index| index.lookalikes(name).next().is_some());
        names::choose(wanted, taken, &mut self.rng)
    }

    fn add_key(&mut self, player: PlayerId, key: KeyId) {
        let key = LinkedKey { id: key, added: self.now.date };
        self.accounts.add_key(player, key);
        self.effects.changes.push(Change::Key { player, key });
        self.touched.insert(player);
    }

    pub(super) fn owner_of(&self, name: &NameKey) -> Option<PlayerId> {
        self.accounts.names().owner(name).or(self.presence.names().owner(name))
    }

    pub(super) fn name_of(&self, player: PlayerId) -> Option<&Name> {
        let present = || self.presence.contains(player).then(|| &self.presence[player].name);
        self.accounts.get(player).map(|account| &account.name).or_else(present)
    }

    pub(super) fn ensure_name_is_free(&self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        // A stored name stays its owner's, whatever it resembles.
        if self.name_of(player) == Some(name) {
            return Ok(());
        }
        let indexes = [self.accounts.names(), self.presence.names()];
        let mut lookalikes = indexes.iter().flat_map(|index| index.lookalikes(name));
        let taken = names::is_reserved(name) || lookalikes.any(|owner| owner != player);
        if taken { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    pub(super) fn rename(&mut self, caller: Connection, name: Name) -> Result<(), Refusal> {
        self.ensure_name_is_free(caller.player, &name)?;
        let old = self.presence[caller.player].name.clone();
        if old == name {
            return Ok(());
        }
        self.ensure_not_muted(caller)?;
        self.spend(caller, Quota::Rename)?;
        self.give_name(caller.player, name.clone(), caller.room);
        self.tell(caller.room, SystemMessage::Renamed(old, name));
        Ok(())
    }

    pub(super) fn give_name(&mut self, player: PlayerId, name: Name, watching: Option<RoomId>) {
        if self.accounts.rename(player, name.clone()) {
            self.effects.changes.push(Change::Name {
                player,
                name: name.clone(),
                at: self.now.date,
            });
        }
        if !self.presence.contains(player) {
            return;
        }
        let old = self.presence[player].name.clone();
        self.presence.rename(player, name.clone());
        self.touched.insert(player);
        self.listing.outdate();
        for id in self.presence[player].seats().chain(watching) {
            if let Some(room) = self.rooms.get_mut(&id) {
                room.rename(player, &old, &name);
                self.touched.extend(room.invitation.as_ref().map(|invitation| invitation.player));
            }
            self.refresh(id);
        }
    }

    /// Takes a player's name out of their finished games, on disk and in rooms.
    pub(super) fn erase_name(&mut self, player: PlayerId, new: Name) {
        self.missed.relabel(player, &new);
        let mut changed = Vec::new();
        for room in self.rooms.values_mut() {
            if room.has_played(player) {
                room.edit().relabel(player, &new);
                changed.push(room.id);
            }
        }
        changed.into_iter().for_each(|room| self.refresh(room));
        let ignoring = self.presence.online().filter(|(_, it)| {
            it.view.as_ref().is_some_and(|view| view.ignored.iter().any(|&(id, _)| id == player))
        });
        self.touched.extend(ignoring.map(|(id, _)| id));
        self.effects.changes.push(Change::Relabel(player, new));
    }

    /// Their games stay in their opponents' histories, under no name.
    pub(super) fn delete_account(
        &mut self,
        caller: Connection,
        name: &Name,
    ) -> Result<(), Refusal> {
        let player = caller.player;
        if self.accounts.get(player).ok_or(Refusal::NeedsKey)?.name.key() != name.key() {
            return Err(Refusal::NotYourName);
        }
        self.ensure_not_playing(player)?;
        self.presence[player].seats().for_each(|room| self.vacate(room, player));
        self.accounts.remove(player);
        self.link_codes.remove(&player);
        self.missed.take(player);
        self.forget_in_chats(player, name);
        self.erase_name(player, names::deleted());
        self.effects.changes.push(Change::DeleteAccount(player));
        self.parting.extend(
            self.presence[player]
                .connections
                .iter()
                .map(|&id| (id, DisconnectReason::AccountDeleted)),
        );
        Ok(())
    }

    pub(super) fn prefer(&mut self, caller: Connection, preferences: Preferences) {
        let account = self.accounts.get_mut(caller.player);
        if let Some(account) = account.filter(|account| account.preferences != preferences) {
            account.preferences = preferences;
            self.effects.changes.push(Change::Preferences(caller.player, preferences));
            self.touched.insert(caller.player);
        }
    }

    pub(super) fn is_bot(&self, player: PlayerId) -> bool {
        self.accounts.get(player).is_some_and(|account| account.bot)
    }

    /// A rating belongs to one of the two rankings, so the first rated game settles it.
    pub(super) fn declare_bot(&mut self, caller: Connection, bot: bool) -> Result<(), Refusal> {
        let account = self.accounts.get_mut(caller.player).ok_or(Refusal::NeedsKey)?;
        if account.bot == bot {
            return Ok(());
        }
        if !account.ratings.is_empty() {
            return Err(Refusal::AlreadyRated);
        }
        if self.presence[caller.player].seats().next().is_some() {
            return Err(Refusal::StillSeated);
        }
        account.bot = bot;
        self.effects.changes.push(Change::Bot(caller.player, bot));
        self.touched.insert(caller.player);
        self.listing.outdate();
        Ok(())
    }

    pub(super) fn offer_link(&mut self, caller: Connection) -> Reply {
        if self.accounts.get(caller.player).ok_or(Refusal::NeedsKey)?.keys.len() >= MAX_KEYS {
            return Err(Refusal::TooManyKeys);
        }
        let (code, now) = (Code::secret(SecretKind::Link, &mut self.rng), self.now.moment);
        self.link_codes.retain(|_, &mut (_, until)| until > now);
        self.link_codes.insert(caller.player, (code, now + LINK_TIME));
        Ok(Response::LinkCode(code))
    }

    /// If this was the old account's only key, its games come along and it is deleted.
    pub(super) fn link(&mut self, caller: Connection, code: Code) -> Result<(), Refusal> {
        let (key, old) =
            caller.key.zip(self.accounts.get(caller.player)).ok_or(Refusal::NeedsKey)?;
        let offer = self
            .link_codes
            .iter()
            .find(|&(_, &(offered, until))| offered == code && until > self.now.moment);
        let new = offer.and_then(|(&owner, _)| self.accounts.get(owner)).ok_or(Refusal::BadCode)?;
        let (old_id, new_id, new_name, last_key) =
            (old.id, new.id, new.name.clone(), old.keys.len() == 1);
        self.ensure_not_muted(caller)?;
        if old_id == new_id {
            return Err(Refusal::KeyInUse);
        }
        if last_key && !old.ratings.is_empty() {
            return Err(Refusal::HasOwnRating);
        }
        if self.presence[old_id].seats().next().is_some() {
            return Err(Refusal::StillSeated);
        }
        self.link_codes.remove(&new_id);
        self.add_key(new_id, key);
        if last_key {
            self.accounts.remove(old_id);
            self.effects.changes.push(Change::Merge { from: old_id, into: new_id });
        }
        self.presence.admit(new_id, new_name, None);
        for connection in self.connections_with_key(old_id, key) {
            self.detach(connection.id);
            self.attach(Connection { player: new_id, ..connection }, None);
        }
        for &connection in &self.presence[new_id].connections {
            self.effects.send(connection, Event::Notice(Notice::KeyLinked));
        }
        Ok(())
    }

    /// The key in use cannot go, so an account always keeps one that works.
    pub(super) fn remove_key(&mut self, caller: Connection, key: KeyId) -> Result<(), Refusal> {
        self.accounts
            .with_key(key)
            .filter(|owner| owner.id == caller.player)
            .ok_or(Refusal::NoSuchKey)?;
        if caller.key == Some(key) {
            return Err(Refusal::KeyInUse);
        }
        self.ensure_not_muted(caller)?;
        self.accounts.remove_key(key);
        // Whoever had the key may have asked for a code.
        self.link_codes.remove(&caller.player);
        self.effects.changes.push(Change::RemoveKey(key));
        self.touched.insert(caller.player);
        for connection in self.connections_with_key(caller.player, key) {
            self.dismiss(connection.id, DisconnectReason::KeyRemoved);
        }
        Ok(())
    }

    fn connections_with_key(&self, player: PlayerId, key: KeyId) -> Vec<Connection> {
        self.presence
            .connections_of(player)
            .filter(|connection| connection.key == Some(key))
            .collect()
    }

    pub(super) fn resume(&mut self, caller: Connection, code: Code) -> Result<(), Refusal> {
        let present = self.presence.with_resume_code(code);
        let present = present.map(|guest| (guest, self.presence[guest].name.clone()));
        let (guest, name) = present.or_else(|| self.missed.guest(code)).ok_or(Refusal::BadCode)?;
        if guest != caller.player {
            self.ensure_not_playing(caller.player)?;
            self.detach(caller.id);
            // The caller may hold the guest's old name, from the same user name.
            self.tell_players();
            let name = self.free_name(Some(name));
            self.presence.admit(guest, name, Some(code));
            self.attach(Connection { player: guest, key: None, ..caller }, None);
        }
        Ok(())
    }
}
