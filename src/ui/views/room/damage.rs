//! Which parts of a room change with a second or a stone.

use std::time::Duration;

use gomoku_rules::{Move, Phase, Rule, Seat};

use crate::{
    client::Room,
    i18n::next_second,
    protocol::{GameView, Moment, RoomView},
    ui::views::{layout::Layout, view::Effect},
};

const LAG_PER_WATCHER: Duration = Duration::from_micros(500);
const MAX_LAG: Duration = Duration::from_millis(950);

/// The deadlines whose seconds show in sentences, rather than on a clock.
fn text_countdowns(room: &RoomView) -> impl Iterator<Item = Moment> {
    let game = room.game.as_ref().filter(|game| game.may_abort());
    let others = [
        room.ready_by,
        game.and_then(|game| game.timing.first_turn_by),
        room.invitation.as_ref().map(|invitation| invitation.until),
    ];
    Seat::ALL.map(|seat| room.away_until(seat)).into_iter().chain(others).flatten()
}

/// Each countdown ticks on its own phase, so that many screens do not all tick at once. A crowd of
/// watchers still would, so each one's is late by its `jitter`.
pub fn next_tick(room: Room<'_>, jitter: f32, now: Moment) -> Option<Moment> {
    if room.settings.is_correspondence() {
        return Some(now + Duration::from_secs(60));
    }
    let crowd = if room.my_seat().is_none() { room.watcher_count as u32 } else { 0 };
    let lag = (LAG_PER_WATCHER * crowd).min(MAX_LAG).mul_f32(jitter);
    let deadlines =
        text_countdowns(&room).chain(room.game.as_ref().and_then(GameView::time_runs_out));
    deadlines.filter_map(|deadline| next_second(deadline + lag, now)).min()
}

/// Whether a live game is being played out, with nothing but its clocks counting down.
pub fn only_clocks_change(room: Room<'_>) -> bool {
    let in_play = room.is_live() && room.game().is_some_and(|game| game.phase() == Phase::Play);
    in_play && !room.settings.is_correspondence() && text_countdowns(&room).next().is_none()
}

pub fn after_tick(room: Room<'_>, layout: &Layout) -> Effect {
    Effect::RedrawParts(match text_countdowns(&room).next() {
        Some(_) => vec![layout.seats, layout.status, layout.frame.message],
        None if room.settings.is_correspondence() => vec![layout.seats, layout.status],
        None => vec![layout.clocks()],
    })
}

/// Parts, if all that has happened since `before` is an ordinary stone between people.
pub fn after_change(before: &RoomView, room: Room<'_>, layout: &Layout) -> Effect {
    let ordinary = |room: &RoomView| {
        let view = room.game.as_ref().filter(|_| room.is_live() && room.offer.is_none())?;
        let last = view.game.moves().next_back().and_then(Move::point);
        (view.game.phase() == Phase::Play).then_some((view.id, view.game.steps().len(), last))
    };
    let (Some((game, steps, old)), Some((same, more, new @ Some(_)))) =
        (ordinary(before), ordinary(&room))
    else {
        return Effect::Redraw;
    };
    let one_stone = (same, more) == (game, steps + 1);
    if !one_stone || !room.settings.between_people() || layout.board.scrolls(room.size()) {
        return Effect::Redraw;
    }
    let mut parts = vec![layout.seats, layout.status, layout.moves];
    if (&before.watchers, before.watcher_count) != (&room.watchers, room.watcher_count) {
        parts.push(layout.watchers);
    }
    // It stands in for a status that has no pane.
    if layout.status.is_empty() {
        parts.push(layout.frame.message);
    }
    match room.settings.variant.rule() {
        // The marks on Black's fouls come and go.
        Rule::Renju => parts.push(layout.board.area),
        _ => parts.extend([old, new].into_iter().flatten().map(|it| layout.board.square(it))),
    }
    Effect::RedrawParts(parts)
}
