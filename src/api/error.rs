//! How a command or a request fails.

use crate::{i18n::Locale, protocol::Refusal};

const EXIT_FAILURE: u32 = 1;
const EXIT_USAGE: u32 = 2;

/// A message for stderr, and the exit status.
pub struct Failure {
    pub message: String,
    pub status: u32,
}

impl Failure {
    pub fn failed(message: String) -> Failure {
        Failure { message, status: EXIT_FAILURE }
    }

    /// The command was mistyped.
    pub fn usage(message: String) -> Failure {
        Failure { message, status: EXIT_USAGE }
    }
}

/// An `error` reply on the JSON stream.
pub struct ApiError {
    pub code: &'static str,
    pub message: String,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        ApiError { code: refusal.code(), message: Locale::english().refusal(&refusal) }
    }
}
