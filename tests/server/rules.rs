//! Rules, boards and clocks on the screen.

use crate::support::*;

const DETAILS: (&str, &str) = ("Details", "shown");
const DOUBLE_THREE_AT_H8: &str = "f8 a1 g8 a3 h9 a5 h10 a7";

#[tokio::test]
async fn a_forbidden_point_is_marked_and_refused_by_its_kind() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[DETAILS, ("Rule", "Renju")]).await;
    play(&mut ada, &mut bob, DOUBLE_THREE_AT_H8).await;
    ada.until("the mark", |terminal| {
        terminal.locate("h8").is_some_and(|at| terminal.symbol(at) == "×")
    })
    .await;
    ada.enter("h8").await;
    ada.sees("h8 is forbidden for Black: double three").await;

    ada.enter(":pass").await;
    bob.sees("Black passed").await;
    bob.enter("pass").await;
    ada.sees("Draw (both passed)").await;
}

#[tokio::test]
async fn in_a_strict_room_nothing_is_marked_and_a_foul_loses() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) =
        server.game_with(&[DETAILS, ("Rule", "Renju"), ("Fouls", "Hidden, and lose")]).await;
    play(&mut ada, &mut bob, DOUBLE_THREE_AT_H8).await;
    ada.settle().await;
    assert!(!ada.now().has("×"));
    ada.enter("h8").await;
    bob.sees("bob wins (Black played a foul").await;
}

#[tokio::test]
async fn the_largest_board_fits_and_its_far_columns_can_be_typed() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[DETAILS, ("Width", "20"), ("Height", "20")]).await;
    play(&mut ada, &mut bob, "t20 a1 q10 r1").await;
    for pane in ["Your turn", "Moves", "Chat", "10:00"] {
        ada.sees(pane).await;
    }
}

#[tokio::test]
async fn a_small_board_with_a_short_row() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) =
        server.game_with(&[DETAILS, ("Width", "5"), ("Height", "6"), ("Row length", "3")]).await;
    play(&mut ada, &mut bob, "a1 e6 b2 e5 c3").await;
    bob.sees("ada wins (three in a row)").await;
}

#[tokio::test]
async fn what_makes_no_sense_under_renju_is_not_offered() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press(["n", &DOWN.repeat(4), RIGHT].concat()).await;
    ada.sees("Row length").await;
    ada.press([DOWN, DOWN, LEFT].concat()).await;
    ada.sees("Fouls").await;
    ada.until("no sizes", |terminal| !terminal.has("Width") && !terminal.has("Row length")).await;
}

#[tokio::test]
async fn everyone_sees_the_clock_run_low_and_out() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[DETAILS, ("Clock", "10s a move")]).await;
    let mut cy = server.screen("cy").await;
    cy.watch().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    cy.sees("0:07").await;
    cy.sees("! 0:02").await;
    ada.until("a warning bell", |terminal| terminal.bells() == 3).await;
    cy.sees("bob wins (on time)").await;
}
