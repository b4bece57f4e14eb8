mod draw;
mod menus;

use ratatui::layout::Rect;

use self::menus::{learning_menu, main_menu};
use super::{
    players::PlayerList,
    setup::{SetupForm, SetupKind},
    view::{Context, Effect, Frame, Layer, View},
};
use crate::{
    client::{Intent, Page, verbs},
    i18n::t,
    protocol::{
        ChatText, Command, GameFilter, OnlinePlayer, PlayerId, Query, RoomGroup, RoomId, RoomView,
    },
    terminal::Key,
    ui::{canvas::Canvas, widgets::Hint},
};

#[derive(Default)]
pub struct LobbyScreen {
    /// Until the user moves it, the selection is the top row.
    chosen: Option<Choice>,
}

#[derive(Clone, Copy)]
enum Row<'a> {
    Room(&'a RoomView),
    Bot(&'a OnlinePlayer),
    Computer,
    Learn,
    SameKeyboard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Room(RoomId),
    Bot(PlayerId),
    Computer,
    Learn,
    SameKeyboard,
}

impl Row<'_> {
    fn choice(self) -> Choice {
        match self {
            Row::Room(room) => Choice::Room(room.id),
            Row::Bot(bot) => Choice::Bot(bot.id),
            Row::Computer => Choice::Computer,
            Row::Learn => Choice::Learn,
            Row::SameKeyboard => Choice::SameKeyboard,
        }
    }
}

fn rows(cx: Context<'_>) -> impl Iterator<Item = Row<'_>> {
    let rooms = &cx.client.lobby().rooms;
    let (before, after) =
        rooms.split_at(rooms.partition_point(|room| room.group() < RoomGroup::Other));
    let (after, shows) =
        after.split_at(after.partition_point(|room| room.group() < RoomGroup::Exhibition));
    let own = [Row::Computer]
        .into_iter()
        .chain(cx.is_local().then_some(Row::SameKeyboard))
        .chain(cx.client.lobby().bots.iter().map(Row::Bot));
    before
        .iter()
        .map(|room| Row::Room(room))
        .chain(own)
        .chain(after.iter().map(|room| Row::Room(room)))
        .chain([Row::Learn])
        .chain(shows.iter().map(|room| Row::Room(room)))
}

fn row_count(cx: Context<'_>) -> usize {
    cx.client.lobby().rooms.len() + cx.client.lobby().bots.len() + 2 + usize::from(cx.is_local())
}

impl LobbyScreen {
    fn selected<'a>(&self, cx: Context<'a>) -> (usize, Row<'a>) {
        let chosen = self
            .chosen
            .and_then(|chosen| rows(cx).enumerate().find(|(_, row)| row.choice() == chosen));
        chosen.or_else(|| rows(cx).enumerate().next()).unwrap_or((0, Row::Computer))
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
        let mut hints = match self.selected(cx).1 {
            Row::Room(room) if room.seat_of(cx.me().id).is_some() => {
                vec![Hint::key(Key::Enter, "key-return")]
            }
            Row::Room(room) if room.is_open() => {
                vec![Hint::key(Key::Enter, "key-sit"), Hint::key(Key::Char('w'), "key-watch")]
            }
            Row::Room(_) => {
                vec![Hint::key(Key::Enter, "key-watch"), Hint::key(Key::Char('t'), "key-follow")]
            }
            Row::Bot(_) => vec![Hint::key(Key::Enter, "key-challenge")],
            Row::Learn => vec![Hint::key(Key::Enter, "key-choose")],
            Row::Computer | Row::SameKeyboard => vec![Hint::key(Key::Enter, "key-play")],
        };
        if cx.is_local() {
            hints.extend([
                Hint::arrows("↑↓", "key-pick"),
                Hint::key(Key::Char('s'), "key-settings"),
            ]);
        } else {
            let starts = [('n', "key-new"), ('b', "key-computer"), ('m', "key-match")];
            hints.extend(starts.map(|(key, meaning)| Hint::key(Key::Char(key), meaning)));
            hints.push(Hint::key(Key::Esc, "key-more"));
        }
        hints
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let (index, row) = self.selected(cx);
        let form = |kind| Effect::open(SetupForm::new(kind));
        let mut go_to = |row| {
            self.select(row, cx);
            Effect::Redraw
        };
        match (key, row) {
            (Key::Up, _) => go_to(index.saturating_sub(1)),
            (Key::Down, _) => go_to(index + 1),
            (Key::Home, _) => go_to(0),
            (Key::End, _) => go_to(usize::MAX),
            (Key::Enter, Row::Room(room)) if room.is_open() => Command::Enter(room.id.0).into(),
            (Key::Enter | Key::Char('w'), Row::Room(room)) => Command::Watch(room.id.0).into(),
            (Key::Enter, Row::Bot(bot)) => form(SetupKind::Challenge(bot.name.clone())),
            (Key::Enter, Row::SameKeyboard) => form(SetupKind::SameKeyboard),
            (Key::Enter, Row::Computer) | (Key::Char('b'), _) => form(SetupKind::Computer),
            (Key::Enter, Row::Learn) | (Key::Char('u'), _) => learning_menu(cx).into(),
            (Key::Char('t'), _) => Intent::WatchBest.into(),
            (Key::Char('q') | Key::Ctrl('d'), _) => Intent::Quit.into(),
            (Key::Char('s'), _) => Page::Settings.into(),
            (Key::Char('z'), _) => Command::SetPreferences(cx.client.with_other_language()).into(),
            _ if cx.is_local() => Effect::Nothing,
            (Key::Char('w'), _) => Intent::Error(t!(cx.locale, "lobby-nothing-to-watch")).into(),
            (Key::Char('p'), _) => Effect::open(PlayerList::new(cx.client.lobby().clone())),
            (Key::Char('g'), _) => Query::Games { of: GameFilter::Mine, from: None }.into(),
            (Key::Char('l'), _) => verbs::LEADERBOARD.into(),
            (Key::Char('i'), _) => Query::Profile(None).into(),
            (Key::Char('n'), _) => form(SetupKind::NewRoom),
            (Key::Char('m'), _) => form(SetupKind::QuickMatch),
            (Key::Esc, _) => main_menu(cx).into(),
            (Key::Char(typed), _) if !typed.is_whitespace() => Effect::Chat(typed.into()),
            _ => Effect::Nothing,
        }
    }

    fn on_paste(&mut self, text: &str, cx: Context<'_>) -> Effect {
        match !cx.is_local() && !text.contains(['\r', '\n']) && ChatText::new(text).is_ok() {
            true => Effect::Chat(text.to_owned()),
            false => Intent::Error(t!(cx.locale, "paste-ignored")).into(),
        }
    }

    fn frame(&self, cx: Context<'_>) -> Frame {
        Frame { tabs: &[], chat: Self::chat_area(cx), message: cx.message }
    }

    fn draw_message(&self, canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
        if cx.me().is_guest() && !cx.is_local() {
            let advice = if area.width < 76 { "guest-advice-short" } else { "guest-advice" };
            canvas.put(area, &t!(cx.locale, advice), cx.theme.faint);
        }
    }

    fn select(&mut self, row: usize, cx: Context<'_>) {
        self.chosen = rows(cx).nth(row.min(row_count(cx) - 1)).map(Row::choice);
    }
}
