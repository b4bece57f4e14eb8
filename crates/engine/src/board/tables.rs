//! Lookup tables, made on first use and shared by every engine in the process.

use std::sync::{LazyLock, OnceLock};

use gomoku_rules::{ByColor, Color, Direction, Point, Rule, Size, Variant};

use super::{Cell, CellSet, Shapes, Threat, shape::ShapeTable};
use crate::weights::{self, Weights};

/// What one colour's shapes at a free point are worth.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Worth {
    /// To the evaluation for the side to move, when that is their owner.
    pub moving: i16,
    /// The same, when it is the opponent.
    pub waiting: i16,
    /// To the appeal of the point as a move for their owner.
    pub attack: i8,
    /// The same, for the opponent.
    pub defence: i8,
    pub threat: Threat,
}

pub type Worths = [Worth; Shapes::COUNT];

pub struct Tables {
    pub shapes: ShapeTable,
    pub worths: ByColor<&'static Worths>,
    /// For the colour to move.
    pub weights: ByColor<&'static Weights>,
    pub has_fouls: bool,
}

impl Tables {
    pub fn of(variant: Variant) -> &'static Tables {
        static MADE: [OnceLock<Tables>; 6] = [const { OnceLock::new() }; 6];
        let slot = match variant.rule() {
            Rule::Renju => 0,
            Rule::Standard => 1,
            _ => 2 + variant.win_length() - Variant::WIN_LENGTHS.start(),
        };
        MADE[usize::from(slot)].get_or_init(|| Tables::new(variant))
    }

    fn new(variant: Variant) -> Tables {
        static GOMOKU: OnceLock<Box<Worths>> = OnceLock::new();
        static RENJU: [OnceLock<Box<Worths>>; 2] = [const { OnceLock::new() }; 2];
        let has_fouls = variant.rule() == Rule::Renju;
        let weights = ByColor::from_fn(|color| Weights::of(variant.rule(), color));
        let worths = ByColor::from_fn(|color| {
            let slot = if has_fouls { &RENJU[color as usize] } else { &GOMOKU };
            let has_fouls = has_fouls && color == Color::Black;
            &**slot.get_or_init(|| worths(weights[color], weights[!color], has_fouls))
        });
        Tables { shapes: ShapeTable::new(variant), worths, weights, has_fouls }
    }

    #[inline]
    pub fn worth(&self, shapes: Shapes, color: Color) -> Worth {
        self.worths[color][shapes.index()]
    }
}

fn worths(owner: &Weights, opponent: &Weights, has_fouls: bool) -> Box<Worths> {
    let worth = |shapes| {
        let threat = Threat::of(shapes, has_fouls);
        let sum = |weights: &Weights, section| -> i32 {
            weights::point_terms(shapes, threat).map(|term| weights.get(section + term)).sum()
        };
        let appeal = |sum: i32| {
            let rounded = (sum + weights::FINENESS / 2).div_euclid(weights::FINENESS);
            rounded.clamp(i8::MIN.into(), i8::MAX.into()) as i8
        };
        let value = |sum: i32| sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Worth {
            moving: value(sum(owner, weights::MOVING)),
            waiting: value(sum(opponent, weights::WAITING)),
            attack: appeal(sum(owner, weights::ATTACK)),
            defence: appeal(sum(opponent, weights::DEFENCE)),
            threat,
        }
    };
    Shapes::all().map(worth).collect::<Box<[_]>>().try_into().expect("one for each")
}

/// The points worth trying beside a stone: two away, or three along a line.
pub fn surroundings(cell: Cell) -> &'static CellSet {
    static SETS: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
        let around = |cell: Cell| {
            let square = (0..25).map(|at| (at % 5 - 2, at / 5 - 2));
            let rays = Direction::ALL.map(Direction::delta);
            let rays = rays.into_iter().flat_map(|(x, y)| [(3 * x, 3 * y), (-3 * x, -3 * y)]);
            let points = square.chain(rays);
            points
                .filter_map(|(x, y)| Point::new(cell.column() + x, cell.row() + y))
                .filter(|point| point.column().max(point.row()) < Size::MAX)
                .map(Cell::from)
                .collect()
        };
        (0..Cell::COUNT).map(Cell::from_index).map(around).collect()
    });
    &SETS[cell.index()]
}
