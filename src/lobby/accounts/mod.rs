//! Who players are: accounts and guests, with their names, keys, ratings and settings.
//!
//! Every account is kept in memory, so that logging in, naming and rating never wait for the disk. A
//! guest is kept in the same way, but only while connected or seated, and is never stored.

mod friends;
mod ignore;
mod keys;
mod learning;
mod name_index;
mod names;
mod ratings;
mod renaming;

use foldhash::HashMap;
use rand::RngExt;

use self::{name_index::NameIndex, ratings::RecentWins};
use super::context::{Context, LobbyEvent};
use crate::{
    protocol::{Code, KeyId, Moment, Name, PlayerId, Preferences, Refusal, SecretKind},
    store::{Account, Change},
};

pub use names::computer as computer_name;

#[derive(Default)]
pub struct Accounts {
    players: HashMap<PlayerId, Player>,
    registered: usize,
    by_key: HashMap<KeyId, PlayerId>,
    by_resume_code: HashMap<Code, PlayerId>,
    names: NameIndex,
    /// Each account's latest link code, with when it runs out.
    link_codes: HashMap<PlayerId, (Code, Moment)>,
    recent_wins: RecentWins,
}

struct Player {
    account: Account,
    kind: Kind,
    /// First seen on this visit.
    newcomer: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Registered,
    /// With the code that resumes them.
    Guest(Code),
    /// Known until their connections have been closed.
    Deleted,
}

impl Accounts {
    pub fn restore(accounts: Vec<Account>, recent_wins: RecentWins) -> Accounts {
        let mut restored = Accounts { recent_wins, ..Accounts::default() };
        accounts.into_iter().for_each(|account| restored.insert(account, Kind::Registered, false));
        restored
    }

    fn insert(&mut self, account: Account, kind: Kind, newcomer: bool) {
        self.by_key.extend(account.keys.iter().map(|key| (key.id, account.id)));
        self.names.insert(&account.name, account.id);
        match kind {
            Kind::Guest(code) => _ = self.by_resume_code.insert(code, account.id),
            _ => self.registered += 1,
        }
        self.players.insert(account.id, Player { account, kind, newcomer });
    }

    /// The number of accounts, without guests.
    pub fn count(&self) -> usize {
        self.registered
    }

    /// An account's or a guest's.
    pub fn account_or_guest(&self, player: PlayerId) -> Option<&Account> {
        Some(&self.players.get(&player)?.account)
    }

    /// `None` for a guest.
    pub fn account(&self, player: PlayerId) -> Option<&Account> {
        Some(&self.players.get(&player).filter(|it| it.kind == Kind::Registered)?.account)
    }

    pub fn with_key(&self, key: KeyId) -> Option<&Account> {
        self.account(*self.by_key.get(&key)?)
    }

    pub fn with_resume_code(&self, code: Code) -> Option<&Account> {
        self.account_or_guest(*self.by_resume_code.get(&code)?)
    }

    pub fn named(&self, name: &Name) -> Option<PlayerId> {
        self.names.owner(&name.key())
    }

    /// `None` for a guest's name too.
    pub fn account_named(&self, name: &Name) -> Option<&Account> {
        self.account(self.named(name)?)
    }

    pub fn name(&self, player: PlayerId) -> Option<&Name> {
        Some(&self.account_or_guest(player)?.name)
    }

    /// Only a guest has one.
    pub fn resume_code(&self, player: PlayerId) -> Option<Code> {
        if let Kind::Guest(code) = self.players.get(&player)?.kind { Some(code) } else { None }
    }

    pub fn is_bot(&self, player: PlayerId) -> bool {
        self.account_or_guest(player).is_some_and(|account| account.bot)
    }

    pub fn is_newcomer(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|it| it.newcomer)
    }

    #[cfg(test)]
    pub fn has_only_accounts(&self) -> bool {
        self.players.len() == self.registered
            && self.by_resume_code.is_empty()
            && self.names.len() == self.registered
    }

    /// Finds the key's account or makes one. With no key it makes a guest.
    pub fn log_in(
        &mut self,
        cx: &mut Context,
        key: Option<KeyId>,
        wanted_name: Option<Name>,
    ) -> PlayerId {
        if let Some(account) = key.and_then(|key| self.with_key(key)) {
            return account.id;
        }
        let player = PlayerId(cx.rng.random_range(1..i64::MAX));
        let name = self.free_name(cx, wanted_name);
        let account = Account::new(player, name.clone());
        match key {
            None => self.insert(
                account,
                Kind::Guest(Code::secret(SecretKind::Resume, &mut cx.rng)),
                true,
            ),
            Some(key) => {
                self.insert(account, Kind::Registered, true);
                cx.store(Change::Name { player, name, at: cx.now.date });
                self.add_key(cx, player, key);
            }
        }
        player
    }

    /// Brings back a guest who has been forgotten, under another name if theirs has been taken.
    pub fn resume_guest(&mut self, cx: &mut Context, guest: PlayerId, name: Name, code: Code) {
        if !self.players.contains_key(&guest) {
            let name = self.free_name(cx, Some(name));
            self.restore_guest(guest, name, code);
        }
    }

    /// For a guest who was seated when the server stopped.
    pub fn restore_guest(&mut self, guest: PlayerId, name: Name, code: Code) {
        if !self.players.contains_key(&guest) {
            self.insert(Account::new(guest, name), Kind::Guest(code), false);
        }
    }

    /// For a player who has neither a connection nor a seat. Only an account outlasts this.
    pub fn end_visit(&mut self, id: PlayerId) {
        let Some(player) = self.players.get_mut(&id) else { return };
        match player.kind {
            Kind::Registered => return player.newcomer = false,
            Kind::Guest(code) => _ = self.by_resume_code.remove(&code),
            Kind::Deleted => {}
        }
        self.names.remove(&player.account.name, id);
        self.players.remove(&id);
    }

    /// Changes a player, stores the change unless they are a guest, and has their view sent again.
    fn update(
        &mut self,
        cx: &mut Context,
        id: PlayerId,
        change: impl FnOnce(&mut Account) -> Change,
    ) {
        let Some(player) = self.players.get_mut(&id) else { return };
        let change = change(&mut player.account);
        if player.kind == Kind::Registered {
            cx.store(change);
        }
        cx.emit(LobbyEvent::PlayerChanged(id));
    }

    /// A guest's stay with their screen.
    pub fn set_preferences(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        preferences: Preferences,
    ) {
        if self.account(player).is_some_and(|account| account.preferences != preferences) {
            self.update(cx, player, |account| {
                account.preferences = preferences;
                Change::Preferences(player, preferences)
            });
        }
    }

    /// A rating belongs to one of the two rankings, so the first rated game settles it.
    pub fn declare_bot(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        bot: bool,
        seated: bool,
    ) -> Result<(), Refusal> {
        let account = self.account(player).ok_or(Refusal::NeedsKey)?;
        if account.bot == bot {
            return Ok(());
        }
        if !account.ratings.is_empty() {
            return Err(Refusal::AlreadyRated);
        }
        if seated {
            return Err(Refusal::StillSeated);
        }
        self.update(cx, player, |account| {
            account.bot = bot;
            Change::Bot(player, bot)
        });
        Ok(())
    }

    pub fn confirm_deletion(&self, player: PlayerId, typed: &Name) -> Result<(), Refusal> {
        let account = self.account(player).ok_or(Refusal::NeedsKey)?;
        if account.name.key() == typed.key() { Ok(()) } else { Err(Refusal::NotYourName) }
    }

    /// Their games stay in their opponents' histories, under no name.
    pub fn delete(&mut self, cx: &mut Context, player: PlayerId) {
        let Some(name) = self.unregister(player) else { return };
        cx.emit(LobbyEvent::AccountDeleted(player, name));
        renaming::erase_name(cx, player, Name::deleted());
        cx.store(Change::DeleteAccount(player));
    }

    /// Returns the account's name.
    fn unregister(&mut self, id: PlayerId) -> Option<Name> {
        let player = self.players.get_mut(&id).filter(|it| it.kind == Kind::Registered)?;
        player.account.keys.iter().for_each(|key| _ = self.by_key.remove(&key.id));
        (player.kind, player.account) =
            (Kind::Deleted, Account::new(id, player.account.name.clone()));
        self.registered -= 1;
        self.link_codes.remove(&id);
        Some(player.account.name.clone())
    }
}
