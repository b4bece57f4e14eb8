//! A rated Swiss between bots that play our engine's lowest levels, from the first round to the exports.

use std::{collections::BTreeSet, time::Duration};

use anyhow::{Context, ensure};
use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Game, Opening, Rule, Variant};
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::Instant};

use super::{
    client::{Client, Identity, Stream},
    common::Common,
    server::Server,
};

const LEVELS: u32 = 4;
const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(3..=256))]
    bots: u32,
    #[arg(long, default_value_t = 7)]
    rounds: u32,
}

fn level_of(number: u32) -> u8 {
    1 + (number % LEVELS) as u8
}

pub async fn play(mut stream: Stream, number: u32) -> anyhow::Result<()> {
    let variant = Variant::default().with_rule(Rule::Renju)?.with_opening(Opening::Soosyrv8)?;
    let (mut engine, level, mut answered) = (
        Engine::with_memory(1 << 20),
        Level::new(level_of(number)).context("no such level")?,
        Value::Null,
    );
    loop {
        let room = stream.next().await?;
        let turn = json!([room["game"], room["rev"]]);
        if room["type"] != "room"
            || room["turn"] != format!("bot{number}")
            || std::mem::replace(&mut answered, turn.clone()) == turn
        {
            continue;
        }
        let game =
            Game::replay(variant, serde_json::from_value::<Vec<Action>>(room["steps"].clone())?)?;
        let chosen = tokio::task::spawn_blocking(move || {
            (engine.choose(&game, level, rand::random(), &Limits::default()), engine)
        })
        .await?;
        engine = chosen.1;
        let request = match chosen.0.context("no move")? {
            Action::Choose(color) => json!({ "cmd": "choose", "color": color }),
            Action::Count(count) => json!({ "cmd": "name_count", "count": count }),
            Action::Offer(points) => json!({ "cmd": "offer_moves", "points": *points }),
            other => json!({ "cmd": "move", "at": other }),
        };
        stream.send(&request.to_string()).await?;
    }
}

/// Returns its id.
pub async fn create(organiser: &mut Stream, rounds: u32) -> anyhow::Result<Value> {
    let terms = json!({ "cmd": "create_tournament", "format": "swiss", "rounds": rounds, "auto": true, "eligible": "bots", "rated": true, "rule": "renju", "opening": "soosyrv8", "clock": "5+3" });
    Ok(organiser.ask(&terms.to_string()).await?["tournament"].clone())
}

/// Enters a bot in a tournament, under the name that [`play`] expects.
pub async fn enter(stream: &mut Stream, number: u32, id: &Value) -> anyhow::Result<()> {
    for request in [
        json!({ "cmd": "bot", "bot": true }),
        json!({ "cmd": "rename", "name": format!("bot{number}") }),
        json!({ "cmd": "join_tournament", "tournament": id }),
    ] {
        stream.ask(&request.to_string()).await?;
    }
    Ok(())
}

pub async fn run(common: &Common, options: &Options) -> anyhow::Result<()> {
    let server = Server::gomoku(&common.binary()?).await?;
    let mut organiser =
        Client::connect(server.address(), Identity::Key(options.bots)).await?.stream().await?;
    let id = create(&mut organiser, options.rounds).await?;
    let request = |cmd: &str| json!({ "cmd": cmd, "tournament": id }).to_string();
    let mut bots = JoinSet::new();
    for number in 0..options.bots {
        let mut stream =
            Client::connect(server.address(), Identity::Key(number)).await?.stream().await?;
        enter(&mut stream, number, &id).await?;
        bots.spawn(play(stream, number));
    }
    let (started, cpu) = (Instant::now(), server.usage()?.cpu);
    organiser.ask(&request("start_round")).await?;
    println!("{:8.1} ms  To pair and seat the first round", started.elapsed().as_secs_f64() * 1e3);
    let end = loop {
        let state = organiser.ask(&request("tournament")).await?;
        if state["status"] == "over" {
            break state;
        }
        if let Ok(Some(failed)) = tokio::time::timeout(POLL_INTERVAL, bots.join_next()).await {
            failed??;
        }
    };
    println!(
        "{:8.1} s   In all, with {:.1} s of the server's CPU",
        started.elapsed().as_secs_f64(),
        (server.usage()?.cpu - cpu).as_secs_f64()
    );

    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let pairings: Vec<_> = list(&end["rounds"]).iter().flat_map(list).collect();
    let pairs: BTreeSet<BTreeSet<_>> = pairings
        .iter()
        .map(|it| [it["first"].to_string(), it["second"].to_string()].into())
        .collect();
    let games = pairings.iter().filter(|it| !it["second"].is_null()).count();
    let exported = organiser.ask(&request("export")).await?["text"]
        .as_str()
        .unwrap_or_default()
        .matches("(;FF")
        .count();
    ensure!(
        pairs.len() == pairings.len() && exported == games,
        "{} pairings, {} different, {exported} games exported",
        pairings.len(),
        pairs.len()
    );
    println!("{games:8}     Games, with no pairing twice, no forfeit, and all of them exported");
    for level in 1..=LEVELS as u8 {
        let is_at_level = |it: &Value| {
            it["name"].as_str().and_then(|name| name[3..].parse().ok()).map(level_of) == Some(level)
        };
        let points: Vec<_> = list(&end["standings"])
            .into_iter()
            .filter(is_at_level)
            .filter_map(|it| it["points"].as_f64())
            .collect();
        println!(
            "{:8.1}     Points on average at level {level}",
            points.iter().sum::<f64>() / points.len() as f64
        );
    }
    Ok(())
}
