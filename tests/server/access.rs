//! Logging in, and what is refused.

use russh::ChannelMsg;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

async fn name_given(server: &TestServer, user: &str, login: Login<'_>) -> (Screen, String) {
    let mut screen = Screen::open(&Client::connect(server.address(), user, login).await).await;
    screen.sees("? help").await;
    let title = screen
        .now()
        .text()
        .lines()
        .next()
        .unwrap()
        .replace("Gomoku  z 文A Language", "")
        .replace("o Friends   e Inbox", "")
        .trim()
        .to_owned();
    (screen, title)
}

#[tokio::test]
async fn the_user_name_is_kept_if_it_is_free_and_personal() {
    let server = TestServer::start().await;
    let (_ada, name) = name_given(&server, "ada", Login::Key("one")).await;
    assert_eq!(name, "ada");
    assert_eq!(name_given(&server, "other", Login::Key("one")).await.1, "ada");
    assert_eq!(name_given(&server, "李世石", Login::Keyless).await.1, "李世石 (guest)");
    for user in ["ADA", "play", "root", "guest", "computer-3", "x\x1b[2J", "a\u{202e}b", ""] {
        let (_, name) = name_given(&server, user, Login::Key(user)).await;
        let words: Vec<_> = name.split('-').collect();
        assert!(
            words.len() == 2 && words.concat().bytes().all(|byte| byte.is_ascii_lowercase()),
            "{user:?}: {name}"
        );
    }
}

#[tokio::test]
async fn there_is_no_shell_subsystem_or_forwarding() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    let output = client.run("id").await;
    assert_eq!((output.stdout.as_str(), output.status), ("", Some(2)));
    assert!(output.stderr.contains("no shell"));

    let mut channel = client.channel().await;
    channel.request_subsystem(true, "sftp").await.unwrap();
    channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    channel.agent_forward(true).await.unwrap();
    for _ in 0..3 {
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    }
    let port = server.address().port().into();
    assert!(client.0.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
    assert!(client.0.tcpip_forward("127.0.0.1", 0).await.is_err());
    Screen::open(&client).await.sees("Play the computer").await;
}

#[tokio::test]
async fn without_a_terminal_it_says_how_to_connect() {
    let server = TestServer::start().await;
    let output = Client::connect(server.address(), "ada", Login::Keyless).await.run("").await;
    assert!(
        output.stderr.contains(&format!("ssh -t -p {} play@127.0.0.1", server.address().port())),
        "{output:?}"
    );
}

#[tokio::test]
async fn a_full_server_says_so_until_someone_leaves() {
    for (all, each) in [(1, 0), (10, 1)] {
        let server = TestServer::with(|config| {
            (config.max_connections, config.max_per_address) = (all, each)
        })
        .await;
        let mut ada = server.screen("ada").await;
        let bob = Client::connect(server.address(), "bob", Login::Keyless).await;
        Screen::open(&bob).await.sees("The server is full").await;
        ada.press("q").await;
        ada.until("the end", |terminal| terminal.closed).await;
        Screen::open(&bob).await.sees("Play the computer").await;
    }
}

#[tokio::test]
async fn silent_and_junk_sockets_do_not_keep_a_player_out() {
    let server = TestServer::start().await;
    let mut sockets = Vec::new();
    for index in 0..400 {
        let mut socket = TcpStream::connect(server.address()).await.unwrap();
        if index % 2 == 0 {
            socket.write_all(b"GET / HTTP/1.1\r\n\r\n\0\xff").await.unwrap();
        }
        sockets.push(socket);
    }
    server.screen("ada").await.sees("Online (1)").await;
    let mut greeting = Vec::new();
    let oldest = tokio::time::timeout(TIMEOUT, sockets[1].read_to_end(&mut greeting)).await;
    assert!(oldest.is_ok(), "the oldest silent socket should have made way");
}
