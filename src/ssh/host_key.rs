use std::path::Path;

use russh::keys::PrivateKey;

use crate::key_file;

const FILE_NAME: &str = "ssh_host_ed25519_key";

pub fn load_or_create(folder: &Path) -> anyhow::Result<PrivateKey> {
    key_file::load_or_create(&folder.join(FILE_NAME), "the host key")
}
