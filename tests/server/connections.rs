//! Connections that end, stall and come back.

use std::time::Duration;

use crate::support::*;

#[tokio::test]
async fn leaving_at_any_stage_clears_the_lists() {
    let server = TestServer::start().await;
    let mut observer = server.screen("observer").await;

    let idler = server.screen("idler").await;
    observer.sees("idler").await;
    idler.close_channel().await;
    observer.no_longer_sees("idler").await;

    let mut host = server.screen("host").await;
    host.open_room().await;
    observer.sees("host is waiting").await;
    host.press("\x03").await;
    observer.sees("No rooms yet").await;

    let (mut ada, mut bob) = server.game().await;
    let mut cy = server.screen("cy").await;
    cy.watch().await;
    ada.sees("Watching: cy").await;
    cy.close_channel().await;
    ada.sees("Nobody is watching").await;

    play(&mut ada, &mut bob, "h8 h9").await;
    ada.enter(":resign\ry").await;
    bob.sees("bob wins").await;
    ada.close_channel().await;
    bob.sees("Your opponent left").await;
    bob.close_channel().await;
    observer.sees("No rooms yet").await;
    observer.sees("Online (1)").await;
}

#[tokio::test]
async fn a_dropped_player_has_a_minute_and_comes_back_to_the_board() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.close_channel().await;
    bob.sees("away 60s").await;
    bob.sees("away 59s").await;
    let mut ada = server.screen("ada").await;
    bob.sees("ada is back").await;
    play(&mut ada, &mut bob, "i8").await;
}

#[tokio::test]
async fn keepalives_detect_a_dead_connection_and_the_opponent_may_claim() {
    let server = TestServer::with(|config| {
        config.keepalive = Duration::from_millis(500);
        config.grace = Duration::from_millis(100);
    })
    .await;
    let link = TcpRelay::to(server.address()).await;
    let (mut ada, mut bob) =
        (Screen::connect(link.address, "ada").await, server.screen("bob").await);
    ada.open_room().await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;
    link.set_forwarding(false);
    bob.sees(":claim to end the game").await;
    bob.enter(":claim").await;
    bob.sees("bob wins").await;
}

#[tokio::test]
async fn a_watcher_who_stops_reading_holds_nobody_up_and_catches_up() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    let link = TcpRelay::to(server.address()).await;
    let mut cy = Screen::connect(link.address, "cy").await;
    cy.watch().await;
    link.set_forwarding(false);

    let (watched, played) = (cy.now().bytes.len(), bob.now().bytes.len());
    for (round, letter) in ('a'..='r').enumerate() {
        for (talker, mark) in [(&mut ada, '#'), (&mut bob, '%')] {
            talker.say(&format!("{} {mark}{round}", format!("{letter} ").repeat(140))).await;
            talker.sees(&format!("{mark}{round}")).await;
        }
    }
    play(&mut ada, &mut bob, "h8 a1 i8 a2 j8 a3 k8 a4 l8").await;
    link.set_forwarding(true);
    cy.sees("ada wins").await;
    let (watched, played) = (cy.now().bytes.len() - watched, bob.now().bytes.len() - played);
    assert!(
        watched < 14_000 && played > watched,
        "frames should be skipped: {watched} bytes against {played}"
    );
}

#[tokio::test]
async fn one_channel_outlives_another_on_the_same_connection() {
    let server = TestServer::start().await;
    let client = Client::connect(server.address(), "ada", Login::Key("ada")).await;
    let (mut first, mut second) = (Screen::open(&client).await, Screen::open(&client).await);
    first.sees("Online (1)").await;
    first.press("q").await;
    first
        .until("the terminal restored", |terminal| terminal.closed && terminal.is_restored())
        .await;
    assert!(first.now().has("Thanks for playing, ada"));
    for _ in 0..25 {
        assert_eq!(client.run("").await.status, Some(1));
    }
    second.say("still here").await;
    second.sees("ada: still here").await;
}

#[tokio::test]
async fn shutting_down_says_goodbye_and_restores_every_terminal() {
    let server = TestServer::start().await;
    let (ada, bob) = server.game().await;
    server.server.shutdown().await.unwrap();
    for mut screen in [ada, bob] {
        screen
            .until("the end", |terminal| {
                terminal.closed && terminal.is_restored() && terminal.has("shutting down")
            })
            .await;
    }
}

#[tokio::test]
async fn the_same_key_lands_at_the_board_while_the_old_connection_looks_alive() {
    let server = TestServer::start().await;
    let link = TcpRelay::to(server.address()).await;
    let (mut ada, mut bob) =
        (Screen::connect(link.address, "ada").await, server.screen("bob").await);
    ada.open_room().await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;
    link.set_forwarding(false);
    play(&mut server.screen("ada").await, &mut bob, "i8").await;
}

#[tokio::test]
async fn a_guest_comes_back_by_a_code_that_only_they_see() {
    let server = TestServer::start().await;
    let guest = async |user: &str, command: &str| {
        Screen::with(
            &Client::connect(server.address(), user, Login::Keyless).await,
            "xterm",
            (80, 24),
            command,
        )
        .await
    };
    let (mut dee, mut bob) = (guest("dee", "").await, server.screen("bob").await);
    dee.sees("To keep a name").await;
    dee.open_room().await;
    bob.sit_down().await;
    dee.sees("Your turn").await;
    play(&mut dee, &mut bob, "h8 h9").await;
    let code = dee.word_after("dee · resume ").await;
    dee.close_channel().await;
    bob.sees("away 180s").await;

    guest("x", "resume 4AAAAAAAAAAAA").await.sees("That code is wrong").await;
    let mut dee = guest("x", &format!("resume {code}")).await;
    dee.sees("dee (you)").await;
    play(&mut dee, &mut bob, "i8 i9").await;
    let mut dee = guest(&code.to_lowercase(), "").await;
    dee.sees("dee (you)").await;
    play(&mut dee, &mut bob, "j8").await;
    assert!(!String::from_utf8_lossy(&bob.now().bytes).to_uppercase().contains(&code));
}
