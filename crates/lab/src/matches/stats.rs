//! A match's results so far, with each player's times and faults.

use std::{fmt, time::Duration};

use gomoku_rules::{BySeat, Seat};

use super::{
    game::{Ending, Fault, Forfeit, PlayedGame},
    runner::Pair,
    tally::{Score, Tally},
};

/// The tally is the first seat's.
#[derive(Default)]
pub struct MatchStats {
    pub tally: Tally,
    players: BySeat<PlayerStats>,
}

#[derive(Default)]
struct PlayerStats {
    moves: u32,
    total_time: Duration,
    longest: Duration,
    fouls: u32,
    illegal: u32,
    errors: u32,
    crashes: u32,
    stalls: u32,
    missed_starts: u32,
}

impl MatchStats {
    pub fn add(&mut self, pair: &Pair) {
        self.tally.add(pair.games.each_ref().map(|game| match game.winner {
            Some(Seat::First) => Score::Win,
            Some(Seat::Second) => Score::Loss,
            None => Score::Draw,
        }));
        for game in &pair.games {
            Seat::ALL.into_iter().for_each(|seat| self.players[seat].add(game, seat));
        }
    }
}

impl PlayerStats {
    fn add(&mut self, game: &PlayedGame, seat: Seat) {
        for &time in &game.times[seat] {
            self.moves += 1;
            self.total_time += time;
            self.longest = self.longest.max(time);
        }
        self.missed_starts += game.relaunches[seat];
        if game.winner == Some(!seat) {
            match game.ending {
                Ending::Foul => self.fouls += 1,
                Ending::Forfeit(Forfeit(Fault::Illegal, _)) => self.illegal += 1,
                Ending::Forfeit(Forfeit(Fault::Error, _)) => self.errors += 1,
                Ending::Forfeit(Forfeit(Fault::Crash, _)) => self.crashes += 1,
                Ending::Forfeit(Forfeit(Fault::Stall, _)) => self.stalls += 1,
                Ending::Five | Ending::FullBoard | Ending::MoveLimit => {}
            }
        }
    }
}

impl fmt::Display for MatchStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchStats { tally, players } = self;
        let [wins, draws, losses] =
            [Score::Win, Score::Draw, Score::Loss].map(|it| tally.games(it));
        let (low, high) = tally.score_interval().into_inner();
        let [score, low, high] = [tally.score(), low, high].map(|share| 100.0 * share);
        writeln!(f, "Games  {}: {wins} won, {draws} drawn, {losses} lost", 2 * tally.pairs())?;
        writeln!(f, "Pairs  {:?} with 0, ½, 1, 1½, 2 points", tally.pentanomial())?;
        writeln!(f, "Score  {score:.1}% (95%: {low:.1}% to {high:.1}%)")?;
        writeln!(f, "Elo    {}\n", tally.elo_with_interval())?;

        writeln!(f, "{:<18}{:>9}{:>9}", "", "first", "second")?;
        let mut row = |label: &str, cell: &dyn Fn(&PlayerStats) -> String| {
            writeln!(f, "{label:<18}{:>9}{:>9}", cell(&players.first), cell(&players.second))
        };
        let ms = |time: Duration| format!("{:.1}", 1000.0 * time.as_secs_f64());
        row("Mean move, ms", &|it| ms(it.total_time / it.moves.max(1)))?;
        row("Longest move, ms", &|it| ms(it.longest))?;
        row("Fouls", &|it| it.fouls.to_string())?;
        row("Illegal moves", &|it| it.illegal.to_string())?;
        row("Errors", &|it| it.errors.to_string())?;
        row("Crashes", &|it| it.crashes.to_string())?;
        row("Stalls", &|it| it.stalls.to_string())?;
        row("Missed starts", &|it| it.missed_starts.to_string())
    }
}
