//! The players whom a player ignores.

use super::{Accounts, Kind};
use crate::{
    lobby::context::{Connection, Context},
    protocol::{Event, Name, Notice, PlayerId, Refusal},
    store::Change,
};

const MAX_IGNORED: usize = 100;

impl Accounts {
    fn ignored_ids(&self, player: PlayerId) -> &[PlayerId] {
        self.account_or_guest(player).map_or(&[], |account| &account.ignored)
    }

    /// Less the guests who have gone, and the accounts that have been deleted.
    pub fn ignored_by(&self, player: PlayerId) -> impl Iterator<Item = (PlayerId, &Name)> {
        let known = self.ignored_ids(player).iter().filter_map(|id| self.players.get(id));
        known.filter(|it| it.kind != Kind::Deleted).map(|it| (it.account.id, &it.account.name))
    }

    pub fn ignores(&self, player: PlayerId, other: PlayerId) -> bool {
        self.ignored_ids(player).contains(&other)
    }

    pub fn either_ignores(&self, one: PlayerId, other: PlayerId) -> bool {
        self.ignores(one, other) || self.ignores(other, one)
    }

    /// `shown` is the list that the caller was last sent. Someone on it may since have left, or
    /// taken another name.
    pub fn set_ignored(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        name: &Name,
        ignore: bool,
        shown: &[(PlayerId, Name)],
    ) -> Result<(), Refusal> {
        let listed =
            shown.iter().find(|(_, it)| !ignore && it.key() == name.key()).map(|&(id, _)| id);
        let other = listed.or_else(|| self.named(name)).ok_or(Refusal::NoSuchPlayer)?;
        if other == caller.player {
            return Err(Refusal::Yourself);
        }
        let others = self.ignored_by(caller.player).map(|(id, _)| id).filter(|&id| id != other);
        let ignored: Vec<_> = others.chain(ignore.then_some(other)).collect();
        if ignored.len() > MAX_IGNORED {
            return Err(Refusal::TooManyIgnored);
        }
        self.update(cx, caller.player, |account| {
            account.ignored.clone_from(&ignored);
            Change::Ignored(caller.player, ignored)
        });
        cx.send(
            caller.id,
            Event::Notice(if ignore { Notice::Ignoring } else { Notice::NotIgnoring }),
        );
        Ok(())
    }
}
