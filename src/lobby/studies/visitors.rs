//! Who is in each study, and sending each their view of it.

use std::{sync::Arc, time::Duration};

use super::{Loaded, Studies};
use crate::{
    lobby::{
        accounts::Accounts,
        context::{Connection, Timer},
        scope::Scoped,
    },
    protocol::{ConnectionId, Event, Name, PlayerId, RoomId, StudyId, StudyView},
    study::Viewer,
};

pub(super) const MAX_VISITORS: usize = 1000;
const VISITORS_NAMED: usize = 30;
/// A study is sent less often the more visitors it has. Whoever acts is answered at once.
const MIN_INTERVAL: Duration = Duration::from_millis(30);
const INTERVAL_PER_VISITOR: Duration = Duration::from_millis(2);

pub(super) struct StudyVisitor {
    pub viewer: Viewer,
    /// The chapter whose problem they were last said to have solved.
    pub solved: Option<u32>,
    sent: Option<Arc<StudyView>>,
}

/// The first few visitors, and how many there are.
type People = (Vec<(Name, bool)>, usize);

impl Loaded {
    fn people(&self, accounts: &Accounts) -> People {
        let mut players: Vec<_> = self
            .visitors
            .values()
            .map(|it| (!self.study.may_edit(it.viewer.player), it.viewer.player))
            .collect();
        players.sort_unstable();
        players.dedup();
        let named = players
            .iter()
            .take(VISITORS_NAMED)
            .filter_map(|&(watches, player)| Some((accounts.name(player)?.clone(), !watches)));
        (named.collect(), players.len())
    }

    fn view(
        &self,
        viewer: &Viewer,
        (visitors, visitor_count): People,
        accounts: &Accounts,
    ) -> Arc<StudyView> {
        let owner = self.study.owner.and_then(|it| accounts.name(it).cloned());
        Arc::new(StudyView { owner, visitors, visitor_count, ..self.study.view(viewer) })
    }

    pub(super) fn has_visitor(&self, player: PlayerId) -> bool {
        self.visitors.values().any(|it| it.viewer.player == player)
    }

    pub(super) fn make_follow(&mut self, which: impl Fn(PlayerId) -> bool) {
        for visitor in self.visitors.values_mut().filter(|it| which(it.viewer.player)) {
            (visitor.viewer, visitor.solved) = (Viewer::following(visitor.viewer.player), None);
        }
    }
}

impl Scoped<'_, Studies> {
    /// `None` if that is no study.
    pub fn on_enter(
        &mut self,
        room: RoomId,
        connection: ConnectionId,
        player: PlayerId,
    ) -> Option<Arc<StudyView>> {
        let loaded = self.state.loaded.get_mut(&StudyId(room.0))?;
        loaded.study.hosts.extend(self.cx.config.local.then_some(player));
        let viewer = Viewer::following(player);
        loaded
            .visitors
            .insert(connection, StudyVisitor { viewer: viewer.clone(), solved: None, sent: None });
        let view = loaded.view(&viewer, loaded.people(self.accounts), self.accounts);
        loaded.visitors.entry(connection).and_modify(|it| it.sent = Some(view.clone()));
        self.invalidate(StudyId(room.0));
        Some(view)
    }

    pub fn on_leave(&mut self, room: Option<RoomId>, connection: ConnectionId) {
        if let Some(id) = room.map(|it| StudyId(it.0))
            && let Some(loaded) = self.state.loaded.get_mut(&id)
            && let Some(StudyVisitor { viewer, .. }) = loaded.visitors.remove(&connection)
        {
            // Nobody could take the board back from someone who is away.
            if !loaded.has_visitor(viewer.player) {
                loaded.study.editors.remove(&viewer.player);
            }
            self.invalidate(id);
            self.keep_loaded(id);
        }
    }

    /// Something that its views show may have changed.
    pub fn invalidate(&mut self, id: StudyId) {
        if let Some(loaded) = self.state.loaded.get(&id) {
            self.cx.timers.start(Timer::Study(id), loaded.publish_not_before);
        }
    }

    pub fn publish(&mut self, id: StudyId) {
        let Some(loaded) = self.state.loaded.get_mut(&id) else { return };
        loaded.publish_not_before =
            self.cx.now.moment + MIN_INTERVAL + INTERVAL_PER_VISITOR * loaded.visitors.len() as u32;
        let all: Vec<_> = loaded.visitors.keys().copied().collect();
        self.send_views(id, all);
    }

    pub(super) fn show_to(&mut self, id: StudyId, caller: Connection) {
        self.send_views(id, [caller.id]);
        self.invalidate(id);
    }

    /// Only those that have changed. The followers share one.
    fn send_views(&mut self, id: StudyId, connections: impl IntoIterator<Item = ConnectionId>) {
        let Some(loaded) = self.state.loaded.get_mut(&id) else { return };
        let (people, mut shared) = (loaded.people(self.accounts), None);
        for connection in connections {
            let Some(StudyVisitor { viewer, sent, .. }) = loaded.visitors.get(&connection) else {
                continue;
            };
            let make = || loaded.view(viewer, people.clone(), self.accounts);
            let is_follower = viewer.follows() && !loaded.study.may_edit(viewer.player);
            let view = if is_follower { shared.get_or_insert_with(make).clone() } else { make() };
            if sent.as_ref() != Some(&view) {
                loaded.visitors.entry(connection).and_modify(|it| it.sent = Some(view.clone()));
                self.cx.send(connection, Event::Study(view));
            }
        }
    }
}
