use std::{fs, path::Path};

use anyhow::{Context, ensure};
use rusqlite::Connection;

use super::commit_count::{CommitCount, committed, ensure_none_lost};
use super::open::{DATABASE, check, read_only};
use crate::platform::{create_private_folder, sync_file, sync_folder};

/// Copies the database as of one instant, and the keys, to a new folder that can be served.
pub fn back_up(dir: &Path, target: &Path) -> anyhow::Result<()> {
    let source = dir.join(DATABASE);
    ensure!(
        source.is_file(),
        "there is no database at {}; name the server's folder with --dir",
        source.display()
    );
    let vacant =
        fs::read_dir(target).map_or(!target.exists(), |mut entries| entries.next().is_none());
    ensure!(vacant, "{} already exists; a backup goes to a new or empty folder", target.display());
    create_private_folder(target).with_context(|| format!("cannot create {}", target.display()))?;

    // Nothing takes its real name until all of it is whole.
    let draft = tempfile::tempdir_in(target)
        .with_context(|| format!("cannot write in {}", target.display()))?;
    copy_database(&source, &draft.path().join(DATABASE))
        .with_context(|| format!("cannot copy {}", source.display()))?;
    copy_files(&dir.join("keys"), &draft.path().join("keys")).context("cannot copy the keys")?;
    for part in ["keys", "data"] {
        sync_folder(&draft.path().join(part))?;
        fs::rename(draft.path().join(part), target.join(part))?;
    }
    Ok(sync_folder(target)?)
}

fn copy_database(source: &Path, copy: &Path) -> anyhow::Result<()> {
    create_private_folder(copy.parent().unwrap_or(copy))?;
    // Read first, since a server may be committing.
    let expected = CommitCount::expected(source);
    read_only(source)?
        .execute("VACUUM INTO ?1", [copy.to_str().context("the target's name is not UTF-8")?])?;
    let copied = Connection::open(copy)?;
    check(&copied)?;
    ensure_none_lost(source, expected, committed(&copied))?;
    // Or a lobby started on the copy by mistake could take a cluster back in time.
    copied.execute("UPDATE counters SET value = random() WHERE name = 'database_id'", [])?;
    drop(copied);
    Ok(sync_file(copy)?)
}

fn copy_files(from: &Path, to: &Path) -> std::io::Result<()> {
    create_private_folder(to)?;
    // A cluster's lobby has no host key, and may have no lists.
    if !from.try_exists()? {
        return Ok(());
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_file() {
            // Synced while it is open: Windows could not open a read-only copy for that.
            let mut original = fs::File::open(entry.path())?;
            let mut copy = fs::File::create(to.join(entry.file_name()))?;
            copy.set_permissions(original.metadata()?.permissions())?;
            std::io::copy(&mut original, &mut copy)?;
            copy.sync_all()?;
        }
    }
    Ok(())
}
