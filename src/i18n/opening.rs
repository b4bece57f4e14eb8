//! What to say about each step of an opening.

use gomoku_rules::{Action, ClassicOpening, Game, Opening, Phase, Zone};

use super::{Locale, t};
use crate::protocol::GameView;

impl Locale {
    /// What the seat to act has to do, and the context of it. `None` once the opening is over.
    pub fn opening_step(self, view: &GameView, mine: bool) -> Option<(String, String)> {
        let game = &view.game;
        let (name, you) =
            (self.participant(&view.players[game.turn()?]), if mine { "yes" } else { "no" });
        let key = match game.phase() {
            Phase::Place => "opening-place",
            Phase::Choose => "opening-choose",
            Phase::ChooseOrAddTwo => "opening-choose-or-add",
            Phase::ChooseOrOffer => "opening-choose-or-offer",
            Phase::Count => "opening-count",
            Phase::Offer => "opening-offer",
            Phase::Pick => "opening-pick",
            _ => return None,
        };
        let zone = match game.zone() {
            Zone::Inside(1) => t!(self, "zone-center"),
            Zone::Inside(side) => t!(self, "zone-inside", side),
            Zone::Outside(side) => t!(self, "zone-outside", side),
            _ => t!(self, "zone-anywhere"),
        };
        let (number, color) = (game.moves().count() + 1, self.color(game.position().to_move()));
        let opening = game.variant().opening();
        let placing_in_swap2 = opening == Opening::Swap2 && game.phase() == Phase::Place;
        let context = match game.steps().last().map(|step| (step.seat, step.action)) {
            Some((seat, Action::Choose(color))) => {
                let name = self.participant(&view.players[seat]);
                t!(self, "opening-took", name, color = self.color(color))
            }
            Some((seat, Action::Count(count))) => {
                t!(self, "opening-counted", name = self.participant(&view.players[seat]), count)
            }
            _ if game.phase() == Phase::Count => t!(self, "opening-count-why"),
            _ if opening.starts_with_three() && number <= 3 => t!(self, "opening-swap2-opener"),
            Some((_, Action::Place(_))) if opening == Opening::Rif && number == 4 => {
                t!(self, "opening-rif-next")
            }
            _ if opening == Opening::Soosyrv8 && number == 4 => t!(self, "opening-soosyrv-next"),
            _ if placing_in_swap2 => {
                t!(self, if number <= 3 { "opening-swap2-opener" } else { "opening-swap2-two" })
            }
            _ => String::new(),
        };
        let context = Vec::from_iter(
            Some(context).filter(|it| !it.is_empty()).into_iter().chain(self.classic_opening(game)),
        )
        .join(" ");
        let count = game.fifth_moves().unwrap_or_default();
        Some((t!(self, key, you, name, number, color, zone, count), context))
    }

    fn classic_opening(self, game: &Game) -> Option<String> {
        let opening =
            ClassicOpening::of(game).filter(|_| game.variant().opening().offers_fifth_moves())?;
        Some(t!(self, "opening-classic", name = self.opening_name(opening)))
    }
}
