//! The view for a board outside a game: a replay, the analysis board, a training or a study. It
//! draws the board and keeps the cursor, and a [`BoardModel`] says what is on it.

use std::time::Duration;

use gomoku_rules::{Color, Game, Move, Point, Position};
use ratatui::{layout::Rect, style::Style};

use super::{
    layout::{Content, Layout},
    view::{Context, Effect, Frame, Layer, View},
};
use crate::{
    client::{Intent, Menu},
    i18n::{format_clock, next_second, t},
    protocol::{AnalysisRequest, AnalysisResult, LineMove, Mark, Moment, Review},
    terminal::Key,
    ui::{
        canvas::{Canvas, Tab, Target, inset, take_bottom, take_top},
        widgets::{BoardDiagram, Hint, draw_chart, draw_line, draw_moves},
    },
};

const STATUS_ROWS: u16 = 7;
const ROWS_BESIDE_COMMENTS: u16 = 9;
const TYPED_CHARS: usize = 4;
const TIME_TO_SEE_A_MOVE: Duration = Duration::from_millis(700);

/// The methods that [`View`] has too mean the same here.
pub trait BoardModel: Send + 'static {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn help(&self) -> &'static str;
    fn title(&self, cx: Context<'_>) -> String;
    fn position(&self) -> &Position;
    fn content(&self, cx: Context<'_>) -> BoardContent<'_>;
    fn hints(&self) -> Vec<Hint>;
    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect;

    /// For a key that needs the cursor, or that the page would otherwise take.
    fn intercept(&mut self, _: Key, _cursor: Point, _: Context<'_>) -> Option<Effect> {
        None
    }

    fn on_study_change(&mut self, _: Context<'_>) {}

    /// The keys that its menu offers, with their labels.
    fn menu(&self) -> &'static [(char, &'static str)] {
        &[]
    }

    /// Whether it has a cursor, and waits for [`BoardModel::play`].
    fn takes_stones(&self) -> bool {
        false
    }

    fn play(&mut self, _: Point, _: Context<'_>) -> Effect {
        Effect::Nothing
    }

    /// Whether it is playing a line out, and waits for [`BoardModel::play_next`].
    fn is_playing_line(&self) -> bool {
        false
    }

    fn play_next(&mut self) {}

    /// The time that is left until then shows as a clock.
    fn deadline(&self) -> Option<Moment> {
        None
    }

    fn on_deadline(&mut self, _now: Moment) -> Effect {
        Effect::Nothing
    }

    fn go_to_move(&mut self, _: usize) {}

    /// For a model whose position the lobby keeps.
    fn ask_for_move(&self, _: usize, _: Context<'_>) -> Effect {
        Effect::Redraw
    }

    fn on_paste(&mut self, _: &str, cx: Context<'_>) -> Effect {
        Intent::Error(t!(cx.locale, "paste-ignored")).into()
    }

    fn analysis_request(&self) -> Option<AnalysisRequest> {
        None
    }

    fn on_analysis(&mut self, _: AnalysisResult, _: Context<'_>) -> Effect {
        Effect::Nothing
    }
}

#[derive(Default)]
pub struct BoardContent<'a> {
    pub last_move: Option<Point>,
    pub numbered: Vec<Move>,
    pub marks: Vec<(Point, Mark)>,
    /// Free points to draw the eye to.
    pub highlighted: Vec<Point>,
    /// Stones to draw the eye to.
    pub lit: Vec<Point>,
    pub hides_fouls: bool,
    /// Up to two lines, each with a stone before it and a note after it.
    pub players: Vec<(Color, String, String)>,
    pub terms: String,
    /// A phone has room for the first alone.
    pub sentences: Vec<(String, Style)>,
    /// What must be read even there, and so covers an edge of the board.
    pub caption: String,
    pub game: Option<&'a Game>,
    /// In place of a game: its moves, and how many of them are on the board.
    pub line: Option<(&'a [LineMove], usize)>,
    pub review: Option<&'a Review>,
    pub footnote: String,
    pub people: String,
    /// A line above the players, if there is only one of those.
    pub heading: String,
    /// Takes the last row, if the sentences do not fit.
    pub overflow: String,
}

pub struct BoardPage<M> {
    model: M,
    cursor: Point,
    typed: String,
    /// When the line that is being played out goes on.
    next_move_at: Option<Moment>,
}

impl<M: BoardModel> BoardPage<M> {
    pub fn open(model: M) -> Effect {
        let cursor = free_point_near_the_centre(model.position());
        Effect::open(BoardPage { model, cursor, typed: String::new(), next_move_at: None })
    }

    fn shown_cursor(&self) -> Point {
        let size = self.model.position().board().size();
        let on_board = |point: &Point| size.contains(*point);
        self.typed.parse().into_iter().chain([self.cursor]).find(on_board).unwrap_or(size.center())
    }

    fn menu(&self, cx: Context<'_>) -> Menu {
        let mut menu = Menu::new(self.model.title(cx), String::new())
            .item(t!(cx.locale, "menu-back"), Intent::Nothing);
        for &(key, label) in self.model.menu() {
            menu = menu.shortcut(key, t!(cx.locale, label), Intent::Shortcut(key));
        }
        menu.item(t!(cx.locale, "close"), Intent::Shortcut('q'))
    }

    fn typing_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match key {
            // A point has only digits after its letter, so this is the start of a sentence.
            Key::Char(typed)
                if self.model.layer() == Layer::Screen
                    && !cx.is_local()
                    && self.is_typing()
                    && !typed.is_numeric() =>
            {
                return Effect::Chat(format!("{}{typed}", std::mem::take(&mut self.typed)));
            }
            Key::Char(typed) if self.typed.chars().count() < TYPED_CHARS && !typed.is_control() => {
                self.typed.push(typed)
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Esc => self.typed.clear(),
            Key::Enter => {
                return match std::mem::take(&mut self.typed).parse() {
                    Ok(point) => self.play(point, cx),
                    Err(_) => Intent::Error(t!(cx.locale, "not-a-point-local")).into(),
                };
            }
            _ => {}
        }
        Effect::Redraw
    }

    fn layout(&self, cx: Context<'_>) -> Layout {
        let (size, cursor) = (self.model.position().board().size(), self.shown_cursor());
        let focus = if self.model.takes_stones() {
            cursor
        } else {
            self.model.content(cx).last_move.unwrap_or(cursor)
        };
        let status_rows = match self.model.layer() {
            // A study's comments get what its chat does not need.
            Layer::Screen if cx.is_local() => {
                STATUS_ROWS.max(cx.body.height.saturating_sub(ROWS_BESIDE_COMMENTS))
            }
            Layer::Screen => STATUS_ROWS.max(cx.body.height * 10 / 21),
            _ => STATUS_ROWS,
        };
        Layout::new(cx, Content { size, focus, status_rows })
    }
}

impl<M: BoardModel> View for BoardPage<M> {
    fn layer(&self) -> Layer {
        self.model.layer()
    }

    fn help(&self) -> Option<&'static str> {
        Some(self.model.help())
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        self.model.hints()
    }

    fn title(&self, cx: Context<'_>) -> String {
        self.model.title(cx)
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        let frame = self.layout(cx).frame;
        if self.model.layer() == Layer::Screen {
            frame
        } else {
            Frame { chat: Rect::ZERO, ..frame }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (content, layout, theme) = (self.model.content(cx), self.layout(cx), canvas.theme);
        let position = self.model.position();
        BoardDiagram {
            cursor: self.model.takes_stones().then(|| self.shown_cursor()),
            offers: &content.highlighted,
            lit: &content.lit,
            marks_fouls: position.outcome().is_none() && !content.hides_fouls,
            numbered: &content.numbered,
            marks: &content.marks,
            ..BoardDiagram::new(position, content.last_move)
        }
        .draw(canvas, &layout.board);
        BoardDiagram::make_clickable(canvas, &layout.board);
        if layout.status.is_empty() && !layout.board.area.is_empty() {
            draw_caption(canvas, cx.body, &content.caption, position);
        }
        for (index, (color, name, note)) in (0..).zip(&content.players) {
            let row = match content.players.len() {
                1 if content.heading.is_empty() || layout.seats.height < 2 => layout.seats,
                1 => {
                    canvas.put(layout.seat(0), &content.heading, Style::new().bold());
                    layout.seat(1)
                }
                _ => layout.seat(index),
            };
            let rest = canvas.stone(row, theme.board.stones[*color]);
            let rest = match self.model.deadline() {
                Some(ends) => canvas.put_right(
                    rest,
                    &format!(" {} ", format_clock(ends.since(canvas.now))),
                    theme.selected,
                ),
                None => canvas.put_right(rest, note, theme.faint),
            };
            canvas.put(rest, name, Style::new());
        }
        canvas.put(layout.settings, &content.terms, theme.faint);
        let mut status = layout.status;
        let rows: usize = content
            .sentences
            .iter()
            .map(|it| theme.glyphs.wrap(&it.0, status.width, 0).len())
            .sum();
        if rows > status.height.into() && !content.overflow.is_empty() {
            canvas.put(take_bottom(&mut status, 1), &content.overflow, theme.accent);
        }
        for (text, style) in &content.sentences {
            status = canvas.paragraph(status, text, *style);
        }
        canvas.put(layout.watchers, &content.people, theme.faint);
        content
            .line
            .into_iter()
            .for_each(|(line, shown)| draw_line(canvas, layout.moves, "", line, shown));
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

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let (from, size) = (self.shown_cursor(), self.model.position().board().size());
        let (columns, rows) = match key {
            _ if !self.is_typing()
                && let Some(effect) = self.model.intercept(key, from, cx) =>
            {
                return effect;
            }
            Key::Char('q') if !self.is_typing() => return Effect::CLOSE,
            Key::Esc if !self.is_typing() => return self.menu(cx).into(),
            _ if !self.model.takes_stones() => {
                let effect = self.model.on_key(key, cx);
                // It may have gone on to another position.
                self.cursor = free_point_near_the_centre(self.model.position());
                return effect;
            }
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::WordLeft | Key::Left => (-1, 0),
            Key::WordRight | Key::Right => (1, 0),
            _ if self.is_typing() => return self.typing_key(key, cx),
            Key::Char('a'..='t' | 'A'..='T') => return self.typing_key(key, cx),
            Key::Enter | Key::Char(' ') => return self.play(from, cx),
            _ => return self.model.on_key(key, cx),
        };
        self.typed.clear();
        self.cursor = from.offset(columns, rows).filter(|&to| size.contains(to)).unwrap_or(from);
        Effect::Redraw
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        if self.is_typing() {
            canvas.put(area, &self.typed, canvas.theme.accent);
        } else if self.layout(cx).status.is_empty()
            && let content = self.model.content(cx)
            && let Some((text, style)) =
                content.sentences.iter().find(|(text, _)| *text != content.caption)
        {
            canvas.target(area, Target::Tab(Tab::Info));
            canvas.put(area, text, *style);
        }
    }

    fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn take_typed(&mut self) -> String {
        std::mem::take(&mut self.typed)
    }

    fn on_tap(&mut self, point: Point, cx: Context<'_>) -> Effect {
        if cx.client.preferences().confirm_taps && self.model.takes_stones() && self.cursor != point
        {
            self.cursor = point;
            return Effect::Redraw;
        }
        self.play(point, cx)
    }

    fn play(&mut self, point: Point, cx: Context<'_>) -> Effect {
        self.typed.clear();
        if !self.model.takes_stones() {
            return self.model.on_key(Key::Right, cx);
        }
        self.cursor = point;
        self.model.play(point, cx)
    }

    fn go_to_move(&mut self, moves: usize, cx: Context<'_>) -> Effect {
        self.model.go_to_move(moves);
        self.model.ask_for_move(moves, cx)
    }

    fn on_study_change(&mut self, cx: Context<'_>) {
        self.model.on_study_change(cx);
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        self.model.on_paste(text, cx)
    }

    fn analysis_request(&self, _: Context<'_>) -> Option<AnalysisRequest> {
        self.model.analysis_request()
    }

    fn on_analysis(&mut self, result: AnalysisResult, cx: Context<'_>) -> Effect {
        self.model.on_analysis(result, cx)
    }

    fn schedule(&mut self, now: Moment, _: Context<'_>) -> Option<Moment> {
        let due = self.next_move_at.unwrap_or(now + TIME_TO_SEE_A_MOVE);
        self.next_move_at = self.model.is_playing_line().then_some(due);
        self.next_move_at
            .or(self.model.deadline().map(|ends| next_second(ends, now).unwrap_or(ends)))
    }

    fn on_tick(&mut self, now: Moment, _: Context<'_>) -> Effect {
        if self.next_move_at.take_if(|due| *due <= now).is_some() && self.model.is_playing_line() {
            self.model.play_next();
        }
        match self.model.deadline() {
            Some(ends) if ends <= now => self.model.on_deadline(now),
            _ => Effect::Redraw,
        }
    }
}

fn free_point_near_the_centre(position: &Position) -> Point {
    let (board, centre) = (position.board(), position.board().size().center());
    let free = board.size().points().filter(|&point| board.is_free(point));
    free.min_by_key(|point| point.distance(centre)).unwrap_or(centre)
}

/// At the top or the bottom of the board, whichever has fewer stones.
fn draw_caption(canvas: &mut Canvas<'_>, body: Rect, caption: &str, position: &Position) {
    let mut area = inset(body, 1, 0);
    take_top(&mut area, 1);
    let lines = canvas.theme.glyphs.wrap(caption, area.width, 0);
    let (rows, height) = (lines.len() as u16, u16::from(position.board().size().height()));
    let stones = || position.board().stones().map(|(point, _)| u16::from(point.row()));
    let hidden = |from| stones().filter(|row| (from..from + rows).contains(row)).count();
    let low = hidden(0) <= hidden(height.saturating_sub(rows));
    let spot = if low { take_bottom(&mut area, rows) } else { take_top(&mut area, rows) };
    canvas.overlay(spot);
    canvas.paragraph(spot, caption, Style::new());
}
