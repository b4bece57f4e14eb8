//! Studies: which are in memory, and what each account's take on the disk.
//!
//! A study is loaded while someone uses it. Each edit is stored in the commit that comes before its
//! reply, and before anyone is shown it.

mod commands;
mod sharing;
mod uploads;
mod visitors;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use foldhash::HashMap;
use gomoku_rules::record::Record;
use rand::RngExt;

use self::{uploads::PendingUpload, visitors::StudyVisitor};
use super::{
    context::{Connection, LobbyEvent, Timer},
    scope::Scoped,
};
use crate::{
    bus::Deferred,
    protocol::{Address, ConnectionId, GameId, Moment, Notice, PlayerId, Refusal, StudyId},
    store::{Change, Read, StudyRow, StudyUsage},
    study::{Study, Write, parts},
};

const MAX_OF_AN_ACCOUNT: StudyUsage = StudyUsage { count: 50, bytes: 32 << 20 };
/// Beyond this, idle studies are dropped, and then only small ones are loaded.
const MAX_LOADED_BYTES: usize = 256 << 20;
/// Of larger studies, what the visitors from one address may keep in memory.
const MAX_VISITED_BYTES: usize = 24 << 20;
/// It is also the most that a shared board may grow to.
const SMALL_BYTES: usize = 256 << 10;
/// Reading this much counts as loading one game over days.
const BYTES_PER_LOAD: usize = 16 << 10;
const IDLE_TIME: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Studies {
    loaded: BTreeMap<StudyId, Loaded>,
    loaded_bytes: usize,
    /// The requests that wait for each. One read serves all, so that an older copy cannot follow a newer.
    loading: HashMap<StudyId, (Option<Address>, Vec<Deferred>)>,
    usage: HashMap<PlayerId, StudyUsage>,
    uploads: HashMap<ConnectionId, PendingUpload>,
    shared_boards: HashMap<GameId, StudyId>,
}

struct Loaded {
    study: Study,
    /// As it was last counted.
    bytes: usize,
    /// Added to its count of edits, so that a version is not repeated after it is loaded again.
    first_version: u64,
    /// The game after which it was shared.
    game: Option<GameId>,
    visitors: BTreeMap<ConnectionId, StudyVisitor>,
    publish_not_before: Moment,
}

impl Studies {
    pub fn is_loaded(&self, id: StudyId) -> bool {
        self.loaded.contains_key(&id)
    }

    /// To a player who may not open it, it does not exist.
    fn admitted(&self, id: StudyId, player: PlayerId) -> Result<&Loaded, Refusal> {
        self.loaded.get(&id).filter(|it| it.study.admits(player)).ok_or(Refusal::NoSuchStudy)
    }

    pub fn chapters_to_explore(
        &self,
        id: StudyId,
        player: PlayerId,
    ) -> Result<Vec<Arc<Record>>, Refusal> {
        Ok(self.admitted(id, player)?.study.open_records(player).cloned().collect())
    }

    fn ids_owned_by(&self, player: PlayerId) -> Vec<StudyId> {
        self.loaded
            .values()
            .filter(|it| it.study.owner == Some(player))
            .map(|it| it.study.id)
            .collect()
    }

    fn ensure_quota(&self, owner: PlayerId, more: StudyUsage) -> Result<(), Refusal> {
        let used = self.usage.get(&owner).copied().unwrap_or_default();
        let fits = (more.count == 0 || used.count < MAX_OF_AN_ACCOUNT.count)
            && used.bytes + more.bytes <= MAX_OF_AN_ACCOUNT.bytes;
        fits.then_some(()).ok_or(Refusal::StudyQuota)
    }

    /// `None` is a study that does not exist.
    fn recount(&mut self, owner: PlayerId, before: Option<usize>, after: Option<usize>) {
        let used = self.usage.entry(owner).or_default();
        used.count =
            (used.count + usize::from(after.is_some())).saturating_sub(before.is_some().into());
        used.bytes = (used.bytes + after.unwrap_or(0)).saturating_sub(before.unwrap_or(0));
        if used.count == 0 {
            self.usage.remove(&owner);
        }
    }
}

fn size_of_writes(writes: &[Write]) -> usize {
    let size = |write: &Write| match write {
        Write::Chapter { header, .. } => header.len(),
        Write::Piece { nodes, .. } => parts::piece_size(nodes),
        Write::DeleteChapter(_) => 0,
    };
    writes.iter().map(size).sum()
}

impl Scoped<'_, Studies> {
    pub fn restore(
        &mut self,
        usage: impl IntoIterator<Item = (PlayerId, StudyUsage)>,
        unfinished: Vec<StudyId>,
    ) {
        self.state.usage.extend(usage);
        unfinished.into_iter().for_each(|id| self.cx.store(Change::DeleteStudy(id)));
        if let Some(study) = self.cx.config.opened.take() {
            let bytes = study.bytes();
            self.insert(*study, bytes, None);
        }
    }

    pub fn load(
        &mut self,
        id: StudyId,
        caller: Connection,
        deferred: Deferred,
    ) -> Result<(), Refusal> {
        self.cx.spend_loads(caller.address, 1)?;
        let (_, waiting) = self.state.loading.entry(id).or_insert_with(|| {
            self.cx.effects.reads.push(Read::Study(id));
            (caller.address, Vec::new())
        });
        waiting.push(deferred);
        Ok(())
    }

    /// Returns the requests that have waited, and whether they can be judged.
    pub fn on_loaded(
        &mut self,
        id: StudyId,
        loaded: Result<Box<(Study, usize)>, Refusal>,
    ) -> (Vec<Deferred>, Result<(), Refusal>) {
        let (address, waiting) = self.state.loading.remove(&id).unwrap_or_default();
        let inserted = loaded.and_then(|loaded| {
            let (study, counted) = *loaded;
            self.cx.charge_loads(address, counted / BYTES_PER_LOAD);
            // Its owner may have been deleted while it was read.
            study
                .owner
                .and_then(|owner| self.accounts.account(owner))
                .ok_or(Refusal::NoSuchStudy)?;
            self.make_space(counted)?;
            let has_changed = study.bytes() != counted || study.has_writes();
            self.insert(study, counted, None);
            if has_changed {
                self.save(id, None);
            }
            Ok(())
        });
        (waiting, inserted)
    }

    fn make_space(&mut self, bytes: usize) -> Result<(), Refusal> {
        let mut excess = (self.state.loaded_bytes + bytes).saturating_sub(MAX_LOADED_BYTES);
        let is_idle = |it: &&Loaded| it.visitors.is_empty() && it.study.owner.is_some();
        let dropped: Vec<_> = self
            .state
            .loaded
            .values()
            .filter(is_idle)
            .map_while(|it| {
                excess = (excess > 0).then(|| excess.saturating_sub(it.bytes))?;
                Some(it.study.id)
            })
            .collect();
        (excess == 0 || bytes <= SMALL_BYTES).then_some(()).ok_or(Refusal::ArchiveBusy)?;
        dropped.into_iter().for_each(|id| self.unload(id));
        Ok(())
    }

    fn ensure_may_keep_loaded(&self, caller: Connection, wanted: &Loaded) -> Result<(), Refusal> {
        let Some(address) =
            self.cx.limited_address(caller.address).filter(|_| wanted.bytes > SMALL_BYTES)
        else {
            return Ok(());
        };
        let is_neighbour = |&id: &ConnectionId| {
            id != caller.id
                && self.presence.connection(id).is_some_and(|it| it.address == Some(address))
        };
        let kept = self.state.loaded.values().filter(|it| {
            it.bytes > SMALL_BYTES
                && (it.study.id == wanted.study.id || it.visitors.keys().any(is_neighbour))
        });
        (kept.map(|it| it.bytes).sum::<usize>() <= MAX_VISITED_BYTES)
            .then_some(())
            .ok_or(Refusal::TooManyStudiesOpen)
    }

    fn insert(&mut self, study: Study, bytes: usize, game: Option<GameId>) {
        let (id, first_version, (visitors, publish_not_before)) =
            (study.id, self.cx.rng.random(), Default::default());
        self.state.loaded_bytes += bytes;
        self.state.shared_boards.extend(game.map(|game| (game, id)));
        self.state
            .loaded
            .insert(id, Loaded { study, bytes, first_version, game, visitors, publish_not_before });
        self.cx.emit(LobbyEvent::RoomOpened(id.room()));
        self.keep_loaded(id);
    }

    fn keep_loaded(&mut self, id: StudyId) {
        self.cx.timers.set(Timer::StudyIdle(id), Some(self.cx.now.moment + IDLE_TIME));
    }

    pub fn unload_if_idle(&mut self, id: StudyId) {
        if self.state.loaded.get(&id).is_some_and(|it| it.visitors.is_empty()) {
            self.unload(id);
        }
    }

    fn unload(&mut self, id: StudyId) {
        let Some(Loaded { bytes, game, visitors, .. }) = self.state.loaded.remove(&id) else {
            return;
        };
        self.state.loaded_bytes -= bytes;
        game.and_then(|game| self.state.shared_boards.remove(&game));
        [Timer::Study(id), Timer::StudyIdle(id)]
            .into_iter()
            .for_each(|timer| self.cx.timers.set(timer, None));
        visitors.into_keys().for_each(|connection| {
            self.cx.emit(LobbyEvent::Evict(connection, Notice::StudyClosed))
        });
        self.cx.emit(LobbyEvent::RoomClosed { room: id.room(), last_player: None, next: None });
    }

    /// Stores what has changed, and counts it against the owner and against the editor's address.
    fn save(&mut self, id: StudyId, editor: Option<Address>) {
        let Some(Loaded { study, bytes: counted, .. }) = self.state.loaded.get_mut(&id) else {
            return;
        };
        let (writes, bytes) = (study.take_writes(), study.bytes());
        let before = std::mem::replace(counted, bytes);
        self.state.loaded_bytes = self.state.loaded_bytes + bytes - before;
        self.cx.charge_study_bytes(editor, size_of_writes(&writes));
        if let Some(owner) = study.owner {
            let row = StudyRow {
                id,
                owner,
                title: study.title.clone(),
                access: Some(study.access),
                bytes,
                updated: self.cx.now.date,
            };
            self.cx.store(Change::Study(Box::new(row), writes));
            self.state.recount(owner, Some(before), Some(bytes));
        }
    }

    fn delete(&mut self, id: StudyId) {
        if let Some((owner, bytes)) =
            self.state.loaded.get(&id).and_then(|it| Some((it.study.owner?, it.bytes)))
        {
            self.state.recount(owner, Some(bytes), None);
            self.cx.store(Change::DeleteStudy(id));
        }
        self.unload(id);
    }

    /// Their rows go with the account's.
    pub fn on_account_deleted(&mut self, player: PlayerId) {
        self.state.ids_owned_by(player).into_iter().for_each(|id| self.unload(id));
        self.state.usage.remove(&player);
    }

    pub fn on_account_merged(&mut self, from: PlayerId, into: PlayerId) {
        let uploads = self.state.uploads.iter().filter(|it| it.1.owner == from).map(|it| *it.0);
        uploads.collect::<Vec<_>>().into_iter().for_each(|it| self.abandon_upload(it));
        let moved = self.state.usage.get(&from).copied().unwrap_or_default();
        self.on_account_deleted(from);
        if moved.count > 0 {
            let used = self.state.usage.entry(into).or_default();
            (used.count, used.bytes) = (used.count + moved.count, used.bytes + moved.bytes);
        }
    }
}
