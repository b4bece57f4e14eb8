//! The JSON that comes in.

use gomoku_engine::Level;
use gomoku_rules::{Action, Color, Move, Offers, Point, Variant};
use serde_json::Value;

use super::{
    error::ApiError,
    export::FileFormat,
    fields::{Fields, bad_field},
    learning::LearningRequest,
    queries,
};
use crate::protocol::{
    AdminCommand, ChatText, Code, ColorChoice, Command, KeyId, Name, NotesCommand, OfferKind,
    Opponent, Preset, Refusal, Revision, RoomCommand, RoomId, RoomName, Settings, is_printable,
};

const MAX_QUOTED_CHARS: usize = 40;

pub enum Request {
    Ping,
    Whoami,
    Rooms,
    Players,
    Export(Code, Option<usize>, FileFormat),
    Command(Command),
    /// These three are for the stream's current room, unless they name another.
    InRoom(Option<Code>, RoomCommand),
    Chat(Option<Code>, ChatText),
    Board(Option<Code>),
    Learning(Box<LearningRequest>),
}

/// Returns the request's id too, if it has one that could be read.
pub fn parse(line: &[u8]) -> (Option<Value>, Result<Request, ApiError>) {
    let not_json = |message| (None, Err(ApiError { code: "bad_json", message }));
    match serde_json::from_slice(line) {
        Ok(Value::Object(mut fields)) => (fields.remove("id"), Fields(fields).request()),
        Ok(_) => not_json("A request is a JSON object, such as {\"cmd\":\"ping\"}.".to_owned()),
        Err(error) => not_json(format!("The line is not JSON: {error}.")),
    }
}

impl Fields {
    fn room(&self) -> Result<Option<Code>, ApiError> {
        self.word("room")?.map(|_| self.code("room", Refusal::NotYourGame)).transpose()
    }

    fn recipient(&self) -> Result<Name, ApiError> {
        self.player("to")?.ok_or_else(|| bad_field("to", "it is missing"))
    }

    fn text_if_any(&self, name: &str) -> Result<Option<ChatText>, ApiError> {
        Ok(ChatText::unless_empty(&self.optional::<String>(name)?.unwrap_or_default())?)
    }

    fn act(&self, action: Action) -> Result<RoomCommand, ApiError> {
        Ok(RoomCommand::act(action, self.optional("rev")?.map(Revision)))
    }

    fn offer(&self, kind: OfferKind) -> Result<RoomCommand, ApiError> {
        Ok(self
            .optional("accept")?
            .map_or(RoomCommand::Offer(kind), |accept| RoomCommand::Answer { kind, accept }))
    }

    fn fifth_moves(&self) -> Result<Action, ApiError> {
        let listed = self.0.get("points").and_then(Value::as_array).into_iter().flatten();
        let points: Option<Vec<Point>> = listed.map(|point| point.as_str()?.parse().ok()).collect();
        let offers = points.and_then(|points| Offers::new(&points));
        offers
            .map(Action::Offer)
            .ok_or_else(|| bad_field("points", "expected a list of 2 to 12 points"))
    }

    pub(super) fn variant(&self) -> Result<Variant, ApiError> {
        let default = Variant::default();
        let (rule, size) = (
            self.optional("rule")?.unwrap_or(default.rule()),
            self.optional("size")?.unwrap_or(default.size()),
        );
        let (win_length, opening) = (
            self.optional("win_length")?.unwrap_or(default.win_length()),
            self.optional("opening")?.unwrap_or(default.opening()),
        );
        let strict = self.optional("strict")?.unwrap_or(false);
        let combine = || {
            default
                .with_rule(rule)?
                .with_size(size)?
                .with_win_length(win_length)?
                .with_opening(opening)?
                .with_strict(strict)
        };
        combine().map_err(|why| ApiError {
            code: "bad_settings",
            message: format!("That game makes no sense: {why}."),
        })
    }

    pub(super) fn settings(&self) -> Result<Settings, ApiError> {
        let clock = match self.word("clock")?.as_deref() {
            None => Preset::Casual.clock(),
            Some("none") => None,
            Some(_) => self.optional("clock")?,
        };
        let color = match self.word("color")?.as_deref() {
            None | Some("black") => ColorChoice::Black,
            Some("white") => ColorChoice::White,
            Some("random") => ColorChoice::Random,
            Some(_) => return Err(bad_field("color", "expected black, white or random")),
        };
        let no_such_level = || {
            bad_field(
                "bot",
                format!("expected a level from {} to {}", Level::MIN.number(), Level::MAX.number()),
            )
        };
        let opponent = match self.optional("bot").map_err(|_| no_such_level())? {
            None => Opponent::Person,
            Some(level) => Opponent::Computer(Level::new(level).ok_or_else(no_such_level)?),
        };
        let (private, rated) =
            (self.optional("private")?.unwrap_or(false), self.optional("rated")?.unwrap_or(false));
        Ok(Settings { variant: self.variant()?, clock, color, opponent, private, rated })
    }

    fn request(&self) -> Result<Request, ApiError> {
        let cmd = self.word("cmd")?.ok_or_else(|| bad_field("cmd", "it is missing"))?;
        Ok(match cmd.as_str() {
            "ping" => Request::Ping,
            "whoami" => Request::Whoami,
            "rooms" => Request::Rooms,
            "players" => Request::Players,
            "export" => Request::Export(
                match self.word("tournament")? {
                    Some(_) => self.code("tournament", Refusal::NoSuchTournament)?,
                    None if self.word("study")?.is_some() => {
                        self.code("study", Refusal::NoSuchStudy)?
                    }
                    None => self.code("game", Refusal::NoSuchGame)?,
                },
                self.optional("round")?.or(self.optional("chapter")?),
                self.optional("to")
                    .map_err(|_| bad_field("to", FileFormat::EXPECTED))?
                    .unwrap_or(FileFormat::Records(super::RecordFormat::Sgf)),
            ),
            "board" => Request::Board(self.room()?),
            "chat" => {
                Request::Chat(self.room()?, ChatText::new(&self.required::<String>("text")?)?)
            }
            other if let Some(command) = self.tournament_command(other)? => {
                Request::Command(command)
            }
            other if let Some(request) = self.learning_request(other)? => {
                Request::Learning(Box::new(request))
            }
            other => match queries::from_json(other, self)? {
                Some(query) => Request::Command(Command::Query(query)),
                None => self.room_command(other)?,
            },
        })
    }

    fn room_command(&self, cmd: &str) -> Result<Request, ApiError> {
        let command = match cmd {
            "open_to_watchers" => {
                RoomCommand::OpenToWatchers(self.optional("open")?.unwrap_or(true))
            }
            "leave" => RoomCommand::Leave,
            "move" => self.act(self.required::<Move>("at")?.into())?,
            "pass" => self.act(Action::Pass)?,
            "choose" => match self.word("color")?.as_deref() {
                Some("black") => self.act(Action::Choose(Color::Black))?,
                Some("white") => self.act(Action::Choose(Color::White))?,
                _ => return Err(bad_field("color", "expected black or white")),
            },
            "add_two" => self.act(Action::AddTwo)?,
            "name_count" => self.act(Action::Count(self.required("count")?))?,
            "offer_moves" => self.act(self.fifth_moves()?)?,
            "draw" => self.offer(OfferKind::Draw)?,
            "takeback" => self.offer(OfferKind::Takeback)?,
            "rematch" => self.offer(OfferKind::Rematch)?,
            "resign" => RoomCommand::Resign,
            "abort" => RoomCommand::Abort,
            "claim" => RoomCommand::Claim,
            "give_time" => RoomCommand::GiveTime,
            "notes" => RoomCommand::Notes(NotesCommand::Read),
            "note" => RoomCommand::Notes(NotesCommand::SetText(self.text_if_any("text")?)),
            "conditional" => RoomCommand::Notes(NotesCommand::for_line(&self.moves("moves")?)?),
            other => return self.command(other).map(Request::Command),
        };
        Ok(Request::InRoom(self.room()?, command))
    }

    fn command(&self, cmd: &str) -> Result<Command, ApiError> {
        let room = || self.code("room", Refusal::NoSuchRoom);
        Ok(match cmd {
            "create" => Command::Create {
                name: RoomName::new(&self.optional::<String>("name")?.unwrap_or_default())?,
                settings: self.settings()?,
                start: self.moves("moves")?,
            },
            "join" => Command::Join(room()?),
            "watch" => Command::Watch(room()?),
            "quick_match" => Command::QuickMatch(self.settings()?),
            "challenge" => Command::Challenge {
                opponent: self.recipient()?,
                settings: self.settings()?,
                start: self.moves("moves")?,
            },
            "decline" => Command::DeclineChallenge(RoomId(room()?), self.text_if_any("reason")?),
            "playing" => Command::Playing,
            "holiday" => Command::Holiday(self.required("days")?),
            "follow" | "unfollow" => Command::Follow(self.required_name()?, cmd == "follow"),
            "friends_only" => Command::FriendsOnly(self.optional("only")?.unwrap_or(true)),
            "message" => Command::Message(
                self.recipient()?,
                ChatText::new(&self.required::<String>("text")?)?,
            ),
            "ready" => Command::Ready(self.optional("accept")?.unwrap_or(true)),
            "step_out" => Command::StepOut,
            "rename" => Command::Rename(Name::new(&self.required::<String>("name")?)?),
            "ignore" | "unignore" => Command::Ignore(self.required_name()?, cmd == "ignore"),
            "report" => Command::Report(
                self.required_name()?,
                ChatText::new(&self.required::<String>("reason")?)?,
            ),
            "delete_account" => Command::DeleteAccount(self.required_name()?),
            "admin" => {
                Command::Admin(Box::new(AdminCommand::parse(&self.required::<String>("order")?)?))
            }
            "link_code" => Command::CreateLinkCode,
            "link" => Command::Link(self.code("code", Refusal::BadCode)?),
            "remove_key" => Command::RemoveKey(
                KeyId::parse(&self.required::<String>("key")?).ok_or(Refusal::NoSuchKey)?,
            ),
            "resume" => Command::Resume(self.code("code", Refusal::BadCode)?),
            "bot" => Command::DeclareBot {
                bot: self.required("bot")?,
                games: self.optional("games")?.unwrap_or(1),
            },
            unknown => {
                let shown: String =
                    unknown.chars().filter(|&c| is_printable(c)).take(MAX_QUOTED_CHARS).collect();
                return Err(ApiError {
                    code: "unknown_command",
                    message: format!("There is no command \"{shown}\"."),
                });
            }
        })
    }
}
