//! Entries to a tree.

use std::iter;

use encoding_rs::Encoding;

use super::{
    HEADER_BYTES, MAGIC, SETUP_COMMENT, SHAPE_LABELS,
    entry::{Entry, HAS_SIBLING, IS_LEAF, LABEL_ONLY, MARKED, NO_POINT},
};
use crate::{
    Move, Size,
    record::{
        ReadError, Reading, Setup, Shape, Tree, Warning, annotations::Annotation, draft::Draft,
        encoding, reading::Collector,
    },
};

const MAJOR_VERSION: u8 = 3;

/// Each entry with its offset. One spare byte at the end is ignored: real files have a newline there.
fn entries(file: &[u8]) -> impl Iterator<Item = Result<(usize, Entry<'_>), ReadError>> {
    let mut rest = &file[HEADER_BYTES..];
    iter::from_fn(move || {
        let offset = file.len() - rest.len();
        let cut_off = || ReadError::new(offset, "the library is cut off inside a move");
        (rest.len() > 1)
            .then(|| Entry::take(&mut rest).map(|entry| (offset, entry)).ok_or_else(cut_off))
    })
}

pub fn read(file: &[u8], mut collector: Collector) -> Result<Reading, ReadError> {
    read_tree(file, &mut collector).map_err(ReadError::in_bytes)?;
    collector.warnings = collector.warnings.into_iter().map(Warning::in_bytes).collect();
    collector.finish()
}

fn read_tree(file: &[u8], collector: &mut Collector) -> Result<(), ReadError> {
    let header = file
        .get(..HEADER_BYTES)
        .ok_or_else(|| ReadError::new(file.len(), "the library is cut off inside its header"))?;
    if header[MAGIC.len()] > MAJOR_VERSION {
        return Err(ReadError::of_file(format!(
            "a RenLib library of version {}, which is not read",
            header[MAGIC.len()]
        )));
    }
    let (mut count, mut sample) = (0, encoding::Sample::default());
    for entry in entries(file) {
        entry?.1.encoded_texts().into_iter().for_each(|text| sample.add(text));
        count += 1;
    }
    let mut reader =
        Reader { draft: Draft::new(HEADER_BYTES, Size::STANDARD), encoding: sample.guess() };
    (reader.draft.lenient, reader.draft.builder.joins_equal_moves) = (true, true);
    reader.draft.builder.tree.reserve(count.min(Collector::MAX_ITEMS));

    let mut entries = entries(file).flatten().peekable();
    if let Some((_, root)) = entries.next_if(|(_, first)| first.point == NO_POINT) {
        let root = reader.set_up(root, &mut entries)?;
        reader.annotate(&root);
    }
    // For each later sibling to come, the number of moves before it.
    let (mut branches, mut next_branch) = (Vec::new(), None);
    let mut is_whole = entries.peek().is_none();
    for (offset, entry) in entries {
        if is_whole {
            collector
                .warnings
                .push(Warning::new(offset, "what follows the library's last move is left out"));
            break;
        }
        next_branch.take().into_iter().for_each(|depth| reader.draft.branch(depth));
        branches.extend(entry.has(HAS_SIBLING).then(|| reader.draft.builder.depth()));
        reader.add(offset, &entry)?;
        collector.check_size(offset, &reader.draft)?;
        next_branch = entry.has(IS_LEAF).then(|| branches.pop()).flatten();
        is_whole = entry.has(IS_LEAF) && next_branch.is_none();
    }
    if !is_whole {
        collector.warnings.push(Warning::new(
            file.len(),
            "the library ends before its last variations; it may be cut off",
        ));
    }
    collector.add(reader.draft)
}

struct Reader {
    draft: Draft,
    encoding: &'static Encoding,
}

impl Reader {
    /// Takes the moves that stand for setup stones, if the root says so. Returns the entry of the starting position.
    fn set_up<'a>(
        &mut self,
        root: Entry<'a>,
        entries: &mut impl Iterator<Item = (usize, Entry<'a>)>,
    ) -> Result<Entry<'a>, ReadError> {
        let stated = str::from_utf8(root.comment)
            .ok()
            .and_then(|text| text.strip_prefix(SETUP_COMMENT)?.parse().ok());
        let (mut setup, mut last) = (Setup::default(), root);
        for (offset, entry) in
            entries.take(stated.filter(|&count| count <= Tree::MAX_DEPTH).unwrap_or(0))
        {
            let (Ok(played), false) = (entry.played(), entry.has(HAS_SIBLING)) else {
                return Err(ReadError::new(
                    offset,
                    "the moves that set up the board have been changed; delete the first comment in RenLib",
                ));
            };
            let color = setup.to_move;
            played.point().into_iter().for_each(|point| setup.put(point, Some(color)));
            (setup.to_move, last) = (!color, entry);
        }
        self.draft.set_up(setup);
        Ok(last)
    }

    fn add(&mut self, offset: usize, entry: &Entry<'_>) -> Result<(), ReadError> {
        // A label is drawn in the position before its move.
        if let (Ok(Move::Stone(point)), false) = (entry.played(), entry.label.is_empty()) {
            let text = self.encoding.decode_without_bom_handling(entry.label).0;
            let shape = SHAPE_LABELS.iter().find(|it| it.1 == text);
            self.draft.builder.annotate(
                shape.map_or(Annotation::Label(point, &text), |it| Annotation::Shape(point, it.0)),
            );
        }
        if !entry.has(LABEL_ONLY) {
            self.draft.play(offset, entry.played())?;
        }
        self.annotate(entry);
        Ok(())
    }

    fn annotate(&mut self, entry: &Entry<'_>) {
        if let (Ok(Move::Stone(point)), true) = (entry.played(), entry.has(MARKED)) {
            self.draft.builder.annotate(Annotation::Shape(point, Shape::Cross));
        }
        if !entry.comment.is_empty() {
            // A backspace ends the title.
            let comment = entry.comment(|text| self.encoding.decode_without_bom_handling(text).0);
            self.draft.comment(&comment.replace('\u{8}', "\n"));
        }
    }
}
