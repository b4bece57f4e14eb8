//! The choices that an opening gives the player.

use gomoku_rules::{Action, Color, Phase};

use super::{intent::Intent, room::Room};
use crate::i18n::t;

impl Room<'_> {
    /// What the opening lets the player choose now, with labels. Keeping one's colour comes first.
    pub fn choices(self) -> Vec<(String, Intent)> {
        let choosing = self.is_my_turn() && self.marks().is_none();
        let Some((game, seat)) = self.game().filter(|_| choosing).zip(self.turn()) else {
            return Vec::new();
        };
        let (locale, held) = (self.client.locale(), game.color_of(seat));
        if game.phase() == Phase::Count {
            let counts = 1..=game.variant().opening().max_count();
            return counts
                .map(|count| (t!(locale, "choice-count", count), self.act(Action::Count(count))))
                .collect();
        }
        if !game.phase().is_choice() {
            return Vec::new();
        }
        let offers_next = game.phase() == Phase::Choose && game.check_offers(&[]).is_ok();
        let count = game.fifth_moves().unwrap_or_default();
        let take = |color: Color| {
            let key = match (color == held, color == game.position().to_move()) {
                (true, true) if offers_next => "choice-offer",
                (true, true) => "choice-keep",
                (true, false) => "choice-stay",
                (false, true) => "choice-take-and-play",
                (false, false) => "choice-swap",
            };
            let label = t!(
                locale,
                key,
                color = locale.color(color),
                number = game.moves().count() + 1,
                count
            );
            (label, self.act(Action::Choose(color)))
        };
        let third = match game.phase() {
            Phase::ChooseOrAddTwo => Some((t!(locale, "choice-add-two"), self.act(Action::AddTwo))),
            Phase::ChooseOrOffer => {
                Some((t!(locale, "choice-offer", count), Intent::Mark(Some(Vec::new()))))
            }
            _ => None,
        };
        [take(held), take(!held)].into_iter().chain(third).collect()
    }
}
