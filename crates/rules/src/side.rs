use std::ops::{Index, IndexMut, Not};

/// The colour of a stone. Black moves first.
///
/// ```
/// use gomoku_rules::{ByColor, Color};
///
/// let names = ByColor { black: "Ann", white: "Bo" };
/// assert_eq!(names[!Color::Black], "Bo");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Color {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

/// One of the two players' places. A seat keeps its player when a swap changes who holds which colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Seat {
    /// Opens the game, holding Black.
    First,
    /// Holds White when the game opens.
    Second,
}

macro_rules! two_sided {
    ($side:ident { $one:ident, $two:ident }, $pair:ident { $first:ident, $second:ident }) => {
        impl $side {
            /// Both, in the order of play.
            pub const ALL: [$side; 2] = [$side::$one, $side::$two];
        }

        impl Not for $side {
            type Output = $side;

            fn not(self) -> $side {
                match self {
                    $side::$one => $side::$two,
                    $side::$two => $side::$one,
                }
            }
        }

        #[doc = concat!("One value for each [`", stringify!($side), "`], which indexes it.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $pair<T> {
            #[doc = concat!("The value for [`", stringify!($side), "::", stringify!($one), "`].")]
            pub $first: T,
            #[doc = concat!("The value for [`", stringify!($side), "::", stringify!($two), "`].")]
            pub $second: T,
        }

        impl<T> $pair<T> {
            /// Asks `value` for each side.
            pub fn from_fn(mut value: impl FnMut($side) -> T) -> Self {
                Self { $first: value($side::$one), $second: value($side::$two) }
            }

            /// Exchanges the two values.
            pub fn swap(&mut self) {
                std::mem::swap(&mut self.$first, &mut self.$second);
            }

            /// The first side whose value passes `test`.
            pub fn find(&self, mut test: impl FnMut(&T) -> bool) -> Option<$side> {
                $side::ALL.into_iter().find(|&side| test(&self[side]))
            }
        }

        impl<T> Index<$side> for $pair<T> {
            type Output = T;

            fn index(&self, side: $side) -> &T {
                match side {
                    $side::$one => &self.$first,
                    $side::$two => &self.$second,
                }
            }
        }

        impl<T> IndexMut<$side> for $pair<T> {
            fn index_mut(&mut self, side: $side) -> &mut T {
                match side {
                    $side::$one => &mut self.$first,
                    $side::$two => &mut self.$second,
                }
            }
        }
    };
}

two_sided!(Color { Black, White }, ByColor { black, white });
two_sided!(Seat { First, Second }, BySeat { first, second });
