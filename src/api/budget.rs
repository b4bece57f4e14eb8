//! The limit on large replies that clients have yet to read.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::protocol::Refusal;

const BYTES_FOR_AN_ADDRESS: usize = 8 << 20;
/// A connection holds one reply at a time, so the limit on connections is enough for those up to this size.
const SMALL_REPLY_BYTES: usize = 32 << 10;

/// Shared by the connections from one address.
#[derive(Clone)]
pub struct ReplyBudget(Arc<Semaphore>);

impl ReplyBudget {
    pub fn new(limited: bool) -> ReplyBudget {
        ReplyBudget(Arc::new(Semaphore::new(if limited {
            BYTES_FOR_AN_ADDRESS
        } else {
            Semaphore::MAX_PERMITS
        })))
    }

    /// The permit is to be held until the reply has been written.
    pub fn reserve(&self, reply: &str) -> Result<OwnedSemaphorePermit, Refusal> {
        let bytes = if reply.len() > SMALL_REPLY_BYTES { reply.len() } else { 0 };
        self.0.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Refusal::TooFast)
    }
}

#[cfg(test)]
mod tests {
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
}
