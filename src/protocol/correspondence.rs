//! A player's several games, and what they keep to themselves in a game over days.

use gomoku_rules::{Move, Point};
use serde::{Deserialize, Serialize};

use super::{ChatText, Code, Name, Refusal, Revision, Timestamp};

/// One of a player's games, or a challenge of theirs that waits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub room: Code,
    /// An open challenge has none.
    pub opponent: Option<Name>,
    pub turn: Turn,
    /// For whoever is to act.
    pub deadline: Option<Timestamp>,
    pub rev: Revision,
    /// The player has an offer to answer, or may claim the game.
    pub has_a_choice: bool,
    pub correspondence: bool,
}

/// In the order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Turn {
    Mine,
    Theirs,
    NotBegun,
}

/// Only their author ever sees these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    pub text: Option<ChatText>,
    /// Conditional moves. Each line is a move of the opponent's and the answer, once or several times.
    pub lines: Vec<Vec<Point>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotesCommand {
    Read,
    SetText(Option<ChatText>),
    /// It replaces any line that answers the same moves differently.
    AddLine(Vec<Point>),
    ClearLines,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holiday {
    pub until: Option<Timestamp>,
    /// In this calendar year.
    pub days_left: u8,
}

impl NotesCommand {
    /// No moves at all clear the lines.
    pub fn for_line(moves: &[Move]) -> Result<NotesCommand, Refusal> {
        let line: Option<Vec<_>> = moves.iter().map(|it| it.point()).collect();
        if moves.is_empty() {
            Ok(NotesCommand::ClearLines)
        } else {
            line.map(NotesCommand::AddLine).ok_or(Refusal::BadLine)
        }
    }
}

impl GameSummary {
    /// The most urgent is the least.
    pub fn urgency(&self) -> impl Ord + use<> {
        (self.turn, self.correspondence, self.deadline, self.room)
    }

    pub fn awaits_me(&self) -> bool {
        self.turn == Turn::Mine || self.has_a_choice
    }
}
