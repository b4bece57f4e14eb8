//! A record's final position as a picture to take away, in the screen's own drawing.

use gomoku_rules::{
    Color, Point, Size,
    record::{Annotations, NodeId, Record},
};

use super::{Art, Board, Label};
use crate::{
    protocol::ThemeName,
    terminal::graphics::{Artwork, Bitmap},
};

/// The pixels of a point's square.
pub(super) const STEP: u32 = 48;
/// The size of a terminal's cell at which a board of this pitch has such squares.
const CELL: (u32, u32) = (STEP / 4, STEP / 2);
const PITCH: u8 = 2;
pub(super) const MARGIN: (u32, u32) = (CELL.0 * Board::LABEL_COLUMNS as u32, CELL.1);

pub struct Diagram {
    pub(super) size: Size,
    /// The lowest first.
    pub(super) layers: Vec<(Point, Art)>,
    pub(super) title: String,
    pub(super) comment: String,
}

impl Diagram {
    /// The end of the main line, with its moves numbered and its marks.
    pub fn of(record: &Record) -> Diagram {
        let end = record.tree.main_line(NodeId::ROOT).last().unwrap_or_default();
        let (position, moves) = (record.position_at(end), record.moves_to(end));
        let Annotations { comment, shapes, labels } = record.tree.annotations(end);
        let (board, mut layers) = (position.board(), Vec::new());
        for point in board.size().points() {
            let (stone, index) =
                (board.get(point), moves.iter().position(|it| it.point() == Some(point)));
            let label = labels
                .iter()
                .find(|it| it.0 == point)
                .map(|it| Art::Label(Label::new(&it.1), stone));
            let shape = shapes.iter().find(|it| it.0 == point).map(|it| Art::Shape(it.1, stone));
            let number =
                index.zip(stone).map(|(index, color)| Art::Number(index as u16 + 1, color));
            let wins = position.winning_run().is_some_and(|run| run.points().any(|it| it == point));
            let is_last = index.is_some_and(|index| index + 1 == moves.len());
            let ring = is_last.then_some(Art::LastMoveRing).or(wins.then_some(Art::Winning));
            layers.extend(
                [stone.map(Art::Stone), label.or(shape).or(number), ring]
                    .into_iter()
                    .flatten()
                    .map(|art| (point, art)),
            );
        }
        let names: Vec<_> =
            Color::ALL.iter().filter_map(|&color| record.names[color].as_deref()).collect();
        let title = if names.is_empty() {
            record.title.clone().unwrap_or_default()
        } else {
            names.join(" – ")
        };
        Diagram { size: board.size(), layers, title, comment }
    }

    pub(super) fn pixels(&self) -> (u32, u32) {
        (
            u32::from(self.size.width()) * STEP + 2 * MARGIN.0,
            u32::from(self.size.height()) * STEP + 2 * MARGIN.1,
        )
    }

    /// The top left of a point's square.
    pub(super) fn corner(&self, point: Point) -> (u32, u32) {
        (
            MARGIN.0 + u32::from(point.column()) * STEP,
            MARGIN.1 + u32::from(self.size.height() - 1 - point.row()) * STEP,
        )
    }

    pub fn to_png(&self) -> Vec<u8> {
        let drawn = |art: Art, size| {
            let mut bitmap = Bitmap::window(size, (0, 0), size);
            art.draw(&mut bitmap);
            bitmap
        };
        let board =
            Board { size: self.size, theme: ThemeName::Wood, pitch: PITCH, labelled_ends: 2 };
        let mut picture = drawn(Art::Board(board), self.pixels());
        self.layers.iter().for_each(|&(point, art)| {
            picture.overlay(self.corner(point), &drawn(art, (STEP, STEP)))
        });
        picture.to_png()
    }
}
