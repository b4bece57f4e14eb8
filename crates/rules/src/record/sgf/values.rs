//! The values of `RU` and `RE`, which every program spells its own way.

use crate::{Color, Reason, Rule, Variant, record::model::Ending};

const RENJU_NAMES: [&str; 8] =
    ["renju", "rif", "taraguchi", "yamaguchi", "soos", "tarannikov", "sakata", "连珠"];

/// `board` under the named rule, if it is known and can be played there.
pub fn rule(value: &str, board: Variant) -> Option<Variant> {
    let name = value.to_lowercase().replace([' ', '-', ','], "");
    if let Some(length) =
        name.strip_prefix("freestyle").and_then(|rest| rest.strip_suffix("inarow"))
    {
        return board.with_win_length(length.parse().ok()?).ok();
    }
    // The numbers are those of the Gomocup protocol.
    let rule = match name.as_str() {
        name if name == "4" || RENJU_NAMES.iter().any(|known| name.starts_with(known)) => {
            Rule::Renju
        }
        name if name == "1" || name.starts_with("standard") => Rule::Standard,
        name if name == "0" || name.starts_with("freestyle") => Rule::Freestyle,
        _ => return None,
    };
    board.with_rule(rule).ok()
}

pub fn rule_text(variant: Variant) -> String {
    match (variant.rule(), variant.win_length()) {
        (Rule::Freestyle, 5) => "Freestyle".into(),
        (Rule::Freestyle, length) => format!("Freestyle, {length} in a row"),
        (Rule::Standard, _) => "Standard".into(),
        (Rule::Renju, _) => "Renju".into(),
    }
}

pub fn ending(value: &str) -> Option<Ending> {
    let value = value.to_lowercase();
    let (winner, how) = value.split_once('+').unwrap_or((&value, ""));
    let winner = match (winner.trim(), how.trim()) {
        // RenLib writes a draw as `B+DRAW`.
        ("0" | "d" | "draw" | "jigo", "") | (_, "draw") => return Some(Ending::Draw),
        ("b" | "black", _) => Color::Black,
        ("w" | "white", _) => Color::White,
        _ => return None,
    };
    let reason = match how.trim() {
        "r" | "resign" | "resignation" => Some(Reason::Resignation),
        "t" | "time" | "timeout" => Some(Reason::Timeout),
        "f" | "forfeit" => Some(Reason::Abandoned),
        _ => None,
    };
    Some(Ending::Win(winner, reason))
}

pub fn ending_text(ending: Ending) -> String {
    let Ending::Win(winner, reason) = ending else { return "0".into() };
    let how = match reason {
        Some(Reason::Resignation) => "R",
        Some(Reason::Timeout) => "T",
        Some(Reason::Abandoned) => "F",
        _ => "",
    };
    format!("{}+{how}", letter(winner))
}

pub fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}
