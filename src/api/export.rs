//! Files to take away: a game, a tournament's games or its crosstable, and a player's games in bulk.
//!
//! An [`Export`] names one request at a time and is given each reply, so that a large one never
//! holds up the archive.

use std::collections::VecDeque;

use gomoku_rules::{
    ByColor, Rule,
    record::{Format, NodeId, Record},
};

use crate::{
    i18n::Locale,
    protocol::{
        Code, Command, Decision, GameFilter, GamePage, HallView, Name, PageCursor, PlayerId, Query,
        QueryResult, Response, StoredGame, TournamentCommand, TournamentId,
    },
    tournament::files,
};

const MAX_GAMES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, strum::EnumString, clap::ValueEnum)]
#[strum(ascii_case_insensitive)]
pub enum FileFormat {
    Sgf,
    Psq,
    Moves,
    Trf,
    Csv,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum GameResult {
    #[value(alias = "won")]
    Win,
    #[value(alias = "drawn")]
    Draw,
    #[value(alias = "lost")]
    Loss,
}

/// Which of a player's games. Dates are in UTC.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Selection {
    /// Whose games, if not your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// From this day on, as YYYY-MM-DD
    #[arg(long, value_name = "DATE")]
    since: Option<jiff::civil::Date>,
    /// Up to this day, and with it
    #[arg(long, value_name = "DATE")]
    until: Option<jiff::civil::Date>,
    /// standard, renju or freestyle
    #[arg(long)]
    rule: Option<Rule>,
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// For the player whose games they are
    #[arg(long, ignore_case = true)]
    result: Option<GameResult>,
}

struct EventGame {
    id: Code,
    round: Option<usize>,
    /// Says how the organiser has scored it, if they have.
    ruling: Option<String>,
}

enum Step {
    Game(Code),
    Tournament(Code, Option<usize>),
    /// With the tournament's name.
    ItsGames(String, VecDeque<EventGame>),
    /// Their games are asked for only to learn who they are, under any name that they have had.
    Opponent(Selection, Name),
    Page(Selection, Option<PlayerId>, Option<PageCursor>),
    Done,
}

pub struct Export {
    to: FileFormat,
    step: Step,
    games: usize,
    pub text: String,
}

fn name(text: &str) -> Result<Name, String> {
    Name::new(text).map_err(|_| format!("{text:?} is not a player's name"))
}

impl Selection {
    fn includes(
        &self,
        stored: &StoredGame,
        player: Option<PlayerId>,
        opponent: Option<PlayerId>,
    ) -> bool {
        let Some(seat) = stored.players.find(|it| it.person() == player) else { return false };
        let result = match stored.game.outcome().and_then(|it| it.winner) {
            None => GameResult::Draw,
            Some(color) if stored.game.seat_of(color) == seat => GameResult::Win,
            Some(_) => GameResult::Loss,
        };
        !self.is_too_old(stored)
            && self.until.is_none_or(|day| stored.ended.date() <= day.to_string())
            && self.rule.is_none_or(|rule| rule == stored.settings.variant.rule())
            && self.result.is_none_or(|wanted| wanted == result)
            && opponent.is_none_or(|it| stored.players[!seat].person() == Some(it))
    }

    fn is_too_old(&self, stored: &StoredGame) -> bool {
        self.since.is_some_and(|day| stored.ended.date() < day.to_string())
    }
}

impl Export {
    fn new(to: FileFormat, step: Step) -> Export {
        Export { to, step, games: 0, text: String::new() }
    }

    /// A game, or a tournament. `round` counts from 1.
    pub fn of_code(code: Code, round: Option<usize>, to: FileFormat) -> Export {
        Export::new(
            to,
            if TournamentId::of(code).is_some() {
                Step::Tournament(code, round)
            } else {
                Step::Game(code)
            },
        )
    }

    /// The newest first.
    pub fn of_selection(selection: Selection, to: FileFormat) -> Result<Export, String> {
        selection.player.as_deref().map(name).transpose()?;
        Ok(Export::new(
            to,
            match selection.opponent.as_deref().map(name).transpose()? {
                Some(opponent) => Step::Opponent(selection, opponent),
                None => Step::Page(selection, None, None),
            },
        ))
    }

    /// `None` once it is whole.
    pub fn next_request(&self) -> Option<Command> {
        let games = |of, from| Command::Query(Query::Games { of, from });
        Some(match &self.step {
            Step::Game(code) => Command::Query(Query::Game(*code)),
            Step::Tournament(code, _) => Command::InTournament(*code, TournamentCommand::Show),
            Step::ItsGames(_, left) => Command::Query(Query::Game(left.front()?.id)),
            Step::Opponent(_, name) => games(GameFilter::Player(name.clone()), None),
            Step::Page(selection, _, from) => games(
                selection
                    .player
                    .as_deref()
                    .and_then(|it| Name::new(it).ok())
                    .map_or(GameFilter::Mine, GameFilter::Player),
                *from,
            ),
            Step::Done => return None,
        })
    }

    /// The error says why it cannot be written.
    pub fn on_reply(&mut self, response: Response) -> Result<(), String> {
        self.step = match (std::mem::replace(&mut self.step, Step::Done), response) {
            (Step::Tournament(_, round), Response::Tournament(hall)) => {
                self.on_tournament(&hall, round)?
            }
            (step, Response::Found(found)) => match (step, *found) {
                (Step::Game(_), QueryResult::Game(stored)) => {
                    self.add(&stored, None).map(|()| Step::Done)?
                }
                (Step::ItsGames(event, mut left), QueryResult::Game(stored)) => {
                    self.add(&stored, left.pop_front().map(|it| (&*event, it)))?;
                    Step::ItsGames(event, left)
                }
                (Step::Opponent(selection, _), QueryResult::Games(page)) => {
                    Step::Page(selection, page.player, None)
                }
                (Step::Page(selection, opponent, _), QueryResult::Games(page)) => {
                    self.on_page(selection, opponent, &page)?
                }
                _ => Step::Done,
            },
            _ => Step::Done,
        };
        Ok(())
    }

    fn on_tournament(&mut self, hall: &HallView, wanted: Option<usize>) -> Result<Step, String> {
        let it = &hall.tournament;
        if wanted.is_some_and(|round| !(1..=it.rounds.len()).contains(&round)) {
            return Err(format!("there is no such round: {} have begun", it.rounds.len()));
        }
        match self.to {
            FileFormat::Trf | FileFormat::Csv if wanted.is_some() => {
                return Err(
                    "a crosstable has all the rounds; leave out the round, or ask for sgf".into()
                );
            }
            FileFormat::Trf => {
                self.text = files::trf(hall)
                    .ok_or("an arena has no rounds, and so no TRF file; ask for csv")?
            }
            FileFormat::Csv => self.text = files::csv(hall).map_err(|error| error.to_string())?,
            _ => {
                let rounds = it
                    .rounds
                    .iter()
                    .zip(1..)
                    .filter(|&(_, round)| wanted.is_none_or(|it| it == round));
                let games = rounds.flat_map(|(pairings, round)| {
                    pairings.iter().enumerate().filter_map(move |(board, pairing)| {
                        let is_its = |decision| matches!(decision, Decision::Corrected { round: at, board: on, .. } if (at + 1, on) == (round, board));
                        let ruling = it.progress.log.iter().rfind(|it| is_its(it.decision.clone()));
                        Some(EventGame {
                            id: pairing.game?,
                            round: Some(round).filter(|_| !it.is_arena()),
                            ruling: ruling.map(|entry| Locale::english().decision(it, &entry.decision)),
                        })
                    })
                });
                return Ok(Step::ItsGames(it.title_in_files().into(), games.collect()));
            }
        }
        Ok(Step::Done)
    }

    fn on_page(
        &mut self,
        selection: Selection,
        opponent: Option<PlayerId>,
        page: &GamePage,
    ) -> Result<Step, String> {
        page.games
            .iter()
            .filter(|it| selection.includes(it, page.player, opponent))
            .try_for_each(|it| self.add(it, None))?;
        let older =
            page.older.filter(|_| page.games.last().is_some_and(|it| !selection.is_too_old(it)));
        Ok(older.map_or(Step::Done, |from| Step::Page(selection, opponent, Some(from))))
    }

    fn add(&mut self, stored: &StoredGame, event: Option<(&str, EventGame)>) -> Result<(), String> {
        let format = match self.to {
            FileFormat::Sgf => Format::Sgf,
            FileFormat::Moves => Format::Moves,
            FileFormat::Psq if self.games == 0 => Format::Psq,
            FileFormat::Psq => return Err("a psq file holds one game; ask for sgf or moves".into()),
            FileFormat::Trf | FileFormat::Csv => {
                return Err(
                    "trf and csv are for a tournament's crosstable; ask for sgf, psq or moves"
                        .into(),
                );
            }
        };
        if self.games == MAX_GAMES {
            return Err(format!(
                "that is over {MAX_GAMES} games; ask for one round, or for fewer days"
            ));
        }
        let mut record = Record::of_game(&stored.game);
        record.names = ByColor::from_fn(|color| Some(stored.player(color).name.to_string()));
        (record.date, record.title) = (Some(stored.ended.date()), Some(stored.id.to_string()));
        if let Some((name, EventGame { round, ruling, .. })) = event {
            (record.event, record.round) = (Some(name.into()), round.map(|it| it.to_string()));
            let mut notes = record.tree.annotations(NodeId::ROOT);
            notes.comment.extend(ruling.map(|it| format!("\n{it}")));
            record.tree.set_annotations(NodeId::ROOT, &notes);
        }
        self.text += &record.write(format).map_err(|error| error.to_string())?;
        self.games += 1;
        Ok(())
    }
}
