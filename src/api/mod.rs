//! What a program can do with plain `ssh`: one-shot commands, and JSON Lines.
//!
//! Scripts rely on everything that is printed or parsed here, so it has types of its own: a
//! change to the lobby's does not reach it unnoticed.

mod admin;
mod budget;
mod invocation;
mod one_shot;
mod request;
mod review;
mod stream;
mod tables;
mod wire;

pub use budget::ReplyBudget;
pub use invocation::{Invocation, Place, parse};
pub use one_shot::{OneShot, run as run_one_shot};
#[cfg(feature = "lab")]
pub use request::parse as parse_request;
pub use review::print as print_review;
pub use stream::run as run_stream;

/// The exit status of a command that failed, and of one that was mistyped.
pub const FAILED: u32 = 1;
pub const MISUSED: u32 = 2;

/// For stderr.
pub struct Failure {
    pub message: String,
    pub status: u32,
}

impl Failure {
    pub fn failed(message: String) -> Failure {
        Failure { message, status: FAILED }
    }
}
