use gomoku_rules::Size;

use crate::support::*;

/// Fills the board in an order that makes no row, until the computer has won.
async fn lose_to(level: u8) {
    let server = TestServer::start().await;
    let mut ada = server.visit("ada").await;
    ada.enter(&format!("b{level}")).await;
    ada.sees(&format!("Computer (level {level})")).await;
    let harmless =
        Size::STANDARD.points().filter(|point| (point.column() + 2 * point.row()) % 4 < 2);
    for point in harmless.map(|point| point.to_string()) {
        ada.settle().await;
        ada.until("a reply", |picture| picture.has("Your turn") || picture.has("wins")).await;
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
async fn a_beginner_and_a_searcher_play_a_game_to_its_end_and_a_rematch() {
    tokio::join!(lose_to(2), lose_to(5), lose_to(8));
}

#[tokio::test]
async fn the_computer_opens_for_a_player_who_picks_white() {
    let server = TestServer::start().await;
    let mut ada = server.visit("ada").await;
    ada.enter(&["b", DOWN, RIGHT].concat()).await;
    ada.sees("Your turn (White)").await;
    ada.sees("1 h8").await;
}
