//! Reviews, the analysis board, hints and the exhibition, in both languages.

use serde_json::{Value, json};

use crate::support::*;

const BLUNDERED: &str = "h8 h9 i8 i9 j8 a1 k8 g8 l8";

/// A screen, and what it should say in its language.
pub struct LocalizedScreen(pub Screen, usize);

impl LocalizedScreen {
    pub async fn in_both_languages(server: &TestServer) -> [LocalizedScreen; 2] {
        let open = async |name, term, language| {
            let client = Client::connect(server.address(), name, Login::Key(name)).await;
            let mut screen = Screen::with(&client, term, (80, 24), "").await;
            screen.sees("? ").await;
            LocalizedScreen(screen, language)
        };
        [open("eve", "xterm", 0).await, open("li", "xterm LANG=zh_CN.UTF-8", 1).await]
    }

    pub async fn types(&mut self, keys: &str, answers: [&str; 2]) {
        self.0.press(keys).await;
        self.0.sees(answers[self.1]).await;
    }
}

async fn finished_game(server: &TestServer) -> String {
    let mut players = [server.api("ada").await, server.api("bob").await];
    let [ada, bob] = &mut players;
    let game = ada.host(bob, json!({ "color": "black" })).await;
    for (index, point) in BLUNDERED.split(' ').enumerate() {
        players[index % 2].place(point).await;
    }
    game
}

#[tokio::test]
async fn a_review_finds_the_blunder_plays_out_its_line_and_is_kept() {
    let server = TestServer::start().await;
    let game = finished_game(&server).await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types(&format!(":replay {game}\r"), ["9 of 9", "共 9 手"]).await;
        learner.types("v", ["6. White a1: blunder", "6. 白方 a1：败着"]).await;
        learner.types("", ["open three at h8–j8", "h8–j8 的活三"]).await;
        learner.types("", ["Black's chances", "黑方胜率"]).await;
        learner.types("p", ["Black wins", "黑方 获胜"]).await;
        learner.types(",", ["forced win", "黑方必胜"]).await;
        learner.types("q", ["turning point", "转折点"]).await;
    }
    let database = rusqlite::Connection::open(server.dir.path().join("data/gomoku.db")).unwrap();
    assert_eq!(
        database.query_row("SELECT game FROM reviews", [], |row| row.get::<_, String>(0)),
        Ok(game)
    );
}

#[tokio::test]
async fn one_key_reviews_the_game_that_has_just_ended() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, BLUNDERED).await;
    bob.press("v").await;
    bob.sees("a1: blunder").await;
}

#[tokio::test]
async fn the_command_over_ssh_and_the_local_one_print_the_same() {
    let server = TestServer::start().await;
    let (game, client) = (
        finished_game(&server).await,
        Client::connect(server.address(), "guest", Login::Keyless).await,
    );
    let mut printed = String::new();
    for flags in [&[][..], &["--json"]] {
        printed = client.run(&format!("review {game} {}", flags.concat())).await.stdout;
        assert_eq!(
            printed,
            gomoku().args(["review", "-"]).args(flags).finish(BLUNDERED).await.stdout
        );
    }
    let review: Value = serde_json::from_str(&printed).unwrap();
    assert!(contains(&review["moves"][0], &json!({ "at": "h8", "best": "h8", "verdict": "good" })));
    assert!(contains(&review["moves"][5], &json!({ "at": "a1", "verdict": "blunder" })));
    assert_eq!(review["moves"][5]["stones"], json!(["h8", "i8", "j8"]));
    let accuracy = |color: &str| review["players"][color]["accuracy"].as_u64().unwrap();
    assert!(
        review["players"]["white"]["blunder"] == 1 && accuracy("white") < accuracy("black"),
        "{review}"
    );
    let mut asked = server.api("cy").await.ok(json!({ "cmd": "review", "game": game })).await;
    asked.as_object_mut().unwrap().retain(|field, _| field != "id" && field != "type");
    assert_eq!(asked, review);
}

#[tokio::test]
async fn a_pasted_list_is_analysed_and_played_on_against_the_computer() {
    let server = TestServer::start().await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types(":analyze h8 h8\r", ["Move 2: h8 is already taken", "第 2 手：h8"]).await;
        learner.types(":analyze\r", ["Black to move", "轮到黑方"]).await;
        learner
            .types(
                "\x1b[200~1. H8, 2. a1\r\n3. i8 4. a3 5. j8 6. a5\x1b[201~",
                ["Black has a forced win", "黑方必胜"],
            )
            .await;
        learner.types(ESC, ["Play on from here", "从这里续下"]).await;
        learner.types("v\r", ["Assisted", "有辅助"]).await;
        learner.0.sees_moves(6).await;
    }
}

#[tokio::test]
async fn a_hint_marks_the_game_and_a_win_with_it_is_no_record() {
    let server = TestServer::start().await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types("b\r", ["Your turn", "轮到你"]).await;
        learner.types("!", ["A good move is h8", "可以下 h8"]).await;
        learner.types("", ["Assisted", "有辅助"]).await;
        learner
            .types(
                &format!(":settings\r{}{RIGHT}\r", DOWN.repeat(10)),
                ["Black is ahead", "黑方占优"],
            )
            .await;
    }
    let mut ada = server.screen("ada").await;
    ada.enter(":analyze h8 a1 i8 a3 j8 a5 k8 a7").await;
    ada.enter("v").await;
    ada.sees("Your turn").await;
    ada.enter("l8").await;
    ada.sees("ada wins").await;
    ada.enter(":profile").await;
    ada.sees("Has not beaten").await;
}

#[tokio::test]
async fn nobody_gets_help_with_a_game_between_people() {
    let server = TestServer::start().await;
    let game = finished_game(&server).await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament"), ("Rated", "Yes")]).await;
    for point in ["h8", "h9", "k10"] {
        ada.enter(point).await;
    }
    bob.sees("choose a colour").await;
    bob.enter("c3").await;
    ada.sees("Your turn (Black)").await;
    ada.press("!").await;
    ada.sees("no help during a game").await;
    let asked = Client::connect(server.address(), "ada", Login::Key("ada"))
        .await
        .run(&format!("review {game}"))
        .await;
    assert!(asked.status == Some(1) && asked.stderr.contains("no help"), "{asked:?}");
    let mut cy = server.screen("cy").await;
    // Turned, and shifted by one point.
    cy.enter(":analyze i8 i7 f6 n13").await;
    cy.sees("stands in a rated game").await;
    cy.enter("a1").await;
    cy.sees("stands in a rated game").await;
    cy.press(",,").await;
    cy.sees("Depth").await;
}

#[tokio::test]
async fn the_exhibition_is_listed_last_and_one_key_prefers_people() {
    let server = TestServer::start().await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types("t", ["An exhibition", "表演赛："]).await;
        learner.0.sees("1 h8").await;
    }
    let _players = server.game().await;
    let rooms = server.api("cy").await.ok(json!({ "cmd": "rooms" })).await;
    assert!(
        contains(&rooms["rooms"], &json!([{ "exhibition": false }, { "exhibition": true }])),
        "{rooms}"
    );
    let mut dee = server.screen("dee").await;
    dee.press("t").await;
    dee.sees("ada's room ·").await;
}

#[tokio::test]
async fn a_phone_shows_the_whole_comment_and_reaches_the_line_by_touch() {
    let server = TestServer::start().await;
    let game = finished_game(&server).await;
    let client = Client::connect(server.address(), "eve", Login::Keyless).await;
    let mut eve = Screen::with(&client, "xterm", (40, 20), &format!("replay {game}")).await;
    eve.sees("9 of 9").await;
    for (item, result) in [("Review the game", "was needed."), ("Play out the line", "Black wins")]
    {
        eve.click_on("≡").await;
        eve.click_on(item).await;
        eve.sees(result).await;
    }
}

#[tokio::test]
async fn a_review_that_the_release_stored_is_made_again() {
    let server = TestServer::start().await;
    let game = finished_game(&server).await;
    let all_good = |at| json!({ "at": at, "best": at, "verdict": "good", "black_percent": 99, "remark": null, "line": [] });
    let old = json!({ "moves": BLUNDERED.split(' ').map(all_good).collect::<Vec<_>>() });
    let database = rusqlite::Connection::open(server.dir.path().join("data/gomoku.db")).unwrap();
    database
        .execute("INSERT INTO reviews (game, review) VALUES (?1, ?2)", [&game, &old.to_string()])
        .unwrap();
    let review = server.api("cy").await.ok(json!({ "cmd": "review", "game": game })).await;
    assert_eq!(review["turning_point"], 6);
    let stored: String =
        database.query_row("SELECT review FROM reviews", [], |row| row.get(0)).unwrap();
    assert!(stored.contains("blunder"), "{stored}");
}

#[tokio::test]
async fn the_loser_looks_for_a_better_move_and_either_block_will_do() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    // The position before a15 is symmetric, so no engine can prefer one block.
    play(&mut ada, &mut bob, "h1 i8 i1 i7 j1 a15 k1 l1 g1").await;
    bob.press("v").await;
    for block in ["g1", "k1"] {
        bob.sees("Press m").await;
        bob.press("m").await;
        bob.sees("Find a better move").await;
        bob.enter("o15").await;
        bob.sees("o15 fails to").await;
        bob.press("!").await;
        bob.sees("Look at h1, i1, j1").await;
        bob.enter(block).await;
        bob.sees("Solved").await;
        bob.press("q").await;
    }
}

#[tokio::test]
async fn a_program_gets_analysis_and_a_hint_but_not_against_a_person() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    for moves in [json!("h8 a1 i8 a3 j8 a5"), json!(["h8", "a1", "i8", "a3", "j8", "a5"])] {
        let analysis = ada.ok(json!({ "cmd": "analyze", "moves": moves })).await;
        assert!(
            analysis["forced"] == "win" && (analysis["best"] == "g8" || analysis["best"] == "k8"),
            "{analysis}"
        );
    }
    ada.refused(json!({ "cmd": "analyze", "moves": "h8 h8" }), "occupied").await;
    ada.ok(json!({ "cmd": "create", "bot": 1 })).await;
    assert_eq!(ada.ok(json!({ "cmd": "hint" })).await["best"], "h8");
    ada.expect(json!({ "type": "room", "assisted": true })).await;
    ada.host(&mut bob, json!({})).await;
    for cmd in ["hint", "analyze"] {
        ada.refused(json!({ "cmd": cmd }), "no_engine_in_game").await;
    }
}

#[tokio::test]
async fn a_lower_level_is_suggested_after_two_losses() {
    let server = TestServer::start().await;
    let mut eve = server.screen("eve").await;
    eve.enter(":computer 3").await;
    for again in [":rematch", ""] {
        eve.sees("Your turn").await;
        eve.enter("a1").await;
        eve.until("a1", |terminal| terminal.stone("a1").is_some()).await;
        eve.enter(":resign\r").await;
        eve.sees("wins").await;
        eve.enter(again).await;
    }
    eve.sees("Level 2 would suit you").await;
    eve.enter("b").await;
    eve.sees("Your turn").await;
    eve.sees("Computer (level 2)").await;
}
