//! The fuzzer, which `scripts/fuzz.sh` builds and runs. `FUZZ_TARGET` names the parser.
#![no_main]

#[path = "../../../engine/src/bin/pbrain-gomoku/board_input.rs"]
mod board_input;
#[path = "../../../engine/src/bin/pbrain-gomoku/session.rs"]
mod session;
#[path = "../../../engine/src/bin/pbrain-gomoku/settings.rs"]
mod settings;
#[path = "../../../engine/src/bin/pbrain-gomoku/stones.rs"]
mod stones;
#[path = "../../../engine/src/bin/pbrain-gomoku/swap2.rs"]
mod swap2;
#[path = "../../../engine/src/bin/pbrain-gomoku/yixin.rs"]
mod yixin;

use std::{
    io,
    sync::{Arc, LazyLock, atomic::AtomicBool},
};

use gomoku_engine::Level;
use gomoku_rules::record::{self, Format};
use gomoku_ssh::lab::fuzz;

/// Whatever is read can be written, and what is written reads as the same moves.
fn records(bytes: &[u8]) {
    for read in record::read(bytes).into_iter().flat_map(|reading| reading.records) {
        let game = read.to_game();
        for text in
            [Format::Sgf, Format::Psq].into_iter().filter_map(|format| read.write(format).ok())
        {
            let again = record::read(text.as_bytes()).expect(&text).records[0].to_game();
            assert!(again.moves().eq(game.moves()), "{text}");
        }
        for file in [record::write_lib(&[&read]), read.write_pos()].into_iter().flatten() {
            record::read(&file).unwrap();
        }
    }
}

fn engine_commands(bytes: &[u8]) {
    let mut session = session::Session::new(Level::MIN, settings::Settings::default());
    // Every search is stopped at once.
    let stop = Arc::new(AtomicBool::new(true));
    for line in String::from_utf8_lossy(bytes).lines() {
        session.answer(line.trim(), session::Request { stop: stop.clone(), live: &mut io::sink() });
    }
}

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").unwrap_or_default().as_str() {
        "keys" => fuzz::keys,
        "screen" => fuzz::screen,
        "command" => fuzz::command,
        "json" => fuzz::json,
        "engine-reply" => fuzz::engine_reply,
        "engine-commands" => engine_commands,
        "sgf" | "psq" | "move-list" | "lib" | "pos" | "playok" | "rif" | "link" => records,
        "proxy" => fuzz::proxy_header,
        "cluster-frames" => fuzz::cluster_frame,
        other => panic!("there is no target {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
