//! RenLib's `.pos`: the number of moves, and a byte for each.

use super::{
    ReadError, Reading, Record, Warning, WriteError, draft::Draft, grid, reading::Collector,
};
use crate::{Move, Size};

const PASS: u8 = 0xf0;
const LINES: u8 = 15;

/// The moves, if the bytes can be such a file. It has no header, so text must be tried first.
pub fn moves(bytes: &[u8]) -> Option<Vec<Move>> {
    let (_, points) =
        bytes.split_first().filter(|&(&count, points)| points.len() == count.into())?;
    let played = |(index, &byte): (usize, &u8)| match byte {
        PASS => Some(Move::Pass),
        _ if points[..index].contains(&byte) => None,
        _ => grid::point((byte % LINES).into(), (byte / LINES).into(), Size::STANDARD)
            .map(Move::Stone),
    };
    points.iter().enumerate().map(played).collect()
}

pub fn read(moves: Vec<Move>, mut collector: Collector) -> Result<Reading, ReadError> {
    let mut draft = Draft::new(0, Size::STANDARD);
    draft.lenient = true;
    (1..).zip(moves).try_for_each(|(offset, played)| draft.play(offset, Ok(played)))?;
    collector.add(draft)?;
    collector.warnings = collector.warnings.into_iter().map(Warning::in_bytes).collect();
    collector.finish()
}

pub fn write(record: &Record) -> Result<Vec<u8>, WriteError> {
    record.ensure_standard_size()?;
    let byte = |played: Move| {
        let at = played.point().map(|point| grid::coordinates(point, Size::STANDARD));
        at.map_or(PASS, |(x, y)| y * LINES + x)
    };
    let points: Vec<u8> = record.to_game().moves().map(byte).collect();
    let count = points.len().try_into().map_err(|_| WriteError::TooLongForPos(points.len()))?;
    Ok([count].into_iter().chain(points).collect())
}
