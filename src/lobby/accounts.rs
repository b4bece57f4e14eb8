use foldhash::HashMap;

use super::name_index::NameIndex;
use crate::{
    protocol::{KeyId, LinkedKey, Name, PlayerId},
    store::Account,
};

/// Every account, so that logging in, naming and rating never wait for the disk.
#[derive(Default)]
pub struct Accounts {
    by_id: HashMap<PlayerId, Account>,
    by_key: HashMap<KeyId, PlayerId>,
    names: NameIndex,
}

impl Accounts {
    pub fn insert(&mut self, account: Account) {
        self.by_key.extend(account.keys.iter().map(|key| (key.id, account.id)));
        self.names.insert(&account.name, account.id);
        self.by_id.insert(account.id, account);
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn remove(&mut self, id: PlayerId) {
        if let Some(account) = self.by_id.remove(&id) {
            self.names.remove(&account.name, id);
            account.keys.iter().for_each(|key| _ = self.by_key.remove(&key.id));
        }
    }

    pub fn get(&self, id: PlayerId) -> Option<&Account> {
        self.by_id.get(&id)
    }

    /// Names and keys are indexed, and have their own methods.
    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Account> {
        self.by_id.get_mut(&id)
    }

    pub fn with_key(&self, key: KeyId) -> Option<&Account> {
        self.get(*self.by_key.get(&key)?)
    }

    pub fn names(&self) -> &NameIndex {
        &self.names
    }

    /// Says whether there is such an account.
    pub fn rename(&mut self, id: PlayerId, name: Name) -> bool {
        let Some(account) = self.by_id.get_mut(&id) else { return false };
        self.names.remove(&account.name, id);
        self.names.insert(&name, id);
        account.name = name;
        true
    }

    pub fn add_key(&mut self, id: PlayerId, key: LinkedKey) {
        self.remove_key(key.id);
        if let Some(account) = self.by_id.get_mut(&id) {
            account.keys.push(key);
            self.by_key.insert(key.id, id);
        }
    }

    pub fn remove_key(&mut self, key: KeyId) {
        if let Some(account) = self.by_key.remove(&key).and_then(|owner| self.by_id.get_mut(&owner))
        {
            account.keys.retain(|linked| linked.id != key);
        }
    }
}
