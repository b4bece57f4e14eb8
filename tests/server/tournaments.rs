//! Tournaments, through the stream, the screen, line mode and the shell.

use gomoku_rules::record;
use serde_json::{Value, json};

use crate::{correspondence::shell, line_mode::dumb, support::*};

const NAMES: [&str; 5] = ["ada", "bob", "cy", "dee", "=eve"];

pub struct Event {
    pub id: String,
    pub organiser: Api,
    pub players: Vec<Api>,
}

impl Event {
    pub async fn open(address: std::net::SocketAddr, players: usize, mut terms: Value) -> Event {
        let mut organiser = Api::open(address, "org", Login::Key("org")).await;
        let rated = terms["rated"] == true;
        terms["cmd"] = "create_tournament".into();
        let id = organiser.ok(terms).await["tournament"].as_str().unwrap().into();
        let mut event = Event { id, organiser, players: Vec::new() };
        for name in &NAMES[..players] {
            let mut player = Api::open(address, name, Login::Key(name)).await;
            if rated {
                player.ok(json!({ "cmd": "bot", "bot": true })).await;
            }
            player.ok(event.request("join_tournament")).await;
            event.players.push(player);
        }
        event
    }

    pub fn request(&self, cmd: &str) -> Value {
        json!({ "cmd": cmd, "tournament": self.id })
    }

    pub async fn ask(&mut self, cmd: &str) -> Value {
        self.organiser.ok(self.request(cmd)).await
    }

    /// Whoever comes first in [`NAMES`] wins.
    pub async fn play_round(&mut self) {
        let state = self.ask("tournament").await;
        for pairing in state["rounds"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["done"] == false)
        {
            let [first, second] = ["first", "second"]
                .map(|seat| NAMES.iter().position(|name| pairing[seat] == *name).unwrap());
            for player in [first, second] {
                self.players[player].expect(json!({ "type": "room", "room": pairing["room"], "tournament": self.id, "status": "playing" })).await;
            }
            self.players[first].place("h8").await;
            self.players[first.max(second)].ok(json!({ "cmd": "resign" })).await;
        }
    }
}

#[tokio::test]
async fn a_swiss_is_played_across_a_restart_and_exported() {
    let server = TestServer::start().await;
    let mut event = Event::open(
        server.address(),
        5,
        json!({ "format": "swiss", "rounds": 3, "name": "Club [night]", "rule": "renju" }),
    )
    .await;
    assert!(contains(
        &event.ask("tournaments").await,
        &json!({ "tournaments": [{ "tournament": event.id, "status": "open", "players": 5 }] })
    ));
    event.ask("start_round").await;
    event.organiser.refused(event.request("start_round"), "round_in_progress").await;
    event.play_round().await;
    event.ask("start_round").await;
    let before = event.ask("tournament").await;

    let server = server.restart().await;
    event.organiser = server.api("org").await;
    for (player, name) in event.players.iter_mut().zip(NAMES) {
        *player = server.api(name).await;
    }
    assert_eq!(event.ask("tournament").await["rounds"], before["rounds"]);
    event.play_round().await;
    event.ask("start_round").await;
    event.play_round().await;
    let end = event.ask("tournament").await;
    assert!(
        contains(
            &end,
            &json!({ "status": "over", "standings": [{ "name": "ada", "rank": 1, "points": 3 }, {}, {}, {}, {}] })
        ),
        "{end}"
    );
    assert!(contains(
        &end["rounds"][0][2],
        &json!({ "first": "=eve", "second": null, "result": "first" })
    ));

    let export = async |what: &str| shell(&server, "ada", &format!("export {what}")).await;
    let sgf = export(&format!("{} --to sgf", event.id)).await.stdout;
    let games = record::read(sgf.as_bytes()).unwrap().records;
    let labels: Vec<_> = games
        .iter()
        .map(|it| (it.event.as_deref().unwrap(), it.round.as_deref().unwrap()))
        .collect();
    assert_eq!(labels, ["1", "1", "2", "2", "3", "3"].map(|round| ("Club [night]", round)));
    assert!(export(&format!("{} --to csv", event.id)).await.stdout.contains("\"'=eve\""));
    assert_eq!(event.organiser.ok(json!({ "cmd": "export", "tournament": event.id, "to": "trf" })).await["text"].as_str().unwrap().matches("\n001 ").count(), 5);
    for (filter, count) in [
        ("", 3),
        ("--opponent CY", 1),
        ("--result loss", 0),
        ("--player cy --opponent ada --result loss --rule renju", 1),
        ("--rule standard", 0),
        ("--until 2020-01-01", 0),
        ("--since 2020-01-01", 3),
    ] {
        let output = export(filter).await;
        assert_eq!(
            (output.status, output.stdout.matches("(;FF").count()),
            (Some(0), count),
            "{filter}"
        );
    }
    assert!(export("--to psq").await.stderr.contains("holds one game"));
    assert!(shell(&server, "bob", "profile ada").await.stdout.contains("1 of 5 in Club [night]"));
    assert!(
        shell(&server, "bob", &format!("tournament {}", event.id))
            .await
            .stdout
            .contains("1     ada")
    );
}

#[tokio::test]
async fn impossible_terms_and_unwelcome_players_are_refused() {
    let server = TestServer::start().await;
    let mut event =
        Event::open(server.address(), 4, json!({ "format": "swiss", "rounds": 4 })).await;
    event.organiser.refused(event.request("start_round"), "too_many_rounds").await;
    let create = |mut terms: Value| {
        terms["cmd"] = "create_tournament".into();
        terms
    };
    for (terms, code) in [
        (json!({ "format": "knockout" }), "bad_request"),
        (json!({ "format": "swiss", "starts": "2020-01-01T00:00:00Z" }), "bad_start_time"),
        (json!({ "format": "swiss", "rounds": 0 }), "bad_rounds"),
        (
            json!({ "format": "swiss", "rounds": 4, "entry_list": ["ada", "bob", "cy"] }),
            "too_many_rounds",
        ),
        (json!({ "format": "swiss", "clock": "none" }), "needs_clock"),
        (json!({ "format": "arena", "clock": "3d" }), "bad_length"),
        (json!({ "format": "round_robin", "rated": true }), "cannot_be_rated"),
    ] {
        event.organiser.refused(create(terms), code).await;
    }
    for (terms, code) in [
        (json!({ "format": "swiss", "eligible": "bots" }), "not_eligible"),
        (json!({ "format": "swiss", "entry_list": ["bob"] }), "not_eligible"),
        (json!({ "format": "swiss", "rated": true, "opening": "soosyrv8" }), "bots_only"),
    ] {
        event.id = event.organiser.ok(create(terms)).await["tournament"].as_str().unwrap().into();
        let join = event.request("join_tournament");
        event.players[0].refused(join, code).await;
    }
    event.organiser.ok(create(json!({ "format": "arena" }))).await;
    event.organiser.refused(create(json!({ "format": "arena" })), "too_many_tournaments").await;
    Api::open(server.address(), "guest", Login::Keyless)
        .await
        .refused(event.request("join_tournament"), "needs_key")
        .await;
}

#[tokio::test]
async fn a_private_tournament_shows_nowhere_without_its_code() {
    let server = TestServer::start().await;
    let mut event =
        Event::open(server.address(), 3, json!({ "format": "round_robin", "private": true })).await;
    event.ask("start_round").await;
    let mut stranger = server.api("zed").await;
    assert!(!stranger.ok(json!({ "cmd": "rooms" })).await.to_string().contains("bob"));
    event.play_round().await;
    event.ask("end_tournament").await;
    for to in ["sgf", "trf", "csv"] {
        let mut request = event.request("export");
        request["to"] = to.into();
        let file = event.organiser.ok(request).await["text"].as_str().unwrap().to_owned();
        assert!(file.contains("bob") && !file.contains(&event.id), "{file}");
    }
    for request in [
        json!({ "cmd": "tournaments" }),
        json!({ "cmd": "profile", "name": "bob" }),
        json!({ "cmd": "games", "name": "bob" }),
    ] {
        let reply = stranger.ok(request).await;
        assert!(reply["tournaments"] == json!([]) || reply["games"] == json!([]), "{reply}");
    }
    assert_eq!(
        event.players[1].ok(json!({ "cmd": "profile" })).await["tournaments"][0]["tournament"],
        event.id
    );
}

#[tokio::test]
async fn an_evening_is_run_from_the_screen_and_played_in_line_mode() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press("c").await;
    ada.sees("There is no tournament just now").await;
    ada.press(ENTER).await;
    ada.sees("Automatic").await;
    ada.enter("Friday").await;
    ada.sees("Press s to start, or Enter to play").await;
    let id = ada.word_after("Friday · ").await;
    ada.press(ENTER).await;

    let mut bob = dumb(&server, "bob", "").await;
    bob.enter(&format!("tournament {id}")).await;
    bob.sees("To join, type: tournament join").await;
    bob.enter("tournament join").await;
    bob.enter("say good luck").await;
    ada.sees("good luck").await;
    server.api("cy").await.ok(json!({ "cmd": "join_tournament", "tournament": id })).await;
    ada.sees("3 players").await;
    ada.press("s").await;
    ada.sees("Start with 3 players?").await;
    ada.press(ENTER).await;
    bob.sees("ada to move").await;
    ada.sees("With no move in").await;
    ada.enter("h8").await;
    bob.sees("Your turn").await;
    bob.enter("resign").await;
    bob.enter("y").await;
    ada.sees("Press q for the hall").await;
    ada.enter("q").await;
    ada.sees("Round 2 of 2 waits for the organiser").await;
    bob.enter("leave").await;
    bob.sees("waits for the organiser").await;
    ada.enter(":tournament result 1 1 0-1").await;
    bob.sees("The organiser set ada").await;
    ada.enter(":tournament end").await;
    ada.sees("This cannot be undone").await;
    ada.press("y").await;
    ada.sees("It ended on").await;
    bob.sees("BUCHHOLZ").await;
}

#[tokio::test]
async fn a_request_for_a_bye_does_not_leave_the_others_unpaired() {
    let server = TestServer::start().await;
    let mut event =
        Event::open(server.address(), 3, json!({ "format": "swiss", "rounds": 3 })).await;
    event.ask("start_round").await;
    event.play_round().await;
    let state = event.ask("tournament").await;
    let alone = NAMES.iter().position(|name| state["rounds"][0][1]["first"] == *name).unwrap();
    let request = event.request("request_bye");
    event.players[alone].ok(request).await;
    event.ask("start_round").await;
    let board = event.ask("tournament").await["rounds"][1][0].clone();
    assert!(board["first"] == NAMES[alone] || board["second"] == NAMES[alone], "{board}");
}

#[tokio::test]
async fn an_organiser_cannot_void_a_rated_game() {
    let server = TestServer::start().await;
    let mut event =
        Event::open(server.address(), 3, json!({ "format": "round_robin", "rated": true, "rule": "standard", "opening": "swap2", "clock": "10+5" })).await;
    event.ask("start_round").await;
    let board = event.ask("tournament").await["rounds"][0][0].clone();
    let [first, second] =
        ["first", "second"].map(|seat| NAMES.iter().position(|name| board[seat] == *name).unwrap());
    for player in [first, second] {
        event.players[player].expect(json!({ "type": "room", "status": "playing" })).await;
    }
    for point in ["h8", "h9", "j10"] {
        event.players[first].place(point).await;
    }
    event.players[second].place("a1").await;
    event.ask("end_tournament").await;
    event.players[second].ok(json!({ "cmd": "resign" })).await;
    let games = event.players[first].ok(json!({ "cmd": "games" })).await;
    assert_eq!(games["games"][0]["rated"], true, "{games}");
}
