//! New studies, which go straight to the disk a batch at a time. The sender waits for each commit,
//! so that other people's moves come between.

use super::{Studies, size_of_writes};
use crate::{
    lobby::{
        context::{Connection, Quota},
        scope::Scoped,
    },
    protocol::{
        Code, ConnectionId, Part, PlayerId, Refusal, Response, SecretKind, StudyId, Upload,
    },
    store::{Change, StudyRow, StudyUsage},
    study::{Write, parts},
};

pub(super) struct PendingUpload {
    id: StudyId,
    pub owner: PlayerId,
    bytes: usize,
    chapters: u32,
    /// Of the latest chapter.
    pieces: usize,
}

impl PendingUpload {
    fn write_for(&mut self, part: Part) -> Write {
        match part {
            Part::Header(header) => {
                (self.chapters, self.pieces) = (self.chapters + 1, 0);
                Write::Chapter { number: self.chapters, header, problem: None }
            }
            Part::Piece(nodes) => {
                self.pieces += 1;
                Write::Piece { chapter: self.chapters, number: self.pieces - 1, nodes }
            }
        }
    }
}

impl Scoped<'_, Studies> {
    /// After a refusal, nothing of the study is kept.
    pub fn upload(&mut self, caller: Connection, upload: Upload) -> Result<Response, Refusal> {
        self.store_batch(caller, upload).inspect_err(|_| self.abandon_upload(caller.id))
    }

    fn store_batch(
        &mut self,
        caller: Connection,
        Upload { title, access, batch }: Upload,
    ) -> Result<Response, Refusal> {
        let (owner, is_first) = (caller.player, !self.state.uploads.contains_key(&caller.id));
        self.accounts.account(owner).filter(|_| !caller.guest).ok_or(Refusal::NeedsKey)?;
        if is_first {
            // A cluster's hub that has started again knows nothing of the batches before.
            batch.is_first.then_some(()).ok_or(Refusal::Interrupted)?;
            self.cx.spend(caller, Quota::Edit)?;
        }
        self.cx.ensure_may_write_a_study(caller.address)?;
        let more = batch.parts.iter().map(Part::size).sum();
        self.state.ensure_quota(owner, StudyUsage { count: is_first.into(), bytes: more })?;
        let upload = self.state.uploads.entry(caller.id).or_insert_with(|| {
            let id = StudyId(Code::secret(SecretKind::Study, &mut self.cx.rng));
            PendingUpload { id, owner, bytes: 0, chapters: 0, pieces: 0 }
        });
        let writes: Vec<_> = batch.parts.into_iter().map(|part| upload.write_for(part)).collect();
        let before = (!is_first).then_some(upload.bytes);
        upload.bytes += more;
        let (id, bytes, is_whole) = (upload.id, upload.bytes, batch.next.is_none());
        self.state.recount(owner, before, Some(bytes));
        if bytes > parts::MAX_BYTES {
            return Err(Refusal::StudyTooLarge);
        }
        self.cx.charge_study_bytes(caller.address, size_of_writes(&writes));
        let row = StudyRow {
            id,
            owner,
            title,
            access: is_whole.then_some(access),
            bytes,
            updated: self.cx.now.date,
        };
        self.cx.store(Change::Study(Box::new(row), writes));
        Ok(match is_whole {
            true => self
                .state
                .uploads
                .remove(&caller.id)
                .map_or(Response::Ok, |it| Response::Study(it.id)),
            false => Response::Ok,
        })
    }

    pub fn abandon_upload(&mut self, connection: ConnectionId) {
        if let Some(PendingUpload { id, owner, bytes, .. }) = self.state.uploads.remove(&connection)
        {
            self.state.recount(owner, Some(bytes), None);
            self.cx.store(Change::DeleteStudy(id));
        }
    }
}
