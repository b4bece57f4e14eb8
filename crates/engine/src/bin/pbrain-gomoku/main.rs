//! The engine on the Gomocup protocol.

mod session;
mod settings;
mod stones;

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use encoding_rs::UTF_8;
use gomoku_engine::{Level, Limits};

use crate::{session::Session, settings::Settings};

const MAX_LINE_BYTES: u64 = 4096;
const USAGE: &str = "Plays five-in-a-row on the Gomocup protocol, over stdin and stdout.

Usage: pbrain-gomoku [--level N] [--threads N]

  --level N    From 1, a beginner, to 8, full strength [default: 8]
  --threads N  From 1 to 64, for level 8; INFO thread_num changes it [default: 1]";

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
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = Vec::new();
        let read = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        let text = UTF_8.decode_with_bom_removal(&line).0;
        let text = text.trim();
        let reply = if read == 0 || text.eq_ignore_ascii_case("END") {
            return Ok(());
        } else if read as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(format!("ERROR a line may have {MAX_LINE_BYTES} bytes"))
        } else {
            session.answer(text)
        };
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
}
