//! `import`: a file on stdin becomes a study. It is parsed here, away from the lobby.

use std::time::Duration;

use gomoku_rules::{
    Rule,
    record::{self, Reading},
};
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    sync::Semaphore,
};

use super::{
    budget::{LargeTransfer, ReplyBudget, SMALL_TRANSFER_BYTES},
    error::Failure,
};
use crate::{
    i18n::{Locale, t},
    protocol::{Access, Command, PartCursor, RoomName, Upload},
    study::parts,
};

const MAX_FILE_BYTES: usize = 8 << 20;
const READ_TIMEOUT: Duration = Duration::from_secs(120);
/// Parsing can take a core and many times the file's size, so it is done for one at a time.
static PARSING: Semaphore = Semaphore::const_new(1);

#[derive(clap::Args)]
pub struct ImportOptions {
    /// private, code or public: who may open it
    #[arg(long, value_name = "WHO", default_value_t)]
    pub access: Access,
    /// freestyle, standard or renju, if not the one in the file
    #[arg(long)]
    rule: Option<Rule>,
    /// Its name, if not the one in the file
    #[arg(long, value_name = "WORDS", num_args = 1..)]
    name: Vec<String>,
}

/// What was sent on stdin.
#[derive(Default)]
pub struct InputFile {
    bytes: Vec<u8>,
    transfer: Option<LargeTransfer>,
}

impl InputFile {
    pub async fn read(
        mut input: impl AsyncRead + Unpin,
        budget: &ReplyBudget,
        locale: Locale,
    ) -> Result<InputFile, Failure> {
        let failed = |key| Failure::failed(t!(locale, key, limit = MAX_FILE_BYTES >> 20));
        let read = async {
            let mut file = InputFile::default();
            (&mut input)
                .take(SMALL_TRANSFER_BYTES as u64)
                .read_to_end(&mut file.bytes)
                .await
                .map_err(|_| failed("import-cut-off"))?;
            if file.bytes.len() == SMALL_TRANSFER_BYTES {
                file.transfer =
                    Some(budget.begin_large_transfer().map_err(|_| failed("import-busy"))?);
                let rest = MAX_FILE_BYTES + 1 - SMALL_TRANSFER_BYTES;
                input
                    .take(rest as u64)
                    .read_to_end(&mut file.bytes)
                    .await
                    .map_err(|_| failed("import-cut-off"))?;
            }
            if file.bytes.len() > MAX_FILE_BYTES {
                Err(failed("import-too-long"))
            } else {
                Ok(file)
            }
        };
        tokio::time::timeout(READ_TIMEOUT, read).await.map_err(|_| failed("import-cut-off"))?
    }
}

/// Names one request at a time, as an [`Export`](super::export::Export) does.
pub struct Import {
    pub reading: Reading,
    title: Option<RoomName>,
    access: Access,
    next: Option<PartCursor>,
    _transfer: Option<LargeTransfer>,
}

impl Import {
    pub async fn parse(
        file: InputFile,
        options: ImportOptions,
        budget: &ReplyBudget,
        locale: Locale,
    ) -> Result<Import, Failure> {
        let refused = move |why| Failure::failed(locale.refusal(&why));
        let (named, InputFile { bytes, transfer }) =
            (RoomName::new(&options.name.join(" ")).map_err(refused)?, file);
        // The address pays for it as for a reply of that size, which spaces out its imports.
        budget.reserve(&bytes).ok();
        let turn = PARSING.acquire().await;
        let parse = move || {
            let _turn = turn;
            let mut reading =
                record::read(&bytes).map_err(|error| Failure::failed(error.to_string()))?;
            for (record, rule) in reading.records.iter_mut().zip(options.rule.into_iter().cycle()) {
                let lenient = record.variant().with_strict(false).unwrap_or(record.variant());
                record.set_variant(
                    lenient.with_rule(rule).map_err(|error| Failure::failed(error.to_string()))?,
                );
            }
            let records: Vec<_> = reading.records.iter().collect();
            parts::check(&records).map_err(refused)?;
            Ok(Import {
                title: named.or(parts::title(&records)),
                access: options.access,
                next: Some(PartCursor::default()),
                _transfer: transfer,
                reading,
            })
        };
        tokio::task::spawn_blocking(parse)
            .await
            .map_err(|_| Failure::failed(t!(locale, "server-fault")))?
    }

    /// `None` once all has been sent.
    pub fn next_request(&mut self) -> Option<Command> {
        let batch = parts::batch(&Vec::from_iter(&self.reading.records), self.next?);
        self.next = batch.next;
        Some(Command::UploadStudy(Box::new(Upload {
            title: self.title.clone(),
            access: self.access,
            batch,
        })))
    }
}
