//! The SSH server: listener, authentication, channels and connection limits.

mod admission;
mod channel;
mod connection;
mod context;
mod handler;
mod host_key;
mod input;
mod keepalive;
mod listener;
mod output;
mod paramiko;
mod pending_connections;
mod proxy;
mod session_request;
mod state;
mod transport;

pub use admission::Limits;
pub use host_key::load_or_create as host_key;
pub use listener::{Listener, bind};
#[cfg(feature = "lab")]
pub use proxy::read_header as read_proxy_header;
pub use state::ListenerConfig;
