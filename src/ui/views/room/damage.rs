//! Which parts of a room change with a second or a stone.

use gomoku_rules::{Move, Phase, Rule};

use super::RoomScreen;
use crate::{
    protocol::{GameView, Moment, RoomView},
    ui::intent::{Context, Intent},
};

impl RoomScreen {
    pub fn countdowns(&self) -> impl Iterator<Item = Moment> {
        self.text_countdowns().chain(self.view.game.as_ref().and_then(GameView::time_runs_out))
    }

    /// Those that show in sentences, rather than on a clock.
    fn text_countdowns(&self) -> impl Iterator<Item = Moment> {
        let view = &self.view;
        let graces = [&view.seats.first, &view.seats.second].map(|seat| seat.as_ref()?.away_until);
        let first_turn = view
            .game
            .as_ref()
            .filter(|game| game.may_abort())
            .and_then(|game| game.timing.first_turn_by);
        let others = [
            view.ready_by,
            first_turn,
            view.invitation.as_ref().map(|invitation| invitation.until),
        ];
        graces.into_iter().chain(others).flatten()
    }

    pub fn ticked(&self, cx: Context<'_>) -> Intent {
        let layout = self.layout(cx);
        Intent::RedrawParts(match self.text_countdowns().next() {
            Some(_) => vec![layout.seats, layout.status, layout.frame.message],
            None => vec![layout.clocks()],
        })
    }

    /// Parts, if all that has happened since `before` is an ordinary stone between people.
    pub fn updated(&self, before: &RoomView, cx: Context<'_>) -> Intent {
        let ordinary = |room: &RoomView| {
            let view = room.game.as_ref().filter(|_| room.is_live())?;
            let last = view.game.moves().next_back().and_then(Move::point);
            (view.game.phase() == Phase::Play && room.offer.is_none()).then_some((
                view.id,
                view.game.steps().len(),
                last,
            ))
        };
        let (Some((game, steps, old)), Some((same, more, new @ Some(_)))) =
            (ordinary(before), ordinary(&self.view))
        else {
            return Intent::Redraw;
        };
        let (layout, variant) = (self.layout(cx), self.view.settings.variant);
        let plain = self.view.settings.between_people() && self.past.is_none() && !self.numbered;
        if (same, more) != (game, steps + 1) || !plain || layout.board.scrolls(variant.size()) {
            return Intent::Redraw;
        }
        let mut parts =
            vec![layout.seats, layout.status, layout.moves, layout.watchers, layout.frame.message];
        match variant.rule() {
            // The marks on Black's fouls come and go.
            Rule::Renju => parts.push(layout.board.area),
            _ => parts
                .extend([old, new].into_iter().flatten().map(|point| layout.board.square(point))),
        }
        Intent::RedrawParts(parts)
    }
}
