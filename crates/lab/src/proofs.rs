//! How many forced results the engine proves in time, and whether each claim holds.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use gomoku_engine::{Engine, Forced, Limits};
use gomoku_rules::{ByColor, Point, Position, Rule, Variant};
use indicatif::ProgressIterator;
use serde::Deserialize;

use crate::verifier::WinVerifier;

#[derive(clap::Args)]
pub struct Options {
    /// One position a line, as {"rule":"renju","black":["h8"],"white":[]}. Those with the same
    /// "kind" are counted together.
    file: PathBuf,
    /// The time for each.
    #[arg(long, default_value_t = 1000)]
    ms: u64,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    kind: String,
    rule: Rule,
    black: Vec<Point>,
    white: Vec<Point>,
}

#[derive(Default)]
struct Count {
    positions: u32,
    wins: u32,
    losses: u32,
    longest: Duration,
}

fn read(line: &str) -> anyhow::Result<(String, Position)> {
    let Entry { kind, rule, black, white } = serde_json::from_str(line)?;
    let variant = Variant::default().with_rule(rule)?;
    Ok((kind, Position::from_stones(variant, ByColor { black: &black, white: &white })?))
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let path = options.file.display();
    let text =
        std::fs::read_to_string(&options.file).with_context(|| format!("cannot read {path}"))?;
    let lines: Vec<_> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let (mut engine, mut limits) = (Engine::new(), Limits::default());
    limits.time = Some(Duration::from_millis(options.ms));
    let (mut counts, mut unconfirmed) = (BTreeMap::<_, Count>::new(), 0);
    for (number, line) in lines.into_iter().progress() {
        let (kind, position) = read(line).with_context(|| format!("{path}, line {number}"))?;
        let (count, started) = (counts.entry(kind).or_default(), Instant::now());
        count.positions += 1;
        engine.forget();
        let analysis = engine.analyze(&position, &limits);
        let Some((forced, best)) = analysis.forced.zip(analysis.best) else { continue };
        count.longest = count.longest.max(started.elapsed());
        let (tally, checked) = match forced {
            Forced::Win => (&mut count.wins, WinVerifier::default().check_win(&position, best)),
            Forced::Loss => (&mut count.losses, WinVerifier::default().check_loss(&position)),
        };
        *tally += 1;
        if let Err(refutation) = checked {
            println!("line {number}: {refutation}");
            unconfirmed += 1;
        }
    }
    for (kind, Count { positions, wins, losses, longest }) in counts {
        println!(
            "{kind:8} {positions} positions: {wins} won and {losses} lost, the slowest in {longest:.0?}"
        );
    }
    ensure!(unconfirmed == 0, "{unconfirmed} claims did not hold");
    println!("Every claim held against every defence.");
    Ok(())
}
