//! Plays the pairs of a schedule on several threads.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use gomoku_rules::{BySeat, Seat};

use super::{
    game::{PlayedGame, Player, Referee},
    schedule::Schedule,
};

/// Two games from one opening. The first seat has Black in the first.
pub struct Pair {
    pub index: usize,
    pub games: [PlayedGame; 2],
}

impl Pair {
    /// Each game with its number in the match, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &PlayedGame)> {
        (2 * self.index + 1..).zip(&self.games)
    }
}

pub struct MatchRunner<'a> {
    pub referee: Referee,
    pub schedule: &'a Schedule,
    pub pairs: usize,
    pub concurrency: usize,
}

impl MatchRunner<'_> {
    /// Plays until the pairs run out, `each` breaks or fails, or the referee is stopped.
    /// Every thread makes its own two players, and keeps them from game to game.
    pub fn run<P: Player>(
        self,
        player: impl Fn(Seat) -> P + Sync,
        each: impl FnMut(&Pair) -> anyhow::Result<ControlFlow<()>>,
    ) -> anyhow::Result<()> {
        let next = AtomicUsize::new(0);
        let (sender, results) = mpsc::sync_channel(self.concurrency);
        let work = |sender: mpsc::SyncSender<_>| {
            let mut players = BySeat::from_fn(&player);
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && index < self.pairs
            {
                let pair = self.play(&mut players, index);
                let failed = pair.is_err();
                if self.referee.stop.is_requested() || sender.send(pair).is_err() || failed {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            for sender in vec![sender; self.concurrency.min(self.pairs)] {
                scope.spawn(|| work(sender));
            }
            let result = in_order(results, each);
            self.referee.stop.request();
            result
        })
    }

    fn play(&self, players: &mut BySeat<impl Player>, index: usize) -> anyhow::Result<Pair> {
        let opening = self.schedule.opening(index);
        let mut game = |black| self.referee.play(players, black, &opening);
        Ok(Pair { index, games: [game(Seat::First)?, game(Seat::Second)?] })
    }
}

/// Taking pairs as they finish would show a sequential test the short games first.
fn in_order(
    results: Receiver<anyhow::Result<Pair>>,
    mut each: impl FnMut(&Pair) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    let mut early = BTreeMap::new();
    let mut due = 0;
    for pair in results {
        let pair = pair?;
        early.insert(pair.index, pair);
        while let Some(pair) = early.remove(&due) {
            due += 1;
            if each(&pair)?.is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}
