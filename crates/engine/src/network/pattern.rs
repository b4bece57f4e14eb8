//! What stands on a line within four points of one point. Mirror images are one pattern.
//!
//! Black stands for the side to move here, and White for its opponent.

use std::sync::LazyLock;

use crate::board::Line;

pub const REACH: u32 = 4;
/// The contents of one side: the edge may come before any point, or not at all.
pub const fn sides(reach: u32) -> usize {
    (3usize.pow(reach + 1) - 1) / 2
}

/// How many patterns there are of this reach.
pub const fn count(reach: u32) -> usize {
    3 * sides(reach) * (sides(reach) + 1) / 2
}

/// An index for an unordered pair.
pub fn pair(one: usize, other: usize) -> usize {
    let (low, high) = (one.min(other), one.max(other));
    high * (high + 1) / 2 + low
}

const WINDOW_BITS: u32 = 2 * (2 * REACH + 1);
const OFF_THE_BOARD: u64 = 3;

/// A line around a point of the board.
#[derive(Clone, Copy)]
pub struct Window(pub Line);

impl Window {
    /// With free points beyond it, as far as any shape looks.
    fn from_bits(bits: u64) -> Window {
        Window(Line { word: bits << 2, bit: 2 * (REACH + 1) })
    }

    /// 0 for a free point, 1 for the mover's stone and 2 for the opponent's.
    pub fn centre(self) -> usize {
        self.0.at(0) as usize
    }

    /// Numbers what lies one way from the centre, below [`sides`].
    pub fn side(self, way: i32, reach: u32) -> usize {
        let outwards = (1..=reach as i32).map(|steps| self.0.at(way * steps));
        let on_board = outwards.take_while(|&bits| bits != OFF_THE_BOARD);
        on_board.fold(0, |number, bits| 3 * number + bits as usize + 1)
    }

    /// Numbers what lies within `reach`, below [`count`].
    pub fn pattern(self, reach: u32) -> usize {
        3 * pair(self.side(-1, reach), self.side(1, reach)) + self.centre()
    }
}

pub struct Patterns {
    numbers: Box<[u16; 1 << WINDOW_BITS]>,
    /// One window for each number.
    pub windows: Vec<Window>,
}

impl Patterns {
    pub fn get() -> &'static Patterns {
        static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);
        &PATTERNS
    }

    fn new() -> Patterns {
        let mut numbers = vec![0; 1 << WINDOW_BITS];
        let mut windows = vec![Window::from_bits(0); count(REACH)];
        for bits in (0..1 << WINDOW_BITS).filter(|&bits| can_occur(Window::from_bits(bits).0)) {
            let window = Window::from_bits(bits);
            let number = window.pattern(REACH);
            (numbers[bits as usize], windows[number]) = (number as u16, window);
        }
        Patterns { numbers: numbers.try_into().expect("one for each window"), windows }
    }

    pub fn numbers() -> Numbers {
        Numbers(&Patterns::get().numbers)
    }
}

/// The number of every window's pattern. A window around a point off the board has 0.
#[derive(Clone, Copy)]
pub struct Numbers(&'static [u16; 1 << WINDOW_BITS]);

impl Numbers {
    #[inline(always)]
    pub fn at(self, line: Line) -> u16 {
        self.0[(line.word >> (line.bit - 2 * REACH)) as usize % (1 << WINDOW_BITS)]
    }
}

/// The centre is on the board, and the board does not start again beyond its edge.
fn can_occur(line: Line) -> bool {
    let is_off = |steps| line.at(steps) == OFF_THE_BOARD;
    let stays_off =
        |way: i32| (1..REACH as i32).all(|it| !is_off(way * it) || is_off(way * (it + 1)));
    !is_off(0) && stays_off(-1) && stays_off(1)
}
