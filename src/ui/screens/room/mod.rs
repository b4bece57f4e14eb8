mod draw;
mod layout;
mod menus;
mod status;

use std::sync::Arc;

use gomoku_rules::{Action, Point, Size};

use self::layout::Layout;
use crate::{
    protocol::{Code, Command, Moment, RoomView, Status},
    ui::{
        dialogs::{Purpose, SetupForm},
        input::Key,
        intent::{Intent, Viewer},
        widgets::{Hint, LineEditor},
    },
    words::t,
};

const TYPED_CHARS: usize = 200;

pub struct RoomScreen {
    view: Arc<RoomView>,
    cursor: Point,
    /// What is typed straight onto the board: a point, or chat in the wrong place.
    typed: LineEditor,
}

impl RoomScreen {
    pub fn new(view: Arc<RoomView>) -> RoomScreen {
        RoomScreen {
            cursor: view.settings.variant.size().center(),
            view,
            typed: LineEditor::new(TYPED_CHARS),
        }
    }

    /// Returns the view that it replaces.
    pub fn update(&mut self, view: Arc<RoomView>) -> Arc<RoomView> {
        let game = |room: &RoomView| room.game.as_ref().map(|game| game.id);
        if game(&view) != game(&self.view) {
            self.cursor = self.size().center();
        }
        std::mem::replace(&mut self.view, view)
    }

    pub fn view(&self) -> &RoomView {
        &self.view
    }

    fn code(&self, viewer: Viewer<'_>) -> Code {
        viewer.room_code.unwrap_or(self.view.id.0)
    }

    fn size(&self) -> Size {
        self.view.settings.variant.size()
    }

    fn is_seated(&self, viewer: Viewer<'_>) -> bool {
        self.view.seat_of(viewer.me.id).is_some()
    }

    pub fn is_playing(&self, viewer: Viewer<'_>) -> bool {
        self.view.is_live() && self.is_seated(viewer)
    }

    fn awaits_opponent(&self, viewer: Viewer<'_>) -> bool {
        self.view.free_seat().is_some() && self.is_seated(viewer)
    }

    fn may_sit(&self, viewer: Viewer<'_>) -> bool {
        self.view.free_seat().is_some() && !self.is_seated(viewer)
    }

    fn may_rematch(&self, viewer: Viewer<'_>) -> bool {
        matches!(self.view.status(), Status::Over | Status::Aborted)
            && self.view.free_seat().is_none()
            && self.is_seated(viewer)
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    pub fn take_typed(&mut self) -> String {
        self.typed.take()
    }

    pub fn type_text(&mut self, text: &str) -> Intent {
        self.typed.insert(text.trim_start());
        Intent::Redraw
    }

    fn typed_point(&self) -> Option<Point> {
        self.is_typing().then(|| self.typed.text().parse().ok()).flatten()
    }

    /// A typed point takes the cursor there for as long as it reads as one.
    fn shown_cursor(&self) -> Point {
        self.typed_point().filter(|&point| self.size().contains(point)).unwrap_or(self.cursor)
    }

    pub fn play(&mut self, point: Point) -> Intent {
        self.typed.take();
        if self.size().contains(point) {
            self.cursor = point;
        }
        Intent::Send(Command::Act { action: Action::Place(point), rev: Some(self.view.rev) })
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        match key {
            Key::Up => self.step(0, 1, viewer),
            Key::Down => self.step(0, -1, viewer),
            Key::Left => self.step(-1, 0, viewer),
            Key::Right => self.step(1, 0, viewer),
            _ if self.is_typing() => self.typing_key(key, viewer),
            Key::Enter if self.may_sit(viewer) => Intent::Send(Command::Join(self.code(viewer))),
            Key::Enter | Key::Char(' ') => self.play(self.cursor),
            Key::Esc => self.menu(viewer),
            Key::Char('q') => self.leave(viewer),
            Key::Char('r') if self.may_rematch(viewer) => Intent::Send(Command::Rematch),
            Key::Char('b') if self.awaits_opponent(viewer) => {
                Intent::show(SetupForm::new(Purpose::Computer))
            }
            Key::Char(_) => self.typing_key(key, viewer),
            _ => Intent::Nothing,
        }
    }

    fn typing_key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        match key {
            Key::Enter => match self.typed.take().parse() {
                Ok(point) => return self.play(point),
                Err(_) => return Intent::Complain(t!(viewer.words, "not-a-point")),
            },
            Key::Esc => _ = self.typed.take(),
            _ => self.typed.key(key),
        }
        Intent::Redraw
    }

    fn step(&mut self, columns: i32, rows: i32, viewer: Viewer<'_>) -> Intent {
        let (from, before) = (self.shown_cursor(), self.layout(viewer).board);
        self.cursor =
            from.offset(columns, rows).filter(|&to| self.size().contains(to)).unwrap_or(from);
        let was_typing = !self.typed.take().is_empty();
        if was_typing || self.layout(viewer).board != before {
            return Intent::Redraw;
        }
        let (old, new) = (before.cursor_parts(from), before.cursor_parts(self.cursor));
        Intent::RedrawParts(
            old.into_iter()
                .zip(new)
                .filter(|(old, new)| old != new)
                .flat_map(<[_; 2]>::from)
                .collect(),
        )
    }

    fn layout(&self, viewer: Viewer<'_>) -> Layout {
        Layout::new(viewer.body, self.size(), self.shown_cursor())
    }

    pub fn countdowns(&self) -> impl Iterator<Item = Moment> {
        let seats = [&self.view.seats.first, &self.view.seats.second];
        seats
            .into_iter()
            .flatten()
            .filter_map(|occupant| occupant.away_until)
            .chain(self.view.ready_by)
    }

    pub fn ticked(&self, viewer: Viewer<'_>) -> Intent {
        let layout = self.layout(viewer);
        Intent::RedrawParts(vec![layout.seats, layout.status])
    }

    pub fn title(&self, viewer: Viewer<'_>) -> String {
        format!("{} · {}", viewer.words.room_name(&self.view), self.code(viewer))
    }

    pub fn hints(&self, viewer: Viewer<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.is_playing(viewer) {
            hints.extend([Hint::arrows("←↑↓→", "key-move"), Hint::key(Key::Enter, "key-place")]);
        }
        hints.extend(self.may_rematch(viewer).then(|| Hint::key(Key::Char('r'), "key-rematch")));
        hints.extend(
            self.awaits_opponent(viewer).then(|| Hint::key(Key::Char('b'), "key-computer")),
        );
        hints.extend(self.may_sit(viewer).then(|| Hint::key(Key::Enter, "key-sit")));
        hints.push(Hint::key(Key::Esc, "key-menu"));
        hints
    }
}
