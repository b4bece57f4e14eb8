mod advice;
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
        intent::{Intent, Opening, Viewer},
        proposal::Proposal,
        widgets::{Hint, LineEditor},
    },
};

pub use seats::clock_face;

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
    advice: advice::Advice,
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
            advice: advice::Advice::default(),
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
            self.advice = advice::Advice::default();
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
    pub fn offer_to(&self, viewer: Viewer<'_>) -> Option<OfferKind> {
        self.view
            .offer
            .filter(|offer| self.view.seat_of(viewer.me.id) == Some(!offer.by))
            .map(|offer| offer.kind)
    }

    pub fn act(&self, action: Action) -> Intent {
        Intent::InRoom(RoomCommand::Act { action, rev: Some(self.view.rev) })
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

    pub fn awaits_viewer(&self, viewer: Viewer<'_>) -> bool {
        self.view.turn().is_some_and(|turn| self.view.seat_of(viewer.me.id) == Some(turn))
    }

    fn awaits_opponent(&self, viewer: Viewer<'_>) -> bool {
        self.view.free_seat().is_some() && self.is_seated(viewer)
    }

    fn may_sit(&self, viewer: Viewer<'_>) -> bool {
        let invited = self.view.settings.private
            && self.code(viewer).is_secret()
            && self.view.free_seat().is_some();
        (self.view.is_open() || invited) && !self.is_seated(viewer)
    }

    fn may_rematch(&self, viewer: Viewer<'_>) -> bool {
        matches!(self.view.status(), Status::Over | Status::Aborted)
            && self.view.free_seat().is_none()
            && self.is_seated(viewer)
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

    pub fn tap(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        let confirms =
            viewer.preferences.confirm_taps && self.is_playing(viewer) && self.past.is_none();
        if confirms && self.aimed != Some(point) {
            self.typed.take();
            (self.cursor, self.aimed) = (point, Some(point));
            return Intent::Redraw;
        }
        self.play(point, viewer)
    }

    pub fn play(&mut self, point: Point, viewer: Viewer<'_>) -> Intent {
        self.typed.take();
        self.aimed = None;
        if self.size().contains(point) {
            self.cursor = point;
        }
        match (self.past.take(), &self.offering) {
            // A move is never made from a picture of the past.
            (Some(_), _) => Intent::Redraw,
            (None, Some(_)) => self.toggle_offer(point, viewer),
            (None, None) => self.act(Action::Place(point)),
        }
    }

    pub fn key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        if let Some(intent) = self.choice_key(key, viewer) {
            return intent;
        }
        match key {
            Key::Up => self.step(0, 1, viewer),
            Key::Down => self.step(0, -1, viewer),
            Key::Left => self.step(-1, 0, viewer),
            Key::Right => self.step(1, 0, viewer),
            _ if self.is_typing() => self.typing_key(key, viewer),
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
            Key::Enter if self.may_sit(viewer) => Intent::Send(Command::Join(self.code(viewer))),
            Key::Enter | Key::Char(' ') => self.play(self.cursor, viewer),
            Key::Esc => self.menu(viewer),
            Key::Char('!' | '！') => self.ask_for_hint(viewer),
            Key::Char('v') if self.may_review() => Intent::Open(Box::new(Opening::Review)),
            Key::Char('q') => self.leave(viewer),
            Key::Char('r') if self.may_rematch(viewer) => {
                Intent::InRoom(RoomCommand::Offer(OfferKind::Rematch))
            }
            Key::Char('b') if self.awaits_opponent(viewer) => {
                Intent::show(SetupForm::new(Purpose::Computer))
            }
            Key::Char(_) => self.typing_key(key, viewer),
            _ => Intent::Nothing,
        }
    }

    fn typing_key(&mut self, key: Key, viewer: Viewer<'_>) -> Intent {
        match key {
            Key::Enter => {
                let typed = self.typed.take().trim().to_lowercase();
                return match (typed.parse(), typed.as_str(), self.offer_to(viewer)) {
                    (Ok(Move::Stone(point)), ..) => self.play(point, viewer),
                    (Ok(Move::Pass), ..) => self.act(Action::Pass),
                    (_, "y" | "yes", Some(_)) => Proposal::answer(Some(self), viewer, true),
                    (_, "n" | "no", Some(_)) => Proposal::answer(Some(self), viewer, false),
                    _ => Intent::Complain(t!(
                        viewer.locale,
                        if viewer.local { "not-a-point-local" } else { "not-a-point" }
                    )),
                };
            }
            Key::Esc => _ = self.typed.take(),
            _ => self.typed.key(key),
        }
        Intent::Redraw
    }

    fn step(&mut self, columns: i32, rows: i32, viewer: Viewer<'_>) -> Intent {
        let (from, before) = (self.shown_cursor(), self.layout(viewer).board);
        self.cursor =
            from.offset(columns, rows).filter(|&to| self.size().contains(to)).unwrap_or(from);
        let was_typing = !self.typed.take().is_empty() | self.aimed.take().is_some();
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

    pub fn layout(&self, viewer: Viewer<'_>) -> Layout {
        let in_opening =
            self.view.is_live() && self.game().is_some_and(|game| game.phase() != Phase::Play);
        let status_rows =
            if in_opening || self.game().is_none() { OPENING_STATUS_ROWS } else { STATUS_ROWS };
        // Without a cursor to follow, a board that scrolls follows the moves.
        let last_move = self.shown_game().and_then(|game| game.moves().next_back()?.point());
        let following = !self.is_playing(viewer) || self.past.is_some();
        let focus = last_move.filter(|_| following).unwrap_or(self.shown_cursor());
        // Before the game there is more to read than to see.
        let tab =
            if self.game().is_none() && viewer.tab == Tab::Board { Tab::Info } else { viewer.tab };
        Layout::new(Viewer { tab, ..viewer }, Content { size: self.size(), focus, status_rows })
    }

    pub fn title(&self, viewer: Viewer<'_>) -> String {
        format!("{} · {}", viewer.locale.room_name(&self.view), self.code(viewer))
    }

    pub fn hints(&self, viewer: Viewer<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.offer_to(viewer).is_some() && self.view.is_live() {
            hints.extend([Hint::answer('y', "key-accept"), Hint::answer('n', "key-decline")]);
        }
        if self.past.is_some() {
            hints.push(Hint::key(Key::Enter, "key-return"));
        } else if !self.choices(viewer).is_empty() {
            hints.extend([Hint::arrows("↑↓", "key-pick"), Hint::key(Key::Enter, "key-choose")]);
        } else if self.is_playing(viewer) {
            let enter = if self.offering.is_some() { "key-mark" } else { "key-place" };
            hints.extend([Hint::arrows("←↑↓→", "key-move"), Hint::key(Key::Enter, enter)]);
        }
        hints.extend(self.may_rematch(viewer).then(|| Hint::key(Key::Char('r'), "key-rematch")));
        hints.extend(self.may_review().then(|| Hint::key(Key::Char('v'), "key-review")));
        hints.extend(self.may_be_helped(viewer).then(|| Hint::key(Key::Char('!'), "key-hint")));
        hints.extend(
            self.awaits_opponent(viewer).then(|| Hint::key(Key::Char('b'), "key-computer")),
        );
        hints.extend(self.may_sit(viewer).then(|| Hint::key(Key::Enter, "key-sit")));
        hints.push(Hint::key(Key::Esc, "key-menu"));
        hints.extend(self.game().map(|_| Hint::key(Key::Char(','), "key-history")));
        hints
    }
}
