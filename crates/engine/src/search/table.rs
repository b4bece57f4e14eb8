//! The transposition table: what earlier searches found, by position.

use crate::board::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    /// A win counts from this position, not from the root.
    pub score: i16,
    pub bound: Bound,
    /// In quarters of a ply.
    pub depth: u8,
    /// One more than the index, so that the entry stays at 16 bytes.
    best: u16,
}

impl Finding {
    pub fn new(score: i32, bound: Bound, depth: u8, best: Option<Cell>) -> Finding {
        Finding {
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

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    finding: Finding,
    /// The search that wrote it, from 1.
    age: u16,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u16,
    /// Entries from before this age count as empty.
    oldest: u16,
}

impl Table {
    /// The depth that an entry loses for each search since it was written.
    const FADING: i32 = 16;

    pub fn new(bytes: usize) -> Table {
        let buckets = vec![Bucket::default(); (bytes / size_of::<Bucket>()).max(1)];
        Table { buckets, age: 1, oldest: 1 }
    }

    pub fn begin_search(&mut self) {
        if self.age == u16::MAX {
            self.buckets.fill(Bucket::default());
            (self.age, self.oldest) = (0, 1);
        }
        self.age += 1;
    }

    /// Takes no time, whatever the size.
    pub fn forget(&mut self) {
        self.begin_search();
        self.oldest = self.age;
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub fn get(&self, key: u64) -> Option<Finding> {
        let mut entries = self.buckets[self.index(key)].0.iter();
        entries.find(|entry| entry.key == key && entry.age >= self.oldest).map(|it| it.finding)
    }

    pub fn put(&mut self, key: u64, mut finding: Finding) {
        let (index, age, oldest) = (self.index(key), self.age, self.oldest);
        let worth = |entry: &Entry| match entry.age < oldest {
            true => i32::MIN + 1,
            false if entry.key == key => i32::MIN,
            false => i32::from(entry.finding.depth) - Table::FADING * i32::from(age - entry.age),
        };
        let entries = self.buckets[index].0.iter_mut();
        let Some(entry) = entries.min_by_key(|entry| worth(entry)) else { return };
        if entry.key == key && entry.age >= oldest && finding.best == 0 {
            finding.best = entry.finding.best;
        }
        *entry = Entry { key, finding, age };
    }
}
