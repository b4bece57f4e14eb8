use std::borrow::Cow;

use gomoku_rules::Point;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    widgets::{Block, BorderType, Widget},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{art::Art, theme::Theme};
use crate::{
    i18n::{Locale, t},
    protocol::Moment,
    terminal::{DOUBLE_WIDTH, Key, graphics::Picture},
};

const LABEL_COLUMNS: u16 = 16;

/// One of the panes that take turns on a small terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "tab-", serialize_all = "snake_case")]
pub enum Tab {
    Board,
    Chat,
    Info,
}

/// What a click lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Acts as this key does.
    Key(Key),
    /// Acts as this key does in the view, even while the chat or the prompt has the keys.
    ViewKey(Key),
    /// Acts as this character and Enter do.
    Answer(char),
    Point(Point),
    /// A row of the list or dialog in front, and the key that is then pressed on it, if any.
    Row(usize, Option<Key>),
    /// A row of the prompt's list.
    Suggestion(usize),
    Chat,
    /// The position after this many moves.
    Move(usize),
    Tab(Tab),
    Challenge,
    Nothing,
}

/// One pass of drawing. Only `clip` will be looked at, so whatever misses it may be skipped.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub clip: Rect,
    pub theme: &'a Theme,
    pub locale: Locale,
    pub now: Moment,
    /// Where the terminal's own cursor should show.
    pub caret: Option<Position>,
    /// A click is resolved by drawing: the last target laid over it is the one that it hit.
    pub click: Option<(Position, Target)>,
    /// One pass of a frame is enough to learn the picture, and a click needs none.
    pub wants_picture: bool,
    /// Always the whole of it, whatever the clip.
    pub picture: Option<Picture<Art>>,
    /// What has been cleared for text in front of the rest.
    pub overlays: Vec<Rect>,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn shows(&self, area: Rect) -> bool {
        !area.is_empty() && self.clip.intersects(area)
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        if let Some((at, hit)) = &mut self.click
            && area.contains(*at)
        {
            *hit = target;
        }
    }

    pub fn width(&self, text: &str) -> u16 {
        self.theme.glyphs.width(text)
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes on the first row of `area`, and returns what is left of that row.
    pub fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = row(area, 0).intersection(self.area());
        if area.is_empty() {
            return Rect::ZERO;
        }
        let (glyphs, mut end) = (self.theme.glyphs, area.x);
        if text.len() <= area.width.into() && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            for at in 0..text.len() {
                self.buffer[(end, area.y)].set_symbol(&text[at..=at]).set_style(style);
                end += 1;
            }
            return Rect { x: end, width: area.right() - end, ..area };
        }
        for grapheme in glyphs.shorten(text, area.width).graphemes(true) {
            let columns = glyphs.columns(grapheme);
            if columns > 0 && !grapheme.contains(char::is_control) {
                self.buffer[(end, area.y)].set_symbol(grapheme).set_style(style);
                (end + 1..end + columns).for_each(|x| self.buffer[(x, area.y)].reset());
                end += columns;
            }
        }
        Rect { x: end, width: area.right() - end, ..area }
    }

    /// Writes at the right, and returns what is left of the row.
    pub fn put_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let width = self.width(text).min(area.width);
        self.put(Rect { x: area.right() - width, width, ..area }, text, style);
        Rect { width: area.width.saturating_sub(width + u16::from(width > 0)), ..row(area, 0) }
    }

    /// Returns the rows below the text.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        let mut lines = self.theme.glyphs.wrap(text, area.width, 0).into_iter();
        while let Some(line) = lines.next() {
            let is_cut = area.height == 1 && lines.len() > 0;
            let line = if is_cut { format!("{line}…").into() } else { Cow::from(line) };
            self.put(take_top(&mut area, 1), &line, style);
        }
        area
    }

    /// A title with a rule after it. Returns the rows below.
    pub fn heading(&mut self, mut area: Rect, title: &str) -> Rect {
        let rest = self.put(take_top(&mut area, 1), title, self.theme.accent);
        let rest = self.put(rest, " ", Style::new());
        for at in rest.intersection(self.clip).positions() {
            self.buffer[at].set_symbol("─").set_style(self.theme.faint);
        }
        area
    }

    /// A stone on the board's colour, to stand before a name. Returns what is left of the row.
    pub fn stone(&mut self, area: Rect, (symbol, ink): (&str, Style)) -> Rect {
        let style = self.theme.board.wood.patch(ink);
        let rest = self.put(area, &format!(" {symbol} "), style);
        self.put(rest, " ", Style::new())
    }

    /// The page's number, between arrows that turn it. Returns what is left of the row.
    pub fn pager(&mut self, mut area: Rect, page: usize, more: bool) -> Rect {
        if page == 1 && !more {
            return area;
        }
        for (label, key) in [
            (if more { " › " } else { "   " }, Some(Key::Right)),
            (&t!(self.locale, "games-page", page), None),
            (if page > 1 { " ‹ " } else { "   " }, Some(Key::Left)),
        ] {
            let spot = take_right(&mut area, self.width(label));
            self.put(spot, label, self.theme.accent);
            self.target(spot, key.map_or(Target::Nothing, Target::Key));
        }
        area
    }

    /// One of several things to pick: a label in `space`, which is part of `row`.
    pub fn choice(&mut self, row: Rect, space: Rect, label: &str, selected: bool) {
        let rest = self.put(space, if selected { "▸ " } else { "  " }, Style::new());
        self.put(rest, label, Style::new());
        if selected {
            self.fill(row, self.theme.selected);
        }
    }

    /// A row of a form: a label, and a value between arrows that change it.
    pub fn field(&mut self, row: Rect, index: usize, focused: bool, label: &str, value: &str) {
        let (row, style) = self.label(row, index, focused, label);
        self.target(row, Target::Row(index, Some(Key::Right)));
        self.target(Rect { width: row.width.min(2), ..row }, Target::Row(index, Some(Key::Left)));
        let value = self.theme.glyphs.shorten(value, row.width.saturating_sub(4));
        self.put(row, &format!("‹ {value} ›"), style);
    }

    /// The label of a row of a form. Returns the space and the style for its value.
    pub fn label(
        &mut self,
        mut row: Rect,
        index: usize,
        focused: bool,
        label: &str,
    ) -> (Rect, Style) {
        let (mark, style) = if focused { ("▸", self.theme.accent) } else { (" ", Style::new()) };
        self.target(row, Target::Row(index, None));
        self.put(take_left(&mut row, LABEL_COLUMNS), &format!("{mark} {label}"), style);
        (row, style)
    }

    /// Clears `area` for text that stands in front of whatever was drawn there. It must be called
    /// in every pass, whatever the clip.
    pub fn overlay(&mut self, area: Rect) {
        area.positions().for_each(|at| self.buffer[at].reset());
        // A wide character must not reach under it.
        for y in area.top()..area.bottom() {
            if let Some(cell) = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
                && self.theme.glyphs.cell_columns(cell) > 1
            {
                cell.set_symbol(" ").modifier.remove(DOUBLE_WIDTH);
            }
        }
        self.overlays.push(area);
    }

    /// Clears a box of this inner size in the middle of `within`, and returns its inside.
    pub fn window(&mut self, within: Rect, title: &str, width: u16, height: u16) -> Rect {
        let (width, height) = ((width + 4).min(within.width), (height + 2).min(within.height));
        let outer = Rect::new(
            within.x + (within.width - width) / 2,
            within.y + (within.height - height) / 2,
            width,
            height,
        );
        self.overlay(outer);
        self.target(outer, Target::Nothing);
        let frame =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.accent);
        frame.render(outer, self.buffer);
        self.put(inset(outer, 2, 0), &format!(" {title} "), self.theme.accent);
        inset(outer, 2, 1)
    }
}

pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index.min(area.height), height: u16::from(index < area.height), ..area }
}

pub fn inset(area: Rect, columns: u16, rows: u16) -> Rect {
    area.inner(ratatui::layout::Margin::new(columns, rows))
}

/// Cuts rows off the top of `area`, as many as there are.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rest = take_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, rest)
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let rest = take_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, rest)
}
