//! Matches between two players, in pairs of games that share an opening.
//!
//! The public modules know nothing of Gomocup, so players in this process can use them too.

mod engine_player;
pub mod game;
mod gomocup;
mod options;
mod process;
mod progress;
mod record;
pub mod runner;
pub mod schedule;
pub mod sprt;
pub mod stats;
pub mod tally;

use std::ops::ControlFlow;

use anyhow::ensure;
use gomoku_rules::BySeat;
use tokio::signal::unix::{SignalKind, signal};

pub use self::options::Options;
use self::{
    engine_player::EnginePlayer,
    game::{Referee, StopFlag},
    progress::Progress,
    record::Record,
    runner::MatchRunner,
    schedule::Schedule,
    stats::MatchStats,
};

pub async fn run(options: Options) -> anyhow::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    let stop = StopFlag::default();
    let mut playing = tokio::task::spawn_blocking({
        let stop = stop.clone();
        move || play(&options, stop)
    });
    tokio::select! {
        result = &mut playing => return result?,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hangup.recv() => {}
    }
    // Dying at once would leave the engines behind, and some spin on a closed input.
    stop.request();
    playing.await?
}

fn play(options: &Options, stop: StopFlag) -> anyhow::Result<()> {
    let variant = options.variant()?;
    let schedule = Schedule::read(&options.openings, variant)?;
    let pairs = options.games.map_or(schedule.openings(), |games| games as usize / 2);
    let mut record = options.record.as_deref().map(Record::create).transpose()?;
    let engines = BySeat::from_fn(|seat| options.engine(seat));

    let mut progress = Progress::new(pairs, options.sprt)?;
    if pairs > schedule.period() {
        progress.note(&format!(
            "the openings repeat after {} games; repeated games make the interval too narrow",
            2 * schedule.period()
        ));
    }
    let runner = MatchRunner {
        referee: Referee { variant, draw_after: options.draw_after, stop: stop.clone() },
        schedule: &schedule,
        pairs,
        concurrency: options.concurrency.into(),
    };
    let mut stats = MatchStats::default();
    let decided =
        |stats: &MatchStats| options.sprt.is_some_and(|sprt| sprt.accepted(&stats.tally).is_some());
    let ran = runner.run(
        |seat| EnginePlayer::new(&engines[seat], stop.clone()),
        |pair| {
            stats.add(pair);
            progress.update(pair, &stats);
            record.as_mut().map_or(Ok(()), |record| record.add(pair))?;
            Ok(if decided(&stats) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    );
    drop(progress);

    // The games before an error or an interruption still count.
    let played = stats.tally.pairs() as usize;
    if played > 0 {
        println!("First:  {}\nSecond: {}", engines.first, engines.second);
        println!("{} on {}, seen from the first engine\n", variant.rule(), variant.size());
        print!("{stats}");
        if let Some(sprt) = options.sprt {
            println!("\n{}", sprt.report(&stats.tally));
        }
    }
    ran?;
    ensure!(played == pairs || decided(&stats), "interrupted after {} games", 2 * played);
    Ok(())
}
