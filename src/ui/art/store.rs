//! Encoded images, drawn once and shared between connections.
//!
//! A client chooses its cell size, and each size needs images of its own. So both what is kept and
//! what may be drawn are limited.

use std::{
    sync::{Arc, LazyLock, Mutex, PoisonError},
    time::Duration,
};

use quick_cache::{Weighter, sync::Cache};
use tokio::runtime::{Handle, RuntimeFlavor};

use super::Art;
use crate::{
    clock::LobbyClock,
    protocol::Address,
    rate_limit::{KeyedRateLimiter, Rate, RateLimiter},
    terminal::graphics::Image,
    ui::cache,
};

const CACHE_BYTES: u64 = 16 << 20;
const ENTRY_BYTES: u64 = 256;
const LIKELY_ENTRIES: usize = 4096;
/// In thousands of pixels.
const DRAWING_BY_ONE_ADDRESS: Rate = Rate { burst: 15_000, interval: Duration::from_millis(10) };
/// For large images. A stone or a cursor is drawn even when it is used up, so that a crowd cannot
/// take away a board that is already shown.
const DRAWING_BY_ALL: Rate = Rate { burst: 60_000, interval: Duration::from_millis(1) };
/// What any image costs for its labels and its header, in the same unit.
const OVERHEAD: u32 = 4;
/// A larger image takes long enough to delay other connections.
const QUICK_PIXELS: u32 = 20_000;

pub static IMAGES: LazyLock<ImageStore> = LazyLock::new(ImageStore::new);

#[derive(Clone)]
struct ByLength;

impl Weighter<Image<Art>, Arc<[u8]>> for ByLength {
    fn weight(&self, _: &Image<Art>, encoded: &Arc<[u8]>) -> u64 {
        ENTRY_BYTES + encoded.len() as u64
    }
}

pub struct ImageStore {
    cache: Cache<Image<Art>, Arc<[u8]>, ByLength>,
    stopwatch: LobbyClock,
    drawn: Mutex<(RateLimiter, KeyedRateLimiter<Option<Address>>)>,
}

impl ImageStore {
    pub fn new() -> ImageStore {
        let cache = cache::with_byte_limit(CACHE_BYTES, LIKELY_ENTRIES, ByLength);
        ImageStore { cache, stopwatch: LobbyClock::start(), drawn: Mutex::default() }
    }

    /// `None` if it would have to be drawn, and too much has been lately.
    pub fn get(&self, image: Image<Art>, asker: Option<Address>) -> Option<Arc<[u8]>> {
        if let Some(encoded) = self.cache.get(&image) {
            return Some(encoded);
        }
        self.charge(image.pixels() / 1000 + OVERHEAD, asker)?;
        let has_other_threads = Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
        let encoded: Arc<[u8]> = match has_other_threads && image.pixels() > QUICK_PIXELS {
            true => tokio::task::block_in_place(|| image.encode()).into(),
            false => image.encode().into(),
        };
        self.cache.insert(image, encoded.clone());
        Some(encoded)
    }

    fn charge(&self, cost: u32, asker: Option<Address>) -> Option<()> {
        let (all, by_address) = &mut *self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.stopwatch.now();
        let own = by_address.of(asker, now);
        let is_large = cost > QUICK_PIXELS / 1000 + OVERHEAD;
        let all_wait = all.wait(DRAWING_BY_ALL, now).filter(|_| is_large);
        let allowed = own.wait(DRAWING_BY_ONE_ADDRESS, now).or(all_wait).is_none();
        allowed.then(|| {
            own.charge_many(cost, DRAWING_BY_ONE_ADDRESS, now);
            all.charge_many(if is_large { cost } else { 0 }, DRAWING_BY_ALL, now);
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn one_address_cannot_use_up_the_drawing_of_all_and_many_cannot_pass_it() {
        let store = ImageStore::new();
        let boards_for = |host: u8| {
            let asker = Some(IpAddr::from(Ipv4Addr::new(192, 0, 2, host)).into());
            (0..1000).take_while(|_| store.charge(1000, asker).is_some()).count()
        };
        assert_eq!([1, 1, 2, 3, 4, 5].map(boards_for), [15, 0, 15, 15, 15, 0]);
        assert!(store.charge(OVERHEAD + 1, None).is_some());
        tokio::time::advance(Duration::from_secs(10)).await;
        assert_eq!([1, 5].map(boards_for), [1, 9]);
    }
}
