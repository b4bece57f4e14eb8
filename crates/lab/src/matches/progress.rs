//! How far a match is, on standard error: a bar on a terminal, and otherwise a line now and then.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{game::Ending, record::seat_name, runner::Pair, sprt::Sprt, stats::MatchStats};

const LINE_INTERVAL: Duration = Duration::from_secs(15);

pub struct Progress {
    bar: ProgressBar,
    games: u64,
    sprt: Option<Sprt>,
    last_line: Option<Instant>,
}

impl Progress {
    pub fn new(pairs: usize, sprt: Option<Sprt>) -> anyhow::Result<Progress> {
        let games = 2 * pairs as u64;
        let bar = ProgressBar::new(games)
            .with_style(ProgressStyle::with_template("{bar:10} {pos}/{len} {eta} {wide_msg}")?)
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        Ok(Progress { bar, games, sprt, last_line: None })
    }

    pub fn note(&self, text: &str) {
        self.bar.suspend(|| eprintln!("{text}"));
    }

    pub fn update(&mut self, pair: &Pair, stats: &MatchStats) {
        // Said at once: a match against a broken engine is not worth waiting for.
        for (number, game) in pair.numbered() {
            if let (Ending::Forfeit(_), Some(winner)) = (&game.ending, game.winner) {
                let loser = seat_name(!winner);
                self.note(&format!("game {number}: the {loser} engine lost by {}", game.ending));
            }
        }
        let mut message = stats.tally.to_string();
        message.extend(self.sprt.map(|sprt| format!(", LLR {:+.2}", sprt.llr(&stats.tally))));
        self.bar.inc(2);
        if self.bar.is_hidden() && self.last_line.is_none_or(|at| at.elapsed() >= LINE_INTERVAL) {
            self.note(&format!("{}/{} games: {message}", self.bar.position(), self.games));
            self.last_line = Some(Instant::now());
        }
        self.bar.set_message(message);
    }
}
