//! The engine on the Gomocup protocol.

mod session;
mod settings;
mod stones;

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use gomoku_engine::Level;

use crate::session::Session;

const MAX_LINE_BYTES: u64 = 4096;
const USAGE: &str = "Plays five-in-a-row on the Gomocup protocol, over stdin and stdout.

Usage: pbrain-gomoku [--level N]

  --level N  From 1, a beginner, to 8, full strength [default: 8]";

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect();
    let level = match arguments.join(" ").split([' ', '=']).collect::<Vec<_>>()[..] {
        [""] => Some(Level::MAX),
        ["--level", number] => number.parse().ok().and_then(Level::new),
        ["-h" | "--help"] => return print(USAGE),
        ["-V" | "--version"] => return print(concat!("pbrain-gomoku ", env!("CARGO_PKG_VERSION"))),
        _ => None,
    };
    let Some(level) = level else {
        eprintln!("error: cannot use {:?}\n\n{USAGE}", arguments.join(" "));
        return ExitCode::from(2);
    };
    match serve(Session::new(level)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn print(text: &str) -> ExitCode {
    writeln!(io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve(mut session: Session) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = Vec::new();
        let read = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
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
