//! `gomoku analyze`: judges and searches positions.

mod json;
mod lines;
mod position;
mod text;

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    num::NonZero,
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::builder::RangedU64ValueParser;
use futures_util::StreamExt;
use gomoku_engine::{Analysis, Engine, Limits};
use gomoku_rules::{ClassicOpening, Color, Point, Position, Rule, Size, Variant};

use self::position::Given;

/// The table grows with the threads, up to this many times the usual size.
const MAX_TABLE_FACTOR: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// freestyle, standard or renju
    #[arg(long, value_name = "R", default_value_t)]
    rule: Rule,
    /// The board: 15, or columns and rows such as 9x13
    #[arg(long, value_name = "N", default_value_t = Size::STANDARD)]
    size: Size,
    /// The longest to search each position, in milliseconds; 0 only judges it
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u32,
    /// How many threads search, from 1 to 64
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: usize,
    /// Also list this many of the best moves, from 1 to 20, which share the time
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=20))]
    lines: Option<usize>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    /// Moves (h8 i9) or stones ({"black":["h8"],"white":["i9"]}); with none, one position a line
    /// is read from stdin
    position: Vec<String>,
}

fn threads() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Limits::MOST_THREADS as u64)
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let variant = Variant::default().with_size(args.size)?.with_rule(args.rule)?;
    let variant = variant.with_strict(args.rule == Rule::Renju)?;
    let limits = (args.time > 0).then(|| {
        let mut limits = Limits::default();
        limits.time = Some(Duration::from_millis(args.time.into()));
        limits.threads = NonZero::new(args.threads);
        limits
    });
    let engine = Engine::with_memory(Engine::DEFAULT_MEMORY * args.threads.min(MAX_TABLE_FACTOR));
    let mut analyzer = Analyzer { engine, limits, lines: args.lines, json: args.json };
    if args.position.is_empty() {
        return answer_stdin(&mut analyzer, variant).await;
    }
    let position = position::parse(&args.position.join(" "), variant)?;
    print(&analyzer.answer(&position)?).map(drop)
}

async fn answer_stdin(analyzer: &mut Analyzer, variant: Variant) -> anyhow::Result<()> {
    if io::stdin().is_terminal() {
        let key = crate::platform::END_OF_INPUT_KEY;
        warn(&format!("type one position a line, such as h8 i9; {key} ends"));
    }
    let (mut answered, mut failed) = (0_u64, 0_u64);
    let mut lines = lines::stdin().enumerate();
    while let Some((index, line)) = lines.next().await {
        let answer = match lines::text(&line.context("cannot read stdin")?) {
            Ok("") => continue,
            text => text.and_then(|text| analyzer.answer(&position::parse(text, variant)?)),
        };
        let output = match answer {
            Ok(board) if !analyzer.json && answered > 0 => Some(format!("\n{board}")),
            Ok(answer) => Some(answer),
            Err(error) => {
                let message = format!("line {}: {error:#}", index + 1);
                warn(&message);
                failed += 1;
                analyzer.json.then(|| json::error(&message))
            }
        };
        if let Some(output) = output {
            answered += 1;
            if print(&output)? == Reader::Gone {
                break;
            }
        }
    }
    ensure!(failed == 0, "{failed} line{} had no answer", if failed == 1 { "" } else { "s" });
    Ok(())
}

struct Analyzer {
    engine: Engine,
    /// `None` does no search.
    limits: Option<Limits>,
    lines: Option<usize>,
    json: bool,
}

/// What is known of one position.
struct Findings<'a> {
    position: &'a Position,
    opening: Option<ClassicOpening>,
    forbidden: Vec<Point>,
    best: Option<Analysis>,
    /// If they were asked for.
    lines: Option<Vec<Analysis>>,
}

impl Analyzer {
    fn answer(&mut self, Given { position, opening }: &Given) -> anyhow::Result<String> {
        let lines = self
            .limits
            .as_ref()
            .map(|limits| self.engine.analyze_lines(position, self.lines.unwrap_or(1), limits));
        let black_moves = position.outcome().is_none() && position.to_move() == Color::Black;
        let findings = Findings {
            position,
            opening: *opening,
            forbidden: if black_moves { position.forbidden().collect() } else { Vec::new() },
            best: lines.as_ref().map(|lines| lines.first().cloned().unwrap_or_default()),
            lines: lines.filter(|_| self.lines.is_some()),
        };
        Ok(if self.json { json::answer(&findings)? } else { text::answer(&findings) })
    }
}

#[derive(PartialEq)]
enum Reader {
    Listening,
    /// As after `| head`, which is no failure.
    Gone,
}

fn print(answer: &str) -> anyhow::Result<Reader> {
    let mut stdout = io::stdout().lock();
    match writeln!(stdout, "{answer}").and_then(|()| stdout.flush()) {
        Ok(()) => Ok(Reader::Listening),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Reader::Gone),
        Err(error) => Err(error).context("cannot write to stdout"),
    }
}

/// A closed stderr is no reason to stop answering.
fn warn(message: &str) {
    writeln!(io::stderr(), "gomoku: {message}").ok();
}
