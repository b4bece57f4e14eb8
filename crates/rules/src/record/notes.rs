//! Opening decisions in words, since no format has a field for them.

use std::collections::BTreeMap;

use crate::{Action, Color, Game, Opening, Point, Seat};

/// The notes, by the number of moves before them.
pub fn of_opening(game: &Game) -> BTreeMap<usize, String> {
    let mut notes = BTreeMap::new();
    let opening = game.variant().opening();
    if opening == Opening::Free {
        return notes;
    }
    notes.insert(0, format!("Opening: {opening}."));
    let mut replay = Game::new(game.variant());
    for step in game.steps() {
        let (moves, held) = (replay.moves().count(), replay.color_of(step.seat));
        if replay.act(step.action).is_err() {
            break;
        }
        let who = if step.seat == Seat::First { "The first player" } else { "The second player" };
        let holds = replay.color_of(step.seat);
        let color = if holds == Color::Black { "Black" } else { "White" };
        let note = match step.action {
            // Placing a stone can be a swap too.
            _ if holds != held => format!("{who} swaps to {color}."),
            Action::Choose(_) => format!("{who} keeps {color}."),
            Action::AddTwo => format!("{who} adds two stones."),
            Action::Count(count) => format!("{who} sets the number of fifth moves to {count}."),
            Action::Offer(points) => {
                let points: Vec<String> = points.iter().map(Point::to_string).collect();
                format!("{who} offers the fifth moves {}.", points.join(" "))
            }
            Action::Place(_) | Action::Pass => continue,
        };
        notes.entry(moves).and_modify(|earlier| *earlier += &format!(" {note}")).or_insert(note);
    }
    notes
}
