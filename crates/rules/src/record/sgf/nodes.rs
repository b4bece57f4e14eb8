//! What the properties of a node mean: stones, moves, comments and marks.

use super::{SHAPE_PROPERTIES, syntax::Property};
use crate::{
    ByColor, Color, Move, Point, Size,
    record::{
        ReadError, Setup, Warning, annotations::Annotation, draft::Draft, grid, reading::Collector,
        text::quote,
    },
};

pub struct Reader {
    draft: Draft,
    /// For each open bracket, the number of moves before it.
    brackets: Vec<usize>,
    /// Where the next bracket branches off, after one has closed.
    branch: Option<usize>,
    /// The starting position, until the first move.
    setup: Option<Setup>,
    stated_to_move: Option<Color>,
    /// Each is given once for a game.
    warned: Vec<&'static str>,
}

fn color_of(letter: char) -> Color {
    if matches!(letter, 'B' | 'b' | '1') { Color::Black } else { Color::White }
}

impl Reader {
    pub fn new(draft: Draft) -> Reader {
        let (brackets, branch, stated_to_move, warned) = Default::default();
        Reader { draft, brackets, branch, setup: Some(Setup::default()), stated_to_move, warned }
    }

    pub fn open(&mut self) {
        self.branch.take().into_iter().for_each(|depth| self.draft.branch(depth));
        self.brackets.push(self.draft.builder.depth());
    }

    pub fn close(&mut self) {
        self.branch = self.brackets.pop();
    }

    pub fn finish(mut self) -> Draft {
        self.end_setup(None);
        self.draft
    }

    /// `first` is the colour of the first move.
    fn end_setup(&mut self, first: Option<Color>) {
        if let Some(Setup { stones, .. }) = self.setup.take() {
            let by_counts =
                if stones.black.len() > stones.white.len() { Color::White } else { Color::Black };
            self.draft.set_up(Setup {
                stones,
                to_move: self.stated_to_move.or(first).unwrap_or(by_counts),
            });
        }
    }

    fn warn(&mut self, line: usize, message: &'static str, collector: &mut Collector) {
        if !self.warned.contains(&message) {
            self.warned.push(message);
            collector.warnings.push(Warning::new(line, message));
        }
    }

    /// A node's properties have no order: stones come before its move, and its comment is about that move.
    pub fn node(
        &mut self,
        properties: &[Property<'_>],
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        self.add_stones(properties, collector)?;
        for property in properties {
            match property.name() {
                "B" => self.play(property, Some(Color::Black), property.raw, collector)?,
                "W" => self.play(property, Some(Color::White), property.raw, collector)?,
                // Gomoku Quest's first three moves, and its fourth.
                "QPR" | "QSLW" => {
                    let mut values =
                        property.raw.split(',').filter(|value| !value.trim().is_empty());
                    values.try_for_each(|value| self.play(property, None, value, collector))?
                }
                "PL" if self.brackets.len() == 1 => {
                    self.stated_to_move = property.raw.trim().chars().next().map(color_of)
                }
                _ => {}
            }
        }
        for property in properties.iter().filter(|it| !it.raw.is_empty()) {
            if self.annotate(property).is_none() {
                self.warn(property.line, "marks that are not on the board are left out", collector);
            }
            collector.check_size(property.line, &self.draft)?;
        }
        Ok(())
    }

    fn add_stones(
        &mut self,
        properties: &[Property<'_>],
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        let (mut added, mut first) = (ByColor::<Vec<Point>>::default(), None);
        for property in properties
            .iter()
            .filter(|it| matches!(it.name(), "AB" | "AW" | "AE") && !it.raw.is_empty())
        {
            let points = rectangle(property.raw, self.draft.variant.size())
                .ok_or_else(|| property.fault("not a point on the board"))?;
            let color =
                property.name().chars().nth(1).filter(|&letter| letter != 'E').map(color_of);
            self.draft.builder.items += points.len();
            collector.check_size(property.line, &self.draft)?;
            for point in points {
                if added.find(|placed| placed.contains(&point)).is_some() {
                    return Err(property.fault(format!("{point} is set up twice")));
                }
                color.into_iter().for_each(|color| added[color].push(point));
                // Stones inside a variation are not those of the others.
                match self.setup.as_mut().filter(|_| self.brackets.len() == 1) {
                    Some(setup) => setup.put(point, color),
                    None if color.is_some() => _ = first.get_or_insert(property.line),
                    None => return Err(property.fault("stones cannot be removed during a game")),
                }
            }
        }
        first.map_or(Ok(()), |line| self.play_stones(line, added, collector))
    }

    fn play_stones(
        &mut self,
        line: usize,
        stones: ByColor<Vec<Point>>,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        self.warn(line, "stones that are added during a game are read as moves", collector);
        self.end_setup(None);
        let mut left = ByColor::from_fn(|color| &stones[color][..]);
        while left.find(|stones| !stones.is_empty()).is_some() {
            let next = left[self.mover()].split_off_first();
            self.draft.play(line, Ok(next.map_or(Move::Pass, |&point| point.into())))?;
        }
        Ok(())
    }

    fn mover(&self) -> Color {
        self.draft.setup().mover(self.draft.builder.depth())
    }

    fn play(
        &mut self,
        property: &Property<'_>,
        color: Option<Color>,
        value: &str,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        self.end_setup(color);
        let (value, size) = (value.trim(), self.draft.variant.size());
        let passes = value.is_empty()
            || value.eq_ignore_ascii_case("pass")
            || value.eq_ignore_ascii_case("tt") && grid::point(19, 19, size).is_none();
        let played = match coordinates(value) {
            _ if passes => Ok(Move::Pass),
            Some((x, y)) => grid::point(x, y, size).map(Move::Stone).ok_or_else(|| quote(value)),
            None => return Err(property.fault("a point is two letters, such as hh")),
        };
        if color.is_some_and(|color| color != self.mover()) {
            self.warn(
                property.line,
                "one colour moves twice in a row, so a pass is put between",
                collector,
            );
            self.draft.play(property.line, Ok(Move::Pass))?;
        }
        self.draft.play(property.line, played)
    }

    /// `None` if it marks no point of the board.
    fn annotate(&mut self, property: &Property<'_>) -> Option<()> {
        let (size, builder) = (self.draft.variant.size(), &mut self.draft.builder);
        match property.name() {
            "C" => builder.annotate(Annotation::Comment(&property.text())),
            "LB" => {
                let value = property.text();
                let (point, text) = value.split_once(':')?;
                let (x, y) = coordinates(point)?;
                builder.annotate(Annotation::Label(grid::point(x, y, size)?, text));
            }
            name if let Some(&(shape, _)) = SHAPE_PROPERTIES.iter().find(|it| it.1 == name) => {
                rectangle(property.raw, size)?
                    .into_iter()
                    .for_each(|point| builder.annotate(Annotation::Shape(point, shape)))
            }
            _ => {}
        }
        Some(())
    }
}

/// Capitals would name lines beyond 26, which no board here has, so they read as small letters.
fn coordinates(value: &str) -> Option<(i32, i32)> {
    let index = |letter: u8| {
        letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'))
    };
    match *value.trim().as_bytes() {
        [x, y] => Some((index(x)?, index(y)?)),
        _ => None,
    }
}

/// The points of `hh`, or of `aa:cc` from corner to corner.
fn rectangle(value: &str, size: Size) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let ((left, top), (right, bottom)) = (coordinates(from)?, coordinates(to)?);
    let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| grid::point(x, y, size)));
    points.collect::<Option<Vec<_>>>().filter(|points| !points.is_empty())
}
