//! What an admin can order, as it is typed.

use std::{fmt, time::Duration};

use ipnet::IpNet;
use jiff::{Span, SpanRelativeTo};
use serde::{Deserialize, Serialize};

use super::{Address, ChatText, Code, KeyId, Name, Penalty, Refusal};

const WITH_ADDRESS: &str = "--address";
const FOREVER: &str = "forever";
const HOUR: Duration = Duration::from_secs(60 * 60);
const LONGEST_TERM: Duration = Duration::from_secs(10 * 366 * 24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edict {
    Reports,
    Sanctions,
    Log,
    Who(Name),
    /// Closes the report with this number.
    Dismiss(u32),
    Kick(Name, Option<ChatText>),
    Impose(Penalty, Sentence),
    Lift(Penalty, Subject),
    Rename(Name, Name),
    Close(Code),
    Announce(ChatText),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Player(Name),
    Key(KeyId),
    Network(IpNet),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub subject: Subject,
    /// It falls on everyone at a player's addresses too.
    pub with_address: bool,
    /// `None` is for ever.
    pub term: Option<Duration>,
    pub reason: Option<ChatText>,
}

fn next_word<'a>(rest: &mut &'a str) -> &'a str {
    let (word, after) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
    *rest = after;
    word
}

fn reason(rest: &str) -> Result<Option<ChatText>, Refusal> {
    (!rest.trim().is_empty()).then(|| ChatText::new(rest)).transpose()
}

fn term(typed: &str) -> Option<Duration> {
    let span = typed.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    span.try_into().ok().filter(|term| (Duration::from_secs(1)..=LONGEST_TERM).contains(term))
}

impl Subject {
    fn parse(word: &str) -> Result<Subject, Refusal> {
        match (KeyId::parse(word), Address::parse_network(word)) {
            (Some(key), _) => Ok(Subject::Key(key)),
            (_, Some(network)) => Ok(Subject::Network(network)),
            _ if word.is_empty() => Err(Refusal::BadEdict),
            _ if word.split('.').filter(|part| part.parse::<u32>().is_ok()).count() > 2 => {
                Err(Refusal::BadSubject)
            }
            _ => Name::new(word).map(Subject::Player).map_err(|_| Refusal::BadSubject),
        }
    }
}

impl Sentence {
    fn parse(penalty: Penalty, rest: &str) -> Result<Sentence, Refusal> {
        let (flags, words): (Vec<_>, Vec<_>) =
            rest.split_whitespace().partition(|word| word.starts_with("--"));
        if flags.iter().any(|&flag| flag != WITH_ADDRESS) {
            return Err(Refusal::BadEdict);
        }
        let (subject, words) = words.split_first().ok_or(Refusal::BadEdict)?;
        let (subject, mut words) = (Subject::parse(subject)?, words.to_vec());
        // The time may follow the reason.
        let is_term = |word: &&str| word.eq_ignore_ascii_case(FOREVER) || term(word).is_some();
        if words.last().is_some_and(is_term) && !words.first().is_some_and(is_term) {
            words.rotate_right(1);
        }
        let (term, why) = match words.split_first() {
            Some((first, why)) if first.eq_ignore_ascii_case(FOREVER) => (None, why),
            Some((first, why)) if first.starts_with(|it: char| it.is_ascii_digit()) => {
                (Some(term(first).ok_or(Refusal::BadTerm)?), why)
            }
            _ => (Some(if penalty == Penalty::Ban { 24 * HOUR } else { HOUR }), &words[..]),
        };
        Ok(Sentence {
            subject,
            with_address: !flags.is_empty(),
            term,
            reason: reason(&why.join(" "))?,
        })
    }
}

impl Edict {
    /// From the words after `admin`.
    pub fn parse(mut rest: &str) -> Result<Edict, Refusal> {
        let name = |rest: &mut &str| match next_word(rest) {
            "" => Err(Refusal::BadEdict),
            word => Name::new(word),
        };
        let edict = match next_word(&mut rest).to_lowercase().as_str() {
            "kick" => return Ok(Edict::Kick(name(&mut rest)?, reason(rest)?)),
            "mute" => {
                return Ok(Edict::Impose(Penalty::Mute, Sentence::parse(Penalty::Mute, rest)?));
            }
            "ban" => return Ok(Edict::Impose(Penalty::Ban, Sentence::parse(Penalty::Ban, rest)?)),
            "announce" => return ChatText::new(rest).map(Edict::Announce),
            "reports" => Edict::Reports,
            "bans" | "mutes" => Edict::Sanctions,
            "log" => Edict::Log,
            "who" => Edict::Who(name(&mut rest)?),
            "dismiss" => Edict::Dismiss(
                next_word(&mut rest)
                    .trim_start_matches('#')
                    .parse()
                    .map_err(|_| Refusal::BadEdict)?,
            ),
            "unmute" => Edict::Lift(Penalty::Mute, Subject::parse(next_word(&mut rest))?),
            "unban" => Edict::Lift(Penalty::Ban, Subject::parse(next_word(&mut rest))?),
            "rename" => Edict::Rename(name(&mut rest)?, name(&mut rest)?),
            "close" => Edict::Close(Code::parse(next_word(&mut rest)).ok_or(Refusal::NoSuchRoom)?),
            _ => return Err(Refusal::BadEdict),
        };
        rest.trim().is_empty().then_some(edict).ok_or(Refusal::BadEdict)
    }

    pub fn only_looks(&self) -> bool {
        matches!(self, Edict::Reports | Edict::Sanctions | Edict::Log | Edict::Who(_))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subject::Player(name) => name.fmt(f),
            Subject::Key(key) => key.fmt(f),
            Subject::Network(network) => network.fmt(f),
        }
    }
}

/// As it would be typed, less a private room's code.
impl fmt::Display for Edict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = |reason: &Option<ChatText>| {
            reason.as_ref().map(|it| format!(" {it}")).unwrap_or_default()
        };
        match self {
            Edict::Reports => f.write_str("reports"),
            Edict::Sanctions => f.write_str("bans"),
            Edict::Log => f.write_str("log"),
            Edict::Who(name) => write!(f, "who {name}"),
            Edict::Dismiss(number) => write!(f, "dismiss {number}"),
            Edict::Kick(name, reason) => write!(f, "kick {name}{}", why(reason)),
            Edict::Impose(penalty, Sentence { subject, with_address, term, reason }) => {
                let units = [(24 * 60 * 60, 'd'), (60 * 60, 'h'), (60, 'm'), (1, 's')];
                let term = term.map(|term| term.as_secs()).and_then(|seconds| {
                    let (length, unit) =
                        units.into_iter().find(|(length, _)| seconds % length == 0)?;
                    Some(format!("{}{unit}", seconds / length))
                });
                let flag = if *with_address { format!(" {WITH_ADDRESS}") } else { String::new() };
                write!(
                    f,
                    "{} {subject} {}{flag}{}",
                    <&str>::from(penalty),
                    term.as_deref().unwrap_or(FOREVER),
                    why(reason)
                )
            }
            Edict::Lift(penalty, subject) => write!(f, "un{} {subject}", <&str>::from(penalty)),
            Edict::Rename(old, new) => write!(f, "rename {old} {new}"),
            Edict::Close(room) => write!(f, "close {room:?}"),
            Edict::Announce(text) => write!(f, "announce {text}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_is_read_as_it_was_meant() {
        for (typed, meant) in [
            ("ban ada", "ban ada 1d"),
            (" MUTE  ada  rude  words", "mute ada 1h rude words"),
            ("ban ada 2weeks spam --address", "ban ada 14d --address spam"),
            ("ban 192.0.2.9/24 90m", "ban 192.0.2.0/24 90m"),
            ("ban 2001:db8::1 Forever", "ban 2001:db8::/64 forever"),
            ("ban --address ada spam 7d", "ban ada 7d --address spam"),
            ("ban ::ffff:192.0.2.0/120", "ban 192.0.2.0/24 1d"),
            ("dismiss #3", "dismiss 3"),
            ("close 2ABCDEFGHJKMN", "close (secret)"),
        ] {
            assert_eq!(Edict::parse(typed).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn a_slip_is_refused_and_not_guessed_at() {
        for (typed, why) in [
            ("ban", Refusal::BadEdict),
            ("ban ada 7", Refusal::BadTerm),
            ("ban 192.0.2.300", Refusal::BadSubject),
            ("ban ada 0s", Refusal::BadTerm),
            ("ban ada 99999w", Refusal::BadTerm),
            ("ban ada --for 7d", Refusal::BadEdict),
            ("ban SHA256:cut-off-fingerprint-of-a-key", Refusal::BadSubject),
            ("rename ada two words", Refusal::BadEdict),
        ] {
            assert_eq!(Edict::parse(typed), Err(why), "{typed}");
        }
    }
}
