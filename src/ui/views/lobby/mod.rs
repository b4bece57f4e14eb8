//! The home screen.

mod draw;
mod layout;
mod menus;
mod rows;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use self::{
    layout::Panes,
    menus::main_menu,
    rows::{Action, Row, RowId, actions, casual_room, featured_room, rows},
};
use super::{
    setup::{SetupForm, SetupKind},
    view::{Context, Effect, Frame, Layer, PublicPanes, View},
};
use crate::{
    client::{Intent, Material, Page, learning_menus, menus::languages, verbs},
    i18n::t,
    protocol::{Command, GameFilter, GameSummary, Moment, Query, RoomView},
    terminal::Key,
    ui::{canvas::Canvas, widgets::Hint},
};

const MIN_COLUMNS_FOR_LONG_MESSAGES: u16 = 76;

#[derive(Default)]
pub struct LobbyScreen {
    /// Until the user moves it, the selection is the quickest way to a game.
    chosen: Option<RowId>,
    drawn: Option<LayoutKey>,
}

/// While this stays the same, a new listing changes only the panes that list it.
#[derive(PartialEq)]
struct LayoutKey {
    panes: Panes,
    selected: RowId,
    has_tournament: bool,
}

impl LobbyScreen {
    fn selected<'a>(&self, cx: Context<'a>) -> (usize, Row<'a>) {
        let find = |id| rows(cx).enumerate().find(|(_, row)| row.id() == id);
        let casual = || find(RowId::Room(casual_room(cx.client.lobby())?.id));
        self.chosen.and_then(find).or_else(casual).unwrap_or((0, Row::Action(Action::Computer)))
    }

    fn layout_key(&self, cx: Context<'_>) -> LayoutKey {
        let has_tournament = cx.client.lobby().tournament.is_some();
        LayoutKey { panes: Panes::of(cx), selected: self.selected(cx).1.id(), has_tournament }
    }

    fn previewed<'a>(&self, cx: Context<'a>) -> Option<&'a RoomView> {
        match self.selected(cx).1 {
            Row::Room(room) => Some(room),
            _ => featured_room(cx.client.lobby()),
        }
    }
}

fn run(action: Action, cx: Context<'_>) -> Effect {
    match action {
        Action::Computer => Page::PlayComputer.into(),
        Action::QuickMatch => Page::QuickMatch.into(),
        Action::Friend => Effect::open(SetupForm::for_a_friend()),
        Action::NewRoom => Page::NewRoom.into(),
        Action::Tournaments => Command::Tournaments.into(),
        Action::SameKeyboard => Effect::open(SetupForm::new(SetupKind::SameKeyboard)),
        Action::Lesson if cx.me().learning.lessons.count() == 0 => Material::Lesson(None).into(),
        Action::Lesson => learning_menus::course(cx.client).into(),
        Action::Puzzles => learning_menus::puzzles(cx.client).into(),
        Action::BestGame => Intent::WatchBest.into(),
    }
}

impl View for LobbyScreen {
    fn layer(&self) -> Layer {
        Layer::Screen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        self.draw_panes(canvas, cx);
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-home")
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let row = self.selected(cx).1;
        let enter = match row {
            Row::Room(room) if room.seat_of(cx.me().id).is_some() => "key-return",
            Row::Room(room) if room.is_open() => "key-sit",
            Row::Room(_) | Row::Action(Action::BestGame) => "key-watch",
            Row::Game(_) => "key-return",
            Row::Bot(_) => "key-challenge",
            Row::Action(Action::Lesson | Action::Puzzles | Action::Tournaments) => "key-choose",
            Row::Action(_) => "key-play",
        };
        let mut hints = vec![Hint::key(Key::Enter, enter), Hint::arrows("↑↓", "key-pick")];
        hints.extend(cx.client.games_due().map(|_| Hint::key(Key::Char(']'), "key-next-game")));
        hints.extend((enter == "key-sit").then(|| Hint::key(Key::Char('w'), "key-watch")));
        hints.push(Hint::key(Key::Char(':'), "key-commands"));
        hints.push(match cx.is_local() {
            true => Hint::key(Key::Char('s'), "key-settings"),
            false => Hint::key(Key::Esc, "key-menu"),
        });
        hints
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let (index, row) = self.selected(cx);
        let previewed = self.previewed(cx);
        let mut go_to = |row| {
            self.select(row, cx);
            Effect::Redraw
        };
        match (key, row) {
            (Key::Up, _) => go_to(index.wrapping_sub(1)),
            (Key::Down, _) => go_to(index + 1),
            (Key::Home | Key::Left, _) => go_to(0),
            (Key::Right, Row::Action(_)) => go_to(actions(cx).count()),
            (Key::End, _) => go_to(usize::MAX),
            (Key::Enter, Row::Action(action)) => run(action, cx),
            (Key::Enter, Row::Room(room)) if room.is_open() => Command::Enter(room.id.0).into(),
            (Key::Enter, Row::Game(game)) => Command::Watch(game.room).into(),
            (Key::Enter, Row::Bot(bot)) => Page::Challenge(bot.name.clone()).into(),
            (Key::Enter | Key::Char('w'), _) => match previewed {
                Some(room) => Command::Watch(room.id.0).into(),
                None => Intent::Error(t!(cx.locale, "lobby-nothing-to-watch")).into(),
            },
            (Key::Char(typed), _)
                if let Some(action) = actions(cx).find(|it| it.key() == Some(typed)) =>
            {
                run(action, cx)
            }
            (Key::Char('q') | Key::Ctrl('d'), _) => Intent::Quit.into(),
            (Key::Char('s'), _) => Page::Settings.into(),
            (Key::Char('z'), _) => languages(cx.client).into(),
            (Key::Char('g'), _) => Query::Games { of: GameFilter::Mine, from: None }.into(),
            (Key::Char('i'), _) => Query::Profile(None).into(),
            (Key::Char('y'), _) => Query::Studies.into(),
            _ if cx.is_local() => Effect::Nothing,
            (Key::Char(']'), _) => cx.client.next_game().into(),
            (Key::Char('a'), _) => Command::Playing.into(),
            (Key::Char('o'), _) => Query::Friends.into(),
            (Key::Char('e'), _) => Query::Inbox.into(),
            (Key::Char('p'), _) => Page::Players.into(),
            (Key::Char('l'), _) => verbs::LEADERBOARD.into(),
            (Key::Esc, _) => main_menu(cx).into(),
            (Key::Char(typed), _) if !typed.is_whitespace() => Effect::Chat(typed.into()),
            _ => Effect::Nothing,
        }
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        super::view::paste_into_chat(text, cx)
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        Frame { tabs: &[], chat: Panes::of(cx).chat, message: cx.message }
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        let length = if area.width < MIN_COLUMNS_FOR_LONG_MESSAGES { "-short" } else { "" };
        let message = |key| t!(cx.locale, &format!("{key}{length}"));
        let (text, style) = match self.selected(cx).1 {
            Row::Room(room) => (draw::describe(room, cx.locale), cx.theme.faint),
            Row::Game(GameSummary { deadline: Some(date), .. }) => {
                (t!(cx.locale, "playing-deadline", date = date.minute()), cx.theme.faint)
            }
            _ if let Some(news) = cx.client.news(None).into_iter().next() => (news, cx.theme.good),
            Row::Action(Action::Tournaments)
                if let Some(next) = cx.client.lobby().tournament.as_ref() =>
            {
                (
                    format!(
                        "{}: {}",
                        cx.locale.tournament_name(&next.terms),
                        cx.locale.tournament_terms(&next.terms)
                    ),
                    cx.theme.faint,
                )
            }
            _ if !cx.client.has_storage() => (t!(cx.locale, "local-not-kept"), cx.theme.accent),
            _ if cx.client.is_newcomer() && Panes::of(cx).welcome.is_empty() => {
                (message("welcome"), cx.theme.good)
            }
            _ if cx.me().is_guest() && !cx.is_local() => (message("guest-advice"), cx.theme.faint),
            _ => return,
        };
        canvas.put(area, &text, style);
    }

    fn on_listing_change(&mut self, cx: Context<'_>) -> Effect {
        let Some(drawn) = self.drawn.as_ref().filter(|it| **it == self.layout_key(cx)) else {
            return Effect::Redraw;
        };
        let mut parts = vec![drawn.panes.rooms, drawn.panes.preview, drawn.panes.online];
        parts.extend(drawn.has_tournament.then_some(drawn.panes.actions));
        if drawn.has_tournament || matches!(drawn.selected, RowId::Room(_)) {
            // The message and the keys below it.
            parts.push(Rect { y: cx.body.bottom(), height: 2, ..cx.body });
        }
        Effect::RedrawParts(parts)
    }

    fn public_panes(&self, _: Moment, cx: Context<'_>) -> Option<PublicPanes> {
        let (lobby, me) = (cx.client.lobby(), cx.me());
        if lobby.online < 2 || !me.games.is_empty() {
            return None;
        }
        let (panes, selected) = (Panes::of(cx), self.selected(cx).0);
        // The user's own room and own name are marked.
        let mut rooms = lobby.rooms.iter().take(selected + usize::from(panes.rooms.height));
        let mut players = lobby.players.iter().take(panes.online.height.into());
        let unless = |marked, pane| if marked { Rect::ZERO } else { pane };
        let rooms = unless(rooms.any(|room| room.seat_of(me.id).is_some()), panes.rooms);
        let online = unless(players.any(|player| player.id == me.id), panes.online);
        Some(PublicPanes {
            areas: [rooms, online, panes.preview, Rect::ZERO, Rect::ZERO],
            source: Arc::downgrade(lobby) as _,
            state: [selected as u64, cx.is_local().into()],
        })
    }

    fn schedule(&mut self, now: Moment, cx: Context<'_>) -> Option<Moment> {
        self.drawn = Some(self.layout_key(cx));
        (!cx.me().games.is_empty() || cx.client.lobby().tournament.is_some())
            .then(|| now + Duration::from_secs(60))
    }

    fn on_tick(&mut self, _: Moment, _: Context<'_>) -> Effect {
        Effect::Redraw
    }

    /// Past the end is the last row.
    fn select(&mut self, row: usize, cx: Context<'_>) {
        self.chosen = rows(cx).take(row.saturating_add(1)).last().map(Row::id);
    }
}
