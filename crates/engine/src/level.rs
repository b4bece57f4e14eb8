/// How well the computer plays. A higher level is stronger.
///
/// | Level | Play |
/// |---|---|
/// | 1 | Stays near the stones and finishes its own row, but overlooks threats |
/// | 2 | Weighs attack and defence one move ahead |
/// | 3 | Searches a few moves ahead, and finds short forced wins |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The weakest.
    pub const MIN: Level = Level(1);
    /// The strongest.
    pub const MAX: Level = Level(3);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Level(number)) } else { None }
    }

    /// Its number, counted from one.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Self::MIN.0..=Self::MAX.0).map(Level)
    }
}
