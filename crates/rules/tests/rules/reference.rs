//! Positions whose answers three other implementations agree on.
//!
//! `GOMOKU_REFERENCE_DATA` may name a folder with larger files of the same names.

use std::{collections::BTreeSet, path::PathBuf};

use gomoku_rules::{
    ByColor, Color, Foul, Illegal, Move, Point, Position, Reason, Rule, Symmetry, Variant,
};
use serde_json::Value;

fn lines(name: &str) -> Vec<Value> {
    let folder =
        std::env::var_os("GOMOKU_REFERENCE_DATA").map_or("tests/data".into(), PathBuf::from);
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn under(rule: Rule) -> Variant {
    Variant::default().with_rule(rule).unwrap()
}

fn after(variant: Variant, moves: &str) -> Position {
    let mut position = Position::new(variant);
    Move::parse_list(moves).unwrap().into_iter().for_each(|played| position.play(played).unwrap());
    position
}

#[test]
fn forbidden_points_under_every_symmetry() {
    let renju = under(Rule::Renju);
    for line in lines("renju-forbidden.jsonl") {
        for symmetry in Symmetry::all() {
            let points = |field: &str| -> Vec<Point> {
                let listed = line[field]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|point| point.as_str().unwrap().parse().unwrap());
                listed.map(|point| symmetry.apply(point, renju.size()).unwrap()).collect()
            };
            let position = Position::from_stones(
                renju,
                ByColor { black: &points("black"), white: &points("white") },
            )
            .unwrap();
            assert_eq!(
                position.forbidden().collect::<BTreeSet<_>>(),
                points("forbidden").into_iter().collect(),
                "{line}"
            );
        }
    }
}

#[test]
fn endings_under_every_rule() {
    for line in lines("endings.jsonl") {
        for &rule in Rule::ALL {
            let variant = under(rule).with_strict(rule == Rule::Renju).unwrap();
            let result = match after(variant, line["moves"].as_str().unwrap())
                .outcome()
                .map(|outcome| outcome.winner)
            {
                None => "ongoing",
                Some(None) => "draw",
                Some(Some(Color::Black)) => "black",
                Some(Some(Color::White)) => "white",
            };
            assert_eq!(result, line["result"][rule.name()], "{rule}: {line}");
        }
    }
}

#[test]
fn a_foul_is_refused_by_its_kind_or_loses_when_strict() {
    let h8 = "h8".parse().unwrap();
    for (moves, foul) in [
        ("f8 a1 g8 a3 h9 a5 h10 a7", Foul::DoubleThree),
        ("e8 a1 g8 a3 i8 a5 k8 a7", Foul::DoubleFour),
        ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", Foul::Overline),
    ] {
        assert_eq!(after(under(Rule::Renju), moves).place(h8), Err(Illegal::Forbidden(h8, foul)));
        let lost = after(under(Rule::Renju).with_strict(true).unwrap(), &format!("{moves} h8"));
        assert_eq!(
            (lost.losing_foul(), lost.outcome().unwrap().winner),
            (Some(foul), Some(Color::White))
        );
        assert_eq!(after(under(Rule::Renju), &format!("{moves} pass h8")).outcome(), None);
    }
}

#[test]
fn only_two_passes_in_a_row_draw() {
    assert_eq!(after(under(Rule::Renju), "h8 pass h9 pass").outcome(), None);
    assert_eq!(after(under(Rule::Renju), "h8 pass pass").outcome().unwrap().reason, Reason::Passes);
}
