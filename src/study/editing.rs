//! Changes to a study's chapters, and how each is undone.

use std::sync::Arc;

use gomoku_rules::{
    ByColor, Illegal, Move, Point, Position, Variant,
    record::{Annotations, NodeId, Record, Setup, Tree},
};

use super::{
    Chapter, Study, Write,
    parts::{self, MAX_CHAPTERS, MAX_TEXT_BYTES, NODE_BYTES},
};
use crate::protocol::{Edit, Mark, Place, PlayerId, Refusal, RoomName};

const UNDO_DEPTH: usize = 100;

/// Applying one returns its reverse, which undoes it.
#[derive(Clone, Debug)]
pub(super) enum TreeChange {
    Detach,
    Attach(usize),
    /// Each node with its rank among its siblings.
    Ranks(Vec<(NodeId, usize)>),
    Annotations(Annotations),
    Start(Setup, Variant),
}

impl Chapter {
    fn apply(&mut self, node: NodeId, change: TreeChange, writes: &mut Vec<Write>) -> TreeChange {
        let record = Arc::make_mut(&mut self.record);
        let (tree, mut touched) = (&mut record.tree, Vec::new());
        let reverse = match change {
            TreeChange::Detach => {
                touched.extend(tree.parent(node));
                TreeChange::Attach(tree.detach(node).unwrap_or(0))
            }
            TreeChange::Attach(rank) => {
                touched.extend(tree.parent(node));
                tree.attach(node, rank);
                TreeChange::Detach
            }
            TreeChange::Ranks(mut ranks) => {
                for (moved, rank) in &mut ranks {
                    let old = tree.detach(*moved).unwrap_or(0);
                    touched.extend(tree.parent(*moved).filter(|_| old != *rank));
                    tree.attach(*moved, std::mem::replace(rank, old));
                }
                TreeChange::Ranks(ranks)
            }
            TreeChange::Annotations(new) => {
                let old = tree.annotations(node);
                tree.set_annotations(node, &new);
                self.bytes =
                    (self.bytes + parts::text_size(&new)).saturating_sub(parts::text_size(&old));
                touched.push(node);
                TreeChange::Annotations(old)
            }
            TreeChange::Start(setup, variant) => {
                let old = TreeChange::Start(
                    std::mem::replace(&mut record.setup, setup),
                    record.variant(),
                );
                record.set_variant(variant);
                writes.push(self.header());
                old
            }
        };
        writes.extend(self.pieces(touched));
        reverse
    }
}

fn on_board(record: &Record, point: Point) -> Result<Point, Refusal> {
    record.variant().size().contains(point).then_some(point).ok_or(Illegal::OffBoard(point).into())
}

/// The change that an edit asks for.
fn plan(record: &Record, node: NodeId, edit: Edit) -> Result<TreeChange, Refusal> {
    let (tree, variant) = (&record.tree, record.variant());
    let (mut notes, mut setup) = (tree.annotations(node), record.setup.clone());
    match edit {
        Edit::Promote | Edit::Delete if node == NodeId::ROOT => return Err(Refusal::NoMoveHere),
        Edit::Promote => {
            return Ok(TreeChange::Ranks(tree.path(node).into_iter().map(|it| (it, 0)).collect()));
        }
        Edit::Delete => return Ok(TreeChange::Detach),
        Edit::Rewrite { old, new } if old == notes.comment => notes.comment = new,
        Edit::Comment(new) | Edit::Rewrite { new, .. } => notes.comment += &format!("\n{new}"),
        Edit::Mark(point, mark) => {
            on_board(record, point)?;
            notes.shapes.retain(|it| it.0 != point);
            notes.labels.retain(|it| it.0 != point);
            match mark {
                Some(Mark::Shape(shape)) => notes.shapes.push((point, shape)),
                Some(Mark::Label(text)) => notes.labels.push((point, text)),
                None => {}
            }
        }
        Edit::Stones(..) | Edit::ToMove(_) if tree.children(NodeId::ROOT).next().is_some() => {
            return Err(Refusal::HasMoves);
        }
        Edit::Stones(points, stone) => {
            points.into_iter().try_for_each(|point| {
                on_board(record, point).map(|point| setup.put(point, stone))
            })?;
            let stones = ByColor::from_fn(|color| &setup.stones[color][..]);
            Position::with_stones(variant, stones, setup.to_move).map_err(|_| Illegal::GameOver)?;
            return Ok(TreeChange::Start(setup, variant));
        }
        Edit::ToMove(to_move) => return Ok(TreeChange::Start(Setup { to_move, ..setup }, variant)),
        Edit::Rule(rule) => {
            let lenient = variant.with_strict(false).unwrap_or(variant);
            return Ok(TreeChange::Start(
                setup,
                lenient.with_rule(rule).map_err(|_| Refusal::NotOffered)?,
            ));
        }
    }
    match parts::text_size(&notes) > MAX_TEXT_BYTES {
        true => Err(Refusal::CommentTooLong),
        false => Ok(TreeChange::Annotations(notes)),
    }
}

impl Study {
    fn remember(&mut self, player: PlayerId, place: Place, undo: TreeChange) {
        if self.undo.len() == UNDO_DEPTH {
            self.undo.pop_front();
        }
        self.undo.push_back((player, place, undo));
        self.edits += 1;
    }

    /// For a legal move that is not there yet. Returns its node.
    pub(super) fn add_move(
        &mut self,
        player: PlayerId,
        place: Place,
        played: Move,
    ) -> Result<NodeId, Refusal> {
        let index = self.locate(place)?;
        let chapter = &mut self.chapters[index];
        let tree = &mut Arc::make_mut(&mut chapter.record).tree;
        if tree.children(place.node).count() >= Tree::MAX_BRANCHES
            || tree.path(place.node).len() >= Tree::MAX_DEPTH
        {
            return Err(Refusal::StudyTooLarge);
        }
        let (before, node) = (tree.capacity(), tree.add(place.node, played));
        chapter.bytes += NODE_BYTES * (tree.capacity() - before);
        self.writes.extend(chapter.pieces([place.node, node]));
        self.remember(player, Place { node, ..place }, TreeChange::Detach);
        Ok(node)
    }

    pub fn edit(&mut self, player: PlayerId, place: Place, edit: Edit) -> Result<(), Refusal> {
        let index = self.locate(place)?;
        if !self.may_edit(player) {
            return Err(Refusal::NotHoldingBoard);
        }
        if self.hidden_path(player, index, place.node).is_some() {
            return Err(Refusal::SolutionHidden);
        }
        let chapter = &mut self.chapters[index];
        let change = plan(&chapter.record, place.node, edit)?;
        let reverse = chapter.apply(place.node, change, &mut self.writes);
        self.remember(player, place, reverse);
        Ok(())
    }

    /// The latest edit, which must be the player's own unless they manage the study. Everyone is taken to it.
    pub fn undo(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let (may_edit, may_manage) = (self.may_edit(player), self.may_manage(player));
        let latest = self.undo.pop_back_if(|it| may_manage || may_edit && it.0 == player);
        let (_, place, undo) = latest.ok_or(Refusal::NothingToUndo)?;
        let index = self.index_of(place.chapter)?;
        self.chapters[index].apply(place.node, undo, &mut self.writes);
        (self.shown, self.edits) = (place, self.edits + 1);
        Ok(())
    }

    pub fn add_chapters(&mut self, records: Vec<Record>) -> Result<(), Refusal> {
        if self.chapters.len() + records.len() > MAX_CHAPTERS {
            return Err(Refusal::StudyTooLarge);
        }
        let first = self.chapters.last().map_or(0, |it| it.number + 1);
        for (record, number) in records.into_iter().zip(first..) {
            let nodes = (0..record.tree.capacity() as u32).map(NodeId);
            let chapter = Chapter {
                number,
                bytes: parts::size(&record),
                record: Arc::new(record),
                problem: None,
            };
            self.writes.extend([chapter.header()].into_iter().chain(chapter.pieces(nodes)));
            self.chapters.push(chapter);
        }
        (self.shown, self.edits) = (Place { chapter: first, node: NodeId::ROOT }, self.edits + 1);
        Ok(())
    }

    /// This cannot be undone.
    pub fn delete_chapter(&mut self, number: u32) -> Result<(), Refusal> {
        let index = self.index_of(number)?;
        if self.chapters.len() == 1 {
            return Err(Refusal::LastChapter);
        }
        self.chapters.remove(index);
        self.undo.retain(|it| it.1.chapter != number);
        self.writes.push(Write::DeleteChapter(number));
        (self.shown, self.edits) = (self.nearest(self.shown).1, self.edits + 1);
        Ok(())
    }

    fn edit_header(&mut self, index: usize, change: impl FnOnce(&mut Chapter)) {
        change(&mut self.chapters[index]);
        self.writes.push(self.chapters[index].header());
        self.edits += 1;
    }

    pub fn rename_chapter(&mut self, number: u32, title: Option<RoomName>) -> Result<(), Refusal> {
        self.edit_header(self.index_of(number)?, |it| {
            Arc::make_mut(&mut it.record).title = title.map(|it| it.to_string())
        });
        Ok(())
    }

    /// A chapter has one problem at most.
    pub fn hide(&mut self, place: Place, hidden: bool) -> Result<(), Refusal> {
        let index = self.locate(place)?;
        if hidden && self.chapters[index].record.tree.children(place.node).next().is_none() {
            return Err(Refusal::NothingToHide);
        }
        self.edit_header(index, |it| it.problem = hidden.then_some(place.node));
        Ok(())
    }
}
