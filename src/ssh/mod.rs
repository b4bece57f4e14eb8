//! The door: listener, authentication, channels and admission limits.

mod admission;
mod channel;
mod handler;
mod host_key;
mod keepalive;
mod keyboard;
mod listener;
mod output;
mod paramiko;
mod proxy;
mod strangers;
mod transport;

pub use admission::Limits;
pub use host_key::load_or_create as host_key;
pub use listener::{Door, Setup, bind};
#[cfg(feature = "lab")]
pub use proxy::caller as proxy_caller;
