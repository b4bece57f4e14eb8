//! Values as they stand in columns.

use rusqlite::{
    ToSql,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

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
        serde_json::from_value(value.as_str()?.into())
            .map(Text)
            .map_err(|error| FromSqlError::Other(error.into()))
    }
}
