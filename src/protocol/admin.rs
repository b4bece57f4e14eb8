//! What an admin can ask for.

use std::{fmt, time::Duration};

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use super::{ChatText, Code, KeyId, Name, Penalty};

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
    /// It applies to everyone at a player's addresses too.
    pub with_address: bool,
    /// `None` is for ever.
    pub term: Option<Duration>,
    pub reason: Option<ChatText>,
}

impl AdminCommand {
    pub const WITH_ADDRESS: &str = "--address";
    pub const FOREVER: &str = "forever";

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
                let flag =
                    if *with_address { format!(" {}", Self::WITH_ADDRESS) } else { String::new() };
                write!(
                    f,
                    "{} {subject} {}{flag}{}",
                    <&str>::from(penalty),
                    term.as_deref().unwrap_or(Self::FOREVER),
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
