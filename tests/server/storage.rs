//! Restarts, a disk that fails, folders that cannot be used, and backups.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use rustix::process::{Resource, Rlimit, Signal, prlimit};
use tokio::process::Command;

use crate::support::*;

#[tokio::test]
async fn games_come_back_in_their_opening_with_their_clocks_stopped() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament")]).await;
    for point in ["h8", "h9", "j10"] {
        ada.enter(point).await;
    }
    bob.click_on("Add two stones").await;
    bob.enter("c3").await;
    ada.sees("bob places stone 5").await;
    let mut dee =
        Screen::open(&Client::connect(server.address(), "dee", Login::Keyless).await).await;
    dee.enter("b").await;
    dee.enter("c3").await;
    dee.sees_moves(2).await;
    let code = dee.word_after("resume ").await;

    let server = server.restart().await;
    let mut ada = server.screen("ada").await;
    ada.sees("bob places stone 5").await;
    ada.sees("No time passes until both are back").await;
    let mut bob = server.screen("bob").await;
    ada.no_longer_sees("No time passes").await;
    bob.enter("d4").await;
    ada.sees("choose a colour").await;
    Screen::open(&Client::connect(server.address(), &code, Login::Keyless).await)
        .await
        .sees_moves(2)
        .await;
}

#[tokio::test]
async fn play_pauses_while_nothing_can_be_written_and_then_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve(dir.path()).await;
    let (mut ada, mut bob) = (
        Screen::connect(server.address, "ada").await,
        Screen::connect(server.address, "bob").await,
    );
    ada.open_room().await;
    bob.sit_down().await;
    ada.sees("Your turn").await;
    play(&mut ada, &mut bob, "h8 h9").await;

    Screen::connect(server.address, "eve").await.sees("2 moves").await;
    let allow_files_of = |current| {
        prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    allow_files_of(Some(0));
    ada.enter("i8").await;
    bob.sees("Play is paused").await;
    bob.enter(":resign\ry").await;
    bob.say("still there?").await;
    ada.sees("bob: still there?").await;
    let mut cy = Screen::open(&Client::connect(server.address, "cy", Login::Key("cy")).await).await;
    cy.sees("You will be let in").await;
    assert_eq!((ada.now().stone("i8"), bob.now().stone("i8")), (None, None));

    let known = Client::connect(server.address, "ada", Login::Key("ada")).await;
    for command in ["help", "whoami", "players", "leaderboard", "games", "profile", "rooms --json"]
    {
        let output = known.run(command).await;
        assert!(
            output.status == Some(0) && !output.stdout.contains("\"move_count\":3"),
            "{output:?}"
        );
    }
    let unknown = Client::connect(server.address, "dee", Login::Key("dee")).await;
    assert!(unknown.run("rooms").await.stdout.contains("ada vs bob"));
    assert_eq!(unknown.run("whoami").await.status, Some(1));

    allow_files_of(None);
    bob.sees("Your turn").await;
    play(&mut bob, &mut ada, "i9").await;
    cy.sees("4 moves").await;
    server.stop(Signal::KILL).await;
    let server = Binary::serve(dir.path()).await;
    Screen::connect(server.address, "ada").await.sees_moves(4).await;
}

fn files(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(dir.join("data")).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

async fn assert_refused(dir: &Path, cause: &str) {
    let before = files(dir);
    let output = gomoku().args(["--listen", "127.0.0.1:0", "--dir"]).arg(dir).finish("").await;
    assert!(output.status == Some(1) && output.stderr.contains(cause), "{cause}: {output:?}");
    assert!(files(dir) == before, "{cause}: the folder was changed");
}

#[tokio::test]
async fn a_folder_that_cannot_be_used_is_refused_and_left_untouched() {
    let TestServer { server, dir } = TestServer::start().await;
    assert_refused(dir.path(), "in use by another server").await;
    server.shutdown().await.unwrap();

    let database = dir.path().join("data/gomoku.db");
    let intact = fs::read(&database).unwrap();
    let with =
        |at: usize, bytes: &[u8]| [&intact[..at], bytes, &intact[at + bytes.len()..]].concat();
    for (bytes, cause) in [
        (b"not a database at all".repeat(50), "damaged"),
        (intact[..intact.len() / 2].to_vec(), "damaged"),
        (with(10 * 4096, &[0xa5; 4096]), "damaged"),
        // The header's user version, and its application id.
        (with(60, &999u32.to_be_bytes()), "newer version"),
        (with(68, b"else"), "another program"),
    ] {
        fs::write(&database, bytes).unwrap();
        assert_refused(dir.path(), cause).await;
    }
}

#[tokio::test]
async fn a_log_that_sqlite_would_drop_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    Binary::serve(dir.path()).await.stop(Signal::KILL).await;
    let (database, log) =
        (dir.path().join("data/gomoku.db"), dir.path().join("data/gomoku.db-wal"));
    let intact = fs::read(&log).unwrap();
    fs::write(&log, [&[0; 32], &intact[32..]].concat()).unwrap();
    assert_refused(dir.path(), "gomoku.db-wal is damaged").await;
    fs::write(&log, intact).unwrap();
    fs::write(&database, "").unwrap();
    assert_refused(dir.path(), "empty or missing").await;
}

#[tokio::test]
async fn one_flipped_bit_anywhere_in_the_log_is_refused_until_the_loss_is_accepted() {
    let dir = tempfile::tempdir().unwrap();
    let server = Binary::serve(dir.path()).await;
    let mut ada = Api::open(server.address, "ada", Login::Key("ada")).await;
    let mut bob = Api::open(server.address, "bob", Login::Key("bob")).await;
    ada.host(&mut bob, serde_json::json!({})).await;
    ada.place("h8").await;
    bob.place("h9").await;
    server.stop(Signal::KILL).await;

    let log = dir.path().join("data/gomoku.db-wal");
    let intact = fs::read(&log).unwrap();
    let flipped = |at: usize| [&intact[..at], &[intact[at] ^ 1], &intact[at + 1..]].concat();
    // The header's salt, the first frame, the middle, and the last commit.
    for bytes in
        [flipped(17), flipped(100), flipped(intact.len() / 2), vec![], flipped(intact.len() - 1)]
    {
        fs::write(&log, bytes).unwrap();
        assert_refused(dir.path(), "gomoku.db-wal is damaged").await;
    }
    let copy = tempfile::tempdir().unwrap();
    let backup =
        gomoku().args(["backup", "--dir"]).args([dir.path(), copy.path()]).finish("").await;
    assert!(backup.stderr.contains("saved changes are missing"), "{backup:?}");

    fs::remove_file(dir.path().join("data/gomoku.db-commits")).unwrap();
    let server = Binary::serve(dir.path()).await;
    Screen::connect(server.address, "ada").await.sees_moves(1).await;
    Api::open(server.address, "bob", Login::Key("bob")).await.place("a1").await;

    // A write that a power cut has torn was never reported as saved.
    server.stop(Signal::KILL).await;
    fs::write(&log, [fs::read(&log).unwrap(), intact[32..3000].to_vec()].concat()).unwrap();
    let server = Binary::serve(dir.path()).await;
    Screen::connect(server.address, "ada").await.sees_moves(2).await;
}

#[tokio::test]
async fn damage_found_by_a_write_ends_the_server_and_is_then_refused() {
    let TestServer { server, dir } = TestServer::start().await;
    server.shutdown().await.unwrap();
    let database = dir.path().join("data/gomoku.db");
    let sql = rusqlite::Connection::open(&database).unwrap();
    sql.execute_batch("CREATE TABLE bulk AS SELECT zeroblob(9000000)").unwrap();
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'player_games'";
    let page: u32 = sql.query_row(root, [], |row| row.get(0)).unwrap();
    drop(sql);
    let mut bytes = fs::read(&database).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(&database, bytes).unwrap();

    let server = Binary::serve(dir.path()).await;
    let mut ada = Screen::connect(server.address, "ada").await;
    ada.enter("b").await;
    ada.enter("h8").await;
    ada.sees_moves(2).await;
    ada.enter(":resign\ry").await;
    let output = server.ended().await;
    assert!(output.status == Some(1) && output.stderr.contains("is damaged"), "{output:?}");
    let output =
        gomoku().args(["--listen", "127.0.0.1:0", "--dir"]).arg(dir.path()).finish("").await;
    assert!(output.status == Some(1) && output.stderr.contains("is damaged"), "{output:?}");
}

#[tokio::test]
async fn a_backup_made_during_a_game_can_be_served() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8").await;
    let copy = tempfile::tempdir().unwrap();
    let back_up = async || {
        gomoku().args(["backup", "--dir"]).args([server.dir.path(), copy.path()]).finish("").await
    };
    assert_eq!(back_up().await.status, Some(0));
    assert!(back_up().await.stderr.contains("already exists"));
    play(&mut bob, &mut ada, "i9").await;

    let host_key = |dir: &Path| fs::read(dir.join("keys/ssh_host_ed25519_key")).unwrap();
    assert_eq!(host_key(copy.path()), host_key(server.dir.path()));
    TestServer::on(copy, |_| {}).await.screen("bob").await.sees_moves(3).await;
}

#[tokio::test]
async fn a_folder_with_no_keys_can_be_backed_up() {
    let TestServer { server, dir } = TestServer::start().await;
    server.shutdown().await.unwrap();
    fs::remove_dir_all(dir.path().join("keys")).unwrap();
    let copy = tempfile::tempdir().unwrap();
    let output =
        gomoku().args(["backup", "--dir"]).args([dir.path(), copy.path()]).finish("").await;
    assert!(output.status == Some(0) && copy.path().join("data/gomoku.db").exists(), "{output:?}");
}

/// As root, the service runs as another user, as it does when installed.
#[tokio::test]
async fn the_documented_restore_leaves_a_folder_that_the_service_can_use() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8").await;
    let machine = tempfile::tempdir().unwrap();
    let [home, backup, program] =
        ["home", "backup", "gomoku"].map(|name| machine.path().join(name));
    gomoku().args(["backup", "--dir"]).args([server.dir.path(), &backup]).finish("").await;

    let own = rustix::process::getuid();
    let service = if own.is_root() { 65534 } else { own.as_raw() };
    let manual = include_str!("../../docs/operating.md").split_once("To restore,").unwrap().1;
    let steps = manual.split("```").nth(1).unwrap().trim_start_matches("sh");
    let script = format!(
        "chmod 755 .; cp '{}' gomoku; install -d -m 700 -o {service} home\n{}",
        env!("CARGO_BIN_EXE_gomoku"),
        steps
            .replace("/var/lib/gomoku", home.to_str().unwrap())
            .replace("/backups/2027-01-31", backup.to_str().unwrap()),
    );
    let output = Command::new("sh").args(["-ec", &script]).current_dir(&machine).finish("").await;
    assert_eq!(output.status, Some(0), "{output:?}");
    let restored = Binary::serve_with(Command::new(program).uid(service), &home).await;
    Screen::connect(restored.address, "bob").await.sees_moves(3).await;
}
