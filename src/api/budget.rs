//! The limits on large replies: how fast they are made, and how much of them may be unread.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{self, OwnedSemaphorePermit, Semaphore, SemaphorePermit},
    time::{Instant, sleep_until},
};

use crate::protocol::Refusal;

const MAX_UNREAD_BYTES: usize = 8 << 20;
/// A connection holds one reply at a time, so the limit on connections is enough for those up to this size.
const SMALL_REPLY_BYTES: usize = 32 << 10;
/// Making this much JSON takes a few hundredths of a core.
const BYTES_PER_SECOND: f64 = (2 << 20) as f64;
const BURST: Duration = Duration::from_secs(1);

/// A connection may hold this much of a study on its way in or out. More needs a [`LargeTransfer`].
pub const SMALL_TRANSFER_BYTES: usize = 256 << 10;
/// An address may have one of these.
static LARGE_TRANSFERS: Semaphore = Semaphore::const_new(8);

/// The right to hold a whole study in memory, until it is dropped.
pub struct LargeTransfer {
    _of_the_server: SemaphorePermit<'static>,
    _of_the_address: Option<OwnedSemaphorePermit>,
}

/// Shared by the connections from one address. `None` has no limits.
#[derive(Clone)]
pub struct ReplyBudget(Option<Arc<Shared>>);

struct Shared {
    unread: Arc<Semaphore>,
    large_transfer: Arc<Semaphore>,
    /// When the replies made so far would be finished at the permitted rate.
    busy_until: Mutex<Instant>,
    /// Fair, so that those who wait go on one at a time.
    queue: sync::Mutex<()>,
}

impl Shared {
    fn busy_until(&self) -> MutexGuard<'_, Instant> {
        self.busy_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ReplyBudget {
    pub fn new(limited: bool) -> ReplyBudget {
        ReplyBudget(limited.then(|| {
            Arc::new(Shared {
                unread: Arc::new(Semaphore::new(MAX_UNREAD_BYTES)),
                large_transfer: Arc::new(Semaphore::new(1)),
                busy_until: Mutex::new(Instant::now()),
                queue: sync::Mutex::default(),
            })
        }))
    }

    pub fn begin_large_transfer(&self) -> Result<LargeTransfer, Refusal> {
        let own = self.0.as_ref().map(|shared| shared.large_transfer.clone().try_acquire_owned());
        let both = own.transpose().and_then(|own| Ok((own, LARGE_TRANSFERS.try_acquire()?)));
        both.map(|(_of_the_address, _of_the_server)| LargeTransfer {
            _of_the_server,
            _of_the_address,
        })
        .map_err(|_| Refusal::ArchiveBusy)
    }

    /// Call this before making a reply that may be large.
    pub async fn wait_turn(&self) {
        let Some(shared) = &self.0 else { return };
        let _first = shared.queue.lock().await;
        // Lets the previous waiter make its reply and be charged for it.
        tokio::task::yield_now().await;
        let busy_until = *shared.busy_until();
        if busy_until > Instant::now() + BURST {
            sleep_until(busy_until - BURST).await;
        }
    }

    /// Charges for a reply that has been made. The permit is to be held until it has been written.
    pub fn reserve(
        &self,
        reply: impl AsRef<[u8]>,
    ) -> Result<Option<OwnedSemaphorePermit>, Refusal> {
        let Some(shared) = &self.0 else { return Ok(None) };
        let (reply, mut busy_until) = (reply.as_ref(), shared.busy_until());
        *busy_until = Instant::now().max(*busy_until)
            + Duration::from_secs_f64(reply.len() as f64 / BYTES_PER_SECOND);
        let permit = || shared.unread.clone().try_acquire_many_owned(reply.len() as u32);
        (reply.len() > SMALL_REPLY_BYTES).then(permit).transpose().map_err(|_| Refusal::TooFast)
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::JoinSet;

    use super::*;

    #[test]
    fn unread_large_replies_hold_up_only_other_large_ones() {
        let (budget, large) = (ReplyBudget::new(true), "x".repeat(1 << 20));
        let mut unread: Vec<_> = (0..100).map_while(|_| budget.reserve(&large).ok()).collect();
        assert_eq!(unread.len(), 8);
        assert!(budget.reserve("{}").is_ok());
        unread.pop();
        assert!(budget.reserve(&large).is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn many_streams_together_get_large_replies_at_one_rate() {
        let (budget, started, mut streams) =
            (ReplyBudget::new(true), Instant::now(), JoinSet::new());
        for budget in vec![budget; 23] {
            streams.spawn(async move {
                budget.wait_turn().await;
                budget.reserve("x".repeat(1 << 20)).unwrap();
            });
        }
        streams.join_all().await;
        assert_eq!(started.elapsed().as_secs(), 10);
    }
}
