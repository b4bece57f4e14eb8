//! Commands that print an answer and end.

use gomoku_rules::Action;

use super::{
    admin,
    budget::ReplyBudget,
    error::Failure,
    export::{Export, FileFormat, Selection},
    import::{Import, ImportOptions, InputFile},
    queries::{self, OutputFormat, QueryCommand},
    review, social, tournaments, wire,
};
use crate::{
    bus::Handle,
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, AnalysisResult, Code, Command, ConnectionKind, Event, GameId, PlayerId,
        Query, QueryResult, Refusal, Response, RoomCommand, Timestamp, TournamentCommand,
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
    /// List your games, the most urgent first
    Playing(OutputFormat),
    /// Draw a room's board
    Board {
        room: String,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Play in a game over days
    Move {
        room: String,
        /// A point such as h8, or pass; in an opening also black, white, add-two, count-3, or points to offer with commas
        #[arg(value_parser = |typed: &str| typed.to_lowercase().parse::<Action>())]
        point: Action,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Go through a finished game with the engine
    Review {
        game: String,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// List the tournaments
    Tournaments(OutputFormat),
    /// Show a tournament's standings and its latest round
    Tournament {
        code: String,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Print a game, a study, a tournament or a player's games as a file
    Export {
        /// A game, a study or a tournament; without one, your own games
        #[arg(conflicts_with = "Selection")]
        code: Option<String>,
        /// moves, sgf, psq, lib or pos; png or svg for a picture; trf or csv for a tournament's crosstable
        #[arg(long, value_name = "FORMAT", default_value = "sgf")]
        to: FileFormat,
        /// Only this round of a tournament, or this chapter of a study
        #[arg(long, visible_alias = "chapter", value_name = "N", requires = "code")]
        round: Option<usize>,
        #[command(flatten)]
        selection: Selection,
    },
    /// Make a study from the record on stdin
    Import {
        #[command(flatten)]
        options: ImportOptions,
        #[command(flatten)]
        format: OutputFormat,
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
        ConnectionKind::OneShot {
            register: matches!(self, OneShot::Whoami(_) | OneShot::Import { .. }),
        }
    }

    pub fn reads_a_file(&self) -> bool {
        matches!(self, OneShot::Import { .. })
    }
}

/// What goes to stdout.
pub enum Printed {
    Text(String),
    /// A terminal would change its bytes.
    Binary(Vec<u8>),
}

pub async fn run(
    command: OneShot,
    file: InputFile,
    handle: &mut Handle,
    budget: &ReplyBudget,
    destination: &str,
    locale: Locale,
) -> Result<Printed, Failure> {
    let locale = locale.for_typing();
    let mut client = Client { handle, locale };
    let me = match client.next().await? {
        Event::Player(me) => me,
        Event::Paused(_) => return Err(client.refused(Refusal::Paused)),
        _ => return Err(client.closed()),
    };
    let Event::Lobby(lobby) = client.next().await? else { return Err(client.closed()) };
    let text = match command {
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
        OneShot::Playing(format) => match client.call(Command::Playing).await? {
            Response::Games(games) => {
                let challenges = me.challenges.iter().map(|it| {
                    format!("{} ({})\n", locale.challenge("challenge-body", it), it.room)
                });
                let text = locale.playing_table(&games, Timestamp::now())
                    + &challenges.collect::<String>();
                Ok(format.pick(social::playing(&games), text))
            }
            _ => Err(client.closed()),
        },
        OneShot::Board { room, format } => {
            client.board(client.parse(&room, Refusal::NoSuchRoom)?, me.id, format).await
        }
        OneShot::Move { room, point, format } => {
            let room = client.parse(&room, Refusal::NotYourGame)?;
            client.call(Command::InRoom(room, RoomCommand::act(point, None))).await?;
            client.board(room, me.id, format).await
        }
        OneShot::Review { game, format } => client.review(&game, format).await,
        OneShot::Tournaments(format) => match client.call(Command::Tournaments).await? {
            Response::Tournaments(all) => Ok(format
                .pick(tournaments::list(&all), locale.tournaments_table(&all, Timestamp::now()))),
            _ => Err(client.closed()),
        },
        OneShot::Tournament { code, format } => match client
            .call(Command::InTournament(
                client.parse(&code, Refusal::NoSuchTournament)?,
                TournamentCommand::Show,
            ))
            .await?
        {
            Response::Tournament(hall) => Ok(format
                .pick(tournaments::whole(&hall), locale.tournament_text(&hall, Timestamp::now()))),
            _ => Err(client.closed()),
        },
        OneShot::Export { code, to, round, selection } => {
            let mut export = match code {
                Some(code) => {
                    Export::of_code(client.parse(&code, Refusal::NoSuchGame)?, round, to, budget)
                }
                None => Export::of_selection(selection, to).map_err(Failure::usage)?,
            };
            while let Some(command) = export.next_request() {
                export.on_reply(client.call(command).await?).map_err(Failure::failed)?;
            }
            let file = export.finish().await.map_err(Failure::failed)?;
            if to.is_binary() {
                return Ok(Printed::Binary(file));
            }
            Ok(String::from_utf8_lossy(&file).into())
        }
        OneShot::Import { .. } if me.is_guest() => Err(client.refused(Refusal::NeedsKey)),
        OneShot::Import { options, format } => {
            let access = options.access;
            let mut import = Import::parse(file, options, budget, locale).await?;
            let mut stored = Response::Ok;
            while let Some(command) = import.next_request() {
                stored = client.call(command).await?;
            }
            let Response::Study(id) = stored else { return Err(client.closed()) };
            let (chapters, warnings) = (import.reading.records.len(), &import.reading.warnings);
            let warnings: Vec<_> = warnings.iter().map(|it| it.to_string()).collect();
            let summary = t!(
                locale,
                "import-done",
                code = id.0.as_str(),
                chapters,
                destination,
                access = access.to_string()
            );
            let lines: String =
                warnings.iter().chain([&summary]).map(|line| format!("{line}\n")).collect();
            Ok(format.pick(serde_json::json!({ "study": id.0, "chapters": chapters, "access": access, "warnings": warnings }), lines))
        }
        OneShot::Admin { order } => admin::run(order, client.handle, locale).await,
    };
    text.map(Printed::Text)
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

    fn parse(&self, code: &str, if_malformed: Refusal) -> Result<Code, Failure> {
        Code::parse(code).ok_or_else(|| self.refused(if_malformed))
    }

    async fn next(&mut self) -> Result<Event, Failure> {
        self.handle.next().await.ok_or_else(|| self.closed())
    }

    async fn call(&mut self, command: Command) -> Result<Response, Failure> {
        let reply = self.handle.call(command).await.ok_or_else(|| self.closed())?;
        // It is never in a room, so that can only be about the one that it named.
        reply.map_err(|why| {
            self.refused(if why == Refusal::NotInRoom { Refusal::NotYourGame } else { why })
        })
    }

    async fn query(&mut self, query: Query) -> Result<QueryResult, Failure> {
        match self.call(Command::Query(query)).await? {
            Response::Found(result) => Ok(*result),
            _ => Err(self.closed()),
        }
    }

    async fn board(
        &mut self,
        room: Code,
        viewer: PlayerId,
        format: OutputFormat,
    ) -> Result<String, Failure> {
        let Response::Peek(code, room) = self.call(Command::Peek(room)).await? else {
            return Err(self.closed());
        };
        let now = self.handle.clock().now();
        Ok(format.pick(wire::room(&room, code, viewer, now), self.locale.room_text(&room, now)))
    }

    async fn review(&mut self, game: &str, format: OutputFormat) -> Result<String, Failure> {
        let request = AnalysisRequest::StoredReview(GameId(self.parse(game, Refusal::NoSuchGame)?));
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
