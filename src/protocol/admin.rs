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
pub enum AdminCommand {
    Reports,
    Sanctions,
    Log,
    Who(Name),
    /// Closes the report with this number.
    Dismiss(u32),
    Kick(Name, Option<ChatText>),
    Impose(Penalty, SanctionRequest),
    Lift(Penalty, SanctionTarget),
    Rename(Name, Name),
    Close(Code),
    Announce(ChatText),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SanctionTarget {
    Player(Name),
    Key(KeyId),
    Network(IpNet),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SanctionRequest {
    pub subject: SanctionTarget,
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

impl SanctionTarget {
    fn parse(word: &str) -> Result<SanctionTarget, Refusal> {
        match (KeyId::parse(word), Address::parse_network(word)) {
            (Some(key), _) => Ok(SanctionTarget::Key(key)),
            (_, Some(network)) => Ok(SanctionTarget::Network(network)),
            _ if word.is_empty() => Err(Refusal::BadAdminCommand),
            _ if word.split('.').filter(|part| part.parse::<u32>().is_ok()).count() > 2 => {
                Err(Refusal::BadSubject)
            }
            _ => Name::new(word).map(SanctionTarget::Player).map_err(|_| Refusal::BadSubject),
        }
    }
}

impl SanctionRequest {
    fn parse(penalty: Penalty, rest: &str) -> Result<SanctionRequest, Refusal> {
        let (flags, words): (Vec<_>, Vec<_>) =
            rest.split_whitespace().partition(|word| word.starts_with("--"));
        if flags.iter().any(|&flag| flag != WITH_ADDRESS) {
            return Err(Refusal::BadAdminCommand);
        }
        let (subject, words) = words.split_first().ok_or(Refusal::BadAdminCommand)?;
        let (subject, mut words) = (SanctionTarget::parse(subject)?, words.to_vec());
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
        Ok(SanctionRequest {
            subject,
            with_address: !flags.is_empty(),
            term,
            reason: reason(&why.join(" "))?,
        })
    }
}

impl AdminCommand {
    /// From the words after `admin`.
    pub fn parse(mut rest: &str) -> Result<AdminCommand, Refusal> {
        let name = |rest: &mut &str| match next_word(rest) {
            "" => Err(Refusal::BadAdminCommand),
            word => Name::new(word),
        };
        let command = match next_word(&mut rest).to_lowercase().as_str() {
            "kick" => return Ok(AdminCommand::Kick(name(&mut rest)?, reason(rest)?)),
            "mute" => {
                return Ok(AdminCommand::Impose(
                    Penalty::Mute,
                    SanctionRequest::parse(Penalty::Mute, rest)?,
                ));
            }
            "ban" => {
                return Ok(AdminCommand::Impose(
                    Penalty::Ban,
                    SanctionRequest::parse(Penalty::Ban, rest)?,
                ));
            }
            "announce" => return ChatText::new(rest).map(AdminCommand::Announce),
            "reports" => AdminCommand::Reports,
            "bans" | "mutes" => AdminCommand::Sanctions,
            "log" => AdminCommand::Log,
            "who" => AdminCommand::Who(name(&mut rest)?),
            "dismiss" => AdminCommand::Dismiss(
                next_word(&mut rest)
                    .trim_start_matches('#')
                    .parse()
                    .map_err(|_| Refusal::BadAdminCommand)?,
            ),
            "unmute" => {
                AdminCommand::Lift(Penalty::Mute, SanctionTarget::parse(next_word(&mut rest))?)
            }
            "unban" => {
                AdminCommand::Lift(Penalty::Ban, SanctionTarget::parse(next_word(&mut rest))?)
            }
            "rename" => AdminCommand::Rename(name(&mut rest)?, name(&mut rest)?),
            "close" => {
                AdminCommand::Close(Code::parse(next_word(&mut rest)).ok_or(Refusal::NoSuchRoom)?)
            }
            _ => return Err(Refusal::BadAdminCommand),
        };
        rest.trim().is_empty().then_some(command).ok_or(Refusal::BadAdminCommand)
    }

    pub fn is_read_only(&self) -> bool {
        matches!(
            self,
            AdminCommand::Reports
                | AdminCommand::Sanctions
                | AdminCommand::Log
                | AdminCommand::Who(_)
        )
    }
}

impl fmt::Display for SanctionTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SanctionTarget::Player(name) => name.fmt(f),
            SanctionTarget::Key(key) => key.fmt(f),
            SanctionTarget::Network(network) => network.fmt(f),
        }
    }
}

/// As it would be typed, less a private room's code.
impl fmt::Display for AdminCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = |reason: &Option<ChatText>| {
            reason.as_ref().map(|it| format!(" {it}")).unwrap_or_default()
        };
        match self {
            AdminCommand::Reports => f.write_str("reports"),
            AdminCommand::Sanctions => f.write_str("bans"),
            AdminCommand::Log => f.write_str("log"),
            AdminCommand::Who(name) => write!(f, "who {name}"),
            AdminCommand::Dismiss(number) => write!(f, "dismiss {number}"),
            AdminCommand::Kick(name, reason) => write!(f, "kick {name}{}", why(reason)),
            AdminCommand::Impose(
                penalty,
                SanctionRequest { subject, with_address, term, reason },
            ) => {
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
            AdminCommand::Lift(penalty, subject) => {
                write!(f, "un{} {subject}", <&str>::from(penalty))
            }
            AdminCommand::Rename(old, new) => write!(f, "rename {old} {new}"),
            AdminCommand::Close(room) => write!(f, "close {room:?}"),
            AdminCommand::Announce(text) => write!(f, "announce {text}"),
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
            assert_eq!(AdminCommand::parse(typed).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn a_slip_is_refused_and_not_guessed_at() {
        for (typed, why) in [
            ("ban", Refusal::BadAdminCommand),
            ("ban ada 7", Refusal::BadTerm),
            ("ban 192.0.2.300", Refusal::BadSubject),
            ("ban ada 0s", Refusal::BadTerm),
            ("ban ada 99999w", Refusal::BadTerm),
            ("ban ada --for 7d", Refusal::BadAdminCommand),
            ("ban SHA256:cut-off-fingerprint-of-a-key", Refusal::BadSubject),
            ("rename ada two words", Refusal::BadAdminCommand),
        ] {
            assert_eq!(AdminCommand::parse(typed), Err(why), "{typed}");
        }
    }
}
