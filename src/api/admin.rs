//! `ssh play@host admin …`

use serde_json::{Value, json};

use super::{Failure, MISUSED, wire::time};
use crate::{
    protocol::{Command, Docket, Done, Edict, Event, Handle, Refusal},
    words::{Words, t},
};

pub async fn run(
    mut order: Vec<String>,
    handle: &mut Handle,
    words: Words,
) -> Result<String, Failure> {
    let as_json = order.pop_if(|last| last == "--json").is_some()
        || order.extract_if(..order.len().min(1), |first| first == "--json").count() > 0;
    let usage = t!(words, "admin-usage");
    if order.first().is_none_or(|first| ["help", "--help", "-h"].contains(&first.as_str())) {
        return Ok(usage + "\n");
    }
    let edict = Edict::parse(&order.join(" ")).map_err(|why| {
        let usage = if why == Refusal::BadEdict { format!("\n\n{usage}") } else { String::new() };
        Failure { message: words.refusal(&why) + &usage, status: MISUSED }
    })?;
    let refused = |why| Failure::failed(words.refusal(&why));
    handle.send(Command::Admin(Box::new(edict))).map_err(refused)?;
    loop {
        match handle.next().await.ok_or_else(|| Failure::failed(t!(words, "goodbye-closing")))? {
            Event::Reply(Ok(Done::Docket(docket))) if as_json => {
                return Ok(format!("{}\n", wire(&docket)));
            }
            Event::Reply(Ok(Done::Docket(docket))) => {
                return Ok(words.docket(&docket).join("\n") + "\n");
            }
            Event::Reply(Err(why)) => return Err(refused(why)),
            _ => {}
        }
    }
}

pub fn wire(docket: &Docket) -> Value {
    match docket {
        Docket::Done(action) => json!({ "done": action }),
        Docket::Dossier(it) => {
            json!({ "name": it.name, "keys": it.keys, "addresses": it.networks, "connections": it.connections })
        }
        Docket::Reports(reports) => {
            let listed = reports.iter().map(|it| json!({
                "number": it.number, "at": time(it.at), "by": it.by, "name": it.name, "reason": it.reason, "said": it.said, "keys": it.keys, "now_called": it.called,
            }));
            json!({ "reports": listed.collect::<Value>() })
        }
        Docket::Sanctions(sanctions) => {
            let listed = sanctions.iter().map(|it| {
                json!({
                    "kind": it.penalty, "name": it.name, "keys": it.keys, "addresses": it.networks,
                    "guests_only": it.guests_only, "until": it.until.map(time), "reason": it.reason,
                })
            });
            json!({ "bans": listed.collect::<Value>() })
        }
        Docket::Log(deeds) => {
            let listed = deeds.iter().map(|it| json!({ "at": time(it.at), "key": it.key, "name": it.name, "action": it.action }));
            json!({ "log": listed.collect::<Value>() })
        }
    }
}
