mod draw;

use std::sync::Arc;

use crate::{
    i18n::t,
    protocol::{
        Command, GameFilter, LobbyView, OnlinePlayer, PlayerId, Query, RoomGroup, RoomId, RoomView,
        Timestamp,
    },
    puzzles::Puzzle,
    terminal::Key,
    ui::{
        dialogs::{Leaderboard, Menu, PlayerList, PreferencesForm, Purpose, SetupForm, account},
        intent::{Context, Intent, PageRequest},
        widgets::Hint,
    },
};

pub struct LobbyScreen {
    view: Arc<LobbyView>,
    /// Until the viewer moves it, the selection is the top row.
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

impl LobbyScreen {
    pub fn new(view: Arc<LobbyView>) -> LobbyScreen {
        LobbyScreen { view, chosen: None }
    }

    pub fn update(&mut self, view: Arc<LobbyView>) {
        self.view = view;
    }

    fn rows(&self, cx: Context<'_>) -> impl Iterator<Item = Row<'_>> {
        let rooms = &self.view.rooms;
        let (before, after) =
            rooms.split_at(rooms.partition_point(|room| room.group() < RoomGroup::Other));
        let (after, shows) =
            after.split_at(after.partition_point(|room| room.group() < RoomGroup::Exhibition));
        let own = [Row::Computer]
            .into_iter()
            .chain(cx.local.then_some(Row::SameKeyboard))
            .chain(self.view.bots.iter().map(Row::Bot));
        before
            .iter()
            .map(|room| Row::Room(room))
            .chain(own)
            .chain(after.iter().map(|room| Row::Room(room)))
            .chain([Row::Learn])
            .chain(shows.iter().map(|room| Row::Room(room)))
    }

    fn row_count(&self, cx: Context<'_>) -> usize {
        self.view.rooms.len() + self.view.bots.len() + 2 + usize::from(cx.local)
    }

    fn selected(&self, cx: Context<'_>) -> (usize, Row<'_>) {
        let chosen = self
            .chosen
            .and_then(|chosen| self.rows(cx).enumerate().find(|(_, row)| row.choice() == chosen));
        chosen.or_else(|| self.rows(cx).enumerate().next()).unwrap_or((0, Row::Computer))
    }

    pub fn select(&mut self, row: usize, cx: Context<'_>) {
        let chosen = self.rows(cx).nth(row.min(self.row_count(cx) - 1)).map(Row::choice);
        self.chosen = chosen;
    }

    pub fn key(&mut self, key: Key, cx: Context<'_>) -> Intent {
        let (index, row) = self.selected(cx);
        let form = |purpose| Intent::show(SetupForm::new(purpose));
        let wanted = match (key, row) {
            (Key::Up, _) => index.saturating_sub(1),
            (Key::Down, _) => index + 1,
            (Key::Home, _) => 0,
            (Key::End, _) => usize::MAX,
            (Key::Enter, Row::Room(room)) if room.is_open() => {
                return Intent::Send(Command::Enter(room.id.0));
            }
            (Key::Enter | Key::Char('w'), Row::Room(room)) => {
                return Intent::Send(Command::Watch(room.id.0));
            }
            (Key::Enter, Row::Bot(bot)) => return form(Purpose::Challenge(bot.name.clone())),
            (Key::Enter, Row::SameKeyboard) => return form(Purpose::SameKeyboard),
            (Key::Enter, Row::Computer) | (Key::Char('b'), _) => return form(Purpose::Computer),
            (Key::Enter, Row::Learn) | (Key::Char('u'), _) => return learning_menu(cx),
            (Key::Char('t'), _) => return Intent::Follow,
            (Key::Char('q') | Key::Ctrl('d'), _) => return Intent::Quit,
            (Key::Char('s'), _) => return Intent::show(PreferencesForm::default()),
            (Key::Char('z'), _) => return Intent::Prefer(cx.with_other_language()),
            _ if cx.local => return Intent::Nothing,
            (Key::Char('w'), _) => {
                return Intent::Error(t!(cx.locale, "lobby-nothing-to-watch"));
            }
            (Key::Char('p'), _) => return Intent::show(PlayerList::new(self.view.clone())),
            (Key::Esc, _) => return account::main_menu(cx),
            (Key::Char('g'), _) => {
                return Intent::LookUp(Query::Games { of: GameFilter::Mine, from: None });
            }
            (Key::Char('l'), _) => return Intent::LookUp(Leaderboard::FIRST_PAGE),
            (Key::Char('i'), _) => return Intent::LookUp(Query::Profile(None)),
            (Key::Char('n'), _) => return form(Purpose::NewRoom),
            (Key::Char('m'), _) => return form(Purpose::QuickMatch),
            _ => return Intent::Nothing,
        };
        self.select(wanted, cx);
        Intent::Redraw
    }

    pub fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let mut hints = match self.selected(cx).1 {
            Row::Room(room) if room.seat_of(cx.me.id).is_some() => {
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
        if cx.local {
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
}

fn learning_menu(cx: Context<'_>) -> Intent {
    let (locale, record) = (cx.locale, &cx.me.puzzles);
    let done_today = record.tried.contains(&Puzzle::daily(Timestamp::now()).number);
    let items = [
        ("learn-lesson", PageRequest::Lesson),
        (if done_today { "learn-daily-done" } else { "learn-daily" }, PageRequest::DailyPuzzle),
        ("learn-puzzles", PageRequest::Puzzle(None)),
        (
            "analysis-title",
            PageRequest::Analysis {
                variant: Default::default(),
                moves: Vec::new(),
                line: Vec::new(),
            },
        ),
    ];
    let standing =
        t!(locale, "puzzle-record", rating = record.rating.round(), streak = record.streak);
    let menu = Menu::new(t!(locale, "lobby-learn"), standing);
    let menu = items.into_iter().fold(menu, |menu, (label, page)| {
        menu.item(t!(locale, label), Intent::Open(Box::new(page)))
    });
    Intent::show(menu.selecting(if record.tried.is_empty() {
        0
    } else {
        1 + usize::from(done_today)
    }))
}
