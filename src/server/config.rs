use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use anyhow::{anyhow, ensure};
use ipnet::IpNet;

use super::addresses::{destination, public_destination, reachable};
use crate::{
    bus::CodeAttemptLimiter,
    client::parse_recurring,
    cluster::Nats,
    engine_pool::Workers,
    key_lists::{Admit, KeyFiles},
    lobby::LobbyConfig,
    protocol::ChatText,
    rate_limit::Rate,
    ssh,
};

const MAX_MOTD_LINES: usize = 10;
const MAX_EVENTS: usize = 20;
const MIN_PENDING: usize = 1000;
/// The default stops here, so that memory use does not grow with the machine's cores.
const MAX_DEFAULT_WORKERS: usize = 8;

/// Which part of a cluster a process is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Everything in one process, with no NATS
    #[default]
    All,
    /// The one lobby, with its database
    Lobby,
    /// Serves SSH and draws screens
    Gateway,
    /// Runs the engine for the lobby
    Engine,
}

/// How to serve. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// `HOST` or `HOST:PORT`, as shown in invitations. Without a port, the one listened on.
    pub public_address: Option<String>,
    /// The folder that holds `keys/` and `data/`.
    pub dir: PathBuf,
    /// The most screens and streams at once.
    pub max_connections: usize,
    /// The same for one address. 0 lifts every limit on an address.
    pub max_per_address: usize,
    /// The most connections with no session. By default as many as `max_connections`, or 1,000.
    pub max_pending: Option<usize>,
    /// The time to log in and start a session. It allows for the host key prompt and a passphrase.
    pub login_deadline: Duration,
    /// The most rooms at once.
    pub max_rooms: usize,
    /// The most accounts. Further keys play as guests.
    pub max_accounts: usize,
    /// The accounts that one address may make in a day.
    pub new_accounts: u32,
    /// The games that one address may have stored in a day.
    pub new_games: u32,
    /// The wrong secret codes that one address may try in an hour.
    pub wrong_codes: u32,
    /// The lines that one player may say in a minute.
    pub chat_rate: u32,
    /// The number of engine threads.
    pub engine_workers: usize,
    /// The size of each engine thread's transposition table, in bytes.
    pub engine_memory: usize,
    /// Who gets in.
    pub admit: Admit,
    /// Whether guests may chat.
    pub guest_chat: bool,
    /// The message of the day.
    pub motd: String,
    /// Recurring tournaments, each as `--event` takes it.
    pub events: Vec<String>,
    /// Addresses and ranges whose connections begin with a PROXY protocol header.
    pub trusted_proxies: Vec<String>,
    /// Where to serve `/metrics` and `/health`.
    pub metrics: Option<SocketAddr>,
    /// How long a player whose connection drops has before the opponent may claim the game. A guest,
    /// and everyone after a restart, has three times as long.
    pub grace: Duration,
    /// A host who has pressed no key for this long is asked before a game starts.
    pub host_idle: Duration,
    /// A connection is probed at this interval, and dropped if no answer comes within three.
    pub keepalive: Duration,
    /// Which part of a cluster this is.
    pub role: Role,
    /// How a cluster's processes reach NATS.
    pub nats: Nats,
}

impl Default for Config {
    fn default() -> Config {
        let lobby_config = LobbyConfig::default();
        Config {
            listen: (Ipv6Addr::UNSPECIFIED, 2222).into(),
            public_address: None,
            dir: ".".into(),
            max_connections: 1000,
            max_per_address: 100,
            max_pending: None,
            login_deadline: Duration::from_secs(120),
            max_rooms: lobby_config.max_rooms,
            max_accounts: lobby_config.max_accounts,
            new_accounts: lobby_config.new_accounts_a_day,
            new_games: lobby_config.new_games_a_day,
            wrong_codes: 200,
            chat_rate: lobby_config.chat_lines_a_minute,
            engine_workers: std::thread::available_parallelism()
                .map_or(1, usize::from)
                .min(MAX_DEFAULT_WORKERS),
            engine_memory: Workers::ONE.memory,
            admit: lobby_config.admit,
            guest_chat: lobby_config.guest_chat,
            motd: String::new(),
            events: Vec::new(),
            trusted_proxies: Vec::new(),
            metrics: None,
            grace: lobby_config.grace,
            host_idle: lobby_config.host_idle,
            keepalive: Duration::from_secs(15),
            role: Role::All,
            nats: Nats::default(),
        }
    }
}

impl Config {
    pub(super) fn lobby_config(&self) -> anyhow::Result<LobbyConfig> {
        let lines = self.motd.lines().filter(|line| !line.trim().is_empty()).map(ChatText::new);
        let greeting: Vec<_> = lines.collect::<Result<_, _>>().map_err(|_| {
            anyhow!(
                "each line of the motd must have 1 to {} printable characters",
                ChatText::MAX_CHARS
            )
        })?;
        ensure!(greeting.len() <= MAX_MOTD_LINES, "the motd has over {MAX_MOTD_LINES} lines");
        ensure!(self.events.len() <= MAX_EVENTS, "there are over {MAX_EVENTS} recurring events");
        let event = |text: &String| {
            parse_recurring(text)
                .map_err(|why| anyhow!("cannot schedule the event {text:?}: {why}"))
        };
        Ok(LobbyConfig {
            events: self.events.iter().map(event).collect::<Result<_, _>>()?,
            grace: self.grace,
            host_idle: self.host_idle,
            // One more for the exhibition.
            max_rooms: self.max_rooms.saturating_add(1),
            max_accounts: self.max_accounts,
            chat_lines_a_minute: self.chat_rate,
            limits_addresses: self.max_per_address > 0,
            new_accounts_a_day: self.new_accounts,
            new_games_a_day: self.new_games,
            admit: self.admit,
            guest_chat: self.guest_chat,
            greeting,
            local: false,
            opened: None,
            exhibition: true,
        })
    }

    pub(super) fn workers(&self) -> Workers {
        Workers { count: self.engine_workers, memory: self.engine_memory }
    }

    pub(super) fn code_attempts(&self) -> CodeAttemptLimiter {
        CodeAttemptLimiter::new(
            (self.max_per_address > 0)
                .then(|| Rate::per(self.wrong_codes, Duration::from_secs(60 * 60))),
        )
    }

    pub(super) fn keys(&self) -> PathBuf {
        self.dir.join("keys")
    }

    pub(crate) fn limits(&self) -> ssh::Limits {
        ssh::Limits {
            max_connections: self.max_connections,
            max_per_address: self.max_per_address,
            max_pending: self.max_pending.unwrap_or(self.max_connections.max(MIN_PENDING)),
            login_deadline: self.login_deadline,
            keepalive: self.keepalive,
        }
    }

    /// What follows `ssh` to get here. There is at least one, and the first is for invitations.
    pub(super) fn destinations(&self, listening: SocketAddr) -> anyhow::Result<Vec<String>> {
        if let Some(public) = &self.public_address {
            return Ok(vec![public_destination(public, listening)?]);
        }
        // Players must not learn the address of a machine that is behind a balancer.
        let hidden = self.role != Role::All || !self.trusted_proxies.is_empty();
        let mut hosts: Vec<_> = match listening.ip() {
            any if any.is_unspecified() && hidden => Vec::new(),
            any if any.is_unspecified() => reachable(any).iter().map(IpAddr::to_string).collect(),
            one => vec![one.to_string()],
        };
        hosts.extend(hosts.is_empty().then(|| "localhost".to_owned()));
        Ok(hosts.iter().map(|host| destination(host, listening.port())).collect())
    }

    pub(super) fn listener(&self, destination: String) -> anyhow::Result<ssh::ListenerConfig> {
        let network = |text: &String| {
            let network = text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse());
            network.map_err(|_| {
                anyhow!(
                    "the trusted proxy {text:?} is not an address, or a range such as 10.0.0.0/8"
                )
            })
        };
        Ok(ssh::ListenerConfig {
            destination,
            trusted_proxies: self.trusted_proxies.iter().map(network).collect::<Result<_, _>>()?,
            key: ssh::host_key(&self.keys())?,
            limits: self.limits(),
            key_files: (self.admit == Admit::Listed).then(|| KeyFiles::new(self.keys())),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_behind_a_balancer_does_not_show_its_own_address() {
        let proxied = Config { trusted_proxies: vec!["10.0.0.1".into()], ..Config::default() };
        for config in [proxied, Config { role: Role::Gateway, ..Config::default() }] {
            assert_eq!(config.destinations(config.listen).unwrap(), ["-p 2222 play@localhost"]);
        }
    }
}
