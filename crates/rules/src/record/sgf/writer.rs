//! A record as FF\[4\] in UTF-8.

use super::{
    SHAPE_PROPERTIES,
    values::{ending_text, letter, rule_text},
};
use crate::{
    Color, Point, Size,
    record::{Annotations, NodeId, Record, Setup, Visit, grid, text::sanitize},
};

const MOVES_PER_LINE: usize = 12;

struct Writer {
    sgf: String,
    size: Size,
}

pub fn write(record: &Record) -> String {
    let (tree, size) = (&record.tree, record.variant().size());
    let mut writer = Writer { sgf: String::with_capacity(100 + tree.capacity() * 8), size };
    writer.header(record);
    writer.setup(&record.setup);
    // For each node on the way to this one, whether it opened a bracket.
    let mut path = Vec::new();
    for visit in tree.walk() {
        match visit {
            Visit::Enter(NodeId::ROOT) => writer.annotations(&tree.annotations(NodeId::ROOT)),
            Visit::Enter(node) => {
                let branches =
                    tree.parent(node).is_some_and(|parent| tree.children(parent).nth(1).is_some());
                writer.sgf.extend(
                    (branches || path.len().is_multiple_of(MOVES_PER_LINE)).then_some('\n'),
                );
                writer.sgf.extend(branches.then_some('('));
                writer.sgf.extend([';', letter(record.setup.mover(path.len()))]);
                writer.value(tree.played(node).point(), "");
                writer.annotations(&tree.annotations(node));
                path.push(branches);
            }
            Visit::Leave(_) => writer.sgf.extend(path.pop().unwrap_or(true).then_some(')')),
        }
    }
    writer.sgf + "\n"
}

impl Writer {
    /// A point, a text, or both with a colon between.
    fn value(&mut self, point: Option<Point>, text: &str) {
        self.sgf.push('[');
        if let Some((x, y)) = point.map(|point| grid::coordinates(point, self.size)) {
            self.sgf.extend([x, y].map(|line| char::from(b'a' + line)));
            self.sgf.extend((!text.is_empty()).then_some(':'));
        }
        for character in text.chars() {
            let is_special = matches!(character, '\\' | ']') || character == ':' && point.is_some();
            self.sgf.extend(is_special.then_some('\\').into_iter().chain([character]));
        }
        self.sgf.push(']');
    }

    /// Nothing, if there are no values.
    fn property<'a>(
        &mut self,
        mut name: &str,
        values: impl IntoIterator<Item = (Option<Point>, &'a str)>,
    ) {
        for (point, text) in values {
            self.sgf += std::mem::take(&mut name);
            self.value(point, text);
        }
    }

    fn header(&mut self, record: &Record) {
        let lines = match (self.size.width(), self.size.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        self.sgf += &format!("(;FF[4]GM[4]CA[UTF-8]SZ[{lines}]");
        for (name, value) in [
            ("RU", &record.stated.map(rule_text)),
            ("GN", &record.title),
            ("EV", &record.event),
            ("RO", &record.round),
            ("DT", &record.date),
            ("PB", &record.names.black),
            ("PW", &record.names.white),
            ("RE", &record.ending.map(ending_text)),
        ] {
            self.property(
                name,
                value.as_deref().and_then(sanitize).as_deref().map(|text| (None, text)),
            );
        }
    }

    fn setup(&mut self, setup: &Setup) {
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            self.property(name, setup.stones[color].iter().map(|&point| (Some(point), "")));
        }
        if *setup != Setup::default() {
            self.sgf += &format!("PL[{}]", letter(setup.to_move));
        }
    }

    fn annotations(&mut self, Annotations { comment, shapes, labels }: &Annotations) {
        self.property("C", (!comment.is_empty()).then_some((None, &**comment)));
        for (shape, name) in SHAPE_PROPERTIES {
            self.property(
                name,
                shapes.iter().filter(|it| it.1 == shape).map(|it| (Some(it.0), "")),
            );
        }
        self.property("LB", labels.iter().map(|it| (Some(it.0), &*it.1)));
    }
}
