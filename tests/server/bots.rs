//! Accounts that are declared as bots.

use serde_json::json;
use tokio::process::Command;

use crate::support::*;

#[tokio::test]
async fn only_a_declared_bot_plays_rated_games_and_it_is_ranked_apart() {
    let server = TestServer::start().await;
    let (mut robo, mut ada) = (server.api("robo").await, server.screen("ada").await);
    let rated = json!({ "cmd": "create", "rule": "standard", "opening": "swap2", "rated": true });
    robo.refused(rated.clone(), "bots_only").await;
    robo.refused(json!({ "cmd": "bot" }), "bad_request").await;
    robo.ok(json!({ "cmd": "bot", "bot": true })).await;
    robo.ok(rated).await;
    ada.sees("robo [bot]").await;
    ada.sit_down().await;
    robo.expect(json!({ "status": "playing" })).await;
    for point in ["h8", "h9", "j10"] {
        robo.place(point).await;
    }

    let mut accomplice = server.api("ada").await;
    accomplice.refused(json!({ "cmd": "move", "at": "a1" }), "bots_only").await;
    ada.enter(":resign\ry").await;
    robo.expect(json!({ "players": { "black": { "bot": true, "rating_change": 162 } } })).await;
    accomplice.refused(json!({ "cmd": "bot", "bot": true }), "already_rated").await;
    for (bots, name) in [(true, "robo"), (false, "ada")] {
        let standings = robo.ok(json!({ "cmd": "leaderboard", "bots": bots })).await;
        assert!(
            contains(&standings, &json!({ "leaderboard": [{ "name": name, "rank": 1 }] })),
            "{standings}"
        );
    }
}

#[tokio::test]
async fn the_example_bot_is_listed_challenged_and_beaten() {
    let server = TestServer::start().await;
    let ssh = openssh(server.address(), Some(&server.key_file("robo")));
    let _bot =
        Command::new("examples/bot.py").args(ssh.as_std().get_args()).arg("robo@127.0.0.1").piped();
    let mut ada = server.screen("ada").await;
    ada.click_on("free for a game").await;
    ada.enter(ENTER).await;
    ada.sees("Your turn").await;
    // The bot answers on the left of each stone.
    for (round, point) in "h4 h5 h6 h7 h8".split(' ').enumerate() {
        ada.sees_moves(2 * round).await;
        ada.enter(point).await;
    }
    ada.sees("ada wins").await;
    ada.sees("robo left").await;
}

#[tokio::test]
async fn the_example_bot_answers_in_each_of_its_games() {
    let server = TestServer::start().await;
    let ssh = openssh(server.address(), Some(&server.key_file("robo")));
    let _bot =
        Command::new("examples/bot.py").args(ssh.as_std().get_args()).arg("robo@127.0.0.1").piped();
    server.screen("eve").await.sees("free for a game").await;
    let mut people = Vec::new();
    for (name, clock) in [("ada", "1d"), ("bob", "5+0"), ("cy", "5+0")] {
        let mut person = server.api(name).await;
        person.ok(json!({ "cmd": "challenge", "to": "robo", "clock": clock })).await;
        person.expect(json!({ "status": "playing" })).await;
        people.push(person);
    }
    for person in &mut people {
        person.place("h8").await;
        person.expect(json!({ "moves": ["h8", "g8"] })).await;
    }
}
