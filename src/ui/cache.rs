//! Caches that all connections share.

use std::hash::Hash;

use quick_cache::{OptionsBuilder, Weighter, sync::Cache};

/// An entry must fit in one shard. By default there are more shards, and so smaller ones, the more
/// cores a machine has.
const SHARDS: usize = 4;

pub fn with_byte_limit<K: Eq + Hash, V: Clone, W: Weighter<K, V> + Clone>(
    bytes: u64,
    likely_entries: usize,
    weighter: W,
) -> Cache<K, V, W> {
    let options = OptionsBuilder::new()
        .shards(SHARDS)
        .weight_capacity(bytes)
        .estimated_items_capacity(likely_entries)
        .build()
        .expect("both capacities are given");
    Cache::with_options(options, weighter, Default::default(), Default::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone)]
    struct ByValue;

    impl Weighter<(), u64> for ByValue {
        fn weight(&self, (): &(), bytes: &u64) -> u64 {
            *bytes
        }
    }

    #[test]
    fn an_entry_of_a_fifth_of_the_limit_is_kept_on_any_machine() {
        let cache = with_byte_limit(1000, 4096, ByValue);
        cache.insert((), 200);
        assert_eq!(cache.get(&()), Some(200));
    }
}
