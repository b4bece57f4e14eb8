//! Parses the words after `admin`.

use std::time::Duration;

use jiff::{Span, SpanRelativeTo};

use crate::protocol::{
    Address, AdminCommand, ChatText, Code, KeyId, Name, Penalty, Refusal, SanctionRequest,
    SanctionTarget,
};

const HOUR: Duration = Duration::from_secs(60 * 60);
const LONGEST_TERM: Duration = Duration::from_secs(10 * 366 * 24 * 60 * 60);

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
        if flags.iter().any(|&flag| flag != AdminCommand::WITH_ADDRESS) {
            return Err(Refusal::BadAdminCommand);
        }
        let (subject, words) = words.split_first().ok_or(Refusal::BadAdminCommand)?;
        let (subject, mut words) = (SanctionTarget::parse(subject)?, words.to_vec());
        // The time may follow the reason.
        let is_term =
            |word: &&str| word.eq_ignore_ascii_case(AdminCommand::FOREVER) || term(word).is_some();
        if words.last().is_some_and(is_term) && !words.first().is_some_and(is_term) {
            words.rotate_right(1);
        }
        let (term, why) = match words.split_first() {
            Some((first, why)) if first.eq_ignore_ascii_case(AdminCommand::FOREVER) => (None, why),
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
    pub fn parse(mut rest: &str) -> Result<AdminCommand, Refusal> {
        let name = |rest: &mut &str| match next_word(rest) {
            "" => Err(Refusal::BadAdminCommand),
            word => Name::new(word),
        };
        let impose = |penalty, rest| {
            SanctionRequest::parse(penalty, rest).map(|it| AdminCommand::Impose(penalty, it))
        };
        let command = match next_word(&mut rest).to_lowercase().as_str() {
            "kick" => return Ok(AdminCommand::Kick(name(&mut rest)?, reason(rest)?)),
            "mute" => return impose(Penalty::Mute, rest),
            "ban" => return impose(Penalty::Ban, rest),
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_parsed_however_it_is_typed() {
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
    fn a_typo_is_refused_and_not_guessed_at() {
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
