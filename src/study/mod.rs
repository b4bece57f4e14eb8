//! A study: its chapters, who leads it, and where each visitor is. Nothing here does I/O.

mod editing;
mod navigation;
pub mod parts;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use gomoku_rules::{
    Move,
    record::{NodeId, Record},
};

pub use self::navigation::Viewer;
use self::{editing::TreeChange, parts::PIECE_NODES};
use crate::protocol::{
    Access, ChapterTitle, Place, PlayerId, Refusal, RoomName, StudyId, StudyNode,
};

#[derive(Clone, Debug)]
pub struct Chapter {
    pub number: u32,
    pub record: Arc<Record>,
    /// What follows this node is hidden from all but the owner.
    pub problem: Option<NodeId>,
    bytes: usize,
}

/// A change that is to be stored.
#[derive(Clone, Debug)]
pub enum Write {
    Chapter { number: u32, header: String, problem: Option<NodeId> },
    Piece { chapter: u32, number: usize, nodes: Vec<StudyNode> },
    DeleteChapter(u32),
}

#[derive(Clone, Debug)]
pub struct Study {
    pub id: StudyId,
    /// One with no owner is not stored.
    pub owner: Option<PlayerId>,
    /// Those who manage one that has no owner.
    pub hosts: BTreeSet<PlayerId>,
    pub title: Option<RoomName>,
    pub access: Access,
    /// The visitors who have been handed the board.
    pub editors: BTreeSet<PlayerId>,
    /// There is always one.
    chapters: Vec<Chapter>,
    /// Where the followers are.
    shown: Place,
    /// The latest last. Each is undone on the tree as its edit left it.
    undo: VecDeque<(PlayerId, Place, TreeChange)>,
    edits: u64,
    writes: Vec<Write>,
}

impl Chapter {
    pub fn title(&self) -> ChapterTitle {
        const MAX_CHARS: usize = 60;
        let short =
            |text: &Option<String>| text.as_ref().map(|it| it.chars().take(MAX_CHARS).collect());
        let names = gomoku_rules::ByColor::from_fn(|color| short(&self.record.names[color]));
        ChapterTitle { title: short(&self.record.title), names }
    }

    fn header(&self) -> Write {
        Write::Chapter {
            number: self.number,
            header: parts::header(&self.record),
            problem: self.problem,
        }
    }

    fn pieces(&self, nodes: impl IntoIterator<Item = NodeId>) -> impl Iterator<Item = Write> {
        let numbers: BTreeSet<_> =
            nodes.into_iter().map(|it| it.0 as usize / PIECE_NODES).collect();
        numbers.into_iter().map(|number| Write::Piece {
            chapter: self.number,
            number,
            nodes: parts::piece(&self.record.tree, number),
        })
    }

    fn has_problem(&self) -> bool {
        self.problem.is_some_and(|node| self.record.tree.contains(node))
    }
}

impl Study {
    /// Each chapter has its number and its problem. Deleted moves can no longer come back, and are erased.
    pub fn from_chapters(
        id: StudyId,
        chapters: impl IntoIterator<Item = (u32, Record, Option<NodeId>)>,
    ) -> Option<Study> {
        let mut writes = Vec::new();
        let restore = |(number, mut record, problem): (u32, Record, Option<NodeId>)| {
            let erased = record.tree.erase_detached();
            let (bytes, kept) =
                (parts::size(&record), problem.filter(|&node| record.tree.contains(node)));
            let chapter = Chapter { number, record: Arc::new(record), problem: kept, bytes };
            writes
                .extend(chapter.pieces(erased).chain((kept != problem).then(|| chapter.header())));
            chapter
        };
        let chapters: Vec<_> = chapters.into_iter().map(restore).collect();
        let shown = Place { chapter: chapters.first()?.number, node: NodeId::ROOT };
        Some(Study {
            id,
            owner: None,
            hosts: BTreeSet::new(),
            title: None,
            access: Access::default(),
            editors: BTreeSet::new(),
            chapters,
            shown,
            undo: VecDeque::new(),
            edits: 0,
            writes,
        })
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// What counts against the limits.
    pub fn bytes(&self) -> usize {
        self.chapters.iter().map(|it| it.bytes).sum()
    }

    /// Rises with every change to a chapter.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }

    pub fn admits(&self, player: PlayerId) -> bool {
        self.access != Access::Private || self.may_manage(player)
    }

    pub fn may_manage(&self, player: PlayerId) -> bool {
        self.owner == Some(player) || self.hosts.contains(&player)
    }

    pub fn may_edit(&self, player: PlayerId) -> bool {
        self.may_manage(player) || self.editors.contains(&player)
    }

    /// The chapters that hide nothing from this player.
    pub fn open_records(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Record>> {
        self.chapters
            .iter()
            .filter(move |it| self.may_manage(player) || !it.has_problem())
            .map(|it| &it.record)
    }

    /// All of them, for a copy or a file.
    pub fn records(&self, player: PlayerId) -> Result<Vec<&Record>, Refusal> {
        let open: Vec<_> = self.open_records(player).map(|it| &**it).collect();
        if open.len() == self.chapters.len() { Ok(open) } else { Err(Refusal::SolutionHidden) }
    }

    pub fn has_move(&self, place: Place, played: Move) -> bool {
        let tree = self.locate(place).map(|index| &self.chapters[index].record.tree);
        tree.is_ok_and(|tree| tree.children(place.node).any(|it| tree.played(it) == played))
    }

    fn index_of(&self, chapter: u32) -> Result<usize, Refusal> {
        self.chapters
            .binary_search_by_key(&chapter, |it| it.number)
            .map_err(|_| Refusal::NoLongerThere)
    }

    /// The index of its chapter, unless someone has deleted the place.
    fn locate(&self, place: Place) -> Result<usize, Refusal> {
        let index = self.index_of(place.chapter)?;
        self.chapters[index]
            .record
            .tree
            .contains(place.node)
            .then_some(index)
            .ok_or(Refusal::NoLongerThere)
    }

    /// The place, or what is left of the way to it, with the index of its chapter.
    fn nearest(&self, place: Place) -> (usize, Place) {
        let Ok(index) = self.index_of(place.chapter) else {
            return (0, Place { chapter: self.chapters[0].number, node: NodeId::ROOT });
        };
        let node = self.chapters[index].record.tree.nearest(place.node);
        (index, Place { node, ..place })
    }
}
