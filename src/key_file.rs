//! Private keys that are made on first use: the server's, and a bridged engine's.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, ensure};
use russh::keys::{Algorithm, PrivateKey, ssh_key::LineEnding};

/// The key is its owner's identity, so an existing one is never replaced, even if it is unreadable.
pub fn load_or_create(path: &Path, what: &str) -> anyhow::Result<PrivateKey> {
    if path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        create(path).with_context(|| format!("cannot create {what} {}", path.display()))?;
    }
    load(path).with_context(|| {
        format!(
            "cannot read {what} {}; repair it, or move it away to have a new one made",
            path.display()
        )
    })
}

fn load(path: &Path) -> anyhow::Result<PrivateKey> {
    let key = PrivateKey::from_openssh(fs::read_to_string(path)?.trim())
        .ok()
        .context("it is not an OpenSSH private key")?;
    ensure!(!key.is_encrypted(), "it has a passphrase");
    Ok(key)
}

fn create(path: &Path) -> anyhow::Result<()> {
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?;
    // A temporary file has mode 0600, and is renamed only once it is complete.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        // Another process on this folder was first.
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {}
        result => _ = result?,
    }
    Ok(crate::platform::sync_folder(folder)?)
}
