//! Boards that open in front of a place, for one viewer alone. Each says what it shows, and this
//! draws it and keeps its cursor.

mod analysis;
mod lesson;
mod puzzle;
mod replay;

use gomoku_rules::{Color, Game, Move, Point, Position};
use ratatui::{layout::Rect, style::Style};

use super::{
    Tab,
    layout::{Content, Layout},
};
use crate::{
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Review},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, inset, take_bottom, take_top},
        dialogs::Menu,
        intent::{Intent, Viewer},
        widgets::{BoardPicture, Hint, draw_chart, draw_moves},
    },
};

pub use analysis::AnalysisPage;
pub use lesson::LessonPage;
pub use puzzle::PuzzlePage;
pub use replay::ReplayPage;

const STATUS_ROWS: u16 = 7;
const TYPED_CHARS: usize = 4;

pub trait Page: Send {
    fn title(&self, viewer: Viewer<'_>) -> String;
    fn position(&self) -> &Position;
    fn scene(&self, viewer: Viewer<'_>) -> Scene<'_>;
    fn hints(&self) -> Vec<Hint>;
    fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent;

    /// The keys that its menu offers, with their labels.
    fn menu(&self) -> &'static [(char, &'static str)] {
        &[]
    }

    /// Whether it is playing a line out, and waits for [`Page::unfold`].
    fn is_unfolding(&self) -> bool {
        false
    }

    fn unfold(&mut self) {}

    /// Whether it has a cursor, and waits for [`Page::play`].
    fn takes_stones(&self) -> bool {
        false
    }

    fn play(&mut self, _: Point, _: Viewer<'_>) -> Intent {
        Intent::Nothing
    }

    fn go_to_move(&mut self, _: usize) {}

    fn paste(&mut self, _: &str, viewer: Viewer<'_>) -> Intent {
        Intent::Complain(t!(viewer.locale, "paste-ignored"))
    }

    /// What it wants from the engine now.
    fn question(&self) -> Option<AnalysisRequest> {
        None
    }

    fn hear(&mut self, _: AnalysisResult) -> Intent {
        Intent::Nothing
    }
}

#[derive(Default)]
pub struct Scene<'a> {
    pub last_move: Option<Point>,
    pub numbered: Vec<Move>,
    /// Free points to draw the eye to.
    pub pointed: Vec<Point>,
    /// Up to two lines, each with a stone before it and a note after it.
    pub heads: Vec<(Color, String, String)>,
    pub terms: String,
    /// A phone has room for the first alone.
    pub sentences: Vec<(String, Style)>,
    /// What must be read even there, and so covers an edge of the board.
    pub caption: String,
    pub game: Option<&'a Game>,
    pub review: Option<&'a Review>,
    pub footnote: String,
}

pub struct PageScreen {
    pub page: Box<dyn Page>,
    cursor: Point,
    typed: String,
}

impl PageScreen {
    pub fn new(page: Box<dyn Page>) -> PageScreen {
        PageScreen { cursor: page.position().board().size().center(), page, typed: String::new() }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn shown_cursor(&self) -> Point {
        let size = self.page.position().board().size();
        let on_board = |point: &Point| size.contains(*point);
        self.typed
            .parse()
            .ok()
            .filter(on_board)
            .or(Some(self.cursor).filter(on_board))
            .unwrap_or(size.center())
    }

    pub fn play(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        self.typed.clear();
        if !self.page.takes_stones() {
            return self.page.key(Key::Right, viewer);
        }
        self.cursor = point;
        self.page.play(point, viewer)
    }

    pub fn tap(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        if viewer.preferences.confirm_taps && self.page.takes_stones() && self.cursor != point {
            self.cursor = point;
            return Intent::Redraw;
        }
        self.play(point, viewer)
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        let (from, size) = (self.shown_cursor(), self.page.position().board().size());
        let (columns, rows) = match key {
            Key::Char('q') if !self.is_typing() => return Intent::ClosePage,
            Key::Esc if !self.is_typing() => return self.menu(viewer),
            _ if !self.page.takes_stones() => return self.page.key(key, viewer),
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            _ if self.is_typing() => return self.typing_key(key, viewer),
            Key::Char('a'..='t' | 'A'..='T') => return self.typing_key(key, viewer),
            Key::Enter | Key::Char(' ') => return self.play(from, viewer),
            _ => return self.page.key(key, viewer),
        };
        self.typed.clear();
        self.cursor = from.offset(columns, rows).filter(|&to| size.contains(to)).unwrap_or(from);
        Intent::Redraw
    }

    fn menu(&self, viewer: Viewer<'_>) -> Intent {
        let locale = viewer.locale;
        let menu = Menu::new(self.page.title(viewer), String::new())
            .item(t!(locale, "menu-back"), Intent::Redraw);
        let items = self.page.menu().iter();
        let menu = items.fold(menu, |menu, &(key, label)| {
            menu.shortcut(key, t!(locale, label), Intent::Press(Key::Char(key)))
        });
        Intent::show(menu.item(t!(locale, "close"), Intent::ClosePage))
    }

    fn typing_key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        match key {
            Key::Char(typed) if self.typed.chars().count() < TYPED_CHARS && !typed.is_control() => {
                self.typed.push(typed)
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Esc => self.typed.clear(),
            Key::Enter => {
                return match std::mem::take(&mut self.typed).parse() {
                    Ok(point) => self.play(point, viewer),
                    Err(_) => Intent::Complain(t!(viewer.locale, "not-a-point-local")),
                };
            }
            _ => {}
        }
        Intent::Redraw
    }

    pub fn layout(&self, viewer: Viewer<'_>) -> Layout {
        let (size, cursor) = (self.page.position().board().size(), self.shown_cursor());
        let focus = if self.page.takes_stones() {
            cursor
        } else {
            self.page.scene(viewer).last_move.unwrap_or(cursor)
        };
        Layout::new(viewer, Content { size, focus, status_rows: STATUS_ROWS })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, viewer: Viewer<'_>) {
        let (scene, layout, theme) = (self.page.scene(viewer), self.layout(viewer), canvas.theme);
        let position = self.page.position();
        BoardPicture {
            cursor: self.page.takes_stones().then(|| self.shown_cursor()),
            offers: &scene.pointed,
            marks_fouls: position.outcome().is_none(),
            numbered: &scene.numbered,
            ..BoardPicture::new(position, scene.last_move)
        }
        .draw(canvas, &layout.board);
        BoardPicture::make_clickable(canvas, &layout.board);
        if layout.status.is_empty() && !layout.board.area.is_empty() {
            draw_caption(canvas, viewer.body, &scene.caption, position);
        }
        for (index, (color, name, note)) in (0..).zip(&scene.heads) {
            let row = if scene.heads.len() == 1 { layout.seats } else { layout.seat(index) };
            let rest = canvas.stone(row, theme.board.stones[*color]);
            let rest = canvas.put_right(rest, note, theme.faint);
            canvas.put(rest, name, Style::new());
        }
        canvas.put(layout.settings, &scene.terms, theme.faint);
        scene
            .sentences
            .iter()
            .fold(layout.status, |area, (text, style)| canvas.paragraph(area, text, *style));
        let chart_area = [layout.frame.chat, layout.moves].into_iter().find(|area| area.height > 2);
        let chart = scene.review.zip(chart_area);
        match chart {
            Some((review, area)) => {
                draw_chart(canvas, area, review, scene.game.map_or(0, |it| it.moves().count()))
            }
            None => _ = canvas.paragraph(layout.frame.chat, &scene.footnote, theme.faint),
        }
        if scene.game.is_some() && chart.is_none_or(|(_, area)| area != layout.moves) {
            draw_moves(canvas, layout.moves, scene.game);
        }
    }

    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, viewer: Viewer<'_>) {
        if self.is_typing() {
            canvas.put(area, &self.typed, canvas.theme.accent);
        } else if self.layout(viewer).status.is_empty()
            && let scene = self.page.scene(viewer)
            && let Some((text, style)) =
                scene.sentences.iter().find(|(text, _)| *text != scene.caption)
        {
            canvas.target(area, Target::Tab(Tab::Info));
            canvas.put(area, text, *style);
        }
    }
}

/// At the top or the bottom of the board, whichever has fewer stones.
fn draw_caption(canvas: &mut Canvas<'_>, body: Rect, caption: &str, position: &Position) {
    let mut area = inset(body, 1, 0);
    take_top(&mut area, 1);
    let lines = canvas.theme.glyphs.wrap(caption, area.width, 0);
    let (rows, height) = (lines.len() as u16, u16::from(position.board().size().height()));
    let hidden = |from| {
        position
            .board()
            .stones()
            .filter(|it| (from..from + rows).contains(&it.0.row().into()))
            .count()
    };
    let low = hidden(0) <= hidden(height.saturating_sub(rows));
    let spot = if low { take_bottom(&mut area, rows) } else { take_top(&mut area, rows) };
    spot.positions().for_each(|at| canvas.buffer[at].reset());
    canvas.paragraph(spot, caption, Style::new());
}
