//! What can be asked of a study that is in memory.

use gomoku_rules::record::Format;

use super::{Loaded, SMALL_BYTES, Studies, visitors::MAX_VISITORS};
use crate::{
    lobby::{
        context::{Connection, LobbyEvent, Quota},
        games::Games,
        scope::Scoped,
    },
    protocol::{
        Access, Edit, Manage, Notice, Part, Refusal, Response, Solving, StudyCommand, StudyId,
        SystemMessage, Upload,
    },
    store::StudyUsage,
    study::{Chapter, parts},
};

impl StudyCommand {
    /// Whether it shows others the caller's words, which someone who is muted may not.
    pub fn speaks(&self) -> bool {
        match self {
            StudyCommand::Edit(_, edit) => {
                matches!(edit, Edit::Comment(_) | Edit::Rewrite { .. } | Edit::Mark(..))
            }
            StudyCommand::Manage(manage) => matches!(
                manage,
                Manage::Rename(_)
                    | Manage::Access(Access::Code | Access::Public)
                    | Manage::AddChapters(_)
                    | Manage::RenameChapter(..)
            ),
            _ => false,
        }
    }

    /// The most that it can add.
    fn growth(&self) -> usize {
        match self {
            StudyCommand::Play(..) | StudyCommand::Edit(_, Edit::Mark(_, Some(_))) => {
                parts::NODE_BYTES
            }
            StudyCommand::Edit(_, Edit::Comment(new) | Edit::Rewrite { new, .. }) => new.len(),
            StudyCommand::Manage(Manage::AddChapters(parts)) => parts.iter().map(Part::size).sum(),
            _ => 0,
        }
    }
}

impl Scoped<'_, Studies> {
    /// An admin may delete any study.
    pub fn command(
        &mut self,
        games: &Games,
        caller: Connection,
        is_admin: bool,
        id: StudyId,
        command: StudyCommand,
    ) -> Result<Response, Refusal> {
        let player = caller.player;
        self.cx.spend(caller, Quota::StudyRequest)?;
        let loaded @ Loaded { study, visitors, first_version, .. } =
            self.state.admitted(id, player)?;
        let response = match command {
            StudyCommand::Visit => {
                games.ensure_not_playing(player)?;
                (visitors.len() < MAX_VISITORS || study.may_edit(player))
                    .then_some(())
                    .ok_or(Refusal::RoomFull)?;
                self.ensure_may_keep_loaded(caller, loaded)?;
                self.cx.spend(caller, Quota::Seat)?;
                self.cx.emit(LobbyEvent::Visit(caller, id.room()));
                Response::Room(id.0)
            }
            StudyCommand::Chapters => {
                Response::Chapters(study.chapters().iter().map(Chapter::title).collect())
            }
            StudyCommand::Read(from) => {
                self.cx.spend_loads(caller.address, 1)?;
                Response::StudyParts(
                    first_version.wrapping_add(study.edits()),
                    parts::batch(&study.records(player)?, from),
                )
            }
            StudyCommand::Sgf if self.cx.config.local => Response::Sgf(
                study.records(player)?.iter().filter_map(|it| it.write(Format::Sgf).ok()).collect(),
            ),
            StudyCommand::Sgf => return Err(Refusal::NotOffered),
            StudyCommand::Copy => {
                let records = study.records(player)?;
                let (title, batch) =
                    (study.title.clone().or(parts::title(&records)), parts::only_batch(&records)?);
                self.upload(caller, Upload { title, access: Access::Private, batch })?
            }
            StudyCommand::Manage(Manage::Delete) if is_admin || study.owner == Some(player) => {
                self.delete(id);
                return Ok(Response::Ok);
            }
            StudyCommand::Manage(_) if !study.may_manage(player) => return Err(Refusal::NotOwner),
            change => self.change(caller, id, change).map(|()| Response::Ok)?,
        };
        self.keep_loaded(id);
        Ok(response)
    }

    /// Whether the study may grow by this much, and the caller write to it now.
    fn ensure_may_write(
        &mut self,
        caller: Connection,
        id: StudyId,
        growth: usize,
    ) -> Result<(), Refusal> {
        let Loaded { study, bytes, .. } = self.state.admitted(id, caller.player)?;
        let most = match study.owner {
            Some(_) => parts::MAX_BYTES,
            None if self.cx.config.local => usize::MAX,
            None => SMALL_BYTES,
        };
        if growth > 0 {
            (bytes + growth <= most).then_some(()).ok_or(Refusal::StudyTooLarge)?;
            study.owner.map_or(Ok(()), |owner| {
                self.state.ensure_quota(owner, StudyUsage { count: 0, bytes: growth })
            })?;
        }
        self.cx.ensure_may_write_a_study(caller.address)?;
        self.cx.spend(caller, Quota::StudyEdit)
    }

    fn change(
        &mut self,
        caller: Connection,
        id: StudyId,
        command: StudyCommand,
    ) -> Result<(), Refusal> {
        let player = caller.player;
        let study = &self.state.admitted(id, player)?.study;
        match command {
            _ if !study.may_edit(player) => {}
            StudyCommand::Go(_) => {}
            StudyCommand::Play(place, played) if study.has_move(place, played) => {}
            // The owner can protect a study even when the address may write no more.
            StudyCommand::Manage(
                Manage::Access(_) | Manage::Hand(_) | Manage::Hide(..) | Manage::DeleteChapter(_),
            ) => self.cx.spend(caller, Quota::StudyEdit)?,
            _ => self.ensure_may_write(caller, id, command.growth())?,
        }
        let Loaded { study, visitors, .. } =
            self.state.loaded.get_mut(&id).ok_or(Refusal::NoSuchStudy)?;
        let visitor = visitors.get_mut(&caller.id).ok_or(Refusal::NotInRoom)?;
        let changes_its_row =
            matches!(command, StudyCommand::Manage(Manage::Rename(_) | Manage::Access(_)));
        match command {
            StudyCommand::Go(step) => study.go(&mut visitor.viewer, step),
            StudyCommand::Play(place, played) => {
                study.play(&mut visitor.viewer, place, played)?;
                if study.solving(&visitor.viewer) == Some(Solving::Solved)
                    && visitor.solved.replace(place.chapter) != Some(place.chapter)
                    && self.cx.spend(caller, Quota::Chat).is_ok()
                    && let Some(name) = self.accounts.name(player)
                {
                    self.cx.emit(LobbyEvent::Message(
                        Some(id.room()),
                        SystemMessage::Solved(name.clone()),
                    ));
                }
            }
            StudyCommand::Edit(place, edit) => study.edit(player, place, edit)?,
            StudyCommand::Undo => study.undo(player)?,
            StudyCommand::Manage(manage) => self.manage(id, manage)?,
            _ => return Err(Refusal::NotOffered),
        }
        if changes_its_row || self.state.loaded.get(&id).is_some_and(|it| it.study.has_writes()) {
            self.save(id, caller.address);
        }
        self.show_to(id, caller);
        Ok(())
    }

    fn manage(&mut self, id: StudyId, manage: Manage) -> Result<(), Refusal> {
        let loaded = self.state.loaded.get_mut(&id).ok_or(Refusal::NoSuchStudy)?;
        match manage {
            Manage::Rename(title) => loaded.study.title = title,
            Manage::Access(access) if loaded.study.owner.is_some() => {
                loaded.study.access = access;
                let excluded =
                    loaded.visitors.iter().filter(|it| !loaded.study.admits(it.1.viewer.player));
                excluded.for_each(|(&connection, _)| {
                    self.cx.emit(LobbyEvent::Evict(connection, Notice::StudyClosed))
                });
            }
            Manage::Access(_) | Manage::Delete => return Err(Refusal::NotOwner),
            Manage::Hand(name) => {
                let player = self
                    .presence
                    .online_as(&name)
                    .filter(|&it| loaded.has_visitor(it))
                    .ok_or(Refusal::NoSuchPlayer)?;
                (!loaded.study.may_manage(player)).then_some(()).ok_or(Refusal::Yourself)?;
                let has_it =
                    !loaded.study.editors.remove(&player) && loaded.study.editors.insert(player);
                loaded.make_follow(|it| it == player);
                let name = self.accounts.name(player).cloned().unwrap_or(name);
                self.cx.emit(LobbyEvent::Message(
                    Some(id.room()),
                    SystemMessage::HasBoard(name, has_it),
                ));
            }
            Manage::Hide(place, hidden) => {
                loaded.study.hide(place, hidden)?;
                loaded.make_follow(|_| true);
            }
            Manage::AddChapters(parts) => {
                loaded.study.add_chapters(parts::records(parts).ok_or(Refusal::BadMoves)?)?
            }
            Manage::RenameChapter(number, title) => loaded.study.rename_chapter(number, title)?,
            Manage::DeleteChapter(number) => {
                loaded.study.delete_chapter(number)?;
                loaded.make_follow(|_| true);
            }
        }
        Ok(())
    }
}
