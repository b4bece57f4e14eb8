//! Reviews, the analysis board, hints, puzzles, the lesson and the exhibition, in both languages.

use gomoku_engine::{Makes, Sight};
use gomoku_rules::{ByColor, Point, Position, Size, Variant};
use serde_json::{Value, json};

use crate::support::*;

const BLUNDERED: &str = "h8 h9 i8 i9 j8 a1 k8 g8 l8";
const PUZZLES: &str = include_str!("../../src/puzzles/puzzles.txt");

/// A screen, and what it should say in its language.
struct LocalizedScreen(Screen, usize);

impl LocalizedScreen {
    async fn in_both_languages(server: &TestServer) -> [LocalizedScreen; 2] {
        let open = async |name, term, language| {
            let client = Client::connect(server.address(), name, Login::Key(name)).await;
            let mut screen = Screen::with(&client, term, (80, 24), "").await;
            screen.sees("? ").await;
            LocalizedScreen(screen, language)
        };
        [open("eve", "xterm", 0).await, open("li", "xterm LANG=zh_CN.UTF-8", 1).await]
    }

    async fn types(&mut self, keys: &str, answers: [&str; 2]) {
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
        learner.types(ESC, ["Play on against", "和电脑续下"]).await;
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
    cy.sees("Line:").await;
}

fn puzzle_with(moves: usize) -> (usize, Vec<&'static str>) {
    let solutions = PUZZLES
        .lines()
        .map(|line| line.rsplit(" | ").next().unwrap().split(' ').collect::<Vec<_>>());
    (1..).zip(solutions).find(|(_, solution)| solution.len() == moves).unwrap()
}

#[tokio::test]
async fn puzzles_are_judged_rated_and_remembered() {
    let server = TestServer::start().await;
    let ((short, win), (long, line)) = (puzzle_with(1), puzzle_with(7));
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types(&format!(":puzzle {short}\r{}\r", win[0]), ["streak 1", "连对 1"]).await;
        learner.types(&format!(":puzzle {long}\r"), ["4 moves will do", "4 手即可"]).await;
        learner.types("a1\r", ["a1 fails to", "a1 会被"]).await;
        learner.types("", ["streak 0", "连对 0"]).await;
        learner.types(&format!("{}\r", line[0]), ["Right. Keep going", "正确，继续"]).await;
        learner.types("!", ["The solution", "这是答案"]).await;
        learner.types(":daily\r", ["Today's puzzle", "每日一题"]).await;
    }
    let server = server.restart().await;
    let mut eve = server.screen("eve").await;
    eve.press("u").await;
    assert_ne!(eve.word_after("Puzzle rating ").await, "1000,");
}

#[tokio::test]
async fn a_winning_move_other_than_the_stored_one_is_right_too() {
    let other_open_four = |line: &str| {
        let fields: Vec<_> = line.split(" | ").collect();
        let [black, white, solution] = [2, 3, 4]
            .map(|at| fields[at].split(' ').map(|it| it.parse().unwrap()).collect::<Vec<Point>>());
        let position =
            Position::from_stones(Variant::default(), ByColor { black: &black, white: &white });
        let position = position.ok().filter(|_| fields[0] == "freestyle")?;
        let mut threats = Sight::of(&position);
        let mut others = Size::STANDARD.points().filter(|&point| point != solution[0]);
        others.find(|&point| threats.makes(point, position.to_move()) == Makes::OpenFour)
    };
    let (number, point) = (1..)
        .zip(PUZZLES.lines())
        .find_map(|(number, line)| Some((number, other_open_four(line)?)))
        .unwrap();
    let server = TestServer::start().await;
    let mut eve = server.screen("eve").await;
    eve.enter(&format!(":puzzle {number}\r{point}")).await;
    eve.sees("Right. Keep going").await;
}

#[tokio::test]
async fn the_lesson_leads_from_five_to_fouls_and_on_to_the_puzzles() {
    let server = TestServer::start().await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types("u\r", ["Make five", "连成五子即胜"]).await;
        learner.types("a1\r", ["Not there", "不是这里"]).await;
        for (step, answer) in (2..).zip(["g5", "f4", "c3", "g5", "e5", "e4", "h8"]) {
            learner
                .types(
                    &format!("{answer}\r\r"),
                    [&format!("Lesson {step} of"), &format!("入门课 {step} /")],
                )
                .await;
        }
        learner.types("g7\r\r", ["Difficulty", "难度"]).await;
    }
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
async fn local_play_remembers_the_name_and_the_progress_and_a_second_window_still_opens() {
    let home = tempfile::tempdir().unwrap();
    let run = || local_terminal("play").env("XDG_DATA_HOME", home.path()).on_screen();
    let (mut child, mut first) = run();
    first.sees("begin here").await;
    first.enter(":name kim").await;
    first.enter(":lesson\rg5\r\re5").await;
    first.sees("easiest to miss").await;
    first.press("q").await;
    first.sees("1 of 14 done").await;
    let (_second_child, mut second) = run();
    second.sees("Nothing from this run is kept").await;
    first.press("\x03").await;
    child.wait().await.unwrap();
    let (_child, mut again) = run();
    again.sees("1 of 14 done").await;
    again.sees("kim").await;
}
