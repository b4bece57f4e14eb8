//! `gomoku host` on a pty, and a friend who comes with OpenSSH.

use std::{net::SocketAddr, path::Path};

use tokio::process::Child;

use crate::support::*;

fn host(dir: &Path) -> (Child, Screen) {
    local_terminal(&format!("host --listen 127.0.0.1:0 --dir '{}'", dir.display()))
        .env("USER", "ada")
        .env("LANG", "C.UTF-8")
        .on_screen()
}

/// Follows the invitation on the host's screen.
async fn invite(host: &mut Screen) -> (Child, Screen) {
    host.sees("play@127.0.0.1").await;
    let port = host.word_after("ssh -t -p ").await.parse().unwrap();
    let code = host.word_after("join ").await;
    let mut ssh = openssh(SocketAddr::from(([127, 0, 0, 1], port)), None);
    let (child, mut friend) = ssh.args(["-tt", "bob@127.0.0.1", "join", &code]).on_screen();
    host.sees("Your turn").await;
    play(host, &mut friend, "h8 i9").await;
    (child, friend)
}

async fn ends_well(mut child: Child) {
    assert!(tokio::time::timeout(TIMEOUT, child.wait()).await.unwrap().unwrap().success());
}

#[tokio::test]
async fn a_host_who_is_alone_stops_the_server_by_quitting() {
    let dir = tempfile::tempdir().unwrap();
    let (child, mut ada) = host(dir.path());
    ada.sees("ssh -t -p ").await;
    ada.press("\x03").await;
    ada.until("the end", |terminal| terminal.closed && terminal.is_restored()).await;
    ends_well(child).await;
}

#[tokio::test]
async fn quitting_says_who_still_plays_and_the_host_can_go_back() {
    let dir = tempfile::tempdir().unwrap();
    let (child, mut ada) = host(dir.path());
    let (_ssh, mut bob) = invite(&mut ada).await;
    ada.press("\x03").await;
    ada.sees("Still playing: bob").await;
    ada.press(ENTER).await;
    ada.sees_moves(2).await;
    play(&mut ada, &mut bob, "h9").await;

    ada.press("\x03").await;
    ada.sees("Still playing: bob").await;
    bob.press("\x03").await;
    ends_well(child).await;
}

#[tokio::test]
async fn a_game_that_the_host_stops_goes_on_at_the_next_start() {
    let dir = tempfile::tempdir().unwrap();
    let (child, mut ada) = host(dir.path());
    let (_ssh, mut bob) = invite(&mut ada).await;
    ada.press("\x03").await;
    ada.sees("stops the server now").await;
    ada.press("\x03").await;
    bob.sees("shutting down").await;
    ends_well(child).await;

    let (_child, mut ada) = host(dir.path());
    ada.until("the game", |it| it.stone("h8").is_some() && it.stone("i9").is_some()).await;
}

#[tokio::test]
async fn closing_the_host_s_terminal_says_goodbye_to_the_friend() {
    let dir = tempfile::tempdir().unwrap();
    let (mut terminal, mut ada) = host(dir.path());
    let (_ssh, mut bob) = invite(&mut ada).await;
    terminal.kill().await.unwrap();
    bob.sees("shutting down").await;
    bob.until("the end", |terminal| terminal.closed && terminal.is_restored()).await;
}
