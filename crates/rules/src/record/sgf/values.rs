//! The values of `RU`, `RE` and `DT`, which every program spells its own way.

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

/// The first date in the value as YYYY-MM-DD, if it has a year, month and day in that order.
pub fn date(value: &str) -> Option<String> {
    let (year, month, day) = date_fields(value)?;
    let (year, month, day): (u16, u8, u8) =
        (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + u8::from(leap),
        _ => return None,
    };
    ((1000..=9999).contains(&year) && (1..=days).contains(&day))
        .then(|| format!("{year}-{month:02}-{day:02}"))
}

fn date_fields(value: &str) -> Option<(&str, &str, &str)> {
    let (_, year, rest) = next_number(value)?;
    if year.len() == "YYYYMMDD".len() {
        return Some((&year[..4], &year[4..6], &year[6..]));
    }
    let (after_year, month, rest) = next_number(rest)?;
    let (after_month, day, _) = next_number(rest)?;
    // After another separator the third number is no day: `1996-05,06` is May and June.
    let one_date = match (after_year, after_month) {
        ("年", "月") | ("년", "월") => true,
        _ => after_year == after_month,
    };
    one_date.then_some((year, month, day))
}

/// The trimmed text before the first number, its digits, and the text after it.
fn next_number(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((before.trim(), digits, after))
}
