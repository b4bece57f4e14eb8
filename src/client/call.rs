//! One use of a verb: its argument, and the ways to read that.

use gomoku_engine::Level;
use gomoku_rules::{Game, Move, Position, Variant};

use super::{
    intent::{Intent, Page},
    menus,
    room::Room,
    state::{Client, Mode, Purpose},
    terms::parse_terms,
    training::Material,
};
use crate::{
    i18n::{Locale, t},
    protocol::{
        AnalysisRequest, ChatText, Code, Command, GameId, Name, Notes, NotesCommand, Opponent,
        Query, Refusal, RoomCommand, Settings,
    },
};

/// The error is the intent that says what is wrong, so that `?` ends a verb with it.
pub type Parsed<T = Intent> = Result<T, Intent>;

pub struct Call<'a> {
    pub client: &'a Client,
    /// `None` also while something else covers the room.
    pub room: Option<Room<'a>>,
    /// The words after the verb.
    pub argument: &'a str,
}

impl<'a> Call<'a> {
    pub fn locale(&self) -> Locale {
        self.client.locale()
    }

    pub fn error(&self, key: &str) -> Intent {
        Intent::Error(t!(self.locale(), key))
    }

    pub fn text(&self, lines: Vec<String>) -> Parsed {
        Ok(Intent::Text { title: t!(self.locale(), "title"), lines })
    }

    pub fn room(&self) -> Result<Room<'a>, Refusal> {
        self.room.ok_or(Refusal::NotInRoom)
    }

    pub fn game(&self) -> Result<&'a Game, Refusal> {
        self.room()?.game().ok_or(Refusal::NoGame)
    }

    /// This works even while the room is covered.
    pub fn in_room(&self, command: RoomCommand) -> Parsed {
        Ok(self.client.room().ok_or(Refusal::NotInRoom)?.send(command))
    }

    pub fn code(&self, if_malformed: Refusal) -> Parsed<Code> {
        if self.argument.is_empty() {
            return Err(self.error("prompt-needs-code"));
        }
        Ok(Code::parse(self.argument).ok_or(if_malformed)?)
    }

    /// `None` if there is no argument.
    pub fn player(&self) -> Result<Option<Name>, Refusal> {
        (!self.argument.is_empty()).then(|| player_named(self.argument)).transpose()
    }

    pub fn terms(&self, text: &str, opponent: Opponent) -> Parsed<Settings> {
        let is_level = |word: &str| {
            matches!(opponent, Opponent::Computer(_)) && word.bytes().all(|it| it.is_ascii_digit())
        };
        parse_terms(text, opponent).map_err(|word| {
            Intent::Error(match is_level(word) {
                true => t!(self.locale(), "bad-level", max = Level::MAX.number()),
                false => t!(self.locale(), "plain-bad-term", word),
            })
        })
    }

    /// The terms, and after the word `from` the moves to start from.
    fn terms_and_start(&self, text: &str, opponent: Opponent) -> Parsed<(Settings, Vec<Move>)> {
        let text = text.to_lowercase();
        let (terms, moves) = text.split_once("from").unwrap_or((&text, ""));
        let settings = self.terms(terms, opponent)?;
        Ok((settings, parse_position(moves, settings.variant, self.locale())?.1))
    }

    /// With no terms, the full screen asks for them in a form.
    fn wants_a_form(&self) -> bool {
        self.argument.is_empty() && self.client.connection.mode == Mode::FullScreen
    }

    pub fn quick_match(&self) -> Parsed {
        if self.wants_a_form() {
            return Ok(Page::QuickMatch.into());
        }
        Ok(Command::QuickMatch(self.terms(self.argument, Opponent::Person)?).into())
    }

    pub fn create(&self, opponent: Opponent, form: Page) -> Parsed {
        if self.wants_a_form() {
            return Ok(form.into());
        }
        let (settings, start) = self.terms_and_start(self.argument, opponent)?;
        Ok(Command::Create { name: None, settings, start }.into())
    }

    pub fn players(&self) -> Parsed {
        match (self.client.connection.mode, self.client.is_in_lobby()) {
            (Mode::Lines, _) => self.text(self.locale().players(self.client.lobby())),
            (Mode::FullScreen, true) => Ok(Page::Players.into()),
            (Mode::FullScreen, false) => Err(self.error("prompt-lobby-only")),
        }
    }

    pub fn challenge(&self) -> Parsed {
        let opponent = |name| Name::new(name).map_err(|_| self.error("prompt-needs-name"));
        let (name, terms) = first_word(self.argument);
        if terms.is_empty() && self.client.connection.mode == Mode::FullScreen {
            return Ok(Page::Challenge(opponent(name)?).into());
        }
        let (opponent, (settings, start)) =
            (opponent(name)?, self.terms_and_start(terms, Opponent::Person)?);
        Ok(Command::Challenge { opponent, settings, start }.into())
    }

    pub fn status(&self) -> Parsed {
        let room = self.room()?;
        let now = self.client.handle().clock().now();
        self.text(
            room.status_lines(now).into_iter().chain(self.locale().clocks(&room, now)).collect(),
        )
    }

    pub fn review(&self) -> Parsed {
        let code =
            (!self.argument.is_empty()).then(|| self.code(Refusal::NoSuchGame)).transpose()?;
        if self.client.connection.mode == Mode::FullScreen {
            return match code {
                Some(code) => Ok(Intent::Send(Command::Query(Query::Game(code)), Purpose::Review)),
                None if self.room.is_some_and(Room::may_review) => Ok(Intent::Shortcut('v')),
                None => Err(Refusal::NoSuchGame.into()),
            };
        }
        let here = self.room.and_then(|room| Some((room, room.view.game.as_ref()?)));
        let request = match (code, here) {
            (Some(code), _) => AnalysisRequest::StoredReview(GameId(code)),
            (None, Some((room, view))) if !room.stores_games() && view.turn().is_none() => {
                AnalysisRequest::Review(view.game.clone())
            }
            (None, Some((_, view))) => AnalysisRequest::StoredReview(view.id),
            (None, None) => return Err(Refusal::NoSuchGame.into()),
        };
        Ok(request.into())
    }

    /// By its number, or by a theme's name.
    pub fn puzzle(&self) -> Parsed {
        Ok(match (self.argument, self.argument.parse::<u16>()) {
            ("", _) => Material::Puzzles(None),
            (_, Ok(number)) => Material::Numbered(number.wrapping_sub(1)),
            (theme, _) => {
                Material::Puzzles(Some(theme.parse().map_err(|_| Refusal::NoSuchPuzzle)?))
            }
        }
        .into())
    }

    pub fn ignore(&self, ignore: bool) -> Parsed {
        Ok(match self.player()? {
            Some(name) => Command::Ignore(name, ignore).into(),
            None => super::menus::ignored(self.client),
        })
    }

    pub fn named_player(&self) -> Parsed<Name> {
        self.player()?.ok_or_else(|| self.error("prompt-needs-name"))
    }

    pub fn message(&self) -> Parsed {
        match first_word(self.argument) {
            (_, "") => Err(self.error("prompt-needs-message")),
            (name, text) => Ok(Command::Message(player_named(name)?, ChatText::new(text)?).into()),
        }
    }

    pub fn holiday(&self) -> Parsed {
        match self.argument {
            "" => Ok(Intent::Info(self.locale().holiday(self.client.me().holiday))),
            days => Ok(Command::Holiday(
                days.trim_end_matches('d').parse().map_err(|_| self.error("prompt-needs-days"))?,
            )
            .into()),
        }
    }

    pub fn conditional_moves(&self) -> Parsed {
        let moves = Move::parse_list(&self.argument.to_lowercase().replace("then", " "))
            .map_err(|_| Refusal::BadLine)?;
        self.in_room(RoomCommand::Notes(NotesCommand::for_line(&moves)?))
    }

    /// `None` in the lobby.
    pub fn leave(&self) -> Option<Intent> {
        self.client.room().map(menus::leave).or(self.client.hall().map(|_| Command::StepOut.into()))
    }

    pub fn note(&self) -> Parsed {
        let (room, locale) = (self.client.room().ok_or(Refusal::NotInRoom)?, self.client.locale());
        Ok(match self.argument {
            "" if *room.notes() == Notes::default() => Intent::Info(t!(locale, "notes-none")),
            "" => {
                Intent::Text { title: t!(locale, "notes-title"), lines: locale.notes(room.notes()) }
            }
            "-" => room.edit_notes(NotesCommand::SetText(None)),
            text => room.edit_notes(NotesCommand::SetText(Some(ChatText::new(text)?))),
        })
    }

    pub fn report(&self) -> Parsed {
        let (name, reason) = first_word(self.argument);
        if reason.is_empty() {
            return Err(self.error("prompt-needs-report"));
        }
        let reason = ChatText::new(reason)?;
        Ok(Command::Report(player_named(name)?, reason).into())
    }
}

fn player_named(text: &str) -> Result<Name, Refusal> {
    Name::new(text).map_err(|_| Refusal::NoSuchPlayer)
}

/// The first word, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first, rest.trim_start())
}

/// A list of legal moves, after the name of its rule if that is not the usual one.
pub fn parse_position(text: &str, usual: Variant, locale: Locale) -> Parsed<(Variant, Vec<Move>)> {
    let (first, rest) = first_word(text);
    let rule = first.to_lowercase().parse().ok();
    let named = rule.and_then(|rule| Variant::default().with_rule(rule).ok());
    let moves = Move::parse_list(if named.is_some() { rest } else { text })
        .map_err(|_| Intent::Error(t!(locale, "analysis-unreadable")))?;
    let mut position = Position::new(named.unwrap_or(usual));
    for (&played, number) in moves.iter().zip(1..) {
        position.play(played).map_err(|illegal| {
            let why = locale.refusal(&illegal.into());
            Intent::Error(t!(locale, "analysis-illegal", number, why))
        })?;
    }
    Ok((position.variant(), moves))
}
