//! What a declined challenger is told.

use gomoku_rules::{Rule, Variant};

use super::gomocup::Fault;

/// Never quotes the engine or the system, whose messages may hold the operator's paths.
/// `variant` is `None` if the settings are unknown.
pub fn reason(fault: &Fault, variant: Option<Variant>) -> String {
    let unplayed = match (fault, variant) {
        (Fault::Missing(_), _) => return "This engine could not be started.".into(),
        (Fault::Crashed(_), _) => {
            return "This engine crashed when it tried these settings.".into();
        }
        (Fault::Stalled { .. }, _) => return "This engine did not answer in time.".into(),
        (Fault::Illegal(_), _) => {
            return "This engine made illegal moves with these settings.".into();
        }
        (Fault::UnsupportedWinLength(_), _) => {
            return "This engine plays only five in a row.".into();
        }
        (Fault::OverDays, _) => "games over days".into(),
        (Fault::UnsupportedRule(rule), _) => rule_name(*rule),
        (Fault::Refused { command, .. }, Some(variant)) => refused_settings(command, variant),
        (Fault::Refused { .. } | Fault::UnknownSettings | Fault::BadSteps(_), _) => {
            "with these settings".into()
        }
    };
    format!("This engine does not play {unplayed}.")
}

/// As few of the settings as the refusal can be blamed on.
fn refused_settings(command: &str, variant: Variant) -> String {
    let boards = format!("on {} boards", variant.size());
    if command == "START" { boards } else { format!("{} {boards}", rule_name(variant.rule())) }
}

fn rule_name(rule: Rule) -> String {
    match rule {
        Rule::Freestyle | Rule::Standard => format!("{rule} gomoku"),
        _ => rule.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::{io, time::Duration};

    use super::*;
    use crate::bridge::{child::ExitReport, text::SafeText};

    #[test]
    fn a_reason_is_plain_and_quotes_nothing() {
        let variant = Some(Variant::default());
        let refused = |command, answer| Fault::Refused { command, answer: SafeText::new(answer) };
        for (fault, expected) in [
            (Fault::Missing(io::Error::other("/home/ada")), "could not be started"),
            (Fault::Crashed(ExitReport::default()), "crashed when it tried these settings"),
            (Fault::Stalled { command: "START", waited: Duration::ZERO }, "did not answer in time"),
            (Fault::Illegal("0,0".into()), "made illegal moves with these settings"),
            (Fault::UnsupportedRule(Rule::Standard), "does not play standard gomoku"),
            (Fault::UnknownSettings, "does not play with these settings"),
            (refused("START", "ERROR /home/ada"), "does not play on 15x15 boards"),
            (refused("BEGIN", "ERROR /home/ada"), "does not play freestyle gomoku on 15x15 boards"),
        ] {
            assert_eq!(reason(&fault, variant), format!("This engine {expected}."));
        }
    }
}
