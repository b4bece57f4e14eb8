//! Commands that print an answer and end.

use gomoku_rules::{Rule, record::Format};

use super::{admin, error::Failure, export::export, review, wire};
use crate::{
    bus::Handle,
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, AnalysisResult, Code, Command, ConnectionKind, Event, GameFilter, GameId,
        Name, PageCursor, Query, QueryResult, Refusal, Response,
    },
};

#[derive(clap::Args, Clone, Copy)]
pub struct OutputFormat {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl OutputFormat {
    pub fn pick(self, json: impl std::fmt::Display, text: String) -> String {
        if self.json { format!("{json}\n") } else { text }
    }
}

#[derive(clap::Subcommand)]
pub enum OneShot {
    /// List the commands
    Help {
        #[command(flatten)]
        format: OutputFormat,
        /// The parser fills this in, since only it knows every command.
        #[arg(skip)]
        text: String,
    },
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

/// Returns what goes to stdout.
pub async fn run(
    command: OneShot,
    handle: &mut Handle,
    destination: &str,
    locale: Locale,
) -> Result<String, Failure> {
    let mut client = Client { handle, locale };
    let me = match client.next().await? {
        Event::Player(me) => me,
        Event::Paused(_) => return Err(client.refused(Refusal::Paused)),
        _ => return Err(client.closed()),
    };
    let Event::Lobby(lobby) = client.next().await? else { return Err(client.closed()) };
    match command {
        OneShot::Help { text, .. } => Ok(text),
        OneShot::Whoami(format) => Ok(format.pick(wire::identity(&me), locale.whoami_text(&me))),
        OneShot::Rooms(format) => {
            Ok(format.pick(wire::rooms(&lobby), locale.rooms_table(&lobby, destination)))
        }
        OneShot::Players(format) => {
            Ok(format.pick(wire::players(&lobby), locale.players_table(&lobby)))
        }
        OneShot::Leaderboard { rule, bots, page, format } => {
            client.print(Query::Leaderboard { rule, bots, page: page - 1 }, format).await
        }
        OneShot::Games { name, all, before, format } => {
            // Someone with no account has no games of their own.
            let default =
                if all || me.is_guest() { GameFilter::Everyone } else { GameFilter::Mine };
            let of = client.parse_name(name)?.map_or(default, GameFilter::Player);
            client.print(Query::Games { of, from: before.map(PageCursor) }, format).await
        }
        OneShot::Profile { name, format } => {
            client.print(Query::Profile(client.parse_name(name)?), format).await
        }
        OneShot::Review { game, format } => client.review(&game, format).await,
        OneShot::Export { game, to } => {
            match client.query(Query::Game(client.parse_game(&game)?)).await? {
                QueryResult::Game(game) => export(&game, to).map_err(Failure::failed),
                _ => Err(client.closed()),
            }
        }
        OneShot::Admin { order } => admin::run(order, client.handle, locale).await,
    }
}

/// A connection to the lobby whose errors are in the user's language.
struct Client<'a> {
    handle: &'a mut Handle,
    locale: Locale,
}

impl Client<'_> {
    fn refused(&self, refusal: Refusal) -> Failure {
        Failure::failed(self.locale.refusal(&refusal))
    }

    fn closed(&self) -> Failure {
        Failure::failed(t!(self.locale, "goodbye-closing"))
    }

    fn parse_name(&self, name: Option<String>) -> Result<Option<Name>, Failure> {
        name.map(|name| Name::new(&name).map_err(|_| self.refused(Refusal::NoSuchPlayer)))
            .transpose()
    }

    fn parse_game(&self, game: &str) -> Result<Code, Failure> {
        Code::parse(game).ok_or_else(|| self.refused(Refusal::NoSuchGame))
    }

    async fn next(&mut self) -> Result<Event, Failure> {
        self.handle.next().await.ok_or_else(|| self.closed())
    }

    async fn query(&mut self, query: Query) -> Result<QueryResult, Failure> {
        match self.handle.call(Command::Query(query)).await {
            Some(Ok(Response::Found(result))) => Ok(*result),
            Some(Err(refusal)) => Err(self.refused(refusal)),
            _ => Err(self.closed()),
        }
    }

    async fn print(&mut self, query: Query, format: OutputFormat) -> Result<String, Failure> {
        let result = self.query(query).await?;
        Ok(format.pick(wire::query_result(&result), self.locale.query_text(&result)))
    }

    async fn review(&mut self, game: &str, format: OutputFormat) -> Result<String, Failure> {
        let request = AnalysisRequest::StoredReview(GameId(self.parse_game(game)?));
        self.handle
            .send(Command::Analyze(Some(Box::new(request))))
            .map_err(|why| self.refused(why))?;
        loop {
            match self.next().await? {
                Event::Reply(_, Err(refusal)) => return Err(self.refused(refusal)),
                Event::Analysis(_, result) => match *result {
                    AnalysisResult::Review(done) => {
                        return Ok(review::print(&done, format.json, self.locale));
                    }
                    AnalysisResult::Refused(refusal) => return Err(self.refused(refusal)),
                    _ => {}
                },
                _ => {}
            }
        }
    }
}
