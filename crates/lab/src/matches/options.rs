//! The flags of `match`.

use std::{path::PathBuf, time::Duration};

use clap::value_parser;
use gomoku_rules::{Rule, Seat, Size, Variant, VariantError};

use super::{engine_player::EngineConfig, process::CommandLine, sprt::Sprt};

const MAX_GAMES: u32 = 1_000_000;
const MAX_WAIT_MS: u64 = 3_600_000;

#[derive(clap::Args)]
#[command(after_help = "\
Each opening is played with both colours, then again under the board's further symmetries. \
A foul, an illegal move, an ERROR, a crash or a stall loses the game. Results are the first \
engine's. Engines use only part of their time, so adjust the limits until the mean times agree. \
Ctrl-C prints the result so far.")]
pub struct Options {
    /// The first engine's command line, split as a shell would.
    #[arg(long, value_name = "COMMAND")]
    first: CommandLine,
    /// Its `timeout_turn`.
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(..=MAX_WAIT_MS))]
    first_ms: u64,
    /// Its `max_node`. The time limit still holds, so raise that too.
    #[arg(long, value_name = "N")]
    first_nodes: Option<u64>,
    /// A further INFO for it before each game; may be repeated.
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    first_info: Vec<(String, String)>,
    /// The second engine's command line.
    #[arg(long, value_name = "COMMAND")]
    second: CommandLine,
    /// Its `timeout_turn`.
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(..=MAX_WAIT_MS))]
    second_ms: u64,
    /// Its `max_node`.
    #[arg(long, value_name = "N")]
    second_nodes: Option<u64>,
    /// A further INFO for it before each game; may be repeated.
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    second_info: Vec<(String, String)>,
    /// One move list a line, such as `h8 i9 j8`. Lines that start with # are skipped.
    #[arg(long, value_name = "FILE")]
    pub openings: PathBuf,
    /// freestyle, standard or renju.
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, as 15 or 15x20.
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// How many games, an even number [default: two for each opening].
    #[arg(long, value_name = "N", value_parser = games)]
    pub games: Option<u32>,
    /// How many games to play at once.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub concurrency: u16,
    /// Call a draw at this many stones, the opening's included.
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub draw_after: Option<u16>,
    /// Stop once the first engine is shown to lead by ELO0 (H0) or by ELO1 (H1), with 5% error
    /// either way. --games remains the most that are played.
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Write a line for each game: number, who had Black, winner, reason and moves, between tabs.
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// How long past its `timeout_turn` an engine may take before it has stalled.
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = value_parser!(u64).range(1..=MAX_WAIT_MS))]
    grace_ms: u64,
    /// How long to wait for the OK to START or RESTART before launching the engine again.
    /// Three failed launches in a row end the match.
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MAX_WAIT_MS))]
    start_ms: u64,
}

impl Options {
    pub(super) fn variant(&self) -> Result<Variant, VariantError> {
        let variant = Variant::default().with_size(self.size)?.with_rule(self.rule)?;
        variant.with_strict(self.rule == Rule::Renju)
    }

    pub(super) fn engine(&self, seat: Seat) -> EngineConfig {
        let (command, turn_ms, nodes, further) = match seat {
            Seat::First => (&self.first, self.first_ms, self.first_nodes, &self.first_info),
            Seat::Second => (&self.second, self.second_ms, self.second_nodes, &self.second_info),
        };
        let mut info = vec![("timeout_turn".to_owned(), turn_ms.to_string())];
        info.extend(nodes.map(|nodes| ("max_node".to_owned(), nodes.to_string())));
        info.extend_from_slice(further);
        EngineConfig {
            command: command.clone(),
            info,
            start_limit: Duration::from_millis(self.start_ms),
            move_limit: Duration::from_millis(turn_ms + self.grace_ms),
        }
    }
}

fn games(text: &str) -> Result<u32, String> {
    let allowed = |games: &u32| (2..=MAX_GAMES).contains(games) && games.is_multiple_of(2);
    let games = text.parse().ok().filter(allowed);
    games.ok_or_else(|| format!("games come in pairs: give an even number from 2 to {MAX_GAMES}"))
}

fn info(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').unwrap_or_default();
    let plain = !key.contains(char::is_whitespace) && !value.contains(char::is_control);
    if key.is_empty() || value.is_empty() || !plain {
        return Err("write a key and a value on one line, such as max_depth=8");
    }
    Ok((key.to_owned(), value.to_owned()))
}
