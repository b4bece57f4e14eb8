//! A weights file, turned into the tables that a search reads.

use std::sync::{Arc, OnceLock};

use gomoku_rules::{ByColor, Color, Rule, Variant};

use super::{
    layout::{self, HIDDEN_BIAS, MOVE_TERMS, ROWS, WIDTH},
    simd::{Portable, Row, Simd},
};
use crate::board::{Cell, PerVariant};

const NETWORK_BYTES: usize = 2 * WIDTH * ROWS;

/// For one colour to move in one variant.
pub struct Network {
    /// In the order of [`layout::factors`].
    pub patterns: Box<[Row]>,
    /// The file's rows from [`HIDDEN_BIAS`] on.
    head: Box<[Row; ROWS - HIDDEN_BIAS]>,
    /// The move terms for the last two moves, by [`Cell::offset_from`].
    offsets: Box<[[i16; Cell::OFFSETS]; 2]>,
}

impl Network {
    fn new(bytes: &[u8; NETWORK_BYTES], variant: Variant, mover: Color) -> Network {
        let numbers = bytes.as_chunks().0.as_chunks::<WIDTH>().0;
        let rows: Vec<_> = numbers.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        let sum = |factors: layout::Factors| {
            factors.iter().fold(Row::ZERO, |sum, &row| Portable.add(&sum, &rows[usize::from(row)]))
        };
        let offsets = [0, 1].map(|age| {
            std::array::from_fn(|offset| {
                let term = layout::offset(age, Cell::gaps_of(offset));
                rows[MOVE_TERMS + term / WIDTH].0[term % WIDTH]
            })
        });
        let mut patterns = Vec::with_capacity(layout::PATTERNS);
        patterns.extend(layout::factors(variant, mover).map(sum));
        Network {
            patterns: patterns.into(),
            head: Box::new(std::array::from_fn(|row| rows[HIDDEN_BIAS + row])),
            offsets: Box::new(offsets),
        }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &Row {
        &self.head[row - HIDDEN_BIAS]
    }

    #[inline(always)]
    pub fn layer(&self, first: usize) -> &[Row; WIDTH] {
        self.head[first - HIDDEN_BIAS..].first_chunk().expect("a layer lies within the head")
    }

    #[inline(always)]
    pub fn move_term(&self, term: usize) -> i32 {
        self.row(MOVE_TERMS + term / WIDTH).0[term % WIDTH].into()
    }

    #[inline(always)]
    pub fn offset_term(&self, age: usize, cell: Cell, from: Option<Cell>) -> i32 {
        from.map_or(0, |from| self.offsets[age][cell.offset_from(from)].into())
    }
}

/// A variant's network for each colour to move.
#[derive(Clone)]
pub struct Networks(pub(super) ByColor<Arc<Network>>);

impl Networks {
    /// Made on first use, and shared by every engine in the process.
    pub fn of(variant: Variant) -> &'static Networks {
        static CACHE: PerVariant<Networks> = PerVariant([const { OnceLock::new() }; _]);
        CACHE.get_or_init(variant, || {
            let networks = Networks::new(Networks::embedded(variant), variant);
            networks.expect("the embedded weights fit the layout")
        })
    }

    pub fn embedded(variant: Variant) -> &'static [u8] {
        match (variant.rule(), variant.win_length()) {
            (Rule::Renju, _) => include_bytes!("../../weights/renju.bin"),
            (_, 6) => include_bytes!("../../weights/six.bin"),
            _ => include_bytes!("../../weights/gomoku.bin"),
        }
    }

    /// `None` if the file has the wrong length. Only renju may have two networks.
    pub fn new(file: &[u8], variant: Variant) -> Option<Networks> {
        let (networks @ ([_] | [_, _]), []) = file.as_chunks() else { return None };
        let black = Arc::new(Network::new(networks.first()?, variant, Color::Black));
        let white = match (variant.rule(), networks) {
            (Rule::Renju, [.., last]) => Arc::new(Network::new(last, variant, Color::White)),
            (_, [_]) => black.clone(),
            _ => return None,
        };
        Some(Networks(ByColor { black, white }))
    }
}
