//! Tournaments in words.

use std::time::Duration;

use gomoku_rules::Seat;

use super::{Locale, t, tables::table, time::format_clock};
use crate::{
    protocol::{
        Decision, Eligible, EntrantState, HallView, Name, Pairing, PairingResult, PastTournament,
        Placing, PlayerId, Points, Timestamp, Tournament, TournamentFormat, TournamentStatus,
        TournamentSummary, TournamentTerms,
    },
    tournament::Encounter,
};

/// A longer wait is not counted in seconds.
pub const COUNTDOWN_SECONDS: i64 = 60 * 60;

/// A result, and the opponent by their line in the standings: `+3`, `=12`.
pub fn crosstable_cell(encounter: &Encounter, lines: &[usize]) -> String {
    let Some(opponent) = encounter.opponent else { return format!("({})", encounter.points()) };
    let sign = match (encounter.result, encounter.points()) {
        (None, _) => '?',
        (_, Points::ONE) => '+',
        (_, Points::HALF) => '=',
        _ => '-',
    };
    format!(
        "{sign}{}{}",
        lines[opponent],
        if matches!(encounter.result, Some(PairingResult::Forfeit(_))) { "f" } else { "" }
    )
}

impl HallView {
    /// For each entrant, their line in the standings, from 1.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = vec![0; self.tournament.entrants.len()];
        self.standings.iter().zip(1..).for_each(|(it, line)| lines[it.entrant] = line);
        lines
    }
}

impl Locale {
    pub fn format(self, format: TournamentFormat) -> String {
        t!(self, &format!("format-{}", <&str>::from(format)))
    }

    pub fn eligible(self, eligible: Eligible) -> String {
        t!(self, &format!("eligible-{}", <&str>::from(eligible)))
    }

    pub fn tournament_name(self, terms: &TournamentTerms) -> String {
        terms.name.as_ref().map_or_else(
            || {
                format!(
                    "{} · {}",
                    self.format(terms.format),
                    self.rule(terms.settings.variant.rule())
                )
            },
            |name| name.to_string(),
        )
    }

    pub fn tournament_terms(self, terms: &TournamentTerms) -> String {
        let length = match terms.format {
            TournamentFormat::Arena => Some(t!(self, "value-minutes", minutes = terms.minutes)),
            _ => terms.rounds.map(|count| t!(self, "value-rounds", count)),
        };
        let eligible = (terms.eligible != Eligible::Anyone).then(|| self.eligible(terms.eligible));
        let parts = [
            Some(self.format(terms.format)),
            length,
            Some(self.settings(&terms.settings)),
            eligible,
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn countdown(self, date: Timestamp, now: Timestamp) -> String {
        match date.0 - now.0 {
            seconds @ ..COUNTDOWN_SECONDS => {
                format_clock(Duration::from_secs(seconds.max(0) as u64))
            }
            _ => format!("{} ({})", self.time_until(date, now), date.minute()),
        }
    }

    /// How far it has come, in a few words.
    pub fn tournament_stage(self, it: &TournamentSummary, now: Timestamp) -> String {
        match (it.status, it.terms.starts) {
            (TournamentStatus::Open, Some(at)) => {
                t!(self, "tournament-in", span = self.time_until(at, now))
            }
            (TournamentStatus::Open, None) => t!(self, "tournament-open"),
            (TournamentStatus::Running, _) => match it.terms.rounds {
                Some(rounds) => t!(self, "tournament-round", round = it.round, rounds),
                None => t!(self, "tournament-running"),
            },
            (TournamentStatus::Over, _) => t!(self, "tournament-over"),
        }
    }

    pub fn tournament_state(self, it: &TournamentSummary, now: Timestamp) -> String {
        format!(
            "{} · {}",
            self.tournament_stage(it, now),
            t!(self, "tournament-players", count = it.players)
        )
    }

    pub fn tournaments_table(self, all: &[TournamentSummary], now: Timestamp) -> String {
        let rows = all.iter().map(|it| {
            [
                it.id.to_string(),
                self.tournament_name(&it.terms),
                self.tournament_state(it, now),
                self.tournament_terms(&it.terms),
            ]
        });
        table(&t!(self, "table-tournaments"), rows, &t!(self, "tournaments-none"))
    }

    /// What is going on, and what comes next.
    pub fn tournament_status(self, it: &Tournament, now: Timestamp) -> String {
        let (round, rounds, count) =
            (it.rounds.len(), it.planned_rounds(), it.unfinished().count());
        let due = it.progress.due.map(|due| (due > now, self.countdown(due, now)));
        match (it.status(), due) {
            (TournamentStatus::Over, _) => {
                t!(self, "hall-over", date = it.progress.ended.unwrap_or_default().date())
            }
            _ if it.progress.paused => t!(self, "hall-paused"),
            (TournamentStatus::Open, Some((_, left))) => t!(self, "hall-starts", left),
            (TournamentStatus::Open, None) => t!(self, "hall-open"),
            (_, Some((true, left))) if it.is_arena() => t!(self, "hall-arena", left),
            _ if it.is_arena() => t!(self, "hall-arena-ending"),
            _ if count > 0 => t!(self, "hall-playing", round, rounds, count),
            (_, Some((_, left))) => t!(self, "hall-next", round = round + 1, rounds, left),
            (_, None) => t!(self, "hall-between", round = round + 1, rounds),
        }
    }

    pub fn entrant_name(self, tournament: &Tournament, entrant: usize) -> String {
        self.player_name(&tournament.entrants[entrant].name, tournament.entrants[entrant].bot)
    }

    /// Nothing for one who is simply playing.
    pub fn entrant_state(self, tournament: &Tournament, entrant: usize) -> String {
        match tournament.entrants[entrant].state {
            EntrantState::Active => String::new(),
            EntrantState::Left | EntrantState::Absent
                if tournament.status() == TournamentStatus::Over =>
            {
                String::new()
            }
            state => t!(self, &format!("entrant-{}", <&str>::from(state))),
        }
    }

    pub fn pairing_result(self, result: Option<PairingResult>) -> String {
        match result {
            None => "…".into(),
            Some(PairingResult::Bye) => t!(self, "pairing-bye"),
            Some(PairingResult::HalfBye) => t!(self, "pairing-half-bye"),
            Some(PairingResult::Rest) => t!(self, "pairing-rest"),
            Some(PairingResult::Drawn) => "½-½".into(),
            Some(result) => {
                let [first, second] = Seat::ALL.map(|seat| result.points(seat));
                format!("{first}-{second}{}", if result.was_played() { "" } else { " f" })
            }
        }
    }

    pub fn pairing(self, tournament: &Tournament, pairing: &Pairing) -> String {
        let one = self.entrant_name(tournament, pairing.first);
        pairing.second.map_or(one.clone(), |other| {
            t!(self, "lobby-versus", one, other = self.entrant_name(tournament, other))
        })
    }

    pub fn decision(self, tournament: &Tournament, decision: &Decision) -> String {
        let name = |player: PlayerId| {
            tournament
                .entrant(player)
                .map_or_else(|| t!(self, "inbox-nobody"), |it| Name::to_string(&it.name))
        };
        let key = format!("decision-{}", <&str>::from(decision));
        match *decision {
            Decision::Removed(player) => t!(self, &key, name = name(player)),
            Decision::Swapped(one, other) => t!(self, &key, one = name(one), other = name(other)),
            Decision::Corrected { round, board, result } => {
                let players = tournament
                    .rounds
                    .get(round)
                    .and_then(|it| it.get(board))
                    .map(|it| self.pairing(tournament, it));
                t!(
                    self,
                    &key,
                    round = round + 1,
                    players = players.unwrap_or_default(),
                    result = self.pairing_result(Some(result))
                )
            }
            Decision::RoundsCut(count) => t!(self, &key, count),
            _ => t!(self, &key),
        }
    }

    pub fn standings_table(self, HallView { tournament, standings, .. }: &HallView) -> String {
        let row = |it: &Placing| {
            let (name, state) = (
                self.entrant_name(tournament, it.entrant),
                self.entrant_state(tournament, it.entrant),
            );
            [
                it.rank.to_string(),
                name,
                it.points.to_string(),
                it.games.to_string(),
                it.buchholz.to_string(),
                it.buchholz_cut.to_string(),
                it.sonneborn_berger.to_string(),
                state,
            ]
        };
        table(&t!(self, "table-placings"), standings.iter().map(row), &t!(self, "hall-nobody"))
    }

    /// The round after the last is the draft.
    pub fn pairings_table(self, tournament: &Tournament, round: usize) -> String {
        let row = |(it, board): (&Pairing, usize)| {
            let code =
                it.game.or(it.room.filter(|_| it.result.is_none())).map(|code| code.to_string());
            [
                board.to_string(),
                self.pairing(tournament, it),
                self.pairing_result(it.result),
                code.unwrap_or_default(),
            ]
        };
        let rows = tournament.round_or_draft(round).iter().zip(1..).map(row);
        format!(
            "{}\n{}",
            self.round_title(tournament, round),
            table(&t!(self, "table-pairings"), rows, &t!(self, "hall-no-pairings"))
        )
    }

    pub fn round_title(self, tournament: &Tournament, round: usize) -> String {
        match round == tournament.rounds.len() && !tournament.progress.draft.is_empty() {
            _ if tournament.is_arena() => t!(self, "hall-tab-games"),
            true => t!(self, "hall-draft", round = round + 1),
            false => t!(self, "hall-round", round = round + 1),
        }
    }

    pub fn crosstable(self, hall: &HallView) -> String {
        let (encounters, lines) = (hall.tournament.encounters(), hall.lines());
        let row = |it: &Placing| {
            let cells: Vec<_> = encounters[it.entrant]
                .iter()
                .map(|it| format!("{:<5}", crosstable_cell(it, &lines)))
                .collect();
            [
                lines[it.entrant].to_string(),
                self.entrant_name(&hall.tournament, it.entrant),
                it.points.to_string(),
                cells.join(" "),
            ]
        };
        table(
            &t!(self, "table-crosstable"),
            hall.standings.iter().map(row),
            &t!(self, "hall-nobody"),
        )
    }

    /// All that a one-shot command prints of it.
    pub fn tournament_text(self, hall: &HallView, now: Timestamp) -> String {
        let it = &*hall.tournament;
        let head = format!(
            "{} ({})\n{}\n{}\n",
            self.tournament_name(&it.terms),
            it.id,
            self.tournament_terms(&it.terms),
            self.tournament_status(it, now)
        );
        let log = it
            .progress
            .log
            .iter()
            .map(|entry| format!("{}  {}\n", entry.at.minute(), self.decision(it, &entry.decision)))
            .collect();
        let parts =
            [head, self.standings_table(hall), self.pairings_table(it, it.latest_round()), log];
        parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn past_tournament(self, it: &PastTournament) -> String {
        t!(
            self,
            "profile-tournament",
            rank = it.rank,
            players = it.players,
            name = self.tournament_name(&it.terms),
            date = it.ended.date()
        )
    }
}
