//! Files to take away: a game, a study, a tournament's games or its crosstable, and a player's games in bulk.
//!
//! An [`Export`] names one request at a time and is given each reply, so that a large one never
//! holds up the archive.

use std::{collections::VecDeque, str::FromStr};

use gomoku_rules::{
    Rule,
    record::{self, Format, NodeId, Record},
};

use super::{
    budget::{LargeTransfer, ReplyBudget, SMALL_TRANSFER_BYTES},
    record_format::RecordFormat,
};
use crate::{
    i18n::{Locale, t},
    protocol::{
        Batch, Code, Command, Decision, GameFilter, GamePage, HallView, Name, PageCursor, Part,
        PartCursor, PlayerId, Query, QueryResult, Response, StoredGame, StudyCommand, StudyId,
        TournamentCommand, TournamentId,
    },
    study::parts,
    tournament::files,
};

const MAX_GAMES: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum FileFormat {
    Records(RecordFormat),
    Trf,
    Csv,
}

impl FileFormat {
    pub const EXPECTED: &str = "expected one of: moves, sgf, psq, lib, pos, png, svg, trf, csv";

    pub fn is_binary(self) -> bool {
        matches!(self, FileFormat::Records(format) if format.is_binary())
    }

    fn of_records(self) -> Result<RecordFormat, &'static str> {
        let FileFormat::Records(format) = self else {
            return Err("trf and csv are for a tournament's crosstable; ask for sgf, psq or moves");
        };
        Ok(format)
    }
}

impl FromStr for FileFormat {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<FileFormat, &'static str> {
        match typed.to_lowercase().as_str() {
            "trf" => Ok(FileFormat::Trf),
            "csv" => Ok(FileFormat::Csv),
            other => other.parse().map(FileFormat::Records).map_err(|_| FileFormat::EXPECTED),
        }
    }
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

struct StudyDownload {
    id: StudyId,
    /// Only this one, counted from 1.
    chapter: Option<usize>,
    budget: ReplyBudget,
    version: Option<u64>,
    next: Option<PartCursor>,
    parts: Vec<Part>,
    bytes: usize,
    transfer: Option<LargeTransfer>,
}

impl StudyDownload {
    fn add(&mut self, version: u64, batch: Batch) -> Result<(), String> {
        if self.version.replace(version).is_some_and(|earlier| earlier != version) {
            return Err("the study was changed while it was being read; ask again".into());
        }
        self.bytes += batch.parts.iter().map(Part::size).sum::<usize>();
        if self.bytes > SMALL_TRANSFER_BYTES && self.transfer.is_none() {
            self.transfer = Some(
                self.budget
                    .begin_large_transfer()
                    .map_err(|_| t!(Locale::english(), "import-busy"))?,
            );
        }
        self.parts.extend(batch.parts);
        self.next = batch.next;
        Ok(())
    }

    fn write(self, to: RecordFormat) -> Result<Vec<u8>, String> {
        let mut records = parts::records(self.parts).ok_or("the study is damaged")?;
        if let Some(wanted) = self.chapter {
            let missing = format!("there is no such chapter: the study has {}", records.len());
            records = vec![
                wanted
                    .checked_sub(1)
                    .and_then(|index| records.into_iter().nth(index))
                    .ok_or(missing)?,
            ];
        }
        if matches!(to, RecordFormat::Moves | RecordFormat::Psq | RecordFormat::Pos) {
            // Reading judges a main line afresh, and finds the rule under which it goes on after a foul.
            let sgf = |record: &Record| record.write(Format::Sgf).unwrap_or_default();
            records = records
                .into_iter()
                .map(|it| {
                    record::read(sgf(&it).as_bytes())
                        .ok()
                        .and_then(|mut read| read.records.pop())
                        .unwrap_or(it)
                })
                .collect();
        }
        to.write(&Vec::from_iter(&records))
            .map_err(|why| if records.len() > 1 { why + ", or for one --chapter N" } else { why })
    }
}

enum Step {
    Game(Code),
    Study(Box<StudyDownload>),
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
    file: Vec<u8>,
    /// For a format that is not written game by game.
    joined: Option<Record>,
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
        Export { to, step, games: 0, file: Vec::new(), joined: None }
    }

    /// A game, a tournament or a study. `part` is a round or a chapter, counted from 1.
    pub fn of_code(
        code: Code,
        part: Option<usize>,
        to: FileFormat,
        budget: &ReplyBudget,
    ) -> Export {
        let (version, parts, bytes, transfer) = Default::default();
        let next = Some(PartCursor::default());
        Export::new(
            to,
            match (StudyId::of(code), TournamentId::of(code)) {
                (Some(id), _) => Step::Study(Box::new(StudyDownload {
                    id,
                    chapter: part,
                    budget: budget.clone(),
                    version,
                    next,
                    parts,
                    bytes,
                    transfer,
                })),
                (_, Some(_)) => Step::Tournament(code, part),
                _ => Step::Game(code),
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
            Step::Study(study) => Command::in_study(study.id, StudyCommand::Read(study.next?)),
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
            (Step::Study(mut study), Response::StudyParts(version, batch)) => {
                study.add(version, batch).map(|()| Step::Study(study))?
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
                self.file = files::trf(hall)
                    .ok_or("an arena has no rounds, and so no TRF file; ask for csv")?
                    .into()
            }
            FileFormat::Csv => {
                self.file = files::csv(hall).map_err(|error| error.to_string())?.into()
            }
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
        let format = self.to.of_records()?;
        if self.games > 0 && !format.holds_several() {
            return Err(format!("the format {format} holds one game; ask for sgf, lib or moves"));
        }
        if self.games == MAX_GAMES {
            return Err(format!(
                "that is over {MAX_GAMES} games; ask for one round, or for fewer days"
            ));
        }
        let mut record = stored.to_record();
        record.title = Some(stored.id.to_string());
        if let Some((name, EventGame { round, ruling, .. })) = event {
            (record.event, record.round) = (Some(name.into()), round.map(|it| it.to_string()));
            let mut notes = record.tree.annotations(NodeId::ROOT);
            notes.comment.extend(ruling.map(|it| format!("\n{it}")));
            record.tree.set_annotations(NodeId::ROOT, &notes);
        }
        match &mut self.joined {
            _ if format.concatenates() => self.file.extend(format.write(&[&record])?),
            Some(first) if first.variant().size() == record.variant().size() => {
                first.tree.merge(NodeId::ROOT, &record.tree)
            }
            Some(_) => return Err("these games are on different boards; ask for sgf".into()),
            None => self.joined = Some(record),
        }
        self.games += 1;
        Ok(())
    }

    /// Once it has no more requests. A picture or a library takes too long for the connection's own thread.
    pub async fn finish(self) -> Result<Vec<u8>, String> {
        let write = move || match (self.step, self.joined) {
            (Step::Study(study), _) => study.write(self.to.of_records()?),
            (_, Some(record)) => self.to.of_records()?.write(&[&record]),
            _ => Ok(self.file),
        };
        tokio::task::spawn_blocking(write)
            .await
            .map_err(|_| t!(Locale::english(), "server-fault"))?
    }
}
