//! The games of a match in a file, one a line.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use gomoku_rules::{Point, Seat};

use super::runner::Pair;

/// Not buffered, so that it can be read while the match goes on.
pub struct Record {
    file: File,
    path: PathBuf,
}

impl Record {
    pub fn create(path: &Path) -> anyhow::Result<Record> {
        let file =
            File::create(path).with_context(|| format!("cannot create {}", path.display()))?;
        let mut record = Record { file, path: path.to_owned() };
        record.write("# game\tblack\twinner\treason\tmoves\n")?;
        Ok(record)
    }

    pub fn add(&mut self, pair: &Pair) -> anyhow::Result<()> {
        pair.numbered().try_for_each(|(number, game)| {
            let (black, winner) = (seat_name(game.black), game.winner.map_or("draw", seat_name));
            let moves = game.moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
            self.write(&format!("{number}\t{black}\t{winner}\t{}\t{moves}\n", game.ending))
        })
    }

    fn write(&mut self, line: &str) -> anyhow::Result<()> {
        let written = self.file.write_all(line.as_bytes());
        written.with_context(|| format!("cannot write to {}", self.path.display()))
    }
}

pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "first",
        Seat::Second => "second",
    }
}
