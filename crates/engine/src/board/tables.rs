//! Lookup tables, made on first use and shared by every engine in the process.

use std::sync::{LazyLock, OnceLock};

use gomoku_rules::{ByColor, Color, Direction, Point, Rule, Size, Variant};

use super::{Cell, CellSet, Shapes, Threat, shape::ShapeTable};

/// Something that depends on the rule and the winning length alone.
pub struct PerVariant<T>(pub [OnceLock<T>; 6]);

impl<T> PerVariant<T> {
    pub fn get_or_init(&self, variant: Variant, make: impl FnOnce() -> T) -> &T {
        let slot = match variant.rule() {
            Rule::Renju => 0,
            Rule::Standard => 1,
            _ => 2 + variant.win_length() - Variant::WIN_LENGTHS.start(),
        };
        self.0[usize::from(slot)].get_or_init(make)
    }
}

pub type Threats = [Threat; Shapes::COUNT];

pub struct Tables {
    pub shapes: ShapeTable,
    pub threats: ByColor<&'static Threats>,
    pub has_fouls: bool,
}

impl Tables {
    pub fn of(variant: Variant) -> &'static Tables {
        static CACHE: PerVariant<Tables> = PerVariant([const { OnceLock::new() }; _]);
        CACHE.get_or_init(variant, || {
            let has_fouls = variant.rule() == Rule::Renju;
            let threats = ByColor::from_fn(|color| threats(has_fouls && color == Color::Black));
            Tables { shapes: ShapeTable::new(variant), threats, has_fouls }
        })
    }

    #[inline]
    pub fn threat(&self, shapes: Shapes, color: Color) -> Threat {
        self.threats[color][shapes.index()]
    }
}

pub fn shape_table(variant: Variant) -> &'static ShapeTable {
    &Tables::of(variant).shapes
}

fn threats(has_fouls: bool) -> &'static Threats {
    static CACHE: [OnceLock<Box<Threats>>; 2] = [const { OnceLock::new() }; 2];
    CACHE[usize::from(has_fouls)].get_or_init(|| {
        let threats: Box<[_]> = Shapes::all().map(|it| Threat::of(it, has_fouls)).collect();
        threats.try_into().expect("one for each")
    })
}

/// The points worth trying beside a stone: two away, or three along a line.
pub fn neighborhood(cell: Cell) -> &'static CellSet {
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
