//! Studies: what can be asked of one, and what its visitors are shown.

use std::fmt;

use gomoku_rules::{
    ByColor, Color, Move, Point, Position, Rule,
    record::{Annotations, NodeId, Setup, Shape},
};
use serde::{Deserialize, Serialize};

use super::{Code, Name, PlayerId, RoomId, RoomName, SecretKind, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StudyId(pub Code);

impl StudyId {
    pub fn of(code: Code) -> Option<StudyId> {
        code.is_kind(SecretKind::Study).then_some(StudyId(code))
    }

    /// Where its visitors and its chat are.
    pub fn room(self) -> RoomId {
        RoomId(self.0)
    }
}

impl fmt::Display for StudyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Who may open a study. It is stored by its name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Access {
    #[default]
    Private,
    Code,
    Public,
}

/// A position in a study. A chapter's number stays the same when others are deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub chapter: u32,
    pub node: NodeId,
}

/// A node's move, its children and its annotations.
pub type StudyNode = (Move, Vec<NodeId>, Annotations);

/// A study travels as a list of these, a few at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    /// Begins a chapter, with SGF that holds all but its tree.
    Header(String),
    /// The next nodes of that chapter, in the order of their ids.
    Piece(Vec<StudyNode>),
}

/// How far the parts of a study have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartCursor {
    pub chapter: usize,
    pub piece: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub parts: Vec<Part>,
    pub is_first: bool,
    /// `None` if these are the last.
    pub next: Option<PartCursor>,
}

/// One batch of a new study. A connection sends them in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub title: Option<RoomName>,
    pub access: Access,
    pub batch: Batch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyCommand {
    Visit,
    Go(Step),
    /// Adds the move for someone who has the board. Anyone else only tries it.
    Play(Place, Move),
    Edit(Place, Edit),
    Undo,
    Manage(Manage),
    /// Stores a copy as the caller's own.
    Copy,
    Chapters,
    Read(PartCursor),
    /// All of it as SGF. Only the lobby of `gomoku play` does this, since it can take long.
    Sgf,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// To the position after this many moves of the line that is shown.
    Move(usize),
    Back,
    /// By the next move of this rank.
    Forward(usize),
    /// To the next alternative to the last move that has any.
    Variation,
    /// By its position in the list.
    Chapter(usize),
    Follow,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Makes the line up to here the main line.
    Promote,
    /// The move, and all that follows it.
    Delete,
    /// Adds a line to the comment.
    Comment(String),
    /// If someone has changed the comment since it was `old`, both texts are kept.
    Rewrite {
        old: String,
        new: String,
    },
    Mark(Point, Option<Mark>),
    /// Only in a chapter with no moves.
    Stones(Vec<Point>, Option<Color>),
    /// Likewise.
    ToMove(Color),
    Rule(Rule),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Shape(Shape),
    Label(String),
}

/// What only the owner may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Manage {
    Rename(Option<RoomName>),
    Access(Access),
    /// Gives the board to a visitor, or takes it back.
    Hand(Name),
    /// Hides what follows this position as a problem, or shows it again.
    Hide(Place, bool),
    AddChapters(Vec<Part>),
    RenameChapter(u32, Option<RoomName>),
    DeleteChapter(u32),
    Delete,
}

/// How a visitor is doing with a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(prefix = "study-problem-", serialize_all = "snake_case")]
pub enum Solving {
    Open,
    Right,
    Wrong,
    Solved,
    /// They set it, and see the solution.
    Set,
}

/// A chapter as the list shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChapterTitle {
    pub title: Option<String>,
    pub names: ByColor<Option<String>>,
}

/// A move of the line that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineMove {
    pub played: Move,
    pub has_alternatives: bool,
}

/// One position of a study, as one visitor may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudyView {
    pub id: StudyId,
    pub title: Option<RoomName>,
    /// A board that is shared after a game, or opened from a file, has none and is not stored.
    pub owner: Option<Name>,
    pub access: Access,
    pub is_edited: bool,
    /// The first few, each with whether they have the board. Those come first.
    pub visitors: Vec<(Name, bool)>,
    pub visitor_count: usize,
    pub may_edit: bool,
    pub may_manage: bool,
    pub follows: bool,

    pub chapter: ChapterTitle,
    pub chapter_index: usize,
    pub chapter_count: usize,
    pub has_problem: bool,
    pub place: Place,
    pub setup: Setup,
    pub position: Position,
    /// Through this position, and on along its main line.
    pub line: Vec<LineMove>,
    /// How many of those are on the board.
    pub shown: usize,
    /// How many of the last of those are only tried.
    pub tried: usize,
    pub is_main_line: bool,
    pub next: Vec<Move>,
    pub annotations: Annotations,
    pub solving: Option<Solving>,
}

impl StudyView {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.line[..self.shown].iter().map(|it| it.played)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudySummary {
    pub id: StudyId,
    pub title: Option<RoomName>,
    pub owner: (PlayerId, Name),
    pub access: Access,
    pub updated: Timestamp,
}
