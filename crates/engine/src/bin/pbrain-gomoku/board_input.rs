//! The lines between a command such as `BOARD` and its `DONE`.

use crate::stones::Stones;

/// A list of stones whose `DONE` is still to come.
pub struct BoardInput {
    pub purpose: Purpose,
    pub stones: Result<Stones, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Swap2,
    /// A position to keep, with no reply.
    SetUp,
    /// It may follow a command that the engine does not have. The next command ends it too.
    Skip,
}

impl BoardInput {
    pub fn with(self, line: &str) -> BoardInput {
        if line.is_empty() {
            return self;
        }
        let add = |mut stones: Stones| {
            let (point, owner) = stones.read(line)?;
            let own = match owner {
                None if self.purpose == Purpose::Swap2 => false,
                Some("1") => true,
                Some("2") => false,
                _ => {
                    return Err(format!(
                        "{line:?} needs an owner: 1 for the engine, 2 for its opponent"
                    ));
                }
            };
            stones.put(point, own).map(|()| stones)
        };
        BoardInput { purpose: self.purpose, stones: self.stones.and_then(add) }
    }
}
