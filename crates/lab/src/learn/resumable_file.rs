//! A file of lines that several threads generate, and that an interrupted run can resume.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{Read, Write},
    num::NonZero,
    path::{Path, PathBuf},
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Context;
use rand::{SeedableRng, rngs::StdRng};

use super::manifest::{Manifest, checksum};

/// Lines are written in order, and each one's random seed comes from its number and the file's name.
/// So neither threads nor interruptions change what the file ends up holding.
pub struct ResumableFile {
    file: File,
    path: PathBuf,
    pub lines: u64,
}

impl ResumableFile {
    /// Shows `each` the lines that are there already, with their numbers from 0.
    pub fn open(
        path: &Path,
        manifest: &Manifest,
        mut each: impl FnMut(u64, &str) -> anyhow::Result<()>,
    ) -> anyhow::Result<ResumableFile> {
        let open = || -> anyhow::Result<_> {
            let mut file = File::options().create(true).read(true).append(true).open(path)?;
            file.try_lock().context("another run is using it")?;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            Ok((file, text))
        };
        let (file, text) = open().with_context(|| format!("cannot open {}", path.display()))?;
        manifest.write_or_check(path, !text.is_empty())?;
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let mut lines = 0;
        for line in whole.lines() {
            each(lines, line).with_context(|| format!("{}, line {}", path.display(), lines + 1))?;
            lines += 1;
        }
        // A crash may have left half a line.
        file.set_len(whole.len() as u64)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(ResumableFile { file, path: path.to_owned(), lines })
    }

    /// Adds lines until there are `count`, and shows them to `each`.
    pub fn fill(
        &mut self,
        count: u64,
        threads: NonZero<u8>,
        make: impl Fn(u64, StdRng) -> String + Sync,
        mut each: impl FnMut(u64, &str) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let ResumableFile { file, path, lines } = self;
        let (next, (sender, made)) = (AtomicU64::new(*lines), mpsc::channel());
        let work = |sender: mpsc::Sender<_>| {
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && number < count
                && sender.send((number, make(number, rng_for(path, number)))).is_ok()
            {}
        };
        thread::scope(|scope| {
            for sender in vec![sender; threads.get().into()] {
                scope.spawn(|| work(sender));
            }
            let mut early = BTreeMap::new();
            for (number, line) in made {
                early.insert(number, line);
                while let Some(line) = early.remove(lines) {
                    let written = file.write_all(format!("{line}\n").as_bytes());
                    written.with_context(|| format!("cannot write {}", path.display()))?;
                    each(*lines, &line)?;
                    *lines += 1;
                }
            }
            Ok(())
        })
    }
}

fn rng_for(path: &Path, number: u64) -> StdRng {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    StdRng::seed_from_u64(checksum(&[name, &number.to_le_bytes()].concat()))
}
