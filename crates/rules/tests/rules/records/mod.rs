//! Reading and writing records, on samples made for these tests.

mod databases;
mod encodings;
mod judging;
mod lists;
mod psq;
mod renlib;
mod round_trips;
mod sgf;
mod trees;

use gomoku_rules::record::{self, Format, Reading, Record};

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    record::read(file.as_ref()).unwrap()
}

/// The one game of a file that needs no warning.
#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let Reading { mut records, warnings, .. } = reading(file);
    assert_eq!((records.len(), warnings), (1, vec![]));
    records.remove(0)
}

/// Checks a file's games as move lists, and how each of its warnings starts.
#[track_caller]
fn assert_reads(file: &str, games: &[&str], warnings: &[&str]) {
    let reading = reading(file);
    let read = reading.records.iter().map(|record| record.write(Format::Moves).unwrap());
    assert_eq!(read.collect::<String>(), games.join("\n") + "\n", "{file:?}");
    assert_eq!(reading.warnings.len(), warnings.len(), "{file:?}: {:?}", reading.warnings);
    for (said, start) in reading.warnings.iter().zip(warnings) {
        assert!(said.to_string().starts_with(start), "{file:?}: {said}");
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, line: usize, cause: &str) {
    let error = record::read(file.as_ref()).unwrap_err().to_string();
    assert!(error.starts_with(&format!("line {line}: ")) && error.contains(cause), "{error}");
}
