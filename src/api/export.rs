//! A finished game as a record file.

use gomoku_rules::{
    ByColor,
    record::{Format, Record},
};

use crate::protocol::StoredGame;

pub fn export(stored: &StoredGame, format: Format) -> Result<String, String> {
    let mut record = Record::of_game(&stored.game);
    record.names = ByColor::from_fn(|color| Some(stored.player(color).name.to_string()));
    (record.date, record.title) = (Some(stored.ended.date()), Some(stored.id.to_string()));
    record.write(format).map_err(|error| error.to_string())
}
