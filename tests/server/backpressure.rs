//! Clients that send faster than they read.

use russh::ChannelMsg;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::support::*;

#[tokio::test]
async fn a_busy_stream_outlives_many_key_exchanges() {
    let server = TestServer::start().await;
    let request = |id| format!("{}\n", json!({ "id": id, "cmd": "rooms", "pad": "x".repeat(100) }));
    let output = openssh(server.address(), None)
        .args(["-oRekeyLimit=64K", "guest@127.0.0.1", "api"])
        .finish((0..5000).map(request).collect::<String>())
        .await;
    let lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert!(lines.filter_map(|line| line["id"].as_u64()).eq(0..5000), "{}", output.stderr);
}

#[tokio::test]
async fn a_client_that_reads_nothing_is_granted_no_more_than_two_windows() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    let (mut unread, writer) = client.channel().await.split();
    writer.exec(true, "api").await.unwrap();
    let request = format!("{}\n", json!({ "id": "x".repeat(1000), "cmd": "ping" }));
    let (mut input, mut sent) = (Box::pin(writer.make_writer()), 0);
    // Each whole command on another channel gives the server time to grant more, if it will.
    for _ in 0..20 {
        while writer.writable_packet_size().await >= request.len() {
            input.write_all(request.as_bytes()).await.unwrap();
            sent += 1;
        }
        assert_eq!(client.run("help").await.status, Some(0));
    }
    assert!((32..=75).contains(&sent), "{sent} requests were taken");

    writer.eof().await.unwrap();
    let mut lines = 0;
    while let Some(message) = unread.wait().await {
        if let ChannelMsg::Data { data } = message {
            lines += data.iter().filter(|&&byte| byte == b'\n').count();
        }
    }
    assert_eq!(lines, 1 + sent, "a hello, and a reply to each");
}

#[tokio::test]
async fn requests_that_would_pile_up_behind_a_running_stream_end_the_connection() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Keyless).await;
    let mut channel = client.channel().await;
    channel.exec(true, "api").await.unwrap();
    for _ in 0..3 {
        channel.set_env(false, "A", "x".repeat(20_000)).await.ok();
    }
    let ended = async { while channel.wait().await.is_some() {} };
    tokio::time::timeout(TIMEOUT, ended).await.unwrap();
}
