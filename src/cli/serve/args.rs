use std::{
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use clap::{
    ArgAction,
    builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser},
    value_parser,
};

use super::logging::Format;
use crate::{
    cluster::Nats,
    key_lists::Admit,
    server::{Config, Role},
};

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file of these settings. Flags and variables override it
    #[arg(long, env = "GOMOKU_CONFIG", value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Where to listen: IP:PORT, HOST:PORT, or a port on every interface
    #[arg(long, env = "GOMOKU_LISTEN", value_name = "ADDR", value_parser = parse_address, default_value_t = Config::default().listen)]
    pub listen: SocketAddr,
    /// How players reach this server, for the invitations that it shows
    #[arg(long, env = "GOMOKU_PUBLIC_ADDRESS", value_name = "HOST[:PORT]")]
    pub public_address: Option<String>,
    /// The folder that holds keys/ and data/
    #[arg(long, env = "GOMOKU_DIR", value_name = "DIR", default_value = ".")]
    pub dir: PathBuf,
    /// Balancers that send the PROXY protocol: addresses or ranges, with commas
    #[arg(long, env = "GOMOKU_TRUSTED_PROXIES", value_name = "RANGES", value_delimiter = ',')]
    pub trusted_proxies: Vec<String>,
    /// Who gets in: anyone, those with keys, or the keys in keys/players
    #[arg(long, env = "GOMOKU_ADMIT", value_name = "WHO", help_heading = "Players", value_parser = admit(), ignore_case = true, default_value = "anyone")]
    pub admit: Admit,
    /// Whether guests may chat
    #[arg(long, env = "GOMOKU_GUEST_CHAT", value_name = "on|off", help_heading = "Players", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true, default_value = "on")]
    pub guest_chat: bool,
    /// The message of the day
    #[arg(long, env = "GOMOKU_MOTD", value_name = "TEXT", help_heading = "Players")]
    pub motd: Option<String>,
    /// A tournament that comes round again, such as "daily 19:00 arena 3+2"; may be repeated
    #[arg(
        long,
        env = "GOMOKU_EVENT",
        value_name = "WHEN TERMS",
        help_heading = "Players",
        value_delimiter = ';'
    )]
    pub event: Vec<String>,
    /// How long a player whose link drops has before the opponent may claim; a guest has three times as long
    #[arg(long, env = "GOMOKU_GRACE", value_name = "SECONDS", help_heading = "Players", default_value_t = Config::default().grace.as_secs() as u32)]
    pub grace: u32,
    /// The most screens, streams and commands at once
    #[arg(long, env = "GOMOKU_MAX_CONNECTIONS", value_name = "N", help_heading = "Limits", value_parser = at_least_one, default_value_t = Config::default().max_connections)]
    pub max_connections: usize,
    /// The most from one address; 0 lifts every per-address limit but that on pictures
    #[arg(long, env = "GOMOKU_MAX_PER_ADDRESS", value_name = "N", help_heading = "Limits", default_value_t = Config::default().max_per_address)]
    pub max_per_address: usize,
    /// The most connections that run nothing yet [default: --max-connections, or 1000 if that is more]
    #[arg(long, env = "GOMOKU_MAX_PENDING", value_name = "N", help_heading = "Limits", value_parser = at_least_one)]
    pub max_pending: Option<usize>,
    /// How long a connection has to log in and start a session
    #[arg(long, env = "GOMOKU_LOGIN_DEADLINE", value_name = "SECONDS", help_heading = "Limits", value_parser = value_parser!(u32).range(1..), default_value_t = Config::default().login_deadline.as_secs() as u32)]
    pub login_deadline: u32,
    /// The most rooms
    #[arg(long, env = "GOMOKU_MAX_ROOMS", value_name = "N", help_heading = "Limits", value_parser = |text: &str| between(text, 1, MAX_ROOMS), default_value_t = Config::default().max_rooms)]
    pub max_rooms: usize,
    /// The most accounts; further keys play as guests
    #[arg(long, env = "GOMOKU_MAX_ACCOUNTS", value_name = "N", help_heading = "Limits", default_value_t = Config::default().max_accounts)]
    pub max_accounts: usize,
    /// New accounts a day from one address
    #[arg(long, env = "GOMOKU_NEW_ACCOUNTS", value_name = "N", help_heading = "Limits", default_value_t = Config::default().new_accounts)]
    pub new_accounts: u32,
    /// Stored games a day from one address
    #[arg(long, env = "GOMOKU_NEW_GAMES", value_name = "N", help_heading = "Limits", value_parser = value_parser!(u32).range(1..), default_value_t = Config::default().new_games)]
    pub new_games: u32,
    /// Wrong codes an hour from one address
    #[arg(long, env = "GOMOKU_WRONG_CODES", value_name = "N", help_heading = "Limits", value_parser = value_parser!(u32).range(1..), default_value_t = Config::default().wrong_codes)]
    pub wrong_codes: u32,
    /// Chat lines a minute from one player
    #[arg(long, env = "GOMOKU_CHAT_RATE", value_name = "N", help_heading = "Limits", value_parser = value_parser!(u32).range(1..), default_value_t = Config::default().chat_rate)]
    pub chat_rate: u32,
    /// Threads in which the computer thinks
    #[arg(long, env = "GOMOKU_ENGINE_WORKERS", value_name = "N", help_heading = "Limits", value_parser = |text: &str| between(text, 1, 256), default_value_t = Config::default().engine_workers)]
    pub engine_workers: usize,
    /// Each one's memory
    #[arg(long, env = "GOMOKU_ENGINE_MEMORY", value_name = "MIB", help_heading = "Limits", value_parser = |text: &str| between(text, 1, 4096), default_value_t = Config::default().engine_memory >> 20)]
    pub engine_memory: usize,
    /// Where to serve /metrics and /health: IP:PORT, or a port on loopback
    #[arg(long, env = "GOMOKU_METRICS", value_name = "ADDR", help_heading = "Logs and metrics", value_parser = parse_local_address)]
    pub metrics: Option<SocketAddr>,
    /// What to log: error, warn, info, debug, or a tracing filter
    #[arg(
        long,
        env = "GOMOKU_LOG",
        value_name = "FILTER",
        help_heading = "Logs and metrics",
        default_value = "warn,gomoku_ssh=info"
    )]
    pub log: String,
    /// How to write the log
    #[arg(
        long,
        env = "GOMOKU_LOG_FORMAT",
        value_name = "FORMAT",
        help_heading = "Logs and metrics",
        ignore_case = true,
        default_value = "text"
    )]
    pub log_format: Format,
    /// Which part of a cluster this is
    #[arg(
        long,
        env = "GOMOKU_ROLE",
        value_name = "ROLE",
        help_heading = "Cluster",
        ignore_case = true,
        default_value = "all"
    )]
    pub role: Role,
    #[command(flatten)]
    pub nats: Nats,
}

/// Half of the short room ids, so that a free one is soon found.
const MAX_ROOMS: usize = 500_000;

fn between(text: &str, min: usize, max: usize) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|it| (min..=max).contains(it))
        .ok_or_else(|| format!("expected a whole number from {min} to {max}"))
}

fn at_least_one(text: &str) -> Result<usize, String> {
    between(text, 1, u32::MAX as usize)
}

fn admit() -> impl TypedValueParser<Value = Admit> {
    PossibleValuesParser::new(["anyone", "keys", "listed"]).map(|who| {
        match who.to_lowercase().as_str() {
            "keys" => Admit::Keys,
            "listed" => Admit::Listed,
            _ => Admit::Anyone,
        }
    })
}

pub fn parse_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::new(Config::default().listen.ip(), port));
    }
    let mut found =
        text.to_socket_addrs().map_err(|error| format!("{error}; write it as 0.0.0.0:2222"))?;
    found.next().ok_or_else(|| "the name has no address".to_owned())
}

fn parse_local_address(text: &str) -> Result<SocketAddr, String> {
    text.parse::<u16>().map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| {
        parse_address(text).map_err(|_| "write it as 127.0.0.1:9090, or as a port".to_owned())
    })
}

impl From<Args> for Config {
    fn from(args: Args) -> Config {
        let seconds = |count: u32| Duration::from_secs(count.into());
        let proxies = args.trusted_proxies.iter().map(|it| it.trim().to_owned());
        Config {
            trusted_proxies: proxies.filter(|it| !it.is_empty()).collect(),
            listen: args.listen,
            public_address: args.public_address,
            dir: args.dir,
            admit: args.admit,
            guest_chat: args.guest_chat,
            max_connections: args.max_connections,
            max_per_address: args.max_per_address,
            max_pending: args.max_pending,
            max_rooms: args.max_rooms,
            max_accounts: args.max_accounts,
            new_accounts: args.new_accounts,
            new_games: args.new_games,
            wrong_codes: args.wrong_codes,
            chat_rate: args.chat_rate,
            engine_workers: args.engine_workers,
            metrics: args.metrics,
            role: args.role,
            nats: args.nats,

            events: args.event,
            motd: args.motd.unwrap_or_default(),
            grace: seconds(args.grace),
            login_deadline: seconds(args.login_deadline),
            engine_memory: args.engine_memory << 20,
            ..Config::default()
        }
    }
}
