//! The board as a picture: which sprites go on which points.

use gomoku_rules::Point;
use ratatui::layout::Rect;

use super::BoardDiagram;
use crate::{
    protocol::Mark,
    terminal::{
        PICTURE,
        graphics::{Picture, Sprite},
    },
    ui::{
        art::{Art, Board, Label},
        canvas::Canvas,
        widgets::geometry::Geometry,
    },
};

impl BoardDiagram<'_> {
    pub(super) fn draw_bitmap(
        &self,
        canvas: &mut Canvas<'_>,
        geometry: &Geometry,
        labelled_ends: u8,
    ) {
        let area = geometry.area;
        for at in area.intersection(canvas.clip).positions() {
            canvas.buffer[at].modifier = PICTURE;
        }
        let Some(bitmaps) = canvas.theme.bitmaps.filter(|_| canvas.wants_picture) else { return };
        let on_point =
            |point| self.layers(point).map(move |art| Sprite { area: geometry.square(point), art });
        let mut sprites: Vec<_> = self.size().points().flat_map(on_point).collect();
        if let Some(square) =
            self.cursor.filter(|_| labelled_ends > 0).map(|it| geometry.square(it))
        {
            sprites.push(Sprite {
                area: Rect { y: area.y, height: 1, ..square },
                art: Art::ColumnMark,
            });
            sprites.push(Sprite {
                area: Rect { x: area.x, width: Board::LABEL_COLUMNS, ..square },
                art: Art::RowMark,
            });
        }
        let board = Board {
            size: self.size(),
            theme: bitmaps.theme,
            pitch: geometry.pitch as u8,
            labelled_ends,
        };
        canvas.picture = Some(Picture { area, background: Art::Board(board), sprites });
    }

    /// The lowest first.
    fn layers(&self, point: Point) -> impl Iterator<Item = Art> + use<> {
        let (stone, offered) = (self.position.board().get(point), self.offers.contains(&point));
        let number = stone.and_then(|_| self.number(point));
        let annotation = self.marks.iter().find(|it| it.0 == point).map(|(_, mark)| match mark {
            Mark::Shape(shape) => Art::Shape(*shape, stone),
            Mark::Label(text) => Art::Label(Label::new(text), stone),
        });
        let written =
            annotation.or(number.map(|(number, color)| Art::Number(number as u16, color)));
        let last_move = if written.is_some() { Art::LastMoveRing } else { Art::LastMove };
        let mark = match stone {
            Some(_) => (self.last_move == Some(point)).then_some(last_move),
            None if offered => Some(Art::Offer),
            None => self.is_foul(point).then_some(Art::Foul),
        };
        [
            (self.is_shaded(point) && !offered).then_some(Art::Zone),
            stone.map(Art::Stone),
            written,
            (stone.is_some() && self.is_lit(point)).then_some(Art::Winning),
            mark,
            (self.cursor == Some(point)).then_some(Art::Cursor),
        ]
        .into_iter()
        .flatten()
    }
}
