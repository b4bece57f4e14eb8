//! Values as they stand in columns.

use rusqlite::{
    ToSql,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::records::Stored;
use crate::protocol::RatingPool;

const CORRESPONDENCE_SUFFIX: &str = "-days";

/// A value that is stored as the JSON of its record.
pub struct Json<T>(pub T);

impl<T: Stored + Clone> ToSql for Json<&T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0.clone().into_record());
        text.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: Stored> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Json<T>> {
        serde_json::from_str(value.as_str()?)
            .map(T::from_record)
            .map(Json)
            .map_err(FromSqlError::other)
    }
}

/// A value that is stored as the string that it serializes to.
pub struct Text<T>(pub T);

impl<T: Serialize> ToSql for Text<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match serde_json::to_value(&self.0) {
            Ok(Value::String(text)) => Ok(text.into()),
            other => Err(rusqlite::Error::ToSqlConversionFailure(
                format!("{other:?} is not text").into(),
            )),
        }
    }
}

impl<T: DeserializeOwned> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Text<T>> {
        serde_json::from_value(value.as_str()?.into()).map(Text).map_err(FromSqlError::other)
    }
}

/// The rule's name, with a suffix for games over days.
impl ToSql for RatingPool {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(format!("{}{}", self.rule, if self.correspondence { CORRESPONDENCE_SUFFIX } else { "" })
            .into())
    }
}

impl FromSql for RatingPool {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<RatingPool> {
        let (text, rule) = (value.as_str()?, value.as_str()?.strip_suffix(CORRESPONDENCE_SUFFIX));
        Ok(RatingPool {
            rule: rule.unwrap_or(text).parse().map_err(FromSqlError::other)?,
            correspondence: rule.is_some(),
        })
    }
}
