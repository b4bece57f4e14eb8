//! The lists of keys that an operator keeps in `keys/`, in the format of `authorized_keys`.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use russh::keys::{
    HashAlg,
    ssh_key::{authorized_keys::Entry, public::KeyData},
};

use crate::{platform::FileVersion, protocol::KeyId};

const MAX_FILE_BYTES: u64 = 16 << 20;
/// Options that restrict a key. Ignoring one would grant more access than was meant.
const UNSUPPORTED_OPTIONS: [&str; 3] = ["cert-authority", "expiry-time", "from"];

/// Who gets in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Admit {
    /// Everyone, with a key or without.
    #[default]
    Anyone,
    /// No guests.
    Keys,
    /// Only the keys in `keys/players` and `keys/admins`.
    Listed,
}

#[derive(Clone, Debug, Default)]
pub struct KeyLists {
    pub admins: Arc<HashSet<KeyId>>,
    pub players: Arc<HashSet<KeyId>>,
}

impl KeyLists {
    pub fn is_admin(&self, key: Option<KeyId>) -> bool {
        key.is_some_and(|key| self.admins.contains(&key))
    }

    pub fn has(&self, key: Option<KeyId>) -> bool {
        self.is_admin(key) || key.is_some_and(|key| self.players.contains(&key))
    }
}

/// The files behind the [`KeyLists`].
pub struct KeyFiles {
    folder: PathBuf,
    /// `None` for no file.
    versions: [Option<FileVersion>; 2],
    pub lists: KeyLists,
}

pub fn fingerprint(key: &KeyData) -> Option<KeyId> {
    key.fingerprint(HashAlg::Sha256).sha256().map(KeyId)
}

impl KeyFiles {
    pub fn new(folder: PathBuf) -> KeyFiles {
        KeyFiles { folder, versions: [None; 2], lists: KeyLists::default() }
    }

    /// Reads what has changed, and says whether anything has. A list that cannot be read stays as it was.
    pub fn refresh(&mut self) -> bool {
        let mut changed = false;
        let files = [("admins", &mut self.lists.admins), ("players", &mut self.lists.players)];
        for ((name, keys), known) in files.into_iter().zip(&mut self.versions) {
            let path = self.folder.join(name);
            let version = fs::metadata(&path).ok().map(|it| FileVersion::of(&it));
            if version == *known {
                continue;
            }
            match read(&path) {
                Ok(found) => {
                    tracing::info!(file = %path.display(), keys = found.len(), "read a list of keys");
                    (*keys, *known, changed) = (Arc::new(found), version, true);
                }
                Err(error) => {
                    tracing::error!(file = %path.display(), %error, "cannot read a list of keys")
                }
            }
        }
        changed
    }
}

fn read(path: &Path) -> io::Result<HashSet<KeyId>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        file => _ = file?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?,
    }
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is over {MAX_FILE_BYTES} bytes")));
    }
    let text = crate::text_file::decode(&bytes);
    let lines = (1..).zip(text.lines().map(str::trim));
    let keys = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).filter_map(|(number, line)| {
        let skipped = |why: &&str| tracing::warn!(file = %path.display(), line = number, why, "skipped a line");
        parse_line(line).inspect_err(skipped).ok()
    });
    Ok(keys.collect())
}

fn parse_line(line: &str) -> Result<KeyId, &'static str> {
    // The parser wants single spaces, and takes a comment of several words for options.
    let words: Vec<_> = line.split_whitespace().collect();
    let entry = |at: usize| Some((at, words.get(at..at + 2)?.join(" ").parse::<Entry>().ok()?));
    let (at, entry) = (0..words.len()).find_map(entry).ok_or("it is not a public key")?;
    let options = words[..at].join(" ").to_lowercase();
    if options.split([',', '=', ' ']).any(|option| UNSUPPORTED_OPTIONS.contains(&option)) {
        return Err("cert-authority, expiry-time and from are not supported");
    }
    fingerprint(entry.public_key().key_data()).ok_or("it has no fingerprint")
}

#[cfg(test)]
mod tests {
    use russh::keys::{PrivateKey, ssh_key::private::Ed25519Keypair};

    use super::*;

    #[test]
    fn a_list_is_read_in_any_encoding_and_restricted_keys_are_skipped() {
        let key =
            |seed| PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32])).public_key().clone();
        let line = |seed| key(seed).to_openssh().unwrap();
        let text = format!(
            "\u{feff}{} a comment # of several words\n\n# {}\nnot a key\n  no-pty,command=\"a b\" {}\nfrom=\"192.0.2.1\" {}\ncert-authority {}\n{}",
            line(1),
            line(2),
            line(3),
            line(4),
            line(5),
            line(6).replace(' ', "\t"),
        );
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = [1, 3, 6].map(|seed| fingerprint(key(seed).key_data()).unwrap());
        for bytes in [
            text.clone().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            utf16,
        ] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("admins"), bytes).unwrap();
            let mut key_files = KeyFiles::new(folder.path().into());
            assert!(key_files.refresh() && !key_files.refresh());
            assert_eq!(*key_files.lists.admins, expected.into());
            fs::remove_file(folder.path().join("admins")).unwrap();
            assert!(key_files.refresh() && key_files.lists.admins.is_empty());
        }
    }
}
