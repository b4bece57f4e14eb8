//! Labels and shapes on a board of text. They are written over the cells of their point.

use gomoku_rules::record::Shape;
use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use super::BoardDiagram;
use crate::{
    protocol::Mark,
    terminal::DOUBLE_WIDTH,
    ui::{
        canvas::Canvas,
        widgets::geometry::{Drawing, Geometry},
    },
};

/// None of them can be taken for a stone, or for the cross of a foul.
fn symbol(shape: Shape) -> &'static str {
    match shape {
        Shape::Triangle => "▲",
        Shape::Square => "#",
        Shape::Circle => "@",
        Shape::Cross => "x",
    }
}

impl BoardDiagram<'_> {
    pub(super) fn draw_marks(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let theme = &canvas.theme.board;
        for (point, mark) in self.marks.iter().rev() {
            // A board that scrolls does not show every point.
            let Some(at) = geometry
                .square(*point)
                .positions()
                .find(|at| geometry.point_at(at.x, at.y) == Some(*point))
            else {
                continue;
            };
            let (text, columns) = match mark {
                Mark::Shape(shape) => (symbol(*shape), 2),
                Mark::Label(text) => {
                    (&**text, if geometry.drawing == Drawing::Discs { geometry.pitch } else { 2 })
                }
            };
            let mut width = 0;
            let fits = |letter: &&str| {
                width += canvas.width(letter);
                width <= columns
            };
            let mut shown: String = text.graphemes(true).take_while(fits).collect();
            if geometry.drawing == Drawing::Tiles && canvas.width(&shown) < 2 {
                shown.push(' ');
            }
            let ink = match (self.position.board().get(*point), theme.discs) {
                _ if self.cursor == Some(*point) => theme.cursor,
                (Some(color), Some(discs)) if geometry.drawing == Drawing::Discs => {
                    theme.numbers[color].bg(discs[color])
                }
                (Some(color), _) => theme.numbers[color],
                (None, _) => theme.offered.patch(Style::new().bold()),
            };
            let spot = Rect::new(
                at.x - u16::from(canvas.width(&shown) > 2),
                at.y,
                canvas.width(&shown),
                1,
            );
            spot.positions().for_each(|at| canvas.buffer[at].reset());
            canvas.put(spot, &shown, theme.wood.patch(ink).remove_modifier(DOUBLE_WIDTH));
        }
    }
}
