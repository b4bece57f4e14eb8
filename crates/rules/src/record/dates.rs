//! Dates, which every program writes its own way.

/// The first date in the value as YYYY-MM-DD, if it has a year, month and day in that order.
pub fn first_day(value: &str) -> Option<String> {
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
