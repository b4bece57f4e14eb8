//! Each player's own view, which draws on several owners. It is built once at the end of an input,
//! however much has changed, and sent only if it differs.

use std::{collections::BTreeSet, sync::Arc};

use foldhash::HashMap;

use super::{
    context::Connection,
    games::{Games, holiday_of},
    inbox::Inbox,
    scope::Scoped,
};
use crate::{
    key_lists::KeyLists,
    protocol::{Event, PlayerId, PlayerView, ReadyCheck},
};

/// The owners that a view draws on, beside the accounts.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub games: &'a Games,
    pub inbox: &'a Inbox,
    pub key_lists: &'a KeyLists,
}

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
    pub fn build(
        &self,
        Sources { games, inbox, key_lists }: Sources<'_>,
        id: PlayerId,
    ) -> Option<PlayerView> {
        let (account, table) = (self.accounts.account_or_guest(id)?, games.table(id));
        let ready_check = table.filter(|room| room.awaits_ready(id)).and_then(|room| {
            Some(ReadyCheck {
                opponent: room.participant(!room.host)?.name.clone(),
                deadline: room.ready_by?,
            })
        });
        let challenges = games.challenges_to(self.accounts, id);
        let waiting = challenges.iter().filter(|it| it.settings.is_correspondence()).count() as u32;
        Some(PlayerView {
            id,
            name: account.name.clone(),
            resume_code: self.accounts.resume_code(id),
            keys: account.keys.clone(),
            bot: account.bot,
            live_games: games.capacity(id),
            preferences: account.preferences,
            learning: account.learning.clone(),
            newcomer: self.accounts.is_newcomer(id),
            table: table.map(|room| room.id),
            practice: games.practice(id).map(|room| room.id),
            ready_check,
            challenges,
            games: games.summaries(self.accounts, self.cx, id, games.plays_several(id)),
            holiday: holiday_of(account, self.cx),
            unread: inbox.unread(self.accounts, id) + waiting,
            friends_only: account.social.friends_only,
            ignored: self.accounts.ignored_by(id).map(|(id, name)| (id, name.clone())).collect(),
            admin: account.keys.iter().any(|key| key_lists.is_admin(Some(key.id))),
        })
    }

    /// A connection's first event says who it is.
    pub fn on_connect(&mut self, sources: Sources<'_>, connection: Connection) {
        let Some(view) = self.build(sources, connection.player).map(Arc::new) else {
            return;
        };
        self.cx.send(connection.id, Event::Player(view.clone()));
        self.state.sent.entry(connection.player).or_insert(view);
    }

    /// Returns the players who were outdated, and are offline.
    pub fn send_outdated(&mut self, sources: Sources<'_>) -> Vec<PlayerId> {
        let mut offline = Vec::new();
        for player in std::mem::take(&mut self.state.outdated) {
            if !self.presence.is_online(player) {
                self.state.sent.remove(&player);
                offline.push(player);
            } else if let Some(view) = self.build(sources, player)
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
