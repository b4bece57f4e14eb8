mod assist;
mod damage;
mod draw;
mod menus;
mod opening;
mod seats;
mod status;

use std::sync::Arc;

use gomoku_rules::{Action, Game, Move, Phase, Point, Size};

use super::{
    Tab,
    layout::{Content, Layout},
    steps_to_move,
};
use crate::{
    i18n::t,
    protocol::{Code, Command, GameView, OfferKind, RoomCommand, RoomView, Status},
    terminal::Key,
    ui::{
        dialogs::{Purpose, SetupForm},
        intent::{Context, Intent, PageRequest},
        proposal::Proposal,
        widgets::{Hint, LineEditor},
    },
};

pub use seats::format_clock;

const TYPED_CHARS: usize = 200;
const STATUS_ROWS: u16 = 5;
const OPENING_STATUS_ROWS: u16 = 8;

pub struct RoomScreen {
    view: Arc<RoomView>,
    cursor: Point,
    /// What is typed straight onto the board: a point, or chat in the wrong place.
    typed: LineEditor,
    /// The game as it was, while the viewer steps back through it.
    past: Option<Game>,
    numbered: bool,
    /// The highlighted one of an opening's choices.
    choice: usize,
    /// The fifth moves marked so far, once the viewer has chosen to offer ten.
    offering: Option<Vec<Point>>,
    /// Tapped once, where taps need confirming.
    aimed: Option<Point>,
    assist: assist::Assist,
}

impl RoomScreen {
    pub fn new(view: Arc<RoomView>) -> RoomScreen {
        RoomScreen {
            cursor: view.settings.variant.size().center(),
            view,
            typed: LineEditor::new(TYPED_CHARS),
            past: None,
            numbered: false,
            choice: 0,
            offering: None,
            aimed: None,
            assist: assist::Assist::default(),
        }
    }

    /// Returns the view that it replaces.
    pub fn update(&mut self, view: Arc<RoomView>) -> Arc<RoomView> {
        let before = std::mem::replace(&mut self.view, view);
        let id = |room: &RoomView| room.game.as_ref().map(|game| game.id);
        if id(&before) != id(&self.view) {
            (self.cursor, self.past) = (self.size().center(), None);
        }
        if before.rev != self.view.rev || !self.view.is_live() {
            (self.choice, self.offering, self.aimed) = (0, None, None);
            self.assist = assist::Assist::default();
            let steps = self.view.game.as_ref().map_or(&[][..], |game| game.game.steps());
            self.past.take_if(|past| {
                past.steps().len() >= steps.len() || !steps.starts_with(past.steps())
            });
            self.bring_cursor_into_play();
        }
        before
    }

    fn game(&self) -> Option<&Game> {
        self.view.game.as_ref().map(|game| &game.game)
    }

    fn shown_game(&self) -> Option<&Game> {
        self.past.as_ref().or(self.game())
    }

    fn look_back(&mut self, steps: isize) -> Intent {
        let (Some(game), Some(shown)) = (self.game(), self.shown_game()) else {
            return Intent::Nothing;
        };
        let wanted = shown.steps().len().saturating_add_signed(steps);
        self.past = (wanted < game.steps().len()).then(|| game.rewound(wanted));
        Intent::Redraw
    }

    pub fn go_to_move(&mut self, moves: usize) -> Intent {
        let wanted = self.game().map_or(0, |game| steps_to_move(game, moves));
        self.look_back(isize::MIN);
        self.look_back(wanted as isize)
    }

    /// The offer that the viewer can answer.
    pub fn offer_to(&self, cx: Context<'_>) -> Option<OfferKind> {
        self.view
            .offer
            .filter(|offer| self.view.seat_of(cx.me.id) == Some(!offer.by))
            .map(|offer| offer.kind)
    }

    pub fn act(&self, action: Action) -> Intent {
        Intent::InRoom(RoomCommand::Act { action, rev: Some(self.view.rev) })
    }

    pub fn view(&self) -> &RoomView {
        &self.view
    }

    fn code(&self, cx: Context<'_>) -> Code {
        cx.room_code.unwrap_or(self.view.id.0)
    }

    fn size(&self) -> Size {
        self.view.settings.variant.size()
    }

    fn is_seated(&self, cx: Context<'_>) -> bool {
        self.view.seat_of(cx.me.id).is_some()
    }

    pub fn is_playing(&self, cx: Context<'_>) -> bool {
        self.view.is_live() && self.is_seated(cx)
    }

    pub fn awaits_viewer(&self, cx: Context<'_>) -> bool {
        self.view.turn().is_some_and(|turn| self.view.seat_of(cx.me.id) == Some(turn))
    }

    fn awaits_opponent(&self, cx: Context<'_>) -> bool {
        self.view.free_seat().is_some() && self.is_seated(cx)
    }

    fn may_sit(&self, cx: Context<'_>) -> bool {
        let invited = self.view.settings.private
            && self.code(cx).is_secret()
            && self.view.free_seat().is_some();
        (self.view.is_open() || invited) && !self.is_seated(cx)
    }

    fn may_rematch(&self, cx: Context<'_>) -> bool {
        matches!(self.view.status(), Status::Over | Status::Aborted)
            && self.view.free_seat().is_none()
            && self.is_seated(cx)
    }

    fn may_review(&self) -> bool {
        self.view.game.as_ref().is_some_and(GameView::counts)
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

    pub fn tap(&mut self, point: Point, cx: Context<'_>) -> Intent {
        let confirms = cx.preferences.confirm_taps && self.is_playing(cx) && self.past.is_none();
        if confirms && self.aimed != Some(point) {
            self.typed.take();
            (self.cursor, self.aimed) = (point, Some(point));
            return Intent::Redraw;
        }
        self.play(point, cx)
    }

    pub fn play(&mut self, point: Point, cx: Context<'_>) -> Intent {
        self.typed.take();
        self.aimed = None;
        if self.size().contains(point) {
            self.cursor = point;
        }
        match (self.past.take(), &self.offering) {
            // A move is never made from a picture of the past.
            (Some(_), _) => Intent::Redraw,
            (None, Some(_)) => self.toggle_offer(point, cx),
            (None, None) => self.act(Action::Place(point)),
        }
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        if let Some(intent) = self.choice_key(key, cx) {
            return intent;
        }
        match key {
            Key::Up => self.step(0, 1, cx),
            Key::Down => self.step(0, -1, cx),
            Key::Left => self.step(-1, 0, cx),
            Key::Right => self.step(1, 0, cx),
            _ if self.is_typing() => self.typing_key(key, cx),
            Key::Char(',' | '<') => self.look_back(-1),
            Key::Char('.' | '>') => self.look_back(1),
            Key::Home => self.look_back(isize::MIN),
            Key::End => self.look_back(isize::MAX),
            Key::Enter | Key::Esc if self.past.is_some() => self.look_back(isize::MAX),
            Key::Char('#') => {
                self.numbered ^= true;
                Intent::Redraw
            }
            Key::Esc if self.offering.take().is_some() => Intent::Redraw,
            Key::Enter if self.may_sit(cx) => Intent::Send(Command::Join(self.code(cx))),
            Key::Enter | Key::Char(' ') => self.play(self.cursor, cx),
            Key::Esc => self.menu(cx),
            Key::Char('!' | '！') => self.ask_for_hint(cx),
            Key::Char('v') if self.may_review() => Intent::Open(Box::new(PageRequest::Review)),
            Key::Char('q') => self.leave(cx),
            Key::Char('r') if self.may_rematch(cx) => {
                Intent::InRoom(RoomCommand::Offer(OfferKind::Rematch))
            }
            Key::Char('b') if self.awaits_opponent(cx) => {
                Intent::show(SetupForm::new(Purpose::Computer))
            }
            Key::Char(_) => self.typing_key(key, cx),
            _ => Intent::Nothing,
        }
    }

    fn typing_key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        match key {
            Key::Enter => {
                let typed = self.typed.take().trim().to_lowercase();
                return match (typed.parse(), typed.as_str(), self.offer_to(cx)) {
                    (Ok(Move::Stone(point)), ..) => self.play(point, cx),
                    (Ok(Move::Pass), ..) => self.act(Action::Pass),
                    (_, "y" | "yes", Some(_)) => Proposal::answer(Some(self), cx, true),
                    (_, "n" | "no", Some(_)) => Proposal::answer(Some(self), cx, false),
                    _ => Intent::Error(t!(
                        cx.locale,
                        if cx.local { "not-a-point-local" } else { "not-a-point" }
                    )),
                };
            }
            Key::Esc => _ = self.typed.take(),
            _ => self.typed.key(key),
        }
        Intent::Redraw
    }

    fn step(&mut self, columns: i32, rows: i32, cx: Context<'_>) -> Intent {
        let (from, before) = (self.shown_cursor(), self.layout(cx).board);
        self.cursor =
            from.offset(columns, rows).filter(|&to| self.size().contains(to)).unwrap_or(from);
        let was_typing = !self.typed.take().is_empty() | self.aimed.take().is_some();
        if was_typing || self.layout(cx).board != before {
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

    pub fn layout(&self, cx: Context<'_>) -> Layout {
        let in_opening =
            self.view.is_live() && self.game().is_some_and(|game| game.phase() != Phase::Play);
        let status_rows =
            if in_opening || self.game().is_none() { OPENING_STATUS_ROWS } else { STATUS_ROWS };
        // Without a cursor to follow, a board that scrolls follows the moves.
        let last_move = self.shown_game().and_then(|game| game.moves().next_back()?.point());
        let following = !self.is_playing(cx) || self.past.is_some();
        let focus = last_move.filter(|_| following).unwrap_or(self.shown_cursor());
        // Before the game there is more to read than to see.
        let tab = if self.game().is_none() && cx.tab == Tab::Board { Tab::Info } else { cx.tab };
        Layout::new(Context { tab, ..cx }, Content { size: self.size(), focus, status_rows })
    }

    pub fn title(&self, cx: Context<'_>) -> String {
        format!("{} · {}", cx.locale.room_name(&self.view), self.code(cx))
    }

    pub fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.offer_to(cx).is_some() && self.view.is_live() {
            hints.extend([Hint::answer('y', "key-accept"), Hint::answer('n', "key-decline")]);
        }
        if self.past.is_some() {
            hints.push(Hint::key(Key::Enter, "key-return"));
        } else if !self.choices(cx).is_empty() {
            hints.extend([Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Enter, "key-choose")]);
        } else if self.is_playing(cx) {
            let enter = if self.offering.is_some() { "key-mark" } else { "key-place" };
            hints.extend([Hint::arrows("←↑↓→", "key-move"), Hint::key(Key::Enter, enter)]);
        }
        hints.extend(self.may_rematch(cx).then(|| Hint::key(Key::Char('r'), "key-rematch")));
        hints.extend(self.may_review().then(|| Hint::key(Key::Char('v'), "key-review")));
        hints.extend(self.may_be_assisted(cx).then(|| Hint::key(Key::Char('!'), "key-hint")));
        hints.extend(self.awaits_opponent(cx).then(|| Hint::key(Key::Char('b'), "key-computer")));
        hints.extend(self.may_sit(cx).then(|| Hint::key(Key::Enter, "key-sit")));
        hints.push(Hint::key(Key::Esc, "key-menu"));
        hints.extend(self.game().map(|_| Hint::key(Key::Char(','), "key-history")));
        hints
    }
}
