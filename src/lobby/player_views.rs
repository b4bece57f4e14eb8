//! Each player's own view, which draws on several owners. It is built once at the end of an input,
//! however much has changed, and sent only if it differs.

use std::{collections::BTreeSet, sync::Arc};

use foldhash::HashMap;

use super::{context::Connection, games::Games, scope::Scoped};
use crate::{
    key_lists::KeyLists,
    protocol::{Event, PlayerId, PlayerView, ReadyCheck},
};

#[derive(Default)]
pub struct PlayerViews {
    /// What each online player was last sent.
    sent: HashMap<PlayerId, Arc<PlayerView>>,
    outdated: BTreeSet<PlayerId>,
}

impl PlayerViews {
    pub fn sent(&self, player: PlayerId) -> Option<&PlayerView> {
        self.sent.get(&player).map(Arc::as_ref)
    }

    pub fn invalidate(&mut self, player: PlayerId) {
        self.outdated.insert(player);
    }

    /// The old name is on the lists of those who ignore them.
    pub fn on_name_erased(&mut self, player: PlayerId) {
        let ignoring =
            self.sent.values().filter(|view| view.ignored.iter().any(|&(id, _)| id == player));
        self.outdated.extend(ignoring.map(|view| view.id));
    }
}

impl Scoped<'_, PlayerViews> {
    pub fn build(&self, games: &Games, key_lists: &KeyLists, id: PlayerId) -> Option<PlayerView> {
        let (account, table) = (self.accounts.account_or_guest(id)?, games.table(id));
        let ready_check = table.filter(|room| room.awaits_ready(id)).and_then(|room| {
            Some(ReadyCheck {
                opponent: room.participant(!room.host)?.name.clone(),
                deadline: room.ready_by?,
            })
        });
        Some(PlayerView {
            id,
            name: account.name.clone(),
            resume_code: self.accounts.resume_code(id),
            keys: account.keys.clone(),
            bot: account.bot,
            preferences: account.preferences,
            learning: account.learning.clone(),
            newcomer: self.accounts.is_newcomer(id),
            table: table.map(|room| room.id),
            practice: games.practice(id).map(|room| room.id),
            ready_check,
            challenges: games.challenges_to(id),
            ignored: self.accounts.ignored_by(id).map(|(id, name)| (id, name.clone())).collect(),
            admin: account.keys.iter().any(|key| key_lists.is_admin(Some(key.id))),
        })
    }

    /// A connection's first event says who it is.
    pub fn on_connect(&mut self, games: &Games, key_lists: &KeyLists, connection: Connection) {
        let Some(view) = self.build(games, key_lists, connection.player).map(Arc::new) else {
            return;
        };
        self.cx.send(connection.id, Event::Player(view.clone()));
        self.state.sent.entry(connection.player).or_insert(view);
    }

    /// Returns the players who were outdated, and are offline.
    pub fn send_outdated(&mut self, games: &Games, key_lists: &KeyLists) -> Vec<PlayerId> {
        let mut offline = Vec::new();
        for player in std::mem::take(&mut self.state.outdated) {
            if !self.presence.is_online(player) {
                self.state.sent.remove(&player);
                offline.push(player);
            } else if let Some(view) = self.build(games, key_lists, player)
                && self.state.sent(player) != Some(&view)
            {
                let view = Arc::new(view);
                for connection in self.presence.connections_of(player) {
                    self.cx.send(connection.id, Event::Player(view.clone()));
                }
                self.state.sent.insert(player, view);
            }
        }
        offline
    }
}
