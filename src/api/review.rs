//! A review, as `ssh play@host review` and `gomoku review` both print it.

use serde_json::{Value, json};
use strum::VariantArray;

use super::wire::by_color;
use crate::{
    i18n::Locale,
    protocol::{Review, ReviewedMove, Verdict},
};

pub fn print(review: &Review, as_json: bool, locale: Locale) -> String {
    if as_json { format!("{}\n", to_json(review)) } else { locale.review(review).join("\n") + "\n" }
}

pub fn to_json(review: &Review) -> Value {
    let entry = |(index, judged): (usize, &ReviewedMove)| {
        json!({
            "at": judged.at,
            "best": judged.best,
            "verdict": <&str>::from(judged.verdict),
            "black_percent": judged.black_percent,
            "comment": Locale::english().remark(index, judged),
            "stones": judged.stones,
            "line": judged.line,
            "line_follows": judged.line_follows(),
        })
    };
    let moves: Vec<_> = review.moves.iter().enumerate().map(entry).collect();
    let player = |color| {
        let count =
            |verdict: &Verdict| review.moves_of(color).filter(|it| it.verdict == *verdict).count();
        let counts =
            Verdict::VARIANTS.iter().map(|verdict| (<&str>::from(verdict), count(verdict)));
        [("accuracy", review.accuracy(color).into())].into_iter().chain(counts).collect()
    };
    let turning_point = review.turning_point().map(|index| index + 1);
    json!({ "moves": moves, "turning_point": turning_point, "players": by_color(player) })
}
