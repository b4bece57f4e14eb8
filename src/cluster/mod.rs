//! Carries requests and events between processes, over core NATS.
//!
//! A [`Gateway`] takes its front ends' requests in place of the lobby, and the [`Hub`] in the
//! lobby's process passes them on. Neither the front ends nor the lobby know of the cluster.

mod broker;
mod connections;
mod credentials;
mod dispatcher;
mod frame;
#[cfg(feature = "lab")]
mod fuzz;
mod gateway;
mod hub;
mod messages;
mod reliable;
mod single_instance;
mod worker;

pub use broker::{Broker, Nats};
#[cfg(feature = "lab")]
pub use fuzz::frame as fuzz_frame;
pub use gateway::Gateway;
pub use hub::Hub;
pub use worker::EngineWorkers;
