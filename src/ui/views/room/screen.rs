use std::sync::Arc;

use gomoku_rules::{Game, Phase, Point, Seat, Zone};
use ratatui::layout::Rect;

use super::{assist::Assist, damage, seats};
use crate::{
    client::{Intent, Room},
    i18n::t,
    protocol::{AnalysisRequest, AnalysisResult, Moment, RoomView},
    terminal::Key,
    ui::{
        canvas::{Canvas, Tab},
        views::{
            layout::{Content, Layout},
            view::{Context, Effect, Frame, Layer, PublicPanes, View},
        },
        widgets::{Hint, LineEditor, steps_to_move},
    },
};

const TYPED_CHARS: usize = 200;
const STATUS_ROWS: u16 = 5;
const OPENING_STATUS_ROWS: u16 = 8;

/// How the user is looking at the room. The room itself is in the client.
pub struct RoomScreen {
    pub(super) cursor: Point,
    /// What is typed straight onto the board: a point, or chat in the wrong place.
    pub(super) typed: LineEditor,
    /// The game as it was, while the user steps back through it.
    pub(super) past: Option<Game>,
    pub(super) numbered: bool,
    /// The highlighted one of an opening's choices.
    pub(super) choice: usize,
    /// Tapped once, where taps need confirming.
    pub(super) aimed: Option<Point>,
    pub(super) assist: Assist,
    /// From 0 to 1: where this watcher comes when a crowd's clocks tick.
    jitter: f32,
}

impl RoomScreen {
    pub fn new(room: Room<'_>) -> RoomScreen {
        RoomScreen {
            cursor: room.size().center(),
            typed: LineEditor::new(TYPED_CHARS),
            past: None,
            numbered: false,
            choice: 0,
            aimed: None,
            assist: Assist::default(),
            jitter: rand::random(),
        }
    }

    pub(super) fn shown_game<'a>(&'a self, room: Room<'a>) -> Option<&'a Game> {
        self.past.as_ref().or(room.game())
    }

    /// Shows the game after this many steps, or as it stands if it has no more.
    pub(super) fn show_step(&mut self, steps: usize, room: Room<'_>) -> Effect {
        let game = room.game().filter(|game| steps < game.steps().len());
        self.past = game.map(|game| game.rewound(steps));
        Effect::Redraw
    }

    pub(super) fn choices(&self, room: Room<'_>) -> Vec<(String, Intent)> {
        if self.past.is_none() { room.choices() } else { Vec::new() }
    }

    pub(super) fn typed_point(&self) -> Option<Point> {
        self.is_typing().then(|| self.typed.text().parse().ok()).flatten()
    }

    /// A typed point takes the cursor there for as long as it reads as one.
    pub(super) fn shown_cursor(&self, room: Room<'_>) -> Point {
        self.typed_point().filter(|&point| room.size().contains(point)).unwrap_or(self.cursor)
    }

    pub(super) fn layout(&self, room: Room<'_>, cx: Context<'_>) -> Layout {
        let in_opening =
            room.game().is_none_or(|game| room.is_live() && game.phase() != Phase::Play);
        let status_rows = if in_opening { OPENING_STATUS_ROWS } else { STATUS_ROWS };
        // Without a cursor to follow, a board that scrolls follows the moves.
        let last_move = self.shown_game(room).and_then(|game| game.moves().next_back()?.point());
        let following = !room.is_playing() || self.past.is_some();
        let focus = last_move.filter(|_| following).unwrap_or(self.shown_cursor(room));
        // Before the game there is more to read than to see.
        let tab = if room.game.is_none() && cx.tab == Tab::Board { Tab::Info } else { cx.tab };
        Layout::new(Context { tab, ..cx }, Content { size: room.size(), focus, status_rows })
    }

    fn on_new_position(&mut self, room: Room<'_>) {
        (self.choice, self.aimed, self.assist) = (0, None, Assist::default());
        let steps = room.game().map_or(&[][..], Game::steps);
        self.past
            .take_if(|past| past.steps().len() >= steps.len() || !steps.starts_with(past.steps()));
        // The cursor goes to the nearest point that the opening allows.
        let restricts = |game: &&Game| game.zone() != Zone::Anywhere || game.phase() == Phase::Pick;
        if let Some(game) = room.game().filter(restricts) {
            let allowed = room.size().points().filter(|&point| game.check(point).is_ok());
            self.cursor = allowed.min_by_key(|it| it.distance(self.cursor)).unwrap_or(self.cursor);
        }
    }
}

impl View for RoomScreen {
    fn layer(&self) -> Layer {
        Layer::Screen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let Some(room) = cx.client.room() else { return };
        self.draw_panes(canvas, room, cx);
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-room")
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        cx.client.room().map(|room| self.key_hints(room)).unwrap_or_default()
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let Some(room) = cx.client.room() else { return Effect::Nothing };
        self.choice_key(key, room).unwrap_or_else(|| self.board_key(key, room, cx))
    }

    fn title(&self, cx: Context<'_>) -> String {
        let room = cx.client.room().filter(|_| !cx.is_local());
        room.map(|it| format!("{} · {}", cx.locale.room_name(&it), it.code())).unwrap_or_default()
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        cx.client.room().map(|room| self.layout(room, cx).frame).unwrap_or_default()
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        self.draw_message_line(canvas, area, cx);
    }

    fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    fn take_typed(&mut self) -> String {
        self.typed.take()
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        if text.trim().contains(['\r', '\n']) {
            return Intent::Error(t!(cx.locale, "paste-ignored")).into();
        }
        self.typed.insert(text.trim_start());
        self.after_typing(cx)
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.choice = row;
    }

    fn go_to_move(&mut self, moves: usize, cx: Context<'_>) -> Effect {
        let Some(room) = cx.client.room() else { return Effect::Nothing };
        self.show_step(room.game().map_or(0, |game| steps_to_move(game, moves)), room)
    }

    fn on_tap(&mut self, point: Point, cx: Context<'_>) -> Effect {
        let playing = cx.client.room().is_some_and(Room::is_playing) && self.past.is_none();
        if playing && cx.client.preferences().confirm_taps && self.aimed != Some(point) {
            self.typed.take();
            (self.cursor, self.aimed) = (point, Some(point));
            return Effect::Redraw;
        }
        self.play(point, cx)
    }

    fn play(&mut self, point: Point, cx: Context<'_>) -> Effect {
        let Some(room) = cx.client.room() else { return Effect::Nothing };
        self.typed.take();
        self.aimed = None;
        if room.size().contains(point) {
            self.cursor = point;
        }
        // A move is never made from a picture of the past.
        if self.past.take().is_some() { Effect::Redraw } else { room.play(point).into() }
    }

    fn on_room_change(&mut self, before: &RoomView, cx: Context<'_>) -> Effect {
        let Some(room) = cx.client.room() else { return Effect::Nothing };
        let id = |room: &RoomView| room.game.as_ref().map(|game| game.id);
        if id(before) != id(&room) {
            (self.cursor, self.past) = (room.size().center(), None);
        }
        let was_aiming = self.aimed.is_some();
        if before.rev != room.rev || !room.is_live() {
            self.on_new_position(room);
        }
        if self.past.is_some() || self.numbered || was_aiming {
            return Effect::Redraw;
        }
        damage::after_change(before, room, &self.layout(room, cx))
    }

    fn public_panes(&self, now: Moment, cx: Context<'_>) -> Option<PublicPanes> {
        let room = cx.client.room().filter(|room| room.watcher_count > 1)?;
        let game = room.game.as_ref().filter(|_| damage::only_clocks_change(room))?;
        let plays = |seat| game.players[seat].person() == Some(cx.me().id);
        let is_own_view = self.past.is_some() || self.numbered || room.marks().is_some();
        if is_own_view || room.my_seat().is_some() || Seat::ALL.into_iter().any(plays) {
            return None;
        }
        // With no stone to follow, a board that scrolls follows the user's own cursor.
        game.game.moves().next_back()?.point()?;
        let Layout { board, seats, status, moves, watchers, .. } = self.layout(room, cx);
        Some(PublicPanes {
            areas: [board.area, seats, status, moves, watchers],
            source: Arc::downgrade(cx.client.room_snapshot()?) as _,
            state: Seat::ALL.map(|seat| seats::clock_state(game, seat, now)),
        })
    }

    fn analysis_request(&self, cx: Context<'_>) -> Option<AnalysisRequest> {
        self.assist.request(cx.client.room()?)
    }

    fn on_analysis(&mut self, result: AnalysisResult, _: Context<'_>) -> Effect {
        self.assist.on_result(result);
        Effect::Redraw
    }

    fn schedule(&mut self, now: Moment, cx: Context<'_>) -> Option<Moment> {
        damage::next_tick(cx.client.room()?, self.jitter, now)
    }

    fn on_tick(&mut self, _: Moment, cx: Context<'_>) -> Effect {
        let Some(room) = cx.client.room() else { return Effect::Nothing };
        damage::after_tick(room, &self.layout(room, cx))
    }
}
