//! What a program can do with plain `ssh`: one-shot commands, and JSON Lines.
//!
//! Scripts rely on everything that is printed or parsed here. So the JSON is written out field by
//! field, and a change to the protocol's types cannot alter it by accident.

mod admin;
mod budget;
mod error;
mod events;
mod export;
mod fields;
mod import;
mod invocation;
mod learning;
mod one_shot;
mod queries;
mod record_format;
mod request;
mod review;
mod social;
mod stream;
mod tournaments;
mod wire;

pub use budget::ReplyBudget;
pub use error::Failure;
pub use import::InputFile;
pub use invocation::{Invocation, StartScreen, parse};
pub use one_shot::{Printed, run as run_one_shot};
pub use record_format::RecordFormat;
#[cfg(feature = "lab")]
pub use request::parse as parse_request;
pub use review::print as print_review;
#[cfg(feature = "lab")]
pub use review::to_json as review_to_json;
pub use stream::run as run_stream;
