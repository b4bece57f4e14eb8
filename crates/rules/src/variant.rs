use crate::Size;

/// What is being played. The default is five or more in a row on 15x15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Variant {
    size: Size,
    win_length: u8,
}

impl Default for Variant {
    fn default() -> Variant {
        Variant { size: Size::STANDARD, win_length: 5 }
    }
}

impl Variant {
    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub const fn win_length(self) -> u8 {
        self.win_length
    }
}
