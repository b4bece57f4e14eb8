//! Tournaments in JSON: the requests, and the replies.

use gomoku_rules::Seat;
use serde_json::{Value, json};

use super::{
    error::ApiError,
    fields::{Fields, bad_field},
    wire::{merge, settings, time},
};
use crate::{
    client::parse_start,
    i18n::Locale,
    protocol::{
        Command, HallView, LogEntry, Name, OrganiserCommand, Pace, Pairing, PairingResult,
        PastTournament, Placing, Points, Refusal, RoomName, Timestamp, TournamentCommand,
        TournamentFormat, TournamentId, TournamentSummary, TournamentTerms,
    },
    tournament::ARENA_MINUTES,
};

impl Fields {
    fn tournament_terms(&self) -> Result<TournamentTerms, ApiError> {
        let format = self.word("format")?.and_then(|it| it.replace(['-', ' '], "_").parse().ok());
        let format = match format.ok_or_else(|| {
            bad_field("format", "expected swiss, round_robin, double_round_robin or arena")
        })? {
            TournamentFormat::RoundRobin if self.optional("double")? == Some(true) => {
                TournamentFormat::DoubleRoundRobin
            }
            format => format,
        };
        let start = |text: String| {
            parse_start(&text, Timestamp::now(), 0)
                .ok_or_else(|| bad_field("starts", "expected a time such as 2027-01-31T19:00:00Z"))
        };
        let starts = self.optional("starts")?.map(start).transpose()?;
        let pace =
            match (self.optional("every")?, self.optional("auto")?.unwrap_or(starts.is_some())) {
                (Some(minutes), _) => Pace::Every(minutes),
                (None, true) => Pace::WhenDone,
                (None, false) => Pace::ByHand,
            };
        let eligible = self
            .word("eligible")?
            .map(|it| {
                it.parse().map_err(|_| bad_field("eligible", "expected anyone, people or bots"))
            })
            .transpose()?;
        Ok(TournamentTerms {
            name: RoomName::new(&self.optional::<String>("name")?.unwrap_or_default())?,
            format,
            settings: self.settings()?,
            rounds: self.optional("rounds")?,
            minutes: self.optional("minutes")?.unwrap_or(ARENA_MINUTES),
            starts,
            pace,
            eligible: eligible.unwrap_or_default(),
        })
    }

    fn names(&self, field: &str) -> Result<Vec<Name>, ApiError> {
        let Some(listed) = self.0.get(field).filter(|it| !it.is_null()) else {
            return Ok(Vec::new());
        };
        let names = listed
            .as_array()
            .and_then(|all| all.iter().map(|it| Name::new(it.as_str()?).ok()).collect());
        names.ok_or_else(|| bad_field(field, "expected a list of names"))
    }

    fn index(&self, field: &str) -> Result<usize, ApiError> {
        self.required::<usize>(field)?
            .checked_sub(1)
            .ok_or_else(|| bad_field(field, "the first is 1"))
    }

    /// `None` if `cmd` is not about tournaments.
    pub(super) fn tournament_command(&self, cmd: &str) -> Result<Option<Command>, ApiError> {
        let organise = TournamentCommand::Organise;
        let command = match cmd {
            "create_tournament" => {
                return Ok(Some(Command::CreateTournament(
                    Box::new(self.tournament_terms()?),
                    self.names("entry_list")?,
                )));
            }
            "tournaments" => return Ok(Some(Command::Tournaments)),
            "tournament" => TournamentCommand::Show,
            "join_tournament" => TournamentCommand::Join,
            "leave_tournament" => TournamentCommand::Leave,
            "request_bye" => TournamentCommand::Bye,
            "start_round" => organise(OrganiserCommand::StartRound),
            "draft_round" => organise(OrganiserCommand::Draft),
            "swap_players" => match <[Name; 2]>::try_from(self.names("names")?) {
                Ok([one, other]) => organise(OrganiserCommand::Swap(one, other)),
                Err(_) => return Err(bad_field("names", "expected two names")),
            },
            "pause_tournament" | "resume_tournament" => {
                organise(OrganiserCommand::Pause(cmd == "pause_tournament"))
            }
            "admit_player" => organise(OrganiserCommand::Admit(self.required_name()?)),
            "remove_player" => organise(OrganiserCommand::Remove(self.required_name()?)),
            "set_result" => {
                let result =
                    PairingResult::parse(&self.required::<String>("result")?).ok_or_else(|| {
                        bad_field("result", "expected first, second, draw or neither")
                    })?;
                organise(OrganiserCommand::SetResult {
                    round: self.index("round")?,
                    board: self.index("board")?,
                    result,
                })
            }
            "end_tournament" => organise(OrganiserCommand::End),
            _ => return Ok(None),
        };
        Ok(Some(Command::InTournament(
            self.code("tournament", Refusal::NoSuchTournament)?,
            command,
        )))
    }
}

/// A whole number has no fraction, so that it reads as one in any language.
fn points(points: Points) -> Value {
    if points.as_f64().fract() == 0.0 {
        json!(points.as_f64() as u32)
    } else {
        json!(points.as_f64())
    }
}

fn terms(id: TournamentId, terms: &TournamentTerms) -> Value {
    let own = json!({
        "tournament": id.0,
        "name": terms.name,
        "format": <&str>::from(terms.format),
        "eligible": <&str>::from(terms.eligible),
        "starts": terms.starts.map(time),
        "auto": terms.pace != Pace::ByHand,
        "every": if let Pace::Every(minutes) = terms.pace { Some(minutes) } else { None },
        "minutes": (terms.format == TournamentFormat::Arena).then_some(terms.minutes),
    });
    merge([own, settings(&terms.settings)])
}

pub fn list(all: &[TournamentSummary]) -> Value {
    let summary = |it: &TournamentSummary| {
        merge([
            terms(it.id, &it.terms),
            json!({ "organiser": it.organiser, "status": <&str>::from(it.status), "players": it.players, "round": it.round, "mine": it.mine }),
        ])
    };
    json!({ "tournaments": all.iter().map(summary).collect::<Vec<_>>() })
}

pub fn past(it: &PastTournament) -> Value {
    json!({ "tournament": it.id.0, "name": it.terms.name, "ended": time(it.ended), "rank": it.rank, "players": it.players, "points": points(it.points) })
}

/// The rounds are made into text one by one, since a tree of values takes thirty times the space.
pub fn whole(HallView { tournament, standings, .. }: &HallView) -> String {
    let name = |entrant: usize| &tournament.entrants[entrant].name;
    let placing = |it: &Placing| {
        let entrant = &tournament.entrants[it.entrant];
        json!({
            "name": entrant.name, "bot": entrant.bot, "rating": entrant.rating, "state": <&str>::from(entrant.state),
            "rank": it.rank, "points": points(it.points), "games": it.games,
            "buchholz": points(it.buchholz), "buchholz_cut": points(it.buchholz_cut),
            "sonneborn_berger": points(it.sonneborn_berger), "head_to_head": points(it.head_to_head),
        })
    };
    let pairing = |it: &Pairing| {
        let result = it.result.and_then(|result| match Seat::ALL.map(|seat| result.points(seat)) {
            [Points::ONE, _] => Some("first"),
            [_, Points::ONE] => Some("second"),
            [half, _] => (half == Points::HALF).then_some("draw"),
        });
        let forfeit = matches!(it.result, Some(PairingResult::Forfeit(_)));
        json!({ "first": name(it.first), "second": it.second.map(name), "room": it.room, "game": it.game, "result": result, "forfeit": forfeit, "done": it.result.is_some() })
    };
    let round = |pairings: &[Pairing]| Value::from_iter(pairings.iter().map(pairing));
    let entry = |it: &LogEntry| json!({ "at": time(it.at), "kind": <&str>::from(&it.decision), "message": Locale::english().decision(tournament, &it.decision) });
    let state = json!({
        "organiser": tournament.organiser.as_ref().map(|it| &it.1),
        "status": <&str>::from(tournament.status()),
        "paused": tournament.progress.paused,
        "planned_rounds": tournament.planned_rounds(),
        "due": tournament.progress.due.map(time),
        "standings": Value::from_iter(standings.iter().map(placing)),
        "draft": round(&tournament.progress.draft),
        "log": Value::from_iter(tournament.progress.log.iter().map(entry)),
    });
    let rounds: Vec<_> = tournament.rounds.iter().map(|it| round(it).to_string()).collect();
    format!(
        r#"{{"rounds":[{}],{}"#,
        rounds.join(","),
        &merge([terms(tournament.id, &tournament.terms), state]).to_string()[1..]
    )
}
