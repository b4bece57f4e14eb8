//! The course and the puzzles, by every way in.

use gomoku_engine::{Makes, Sight};
use gomoku_rules::{ByColor, Point, Position, Size, Variant};
use serde_json::json;

use crate::{learning::LocalizedScreen, line_mode::dumb, support::*};

const PUZZLES: &str = include_str!("../../src/puzzles/puzzles.txt");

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
        learner.types("", ["moves a lot", "起初"]).await;
        learner.types(&format!(":puzzle {long}\r"), ["4 moves will do", "4 手即可"]).await;
        learner.types("a1\r", ["a1 fails to", "a1 会被"]).await;
        learner.types("", ["streak 0", "连对 0"]).await;
        learner.types(&format!("{}\r", line[0]), ["Right. ", "正确。"]).await;
        learner.types("!", ["Look at", "注意"]).await;
        learner.types("!", [&format!("Try {}", line[2]), &format!("试试 {}", line[2])]).await;
        learner.types("!", ["3 of 7", "3 / 7"]).await;
        learner.types(&RIGHT.repeat(4), ["makes five", "连成五子"]).await;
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
        let position = position.ok().filter(|_| fields[0] == "freestyle" && solution.len() > 1)?;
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
    eve.sees(" replies").await;
}

#[tokio::test]
async fn the_course_goes_on_where_it_was_left() {
    let server = TestServer::start().await;
    for mut learner in LocalizedScreen::in_both_languages(&server).await {
        learner.types(":lesson\r", ["Lesson 1 of 14", "第 1 / 14 课"]).await;
        learner.types("a1\r", ["Not there", "不是这里"]).await;
        learner.types("g5\r\re5\r\r", ["Lesson 2 of 14", "第 2 / 14 课"]).await;
        learner.types("q", ["1 of 14 done", "已学 1 / 14"]).await;
    }
    let server = server.restart().await;
    let mut eve = server.screen("eve").await;
    eve.enter(":lesson").await;
    eve.sees("Lesson 2 of 14").await;
}

#[tokio::test]
async fn a_rush_ends_at_the_third_miss() {
    let server = TestServer::start().await;
    let mut eve = dumb(&server, "eve", "").await;
    eve.enter("rush").await;
    for missed in 0..3 {
        eve.sees(&format!("missed {missed} of 3")).await;
        // A corner is never the answer, though a stone may stand in one.
        let shown = eve.now().text();
        let stones = shown.rsplit("missed").next().unwrap().to_owned();
        let is_free = |corner: &&str| !stones.split([' ', ',', '.', '\n']).any(|it| it == *corner);
        eve.enter(["a15", "o1", "o15", "a1"].into_iter().find(is_free).unwrap()).await;
    }
    eve.sees("The rush is over: 0 solved").await;
}

#[tokio::test]
async fn line_mode_has_puzzles_and_the_analysis_board() {
    let server = TestServer::start().await;
    let (mut eve, (number, line)) = (dumb(&server, "eve", "").await, puzzle_with(3));
    eve.enter(&format!("puzzle {number}\r{}\r{}", line[0], line[2])).await;
    eve.sees("Solved! Type next").await;
    eve.enter("analyze h8 a1 i8 a3 j8\ra5").await;
    eve.sees("Black has a forced win").await;
    eve.enter("undo\rstones").await;
    eve.sees("White, 2: a1, a3").await;
}

#[tokio::test]
async fn a_puzzle_in_line_mode_gives_way_to_a_game_that_starts() {
    let server = TestServer::start().await;
    let (mut eve, mut bob) = (dumb(&server, "eve", "").await, server.screen("bob").await);
    eve.enter("new black\rpuzzle").await;
    eve.sees("Type a point, or hint").await;
    bob.sit_down().await;
    eve.sees("Your turn").await;
    eve.enter("a1").await;
    bob.until("a1", |terminal| terminal.stone("a1").is_some()).await;
}

#[tokio::test]
async fn a_program_solves_puzzles_and_the_profile_shows_its_weak_theme() {
    let server = TestServer::start().await;
    let (mut ada, (number, line)) = (server.api("ada").await, puzzle_with(3));
    ada.refused(json!({ "cmd": "puzzle_move", "at": "h8" }), "no_puzzle").await;
    ada.refused(json!({ "cmd": "puzzle", "number": 0 }), "no_such_puzzle").await;
    let asked = ada.ok(json!({ "cmd": "puzzle", "number": number })).await;
    assert!(contains(&asked, &json!({ "state": "asking", "solution": null })), "{asked}");
    ada.ok(json!({ "cmd": "puzzle_move", "at": line[0] })).await;
    let solved = ada.ok(json!({ "cmd": "puzzle_move", "at": line[2] })).await;
    assert!(
        solved["state"] == "solved" && solved["puzzles"]["rating"].as_i64() > Some(1000),
        "{solved}"
    );
    for _ in 0..3 {
        assert_eq!(ada.ok(json!({ "cmd": "puzzle", "theme": "fork" })).await["theme"], "fork");
        while ada.ok(json!({ "cmd": "puzzle_hint" })).await["state"] != "revealed" {}
    }
    let profile = server.api("bob").await.ok(json!({ "cmd": "profile", "name": "ada" })).await;
    assert!(
        contains(&profile["puzzles"], &json!({ "tried": 4, "weak_themes": ["fork"] })),
        "{profile}"
    );
}

#[tokio::test]
async fn a_win_that_was_missed_in_a_reviewed_game_becomes_a_puzzle() {
    let server = TestServer::start().await;
    let mut players = [server.api("ada").await, server.api("bob").await];
    let [ada, bob] = &mut players;
    let game = ada.host(bob, json!({})).await;
    for (index, point) in "h8 h9 i8 g7 j8 a1 o15 k8".split(' ').enumerate() {
        players[index % 2].place(point).await;
    }
    players[0].ok(json!({ "cmd": "resign" })).await;
    players[0].ok(json!({ "cmd": "review", "game": game })).await;
    assert_eq!(players[1].ok(json!({ "cmd": "missed_wins" })).await["positions"], json!([]));
    let mut ada = dumb(&server, "ada", "").await;
    ada.enter("missed").await;
    ada.sees("You had a forced win here").await;
    ada.enter("k8").await;
    ada.sees("White replies").await;
}

#[tokio::test]
async fn local_play_remembers_the_name_and_the_progress_and_a_second_window_still_opens() {
    let home = tempfile::tempdir().unwrap();
    let run = || local_terminal("play").env("XDG_DATA_HOME", home.path()).on_screen();
    let (mut child, mut first) = run();
    first.sees("begin here").await;
    first.enter(":name kim").await;
    first.sees("kim").await;
    first.sees("? help").await;
    first.enter(":lesson").await;
    first.sees("Lesson 1").await;
    first.enter("g5\r\re5").await;
    first.sees("Always look along").await;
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
