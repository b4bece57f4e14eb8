//! The engine on the Gomocup protocol, with Yixin-Board's additions to it.

mod board_input;
mod input;
mod session;
mod settings;
mod stones;
mod swap2;
mod yixin;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use gomoku_engine::{Level, Limits};

use crate::{
    input::{Input, MAX_LINE_BYTES},
    session::{Request, Session},
    settings::Settings,
};

const USAGE: &str =
    "Plays five-in-a-row on the Gomocup protocol, over stdin and stdout, or in Yixin-Board.

Usage: pbrain-gomoku [--level N] [--threads N]

  --level N    From 1, a beginner, to 10, full strength [default: 10]
  --threads N  From 1 to 64, for level 10; INFO thread_num changes it [default: 1]";

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect();
    let arguments = arguments.join(" ");
    let session = match arguments.split_terminator([' ', '=']).collect::<Vec<_>>()[..] {
        ["-h" | "--help"] => return print(USAGE),
        ["-V" | "--version"] => return print(concat!("pbrain-gomoku ", env!("CARGO_PKG_VERSION"))),
        ref words => session(words),
    };
    let Some(session) = session else {
        eprintln!("error: cannot use {arguments:?}\n\n{USAGE}");
        return ExitCode::from(2);
    };
    match serve(session) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn session(words: &[&str]) -> Option<Session> {
    let (mut level, mut settings) = (Level::MAX, Settings::default());
    for flag in words.chunks(2) {
        match *flag {
            ["--level", number] => level = Level::new(number.parse().ok()?)?,
            ["--threads", number] if (1..=Limits::MOST_THREADS).contains(&number.parse().ok()?) => {
                settings.set("thread_num", number);
            }
            _ => return None,
        }
    }
    Some(Session::new(level, settings))
}

fn print(text: &str) -> ExitCode {
    writeln!(io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve(mut session: Session) -> io::Result<()> {
    // Stdout is flushed after each line.
    let mut output = io::stdout().lock();
    for input in input::lines() {
        let reply = match input {
            Input::Line(line, stop) => session.answer(&line, Request { stop, live: &mut output }),
            Input::TooLong => Some(format!("ERROR a line may have {MAX_LINE_BYTES} bytes")),
            Input::Failed(error) => return Err(error),
        };
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
        }
    }
    Ok(())
}
