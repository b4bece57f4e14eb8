//! What a stone makes over all four of its lines.

use crate::shape::Shape;

/// What a stone on an empty point would be worth to one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospect {
    /// The best of its shapes, with two fours counted as an open four.
    pub shape: Shape,
    pub score: i32,
}

impl Prospect {
    pub fn new(shapes: [Shape; 4]) -> Prospect {
        let (mut best, mut second, mut score) = (Shape::Nothing, Shape::Nothing, 0);
        for shape in shapes {
            second = second.max(best.min(shape));
            best = best.max(shape);
            score += weight(shape);
        }
        let (shape, fork_bonus) = match (best, second) {
            (Shape::Four, Shape::Four) => (Shape::OpenFour, weight(Shape::OpenFour)),
            (Shape::Four, Shape::OpenThree) => (best, 400),
            (Shape::OpenThree, Shape::OpenThree) => (best, 150),
            (Shape::Four | Shape::OpenThree, Shape::Three | Shape::OpenTwo) => (best, 15),
            _ => (best, 0),
        };
        Prospect { shape, score: score + fork_bonus }
    }
}

/// Whether these shapes could be a foul in renju. Only the whole board can tell for sure.
pub fn may_be_foul(shapes: [Shape; 4]) -> bool {
    // An open four may be two fours on one line.
    shapes.iter().any(|shape| matches!(shape, Shape::Overline | Shape::OpenFour))
        || shapes.iter().filter(|&&shape| shape >= Shape::OpenThree).count() > 1
}

fn weight(shape: Shape) -> i32 {
    match shape {
        Shape::Nothing | Shape::Overline => 0,
        Shape::Two => 2,
        Shape::OpenTwo => 9,
        Shape::Three => 10,
        Shape::OpenThree => 36,
        Shape::Four => 32,
        Shape::OpenFour => 1_500,
        Shape::Five => 50_000,
    }
}
