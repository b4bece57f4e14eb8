//! Adding keys to an account, and removing them.

use std::time::Duration;

use super::Accounts;
use crate::{
    lobby::context::{Connection, Context, LobbyEvent},
    protocol::{Code, KeyId, LinkedKey, PlayerId, Refusal, SecretKind},
    store::Change,
};

const LINK_TIME: Duration = Duration::from_secs(10 * 60);
const MAX_KEYS: usize = 10;

impl Accounts {
    /// Takes it from any account that has it.
    pub(super) fn add_key(&mut self, cx: &mut Context, player: PlayerId, id: KeyId) {
        if let Some(old) = self.by_key.insert(id, player).and_then(|old| self.players.get_mut(&old))
        {
            old.account.keys.retain(|linked| linked.id != id);
        }
        let key = LinkedKey { id, added: cx.now.date };
        self.update(cx, player, |account| {
            account.keys.push(key);
            Change::Key { player, key }
        });
    }

    pub fn create_link_code(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
    ) -> Result<Code, Refusal> {
        if self.account(player).ok_or(Refusal::NeedsKey)?.keys.len() >= MAX_KEYS {
            return Err(Refusal::TooManyKeys);
        }
        let (code, now) = (Code::secret(SecretKind::Link, &mut cx.rng), cx.now.moment);
        self.link_codes.retain(|_, &mut (_, until)| until > now);
        self.link_codes.insert(player, (code, now + LINK_TIME));
        Ok(code)
    }

    /// Moves the caller's key to the account that gave the code, and returns that account. If it was
    /// the old account's only key, its games come along and it is deleted.
    pub fn link(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        code: Code,
        may_speak: Result<(), Refusal>,
        seated: bool,
    ) -> Result<PlayerId, Refusal> {
        let (key, old) = caller.key.zip(self.account(caller.player)).ok_or(Refusal::NeedsKey)?;
        let mut valid = self.link_codes.iter().filter(|&(_, &(_, until))| until > cx.now.moment);
        let (&into, _) = valid.find(|&(_, &(given, _))| given == code).ok_or(Refusal::BadCode)?;
        let (from, last_key) = (old.id, old.keys.len() == 1);
        may_speak?;
        if from == into {
            return Err(Refusal::KeyInUse);
        }
        if last_key && !old.ratings.is_empty() {
            return Err(Refusal::HasOwnRating);
        }
        if seated {
            return Err(Refusal::StillSeated);
        }
        self.link_codes.remove(&into);
        self.add_key(cx, into, key);
        if last_key {
            self.unregister(from);
            cx.store(Change::Merge { from, into });
            cx.emit(LobbyEvent::AccountMerged { from, into });
        }
        Ok(into)
    }

    /// The key in use cannot go, so an account always keeps one that works.
    pub fn remove_key(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        key: KeyId,
        may_speak: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.with_key(key).filter(|owner| owner.id == caller.player).ok_or(Refusal::NoSuchKey)?;
        if caller.key == Some(key) {
            return Err(Refusal::KeyInUse);
        }
        may_speak?;
        self.by_key.remove(&key);
        // Whoever had the key may have asked for a code.
        self.link_codes.remove(&caller.player);
        self.update(cx, caller.player, |account| {
            account.keys.retain(|linked| linked.id != key);
            Change::RemoveKey(key)
        });
        Ok(())
    }
}
