use gomoku_rules::Rule;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A rating as people see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: i32,
    /// Too few recent games to trust it.
    pub provisional: bool,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.value, if self.provisional { "?" } else { "" }))
    }
}

/// The games that share a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingPool {
    pub rule: Rule,
    pub correspondence: bool,
}
