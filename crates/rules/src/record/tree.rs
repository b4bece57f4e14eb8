//! Moves with their variations.
//!
//! Libraries have millions of nodes, so nodes, annotations and text are three flat arrays that
//! refer to each other by index. Nothing here recurses.

use std::{iter, ops::Range};

use super::annotations::{Annotation, Annotations};
use crate::Move;

/// The root is nobody's child or sibling, so as a link its index stands for none.
const NONE: u32 = 0;

/// A position in a [`Tree`]. It stays the same while the tree is edited.
///
/// The methods of a tree panic on one that is not below [`Tree::capacity`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(pub u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);

    fn of_link(link: u32) -> Option<NodeId> {
        (link != NONE).then_some(NodeId(link))
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    /// Whether it is among its parent's children.
    is_attached: bool,
    parent: u32,
    first_child: u32,
    next_sibling: u32,
}

const BLANK: Node = Node {
    played: Move::Pass,
    is_attached: false,
    parent: NONE,
    first_child: NONE,
    next_sibling: NONE,
};

#[derive(Clone, Debug)]
struct Stored {
    annotation: Annotation<Range<u32>>,
    /// The node's annotation before it, counted from one.
    previous: u32,
}

/// A step of [`Tree::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Comes before the node's children.
    Enter(NodeId),
    /// Comes after them.
    Leave(NodeId),
}

/// Moves with their variations. Colours alternate, and each node's first child is its main line.
///
/// ```
/// use gomoku_rules::record::{NodeId, Tree};
///
/// let mut tree = Tree::default();
/// let first = tree.add(NodeId::ROOT, "h8".parse()?);
/// tree.add(first, "h9".parse()?);
/// let variation = tree.add(first, "i9".parse()?);
/// tree.detach(variation);
/// tree.attach(variation, 0);
/// assert_eq!(tree.main_line(NodeId::ROOT).last(), Some(variation));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// Each node's latest annotation, counted from one. It ends at the last node that has any.
    latest: Vec<u32>,
    annotations: Vec<Stored>,
    text: String,
    /// Bytes of `annotations` and `text` that no node refers to any more.
    garbage: usize,
    /// Nodes that can be used again.
    free: Vec<NodeId>,
}

impl Default for Tree {
    fn default() -> Tree {
        let (latest, annotations, text, free) = Default::default();
        Tree { nodes: vec![BLANK], latest, annotations, text, garbage: 0, free }
    }
}

impl Tree {
    /// The most moves in one line.
    pub const MAX_DEPTH: usize = 900;
    /// The most children of one node.
    pub const MAX_BRANCHES: usize = 512;

    /// Every [`NodeId`] is below this.
    pub fn capacity(&self) -> usize {
        self.nodes.len()
    }

    /// The move that leads to a node. For the root it is a pass.
    pub fn played(&self, node: NodeId) -> Move {
        self.nodes[node.index()].played
    }

    /// `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| NodeId(self.nodes[node.index()].parent))
    }

    /// The main line's comes first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    fn first_child(&self, node: NodeId) -> Option<NodeId> {
        NodeId::of_link(self.nodes[node.index()].first_child)
    }

    pub(super) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        NodeId::of_link(self.nodes[node.index()].next_sibling)
    }

    /// The nodes after this one, by each first child.
    pub fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(from), |&node| self.first_child(node))
    }

    /// The nodes from the first move to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let ancestors = iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<_> = ancestors.filter(|&node| node != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// Whether the root leads to it. This takes any id.
    pub fn contains(&self, node: NodeId) -> bool {
        self.nearest(node) == node
    }

    /// The last node on the way to this one that the root still leads to. This takes any id.
    pub fn nearest(&self, node: NodeId) -> NodeId {
        let path = if node.index() < self.nodes.len() { self.path(node) } else { Vec::new() };
        path.into_iter()
            .take_while(|it| self.nodes[it.index()].is_attached)
            .last()
            .unwrap_or_default()
    }

    /// Whether there is more than the main line.
    pub fn has_variations(&self) -> bool {
        self.main_line(NodeId::ROOT).any(|node| self.next_sibling(node).is_some())
    }

    /// Whether any node has been given a comment or a mark.
    pub fn is_annotated(&self) -> bool {
        self.latest.iter().any(|&link| link != NONE)
    }

    /// Every node in depth-first order, from the root.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        iter::successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(node) => {
                Some(self.first_child(node).map_or(Visit::Leave(node), Visit::Enter))
            }
            Visit::Leave(node) => self
                .next_sibling(node)
                .map(Visit::Enter)
                .or_else(|| self.parent(node).map(Visit::Leave)),
        })
    }

    /// The same, with each node once.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk()
            .filter_map(|visit| if let Visit::Enter(node) = visit { Some(node) } else { None })
    }

    /// The child with this move, which is made the last if there is none. The move is not judged.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let known = self.children(parent).find(|&child| self.played(child) == played);
        known.unwrap_or_else(|| self.push(parent, played).0)
    }

    /// Makes a last child, and says how many stand before it.
    pub(super) fn push(&mut self, parent: NodeId, played: Move) -> (NodeId, usize) {
        let id = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(BLANK);
            NodeId(self.nodes.len() as u32 - 1)
        });
        self.nodes[id.index()] = Node { played, parent: parent.0, ..BLANK };
        (id, self.attach(id, usize::MAX))
    }

    pub(super) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve_exact(nodes);
    }

    /// The link that leads to the child with this rank, or else the one after the last. Returns its rank too.
    fn link_to(&mut self, parent: NodeId, rank: usize) -> (&mut u32, usize) {
        match self.children(parent).take(rank).zip(1..).last() {
            Some((before, rank)) => (&mut self.nodes[before.index()].next_sibling, rank),
            None => (&mut self.nodes[parent.index()].first_child, 0),
        }
    }

    /// Takes a node and all that follows it out of the tree, and returns the rank that it had among
    /// its siblings. `None` for the root, and for a node that is detached already.
    pub fn detach(&mut self, node: NodeId) -> Option<usize> {
        let parent = self.parent(node)?;
        let rank = self.children(parent).position(|child| child == node)?;
        let next = std::mem::replace(&mut self.nodes[node.index()].next_sibling, NONE);
        *self.link_to(parent, rank).0 = next;
        self.nodes[node.index()].is_attached = false;
        Some(rank)
    }

    /// Puts a detached node back under its parent, at this rank or else last. Returns the rank.
    pub fn attach(&mut self, node: NodeId, rank: usize) -> usize {
        let (link, rank) = self.link_to(NodeId(self.nodes[node.index()].parent), rank);
        let next = std::mem::replace(link, node.0);
        let node = &mut self.nodes[node.index()];
        (node.next_sibling, node.is_attached) = (next, true);
        rank
    }

    /// Erases the detached nodes, whose ids are then used again. Returns those that held anything.
    pub fn erase_detached(&mut self) -> Vec<NodeId> {
        let mut reached = vec![false; self.nodes.len()];
        self.nodes().for_each(|node| reached[node.index()] = true);
        self.free = (0..).map(NodeId).zip(reached).filter(|it| !it.1).map(|it| it.0).collect();
        let mut erased = self.free.clone();
        erased.retain(|node| {
            let annotated =
                self.latest.get_mut(node.index()).is_some_and(|link| std::mem::take(link) != NONE);
            let old = std::mem::replace(&mut self.nodes[node.index()], BLANK);
            annotated || old.played != Move::Pass || old.first_child != NONE
        });
        erased
    }

    /// The comment and the marks of the position after a node's move.
    pub fn annotations(&self, node: NodeId) -> Annotations {
        let stored = |link: u32| self.annotations.get(link.checked_sub(1)? as usize);
        let latest = self.latest.get(node.index()).and_then(|&link| stored(link));
        let text = |span: Range<u32>| &self.text[span.start as usize..span.end as usize];
        let all = iter::successors(latest, |it| stored(it.previous));
        Annotations::from_parts(all.map(|it| it.annotation.clone().map(text)))
    }

    /// Replaces them.
    pub fn set_annotations(&mut self, node: NodeId, annotations: &Annotations) {
        for old in self.annotations(node).parts() {
            self.garbage += size_of::<Stored>();
            old.map(|text| self.garbage += text.len());
        }
        self.latest.get_mut(node.index()).into_iter().for_each(|link| *link = NONE);
        annotations.parts().for_each(|part| self.annotate(node, part));
        if 2 * self.garbage > self.annotation_bytes() {
            self.collect_garbage();
        }
    }

    fn annotation_bytes(&self) -> usize {
        size_of_val(&self.latest[..]) + size_of_val(&self.annotations[..]) + self.text.len()
    }

    fn collect_garbage(&mut self) {
        let mut kept = Tree::default();
        for node in (0..self.latest.len() as u32).map(NodeId) {
            self.annotations(node).parts().for_each(|part| kept.annotate(node, part));
        }
        (self.latest, self.annotations, self.text, self.garbage) =
            (kept.latest, kept.annotations, kept.text, 0);
    }

    pub(super) fn annotate(&mut self, node: NodeId, annotation: Annotation<&str>) {
        let Some(annotation) = annotation.sanitized() else { return };
        let annotation = annotation.map(|text| {
            self.text += &text;
            (self.text.len() - text.len()) as u32..self.text.len() as u32
        });
        self.latest.resize(self.latest.len().max(node.index() + 1), NONE);
        let previous =
            std::mem::replace(&mut self.latest[node.index()], self.annotations.len() as u32 + 1);
        self.annotations.push(Stored { annotation, previous });
    }

    /// Adds another tree's moves and annotations, with its root at `at`. Equal moves are joined.
    pub fn merge(&mut self, at: NodeId, other: &Tree) {
        let mut path = Vec::new();
        for visit in other.walk() {
            match visit {
                Visit::Enter(node) => {
                    let own =
                        path.last().map_or(at, |&parent| self.add(parent, other.played(node)));
                    other.annotations(node).parts().for_each(|part| self.annotate(own, part));
                    path.push(own);
                }
                Visit::Leave(_) => _ = path.pop(),
            }
        }
    }

    /// Rebuilds a tree from the move, the children and the annotations of each id in turn.
    /// `None` if they are not a tree.
    pub fn from_nodes(
        nodes: impl IntoIterator<Item = (Move, Vec<NodeId>, Annotations)>,
    ) -> Option<Tree> {
        let (mut tree, mut links) = (Tree { nodes: Vec::new(), ..Tree::default() }, Vec::new());
        for (id, (played, children, annotations)) in (0..).map(NodeId).zip(nodes) {
            tree.nodes.push(Node { played, ..BLANK });
            tree.set_annotations(id, &annotations);
            links.extend(children.into_iter().map(|child| (id, child)));
        }
        let mut has_parent = vec![false; tree.nodes.len()];
        *has_parent.first_mut()? = true;
        for (parent, child) in links.into_iter().rev() {
            (!std::mem::replace(has_parent.get_mut(child.index())?, true)).then_some(())?;
            tree.nodes[child.index()].parent = parent.0;
            tree.attach(child, 0);
        }
        Some(tree)
    }
}

/// By moves and annotations, whatever the ids.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        let content = |tree: &Tree, visit| match visit {
            Visit::Enter(node) => Some((tree.played(node), tree.annotations(node))),
            Visit::Leave(_) => None,
        };
        self.walk().map(|it| content(self, it)).eq(other.walk().map(|it| content(other, it)))
    }
}

impl Eq for Tree {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaced_comments_are_freed() {
        let comment = |text: String| Annotations { comment: text, ..Annotations::default() };
        let mut tree = Tree::default();
        let node = tree.add(NodeId::ROOT, Move::Pass);
        tree.set_annotations(node, &comment("kept".into()));
        (0..1000)
            .for_each(|it| tree.set_annotations(NodeId::ROOT, &comment(format!("{it:0>1000}"))));
        assert!(tree.annotation_bytes() < 4000, "{}", tree.annotation_bytes());
        assert_eq!(tree.annotations(node).comment, "kept");
        assert!(tree.annotations(NodeId::ROOT).comment.ends_with("0999"));
    }
}
