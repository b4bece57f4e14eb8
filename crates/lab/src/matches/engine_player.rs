//! A Gomocup engine as a player, launched again whenever it fails.

use std::{fmt, time::Duration};

use anyhow::{Context, bail};
use gomoku_rules::{Point, Position, Rule, Variant};

use super::{
    game::{Fault, Forfeit, Player, StopFlag},
    gomocup::GomocupEngine,
    process::CommandLine,
};

const MAX_LAUNCHES_A_GAME: u32 = 3;

pub struct EngineConfig {
    pub command: CommandLine,
    pub info: Vec<(String, String)>,
    pub start_limit: Duration,
    pub move_limit: Duration,
}

impl EngineConfig {
    fn info_lines(&self, rule: Rule) -> anyhow::Result<String> {
        let code = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            other => bail!("the Gomocup protocol has no {other} rule"),
        };
        // No game clock, said in both ways that engines look for.
        let mut lines =
            format!("INFO rule {code}\nINFO timeout_match 0\nINFO time_left {}", i32::MAX);
        lines.extend(self.info.iter().map(|(key, value)| format!("\nINFO {key} {value}")));
        Ok(lines)
    }
}

impl fmt::Display for EngineConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let info: Vec<_> = self.info.iter().map(|(key, value)| format!("{key} {value}")).collect();
        write!(f, "{} ({})", self.command, info.join(", "))
    }
}

pub struct EnginePlayer<'a> {
    engine: &'a EngineConfig,
    running: Option<GomocupEngine>,
    stop: StopFlag,
}

impl<'a> EnginePlayer<'a> {
    pub fn new(engine: &'a EngineConfig, stop: StopFlag) -> Self {
        EnginePlayer { engine, running: None, stop }
    }
}

impl Player for EnginePlayer<'_> {
    fn new_game(&mut self, variant: Variant) -> anyhow::Result<u32> {
        let EngineConfig { command, start_limit, .. } = self.engine;
        let info = self.engine.info_lines(variant.rule())?;
        let mut missed = 0;
        if let Some(mut running) =
            self.running.take().filter(|running| running.size() == variant.size())
        {
            match running.restart(&info, *start_limit) {
                Ok(()) => {
                    self.running = Some(running);
                    return Ok(0);
                }
                // RESTART is optional, so refusing it is no miss.
                Err(Forfeit(Fault::Error, _)) => {}
                Err(_) => missed += 1,
            }
        }
        let mut launches = 0;
        loop {
            let mut running = GomocupEngine::launch(command, variant.size(), self.stop.clone())
                .with_context(|| format!("cannot run `{command}`"))?;
            launches += 1;
            match running.start(&info, *start_limit) {
                Ok(()) => {
                    self.running = Some(running);
                    return Ok(missed);
                }
                Err(_) if launches < MAX_LAUNCHES_A_GAME && !self.stop.is_requested() => {
                    missed += 1
                }
                Err(Forfeit(_, what)) => bail!("`{command}` failed START {launches} times: {what}"),
            }
        }
    }

    fn choose(&mut self, _: &Position, moves: &[Point]) -> Result<Point, Forfeit> {
        // After a fault the process is ended, so that a late answer cannot land in the next game.
        let mut running =
            self.running.take().ok_or(Forfeit(Fault::Crash, "it is not running".into()))?;
        let point = running.ask_move(moves, self.engine.move_limit)?;
        self.running = Some(running);
        Ok(point)
    }
}
