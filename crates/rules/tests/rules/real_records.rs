//! Other people's files, which are not part of the project. `GOMOKU_REAL_RECORDS` names their
//! folder, where `expected.jsonl` has the right reading of each game.

use std::{env, fs, path::PathBuf};

use gomoku_rules::{
    Color, Game, Outcome, Reason,
    record::{self, Format, NodeId, Record},
};
use serde_json::Value;

fn winner(outcome: Outcome) -> &'static str {
    match outcome.winner {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None => "draw",
    }
}

fn moves(game: &Game) -> Vec<String> {
    game.moves().map(|played| played.to_string()).collect()
}

#[test]
#[ignore = "needs the folder named by GOMOKU_REAL_RECORDS"]
fn every_real_game_reads_as_expected() {
    let folder = PathBuf::from(env::var_os("GOMOKU_REAL_RECORDS").expect("GOMOKU_REAL_RECORDS"));
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let cases: Vec<Value> = expected.lines().map(|line| line.parse().unwrap()).collect();
    assert!(!cases.is_empty());
    for case in &cases {
        let file = case["file"].as_str().unwrap();
        let reading = record::read(&fs::read(folder.join(file)).unwrap())
            .unwrap_or_else(|error| panic!("{file}: {error}"));
        let games = cases.iter().filter(|other| other["file"] == file).count();
        assert_eq!(reading.records.len(), games, "{file}");
        let record = &reading.records[case["game"].as_u64().unwrap() as usize];
        let game = record.to_game();

        let mut wanted: Vec<&str> = case["moves"].as_str().unwrap().split(' ').collect();
        let illegal = case["occupied_point_at_move"].as_u64();
        wanted.truncate(illegal.map_or(wanted.len(), |number| number as usize - 1));
        assert_eq!(moves(&game), wanted, "{file}");
        assert_eq!(case["size"], game.variant().size().width(), "{file}");

        let warned = |text| reading.warnings.iter().any(|said| said.to_string().contains(text));
        assert_eq!(warned("is taken"), illegal.is_some(), "{file}");
        assert_eq!(record.tree.has_variations(), case["has_variations"] == true, "{file}");
        assert_eq!(!reading.warnings.is_empty(), warned("is taken"), "{file}");

        let five = game.outcome().filter(|outcome| outcome.reason == Reason::Five);
        assert_eq!(five.map(winner), case["winner_by_five"].as_str(), "{file}");
        // A psq file holds no rule, and its winner is only in its name.
        if file.ends_with(".sgf") {
            assert_eq!(case["judged_as"], game.variant().rule().name(), "{file}");
        }
        if file.ends_with(".sgf") || game.outcome().is_some() && !case["stated_result"].is_null() {
            assert_eq!(game.outcome().map(winner), case["stated_result"].as_str(), "{file}");
        }

        let sgf = record.write(Format::Sgf).unwrap();
        assert_eq!(&record::read(sgf.as_bytes()).unwrap().records[0], record, "{file}");
    }
}

fn check_counts(record: &Record, wanted: &Value, file: &str) {
    let (tree, main_line) = (&record.tree, moves(&record.to_game()).join(" "));
    let count = |test: &dyn Fn(NodeId) -> usize| tree.nodes().map(test).sum::<usize>();
    for (name, found) in [
        ("nodes", Value::from(count(&|_| 1) - 1)),
        ("leaves", count(&|it| tree.children(it).next().is_none().into()).into()),
        ("comments", count(&|it| (!tree.annotations(it).comment.is_empty()).into()).into()),
        ("labels", count(&|it| tree.annotations(it).labels.len()).into()),
        ("marks", count(&|it| tree.annotations(it).shapes.len()).into()),
        ("black", record.names.black.clone().into()),
        ("white", record.names.white.clone().into()),
        (
            "main_line",
            if record.setup.as_moves().is_empty() { main_line } else { String::new() }.into(),
        ),
    ] {
        // The other reader lost one label in this file's damaged text.
        let is_doubtful = name == "labels" && file.contains("mojibake");
        assert!(
            is_doubtful || wanted.get(name).is_none_or(|it| *it == found),
            "{file}: {name} is {found} in {wanted}"
        );
    }
    if let Some(all) = wanted["moves"].as_str() {
        // Some games go on after a five.
        let (game, read) = (record.to_game(), moves(&record.to_game()).join(" "));
        assert!(
            all == read || all.starts_with(&read) && game.position().outcome().is_some(),
            "{file}: {all}"
        );
    }
    if wanted.get("black").is_some() {
        assert_eq!(record.to_game().outcome().map(winner), wanted["winner"].as_str(), "{file}");
    }
}

#[test]
#[ignore = "needs the folder named by GOMOKU_MORE_RECORDS"]
fn every_real_library_and_database_reads_as_expected() {
    let folder = PathBuf::from(env::var_os("GOMOKU_MORE_RECORDS").expect("GOMOKU_MORE_RECORDS"));
    for case in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let case: Value = case.parse().unwrap();
        let file = case["file"].as_str().unwrap();
        let reading = record::read(&fs::read(folder.join(file)).unwrap());
        if file.ends_with(".bdt") || file.ends_with(".sav") {
            assert!(reading.unwrap_err().to_string().contains("not read"), "{file}");
            continue;
        }
        let records = reading.unwrap_or_else(|error| panic!("{file}: {error}")).records;
        assert_eq!(case["games"], records.len(), "{file}");
        for (index, record) in records.iter().enumerate() {
            check_counts(record, case.get("each").map_or(&case, |each| &each[index]), file);
            for written in [
                record.write(Format::Sgf).unwrap().into_bytes(),
                record::write_lib(&[record]).unwrap(),
            ] {
                assert!(record::read(&written).unwrap().records[0].tree == record.tree, "{file}");
            }
        }
    }
}
