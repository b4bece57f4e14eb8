//! Reports, sanctions and disconnections in words.

use super::{Locale, t};
use crate::protocol::{AdminReply, ChatText, DisconnectReason, Report, Sanction, Timestamp};

impl Locale {
    pub(super) fn because(self, sentence: String, reason: &Option<ChatText>) -> String {
        match reason {
            Some(reason) => t!(self, "with-reason", sentence, reason = reason.as_str()),
            None => sentence,
        }
    }

    fn until(self, end: Option<Timestamp>) -> String {
        end.map_or_else(
            || t!(self, "term-forever"),
            |end| t!(self, "term-until", time = end.minute()),
        )
    }

    pub fn disconnect_reason(self, why: &DisconnectReason) -> String {
        let key = format!("disconnected-{}", <&str>::from(why));
        match why {
            DisconnectReason::Banned { until, reason } => {
                self.because(t!(self, &key, term = self.until(*until)), reason)
            }
            DisconnectReason::Kicked(reason) => self.because(t!(self, &key), reason),
            _ => t!(self, &key),
        }
    }

    pub fn report(
        self,
        Report { number, at, by, name, reason, said, keys, called, .. }: &Report,
    ) -> Vec<String> {
        let (number, time, by, reason) = (*number, at.minute(), by.as_str(), reason.as_str());
        let head = t!(self, "report-line", number, time, by, name = name.as_str(), reason);
        let whereabouts = match called {
            Some(now) => {
                (now != name).then(|| format!("  {}", t!(self, "report-now", name = now.as_str())))
            }
            None => keys.first().map(|key| format!("  {key}")),
        };
        [head]
            .into_iter()
            .chain(whereabouts)
            .chain(said.iter().map(|line| format!("  > {name}: {line}")))
            .collect()
    }

    pub fn sanction(self, sanction: &Sanction) -> String {
        let networks = sanction.networks.iter().map(|network| match sanction.guests_only {
            true => t!(self, "guests-at", address = network.to_string()),
            false => network.to_string(),
        });
        let name = sanction.name.iter().map(ToString::to_string);
        let whom: Vec<_> =
            name.chain(sanction.keys.iter().map(ToString::to_string)).chain(networks).collect();
        let (kind, term) = (<&str>::from(sanction.penalty), self.until(sanction.until));
        let line = t!(self, "sanction-line", kind, whom = whom.join(", "), term);
        self.because(line, &sanction.reason)
    }

    /// The table of admin commands, or where that is too wide, a sentence for each.
    pub fn admin_usage(self, narrow: bool) -> Vec<String> {
        let fit = |line: &str| match line.split_once("  ").filter(|_| narrow) {
            Some((command, meaning)) => format!("{command}: {}", meaning.trim()),
            None => line.to_owned(),
        };
        t!(self, "admin-usage").lines().map(fit).collect()
    }

    pub fn admin_reply(self, admin_reply: &AdminReply) -> Vec<String> {
        let (lines, if_empty): (Vec<_>, _) = match admin_reply {
            AdminReply::Done(action) => {
                return vec![t!(self, "admin-done", action = action.as_str())];
            }
            AdminReply::PlayerInfo(it) => {
                let head =
                    t!(self, "player-info-line", name = it.name.as_str(), count = it.connections);
                let keys = it.keys.iter().map(ToString::to_string);
                let networks = it.networks.iter().map(ToString::to_string);
                return [head].into_iter().chain(keys).chain(networks).collect();
            }
            AdminReply::Reports(reports) => {
                (reports.iter().flat_map(|it| self.report(it)).collect(), "no-reports")
            }
            AdminReply::Sanctions(sanctions) => {
                (sanctions.iter().map(|it| self.sanction(it)).collect(), "no-sanctions")
            }
            AdminReply::Log(entries) => {
                let lines = entries.iter().map(|entry| {
                    let admin = entry
                        .name
                        .as_ref()
                        .map_or_else(|| entry.key.to_string(), ToString::to_string);
                    format!("{}  {admin}: {}", entry.at.minute(), entry.action)
                });
                (lines.collect(), "no-audit-entries")
            }
        };
        if lines.is_empty() { vec![t!(self, if_empty)] } else { lines }
    }
}
