use gomoku_engine::Level;
use gomoku_rules::{Opening, Rule, Size, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use super::RatingPool;

/// What a room's games are like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub variant: Variant,
    pub clock: Option<TimeControl>,
    /// Unlisted, and entered by a secret code.
    pub private: bool,
    pub rated: bool,
    /// The colour that the room's creator opens with.
    pub color: ColorChoice,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColorChoice {
    #[default]
    Black,
    White,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    #[default]
    Person,
    Computer(Level),
    /// Two people share one connection. Only a local lobby allows it.
    SameKeyboard,
}

impl Settings {
    pub fn between_people(&self) -> bool {
        self.opponent == Opponent::Person
    }

    /// Whether its moves take days.
    pub fn is_correspondence(&self) -> bool {
        self.clock.is_some_and(|clock| clock.days().is_some())
    }

    pub fn rating_pool(&self) -> RatingPool {
        RatingPool { rule: self.variant.rule(), correspondence: self.is_correspondence() }
    }

    /// Between people, on the usual board, with a clock and a balanced opening.
    pub fn may_be_rated(&self) -> bool {
        self.between_people()
            && self.clock.is_some()
            && self.variant.opening().swaps()
            && self.variant.size() == Size::STANDARD
    }
}

/// The usual kinds of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Preset {
    Casual,
    Tournament,
    Renju,
    Blitz,
    PerMove,
    Days,
}

impl Preset {
    pub const ALL: [Preset; 6] = [
        Preset::Casual,
        Preset::Tournament,
        Preset::Renju,
        Preset::Blitz,
        Preset::PerMove,
        Preset::Days,
    ];

    pub fn variant(self) -> Variant {
        let (rule, opening) = match self {
            Preset::Casual | Preset::Blitz | Preset::PerMove | Preset::Days => {
                (Rule::Freestyle, Opening::Free)
            }
            Preset::Tournament => (Rule::Standard, Opening::Swap2),
            Preset::Renju => (Rule::Renju, Opening::Taraguchi10),
        };
        Variant::default()
            .with_rule(rule)
            .and_then(|variant| variant.with_opening(opening))
            .unwrap_or_default()
    }

    pub fn clock(self) -> Option<TimeControl> {
        match self {
            Preset::Casual | Preset::Tournament | Preset::Renju => TimeControl::fischer(600, 5),
            Preset::Blitz => TimeControl::fischer(180, 2),
            Preset::PerMove => TimeControl::per_move(30),
            Preset::Days => TimeControl::days_per_move(3),
        }
        .ok()
    }
}
