//! What a program can do with plain `ssh`: one-shot commands, and JSON Lines.
//!
//! Scripts rely on everything that is printed or parsed here. So the JSON is written out field by
//! field, and a change to the protocol's types cannot alter it by accident.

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
pub use invocation::{Invocation, StartScreen, parse};
pub use one_shot::{OneShot, run as run_one_shot};
#[cfg(feature = "lab")]
pub use request::parse as parse_request;
pub use review::print as print_review;
pub use stream::run as run_stream;

/// The exit status of a command that failed, and of one that was mistyped.
pub const EXIT_FAILURE: u32 = 1;
pub const EXIT_USAGE: u32 = 2;

/// For stderr.
pub struct Failure {
    pub message: String,
    pub status: u32,
}

impl Failure {
    pub fn failed(message: String) -> Failure {
        Failure { message, status: EXIT_FAILURE }
    }
}
