//! Draws, takebacks and rematches: what one seat proposes and the other answers.

use gomoku_rules::{BySeat, Seat};

use super::Room;
use crate::protocol::{GameView, Moment, Offer, OfferKind, Opponent, Refusal, Status};

/// A seat may repeat an offer once this many more steps have been played.
const STEPS_BETWEEN_OFFERS: usize = 4;

/// The step at which each seat last made each kind of offer in this game.
#[derive(Default)]
pub struct History(BySeat<[Option<usize>; 3]>);

impl Room {
    /// Returns the offer if it is agreed at once, to be passed to [`Room::apply_offer`].
    pub fn propose(&mut self, seat: Seat, kind: OfferKind) -> Result<Option<Offer>, Refusal> {
        if let Some(theirs) = self.offer.filter(|&offer| offer == Offer { kind, by: !seat }) {
            return Ok(Some(theirs));
        }
        // At one keyboard the seat that asks is the one that has just moved.
        let by = if self.settings.opponent == Opponent::SameKeyboard {
            self.last_to_act().unwrap_or(seat)
        } else {
            seat
        };
        match (kind, self.status()) {
            (OfferKind::Draw, _) => _ = self.live_game()?,
            _ if self.policy.paired => return Err(Refusal::TournamentGame),
            (OfferKind::Takeback, _) if self.settings.rated => return Err(Refusal::NoTakebacks),
            (OfferKind::Takeback, _) => _ = self.steps_before_last_of(by)?,
            (OfferKind::Rematch, Status::Waiting) => return Err(Refusal::NoGame),
            (OfferKind::Rematch, Status::Playing) => return Err(Refusal::GameInProgress),
            (OfferKind::Rematch, _) => _ = self.participant(!seat).ok_or(Refusal::NoOpponent)?,
        }
        let offer = Offer { kind, by };
        match (self.settings.opponent, self.offer) {
            (Opponent::Computer(_), _)
                if kind == OfferKind::Draw && !self.computer_takes_a_draw =>
            {
                return Err(Refusal::ComputerPlaysOn);
            }
            (Opponent::Computer(_) | Opponent::SameKeyboard, _) => return Ok(Some(offer)),
            (Opponent::Person, Some(standing)) if standing == offer => return Ok(None),
            (Opponent::Person, Some(_)) => return Err(Refusal::OfferPending),
            (Opponent::Person, None) => {}
        }
        let steps = self.answered.len();
        let last = &mut self.offered.0[seat][kind as usize];
        if last.is_some_and(|last| steps < last + STEPS_BETWEEN_OFFERS) {
            return Err(Refusal::OfferTooSoon);
        }
        *last = Some(steps);
        self.edit().offer = Some(offer);
        Ok(None)
    }

    fn last_to_act(&self) -> Option<Seat> {
        self.game.as_ref()?.game.steps().last().map(|step| step.seat)
    }

    /// Removes the opponent's offer, to be answered.
    pub fn take_offer(&mut self, seat: Seat, kind: OfferKind) -> Result<Offer, Refusal> {
        let offer = self
            .offer
            .filter(|&offer| offer == Offer { kind, by: !seat })
            .ok_or(Refusal::NothingToAnswer)?;
        self.edit().offer = None;
        Ok(offer)
    }

    /// For a rematch this only changes the seats: the caller starts the game.
    pub fn apply_offer(&mut self, offer: Offer, now: Moment) -> Result<(), Refusal> {
        match offer.kind {
            OfferKind::Draw => self.agree_draw(now),
            OfferKind::Takeback => self.take_back(offer.by, now),
            OfferKind::Rematch => {
                // Or a player could abort every rated game in which they do not open.
                if !self.settings.rated || self.game.as_ref().is_some_and(GameView::counts) {
                    self.exchange_seats();
                }
                Ok(())
            }
        }
    }
}
