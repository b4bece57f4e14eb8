//! The fields of a JSON request.

use std::{fmt::Display, str::FromStr};

use gomoku_rules::Move;
use serde_json::{Map, Value};

use super::error::ApiError;
use crate::protocol::{Code, Name, Refusal};

pub fn bad_field(name: &str, why: impl Display) -> ApiError {
    ApiError { code: "bad_request", message: format!("Field \"{name}\": {why}.") }
}

/// Unknown fields are ignored, and null is the same as absent.
pub struct Fields(pub Map<String, Value>);

impl Fields {
    /// A number or a boolean may come as itself or as a string.
    pub fn optional<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, ApiError> {
        let text = match self.0.get(name) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::String(text)) => text.clone(),
            Some(scalar @ (Value::Number(_) | Value::Bool(_))) => scalar.to_string(),
            Some(_) => return Err(bad_field(name, "expected a single value")),
        };
        text.parse().map(Some).map_err(|why| bad_field(name, why))
    }

    pub fn required<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T, ApiError> {
        self.optional(name)?.ok_or_else(|| bad_field(name, "it is missing"))
    }

    pub fn word(&self, name: &str) -> Result<Option<String>, ApiError> {
        Ok(self.optional::<String>(name)?.map(|word| word.trim().to_lowercase()))
    }

    /// A list, or one text. If it is absent there are none.
    pub fn moves(&self, name: &str) -> Result<Vec<Move>, ApiError> {
        let moves = match self.0.get(name) {
            Some(Value::Array(list)) => list.iter().map(|it| it.as_str()?.parse().ok()).collect(),
            _ => Move::parse_list(&self.optional::<String>(name)?.unwrap_or_default()).ok(),
        };
        moves.ok_or_else(|| bad_field(name, "expected points such as h8"))
    }

    pub fn code(&self, name: &str, unknown: Refusal) -> Result<Code, ApiError> {
        Ok(Code::parse(&self.required::<String>(name)?).ok_or(unknown)?)
    }

    pub fn player(&self, name: &str) -> Result<Option<Name>, ApiError> {
        Ok(self
            .optional::<String>(name)?
            .map(|text| Name::new(&text).map_err(|_| Refusal::NoSuchPlayer))
            .transpose()?)
    }

    pub fn required_name(&self) -> Result<Name, ApiError> {
        self.player("name")?.ok_or_else(|| bad_field("name", "it is missing"))
    }
}
