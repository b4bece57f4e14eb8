//! A review, as `ssh play@host review` and `gomoku review` both print it.

use serde_json::json;

use crate::{
    i18n::Locale,
    protocol::{Review, ReviewedMove},
};

pub fn print(review: &Review, as_json: bool, locale: Locale) -> String {
    if !as_json {
        return locale.review(review).join("\n") + "\n";
    }
    let entry = |(index, judged): (usize, &ReviewedMove)| {
        json!({
            "at": judged.at,
            "best": judged.best,
            "verdict": <&str>::from(judged.verdict),
            "black_percent": judged.black_percent,
            "comment": Locale::english().remark(index, judged),
            "line": judged.line,
            "line_follows": judged.line_follows(),
        })
    };
    let moves: Vec<_> = review.moves.iter().enumerate().map(entry).collect();
    format!(
        "{}\n",
        json!({ "moves": moves, "turning_point": review.turning_point().map(|index| index + 1) })
    )
}
