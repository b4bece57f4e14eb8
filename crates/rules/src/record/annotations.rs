//! What a record says about one position.

use std::fmt;

use super::text::{sanitize, sanitize_lines};
use crate::Point;

/// A figure that is drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(missing_docs)]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Shape {
    /// All four.
    pub const ALL: [Shape; 4] = [Shape::Triangle, Shape::Square, Shape::Circle, Shape::Cross];
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["triangle", "square", "circle", "cross"][*self as usize])
    }
}

/// The comment on a position, and what is drawn on its board.
///
/// A [`Tree`](super::Tree) takes control characters out of the text, and gives the lists in the
/// order of their points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Annotations {
    /// Any number of lines.
    pub comment: String,
    /// At most one for a point.
    pub shapes: Vec<(Point, Shape)>,
    /// Likewise. Each is one line, and usually a letter or two.
    pub labels: Vec<(Point, String)>,
}

/// One part of [`Annotations`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Annotation<Text> {
    Comment(Text),
    Shape(Point, Shape),
    Label(Point, Text),
}

impl Annotations {
    pub(super) fn parts(&self) -> impl Iterator<Item = Annotation<&str>> {
        let shapes = self.shapes.iter().map(|&(point, shape)| Annotation::Shape(point, shape));
        let labels = self.labels.iter().map(|(point, text)| Annotation::Label(*point, &**text));
        [Annotation::Comment(&*self.comment)].into_iter().chain(shapes).chain(labels)
    }

    /// `parts` has the latest first. Of two on one point, the later stands.
    pub(super) fn from_parts<'a>(parts: impl Iterator<Item = Annotation<&'a str>>) -> Annotations {
        let (mut all, mut comments) = (Annotations::default(), Vec::new());
        for part in parts {
            match part {
                Annotation::Comment(text) => comments.push(text),
                Annotation::Shape(point, shape) => all.shapes.push((point, shape)),
                Annotation::Label(point, text) => all.labels.push((point, text.into())),
            }
        }
        comments.reverse();
        all.comment = comments.join("\n");
        all.shapes.sort_by_key(|it| it.0);
        all.shapes.dedup_by_key(|it| it.0);
        all.labels.sort_by_key(|it| it.0);
        all.labels.dedup_by_key(|it| it.0);
        all
    }
}

impl<Text> Annotation<Text> {
    pub fn map<Other>(self, change: impl FnOnce(Text) -> Other) -> Annotation<Other> {
        match self {
            Annotation::Comment(text) => Annotation::Comment(change(text)),
            Annotation::Shape(point, shape) => Annotation::Shape(point, shape),
            Annotation::Label(point, text) => Annotation::Label(point, change(text)),
        }
    }
}

impl Annotation<&str> {
    /// `None` if nothing is left of its text.
    pub fn sanitized(self) -> Option<Annotation<String>> {
        Some(match self {
            Annotation::Comment(text) => Annotation::Comment(sanitize_lines(text)?),
            Annotation::Shape(point, shape) => Annotation::Shape(point, shape),
            Annotation::Label(point, text) => Annotation::Label(point, sanitize(text)?),
        })
    }
}
