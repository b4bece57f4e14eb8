//! The steps of an opening: what to say about each, and the player's choices.

use gomoku_rules::{Action, Color, Opening, Phase, Zone};

use super::{intent::Intent, room::Room};
use crate::{
    i18n::{Locale, t},
    protocol::GameView,
};

/// What the seat to act has to do, and the context of it. `None` once the opening is over.
pub fn instruction(view: &GameView, mine: bool, locale: Locale) -> Option<(String, String)> {
    let game = &view.game;
    let (name, you) =
        (locale.participant(&view.players[game.turn()?]), if mine { "yes" } else { "no" });
    let key = match game.phase() {
        Phase::Place => "opening-place",
        Phase::Choose => "opening-choose",
        Phase::ChooseOrAddTwo => "opening-choose-or-add",
        Phase::ChooseOrOffer => "opening-choose-or-offer",
        Phase::Pick => "opening-pick",
        _ => return None,
    };
    let zone = match game.zone() {
        Zone::Inside(1) => t!(locale, "zone-center"),
        Zone::Inside(side) => t!(locale, "zone-inside", side),
        Zone::Outside(side) => t!(locale, "zone-outside", side),
        _ => t!(locale, "zone-anywhere"),
    };
    let (number, color) = (game.moves().count() + 1, locale.color(game.position().to_move()));
    let placing_in_swap2 =
        game.variant().opening() == Opening::Swap2 && game.phase() == Phase::Place;
    let context = match game.steps().last().map(|step| (step.seat, step.action)) {
        Some((seat, Action::Choose(color))) => {
            let name = locale.participant(&view.players[seat]);
            t!(locale, "opening-took", name, color = locale.color(color))
        }
        _ if placing_in_swap2 => {
            t!(locale, if number <= 3 { "opening-swap2-opener" } else { "opening-swap2-two" })
        }
        _ => String::new(),
    };
    Some((t!(locale, key, you, name, number, color, zone), context))
}

impl Room<'_> {
    /// What the opening lets the player choose now, with labels. Keeping one's colour comes first.
    pub fn choices(self) -> Vec<(String, Intent)> {
        let choosing = self.is_my_turn() && self.marks().is_none();
        let game = self.game().filter(|game| choosing && game.phase().is_choice());
        let Some((game, seat)) = game.zip(self.turn()) else { return Vec::new() };
        let (locale, held) = (self.client.locale(), game.color_of(seat));
        let take = |color: Color| {
            let key = match (color == held, color == game.position().to_move()) {
                (true, true) => "choice-keep",
                (true, false) => "choice-stay",
                (false, true) => "choice-take-and-play",
                (false, false) => "choice-swap",
            };
            let label =
                t!(locale, key, color = locale.color(color), number = game.moves().count() + 1);
            (label, self.act(Action::Choose(color)))
        };
        let third = match game.phase() {
            Phase::ChooseOrAddTwo => Some((t!(locale, "choice-add-two"), self.act(Action::AddTwo))),
            Phase::ChooseOrOffer => {
                Some((t!(locale, "choice-offer"), Intent::Mark(Some(Vec::new()))))
            }
            _ => None,
        };
        [take(held), take(!held)].into_iter().chain(third).collect()
    }
}
