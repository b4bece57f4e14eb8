//! `ssh play@host admin …`

use serde_json::{Value, json};

use super::{error::Failure, wire::time};
use crate::{
    bus::Handle,
    i18n::{Locale, t},
    protocol::{AdminCommand, AdminReply, Command, Refusal, Response},
};

pub async fn run(
    mut words: Vec<String>,
    handle: &mut Handle,
    locale: Locale,
) -> Result<String, Failure> {
    let as_json = words.pop_if(|last| last == "--json").is_some()
        || words.extract_if(..words.len().min(1), |first| first == "--json").count() > 0;
    let usage = t!(locale, "admin-usage");
    if words.first().is_none_or(|first| ["help", "--help", "-h"].contains(&first.as_str())) {
        return Ok(usage + "\n");
    }
    let command = AdminCommand::parse(&words.join(" ")).map_err(|why| {
        let usage =
            if why == Refusal::BadAdminCommand { format!("\n\n{usage}") } else { String::new() };
        Failure::usage(locale.refusal(&why) + &usage)
    })?;
    match handle.call(Command::Admin(Box::new(command))).await {
        Some(Ok(Response::Admin(reply))) if as_json => Ok(format!("{}\n", to_json(&reply))),
        Some(Ok(Response::Admin(reply))) => Ok(locale.admin_reply(&reply).join("\n") + "\n"),
        Some(Err(why)) => Err(Failure::failed(locale.refusal(&why))),
        _ => Err(Failure::failed(t!(locale, "goodbye-closing"))),
    }
}

pub fn to_json(admin_reply: &AdminReply) -> Value {
    match admin_reply {
        AdminReply::Done(action) => json!({ "done": action }),
        AdminReply::PlayerInfo(it) => {
            json!({ "name": it.name, "keys": it.keys, "addresses": it.networks, "connections": it.connections })
        }
        AdminReply::Reports(reports) => {
            let listed = reports.iter().map(|it| json!({
                "number": it.number, "at": time(it.at), "by": it.by, "name": it.name, "reason": it.reason, "said": it.said, "keys": it.keys, "now_called": it.called,
            }));
            json!({ "reports": listed.collect::<Value>() })
        }
        AdminReply::Sanctions(sanctions) => {
            let listed = sanctions.iter().map(|it| {
                json!({
                    "kind": it.penalty, "name": it.name, "keys": it.keys, "addresses": it.networks,
                    "guests_only": it.guests_only, "until": it.until.map(time), "reason": it.reason,
                })
            });
            json!({ "bans": listed.collect::<Value>() })
        }
        AdminReply::Log(entries) => {
            let listed = entries.iter().map(|it| json!({ "at": time(it.at), "key": it.key, "name": it.name, "action": it.action }));
            json!({ "log": listed.collect::<Value>() })
        }
    }
}
