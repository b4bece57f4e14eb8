//! Records to entries.

use std::borrow::Cow;

use super::{
    HEADER_BYTES, MAGIC, SETUP_COMMENT, SHAPE_LABELS,
    entry::{Entry, HAS_SIBLING, IS_LEAF, LABEL_ONLY, MARKED, point_byte},
};
use crate::{
    Move, Point, Size,
    record::{Annotations, NodeId, Record, Shape, Tree, Visit, WriteError, encoding},
};

/// RenLib refuses later versions.
const WITH_ROOT: [u8; 2] = [3, 4];
/// For a library that begins at h8 and has no passes.
const WITHOUT_ROOT: [u8; 2] = [3, 0];

/// All in one tree, with setup stones as moves.
fn joined<'a>(records: &[&'a Record]) -> Cow<'a, Tree> {
    let setup_moves = match records {
        [only] if only.setup.as_moves().is_empty() => return Cow::Borrowed(&only.tree),
        [only] => Some(only.setup.as_moves().len()),
        _ => None,
    };
    let mut tree = Tree::default();
    let comment = setup_moves.map(|count| format!("{SETUP_COMMENT}{count}")).unwrap_or_default();
    tree.set_annotations(NodeId::ROOT, &Annotations { comment, ..Annotations::default() });
    for record in records {
        let start = record
            .setup
            .as_moves()
            .into_iter()
            .fold(NodeId::ROOT, |node, played| tree.add(node, played));
        tree.merge(start, &record.tree);
    }
    Cow::Owned(tree)
}

fn needs_root(tree: &Tree) -> bool {
    let first_moves = tree.children(NodeId::ROOT).map(|node| tree.played(node));
    !first_moves.eq([Move::Stone(Size::STANDARD.center())])
        || tree.annotations(NodeId::ROOT) != Annotations::default()
        || tree.nodes().skip(1).any(|node| tree.played(node) == Move::Pass)
}

/// One line is a title, and more are a body with no title.
fn comment_text(comment: &str) -> Cow<'_, str> {
    if comment.contains('\n') {
        format!("\u{8}{}", comment.replace('\n', "\r\n")).into()
    } else {
        comment.into()
    }
}

/// A node's annotations as the format has them.
struct Notes {
    comment: String,
    marked: bool,
    labels: Vec<(Point, String)>,
}

impl Notes {
    fn of(tree: &Tree, node: NodeId) -> Notes {
        let Annotations { comment, mut shapes, mut labels } = tree.annotations(node);
        let own = tree.played(node).point().map(|point| (point, Shape::Cross));
        let marked = shapes.extract_if(.., |it| Some(*it) == own).count() > 0;
        labels.extend(
            shapes.into_iter().map(|(point, shape)| (point, SHAPE_LABELS[shape as usize].1.into())),
        );
        Notes { comment, marked, labels }
    }
}

/// The labels of a position whose children are being written.
struct Labels {
    /// In the reverse order of the children, and empty for one with none.
    on_children: Vec<String>,
    /// These follow the children, as entries of their own.
    elsewhere: Vec<(Point, String)>,
}

impl Labels {
    fn divide(tree: &Tree, node: NodeId, mut labels: Vec<(Point, String)>) -> Labels {
        let mut on_children = Vec::new();
        for child in tree.children(node) {
            if labels.is_empty() {
                break;
            }
            let index = labels.iter().position(|it| Move::Stone(it.0) == tree.played(child));
            on_children.push(index.map(|index| labels.remove(index).1).unwrap_or_default());
        }
        on_children.reverse();
        Labels { on_children, elsewhere: labels }
    }
}

pub fn write(records: &[&Record]) -> Result<Vec<u8>, WriteError> {
    records.iter().try_for_each(|record| record.ensure_standard_size())?;
    let tree = joined(records);
    let texts = tree
        .nodes()
        .map(|node| tree.annotations(node))
        .flat_map(|it| [it.comment].into_iter().chain(it.labels.into_iter().map(|label| label.1)));
    let (encoding, has_root) = (encoding::code_page_for(texts), needs_root(&tree));
    let mut file = [MAGIC, if has_root { &WITH_ROOT } else { &WITHOUT_ROOT }].concat();
    file.resize(HEADER_BYTES, 0xff);

    let flag_if = |holds: bool, flag: u8| if holds { flag } else { 0 };
    let mut path: Vec<Labels> = Vec::new();
    for visit in tree.walk() {
        let Visit::Enter(node) = visit else {
            let mut rest = path.pop().into_iter().flat_map(|it| it.elsewhere).peekable();
            while let Some((point, label)) = rest.next() {
                let flags = LABEL_ONLY | IS_LEAF | flag_if(rest.peek().is_some(), HAS_SIBLING);
                Entry {
                    point: point_byte(point.into()),
                    flags,
                    comment: &[],
                    label: &encoding.encode(&label).0,
                }
                .write(&mut file);
            }
            continue;
        };
        let Notes { comment, marked, labels } = Notes::of(&tree, node);
        let has_sibling = tree.next_sibling(node).is_some()
            || path.last().is_some_and(|it| !it.elsewhere.is_empty());
        let is_leaf = labels.is_empty() && tree.children(node).next().is_none();
        let label = path.last_mut().and_then(|it| it.on_children.pop()).unwrap_or_default();
        if node != NodeId::ROOT || has_root {
            Entry {
                point: point_byte(tree.played(node)),
                flags: flag_if(has_sibling, HAS_SIBLING)
                    | flag_if(is_leaf, IS_LEAF)
                    | flag_if(marked, MARKED),
                comment: &encoding.encode(&comment_text(&comment)).0,
                label: &encoding.encode(&label).0,
            }
            .write(&mut file);
        }
        path.push(Labels::divide(&tree, node, labels));
    }
    Ok(file)
}
