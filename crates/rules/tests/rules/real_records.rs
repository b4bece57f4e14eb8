//! Other people's files, which are not part of the project. `GOMOKU_REAL_RECORDS` names their
//! folder, where `expected.jsonl` has the right reading of each game.

use std::{env, fs, path::PathBuf};

use gomoku_rules::{
    Color, Game, Outcome, Reason,
    record::{self, Format},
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
        assert!(warned("variations") || case["has_variations"] != true, "{file}");
        assert_eq!(
            !reading.warnings.is_empty(),
            warned("is taken") || warned("variations"),
            "{file}"
        );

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
