//! What a stone at a free point would make on one line.

use gomoku_rules::{ByColor, Color, Direction, Rule, Variant};

use super::lines::{LOW_BITS, Line, MAX_REACH};

/// Named for a game to five. Each is defined by what one more stone can make of it, so the same
/// names serve every winning length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits.
    Dead,
    /// Black in renju: an overline, or two fours on this line.
    Foul,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    WideClosedTwo,
    /// Two points or fewer make it an open three.
    NarrowTwo,
    Two,
    WideTwo,
    ClosedThree,
    WideClosedThree,
    /// One point makes it an open four.
    NarrowThree,
    WideThree,
    Four,
    /// Two points make it a five.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 16] = {
        use Shape::*;
        [
            Dead,
            Foul,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            WideClosedTwo,
            NarrowTwo,
            Two,
            WideTwo,
            ClosedThree,
            WideClosedThree,
            NarrowThree,
            WideThree,
            Four,
            OpenFour,
            Five,
        ]
    };

    fn from_nibble(bits: u16) -> Shape {
        Shape::ALL[usize::from(bits & 15)]
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::NarrowThree | Shape::WideThree)
    }
}

/// The shapes of one colour on the four lines through a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    pub const COUNT: usize = 1 << 16;

    pub fn all() -> impl Iterator<Item = Shapes> {
        (0..=u16::MAX).map(Shapes)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn on(self, direction: Direction) -> Shape {
        Shape::from_nibble(self.0 >> (4 * direction as u16))
    }

    pub fn with(self, direction: Direction, shape: Shape) -> Shapes {
        self.with_nibble(direction, shape as u16)
    }

    fn with_nibble(self, direction: Direction, nibble: u16) -> Shapes {
        let shift = 4 * direction as u16;
        Shapes(self.0 & !(15 << shift) | nibble << shift)
    }

    pub fn each(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.on(direction))
    }
}

/// Both colours' [`Shapes`] at a point, Black's in the low half.
#[derive(Clone, Copy, Default)]
pub struct ShapePair(u32);

impl ShapePair {
    #[inline(always)]
    pub fn of(self, color: Color) -> Shapes {
        Shapes((self.0 >> (16 * color as u32)) as u16)
    }

    /// With a line's shapes as [`Pairs::at`] gives them.
    #[inline(always)]
    pub fn with(self, direction: Direction, pair: u8) -> ShapePair {
        let mask = 0x000f_000f << (4 * direction as u32);
        let spread = u32::from(pair) * (0x1001 << (4 * direction as u32));
        ShapePair(self.0 & !mask | spread & mask)
    }
}

impl From<ByColor<Shapes>> for ShapePair {
    fn from(shapes: ByColor<Shapes>) -> ShapePair {
        ShapePair(u32::from(shapes.black.0) | u32::from(shapes.white.0) << 16)
    }
}

/// Both colours' shapes for every content of the points around a free one.
pub struct ShapeTable {
    reach: u32,
    pairs: Box<[u8]>,
}

impl ShapeTable {
    pub fn new(variant: Variant) -> ShapeTable {
        let exact = variant.rule() != Rule::Freestyle;
        let reach = if exact { MAX_REACH } else { u32::from(variant.win_length()) - 1 };
        let mut classifiers = ByColor::from_fn(|color| ShapeClassifier::new(variant, color, reach));
        let pairs = (0..1 << (4 * reach)).map(|around: u32| {
            let (black, white) = (around & LOW_BITS as u32, around >> 1 & LOW_BITS as u32);
            classifiers.black.shape(black & !white | white << 1) as u8
                | (classifiers.white.shape(white & !black | black << 1) as u8) << 4
        });
        ShapeTable { reach, pairs: pairs.collect() }
    }

    /// How far along a line a stone changes shapes.
    pub fn reach(&self) -> u32 {
        self.reach
    }

    #[inline]
    pub fn at(&self, line: Line) -> ByColor<Shape> {
        let pair = self.pair(line);
        ByColor { black: Shape::from_nibble(pair), white: Shape::from_nibble(pair >> 4) }
    }

    /// The same table, for a loop that is compiled for its reach.
    #[inline(always)]
    pub fn pairs<const REACH: u32>(&self) -> Pairs<'_, REACH> {
        Pairs(&self.pairs[..1 << (4 * REACH)])
    }

    #[inline]
    fn pair(&self, line: Line) -> u16 {
        self.pairs[around(line, self.reach)].into()
    }
}

#[derive(Clone, Copy)]
pub struct Pairs<'a, const REACH: u32>(&'a [u8]);

impl<const REACH: u32> Pairs<'_, REACH> {
    /// Black's shape in the low four bits, and White's in the high.
    #[inline(always)]
    pub fn at(self, line: Line) -> u8 {
        self.0[around(line, REACH)]
    }
}

/// The points within reach of a free one, without that one.
#[inline(always)]
fn around(line: Line, reach: u32) -> usize {
    let side = (1 << (2 * reach)) - 1;
    let window = line.word >> (line.bit - 2 * reach);
    (window & side | window >> 2 & side << (2 * reach)) as usize
}

/// Works out one colour's shapes. `around` has two bits a point: 0 is free, 1 own, 2 blocked.
struct ShapeClassifier {
    variant: Variant,
    color: Color,
    reach: u32,
    known: Vec<Option<Shape>>,
}

impl ShapeClassifier {
    fn new(variant: Variant, color: Color, reach: u32) -> ShapeClassifier {
        ShapeClassifier { variant, color, reach, known: vec![None; 1 << (4 * reach)] }
    }

    fn shape(&mut self, around: u32) -> Shape {
        let shape = self.known[around as usize].unwrap_or_else(|| self.classify(around));
        self.known[around as usize] = Some(shape);
        shape
    }

    fn classify(&mut self, around: u32) -> Shape {
        use Shape::*;
        let (reach, at) = (self.reach, |place: u32| around >> (2 * place) & 3);
        let before = (0..reach).rev().take_while(|&place| at(place) == 1).count();
        let after = (reach..2 * reach).take_while(|&place| at(place) == 1).count();
        let run = (before + 1 + after) as u8;
        let has_fouls = self.variant.rule() == Rule::Renju && self.color == Color::Black;
        if self.variant.wins(run, self.color) {
            return Five;
        }
        if run > self.variant.win_length() {
            return if has_fouls { Foul } else { Dead };
        }
        let next: Vec<_> = (0..2 * reach)
            .filter(|&place| at(place) == 0)
            .map(|place| self.shape(around | 1 << (2 * place)))
            .collect();
        let ways = |least| next.iter().filter(|&&shape| shape >= least).count();
        match next.iter().max().unwrap_or(&Dead) {
            Five if ways(Five) == 1 => Four,
            Five if has_fouls && run != 4 => Foul,
            Five => OpenFour,
            OpenFour if ways(OpenFour) == 1 => NarrowThree,
            OpenFour => WideThree,
            Four if ways(Four) <= 2 => ClosedThree,
            Four => WideClosedThree,
            NarrowThree | WideThree => match ways(NarrowThree) {
                ..=2 => NarrowTwo,
                3 => Two,
                _ => WideTwo,
            },
            ClosedThree | WideClosedThree if ways(ClosedThree) <= 3 => ClosedTwo,
            ClosedThree | WideClosedThree => WideClosedTwo,
            NarrowTwo | Two | WideTwo => OpenOne,
            ClosedTwo | WideClosedTwo | OpenOne | ClosedOne => ClosedOne,
            Dead | Foul => Dead,
        }
    }
}
