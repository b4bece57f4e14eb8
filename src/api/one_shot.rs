//! Commands that print an answer and end.

use gomoku_rules::record::Format;

use super::{
    admin,
    error::Failure,
    export::export,
    queries::{self, OutputFormat, QueryCommand},
    review, wire,
};
use crate::{
    bus::Handle,
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, AnalysisResult, Code, Command, ConnectionKind, Event, GameId, Query,
        QueryResult, Refusal, Response,
    },
};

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
    #[command(flatten)]
    Query(QueryCommand),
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
        OneShot::Query(command) => {
            let (query, format) = command.into_query(&me).map_err(|why| client.refused(why))?;
            let result = client.query(query).await?;
            Ok(format.pick(queries::to_json(&result), locale.query_text(&result)))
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
