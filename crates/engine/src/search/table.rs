//! The transposition table: what earlier searches found, by position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{board::Cell, network::prefetch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

/// What a search found, and the number of that search, in one word. See the `Field`s.
#[derive(Clone, Copy)]
pub struct TableEntry(u64);

/// A range of an entry's bits.
#[derive(Clone, Copy)]
struct Field {
    first: u32,
    bits: u32,
}

const SCORE: Field = Field { first: 0, bits: 16 };
const EVALUATION: Field = Field { first: 16, bits: 16 };
const DEPTH: Field = Field { first: 32, bits: 8 };
/// One more than the cell's index, or 0.
const BEST: Field = Field { first: 40, bits: 10 };
const BOUND: Field = Field { first: 50, bits: 2 };
const AGE: Field = Field { first: 52, bits: 12 };

const NO_EVALUATION: i16 = i16::MIN;

impl Field {
    const fn most(self) -> u16 {
        ((1u32 << self.bits) - 1) as u16
    }
}

impl TableEntry {
    pub fn new(score: i32, bound: Bound, depth: u8, best: Option<Cell>) -> TableEntry {
        TableEntry(0)
            .with(SCORE, score as u16)
            .with(BOUND, bound as u16)
            .with(DEPTH, depth.into())
            .with(BEST, best.map_or(0, |it| it.index() as u16 + 1))
            .with_evaluation(None)
    }

    pub fn with_evaluation(self, evaluation: Option<i32>) -> TableEntry {
        self.with(EVALUATION, evaluation.unwrap_or(NO_EVALUATION.into()) as u16)
    }

    fn with(self, field: Field, value: u16) -> TableEntry {
        let others = self.0 & !(u64::from(field.most()) << field.first);
        TableEntry(others | u64::from(value) << field.first)
    }

    fn get(self, field: Field) -> u16 {
        (self.0 >> field.first) as u16 & field.most()
    }

    /// A win counts from this position, not from the root.
    pub fn score(self) -> i32 {
        (self.get(SCORE) as i16).into()
    }

    /// The network's score, if it was asked.
    pub fn evaluation(self) -> Option<i32> {
        Some(self.get(EVALUATION) as i16).filter(|&it| it != NO_EVALUATION).map(i32::from)
    }

    /// In quarters of a ply.
    pub fn depth(self) -> u8 {
        self.get(DEPTH) as u8
    }

    pub fn best(self) -> Option<Cell> {
        usize::from(self.get(BEST)).checked_sub(1).map(Cell::from_index)
    }

    pub fn bound(self) -> Bound {
        match self.get(BOUND) {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        }
    }
}

/// Threads write it without a lock. The key is kept mixed with the data, so that a slot made of
/// the halves of two writes matches no position.
#[derive(Default)]
struct Slot {
    mixed_key: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, TableEntry) {
        let data = self.data.load(Relaxed);
        (self.mixed_key.load(Relaxed) ^ data, TableEntry(data))
    }

    fn write(&self, key: u64, TableEntry(data): TableEntry) {
        self.mixed_key.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u16,
    /// Entries from before this age count as empty.
    oldest: u16,
}

impl Table {
    /// The depth that an entry loses for each search since it was written.
    const AGE_PENALTY: i32 = 16;

    pub fn new(bytes: usize) -> Table {
        let buckets =
            (0..(bytes / size_of::<Bucket>()).max(1)).map(|_| Bucket::default()).collect();
        Table { buckets, age: 1, oldest: 1 }
    }

    pub fn begin_search(&mut self) {
        if self.age == AGE.most() {
            self.buckets.fill_with(Bucket::default);
            (self.age, self.oldest) = (0, 1);
        }
        self.age += 1;
    }

    /// Takes no time, whatever the size.
    pub fn forget(&mut self) {
        self.begin_search();
        self.oldest = self.age;
    }

    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// Starts to load a position's entries from memory, so that other work can be done meanwhile.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        let (_, entry) = slots.find(|&(own, _)| own == key)?;
        (entry.get(AGE) >= self.oldest).then_some(entry)
    }

    pub fn put(&self, key: u64, mut entry: TableEntry) {
        let bucket = self.bucket(key);
        let (mut victim, mut least) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let (own, old) = slot.read();
            let forgotten = old.get(AGE) < self.oldest;
            if own == key {
                if !forgotten && entry.best().is_none() {
                    entry = entry.with(BEST, old.get(BEST));
                }
                victim = slot;
                break;
            }
            let worth = i32::from(old.depth()) + Table::AGE_PENALTY * i32::from(old.get(AGE));
            let worth = if forgotten { -1 } else { worth };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        victim.write(key, entry.with(AGE, self.age));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_made_of_two_writes_matches_neither_position() {
        let table = Table::new(0);
        table.put(1, TableEntry::new(-29_990, Bound::Exact, 255, Some(Cell::from_index(627))));
        table.put(2, TableEntry::new(7, Bound::AtLeast, 9, None));
        let read = |key| table.get(key).map(|it| (it.score(), it.bound(), it.depth(), it.best()));
        assert_eq!(read(1), Some((-29_990, Bound::Exact, 255, Some(Cell::from_index(627)))));
        assert_eq!(read(2), Some((7, Bound::AtLeast, 9, None)));

        let [first, second, ..] = table.bucket(1);
        second.data.store(first.data.swap(second.data.load(Relaxed), Relaxed), Relaxed);
        assert_eq!((read(1), read(2)), (None, None));
    }
}
