//! A server, and its owner's screen, in one terminal.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;

use super::{
    local_terminal::{LOCAL_KEY, LocalTerminal, capabilities, ensure_terminal},
    serve::parse_address,
};
use crate::{
    bus::Connector,
    i18n::{Locale, t},
    platform,
    protocol::{Activity, Command, ConnectionKind, Event, OnlinePlayer, Preset, Settings, Visitor},
    server::{Config, Server},
    terminal::{Input, InputSource, Key},
    ui::Start,
};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
const MAX_NAMES: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen: IP:PORT, HOST:PORT, or a port on every interface
    #[arg(long, value_name = "ADDR", value_parser = parse_address, default_value_t = Config::default().listen)]
    listen: SocketAddr,
    /// The address for the invitation [default: this machine's on its network]
    #[arg(long, value_name = "HOST[:PORT]")]
    public_address: Option<String>,
    /// Where names, games and the host key are kept [default: gomoku/host in your data folder]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Play in lines of text, for a screen reader
    #[arg(long)]
    plain: bool,
}

/// What the lobby says of the host, and of everyone else.
struct LobbyStatus {
    locale: Locale,
    host_is_seated: bool,
    others: Vec<OnlinePlayer>,
}

impl LobbyStatus {
    /// `None` once the lobby has closed.
    async fn fetch(connector: &Connector) -> Option<LobbyStatus> {
        let kind = ConnectionKind::OneShot { register: false };
        let mut handle =
            connector.connect(Visitor { key: Some(LOCAL_KEY), kind, ..Visitor::default() });
        let lobby = loop {
            if let Event::Lobby(listing) = handle.next().await? {
                break listing;
            }
        };
        let host = handle.me()?;
        let usual = || Locale::for_code(&capabilities().language);
        Some(LobbyStatus {
            locale: host.preferences.language.map_or_else(usual, Locale::new),
            host_is_seated: host.table.is_some(),
            others: lobby.players.iter().filter(|it| it.id != host.id).cloned().collect(),
        })
    }

    fn describe(&self) -> Vec<String> {
        let (playing, idle): (Vec<_>, Vec<_>) = self
            .others
            .iter()
            .partition(|it| matches!(it.activity, Activity::Playing | Activity::Practising));
        let groups = [("host-playing", playing), ("host-connected", idle)];
        let lines = groups.into_iter().filter(|(_, all)| !all.is_empty()).map(|(message, all)| {
            let names = all.iter().take(MAX_NAMES).map(|it| it.name.as_str());
            let names: Vec<_> = names.chain((all.len() > MAX_NAMES).then_some("...")).collect();
            t!(self.locale, message, names = names.join(", "))
        });
        lines.chain(["host-stays", "host-keys"].map(|it| t!(self.locale, it))).collect()
    }
}

/// The terminal is in raw mode. If it has gone, the next read says so.
fn say(line: &str) {
    write!(io::stdout(), "{line}\r\n").ok();
}

fn private_room() -> Start {
    let (variant, clock) = (Preset::Casual.variant(), Preset::Casual.clock());
    Start::Command(Command::create(Settings {
        variant,
        clock,
        private: true,
        ..Settings::default()
    }))
}

/// Keeps the server up for the others after the host has quit. Says whether the host wants to go back.
async fn wait_for_others(terminal: &mut LocalTerminal, connector: &Connector) -> bool {
    let occupied = async || LobbyStatus::fetch(connector).await.filter(|it| !it.others.is_empty());
    let Some(status) = occupied().await else { return false };
    status.describe().iter().for_each(|line| say(line));
    let (mut keyboard, mut ticks) = (terminal.keyboard(), tokio::time::interval(POLL_INTERVAL));
    loop {
        tokio::select! {
            input = keyboard.next() => match input {
                Some(Input::Key(Key::Enter)) => return true,
                None | Some(Input::Key(Key::Ctrl('c' | 'd'))) => return false,
                Some(_) => {}
            },
            _ = ticks.tick() => if occupied().await.is_none() {
                return false;
            },
        }
    }
}

async fn show_screens(
    plain: bool,
    connector: Connector,
    destination: Arc<str>,
) -> anyhow::Result<()> {
    let mut terminal = LocalTerminal::open(plain)?;
    let is_free = LobbyStatus::fetch(&connector).await.is_some_and(|it| !it.host_is_seated);
    let mut start = is_free.then(private_room);
    loop {
        terminal.show(&connector, Some(LOCAL_KEY), Some(destination.clone()), start.take()).await?;
        if !wait_for_others(&mut terminal, &connector).await {
            break;
        }
    }
    if let Some(LobbyStatus { locale, .. }) = LobbyStatus::fetch(&connector).await {
        say(&t!(locale, "goodbye-closing"));
    }
    Ok(())
}

pub async fn run(Args { listen, public_address, dir, plain }: Args) -> anyhow::Result<()> {
    ensure_terminal("host")?;
    let dir = dir.or_else(|| platform::data_folder("host"));
    let dir = dir.context("there is no home folder; name another with --dir")?;
    // The usual limit is enough for a few friends.
    platform::raise_file_limit().ok();
    // A closed terminal then ends the host's input, and the others are told before the server stops.
    platform::ignore_other_signals()?;
    let terminated = platform::termination()?;
    let server = Server::start(Config { listen, public_address, dir, ..Config::default() }).await?;
    let listening = server.connector().zip(server.destinations().first());
    let (connector, destination) = listening.context("the server does not listen")?;
    let mut screens = Box::pin(show_screens(plain, connector.clone(), destination.as_str().into()));
    let shown = tokio::select! {
        shown = &mut screens => Some(shown),
        () = terminated => None,
        () = server.failed() => None,
    };
    let (stopped, shown) = match shown {
        Some(shown) => (server.shutdown().await, shown),
        None => tokio::join!(server.shutdown(), screens),
    };
    stopped.and(shown)
}
