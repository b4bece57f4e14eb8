//! Each opening, played through the screen.

use gomoku_rules::Color;

use crate::support::*;

async fn place(player: &mut Screen, number: usize, point: &str) {
    player.sees(&format!("Your turn: place stone {number}")).await;
    player.enter(point).await;
    player.until(point, |terminal| terminal.stone(point).is_some()).await;
}

async fn assert_shaded(screen: &mut Screen, inside: &str, outside: &str) {
    screen
        .until("the shading", |terminal| {
            let background = |point| {
                Some(
                    terminal
                        .locate(point)
                        .and_then(|(x, y)| terminal.screen().cell(y, x))?
                        .bgcolor(),
                )
            };
            background(inside) == Some(vt100::Color::Idx(223))
                && background(outside) != background(inside)
        })
        .await;
}

#[tokio::test]
async fn pro() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Details", "shown"), ("Opening", "Pro")]).await;
    ada.enter("g7").await;
    ada.sees("g7 is outside the shaded area").await;
    place(&mut ada, 1, "h8").await;
    place(&mut bob, 2, "h9").await;
    assert_shaded(&mut bob, "k8", "j8").await;
    place(&mut ada, 3, "k8").await;
    bob.sees("Your turn (White)").await;
}

#[tokio::test]
async fn swap2_with_two_more_stones() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament")]).await;
    let mut cy = server.screen("cy").await;
    cy.watch().await;
    for (number, point) in [(1, "h8"), (2, "h9"), (3, "j10")] {
        place(&mut ada, number, point).await;
    }
    cy.sees("bob is choosing a colour").await;
    bob.click_on("Add two stones").await;
    place(&mut bob, 4, "c3").await;
    cy.sees("bob places stone 5 (Black)").await;
    place(&mut bob, 5, "d4").await;
    ada.sees("Swap: take White").await;
    ada.enter(DOWN).await;
    cy.sees("ada took White").await;
    place(&mut ada, 6, "e5").await;
    bob.sees("Your turn (Black)").await;
    assert_eq!(bob.now().stone("c3"), Some(Color::White));
}

#[tokio::test]
async fn taraguchi10_with_swaps_and_ten_offers() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Renju")]).await;
    place(&mut ada, 1, "h8").await;
    bob.click_on("Swap: take Black").await;
    assert_shaded(&mut bob, "g9", "f9").await;
    place(&mut ada, 2, "h9").await;
    bob.click_on("Stay Black and play stone 3").await;
    place(&mut bob, 3, "h10").await;
    ada.click_on("Stay White").await;
    place(&mut ada, 4, "h11").await;

    bob.click_on("offer 10 moves").await;
    bob.enter("g8").await;
    bob.enter("i8").await;
    bob.sees("i8 makes the same shape as g8").await;
    for point in ["a1", "a1", "g7", "g9", "g10", "g11", "f8", "f9", "f10", "f11", "h7"] {
        bob.enter(point).await;
        bob.settle().await;
    }
    ada.until("ten offers", |terminal| terminal.text().matches('◆').count() == 10).await;
    ada.enter("a1").await;
    ada.sees("a1 is not one of the offered moves").await;
    ada.enter("f9").await;
    place(&mut ada, 6, "k5").await;
    bob.sees("Your turn (Black)").await;
    assert_eq!(bob.now().stone("f9"), Some(Color::Black));
}

#[tokio::test]
async fn the_computer_opens_swap2_and_plays_on_after_a_swap() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.fill_in("b", &[("Your colour", "White"), ("Game", "Tournament")]).await;
    ada.click_on("Swap: take Black").await;
    ada.sees("Your turn (Black)").await;
}
