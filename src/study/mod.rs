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

use gomoku_rules::record::{NodeId, Record};

pub use self::navigation::Viewer;
use self::{editing::Undo, parts::PIECE_NODES};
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
    /// One with no owner is not stored, and its editors manage it.
    pub owner: Option<PlayerId>,
    pub title: Option<RoomName>,
    pub access: Access,
    /// Those who have the board, beside the owner.
    pub editors: BTreeSet<PlayerId>,
    /// There is always one.
    chapters: Vec<Chapter>,
    /// Where the followers are.
    shown: Place,
    /// The latest last. Each is undone on the tree as its edit left it.
    undo: VecDeque<(PlayerId, Place, Undo)>,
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
    pub fn new(
        id: StudyId,
        chapters: impl IntoIterator<Item = (u32, Record, Option<NodeId>)>,
    ) -> Option<Study> {
        let (owner, title, access, editors, undo, edits, mut writes): (_, _, _, _, _, _, Vec<_>) =
            Default::default();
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
        Some(Study { id, owner, title, access, editors, chapters, shown, undo, edits, writes })
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// What counts against the limits. Deleted moves count until it is next loaded.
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
        self.owner.map_or(self.editors.contains(&player), |owner| owner == player)
    }

    pub fn may_edit(&self, player: PlayerId) -> bool {
        self.owner == Some(player) || self.editors.contains(&player)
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
        let (tree, mut node) = (&self.chapters[index].record.tree, NodeId::ROOT);
        // A new chapter can have the number of one that was deleted.
        let path = if (place.node.0 as usize) < tree.capacity() {
            tree.path(place.node)
        } else {
            Vec::new()
        };
        for next in path {
            if tree.children(node).all(|child| child != next) {
                break;
            }
            node = next;
        }
        (index, Place { node, ..place })
    }
}
