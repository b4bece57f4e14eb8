//! What a stone makes along one line.

use gomoku_rules::{Color, Variant};

/// Named as in five-in-a-row, whatever the winning length: a four is one stone short of a win.
/// A shape is defined by what one more stone makes of it, so broken rows count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    #[default]
    Nothing,
    /// A row too long to win.
    Overline,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    fn one_stone_earlier(self) -> Shape {
        match self {
            Shape::Five => Shape::Four,
            Shape::OpenFour => Shape::OpenThree,
            Shape::Four => Shape::Three,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            Shape::OpenTwo | Shape::Two | Shape::Overline | Shape::Nothing => Shape::Nothing,
        }
    }
}

/// The neighbours of a point along one line, a base-3 digit each: empty, [`OWN`] or [`BLOCKED`].
pub type Line = u32;
pub const OWN: Line = 1;
pub const BLOCKED: Line = 2;

/// Every neighbour's distance along the line, and the place value of its digit. A line reaches
/// one point past the furthest winning row, so that overlines show.
pub fn neighbours(variant: Variant) -> impl Iterator<Item = (i32, Line)> {
    let reach = i32::from(variant.win_length());
    (-reach..0).chain(1..=reach).zip(std::iter::successors(Some(1), |place| Some(place * 3)))
}

/// One colour's shape for every line, worked out on first use.
pub struct ShapeTable {
    variant: Variant,
    color: Color,
    known: Vec<Option<Shape>>,
}

impl ShapeTable {
    pub fn new(variant: Variant, color: Color) -> ShapeTable {
        let lines = 3_usize.pow(neighbours(variant).count() as u32);
        ShapeTable { variant, color, known: vec![None; lines] }
    }

    /// The shape made by a stone in the middle of `line`.
    #[inline]
    pub fn shape(&mut self, line: Line) -> Shape {
        self.known[line as usize].unwrap_or_else(|| self.learn(line))
    }

    #[cold]
    fn learn(&mut self, line: Line) -> Shape {
        let shape = self.classify(line);
        self.known[line as usize] = Some(shape);
        shape
    }

    fn classify(&mut self, line: Line) -> Shape {
        let reach = i32::from(self.variant.win_length());
        let (mut run_start, mut run_end) = (-reach, reach);
        for (steps, _) in neighbours(self.variant).filter(|(_, place)| line / place % 3 != OWN) {
            if steps < 0 {
                run_start = steps + 1;
            } else {
                run_end = run_end.min(steps - 1);
            }
        }
        let length = (run_end - run_start + 1) as u8;
        if self.variant.wins(length, self.color) {
            return Shape::Five;
        }
        if length > self.variant.win_length() {
            return Shape::Overline;
        }

        let (mut best, mut fives) = (Shape::Nothing, 0);
        for (steps, place) in neighbours(self.variant) {
            if steps.abs() < reach && (line / place).is_multiple_of(3) {
                let next = self.shape(line + OWN * place);
                best = best.max(next);
                fives += u8::from(next == Shape::Five);
            }
        }
        if fives > 1 { Shape::OpenFour } else { best.one_stone_earlier() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_solid_and_broken_rows() {
        let variant = Variant::default();
        let mut table = ShapeTable::new(variant, Color::Black);
        for (picture, expected) in [
            ("..oXX*XXo..", Shape::Five),
            ("..XXX*XX...", Shape::Five),
            ("...XX*X....", Shape::OpenFour),
            ("..X.X*X.X..", Shape::OpenFour),
            ("..oXX*X....", Shape::Four),
            ("....X*.XX..", Shape::Four),
            ("...X.*X....", Shape::OpenThree),
            ("..o.X*X....", Shape::OpenThree),
            ("..o.X*X.o..", Shape::Three),
            ("...X.*.X...", Shape::Three),
            (".....*..X..", Shape::OpenTwo),
            ("....o*X....", Shape::Two),
            ("..oXX*Xo...", Shape::Nothing),
        ] {
            let digit = |steps: i32| match picture.as_bytes()[(steps + 5) as usize] {
                b'X' => OWN,
                b'o' => BLOCKED,
                _ => 0,
            };
            let line = neighbours(variant).map(|(steps, place)| digit(steps) * place).sum();
            assert_eq!(table.shape(line), expected, "{picture}");
        }
    }
}
