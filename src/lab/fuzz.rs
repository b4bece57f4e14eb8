//! Each function gives any bytes to a parser, and panics if what must hold does not.

use std::{collections::VecDeque, iter, sync::LazyLock};

use tokio::runtime::{Builder, Runtime};

use crate::{
    api,
    bridge::Reply,
    cluster,
    engine_pool::Workers,
    i18n::Locale,
    lines::{Line, Lines},
    lobby::{LobbyConfig, RunningLobby},
    protocol::{AdminCommand, ChatText, Name, Visitor, is_printable},
    ssh,
    terminal::{Decoder, Environment, Input, InputSource, Key, Window},
    ui::{self, Terminal, plain::Echo},
};

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_time().build().unwrap());

fn assert_printable(text: &str) {
    assert!(text.chars().all(|it| is_printable(it) || it == '\n'), "{text:?}");
}

/// A zero byte ends a packet, and two make a silence.
fn decode(bytes: &[u8]) -> VecDeque<Input> {
    let (mut decoder, mut inputs) = (Decoder::default(), VecDeque::new());
    for packet in bytes.split(|&byte| byte == 0).chain([&[][..]]) {
        match packet {
            [] => inputs.extend(decoder.timeout().and_then(|_| decoder.flush())),
            _ => decoder.feed(packet),
        }
        inputs.extend(iter::from_fn(|| decoder.pop()));
    }
    decoder.feed(b"\x03");
    let last = iter::from_fn(|| decoder.pop()).last();
    assert_eq!(last, Some(Input::Key(Key::Ctrl('c'))), "Ctrl-C was swallowed");
    inputs
}

/// Terminal input, as far as keys.
pub fn keys(bytes: &[u8]) {
    decode(bytes);
}

struct ScriptedInput(VecDeque<Input>, bool);

impl InputSource for ScriptedInput {
    async fn next(&mut self) -> Option<Input> {
        // A pause after each key lets the screen be drawn.
        if std::mem::take(&mut self.1) {
            tokio::task::yield_now().await;
        }
        self.1 = true;
        self.0.pop_front()
    }
}

/// Terminal input, through the screens and the prompt to a lobby. Two bytes choose the window.
pub fn screen(bytes: &[u8]) {
    let [columns, rows, typed @ ..] = bytes else { return };
    let (size, mut environment) =
        ((u32::from(*columns).max(1), u32::from(rows % 64).max(1)), Environment::default());
    environment.set("TERM", "xterm");
    let terminal = Terminal {
        // The smallest cells that get a picture, once the input has answered for a protocol.
        window: Window::new(size, (5 * size.0, 10 * size.1)),
        capabilities: environment.capabilities(),
        local: false,
        destination: "play@host".into(),
        key: None,
        start: None,
    };
    RUNTIME.block_on(async {
        let lobby =
            RunningLobby::start(LobbyConfig::default(), Workers { count: 1, memory: 0 }, None);
        let (handle, input) =
            (lobby.connector().connect(Visitor::default()), ScriptedInput(decode(typed), true));
        match rows / 64 {
            3 => ui::plain::run(handle, terminal, Echo::Ours, input, tokio::io::sink()).await,
            _ => ui::run(handle, terminal, input, tokio::io::sink()).await,
        };
        lobby.stop().await.unwrap();
    });
}

/// The words after `ssh`, an admin's order, and users' text.
pub fn command(bytes: &[u8]) {
    let line = String::from_utf8_lossy(bytes);
    if let Err(failure) = api::parse(&line, "play@host", Locale::english()) {
        assert_printable(&failure.message);
    }
    if let Ok(command) = AdminCommand::parse(&line) {
        assert_printable(&command.to_string());
    }
    // Stored text is tidied again as it is read, and must come back as it was.
    if let Ok(text) = ChatText::new(&line) {
        assert_printable(text.as_str());
        assert_eq!(ChatText::new(text.as_str()), Ok(text));
    }
    if let Ok(name) = Name::new(&line) {
        assert_eq!(Name::new(name.as_str()), Ok(name));
    }
}

/// JSON Lines.
pub fn json(bytes: &[u8]) {
    let mut lines = Lines::new(bytes);
    while let Some(line) = RUNTIME.block_on(lines.next()) {
        if let Line::Text(text) = line
            && let (_, Err(error)) = api::parse_request(&text)
        {
            assert_printable(&error.message);
        }
    }
}

/// What a Gomocup engine says to the bridge.
pub fn engine_reply(bytes: &[u8]) {
    let size = gomoku_rules::Size::STANDARD;
    match Reply::parse(&String::from_utf8_lossy(bytes)) {
        Some(Reply::Name(text) | Reply::Refusal(text)) => assert_printable(&text.to_string()),
        Some(Reply::Cells(cells)) => {
            assert!(cells.iter().filter_map(|it| it.point(size)).all(|it| size.contains(it)))
        }
        _ => {}
    }
}

/// What a balancer sends before a connection.
pub fn proxy_header(bytes: &[u8]) {
    let mut rest = bytes;
    if RUNTIME.block_on(ssh::read_proxy_header(&mut rest)).is_ok() {
        // Whatever follows a header is left for SSH, and changes nothing.
        let header = &bytes[..bytes.len() - rest.len()];
        let mut followed = &[header, b"SSH-2.0"].concat()[..];
        let again = RUNTIME.block_on(ssh::read_proxy_header(&mut followed));
        assert!(again.is_ok() && followed == b"SSH-2.0", "{header:?}");
    }
}

/// What crosses NATS. The first byte says which kind of message.
pub fn cluster_frame(bytes: &[u8]) {
    cluster::fuzz_frame(bytes);
}
