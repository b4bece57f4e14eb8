//! Only processes that were built from the same sources talk to each other.

#[path = "../../../build.rs"]
#[expect(dead_code, reason = "its `main` is for Cargo")]
mod build;

use std::{fs, path::Path};

use super::*;

#[tokio::test]
async fn another_version_s_messages_are_named_and_do_no_harm() {
    let cluster = Cluster::start().await;
    let client = async_nats::connect(cluster.nats.url()).await.unwrap();
    client.publish("gomoku.lobby", b"\xff\x00hello".to_vec().into()).await.unwrap();
    client.flush().await.unwrap();
    cluster.game("none").await;
    assert!(cluster.lobby.unwrap().log().await.contains("theirs=65280"));
}

fn hash_of(root: &Path) -> u64 {
    build::hash(&build::sources(root).unwrap()).unwrap()
}

#[tokio::test]
async fn a_numbered_version_and_another_build_are_refused_and_named_in_the_log() {
    let ours = u64::from_str_radix(env!("CLUSTER_BUILD_HASH"), 16).unwrap();
    let other_build = [&[0xff; 2][..], &(!ours).to_be_bytes()].concat();
    for (header, theirs) in [(vec![0, 2], "2".to_owned()), (other_build, format!("{:016x}", !ours))]
    {
        let (nats, dir) = (NatsServer::start().await, tempfile::tempdir().unwrap());
        let mut lobby = Binary::start_with(&mut role("lobby", &nats.url()), dir.path()).await;
        let client = async_nats::connect(nats.url()).await.unwrap();
        // A valid hello from gateway 7, with no host key.
        client.publish("gomoku.lobby", [header, vec![0, 7, 0]].concat().into()).await.unwrap();
        lobby
            .logs(&format!("all parts must run the same version theirs={theirs} ours={ours:016x}"))
            .await;
        assert!(!lobby.log().await.contains("gomoku.gateway.7"));
    }
}

#[test]
fn the_hash_follows_the_sources_but_not_line_endings_tests_or_other_files() {
    let root = tempfile::tempdir().unwrap();
    assert!(build::sources(root.path()).is_err());
    build::FOLDERS.iter().for_each(|it| fs::create_dir_all(root.path().join(it)).unwrap());
    let hash_after = |name: &str, text: &str| {
        let file = root.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
        hash_of(root.path())
    };

    let first = hash_after("src/protocol/view/room.rs", "struct Room;\n");
    assert_eq!(first, 0x3b37_2c27_25b8_9a86);
    assert_eq!(hash_after("src/protocol/view/room.rs", "struct Room;\r\n"), first);
    for ignored in [
        "src/ui/mod.rs",
        "src/bus/tests.rs",
        "src/bus/mod.rs~",
        "src/bus/._mod.rs",
        "crates/engine/src/bin/main.rs",
    ] {
        assert_eq!(hash_after(ignored, "text"), first, "{ignored}");
    }
    assert_ne!(hash_after("src/protocol/view/room.rs", "struct Room(u8);\n"), first);
}
