//! Games against the computer.

use gomoku_rules::Size;

use crate::support::*;

/// Fills the board in an order that makes no row, until the computer has won.
async fn lose_to(level: u8) {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.enter(&format!("b{level}")).await;
    ada.sees(&format!("Computer (level {level})")).await;
    let harmless =
        Size::STANDARD.points().filter(|point| (point.column() + 2 * point.row()) % 4 < 2);
    for point in harmless.map(|point| point.to_string()) {
        ada.settle().await;
        ada.until("a reply", |terminal| terminal.has("Your turn") || terminal.has("wins")).await;
        ada.settle().await;
        if ada.now().has("wins") {
            break;
        }
        if ada.now().stone(&point).is_none() {
            ada.enter(&point).await;
        }
    }
    ada.sees(&format!("Computer (level {level}) wins")).await;
    ada.press("r").await;
    ada.sees("Your turn (White)").await;
}

#[tokio::test]
async fn a_low_and_a_high_level_play_a_game_to_its_end_and_a_rematch() {
    tokio::join!(lose_to(2), lose_to(5), lose_to(8));
}

#[tokio::test]
async fn the_computer_opens_for_a_player_who_picks_white() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.enter(&["b", DOWN, RIGHT].concat()).await;
    ada.sees("Your turn (White)").await;
    ada.sees("1 h8").await;
}

#[tokio::test]
async fn the_engine_yields_to_the_server_but_not_to_every_other_program() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve(dir.path()).await;
    let mut ada = Screen::connect(server.address, "ada").await;
    ada.enter("b").await;
    ada.enter("h8").await;
    ada.sees_moves(2).await;
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.pid().as_raw_pid())).unwrap();
    let scheduling = threads.filter_map(|thread| {
        let stat = std::fs::read_to_string(thread.unwrap().path().join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // The nice value and the policy, in which 0 is the ordinary one.
        Some([fields[16], fields[38]].map(|field| field.parse::<i32>().unwrap()))
    });
    let own = rustix::process::getpriority_process(None).unwrap();
    assert!(scheduling.max().is_some_and(|lowest| lowest == [5, 0] || lowest == [own.max(5), 0]));
}

#[tokio::test]
async fn a_level_that_does_not_exist_is_answered_with_the_range() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.enter(":computer 11").await;
    ada.sees("The levels are 1 to 10.").await;
}
