//! Glicko-2, one rating for each rule, live and over days. Every game is a rating period of its own.

use std::collections::HashMap;

use gomoku_rules::{BySeat, Seat};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::Accounts;
use crate::{
    lobby::context::Connection,
    protocol::{GameView, PlayerId, RatingPool, Refusal, Timestamp},
    store::Glicko,
};

/// Further wins over the same opponent on one UTC day change neither rating.
const COUNTED_WINS_A_DAY: u32 = 3;
/// A rating grows less certain by one period for each of these without a game.
const IDLE_DAYS_A_PERIOD: i64 = 7;
const MAX_IDLE_PERIODS: i64 = 1000;

fn stored(
    Glicko2Rating { rating, deviation, volatility }: Glicko2Rating,
    games: u32,
    updated: Timestamp,
) -> Glicko {
    Glicko { rating, deviation, volatility, games, updated }
}

fn working(Glicko { rating, deviation, volatility, .. }: Glicko) -> Glicko2Rating {
    Glicko2Rating { rating, deviation, volatility }
}

/// A day, and its rated wins by winner and loser.
pub type RecentWins = (i64, HashMap<(PlayerId, PlayerId), u32>);

fn people(game: &GameView) -> Option<BySeat<PlayerId>> {
    Some(BySeat { first: game.players.first.person()?, second: game.players.second.person()? })
}

fn winner(game: &GameView) -> Option<Seat> {
    Some(game.game.seat_of(game.game.outcome()?.winner?))
}

impl Accounts {
    /// A program plays rated games only as a declared bot.
    pub fn ensure_may_play_rated(&self, caller: Connection) -> Result<(), Refusal> {
        let account = self.account(caller.player).ok_or(Refusal::NeedsKey)?;
        if caller.program && !account.bot { Err(Refusal::BotsOnly) } else { Ok(()) }
    }

    pub fn rating(&self, player: PlayerId, pool: RatingPool, today: Timestamp) -> Glicko {
        let mut ratings = self.account(player).into_iter().flat_map(|account| &account.ratings);
        let Some(&(_, last)) = ratings.find(|(rated, _)| *rated == pool) else {
            return stored(Glicko2Rating::new(), 0, today);
        };
        let idle_periods =
            ((today.day() - last.updated.day()) / IDLE_DAYS_A_PERIOD).min(MAX_IDLE_PERIODS);
        let decayed = (0..idle_periods).fold(working(last), |rating, _| decay_deviation(&rating));
        stored(decayed, last.games, last.updated)
    }

    /// What a finished rated game makes of its players' ratings, and the changes as they are
    /// shown. `None` if it does not count.
    pub fn rate(
        &self,
        game: &GameView,
        pool: RatingPool,
        today: Timestamp,
    ) -> Option<(BySeat<Glicko>, BySeat<i32>)> {
        let (players, (day, wins)) = (people(game)?, &self.recent_wins);
        let earlier = winner(game).and_then(|seat| wins.get(&(players[seat], players[!seat])));
        if *day == today.day() && earlier.is_some_and(|&wins| wins >= COUNTED_WINS_A_DAY) {
            return None;
        }
        let result = match winner(game) {
            Some(Seat::First) => Outcomes::WIN,
            Some(Seat::Second) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let old = BySeat::from_fn(|seat| self.rating(players[seat], pool, today));
        let (first, second) =
            glicko2(&working(old.first), &working(old.second), &result, &Glicko2Config::new());
        let new = BySeat::from_fn(|seat| {
            stored(BySeat { first, second }[seat], old[seat].games + 1, today)
        });
        Some((new, BySeat::from_fn(|seat| new[seat].shown().value - old[seat].shown().value)))
    }

    /// Applies what [`Accounts::rate`] gave. It is stored with the game, in one transaction.
    pub fn on_game_rated(
        &mut self,
        game: &GameView,
        pool: RatingPool,
        new: BySeat<Glicko>,
        today: Timestamp,
    ) {
        let Some(players) = people(game) else { return };
        for seat in Seat::ALL {
            self.players.entry(players[seat]).and_modify(|player| {
                player.account.ratings.retain(|(rated, _)| *rated != pool);
                player.account.ratings.push((pool, new[seat]));
            });
        }
        if self.recent_wins.0 != today.day() {
            self.recent_wins = (today.day(), HashMap::new());
        }
        if let Some(seat) = winner(game) {
            *self.recent_wins.1.entry((players[seat], players[!seat])).or_default() += 1;
        }
    }
}
