use std::path::Path;

use russh::keys::{HashAlg, PrivateKey, ssh_key::private::EcdsaKeypair};

use crate::key_file;

const FILE_NAME: &str = "ssh_host_ed25519_key";
/// Clients remember the derived key, so this never changes.
const DERIVATION_LABEL: &[u8] = b"gomoku ecdsa-sha2-nistp256 host key\0";

pub fn load_or_create(folder: &Path) -> anyhow::Result<PrivateKey> {
    key_file::load_or_create(&folder.join(FILE_NAME), "the host key")
}

/// For clients that cannot use Ed25519. It has no file of its own, so that every gateway and every
/// backup that has the one key has both.
pub fn derive_ecdsa(key: &PrivateKey) -> Option<PrivateKey> {
    let seed = key.key_data().ed25519()?.private.to_bytes();
    let scalar = HashAlg::Sha256.digest(&[DERIVATION_LABEL, &seed].concat());
    let secret = p256::SecretKey::from_slice(&scalar).ok()?;
    Some(
        EcdsaKeypair::NistP256 { public: secret.public_key().into(), private: secret.into() }
            .into(),
    )
}

#[cfg(test)]
mod tests {
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;

    #[test]
    fn the_derived_key_is_the_same_in_every_version() {
        let derived = derive_ecdsa(&Ed25519Keypair::from_seed(&[7; 32]).into()).unwrap();
        assert_eq!(
            derived.fingerprint(HashAlg::Sha256).to_string(),
            "SHA256:+yN9c+mv3RD2Johvzi+1kCz1spGWHS+RkUXGzhsiwbA"
        );
    }
}
