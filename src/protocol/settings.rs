use gomoku_engine::Level;
use gomoku_rules::Variant;

/// What a room's games are like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub variant: Variant,
    /// The colour that the room's creator opens with.
    pub color: ColorChoice,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorChoice {
    #[default]
    Black,
    White,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}
