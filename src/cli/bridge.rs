use std::{path::PathBuf, time::Duration};

use gomoku_rules::Rule;
use tracing::Level;

use crate::{
    bridge::{Bridge, CommandLine, Engine, SshTarget},
    protocol::Name,
};

#[derive(clap::Args)]
pub struct Args {
    /// The engine and its arguments, split as a shell would; no shell is run
    #[arg(long, value_name = "CMD")]
    engine: CommandLine,
    /// The server, as ssh takes it: HOST, USER@HOST or ssh://HOST:PORT
    destination: String,
    /// The server's port
    #[arg(short, long)]
    port: Option<u16>,
    /// An option for ssh; may be repeated
    #[arg(short, long = "option", value_name = "SSH_OPTION")]
    options: Vec<String>,
    /// A configuration file for ssh, in place of the usual ones
    #[arg(short = 'F', long, value_name = "FILE")]
    ssh_config: Option<String>,
    /// The bot's name [default: the engine's own]
    #[arg(long, value_parser = parse_name)]
    name: Option<Name>,
    /// The bot's private key, made if missing. Never your own: its account becomes a bot
    /// [default: NAME.key in gomoku/bridge in your data folder]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The rules that the engine knows
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        default_value = "freestyle,standard,renju"
    )]
    rules: Vec<Rule>,
    /// The most that the engine is given for a move [default: by the clock, or 5000 without one]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(20..=3_600_000))]
    move_time: Option<u64>,
    /// How many games to play at once, each with a process of its own
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    games: u8,
    /// A tournament to enter; may be repeated
    #[arg(long, value_name = "CODE")]
    tournament: Vec<String>,
    /// Log every line to and from the engine and the server
    #[arg(short, long)]
    verbose: bool,
}

fn parse_name(text: &str) -> Result<Name, String> {
    Name::new(text)
        .map_err(|_| format!("a name is one word of up to {} columns", Name::MAX_COLUMNS))
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    tracing_subscriber::fmt()
        .with_max_level(if args.verbose { Level::DEBUG } else { Level::INFO })
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        // Reporting a closed stderr to stderr would panic, in the middle of a game.
        .log_internal_errors(false)
        .init();
    let Args {
        engine: command,
        destination,
        port,
        options,
        ssh_config: config,
        name,
        key,
        rules,
        ..
    } = args;
    let engine = Engine { command, rules, move_time: args.move_time.map(Duration::from_millis) };
    let target = SshTarget { destination, port, config, options };
    Bridge { engine, target, games: args.games, tournaments: args.tournament, name, key }
        .run(crate::platform::termination()?)
        .await
}
