//! The same protocol between processes, over core NATS.
//!
//! A [`Gateway`] stands in for the lobby behind its front ends' handles, and the [`Hub`] stands in
//! for those front ends before the lobby. Neither side can tell.

mod broker;
mod credentials;
mod dispatcher;
mod frame;
#[cfg(feature = "lab")]
mod fuzz;
mod gateway;
mod hub;
mod line;
mod rivals;
mod visitors;
mod worker;

pub use broker::{Broker, Nats};
#[cfg(feature = "lab")]
pub use fuzz::frame as fuzz_frame;
pub use gateway::Gateway;
pub use hub::Hub;
pub use worker::EngineWorkers;
