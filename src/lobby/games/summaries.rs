//! The list of a player's games.

use super::{Games, room::Room};
use crate::{
    lobby::{accounts::Accounts, context::Context},
    protocol::{GameSummary, PlayerId, Turn},
};

fn summarize(room: &Room, cx: &Context, player: PlayerId) -> Option<GameSummary> {
    let (seat, game) = (room.seat_of(player)?, room.game.as_ref()?);
    Some(GameSummary {
        room: room.code_for(player),
        opponent: Some(game.players[!seat].name.clone()),
        turn: if game.turn()? == seat { Turn::Mine } else { Turn::Theirs },
        deadline: game.deadline().map(|at| cx.calendar.date(cx.calendar.running_time(at))),
        rev: room.rev,
        has_a_choice: room.offer.is_some_and(|offer| offer.by != seat)
            || game.claimant == Some(seat),
        correspondence: false,
    })
}

impl Games {
    /// The most urgent first. The live ones change with each move, and so are left out unless they are wanted.
    pub fn summaries(
        &self,
        accounts: &Accounts,
        cx: &Context,
        player: PlayerId,
        with_live: bool,
    ) -> Vec<GameSummary> {
        let live =
            self.seats(player).filter(|_| with_live).filter_map(|room| summarize(room, cx, player));
        let mut all: Vec<_> =
            live.chain(self.correspondence.summaries(accounts, &cx.calendar, player)).collect();
        all.sort_by_key(GameSummary::urgency);
        all
    }
}
