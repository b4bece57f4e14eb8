//! The transposition table: what earlier searches found, by position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TableEntry {
    /// A win counts from this position, not from the root.
    pub score: i16,
    pub bound: Bound,
    /// In quarters of a ply.
    pub depth: u8,
    /// One more than the index, so that the entry stays at 16 bytes.
    best: u16,
}

impl TableEntry {
    pub fn new(score: i32, bound: Bound, depth: u8, best: Option<Cell>) -> TableEntry {
        TableEntry {
            score: score as i16,
            bound,
            depth,
            best: best.map_or(0, |it| it.index() as u16 + 1),
        }
    }

    pub fn best(self) -> Option<Cell> {
        usize::from(self.best).checked_sub(1).map(Cell::from_index)
    }
}

/// An entry, and the number of the search that wrote it, counted from 1.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    fn new(TableEntry { score, bound, depth, best }: TableEntry, age: u16) -> Packed {
        let fields = [score as u16, best, u16::from(depth) | (bound as u16) << 8, age];
        Packed(fields.into_iter().rfold(0, |word, field| word << 16 | u64::from(field)))
    }

    fn entry(self) -> TableEntry {
        let bound = match (self.0 >> 40) as u8 {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        TableEntry {
            score: self.0 as i16,
            best: (self.0 >> 16) as u16,
            depth: (self.0 >> 32) as u8,
            bound,
        }
    }

    fn age(self) -> u16 {
        (self.0 >> 48) as u16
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
    fn read(&self) -> (u64, Packed) {
        let data = self.data.load(Relaxed);
        (self.mixed_key.load(Relaxed) ^ data, Packed(data))
    }

    fn write(&self, key: u64, Packed(data): Packed) {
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
        if self.age == u16::MAX {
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

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        slots.find(|&(own, data)| own == key && data.age() >= self.oldest).map(|it| it.1.entry())
    }

    pub fn put(&self, key: u64, mut entry: TableEntry) {
        let priority = |(own, data): (u64, Packed)| match data.age() < self.oldest {
            true => i32::MIN + 1,
            false if own == key => i32::MIN,
            false => {
                i32::from(data.entry().depth)
                    - Table::AGE_PENALTY * i32::from(self.age - data.age())
            }
        };
        let slots = self.bucket(key).iter().map(|slot| (slot, slot.read()));
        let Some((slot, (own, data))) = slots.min_by_key(|&(_, read)| priority(read)) else {
            return;
        };
        if own == key && data.age() >= self.oldest && entry.best == 0 {
            entry.best = data.entry().best;
        }
        slot.write(key, Packed::new(entry, self.age));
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
        let read = |key| table.get(key).map(|it| (it.score, it.bound, it.depth, it.best()));
        assert_eq!(read(1), Some((-29_990, Bound::Exact, 255, Some(Cell::from_index(627)))));
        assert_eq!(read(2), Some((7, Bound::AtLeast, 9, None)));

        let [first, second, ..] = table.bucket(1);
        second.data.store(first.data.swap(second.data.load(Relaxed), Relaxed), Relaxed);
        assert_eq!((read(1), read(2)), (None, None));
    }
}
