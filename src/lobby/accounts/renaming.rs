//! Giving players names that cannot be mistaken for anyone else's.

use super::{Accounts, names};
use crate::{
    lobby::context::{Connection, Context, LobbyEvent, Quota},
    protocol::{Name, Notice, PlayerId, Refusal, SystemMessage},
    store::Change,
};

/// Takes a player's old names out of their finished games.
pub(super) fn erase_name(cx: &mut Context, player: PlayerId, new: Name) {
    cx.store(Change::RenameInGames(player, new.clone()));
    cx.emit(LobbyEvent::NameErased(player, new));
}

impl Accounts {
    pub(super) fn free_name(&self, cx: &mut Context, wanted: Option<Name>) -> Name {
        names::choose(wanted, |name| self.names.lookalikes(name).next().is_some(), &mut cx.rng)
    }

    fn ensure_name_is_free(&self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        let taken =
            names::is_reserved(name) || self.names.lookalikes(name).any(|owner| owner != player);
        // A stored name stays its owner's, whatever it resembles.
        if taken && self.name(player) != Some(name) { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    pub fn rename(
        &mut self,
        cx: &mut Context,
        caller: Connection,
        name: Name,
        may_speak: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.ensure_name_is_free(caller.player, &name)?;
        let Some(old) = self.name(caller.player).filter(|&old| *old != name).cloned() else {
            return Ok(());
        };
        may_speak?;
        cx.spend(caller, Quota::Rename)?;
        self.set_name(cx, caller.player, name.clone());
        cx.emit(LobbyEvent::Message(caller.room, SystemMessage::Renamed(old, name)));
        Ok(())
    }

    /// The old name goes from finished games too, and no chat is told what it was.
    pub fn rename_by_admin(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        name: Name,
    ) -> Result<(), Refusal> {
        self.ensure_name_is_free(player, &name)?;
        self.set_name(cx, player, name.clone());
        erase_name(cx, player, name);
        cx.emit(LobbyEvent::Notify(player, Notice::RenamedByAdmin));
        Ok(())
    }

    fn set_name(&mut self, cx: &mut Context, player: PlayerId, new: Name) {
        let (Some(old), at) = (self.name(player).cloned(), cx.now.date) else { return };
        self.names.remove(&old, player);
        self.names.insert(&new, player);
        self.update(cx, player, |account| {
            account.name = new.clone();
            Change::Name { player, name: new.clone(), at }
        });
        cx.emit(LobbyEvent::PlayerRenamed { player, old, new });
    }
}
