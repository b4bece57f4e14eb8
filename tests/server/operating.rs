//! Settings, the log, metrics and balancers.

use std::{fs, net::SocketAddr};

use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

async fn http_request(address: SocketAddr, request: &str) -> String {
    let (mut socket, mut answer) = (TcpStream::connect(address).await.unwrap(), Vec::new());
    socket.write_all(request.as_bytes()).await.unwrap();
    tokio::time::timeout(TIMEOUT, socket.read_to_end(&mut answer)).await.unwrap().ok();
    String::from_utf8_lossy(&answer).into_owned()
}

#[tokio::test]
async fn a_flag_overrides_a_variable_which_overrides_the_file() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("gomoku.toml");
    fs::write(
        &file,
        "\u{feff}listen = 'localhost:1'\r\nmotd = 'from the file'\r\nguest_chat = false\r\n",
    )
    .unwrap();
    let mut command = gomoku();
    command
        .env("GOMOKU_CONFIG", &file)
        .env("GOMOKU_MOTD", "from a variable")
        .env("GOMOKU_LISTEN", "localhost:2");
    let server = Binary::serve_with(
        command.env("GOMOKU_MAX_ROMS", "1").env("GOMOKU_METRICS", ""),
        dir.path(),
    )
    .await;
    let mut dee = Screen::open(&Client::connect(server.address, "dee", Login::Keyless).await).await;
    dee.sees("from a variable").await;
    dee.enter("\thello").await;
    dee.sees("Guests cannot chat").await;
    assert!(server.log().await.contains("GOMOKU_MAX_ROOMS"));
}

#[tokio::test]
async fn a_mistyped_setting_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("gomoku.toml");
    for (text, cause) in [
        ("max-conections = 5", r#"no setting "max-conections"; did you mean "max-connections"?"#),
        ("log = 'inof'", "not a log filter"),
        ("role = 'gateway'", "needs --nats"),
        ("nats = 'localhost'", "needs a --role"),
        ("grace = 'long'", r#""grace" has a wrong value"#),
        ("admit = 'friends'", "one of anyone, keys, listed"),
        ("\nmotd = hello", "line 2"),
        ("[limits]\nmax-rooms = 5", "no section [limits]"),
        ("trusted-proxies = ['10.0.0.0/33']", r#""10.0.0.0/33" is not an address"#),
    ] {
        fs::write(&file, text).unwrap();
        let output = gomoku()
            .args(["--listen", "127.0.0.1:0", "--config"])
            .arg(&file)
            .current_dir(&dir)
            .finish("")
            .await;
        assert!(output.status == Some(1) && output.stderr.contains(cause), "{text}: {output:?}");
    }
}

#[tokio::test]
async fn every_flag_has_a_variable_a_completion_a_sample_and_a_line_in_the_manual() {
    let help = gomoku().args(["serve", "--help"]).finish("").await.stdout;
    let completions = gomoku().args(["completions", "bash"]).finish("").await.stdout;
    let (manual, sample) =
        (include_str!("../../docs/operating.md"), include_str!("../../packaging/gomoku.toml"));
    let flags: Vec<_> =
        help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"max-connections"));
    for flag in flags {
        assert!(
            help.contains(&format!("env: GOMOKU_{}", flag.to_uppercase().replace('-', "_"))),
            "{flag}"
        );
        assert!(
            completions.contains(&format!("--{flag}")) && manual.contains(&format!("`--{flag}")),
            "{flag}"
        );
        assert!(
            ["config", "dir"].contains(&flag) || sample.contains(&format!("#{flag} = ")),
            "{flag}"
        );
    }
}

#[tokio::test]
async fn the_log_is_json_and_holds_no_secret_and_no_chat() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve_with(
        gomoku().env("GOMOKU_LOG", "trace").env("GOMOKU_LOG_FORMAT", "json"),
        dir.path(),
    )
    .await;
    let mut ada = Api::open(server.address, "ada", Login::Keyless).await;
    let resume = ada.next().await.unwrap()["resume_code"].as_str().unwrap().to_owned();
    let room = ada.ok(json!({ "cmd": "create", "private": true })).await["room"]
        .as_str()
        .unwrap()
        .to_owned();
    let mut bob = Api::open(server.address, &room, Login::Key("bob")).await;
    bob.say("between ourselves").await;
    bob.ok(json!({ "cmd": "report", "name": "ada", "reason": "between ourselves" })).await;
    Client::connect(server.address, &resume, Login::Keyless)
        .await
        .run(&format!("join {room}"))
        .await;

    let log = server.log().await;
    let lines: Vec<Value> =
        log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    assert!(
        lines.iter().any(|line| contains(
            line,
            &json!({ "message": "session ended", "address": "127.0.0.1" })
        )),
        "{log}"
    );
    for secret in [&resume, &room, "ourselves"] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[tokio::test]
async fn metrics_and_health_are_served_only_when_asked_for() {
    assert_eq!(TestServer::start().await.server.metrics_address(), None);
    let dir = tempfile::tempdir().unwrap();
    let mut server = Binary::serve_with(gomoku().env("GOMOKU_METRICS", "0"), dir.path()).await;
    let line = server.stdout.next_line().await.unwrap().unwrap();
    let address =
        line.trim_start_matches("metrics on http://").trim_end_matches("/metrics").parse().unwrap();
    let get = async |path| {
        http_request(address, &format!("GET {path} HTTP/1.1\r\nHost: x\r\n\r\n")).await
    };
    let _ada = Screen::connect(server.address, "ada").await;
    assert!(get("/health").await.starts_with("HTTP/1.1 200"));
    assert!(get("/").await.starts_with("HTTP/1.1 404"));
    let metrics = get("/metrics").await;
    assert!(
        metrics.contains("\ngomoku_sessions 1\n") && metrics.contains("\ngomoku_accounts 1\n"),
        "{metrics}"
    );
}

#[tokio::test]
async fn only_a_trusted_balancer_may_send_a_proxy_header_and_it_must() {
    let server = TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.1".into()]).await;
    assert_eq!(http_request(server.address(), "SSH-2.0-direct\r\n").await, "");

    let server =
        TestServer::with(|config| config.trusted_proxies = vec!["192.0.2.0/24".into()]).await;
    let answer = http_request(
        server.address(),
        "PROXY TCP4 192.0.2.7 192.0.2.1 5000 22\r\nSSH-2.0-forged\r\n",
    )
    .await;
    assert!(answer.starts_with("SSH-2.0-gomoku") && !answer.contains("curve25519"), "{answer:?}");
}
