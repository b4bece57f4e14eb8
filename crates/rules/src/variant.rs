use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{Color, Size};

/// Which rows win.
///
/// ```
/// use gomoku_rules::{Color, Rule, Variant};
///
/// let renju = Variant::default().with_rule(Rule::Renju)?;
/// assert!(renju.wins(6, Color::White) && !renju.wins(6, Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five; a longer row does nothing.
    Standard,
    /// Exactly five for Black, who also has fouls; five or more for White.
    Renju,
}

/// How the first stones are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Anywhere.
    #[default]
    Free,
    /// The first in the centre, the third outside the central 5x5.
    Pro,
    /// One player places three; the other picks a colour, or places two more and hands the choice back.
    Swap2,
    /// A swap after each of the first five stones, or a choice among ten fifth moves.
    Taraguchi10,
    /// Three stones and a swap. White plays the fourth and names up to eight fifth moves, and a second swap follows.
    Soosyrv8,
    /// The opener places three stones and names the number of fifth moves, and the other may swap.
    Yamaguchi,
    /// Three stones, a swap, and a choice between two fifth moves.
    Rif,
}

/// The text is not one of the known names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .known.join(", "))]
pub struct UnknownName {
    known: &'static [&'static str],
}

macro_rules! named {
    ($type:ident { $($variant:ident = $name:literal),* }) => {
        impl $type {
            /// Every one.
            pub const ALL: &[$type] = &[$($type::$variant),*];

            /// Its name in flags and messages.
            pub const fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name),*
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(typed: &str) -> Result<$type, UnknownName> {
                let name = typed.replace(['-', ' '], "").to_ascii_lowercase();
                Self::ALL.iter().copied().find(|known| known.name() == name).ok_or(UnknownName { known: &[$($name),*] })
            }
        }

        serde_as_text!($type);
    };
}

named!(Rule { Freestyle = "freestyle", Standard = "standard", Renju = "renju" });
named!(Opening { Free = "free", Pro = "pro", Swap2 = "swap2", Taraguchi10 = "taraguchi10", Soosyrv8 = "soosyrv8", Yamaguchi = "yamaguchi", Rif = "rif" });

/// What is being played: always a combination that makes sense. The default is freestyle on 15x15.
///
/// ```
/// use gomoku_rules::{Opening, Rule, Size, Variant, VariantError};
///
/// let renju = Variant::default().with_rule(Rule::Renju)?.with_opening(Opening::Taraguchi10)?;
/// assert_eq!(renju.with_size(Size::new(9, 9)?), Err(VariantError::RenjuBoard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Parts")
)]
pub struct Variant {
    rule: Rule,
    size: Size,
    win_length: u8,
    opening: Opening,
    strict: bool,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Parts {
    rule: Rule,
    size: Size,
    win_length: u8,
    opening: Opening,
    strict: bool,
}

#[cfg(feature = "serde")]
impl TryFrom<Parts> for Variant {
    type Error = VariantError;

    fn try_from(
        Parts { rule, size, win_length, opening, strict }: Parts,
    ) -> Result<Variant, VariantError> {
        Variant { rule, size, win_length, opening, strict }.checked()
    }
}

/// Why a combination makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum VariantError {
    #[error("renju is played on 15x15")]
    RenjuBoard,
    #[error("the winning length is from 3 to 6")]
    WinLengthRange,
    #[error("only freestyle has a winning length other than five")]
    WinLengthRule,
    #[error("the board is too small for the winning length")]
    WinLengthBoard,
    #[error("only the free opening suits a winning length other than five")]
    OpeningWinLength,
    #[error("the Pro opening needs a centre point, and at least 9 lines each way")]
    ProBoard,
    #[error("the Taraguchi-10, Soosyrv-8, Yamaguchi and RIF openings are played on 15x15")]
    OpeningBoard,
    #[error("only renju has fouls to be strict about")]
    StrictRule,
}

impl Default for Variant {
    fn default() -> Variant {
        Variant {
            rule: Rule::Freestyle,
            size: Size::STANDARD,
            win_length: 5,
            opening: Opening::Free,
            strict: false,
        }
    }
}

impl Variant {
    /// The winning lengths that freestyle allows.
    pub const WIN_LENGTHS: RangeInclusive<u8> = 3..=6;

    fn checked(self) -> Result<Variant, VariantError> {
        let Variant { rule, size, win_length, opening, strict } = self;
        let shorter_side = size.width().min(size.height());
        let has_center = size.width() % 2 == 1 && size.height() % 2 == 1;
        let faults = [
            (rule == Rule::Renju && size != Size::STANDARD, VariantError::RenjuBoard),
            (!Self::WIN_LENGTHS.contains(&win_length), VariantError::WinLengthRange),
            (win_length != 5 && rule != Rule::Freestyle, VariantError::WinLengthRule),
            (win_length > shorter_side, VariantError::WinLengthBoard),
            (win_length != 5 && opening != Opening::Free, VariantError::OpeningWinLength),
            (opening == Opening::Pro && !(has_center && shorter_side >= 9), VariantError::ProBoard),
            (opening.offers_fifth_moves() && size != Size::STANDARD, VariantError::OpeningBoard),
            (strict && rule != Rule::Renju, VariantError::StrictRule),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(self), |(_, error)| Err(error))
    }

    /// The same under another rule.
    ///
    /// # Errors
    ///
    /// [`VariantError`] if the rule does not allow this board, winning length or strictness.
    pub fn with_rule(self, rule: Rule) -> Result<Variant, VariantError> {
        Variant { rule, ..self }.checked()
    }

    /// The same on another board.
    ///
    /// # Errors
    ///
    /// [`VariantError`] if the rule, the opening or the winning length needs another board.
    pub fn with_size(self, size: Size) -> Result<Variant, VariantError> {
        Variant { size, ..self }.checked()
    }

    /// The same with another winning length.
    ///
    /// # Errors
    ///
    /// [`VariantError`] if the length is outside [`Variant::WIN_LENGTHS`] or does not fit the board.
    /// A length other than five also needs freestyle and the free opening.
    pub fn with_win_length(self, win_length: u8) -> Result<Variant, VariantError> {
        Variant { win_length, ..self }.checked()
    }

    /// The same with another opening.
    ///
    /// # Errors
    ///
    /// [`VariantError`] if the opening needs another board, or five in a row.
    pub fn with_opening(self, opening: Opening) -> Result<Variant, VariantError> {
        Variant { opening, ..self }.checked()
    }

    /// The same with fouls that lose (`true`), or that are refused (`false`).
    ///
    /// # Errors
    ///
    /// [`VariantError::StrictRule`] if `strict` is set under a rule other than renju.
    pub fn with_strict(self, strict: bool) -> Result<Variant, VariantError> {
        Variant { strict, ..self }.checked()
    }

    /// Which rows win.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub const fn win_length(self) -> u8 {
        self.win_length
    }

    /// How the first stones are placed.
    pub const fn opening(self) -> Opening {
        self.opening
    }

    /// Whether a foul is a move that loses, rather than one that is refused.
    pub const fn is_strict(self) -> bool {
        self.strict
    }

    /// Whether an unbroken row of this length wins for this colour.
    pub const fn wins(self, length: u8, color: Color) -> bool {
        match (self.rule, color) {
            (Rule::Freestyle, _) | (Rule::Renju, Color::White) => length >= self.win_length,
            (Rule::Standard, _) | (Rule::Renju, Color::Black) => length == self.win_length,
        }
    }
}
