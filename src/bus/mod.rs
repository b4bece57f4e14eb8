//! How requests and events travel inside one process.
//!
//! A front end holds a [`Handle`]. Its requests enter the lobby's one queue as [`Input`]s. The
//! lobby answers with [`Delivery`]s, which the [`Router`] posts to each connection's [`Mailbox`].

mod code_attempts;
mod delivery;
mod handle;
mod input;
mod mailbox;
mod pacer;
mod round_trip;
mod router;

pub use code_attempts::CodeAttemptLimiter;
pub use delivery::{Delivery, Topic};
pub use handle::{Connector, Envelope, Handle};
pub use input::{Deferred, Input, StoredReview};
pub use mailbox::Mailbox;
pub use round_trip::RoundTrip;
pub use router::{DeliverySink, Router};
