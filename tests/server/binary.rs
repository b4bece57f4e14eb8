//! The real binary, and other people's SSH clients.

use std::{fs, os::unix::fs::PermissionsExt};

use rustix::process::Signal;
use tokio::process::Command;

use crate::support::*;

#[tokio::test]
async fn the_host_key_is_private_and_kept_and_signals_say_goodbye() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("keys/ssh_host_ed25519_key");
    let mut keys = Vec::new();
    for signal in [Signal::INT, Signal::TERM] {
        let server = Binary::serve(dir.path()).await;
        let mut ada = Screen::connect(server.address, "ada").await;
        let mut bot = Api::open(server.address, "bot", Login::Keyless).await;
        server.signal(Signal::HUP);
        bot.say("here").await;
        assert!(server.stop(signal).await);
        bot.expect_disconnect("shutdown").await;
        ada.until("goodbye", |terminal| terminal.is_restored() && terminal.has("Goodbye")).await;
        keys.push(fs::read(&file).unwrap());
    }
    assert_eq!(keys[0], keys[1]);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_bad_key_or_a_busy_port_is_a_clear_error() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("keys/ssh_host_ed25519_key");
    fs::create_dir(dir.path().join("keys")).unwrap();
    fs::write(&file, "not a key").unwrap();
    let output =
        gomoku().env("GOMOKU_LISTEN", "127.0.0.1:0").env("GOMOKU_DIR", dir.path()).finish("").await;
    assert!(
        output.status == Some(1) && output.stderr.contains("cannot read the host key"),
        "{output:?}"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "not a key");

    let server = TestServer::start().await;
    let output = gomoku()
        .args(["--listen", &server.address().to_string(), "--dir"])
        .arg(dir.path())
        .finish("")
        .await;
    assert!(output.status == Some(1) && output.stderr.contains("already in use"), "{output:?}");
}

#[tokio::test]
async fn openssh_plays_with_any_kind_of_key_a_certificate_or_none() {
    let server = TestServer::start().await;
    for kind in ["ed25519", "ecdsa", "rsa", "certified", "keyless"] {
        let file = server.dir.path().join(kind);
        let algorithm = if ["ecdsa", "rsa"].contains(&kind) { kind } else { "ed25519" };
        Command::new("ssh-keygen")
            .args(["-q", "-N", "", "-t", algorithm, "-f"])
            .arg(&file)
            .finish("")
            .await;
        let mut ssh = openssh(server.address(), (kind != "keyless").then_some(&file));
        if kind == "certified" {
            let authority = server.dir.path().join("ed25519");
            Command::new("ssh-keygen")
                .args(["-I", "id", "-s"])
                .args([&authority, &file])
                .finish("")
                .await;
            ssh.args(["-o", "PubkeyAcceptedAlgorithms=ssh-ed25519-cert-v01@openssh.com"]);
        }
        let (mut child, mut screen) = ssh.args(["-tt", &format!("{kind}@127.0.0.1")]).on_screen();
        screen.sees("? help").await;
        assert_eq!(screen.now().has("(guest)"), kind == "keyless", "{kind}");
        screen.enter("b").await;
        screen.enter("c3").await;
        screen.until("a stone", |terminal| terminal.stone("c3").is_some()).await;
        screen.press("qyq").await;
        screen.sees(&format!("Thanks for playing, {kind}")).await;
        assert!(child.wait().await.unwrap().success());
    }
}

#[tokio::test]
async fn two_people_share_a_local_terminal() {
    let (mut child, mut screen) = local_terminal("play").on_screen();
    screen.sees("Two players").await;
    screen.press([DOWN, ENTER, ENTER].concat()).await;
    for point in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
        screen.enter(point).await;
        screen.until(point, |terminal| terminal.stone(point).is_some()).await;
    }
    screen.sees("Player 1 wins").await;
    screen.enter("qb").await;
    screen.enter("c3").await;
    screen.sees_moves(2).await;
    screen.press("\x03").await;
    screen.until("the end", |terminal| terminal.closed && terminal.is_restored()).await;
    assert!(child.wait().await.unwrap().success());
}

#[tokio::test]
async fn putty_and_dropbear_play_with_no_key() {
    let server = TestServer::start().await;
    let host_key = russh::keys::PrivateKey::read_openssh_file(
        server.dir.path().join("keys/ssh_host_ed25519_key"),
    );
    let (fingerprint, port) =
        (host_key.unwrap().fingerprint(Default::default()), server.address().port());
    for client in [
        format!("plink -t -no-antispoof -hostkey {fingerprint} -P {port} putty@127.0.0.1"),
        format!("dbclient -t -y -y -p {port} dropbear@127.0.0.1"),
    ] {
        let (mut child, mut screen) = on_a_pty(&client).env("HOME", server.dir.path()).on_screen();
        screen.sees("? help").await;
        screen.enter("b").await;
        screen.enter("c3").await;
        screen.until("a stone", |terminal| terminal.stone("c3").is_some()).await;
        screen.press("qyq").await;
        screen.sees("Thanks for playing").await;
        assert!(child.wait().await.unwrap().success(), "{client}");
    }
}
