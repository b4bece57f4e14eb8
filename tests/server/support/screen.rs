use std::net::SocketAddr;

use gomoku_rules::{Color, Point};
use russh::ChannelMsg;
use tokio::{
    io::{AsyncReadExt, AsyncWrite, AsyncWriteExt},
    process::Child,
    sync::watch,
};

use super::{Client, Login, TIMEOUT};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const ESC: &str = "\x1b";

/// What the terminal emulator has been sent, and shows.
pub struct Terminal {
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    pub closed: bool,
}

fn lines(count: u16) -> std::num::NonZeroU16 {
    count.max(2).try_into().unwrap()
}

impl Terminal {
    fn new(columns: u16, rows: u16) -> Terminal {
        Terminal {
            parser: vt100::Parser::new(lines(rows), lines(columns), 0),
            bytes: Vec::new(),
            closed: false,
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.bytes.extend_from_slice(bytes);
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn has(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    pub fn symbol(&self, (x, y): (u16, u16)) -> &str {
        self.screen().cell(y, x).map_or("", vt100::Cell::contents)
    }

    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let screen = self.text();
        screen.lines().zip(0..).find_map(|(line, y)| {
            Some((unicode_width::UnicodeWidthStr::width(&line[..line.find(text)?]) as u16, y))
        })
    }

    /// Finds a point by the board's labels, as a person would.
    pub fn locate(&self, point: &str) -> Option<(u16, u16)> {
        let point: Point = point.parse().unwrap();
        let ((left, top), pitch) = [2, 4, 6].into_iter().find_map(|pitch| {
            Some((self.find(&["a", "b", "c"].join(&" ".repeat(pitch - 1)))?, pitch as u16))
        })?;
        let label = |y| {
            (left.saturating_sub(2 + pitch / 2)..left - pitch / 2)
                .map(|x| self.symbol((x, y)))
                .collect::<String>()
        };
        let y = (top..self.screen().size().0.get())
            .find(|&y| label(y).trim() == (point.row() + 1).to_string())?;
        Some((left + pitch * u16::from(point.column()), y))
    }

    pub fn stone(&self, point: &str) -> Option<Color> {
        let (x, y) = self.locate(point)?;
        let disc = |color| {
            [16, 231]
                .into_iter()
                .zip(Color::ALL)
                .find(|it| color == vt100::Color::Idx(it.0))
                .map(|it| it.1)
        };
        let cell = self.screen().cell(y, x)?;
        match self.symbol((x, y)) {
            _ if disc(cell.bgcolor()).is_some() => disc(cell.bgcolor()),
            "▆" => disc(cell.fgcolor()),
            "●" | "X" => Some(Color::Black),
            "◉" | "O" => Some(Color::White),
            _ => None,
        }
    }

    pub fn cursor_is_on(&self, point: &str) -> bool {
        self.locate(point).is_some_and(|(x, y)| {
            matches!((self.symbol((x - 1, y)), self.symbol((x + 1, y))), ("[", "]") | ("╭", "─"))
                || self.symbol((x - 2, y)) == "│" && self.symbol((x, y)) == "•"
        })
    }

    /// Whether this stands just before the terminal's own cursor.
    pub fn typed_ends_with(&self, text: &str) -> bool {
        let (y, x) = self.screen().cursor_position();
        let typed: String = (0..x).map(|x| self.symbol((x, y))).collect();
        !self.screen().hide_cursor() && typed.ends_with(text.trim_start_matches(':'))
    }

    pub fn was_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    pub fn bells(&self) -> usize {
        self.bytes.iter().filter(|&&byte| byte == 7).count()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

/// A person at a terminal.
pub struct Screen {
    keyboard: Box<dyn AsyncWrite + Unpin + Send>,
    terminal: watch::Sender<Terminal>,
    channel: Option<(Client, russh::ChannelWriteHalf<russh::client::Msg>)>,
}

impl Screen {
    pub async fn connect(address: SocketAddr, name: &str) -> Screen {
        let mut screen =
            Screen::open(&Client::connect(address, name, Login::Key(name)).await).await;
        screen.sees("? help").await;
        screen
    }

    pub async fn open(client: &Client) -> Screen {
        Screen::with(client, "xterm-256color", (80, 24), "").await
    }

    /// An empty command asks for a shell. Variables may follow the terminal: `xterm LANG=C`.
    pub async fn with(
        client: &Client,
        term: &str,
        (columns, rows): (u16, u16),
        command: &str,
    ) -> Screen {
        let (mut reader, writer) = client.channel().await.split();
        let (term, variables) = term.split_once(' ').unwrap_or((term, ""));
        for (name, value) in variables.split(' ').filter_map(|pair| pair.split_once('=')) {
            writer.set_env(false, name, value).await.unwrap();
        }
        writer.request_pty(true, term, columns.into(), rows.into(), 0, 0, &[]).await.unwrap();
        match command {
            "" => writer.request_shell(true).await.unwrap(),
            _ => writer.exec(true, command).await.unwrap(),
        }
        let terminal =
            watch::Sender::new(Terminal::new(columns.clamp(80, 400), rows.clamp(24, 120)));
        let shown = terminal.clone();
        tokio::spawn(async move {
            while let Some(message) = reader.wait().await {
                if let ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } = message {
                    shown.send_modify(|terminal| terminal.receive(&data));
                }
            }
            shown.send_modify(|terminal| terminal.closed = true);
        });
        Screen {
            keyboard: Box::new(Box::pin(writer.make_writer())),
            terminal,
            channel: Some((client.clone(), writer)),
        }
    }

    /// The terminal of another program, which must have piped input and output.
    pub fn of(child: &mut Child) -> Screen {
        let terminal = watch::Sender::new(Terminal::new(80, 24));
        let (shown, mut stdout) = (terminal.clone(), child.stdout.take().unwrap());
        tokio::spawn(async move {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut buffer).await {
                shown.send_modify(|terminal| terminal.receive(&buffer[..count]));
            }
            shown.send_modify(|terminal| terminal.closed = true);
        });
        Screen { keyboard: Box::new(child.stdin.take().unwrap()), terminal, channel: None }
    }

    pub fn now(&self) -> watch::Ref<'_, Terminal> {
        self.terminal.borrow()
    }

    pub async fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keyboard.write_all(keys.as_ref()).await.unwrap();
    }

    /// Types a line.
    pub async fn enter(&mut self, text: &str) {
        self.press(format!("{text}\r")).await;
    }

    pub async fn say(&mut self, text: &str) {
        self.press(format!("\t{text}\r\t")).await;
    }

    pub async fn click(&mut self, (x, y): (u16, u16)) {
        self.press(format!("\x1b[<0;{};{}M\x1b[<0;{0};{1}m", x + 1, y + 1)).await;
    }

    pub async fn tap(&mut self, point: &str) {
        let at = self.now().locate(point).unwrap();
        self.click(at).await;
    }

    pub async fn wheel_up(&mut self, over: &str) {
        self.sees(over).await;
        let (x, y) = self.now().find(over).unwrap();
        self.press(format!("\x1b[<64;{};{}M", x + 1, y + 1)).await;
    }

    pub async fn click_on(&mut self, text: &str) {
        self.sees(text).await;
        let at = self.now().find(text).unwrap();
        self.click(at).await;
    }

    pub async fn resize(&mut self, columns: u16, rows: u16) {
        self.terminal.send_modify(|terminal| {
            terminal.parser.screen_mut().set_size(lines(rows), lines(columns))
        });
        let (_, channel) = self.channel.as_ref().unwrap();
        channel.window_change(columns.into(), rows.into(), 0, 0).await.unwrap();
    }

    /// Closes the channel without quitting the game first.
    pub async fn close_channel(self) {
        self.channel.unwrap().1.close().await.unwrap();
    }

    pub async fn until(&mut self, what: &str, condition: impl Fn(&Terminal) -> bool) {
        let mut changes = self.terminal.subscribe();
        let wait = changes.wait_for(|terminal| condition(terminal) || terminal.closed);
        let seen = tokio::time::timeout(TIMEOUT, wait)
            .await
            .is_ok_and(|terminal| condition(&terminal.unwrap()));
        assert!(seen, "never saw {what}:\n{}", self.now().text());
    }

    pub async fn sees(&mut self, text: &str) {
        self.until(text, |terminal| terminal.has(text)).await;
    }

    pub async fn word_after(&mut self, text: &str) -> String {
        self.sees(text).await;
        self.now().text().split_once(text).unwrap().1.split_whitespace().next().unwrap().to_owned()
    }

    pub async fn sees_moves(&mut self, count: usize) {
        // The list of players has a stone of each colour too.
        self.until("the stones", |terminal| {
            terminal.text().matches(['●', '◉']).count() == count + 2
        })
        .await;
    }

    pub async fn no_longer_sees(&mut self, text: &str) {
        self.until(&format!("the end of {text}"), |terminal| !terminal.has(text)).await;
    }

    /// Returns once every key pressed so far has been drawn, with nothing left half sent.
    pub async fn settle(&mut self) {
        self.press(":").await;
        self.sees("Enter run").await;
        self.press("\x7f").await;
        self.sees("? help").await;
        self.until("the cursor hidden", |terminal| terminal.screen().hide_cursor()).await;
    }

    /// Opens a dialog, clicks each field until it has its value, and accepts.
    pub async fn fill_in(&mut self, key: &str, fields: &[(&str, &str)]) {
        self.press(key).await;
        self.sees("Esc close").await;
        for &(label, wanted) in fields {
            let value = |terminal: &Terminal| {
                let text = terminal.text();
                text.lines().zip(0..).find_map(|(line, y)| {
                    let (before, rest) = line.split_once("‹ ")?;
                    let value = rest.split_once(" ›")?.0.to_owned();
                    before
                        .trim_end()
                        .ends_with(label)
                        .then(|| (value, (before.chars().count() as u16 + 2, y)))
                })
            };
            for clicks in 0.. {
                self.until(label, |terminal| value(terminal).is_some()).await;
                let (shown, at) = value(&self.now()).unwrap();
                if shown == wanted {
                    break;
                }
                assert!(clicks < 20, "{label} is never {wanted}");
                self.click(at).await;
                self.until("a change", |terminal| {
                    value(terminal).is_some_and(|(now, _)| now != shown)
                })
                .await;
            }
        }
        self.press(ENTER).await;
    }

    pub async fn open_room(&mut self) {
        self.enter("n").await;
        self.sees("Waiting for an opponent").await;
    }

    /// Takes the free seat at the top of the rooms.
    pub async fn sit_down(&mut self) {
        self.sees("seat free").await;
        self.press([LEFT, RIGHT, ENTER].concat()).await;
    }

    /// Watches the game at the top of the rooms.
    pub async fn watch(&mut self) {
        self.sees(" move").await;
        self.press([LEFT, RIGHT, ENTER].concat()).await;
        self.sees("Moves").await;
    }
}
