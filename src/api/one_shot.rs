//! Commands that print an answer and end.

use std::sync::Arc;

use gomoku_rules::{
    ByColor, Rule,
    record::{Format, Record},
};
use serde_json::json;

use super::{Failure, admin, invocation, tables, wire};
use crate::{
    bus::Handle,
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, AnalysisResult, Code, Command, ConnectionKind, Event, GameFilter, GameId,
        Name, PageCursor, Query, QueryResult, Refusal, Response, Review, StoredGame,
    },
};

#[derive(clap::Args, Clone, Copy)]
pub struct OutputFormat {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
pub enum OneShot {
    /// List the commands
    Help(OutputFormat),
    /// Show your name and keys
    Whoami(OutputFormat),
    /// List the public rooms
    Rooms(OutputFormat),
    /// List who is online
    Players(OutputFormat),
    /// List the best ratings under a rule
    Leaderboard {
        /// standard, renju or freestyle
        #[arg(default_value_t = Rule::Standard)]
        rule: Rule,
        /// Rank the bots instead of the people
        #[arg(long)]
        bots: bool,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        page: u32,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// List your finished games, or someone else's
    Games {
        name: Option<String>,
        /// List everyone's public games
        #[arg(long, conflicts_with = "name")]
        all: bool,
        /// Go on from where an earlier page ended
        #[arg(long, value_name = "N")]
        before: Option<i64>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Show your ratings and results, or someone else's
    Profile {
        name: Option<String>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Go through a finished game with the engine
    Review {
        game: String,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Print a finished game as a file: --to sgf, psq or moves
    Export {
        game: String,
        #[arg(long, value_name = "FORMAT", default_value_t = Format::Sgf)]
        to: Format,
    },
    /// Moderate the server
    #[command(disable_help_flag = true)]
    Admin {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        order: Vec<String>,
    },
}

impl OneShot {
    pub fn kind(&self) -> ConnectionKind {
        ConnectionKind::OneShot { register: matches!(self, OneShot::Whoami(_)) }
    }
}

pub(super) fn export(stored: &StoredGame, record_format: Format) -> Result<String, String> {
    let mut record = Record::of_game(&stored.game);
    record.names = ByColor::from_fn(|color| Some(stored.player(color).name.to_string()));
    (record.date, record.title) = (Some(stored.ended.date()), Some(stored.id.to_string()));
    record.write(record_format).map_err(|error| error.to_string())
}

/// Returns what goes to stdout.
pub async fn run(
    command: OneShot,
    handle: &mut Handle,
    destination: &str,
    locale: Locale,
) -> Result<String, Failure> {
    let refused = |refusal: Refusal| Failure::failed(locale.refusal(&refusal));
    let closing = || Failure::failed(t!(locale, "goodbye-closing"));
    let (me, lobby) = match handle.next().await.ok_or_else(closing)? {
        Event::Player(me) => match handle.next().await {
            Some(Event::Lobby(lobby)) => (me, lobby),
            _ => return Err(closing()),
        },
        Event::Paused(_) => return Err(refused(Refusal::Paused)),
        _ => return Err(closing()),
    };
    let print = |format: OutputFormat, json: String, text: String| {
        Ok(if format.json { format!("{json}\n") } else { text })
    };
    let named = |name: Option<String>| {
        name.map(|name| Name::new(&name).map_err(|_| refused(Refusal::NoSuchPlayer))).transpose()
    };

    let (query, format, record_format) = match command {
        OneShot::Help(format) => {
            let commands =
                invocation::commands(if format.json { Locale::english() } else { locale });
            let listed: Vec<_> = commands
                .iter()
                .map(|(usage, about)| json!({ "usage": usage, "about": about }))
                .collect();
            return print(
                format,
                json!({ "commands": listed }).to_string(),
                tables::help(commands, destination, locale),
            );
        }
        OneShot::Admin { order } => return admin::run(order, handle, locale).await,
        OneShot::Whoami(format) => {
            return print(format, wire::identity(&me).to_string(), tables::whoami(&me, locale));
        }
        OneShot::Rooms(format) => {
            return print(format, wire::rooms(&lobby), tables::rooms(&lobby, locale, destination));
        }
        OneShot::Players(format) => {
            return print(format, wire::players(&lobby), tables::players(&lobby, locale));
        }
        OneShot::Leaderboard { rule, bots, page, format } => {
            (Query::Leaderboard { rule, bots, page: page - 1 }, format, None)
        }
        OneShot::Games { name, all, before, format } => {
            // Someone with no account has no games of their own.
            let unnamed =
                if all || me.is_guest() { GameFilter::Everyone } else { GameFilter::Mine };
            (
                Query::Games {
                    of: named(name)?.map_or(unnamed, GameFilter::Player),
                    from: before.map(PageCursor),
                },
                format,
                None,
            )
        }
        OneShot::Profile { name, format } => (Query::Profile(named(name)?), format, None),
        OneShot::Review { game, format } => {
            let id = GameId(Code::parse(&game).ok_or_else(|| refused(Refusal::NoSuchGame))?);
            let review = review(id, handle).await.ok_or_else(closing)?.map_err(refused)?;
            return Ok(super::print_review(&review, format.json, locale));
        }
        OneShot::Export { game, to } => (
            Query::Game(Code::parse(&game).ok_or_else(|| refused(Refusal::NoSuchGame))?),
            OutputFormat { json: false },
            Some(to),
        ),
    };
    let reply = handle.call(Command::Query(query)).await.ok_or_else(closing)?;
    let Response::Found(result) = reply.map_err(refused)? else { return Err(closing()) };
    let text = match &*result {
        QueryResult::Game(game) => {
            export(game, record_format.unwrap_or(Format::Sgf)).map_err(Failure::failed)?
        }
        QueryResult::Games(page) => tables::games(page, locale),
        QueryResult::Leaderboard(standings) => tables::leaderboard(standings, locale),
        QueryResult::Profile(profile) => tables::profile(profile, locale),
    };
    print(format, wire::query_result(&result).to_string(), text)
}

/// `None` if the server closes first.
async fn review(id: GameId, handle: &mut Handle) -> Option<Result<Arc<Review>, Refusal>> {
    let request = AnalysisRequest::StoredReview(id);
    if let Err(refusal) = handle.send(Command::Analyze(Some(Box::new(request)))) {
        return Some(Err(refusal));
    }
    loop {
        match handle.next().await? {
            Event::Reply(_, Err(refusal)) => return Some(Err(refusal)),
            Event::Analysis(_, result) => match *result {
                AnalysisResult::Review(review) => return Some(Ok(review)),
                AnalysisResult::Refused(refusal) => return Some(Err(refusal)),
                _ => {}
            },
            _ => {}
        }
    }
}
