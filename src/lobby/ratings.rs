//! Glicko-2, one rating for each rule. Every game is a rating period of its own.

use gomoku_rules::{BySeat, Seat};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{presence::Connection, state::Lobby};
use crate::{
    protocol::{GameView, PlayerId, Refusal, Settings, Timestamp},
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

impl Lobby {
    pub(super) fn ensure_may_play(
        &self,
        caller: Connection,
        settings: &Settings,
    ) -> Result<(), Refusal> {
        self.ensure_not_playing(caller.player)?;
        if !settings.rated {
            return Ok(());
        }
        self.accounts.get(caller.player).ok_or(Refusal::NeedsKey)?;
        self.ensure_no_hidden_program(caller)?;
        settings.may_be_rated().then_some(()).ok_or(Refusal::CannotBeRated)
    }

    /// A program plays rated games only in the open, as a bot.
    pub(super) fn ensure_no_hidden_program(&self, caller: Connection) -> Result<(), Refusal> {
        if caller.program && !self.is_bot(caller.player) { Err(Refusal::BotsOnly) } else { Ok(()) }
    }

    /// As of today.
    pub(super) fn rating(&self, player: PlayerId, settings: &Settings) -> Glicko {
        let mut ratings =
            self.accounts.get(player).into_iter().flat_map(|account| &account.ratings);
        let Some(&(_, last)) = ratings.find(|(rule, _)| *rule == settings.variant.rule()) else {
            return stored(Glicko2Rating::new(), 0, self.now.date);
        };
        let idle_periods =
            ((self.now.date.day() - last.updated.day()) / IDLE_DAYS_A_PERIOD).min(MAX_IDLE_PERIODS);
        stored(
            (0..idle_periods).fold(working(last), |rating, _| decay_deviation(&rating)),
            last.games,
            last.updated,
        )
    }

    /// Applies a finished game. Returns the new ratings and the changes, if it counts.
    pub(super) fn rate(
        &mut self,
        game: &GameView,
        settings: &Settings,
    ) -> Option<(BySeat<Glicko>, BySeat<i32>)> {
        let players =
            BySeat { first: game.players.first.person()?, second: game.players.second.person()? };
        let winner = game
            .game
            .outcome()
            .filter(|_| settings.rated)?
            .winner
            .map(|color| game.game.seat_of(color));
        if winner.is_some_and(|winner| !self.count_win(players[winner], players[!winner])) {
            return None;
        }
        let result = match winner {
            Some(Seat::First) => Outcomes::WIN,
            Some(Seat::Second) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let old = BySeat::from_fn(|seat| self.rating(players[seat], settings));
        let (first, second) =
            glicko2(&working(old.first), &working(old.second), &result, &Glicko2Config::new());
        let new = BySeat::from_fn(|seat| {
            stored(BySeat { first, second }[seat], old[seat].games + 1, self.now.date)
        });
        for seat in Seat::ALL {
            let ratings = &mut self.accounts.get_mut(players[seat])?.ratings;
            ratings.retain(|(rule, _)| *rule != settings.variant.rule());
            ratings.push((settings.variant.rule(), new[seat]));
        }
        Some((new, BySeat::from_fn(|seat| new[seat].shown().value - old[seat].shown().value)))
    }

    fn count_win(&mut self, winner: PlayerId, loser: PlayerId) -> bool {
        let (day, wins) = &mut self.recent_wins;
        if std::mem::replace(day, self.now.date.day()) != *day {
            wins.clear();
        }
        let count = wins.entry((winner, loser)).or_default();
        *count += 1;
        *count <= COUNTED_WINS_A_DAY
    }
}
