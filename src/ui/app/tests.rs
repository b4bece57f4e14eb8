//! Every screen and dialog, at sizes from one cell up.

use gomoku_rules::{Rule, record::Record};
use ratatui::layout::{Rect, Size};
use strum::VariantArray;

use super::App;
use crate::{
    client::Mode,
    i18n::{Locale, t},
    lobby::{LobbyConfig, RunningLobby},
    protocol::*,
    terminal::{CellSize, Environment, ImageProtocol, Input, InputSource, Key, Painter},
    ui::session::{Start, Terminal, log_in},
};

const TERMINALS: [&str; 5] = [
    "TERM=xterm",
    "TERM=xterm LANG=zh_CN.UTF-8",
    "TERM=vt100",
    "TERM=xterm emoji",
    "TERM=xterm LANG=zh_CN.UTF-8 wide",
];
/// What is typed to reach each: ⏎ is Enter, → and ↓ are arrows, ⇥ and ⇤ are Tab and Shift-Tab, ⎋ is Esc.
const KEY_SEQUENCES: [&str; 41] = [
    "",
    "z",
    ":↓",
    "?",
    "⎋",
    "s",
    "p",
    "m",
    "n↓↓↓↓→",
    ":keys⏎",
    ":admin help⏎",
    ":delete-account⏎",
    "p→",
    ":a command that there is not⏎",
    "⇥五子棋 👨‍👩‍👧 да, a line that is long enough to wrap⏎half 棋",
    "n↓↓↓→⏎",
    "n⏎⇥",
    "b⏎h8⏎#⎋",
    "b⏎c3⏎⇤",
    "b↓→↓→⏎",
    "u",
    ":lesson⏎a1⏎",
    ":puzzle 9⏎!!!!",
    ":rush⏎",
    ":course⏎",
    ":analyze h8 a1 i8 a3 j8⏎⎋",
    ":new 3d⏎",
    ":new 3d⏎:leave⏎",
    ":new 3d⏎:playing⏎",
    ":friends⏎",
    ":inbox⏎",
    ":analyze h8⏎v→",
    ":organise⏎",
    ":organise rounds=3 name=五子棋 club night⏎⏎",
    ":organise arena⏎⏎⎋",
    "y",
    ":explore⏎",
    ":study new (;C[五子棋, a comment that is long enough to wrap]LB[hh:五][oo:ABCD]TR[ao](;B[aa])(;B[oo]))⏎",
    ":study new h8⏎⎋",
    "b⏎c3⏎:resign⏎y,",
    "b⏎words",
];

struct NoInput;

impl InputSource for NoInput {
    async fn next(&mut self) -> Option<Input> {
        None
    }
}

struct TestClient {
    app: App,
    painter: Painter,
}

impl TestClient {
    async fn open(
        lobby: &RunningLobby,
        variables: &str,
        number: u8,
        start: Option<Start>,
    ) -> TestClient {
        let key = Some(KeyId([number; 32]));
        let wanted_name = Name::new(&format!("棋手{number}")).ok();
        let handle = lobby.connector().connect(Visitor { key, wanted_name, ..Visitor::default() });
        let mut environment = Environment::default();
        variables
            .split(' ')
            .filter_map(|it| it.split_once('='))
            .for_each(|(name, value)| environment.set(name, value));
        let (window, capabilities) = (Size::new(80, 24).into(), environment.capabilities());
        let terminal = Terminal {
            window,
            capabilities,
            local: false,
            destination: "play@host".into(),
            key,
            start,
        };
        let (mut input, mut output) = (NoInput, tokio::io::sink());
        let admitted = log_in(handle, &terminal, Mode::FullScreen, &mut input, &mut output).await;
        let app = App::new(admitted.unwrap(), terminal);
        let mut client = TestClient { app, painter: Painter::default() };
        client.app.probe.ambiguous_is_wide = variables.ends_with("wide");
        client.app.probe.has_emoji = variables.ends_with("emoji");
        client.app.update_theme();
        client.settle().await;
        client
    }

    /// Waits for the lobby, the computer's move and any review.
    async fn settle(&mut self) {
        loop {
            self.app.update_analysis();
            let client = &mut self.app.client;
            let thinking = client.room().is_some_and(|room| room.is_live() && !room.is_my_turn())
                || matches!(client.analysis(), Some(AnalysisRequest::Review(_)));
            if !(client.handle().awaits_reply() || client.is_entering() || thinking) {
                return;
            }
            let event = client.next_event().await.unwrap();
            self.app.on_event(event);
        }
    }

    /// Without spaces, since a wide character is followed by one.
    fn rows(&self) -> Vec<String> {
        let whole = Rect::from(((0, 0).into(), self.app.size));
        self.app.with_canvas(whole, Moment::default(), |canvas| {
            self.app.draw(canvas);
            let text =
                |row: Rect| row.positions().map(|at| canvas.buffer[at].symbol().trim()).collect();
            whole.rows().map(text).collect()
        })
    }

    fn shows(&self, message: &str) -> bool {
        self.rows().concat().contains(&t!(self.app.client.locale(), message).replace(' ', ""))
    }

    async fn type_in(&mut self, keys: &str) {
        for typed in keys.chars() {
            let named = "⏎→↓⇥⇤⎋".chars().zip([
                Key::Enter,
                Key::Right,
                Key::Down,
                Key::Tab,
                Key::BackTab,
                Key::Esc,
            ]);
            let key =
                named.into_iter().find(|it| it.0 == typed).map_or(Key::Char(typed), |it| it.1);
            self.app.on_input(Input::Key(key), Moment::default());
            self.settle().await;
        }
    }

    /// Paints until nothing is left to send, and counts the bytes.
    fn frames(&mut self) -> usize {
        let mut bytes = 0;
        while self.app.needs_painting() {
            let mut frame = Vec::new();
            self.app.paint(&mut self.painter, Moment::default(), &mut frame);
            bytes += frame.len();
        }
        bytes
    }

    fn draw(&mut self, size: Size) {
        let mut out = Vec::new();
        self.app.on_input(Input::Resize(size.into()), Moment::default());
        self.app.paint(&mut self.painter, Moment::default(), &mut out);
        self.app.target_at((size.width / 2, size.height / 2).into(), Moment::default());
        assert!(size.width < 20 || size.height < 5 || out.len() > 40, "nothing shows at {size}");
    }
}

fn query_results(client: &TestClient) -> Vec<QueryResult> {
    let room = client.app.client.room().unwrap();
    let GameView { id, game, players, .. } = room.game.clone().unwrap();
    let stored = StoredGame {
        id,
        ended: Timestamp(0),
        settings: room.settings,
        game,
        players,
        rating_changes: None,
        assisted: false,
    };
    let (name, rule) = (client.app.client.me().name.clone(), Rule::Renju);
    let rating = Rating { value: 1620, provisional: true };
    let ratings = vec![RatingHistory {
        pool: RatingPool { rule, correspondence: true },
        rating,
        games: 2,
        values: vec![1700, 1620],
    }];
    let rows = vec![Standing { rank: 1, name: name.clone(), rating, games: 2 }];
    vec![
        QueryResult::Games(GamePage {
            player: None,
            of: GameFilter::Mine,
            games: vec![stored.clone()],
            older: Some(PageCursor(1)),
        }),
        QueryResult::Game(Box::new(stored)),
        QueryResult::Leaderboard(Standings {
            pool: RatingPool { rule, correspondence: true },
            bots: false,
            page: 1,
            rows,
            more: true,
        }),
        QueryResult::Profile(Profile {
            tournaments: Vec::new(),
            name,
            bot: false,
            joined: Timestamp(0),
            wins: 1,
            draws: 0,
            losses: 1,
            best_level: None,
            score: None,
            learning: LearningRecord::default(),
            ratings,
        }),
    ]
}

/// A client on each screen. Their keys are numbered from `first`.
async fn every_screen(lobby: &RunningLobby, variables: &str, first: u8) -> Vec<TestClient> {
    let mut clients = Vec::new();
    let mut numbers = first..;
    let mut open =
        async |start| TestClient::open(lobby, variables, numbers.next().unwrap(), start).await;
    for keys in KEY_SEQUENCES {
        let mut client = open(None).await;
        client.type_in(keys).await;
        clients.push(client);
    }
    let game = clients[clients.len() - 2].app.client.room().unwrap().game().unwrap().clone();
    for found in query_results(&clients[clients.len() - 2]) {
        let mut client = open(None).await;
        client.app.on_event(Event::Reply(RequestId(1), Ok(Response::Found(Box::new(found)))));
        clients.push(client);
    }
    let mut client = open(Some(Start::Replay(Box::new(Record::of_game(&game))))).await;
    client.type_in("v").await;
    assert!(client.shows("review-chart"), "no finished review for {variables}");
    clients.push(client);
    clients
}

/// The rows of each screen that end in an ellipsis at the smallest size.
async fn rows_cut_short(language: Language) -> Vec<Vec<String>> {
    let lobby = RunningLobby::start(LobbyConfig::default(), crate::engine_pool::Workers::ONE, None);
    let locale = Locale::new(language);
    let tag = t!(locale, "language-locales");
    let variables = format!("TERM=xterm LANG={}.UTF-8", tag.split(' ').next().unwrap());
    let thinking = t!(locale, "status-thinking").replace(' ', "");
    let mut screens = Vec::new();
    for mut client in every_screen(&lobby, &variables, 0).await {
        assert_eq!(client.app.client.locale().language, language);
        client.draw(Size::new(40, 20));
        let rows = client.rows().into_iter();
        screens.push(rows.filter(|row| row.replace(&thinking, "").contains('…')).collect());
    }
    lobby.stop().await.unwrap();
    screens
}

/// Some rows hold more names or terms than any language can fit.
#[tokio::test]
async fn a_translation_is_cut_short_no_more_than_english_is() {
    let english = rows_cut_short(Language::English).await;
    assert!(english.concat().iter().any(|row| row.contains("SHA256")), "{english:?}");
    for &language in Language::VARIANTS.iter().filter(|&&it| it != Language::English) {
        for (rows, english) in rows_cut_short(language).await.iter().zip(&english) {
            assert!(rows.len() <= english.len(), "{language:?} has {rows:?} for {english:?}");
        }
    }
}

/// Each size is drawn by a few clients in turn; with `GOMOKU_EVERY_SIZE` set, by all.
#[tokio::test]
async fn every_screen_is_drawn_at_every_size() {
    let lobby = RunningLobby::start(LobbyConfig::default(), crate::engine_pool::Workers::ONE, None);
    let mut clients = Vec::new();
    for variables in TERMINALS {
        clients.extend(every_screen(&lobby, variables, clients.len() as u8).await);
    }
    let stride = if std::env::var_os("GOMOKU_EVERY_SIZE").is_some() { 1 } else { 23 };
    let small = (1..=82).flat_map(|width| (1..=25).map(move |height| Size::new(width, height)));
    let large =
        (26..=100).flat_map(|height| [Size::new(40, height), Size::new(3 * height + 20, height)]);
    for (turn, size) in small.chain(large).enumerate() {
        clients.iter_mut().skip(turn % stride).step_by(stride).for_each(|client| client.draw(size));
    }
    lobby.stop().await.unwrap();
}

#[tokio::test]
async fn a_cursor_move_over_a_picture_is_small_at_any_size() {
    let lobby = RunningLobby::start(LobbyConfig::default(), crate::engine_pool::Workers::ONE, None);
    // The second has the largest squares that are drawn.
    for (size, cell) in [(Size::new(80, 24), (13, 27)), (Size::new(160, 50), (16, 32))] {
        for (protocol, limit) in [(ImageProtocol::Kitty, 300), (ImageProtocol::Sixel, 4000)] {
            let mut client = TestClient::open(&lobby, "TERM=xterm", 0, None).await;
            (client.app.probe.images, client.app.probe.reported_cell) =
                (Some(protocol), CellSize::new(cell.0, cell.1));
            client.type_in(":analyze h8 i8 j8 j7 j6⏎").await;
            client.app.size = size;
            client.app.update_theme();
            client.frames();
            assert!(client.app.graphics.is_some());
            for key in "→→↓↓→→↓".chars() {
                client.type_in(&key.to_string()).await;
                let bytes = client.frames();
                assert!(
                    (100..=limit).contains(&bytes),
                    "{bytes} bytes under {protocol:?} at {size}"
                );
            }
        }
    }
    lobby.stop().await.unwrap();
}
