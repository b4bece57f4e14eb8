//! The terms of a tournament as loose words: `swiss rounds=5 renju 10+5 starts=19:30 name=Club night`.

use super::terms::parse_terms;
use crate::{
    protocol::{Name, Opponent, Pace, RoomName, Timestamp, TournamentFormat, TournamentTerms},
    tournament::{ARENA_MINUTES, Recurrence},
};

/// A time of day is the next such, in a zone this many minutes east of UTC. `+10` is in ten minutes.
pub fn parse_start(text: &str, now: Timestamp, minutes_east: i16) -> Option<Timestamp> {
    let zone = 60 * i64::from(minutes_east);
    if let Some(minutes) = text.strip_prefix('+') {
        return Some(Timestamp(
            now.0 + 60 * i64::from(minutes.trim_end_matches('m').parse::<u32>().ok()?),
        ));
    }
    let time_of_day = Recurrence::parse("daily", text)
        .map(|it| Timestamp(it.next_after(Timestamp(now.0 + zone)).0 - zone));
    time_of_day.or_else(|| Some(Timestamp(text.parse::<jiff::Timestamp>().ok()?.as_second())))
}

/// Returns the entry list too. The error is the word that is unknown, or does not go with the rest.
pub fn parse_tournament(
    text: &str,
    now: Timestamp,
    minutes_east: i16,
) -> Result<(TournamentTerms, Vec<Name>), String> {
    let (words, name) = text
        .to_ascii_lowercase()
        .find("name=")
        .map_or((text, ""), |at| (&text[..at], &text[at + "name=".len()..]));
    let quoted = name.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let unquoted = quoted.filter(|it| !it.contains('"')).unwrap_or(name.trim());
    let name = RoomName::new(unquoted).map_err(|_| name)?;
    let mut terms = TournamentTerms { name, minutes: ARENA_MINUTES, ..TournamentTerms::default() };
    let (mut listed, mut pace, mut of_games, mut may_limit) = (Vec::new(), None, Vec::new(), true);
    for word in words.split_whitespace() {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        let (key, number) =
            (key.to_lowercase().replace('-', "_"), || value.parse().map_err(|_| word));
        match key.as_str() {
            "rounds" => terms.rounds = Some(number()?),
            "minutes" => terms.minutes = number()?,
            "every" | "auto" | "manual" if pace.is_some() => return Err(word.into()),
            "every" => pace = Some(Pace::Every(number()?)),
            "auto" => pace = Some(Pace::WhenDone),
            "manual" => pace = Some(Pace::ByHand),
            "starts" => terms.starts = Some(parse_start(value, now, minutes_east).ok_or(word)?),
            "only" => {
                listed = value
                    .split(',')
                    .filter(|it| !it.is_empty())
                    .map(Name::new)
                    .collect::<Result<_, _>>()
                    .map_err(|_| word)?
            }
            "double" => terms.format = TournamentFormat::DoubleRoundRobin,
            _ if let Ok(format) = key.parse() => terms.format = format,
            _ if let Ok(eligible) = key.parse() => {
                terms.eligible = std::mem::take(&mut may_limit).then_some(eligible).ok_or(word)?
            }
            _ => of_games.push(word),
        }
    }
    terms.settings = parse_terms(&of_games.join(" "), Opponent::Person)?;
    terms.pace = pace.unwrap_or(if terms.starts.is_some() { Pace::WhenDone } else { Pace::ByHand });
    Ok((terms, listed))
}

/// One of the operator's recurring events: how often, the time in UTC, and then the terms.
pub fn parse_recurring(text: &str) -> Result<(Recurrence, TournamentTerms), String> {
    let (how_often, rest) = super::call::first_word(text);
    let (time, rest) = super::call::first_word(rest);
    let recurrence = Recurrence::parse(how_often, time)
        .ok_or("it must begin with hourly, daily or a day of the week, and a time such as 19:00")?;
    let now = Timestamp::default();
    let (mut terms, listed) =
        parse_tournament(rest, now, 0).map_err(|word| format!("{word:?} is not understood"))?;
    if terms.starts.is_some() || terms.settings.private || !listed.is_empty() {
        return Err("it cannot be private, or have an entry list or a second start".into());
    }
    if terms.pace == Pace::ByHand {
        terms.pace = Pace::WhenDone;
    }
    terms.check(0, now).map_err(|why| crate::i18n::Locale::english().refusal(&why))?;
    Ok((recurrence, terms))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quotes_around_the_whole_name_are_dropped() {
        for (typed, name) in [
            (r#""Club night""#, "Club night"),
            (r#"Cup "Spring""#, r#"Cup "Spring""#),
            (r#""A" and "B""#, r#""A" and "B""#),
        ] {
            let parsed = parse_tournament(&format!("swiss name={typed}"), Timestamp::default(), 0);
            assert_eq!(parsed.unwrap().0.name, RoomName::new(name).unwrap());
        }
    }
}
