//! A study's size, and its division into parts.
//!
//! A study is sent and stored a piece at a time, so that no step is long enough to delay a move.
//! An edit rewrites only the pieces of the nodes that it touches.

use gomoku_rules::{
    Rule,
    record::{self, Annotations, Format, NodeId, Record, Tree},
};

use crate::protocol::{Batch, Part, PartCursor, Refusal, RoomName, StudyNode};

pub const MAX_BYTES: usize = 8 << 20;
pub const MAX_CHAPTERS: usize = 500;
/// For one node's comment and marks, and for a chapter's header. It keeps a piece under a cluster's frame.
pub const MAX_TEXT_BYTES: usize = 12_000;
/// What a move counts as.
pub const NODE_BYTES: usize = 16;
/// It is part of the storage format.
pub const PIECE_NODES: usize = 64;
const BATCH_BYTES: usize = 64 << 10;
const MARK_BYTES: usize = 12;

pub fn text_size(Annotations { comment, shapes, labels }: &Annotations) -> usize {
    comment.len()
        + MARK_BYTES * (shapes.len() + labels.len())
        + labels.iter().map(|it| it.1.len()).sum::<usize>()
}

pub fn piece_size(nodes: &[StudyNode]) -> usize {
    nodes.iter().map(|it| NODE_BYTES + text_size(&it.2)).sum()
}

/// Of every node, since a deleted one keeps its place until a new move takes it.
fn text_sizes(tree: &Tree) -> impl Iterator<Item = usize> {
    (0..tree.capacity() as u32).map(|id| text_size(&tree.annotations(NodeId(id))))
}

pub fn size(record: &Record) -> usize {
    header(record).len() + text_sizes(&record.tree).map(|text| NODE_BYTES + text).sum::<usize>()
}

impl Part {
    pub fn size(&self) -> usize {
        match self {
            Part::Header(text) => text.len(),
            Part::Piece(nodes) => piece_size(nodes),
        }
    }
}

pub fn header(record: &Record) -> String {
    let (mut header, variant) = (record.without_moves(), record.variant());
    // It may be known only from the moves.
    if variant.rule() != Rule::Freestyle || variant.win_length() != 5 {
        header.set_variant(variant);
    }
    header.write(Format::Sgf).unwrap_or_default()
}

pub fn piece(tree: &Tree, number: usize) -> Vec<StudyNode> {
    let ids = (number * PIECE_NODES..tree.capacity()).take(PIECE_NODES).map(|id| NodeId(id as u32));
    ids.map(|id| (tree.played(id), tree.children(id).collect(), tree.annotations(id))).collect()
}

/// Whether these can be a study.
pub fn check(records: &[&Record]) -> Result<(), Refusal> {
    if records.len() > MAX_CHAPTERS || records.iter().map(|it| size(it)).sum::<usize>() > MAX_BYTES
    {
        return Err(Refusal::StudyTooLarge);
    }
    let longest_text = |it: &&Record| text_sizes(&it.tree).fold(header(it).len(), usize::max);
    match records.iter().map(longest_text).any(|bytes| bytes > MAX_TEXT_BYTES) {
        true => Err(Refusal::CommentTooLong),
        false => Ok(()),
    }
}

pub fn batch(records: &[&Record], mut at: PartCursor) -> Batch {
    let (mut parts, mut bytes, is_first) = (Vec::new(), 0, at == PartCursor::default());
    while let Some(record) = records.get(at.chapter).filter(|_| bytes < BATCH_BYTES) {
        for part in (at.piece == 0)
            .then(|| Part::Header(header(record)))
            .into_iter()
            .chain([Part::Piece(piece(&record.tree, at.piece))])
        {
            bytes += part.size();
            parts.push(part);
        }
        at.piece += 1;
        if at.piece * PIECE_NODES >= record.tree.capacity() {
            at = PartCursor { chapter: at.chapter + 1, piece: 0 };
        }
    }
    Batch { parts, is_first, next: (at.chapter < records.len()).then_some(at) }
}

/// For records that must travel in one command.
pub fn only_batch(records: &[&Record]) -> Result<Batch, Refusal> {
    let batch = batch(records, PartCursor::default());
    if batch.next.is_some() {
        return Err(Refusal::TooLargeToCopy);
    }
    check(records).map(|()| batch)
}

/// For a study that is made from a file.
pub fn title(records: &[&Record]) -> Option<RoomName> {
    let first = records.first()?;
    let names = first
        .names
        .black
        .as_ref()
        .zip(first.names.white.as_ref())
        .map(|(black, white)| format!("{black} – {white}"));
    let of_one_game = first.title.clone().or(names).filter(|_| records.len() == 1);
    RoomName::shortened(&of_one_game.or(first.event.clone())?)
}

/// `None` if the header is no SGF, or the nodes are no tree.
pub fn record(header: &str, nodes: impl IntoIterator<Item = StudyNode>) -> Option<Record> {
    let mut record = record::read(header.as_bytes()).ok()?.records.pop()?;
    record.tree = Tree::from_nodes(nodes)?;
    Some(record)
}

pub fn records(parts: Vec<Part>) -> Option<Vec<Record>> {
    let (mut parts, mut records) = (parts.into_iter().peekable(), Vec::new());
    while let Some(Part::Header(header)) = parts.next() {
        let pieces = std::iter::from_fn(|| {
            parts.next_if_map(|it| if let Part::Piece(nodes) = it { Ok(nodes) } else { Err(it) })
        });
        records.push(record(&header, pieces.flatten())?);
    }
    Some(records)
}
