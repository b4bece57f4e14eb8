//! Studies: importing and exporting, a lesson, the board after a game, and files opened offline.

use std::{fs, net::SocketAddr};

use gomoku_rules::{
    Color,
    record::{self, Format},
};
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{line_mode::dumb, support::*};

const LESSON: &str =
    "(;GN[Fours]C[Welcome \u{1b}[2J];B[hh](;W[hg]C[direct];B[ig];W[aa];B[bb])(;W[ig]C[indirect]))";

async fn connect(address: SocketAddr, name: &str) -> Client {
    Client::connect(address, name, Login::Key(name)).await
}

pub async fn import(
    address: SocketAddr,
    name: &str,
    flags: &str,
    file: impl AsRef<[u8]>,
) -> String {
    let output = connect(address, name)
        .await
        .run_with(&format!("import --json {flags}"), Some(file.as_ref()))
        .await;
    assert_eq!(output.status, Some(0), "{}", output.stderr);
    output.stdout.parse::<Value>().unwrap()["study"].as_str().unwrap().into()
}

async fn export(address: SocketAddr, name: &str, arguments: &str) -> Output {
    connect(address, name).await.run(&format!("export {arguments}")).await
}

async fn visit(server: &TestServer, name: &str, id: &str) -> Screen {
    let mut screen = server.screen(name).await;
    screen.enter(&format!(":study {id}")).await;
    screen.sees("to move").await;
    screen
}

/// Three moves deep, with a comment on each leaf.
fn library(first_moves: usize) -> String {
    let point = |row: char, index: usize| {
        format!("{}{}", (b'a' + index as u8 % 15) as char, (row as u8 + index as u8 / 15) as char)
    };
    let thirds: String = (0..30).map(|it| format!("(;B[{}]C[五 {it}])", point('k', it))).collect();
    let seconds: String = (0..30).map(|it| format!("(;W[{}]{thirds})", point('f', it))).collect();
    format!(
        "(;{})",
        (0..first_moves).map(|it| format!("(;B[{}]{seconds})", point('a', it))).collect::<String>()
    )
}

fn as_sgf(file: &[u8]) -> String {
    record::read(file).unwrap().records.iter().map(|it| it.write(Format::Sgf).unwrap()).collect()
}

#[tokio::test]
async fn a_file_of_many_pieces_comes_back_whole_and_only_to_its_owner() {
    let (server, file) =
        (TestServer::start().await, library(20) + "(;SZ[9]PB[Ann]RE[W+R]AB[aa]PL[W];W[bb]TR[cc])");
    let id = import(server.address(), "ada", "", &file).await;
    let server = server.restart().await;
    assert_eq!(export(server.address(), "ada", &id).await.stdout, as_sgf(file.as_bytes()));
    assert_eq!(
        export(server.address(), "ada", &format!("{id} --chapter 2 --to moves")).await.stdout,
        "a9 b8\n"
    );
    assert!(
        export(server.address(), "ada", &format!("{id} --to svg"))
            .await
            .stderr
            .contains("--chapter N")
    );
    assert!(export(server.address(), "bob", &id).await.stderr.contains("no such study"));
    assert_eq!(server.api("bob").await.ok(json!({ "cmd": "studies" })).await["studies"], json!([]));

    let key = server.key_file("ada");
    let binary = openssh(server.address(), Some(&key))
        .args(["ada@127.0.0.1", "export", &id, "--chapter", "1", "--to", "lib"])
        .output()
        .await
        .unwrap();
    assert_eq!(as_sgf(&binary.stdout), as_sgf(library(20).as_bytes()));
}

#[tokio::test]
async fn an_import_can_be_given_its_rule() {
    let server = TestServer::start().await;
    let id = import(server.address(), "ada", "--rule renju", "h8 h9").await;
    assert!(export(server.address(), "ada", &id).await.stdout.contains("RU[Renju]"));
}

#[tokio::test]
async fn a_pupil_who_leaves_gives_the_board_back() {
    let server = TestServer::start().await;
    let id = import(server.address(), "coach", "--access code", LESSON).await;
    let (mut coach, mut pupil) =
        (visit(&server, "coach", &id).await, visit(&server, "pupil", &id).await);
    coach.enter(":hand pupil").await;
    coach.sees("pupil*").await;
    pupil.enter(":leave").await;
    coach.sees("Here (1)").await;
    pupil.enter(&format!(":study {id}")).await;
    coach.sees("Here (2)").await;
    assert!(!coach.now().has("pupil*"));
}

#[tokio::test]
async fn a_bad_or_excessive_import_stores_nothing_and_says_why() {
    let server = TestServer::start().await;
    let (ada, guest) = (
        connect(server.address(), "ada").await,
        Client::connect(server.address(), "guest", Login::Keyless).await,
    );
    for (client, file, cause) in [
        (&ada, "h8 oops".into(), "line 1: \"oops\""),
        (&ada, String::new(), "there is no game"),
        (&ada, "(;)".repeat(501), "500 chapters"),
        (&ada, format!("(;C[{}])", "x".repeat(12_001)), "12,000 bytes"),
        (&ada, " ".repeat((8 << 20) + 1), "limit of 8 MiB"),
        (&guest, "h8".into(), "key"),
    ] {
        let output = client.run_with("import", Some(file.as_bytes())).await;
        assert!(output.status == Some(1) && output.stderr.contains(cause), "{}", output.stderr);
    }
    for number in 0..=50 {
        let output = ada.run_with("import --access public", Some(b"h8")).await;
        assert_eq!(
            output.stderr.contains("may keep 50 studies"),
            number == 50,
            "{number}: {}",
            output.stderr
        );
    }
    let (mut ada, mut bob) = (server.api("ada").await, server.api("bob").await);
    let listed = bob.ok(json!({ "cmd": "studies" })).await["studies"].clone();
    assert_eq!(listed.as_array().unwrap().len(), 5);
    ada.ok(json!({ "cmd": "delete_account", "name": "ada" })).await;
    bob.refused(json!({ "cmd": "export", "study": listed[0]["study"] }), "no_such_study").await;
}

#[tokio::test]
async fn a_coach_leads_hands_over_the_board_and_sets_a_problem() {
    let server = TestServer::start().await;
    let id = import(server.address(), "coach", "--access code", LESSON).await;
    let (mut coach, mut pupil) =
        (visit(&server, "coach", &id).await, visit(&server, "pupil", &id).await);
    let mut reader = dumb(&server, "reader", "").await;
    reader.enter(&format!("study {id}")).await;
    reader.sees("Welcome [2J").await;
    coach.press("..").await;
    pupil.sees("direct").await;
    reader.sees("Move 2: White h9.").await;
    pupil.press(";").await;
    pupil.sees("On your own").await;
    pupil.enter("o1").await;
    pupil.sees("Only you see these moves").await;
    pupil.say("a question").await;
    coach.sees("a question").await;
    assert_eq!(coach.now().stone("o1"), None);

    coach.enter(":hand pupil").await;
    pupil.sees("pupil*").await;
    pupil.enter("o15").await;
    coach.until("the pupil's move", |it| it.stone("o15").is_some()).await;
    coach.enter(":comment too far").await;
    coach.enter(":mark o14 A").await;
    reader.sees("Marks: o14 A.").await;
    coach.press("^").await;
    coach.sees("now the main line").await;
    assert_eq!(
        export(server.address(), "pupil", &format!("{id} --to moves")).await.stdout,
        "h8 h9 o15\n"
    );
    coach.press("-").await;
    pupil.until("the move to go", |it| it.stone("o15").is_none()).await;
    coach.press("\x1a").await;
    pupil.sees("too far").await;
    coach.press("-").await;

    coach.enter(":hide").await;
    pupil.sees("A problem: find the best move").await;
    coach.press("..").await;
    coach.until("the solution", |it| it.stone("a15").is_some()).await;
    assert!(export(server.address(), "pupil", &id).await.stderr.contains("hidden the solution"));
    let explored = server
        .api("pupil")
        .await
        .ok(json!({ "cmd": "explore", "moves": "h8 h9", "study": id }))
        .await;
    assert!(explored["moves"] == json!([]) && !pupil.now().has("i9"));
    pupil.press("!").await;
    pupil.sees("The engine is off").await;
    pupil.enter("c3").await;
    pupil.sees("That is not it").await;
    pupil.press("=").await;
    pupil.enter("i9").await;
    pupil.sees("Right. Go on.").await;
    pupil.enter("b14").await;
    coach.sees("pupil has solved the problem").await;

    coach.enter(":access private").await;
    pupil.sees("The study has been closed").await;
}

#[tokio::test]
async fn a_position_is_set_up_by_hand_and_a_pasted_record_is_a_chapter() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press("y").await;
    ada.sees("A new study").await;
    ada.press(ENTER).await;
    ada.sees("Untitled study").await;
    ada.press("~").await;
    ada.sees("Enter makes a point black").await;
    for (point, color) in [
        ("h8", Color::Black),
        ("i8", Color::Black),
        ("j8", Color::Black),
        ("a1", Color::Black),
        ("a1", Color::White),
    ] {
        ada.enter(point).await;
        ada.until(point, |it| it.stone(point) == Some(color)).await;
    }
    ada.press("~@").await;
    ada.sees("Black wins by fours").await;
    ada.press("\x1b[200~(;B[aa]\rC[pasted])\x1b[201~").await;
    ada.sees("2/2").await;
    let mut api = server.api("ada").await;
    let id = api.ok(json!({ "cmd": "studies" })).await["studies"][0]["study"].clone();
    let sgf = api.ok(json!({ "cmd": "export", "study": id })).await["text"].to_string();
    assert!(
        sgf.contains("AB[hh][ih][jh]AW[ao]PL[B])") && sgf.contains(";B[aa]C[pasted])"),
        "{sgf}"
    );
    ada.enter(":chapter delete").await;
    ada.press("y").await;
    ada.no_longer_sees("2/2").await;
}

#[tokio::test]
async fn one_key_takes_both_players_and_the_watchers_to_a_shared_board() {
    let server = TestServer::start().await;
    let ((mut ada, mut bob), mut cy) = (server.game().await, server.screen("cy").await);
    cy.watch().await;
    play(&mut ada, &mut bob, "h8 a1 i8 a3 j8 a5 k8 a7 l8").await;
    bob.enter("s").await;
    for screen in [&mut ada, &mut bob, &mut cy] {
        screen.sees("Here (3)").await;
    }
    ada.press(",,").await;
    bob.until("two moves back", |it| it.stone("a7").is_none()).await;
    bob.enter("l8").await;
    cy.sees("variation").await;
    cy.enter(":copy").await;
    cy.sees("private").await;
    let mut api = server.api("cy").await;
    let id = api.ok(json!({ "cmd": "studies" })).await["studies"][0]["study"].clone();
    assert!(
        api.ok(json!({ "cmd": "export", "study": id })).await["text"]
            .to_string()
            .contains("(;W[lh])")
    );
}

#[tokio::test]
async fn a_kill_keeps_each_edit_that_was_shown_and_no_part_of_an_import() {
    let (dir, big) = (tempfile::tempdir().unwrap(), library(60));
    let server = Binary::serve(dir.path()).await;
    let id = import(server.address, "ada", "", "h8").await;
    let mut ada = Screen::connect(server.address, "ada").await;
    ada.enter(&format!(":study {id}")).await;
    ada.sees("to move").await;
    ada.enter(":comment kept").await;
    ada.enter("a1").await;
    ada.until("the move", |it| it.stone("a1").is_some()).await;
    let database = || rusqlite::Connection::open(dir.path().join("data/gomoku.db")).unwrap();
    let count = |sql| database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    let uploader = connect(server.address, "ada").await;
    let kill = async {
        while count("SELECT count(*) FROM studies") < 2 {
            tokio::task::yield_now().await;
        }
        server.stop(Signal::KILL).await
    };
    tokio::join!(uploader.run_with("import", Some(big.as_bytes())), kill);

    let server = Binary::serve(dir.path()).await;
    assert!(
        export(server.address, "ada", &id).await.stdout.ends_with("C[kept]\n(;B[hh])\n(;B[ao]))\n")
    );
    import(server.address, "ada", "", "h8").await;
    let listed = Api::open(server.address, "ada", Login::Key("ada"))
        .await
        .ok(json!({ "cmd": "studies" }))
        .await["studies"]
        .clone();
    let mut sizes = Vec::new();
    for study in listed.as_array().unwrap() {
        sizes.push(
            export(server.address, "ada", study["study"].as_str().unwrap()).await.stdout.len(),
        );
    }
    assert!(
        sizes.iter().all(|&size| size < 200 || size == as_sgf(big.as_bytes()).len()),
        "{sizes:?}"
    );
    assert_eq!(count("SELECT count(DISTINCT study) FROM pieces") as usize, sizes.len());
}

#[tokio::test]
async fn a_library_opens_offline_and_is_saved_with_its_edits() {
    let dir = tempfile::tempdir().unwrap();
    let [file, saved] = ["lesson.sgf", "saved.sgf"].map(|name| dir.path().join(name));
    fs::write(&file, LESSON).unwrap();
    let (_child, mut screen) = local_terminal(&format!("play {}", file.display())).on_screen();
    screen.sees("Welcome").await;
    screen.press(".2").await;
    screen.sees("indirect").await;
    screen.enter("o1").await;
    for answer in ["Saved as", "Cannot write"] {
        screen.enter(&format!(":save {}", saved.display())).await;
        screen.sees(answer).await;
    }
    assert!(fs::read_to_string(saved).unwrap().contains("C[indirect];B[oo])"));
}
