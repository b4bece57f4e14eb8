//! The formats in which `export` and `gomoku convert` write records.

use gomoku_rules::record::{self, Format, Record};

use crate::ui::Diagram;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, clap::ValueEnum)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum RecordFormat {
    Moves,
    Sgf,
    Psq,
    Lib,
    Pos,
    Png,
    Svg,
}

impl RecordFormat {
    pub fn is_binary(self) -> bool {
        matches!(self, RecordFormat::Lib | RecordFormat::Pos | RecordFormat::Png)
    }

    /// Whether two of its files, joined, are one with both games.
    pub fn concatenates(self) -> bool {
        matches!(self, RecordFormat::Moves | RecordFormat::Sgf)
    }

    pub fn holds_several(self) -> bool {
        self.concatenates() || self == RecordFormat::Lib
    }

    /// The error says why the format cannot hold them.
    pub fn write(self, records: &[&Record]) -> Result<Vec<u8>, String> {
        let joined = |format| {
            records.iter().try_fold(Vec::new(), |mut file, record| {
                let text = record.write(format)?.into_bytes();
                // A library's text is too large to copy.
                if file.is_empty() {
                    file = text
                } else {
                    file.extend(text)
                }
                Ok(file)
            })
        };
        let written = match (self, records) {
            (RecordFormat::Moves, _) => joined(Format::Moves),
            (RecordFormat::Sgf, _) => joined(Format::Sgf),
            (RecordFormat::Lib, _) => record::write_lib(records),
            (RecordFormat::Psq, [_]) => joined(Format::Psq),
            (RecordFormat::Pos, [only]) => only.write_pos(),
            (RecordFormat::Png, [only]) => Ok(Diagram::of(only).to_png()),
            (RecordFormat::Svg, [only]) => Ok(Diagram::of(only).to_svg().into_bytes()),
            _ => {
                return Err(format!("the format {self} holds one game; ask for sgf, lib or moves"));
            }
        };
        written.map_err(|error| error.to_string())
    }
}
