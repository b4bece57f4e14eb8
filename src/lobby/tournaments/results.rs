//! From the end of a game to the end of a tournament.

use super::Tournaments;
use crate::{
    lobby::{
        context::{Context, LobbyEvent},
        scope::Scoped,
    },
    protocol::{
        Code, Decision, EntrantState, Mail, Notice, PairingId, PairingResult, RoomView, Tournament,
        TournamentId,
    },
};

impl Tournament {
    /// Sets a result that no game has given. A game that is going on is stopped, unless it is rated:
    /// an organiser must not be able to spare anyone a loss of rating.
    pub(super) fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: PairingResult,
        cx: &mut Context,
    ) {
        let id = PairingId { tournament: self.id, round, board };
        if let Some(pairing) = self.pairing_mut(round, board)
            && let (None, Some(room)) = (pairing.result.replace(result), pairing.room)
            && !self.terms.settings.rated
        {
            cx.emit(LobbyEvent::PairingDecided(id, room));
        }
        self.progress.last_result = cx.now.date;
    }
}

impl Scoped<'_, Tournaments> {
    pub fn on_game_ended(&mut self, room: &RoomView) {
        let Some((id, view)) = room.pairing.zip(room.game.as_ref()) else { return };
        let result =
            match view.game.outcome().map(|it| it.winner.map(|color| view.game.seat_of(color))) {
                Some(None) => PairingResult::Drawn,
                Some(Some(winner)) if !view.counts() => PairingResult::Forfeit(Some(winner)),
                Some(Some(winner)) => PairingResult::Won(winner),
                None => PairingResult::Forfeit(
                    view.no_show.map(|it| !it).filter(|&it| room.away_until(it).is_none()),
                ),
            };
        self.record_result(id, result, view.counts().then_some(view.id.0));
    }

    /// It does nothing if the pairing has a result. Whoever loses by forfeit is not paired again until they return.
    pub(super) fn record_result(
        &mut self,
        id: PairingId,
        result: PairingResult,
        game: Option<Code>,
    ) {
        let mut players = Vec::new();
        self.update(id.tournament, |it, cx| {
            let Some(pairing) = it.pairing_mut(id.round, id.board).filter(|it| it.result.is_none())
            else {
                return;
            };
            (pairing.result, pairing.game) = (Some(result), game);
            for (seat, entrant) in pairing.seats() {
                let entrant = &mut it.entrants[entrant];
                players.push(entrant.player);
                if matches!(result, PairingResult::Forfeit(winner) if winner != Some(seat))
                    && entrant.is_present()
                {
                    entrant.state = EntrantState::Absent;
                    cx.emit(LobbyEvent::Notify(entrant.player, Notice::TournamentNoShow));
                }
            }
            it.progress.last_result = cx.now.date;
        });
        let now = self.cx.input_at;
        self.state
            .loaded
            .entry(id.tournament)
            .and_modify(|it| it.free_since.extend(players.into_iter().map(|player| (player, now))));
    }

    /// A game that is going on scores nothing. A tournament with no pairing at all is cancelled.
    pub(super) fn finish(&mut self, id: TournamentId, why: Option<Decision>) {
        if self.state.get(id).is_none_or(|it| it.rounds.is_empty()) {
            return self.cancel(id);
        }
        let presence = self.presence;
        self.update(id, |it, cx| {
            for board in it.unfinished().map(|(board, _)| board).collect::<Vec<_>>() {
                it.set_result(it.rounds.len() - 1, board, PairingResult::Forfeit(None), cx);
            }
            (it.progress.ended, it.progress.due, it.progress.paused, it.progress.draft) =
                (Some(cx.now.date), None, false, Vec::new());
            why.into_iter().for_each(|why| it.log(why, cx));
            let standings = it.standings();
            for placing in standings.iter().filter(|it| it.games > 0) {
                let (to, mail) = (
                    it.entrants[placing.entrant].player,
                    Mail::Placed { tournament: id.0, rank: placing.rank, players: standings.len() },
                );
                cx.emit(LobbyEvent::Mail { to, other: None, mail, seen: presence.is_online(to) });
                if !presence.is_in(id.hall(), to) {
                    cx.emit(LobbyEvent::Notify(to, Notice::TournamentOver));
                }
            }
        });
    }
}
