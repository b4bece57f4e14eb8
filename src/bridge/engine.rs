//! The engine as a program: what it is called, and what it can play.

use std::{path::Path, time::Duration};

use gomoku_rules::{Game, Opening, Rule, Size, Variant};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::{
    budget::Timing,
    child::CommandLine,
    gomocup::{EngineProcess, Fault},
    turn,
};
use crate::protocol::Name;

const TRIAL_TURN: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct Engine {
    pub command: CommandLine,
    /// The protocol has no way to ask an engine for these.
    pub rules: Vec<Rule>,
    pub move_time: Option<Duration>,
}

impl Engine {
    /// Checks that it runs at all, and finds a name for it.
    pub(super) async fn detect_name(&self, children: &TaskTracker) -> anyhow::Result<Name> {
        let start = async |size| {
            let mut process = EngineProcess::spawn(&self.command, size, children)?;
            process.ready().await.map(|()| process)
        };
        let mut process = match start(Size::STANDARD).await {
            // The one size that the protocol demands.
            Err(Fault::Refused { .. }) => start(Size::new(20, 20)?).await?,
            other => other?,
        };
        let reported = process.name().await.and_then(|name| as_name(name.as_str()));
        Ok(reported.or_else(|| self.file_name()).unwrap_or(Name::generated(format_args!("engine"))))
    }

    /// In `python3 engine.py` or `wine engine.exe`, the engine is not the program.
    fn file_name(&self) -> Option<Name> {
        let CommandLine { program, arguments } = &self.command;
        let file = arguments.iter().find(|word| Path::new(word).is_file()).unwrap_or(program);
        as_name(Path::new(file).file_stem()?.to_str()?)
    }

    pub(super) fn start(
        &self,
        variant: Variant,
        children: &TaskTracker,
    ) -> Result<EngineProcess, Fault> {
        if !self.rules.contains(&variant.rule()) {
            Err(Fault::UnsupportedRule(variant.rule()))
        } else if variant.win_length() != 5 {
            Err(Fault::UnsupportedWinLength(variant.win_length()))
        } else {
            EngineProcess::spawn(&self.command, variant.size(), children)
        }
    }

    /// Has it open a game, since an engine objects to a rule only when it is asked to move.
    pub(super) async fn trial_move(
        &self,
        variant: Variant,
        children: &TaskTracker,
    ) -> Result<(), Fault> {
        let timing = Timing { cap: Some(TRIAL_TURN), ..Timing::default() };
        let mut process = self.start(variant, children)?;
        // The engine is not needed for every opening, so it is tried without.
        let game = Game::new(variant.with_opening(Opening::Free).unwrap_or(variant));
        turn::decide(&mut process, &game, timing, Instant::now()).await.map(drop)
    }
}

fn as_name(text: &str) -> Option<Name> {
    let words = text.strip_prefix("pbrain-").unwrap_or(text).split_whitespace();
    let joined = words.collect::<Vec<_>>().join("-");
    Name::new(&joined.chars().take(Name::MAX_COLUMNS).collect::<String>()).ok()
}
