//! `gomoku convert`: writes a record in another format.

use std::{
    fs::File,
    io::{self, ErrorKind, IsTerminal, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use gomoku_rules::{
    Size,
    record::{self, ReadError, Reading, Record, Setup},
};

use crate::{api::RecordFormat, platform::END_OF_INPUT_KEY};

#[derive(clap::Args)]
pub struct Args {
    /// A record in any format that is read, recognised by content; - is stdin
    file: PathBuf,
    /// png and svg draw the final position
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: RecordFormat,
    /// Write to this new file, and not to stdout
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The board where the file states none: 15, or columns and rows such as 9x13 [default: 15; 19 for
    /// SGF with GM[1]; 20 if a move list needs it]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let records = match args.size {
        Some(size) => read_on_board(&args.file, size)?,
        None => read_records(&args.file)?,
    };
    let (name, count) = (name(&args.file), records.len());
    let wanted = |number: &usize| args.game.is_none_or(|game| game.get() == *number);
    let chosen: Vec<_> = (1..).zip(&records).filter(|it| wanted(&it.0)).map(|it| it.1).collect();
    ensure!(!chosen.is_empty(), "{name}: there is no such game; the last is --game {count}");
    let to = args.to;
    ensure!(
        to.holds_several() || chosen.len() == 1,
        "{name} has {count} games, and {to} holds one; choose it with --game N"
    );
    ensure!(
        !to.is_binary() || args.output.is_some() || !io::stdout().is_terminal(),
        "{to} is not text; send it to a file with --output FILE.{to}"
    );
    // Gathered first, so that a failure leaves no half of a file behind.
    let output = to.write(&chosen).map_err(anyhow::Error::msg).with_context(|| name.clone())?;
    warn_of_losses(&chosen, to);
    if let Some(path) = &args.output {
        let written = File::create_new(path).and_then(|mut file| file.write_all(&output));
        return written.with_context(|| format!("cannot write {path:?}"));
    }
    let mut stdout = io::stdout().lock();
    match stdout.write_all(&output).and_then(|()| stdout.flush()) {
        // As after `| head`, which is no failure.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

fn warn_of_losses(records: &[&Record], to: RecordFormat) {
    let is_one_line = matches!(to, RecordFormat::Moves | RecordFormat::Psq | RecordFormat::Pos);
    if is_one_line && records.iter().any(|it| it.tree.has_variations()) {
        warn("variations are left out; the main line is kept");
    }
    let joins = to == RecordFormat::Lib && records.len() > 1;
    if (is_one_line || joins) && records.iter().any(|it| it.setup != Setup::default()) {
        warn("setup stones are written as moves, in the order listed");
    }
    let lengths = || {
        records
            .iter()
            .map(|it| it.setup.as_moves().len() + it.tree.main_line(Default::default()).count())
    };
    if to == RecordFormat::Moves
        && records.len() > 1
        && (lengths().min() == Some(0) || lengths().max() == Some(1))
    {
        warn("games this short will not read back apart from a move list; sgf keeps them");
    }
}

/// The games of a file, or of stdin for `-`; at least one. Warnings go to stderr.
pub(super) fn read_records(path: &Path) -> anyhow::Result<Vec<Record>> {
    read_with(path, record::read)
}

fn read_on_board(path: &Path, size: Size) -> anyhow::Result<Vec<Record>> {
    let records = read_with(path, |bytes| record::read_with_size(bytes, size))?;
    let mut boards = records.iter().map(|record| record.variant().size());
    if let Some(stated) = boards.find(|&board| board != size) {
        warn(&format!("{} states a {stated} board, which --size does not change", name(path)));
    }
    Ok(records)
}

fn read_with(
    path: &Path,
    read: impl FnOnce(&[u8]) -> Result<Reading, ReadError>,
) -> anyhow::Result<Vec<Record>> {
    let name = name(path);
    let bytes = read_bytes(path).with_context(|| format!("cannot read {name}"))?;
    let reading = read(&bytes).with_context(|| name.clone())?;
    for warning in &reading.warnings {
        warn(&format!("{name}: {warning}"));
    }
    Ok(reading.records)
}

/// Of a long file, only enough to show that it is too long.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if is_stdin(path) {
        if io::stdin().is_terminal() {
            writeln!(io::stderr(), "gomoku: type or paste a record; {END_OF_INPUT_KEY} ends").ok();
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    input.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Escaped, because a downloaded file's name is other people's text too.
fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".into() } else { format!("{path:?}") }
}

/// A closed stderr is no reason to stop.
fn warn(message: &str) {
    writeln!(io::stderr(), "gomoku: warning: {message}").ok();
}

/// The file's game with this number, from 1.
pub fn read_one(file: &Path, number: usize) -> anyhow::Result<Record> {
    let records = read_records(file)?;
    let count = records.len();
    let record = number.checked_sub(1).and_then(|index| records.into_iter().nth(index));
    record.with_context(|| format!("there is no game {number}: the file has {count}"))
}
