//! Line mode.

use serde_json::json;

use crate::support::*;

pub async fn dumb(server: &TestServer, name: &str, variables: &str) -> Screen {
    let client = Client::connect(server.address(), name, Login::Key(name)).await;
    Screen::with(&client, &format!("dumb {variables}"), (200, 100), "").await
}

#[tokio::test]
async fn a_dumb_terminal_plays_a_whole_game_in_words_with_no_escape_sequence() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (dumb(&server, "ada", "").await, server.screen("bob").await);
    ada.enter("new black standard swap2 nonsense").await;
    ada.sees("\"nonsense\" is not a term").await;
    ada.enter("new black standard swap2").await;
    bob.sit_down().await;
    ada.sees("Your turn: place stone 1").await;
    for point in ["h8", "a1", "i8"] {
        ada.enter(point).await;
    }
    bob.click_on("Add two stones").await;
    bob.enter("a3").await;
    bob.enter("j8").await;
    ada.sees("Move 5: Black j8.").await;
    ada.sees("1. Stay Black").await;
    ada.enter("1").await;
    bob.sees("Your turn").await;
    bob.say("hello").await;
    ada.sees("bob says: hello").await;
    ada.enter("say 五子棋\x7f").await;
    bob.until("one character gone", |terminal| terminal.has("ada: 五子") && !terminal.has("棋"))
        .await;
    for (white, black) in [("a5", "k8"), ("a7", "l8")] {
        bob.sees("Your turn").await;
        bob.enter(white).await;
        ada.sees(&format!("White {white}.")).await;
        ada.enter(black).await;
        bob.until(black, |terminal| terminal.stone(black).is_some()).await;
    }
    ada.sees("ada wins").await;
    ada.enter("board").await;
    ada.sees(" 8 . . . . . . . X X X X X . . .").await;
    ada.enter("stones").await;
    ada.sees("White, 4: a1, a3, a5, a7").await;
    assert!(!ada.now().bytes.contains(&0x1b));
}

#[tokio::test]
async fn resigning_asks_first_in_the_readers_language() {
    let server = TestServer::start().await;
    let mut li = dumb(&server, "li", "LANG=zh_CN.UTF-8").await;
    li.enter("computer 2").await;
    li.enter("h8").await;
    li.sees("第 2 手").await;
    li.enter("resign").await;
    li.sees("1. 是，认输").await;
    li.enter("1").await;
    li.sees("电脑（2 级） 获胜").await;
}

#[tokio::test]
async fn openssh_needs_no_terminal_for_it() {
    let server = TestServer::start().await;
    let mut bob = server.api("bob").await;
    let room = bob.ok(json!({ "cmd": "create" })).await["room"].as_str().unwrap().to_owned();
    let output = openssh(server.address(), None)
        .args(["ada@127.0.0.1", "plain"])
        .finish("rooms\nhelp\n")
        .await;
    assert_eq!(output.status, Some(0));
    for expected in
        [&format!("Type join {room}."), "To move, type a point", "Thanks for playing, ada"]
    {
        assert!(output.stdout.contains(expected), "{output:?}");
    }
}
