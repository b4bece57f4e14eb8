//! The `gomoku` program: one file for each subcommand.

mod analyze;
mod backup;
mod bridge;
mod convert;
mod host;
mod local_terminal;
mod play;
mod review;
mod serve;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Five-in-a-row over SSH. With no command, serves.
#[derive(Parser)]
#[command(name = "gomoku", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Args>),
    /// Serve and play in one terminal, with a room waiting for a friend on your network
    Host(host::Args),
    /// Play on this terminal, against the computer or with two at one keyboard
    Play(play::Args),
    /// Convert a game record to another format, or draw it
    Convert(convert::Args),
    /// Copy the database and keys, even while serving, to a folder that can be served
    Backup(backup::Args),
    /// Judge a position and search for its best move
    Analyze(analyze::Args),
    /// Go through a game record with the engine, move by move
    Review(review::Args),
    /// Seat a Gomocup engine on a server, under a key of its own
    Bridge(bridge::Args),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Serve(Box::new(self.serve)))
    }
}

/// Parses the arguments, and again with new defaults if they name a settings file.
fn parse() -> anyhow::Result<Command> {
    let read = |adjust: &dyn Fn(clap::Command) -> clap::Command| {
        let prepare = |command| adjust(serve::without_empty_variables(command));
        let cli = prepare(Cli::command()).mut_subcommand("serve", prepare);
        anyhow::Ok(Cli::from_arg_matches(&cli.get_matches())?.into_command())
    };
    let command = read(&|command| command)?;
    let Command::Serve(args) = &command else { return Ok(command) };
    let Some(file) = &args.config else { return Ok(command) };
    let settings = serve::Settings::read(file)?;
    read(&|command| settings.apply(command))
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(args) => block_on(serve::run(*args)),
        Command::Analyze(args) => block_on(analyze::run(args)),
        Command::Review(args) => review::run(args),
        Command::Host(args) => block_on(host::run(args)),
        Command::Play(args) => block_on(play::run(args)),
        Command::Convert(args) => convert::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Bridge(args) => block_on(bridge::run(args)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gomoku", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}

/// Runs the `gomoku` program with the process's arguments.
pub fn main() -> ExitCode {
    match parse().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}
