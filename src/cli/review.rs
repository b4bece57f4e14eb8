use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
};

use gomoku_engine::{Engine, Limits};

use crate::{api, engine_pool::Reviewer, i18n::Locale};

#[derive(clap::Args)]
pub struct Args {
    /// A record: a move list, SGF or psq (- is stdin)
    file: PathBuf,
    /// Which of the file's games to review
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = super::convert::read_one(&args.file, args.game)?.to_game();
    let (mut reviewer, mut engine, shows) =
        (Reviewer::new(&game), Engine::new(), std::io::stderr().is_terminal());
    let review = loop {
        if let Some(review) = reviewer.step(&mut engine, &Limits::default()) {
            break review;
        }
        if shows {
            eprint!("{}/{}\r", reviewer.verdicts().len(), reviewer.total());
        }
    };
    let locale = Locale::for_code(&super::local_terminal::capabilities().language);
    Ok(std::io::stdout().write_all(api::print_review(&review, args.json, locale).as_bytes())?)
}
