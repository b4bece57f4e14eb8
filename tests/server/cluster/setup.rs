//! What gateways share, and how the processes log in to NATS.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{proxy::contains_text, *};

#[tokio::test]
async fn gateways_share_names_chat_history_bans_and_the_host_key() {
    let cluster = Cluster::start().await;
    let (mut ada, mut bob) = cluster.game("none").await;
    bob.refused(json!({ "cmd": "rename", "name": "ada" }), "name_taken").await;
    ada.say("hello").await;
    bob.expect(json!({ "from": "ada", "text": "hello" })).await;
    ada.ok(json!({ "cmd": "resign" })).await;
    assert_eq!(
        bob.ok(json!({ "cmd": "games", "name": "ada" })).await["games"][0]["moves"],
        json!(["h8", "h9"])
    );

    std::fs::write(
        cluster.dir.path().join("keys/admins"),
        key("ada").public_key().to_openssh().unwrap(),
    )
    .unwrap();
    ada.ok(json!({ "cmd": "admin", "order": "ban bob" })).await;
    bob.expect_disconnect("banned").await;
    Api::open(cluster.gateways[0].address, "bob", Login::Key("bob"))
        .await
        .expect_disconnect("banned")
        .await;

    let elsewhere = tempfile::tempdir().unwrap();
    let other_key =
        Binary::serve_with(&mut role("gateway", &cluster.nats.url()), elsewhere.path()).await;
    Screen::connect(other_key.address, "cy").await;
    assert_eq!(cluster.lobby.unwrap().log().await.matches("host keys differ").count(), 1);
    assert!(!elsewhere.path().join("data").exists());
}

#[tokio::test]
async fn a_room_s_event_crosses_once_for_each_gateway_that_shows_it() {
    let cluster = Cluster::start().await;
    let (mut ada, _elsewhere) = (cluster.api(0, "ada").await, cluster.api(1, "bob").await);
    let (room, mut watchers) =
        (ada.ok(json!({ "cmd": "create" })).await["room"].clone(), Vec::new());
    for watcher in 0..5 {
        watchers.push(cluster.api(0, &format!("watcher{watcher}")).await);
        watchers[watcher].ok(json!({ "cmd": "watch", "room": room })).await;
    }
    let copies = Arc::new(AtomicUsize::new(0));
    let counter = copies.clone();
    cluster.proxy.filter(move |message| {
        if message.starts_with(b"PUB") && contains_text(message, "count me") {
            counter
                .fetch_add(String::from_utf8_lossy(message).matches("count me").count(), Relaxed);
        }
        1
    });
    ada.say("count me").await;
    for watcher in &mut watchers {
        watcher.expect(json!({ "text": "count me" })).await;
    }
    assert_eq!(copies.load(Relaxed), 1);
}

#[tokio::test]
async fn nats_s_own_password_and_certificates_are_used_and_never_shown() {
    let dir = tempfile::tempdir().unwrap();
    let [cert, key] =
        ["cert.pem", "key.pem"].map(|name| dir.path().join(name).to_str().unwrap().to_owned());
    let made = Command::new("openssl")
        .args(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=nats"
                .split(' '),
        )
        .args("-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE".split(' '))
        .args(["-out", &cert, "-keyout", &key])
        .finish("")
        .await;
    assert_eq!(made.status, Some(0), "{made:?}");
    let tls = ["--tlsverify", "--tlscert", &cert, "--tlskey", &key, "--tlscacert", &cert];
    let nats = NatsServer::with(
        &[&["--port", "-1", "--user", "club", "--pass", "s@cret"][..], &tls].concat(),
    )
    .await;
    let part = |name, password: &str, ca: bool| {
        let mut command = role(name, &format!("tls://club:{password}@{}", nats.address));
        command
            .env("GOMOKU_NATS_CERT", &cert)
            .env("GOMOKU_NATS_KEY", &key)
            .env("GOMOKU_LOG", "trace");
        command.envs(ca.then_some(("GOMOKU_NATS_CA", &cert)));
        command
    };

    for (password, ca, cause) in
        [("wrong-cret", true, "authorization"), ("s%40cret", false, "certificate")]
    {
        let output = part("engine", password, ca).finish("").await;
        assert!(
            output.status == Some(1)
                && output.stderr.contains(cause)
                && !output.stderr.contains("cret"),
            "{output:?}"
        );
    }
    let lobby = Binary::start_with(&mut part("lobby", "s%40cret", true), dir.path()).await;
    let gateway = Binary::serve_with(&mut part("gateway", "s%40cret", true), dir.path()).await;
    Screen::connect(gateway.address, "ada").await;
    assert!(!lobby.log().await.contains("cret"));
}

#[tokio::test]
async fn each_url_has_its_own_password_and_a_refusal_on_reconnecting_is_logged() {
    let with_password = async |port: &str, password| {
        NatsServer::with(&["--port", port, "--user", "club", "--pass", password]).await
    };
    let (mut first, mut second) =
        (with_password("-1", "one").await, with_password("-1", "two").await);
    let urls = format!("nats://club:one@{},nats://club:two@{}", first.address, second.address);
    let dir = tempfile::tempdir().unwrap();
    let mut engine = Binary::start_with(&mut role("engine", &urls), dir.path()).await;
    engine.logs("connected to NATS").await;
    first.kill().await;
    engine.logs("connected to NATS").await;
    Binary::start_with(&mut role("engine", &urls), dir.path()).await;

    second.kill().await;
    let _changed = with_password(&second.address.port().to_string(), "three").await;
    engine.logs("authorization violation").await;
}
