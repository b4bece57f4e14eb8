use std::fmt;

use crate::{Game, Move, Point, Size, Symmetry};

/// Stone 2, and each place for stone 3 in the usual order, after h8.
const DIRECT: (&str, &str) = ("h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6");
const INDIRECT: (&str, &str) = ("i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6");

const DIRECT_NAMES: &str = "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei";
const INDIRECT_NAMES: &str = "Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei";

/// One of renju's 26 openings of three stones. As text it is `D1` to `D13`, or `I1` to `I13`.
///
/// ```
/// use gomoku_rules::{ClassicOpening, Game, Variant};
///
/// let game = Game::replay(Variant::default(), ["h8".parse()?, "g8".parse()?, "g9".parse()?])?;
/// assert_eq!(ClassicOpening::of(&game).map(|it| it.to_string()).as_deref(), Some("D4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassicOpening {
    letter: char,
    number: usize,
}

impl ClassicOpening {
    /// The one with which a game on 15x15 began, however it is turned or mirrored.
    pub fn of(game: &Game) -> Option<ClassicOpening> {
        ClassicOpening::of_moves(game.variant().size(), game.moves())
    }

    /// Its Japanese name, in Latin letters.
    pub fn name(self) -> &'static str {
        let names = if self.letter == 'D' { DIRECT_NAMES } else { INDIRECT_NAMES };
        names.split(' ').nth(self.number - 1).unwrap_or_default()
    }

    /// As [`ClassicOpening::of`], for moves from the empty board.
    pub fn of_moves(size: Size, moves: impl IntoIterator<Item = Move>) -> Option<ClassicOpening> {
        let size = Some(size).filter(|&size| size == Size::STANDARD)?;
        let stones: Vec<Point> =
            moves.into_iter().take(3).map_while(|played| played.point()).collect();
        let &[first, second, third] = &stones[..] else { return None };
        Symmetry::all().filter(|_| first == size.center()).find_map(|symmetry| {
            let (second, third) = (
                symmetry.apply(second, size)?.to_string(),
                symmetry.apply(third, size)?.to_string(),
            );
            let (letter, (_, thirds)) =
                [('D', DIRECT), ('I', INDIRECT)].into_iter().find(|(_, it)| it.0 == second)?;
            Some(ClassicOpening {
                letter,
                number: thirds.split(' ').position(|it| it == third)? + 1,
            })
        })
    }
}

impl fmt::Display for ClassicOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
