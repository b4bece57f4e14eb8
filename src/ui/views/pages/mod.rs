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
        intent::{Context, Intent},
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
    fn title(&self, cx: Context<'_>) -> String;
    fn position(&self) -> &Position;
    fn content(&self, cx: Context<'_>) -> BoardContent<'_>;
    fn hints(&self) -> Vec<Hint>;
    fn key(&mut self, key: Key, cx: Context<'_>) -> Intent;

    /// The keys that its menu offers, with their labels.
    fn menu(&self) -> &'static [(char, &'static str)] {
        &[]
    }

    /// Whether it is playing a line out, and waits for [`Page::play_next`].
    fn is_playing_line(&self) -> bool {
        false
    }

    fn play_next(&mut self) {}

    /// Whether it has a cursor, and waits for [`Page::play`].
    fn takes_stones(&self) -> bool {
        false
    }

    fn play(&mut self, _: Point, _: Context<'_>) -> Intent {
        Intent::Nothing
    }

    fn go_to_move(&mut self, _: usize) {}

    fn paste(&mut self, _: &str, cx: Context<'_>) -> Intent {
        Intent::Error(t!(cx.locale, "paste-ignored"))
    }

    /// What it wants from the engine now.
    fn analysis_request(&self) -> Option<AnalysisRequest> {
        None
    }

    fn on_analysis(&mut self, _: AnalysisResult) -> Intent {
        Intent::Nothing
    }
}

#[derive(Default)]
pub struct BoardContent<'a> {
    pub last_move: Option<Point>,
    pub numbered: Vec<Move>,
    /// Free points to draw the eye to.
    pub highlighted: Vec<Point>,
    /// Up to two lines, each with a stone before it and a note after it.
    pub players: Vec<(Color, String, String)>,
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

    pub fn play(&mut self, point: Point, cx: Context<'_>) -> Intent {
        self.typed.clear();
        if !self.page.takes_stones() {
            return self.page.key(Key::Right, cx);
        }
        self.cursor = point;
        self.page.play(point, cx)
    }

    pub fn tap(&mut self, point: Point, cx: Context<'_>) -> Intent {
        if cx.preferences.confirm_taps && self.page.takes_stones() && self.cursor != point {
            self.cursor = point;
            return Intent::Redraw;
        }
        self.play(point, cx)
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        let (from, size) = (self.shown_cursor(), self.page.position().board().size());
        let (columns, rows) = match key {
            Key::Char('q') if !self.is_typing() => return Intent::ClosePage,
            Key::Esc if !self.is_typing() => return self.menu(cx),
            _ if !self.page.takes_stones() => return self.page.key(key, cx),
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            _ if self.is_typing() => return self.typing_key(key, cx),
            Key::Char('a'..='t' | 'A'..='T') => return self.typing_key(key, cx),
            Key::Enter | Key::Char(' ') => return self.play(from, cx),
            _ => return self.page.key(key, cx),
        };
        self.typed.clear();
        self.cursor = from.offset(columns, rows).filter(|&to| size.contains(to)).unwrap_or(from);
        Intent::Redraw
    }

    fn menu(&self, cx: Context<'_>) -> Intent {
        let locale = cx.locale;
        let menu = Menu::new(self.page.title(cx), String::new())
            .item(t!(locale, "menu-back"), Intent::Redraw);
        let items = self.page.menu().iter();
        let menu = items.fold(menu, |menu, &(key, label)| {
            menu.shortcut(key, t!(locale, label), Intent::Press(Key::Char(key)))
        });
        Intent::show(menu.item(t!(locale, "close"), Intent::ClosePage))
    }

    fn typing_key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        match key {
            Key::Char(typed) if self.typed.chars().count() < TYPED_CHARS && !typed.is_control() => {
                self.typed.push(typed)
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Esc => self.typed.clear(),
            Key::Enter => {
                return match std::mem::take(&mut self.typed).parse() {
                    Ok(point) => self.play(point, cx),
                    Err(_) => Intent::Error(t!(cx.locale, "not-a-point-local")),
                };
            }
            _ => {}
        }
        Intent::Redraw
    }

    pub fn layout(&self, cx: Context<'_>) -> Layout {
        let (size, cursor) = (self.page.position().board().size(), self.shown_cursor());
        let focus = if self.page.takes_stones() {
            cursor
        } else {
            self.page.content(cx).last_move.unwrap_or(cursor)
        };
        Layout::new(cx, Content { size, focus, status_rows: STATUS_ROWS })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (content, layout, theme) = (self.page.content(cx), self.layout(cx), canvas.theme);
        let position = self.page.position();
        BoardPicture {
            cursor: self.page.takes_stones().then(|| self.shown_cursor()),
            offers: &content.highlighted,
            marks_fouls: position.outcome().is_none(),
            numbered: &content.numbered,
            ..BoardPicture::new(position, content.last_move)
        }
        .draw(canvas, &layout.board);
        BoardPicture::make_clickable(canvas, &layout.board);
        if layout.status.is_empty() && !layout.board.area.is_empty() {
            draw_caption(canvas, cx.body, &content.caption, position);
        }
        for (index, (color, name, note)) in (0..).zip(&content.players) {
            let row = if content.players.len() == 1 { layout.seats } else { layout.seat(index) };
            let rest = canvas.stone(row, theme.board.stones[*color]);
            let rest = canvas.put_right(rest, note, theme.faint);
            canvas.put(rest, name, Style::new());
        }
        canvas.put(layout.settings, &content.terms, theme.faint);
        content
            .sentences
            .iter()
            .fold(layout.status, |area, (text, style)| canvas.paragraph(area, text, *style));
        let chart_area = [layout.frame.chat, layout.moves].into_iter().find(|area| area.height > 2);
        let chart = content.review.zip(chart_area);
        match chart {
            Some((review, area)) => {
                draw_chart(canvas, area, review, content.game.map_or(0, |it| it.moves().count()))
            }
            None => _ = canvas.paragraph(layout.frame.chat, &content.footnote, theme.faint),
        }
        if content.game.is_some() && chart.is_none_or(|(_, area)| area != layout.moves) {
            draw_moves(canvas, layout.moves, content.game);
        }
    }

    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        if self.is_typing() {
            canvas.put(area, &self.typed, canvas.theme.accent);
        } else if self.layout(cx).status.is_empty()
            && let content = self.page.content(cx)
            && let Some((text, style)) =
                content.sentences.iter().find(|(text, _)| *text != content.caption)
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
