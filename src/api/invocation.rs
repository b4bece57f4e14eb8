//! Parses the command after `ssh play@host`.

use clap::{
    CommandFactory, Parser,
    error::{ContextKind, ErrorKind},
};
use serde_json::json;

use super::{error::Failure, one_shot::OneShot, queries::OutputFormat};
use crate::{
    i18n::{Locale, t},
    protocol::{Code, is_printable},
};

const MAX_COMMAND_BYTES: usize = 1024;
/// A word further than this from every command is not treated as a typo.
const MAX_TYPOS: usize = 3;

#[derive(Parser)]
#[command(name = "ssh play@HOST", no_binary_name = true, disable_help_subcommand = true, color = clap::ColorChoice::Never)]
pub enum Invocation {
    #[command(flatten)]
    OneShot(OneShot),
    /// Play in lines of text, for a screen reader
    Plain,
    /// Play as a program, in JSON Lines
    Api,
    #[command(flatten)]
    Screen(StartScreen),
    /// Text that was asked for with --help.
    #[command(skip)]
    Usage(String),
}

/// Where to open the screen.
#[derive(clap::Subcommand, Clone, Copy)]
pub enum StartScreen {
    /// Sit down in a room, or watch it if it is full (needs ssh -t)
    Join {
        #[arg(value_parser = code)]
        room: Code,
    },
    /// Watch a room (needs ssh -t)
    Watch {
        #[arg(value_parser = code)]
        room: Code,
    },
    /// Step through a finished game (needs ssh -t)
    Replay {
        #[arg(value_parser = code)]
        game: Code,
    },
    /// As a guest, take your seat back (needs ssh -t)
    Resume {
        #[arg(value_parser = code)]
        code: Code,
    },
}

impl StartScreen {
    pub fn command_line(self) -> String {
        match self {
            StartScreen::Join { room } => format!("join {room}"),
            StartScreen::Watch { room } => format!("watch {room}"),
            StartScreen::Replay { game } => format!("replay {game}"),
            StartScreen::Resume { code } => format!("resume {code}"),
        }
    }
}

fn code(typed: &str) -> Result<Code, &'static str> {
    Code::parse(typed)
        .ok_or("there is no such code: codes are up to 13 digits and letters other than U")
}

/// Each command's usage, and what it does.
fn commands(locale: Locale) -> Vec<(String, String)> {
    let describe = |command: &clap::Command| {
        let arguments = command.get_positionals().map(|argument| {
            let name = argument.get_id().as_str().to_uppercase();
            if argument.is_required_set() { format!(" {name}") } else { format!(" [{name}]") }
        });
        (
            format!("{}{}", command.get_name(), arguments.collect::<String>()),
            t!(locale, &format!("command-{}", command.get_name())),
        )
    };
    Invocation::command().get_subcommands().map(describe).collect()
}

fn help(format: OutputFormat, destination: &str, locale: Locale) -> String {
    let in_english = commands(Locale::english()).into_iter();
    let listed: Vec<_> =
        in_english.map(|(usage, about)| json!({ "usage": usage, "about": about })).collect();
    format.pick(json!({ "commands": listed }), locale.commands_table(commands(locale), destination))
}

pub fn parse(line: &str, destination: &str, locale: Locale) -> Result<Invocation, Failure> {
    if line.len() > MAX_COMMAND_BYTES {
        return Err(Failure::usage(format!("A command has at most {MAX_COMMAND_BYTES} bytes.")));
    }
    // Errors repeat the words, so they must not be able to act on a terminal.
    let mut arguments: Vec<String> =
        line.split_whitespace().map(|word| word.replace(|c| !is_printable(c), "?")).collect();
    match arguments.first_mut() {
        Some(first) if first == "--help" || first == "-h" => *first = "help".into(),
        Some(first) => first.make_ascii_lowercase(),
        None => arguments.push("help".into()),
    }
    match Invocation::try_parse_from(&arguments) {
        Ok(Invocation::OneShot(OneShot::Help { format, .. })) => {
            Ok(Invocation::OneShot(OneShot::Help {
                format,
                text: help(format, destination, locale),
            }))
        }
        Ok(invocation) => Ok(invocation),
        Err(error) => match (error.kind(), error.get(ContextKind::InvalidSubcommand)) {
            (ErrorKind::DisplayHelp, _) => Ok(Invocation::Usage(error.to_string())),
            (ErrorKind::InvalidSubcommand, Some(unknown)) => {
                Err(Failure::usage(unknown_command(&unknown.to_string(), destination, locale)))
            }
            _ => Err(Failure::usage(error.to_string().trim_end().to_owned())),
        },
    }
}

fn unknown_command(word: &str, destination: &str, locale: Locale) -> String {
    let names = Invocation::command()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .collect::<Vec<_>>();
    let typos = |name: &&String| {
        if name.starts_with(word) { 0 } else { strsim::damerau_levenshtein(word, name) }
    };
    let nearest =
        names.iter().min_by_key(typos).filter(|name| typos(name) <= MAX_TYPOS.min(word.len() / 2));
    let advice = nearest
        .map_or(t!(locale, "command-no-shell"), |name| t!(locale, "command-nearest", name = name));
    t!(locale, "command-unknown", word = word, advice = advice, destination = destination)
}
