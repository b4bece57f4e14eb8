//! Private rooms, challenges and quick match.

use crate::support::*;

async fn open_private_room(host: &mut Screen) -> String {
    host.fill_in("n", &[("Who can join", "With the code")]).await;
    host.sees("q leave").await;
    let text = host.now().text();
    text.split_once(" join ").unwrap().1.lines().next().unwrap().to_owned()
}

#[tokio::test]
async fn a_private_room_is_entered_by_its_invitation() {
    let server =
        TestServer::with(|config| config.public_address = Some("example.org:2200".into())).await;
    let mut ada = server.screen("ada").await;
    let code = open_private_room(&mut ada).await;
    ada.sees(&format!("ssh -t -p 2200 play@example.org join {code}")).await;
    let mut cy = server.screen("cy").await;
    cy.sees("No rooms yet").await;

    let client = Client::connect(server.address(), "bob", Login::Keyless).await;
    let mut bob =
        Screen::with(&client, "xterm", (80, 24), &format!("join {}", code.to_lowercase())).await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;

    let mut phone =
        Screen::open(&Client::connect(server.address(), &code, Login::Keyless).await).await;
    phone.until("the game", |terminal| terminal.stone("h9").is_some()).await;
    bob.sees("Watching: ").await;
    assert!(!bob.now().has(&format!("Watching: {code}")));

    play(&mut ada, &mut bob, "i8 a1 j8 a2 k8 a3 l8").await;
    cy.say("anything?").await;
    cy.sees("cy: anything?").await;
    assert!(!cy.now().has("beat"));
}

#[tokio::test]
async fn a_private_room_opened_to_watchers_keeps_its_seat_and_its_code() {
    let server = TestServer::start().await;
    let (mut ada, mut cy) = (server.screen("ada").await, server.screen("cy").await);
    let code = open_private_room(&mut ada).await;
    ada.press(ESC).await;
    ada.click_on("Let anyone watch").await;
    cy.sees("ada's room").await;
    cy.press([RIGHT, ENTER].concat()).await;
    cy.sees("Moves").await;
    let short = cy.now().text().split_once("room · ").unwrap().1[..4].to_owned();
    cy.enter(&format!(":join {short}")).await;
    cy.sees("That seat is kept for someone else").await;
    assert!(!String::from_utf8_lossy(&cy.now().bytes).contains(&code));

    ada.press(ESC).await;
    ada.click_on("Close to watchers").await;
    cy.sees("closed the room to watchers").await;
    cy.enter(&format!(":watch {short}")).await;
    cy.sees("There is no such room").await;
}

#[tokio::test]
async fn a_challenge_from_the_online_list_is_declined_and_then_accepted() {
    let server = TestServer::start().await;
    let (mut bob, _cy, mut ada) =
        (server.screen("bob").await, server.screen("cy").await, server.screen("ada").await);
    ada.press("pB\r\r").await;
    ada.sees("Waiting for bob").await;
    bob.click_on("Decline").await;
    ada.sees("Your challenge was declined").await;

    bob.enter("b").await;
    bob.sees("Your turn").await;
    ada.enter(":challenge Bob\r").await;
    bob.sees("ada challenges you").await;
    bob.enter(":accept").await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;
}

#[tokio::test]
async fn quick_match_takes_an_open_room_only_if_it_matches() {
    let server = TestServer::start().await;
    let (mut ada, mut bob, mut cy) =
        (server.screen("ada").await, server.screen("bob").await, server.screen("cy").await);
    ada.open_room().await;
    bob.fill_in("m", &[("Game", "Blitz")]).await;
    bob.sees("Waiting for an opponent").await;
    cy.enter("m").await;
    cy.sees("ada to move").await;
}
