//! What is going on in a room, and what the viewer can do about it, in plain words.

use gomoku_rules::{Outcome, Seat};
use ratatui::style::Style;

use crate::{
    protocol::{GameView, Opponent, RoomView, Who},
    ui::{canvas::Canvas, intent::Viewer, widgets::seconds_left},
    words::{Words, t},
};

type Sentences = Vec<(String, Style)>;

pub fn describe(room: &RoomView, viewer: Viewer<'_>, canvas: &Canvas<'_>) -> Sentences {
    let mine = room.seat_of(viewer.me.id);
    match &room.game {
        None => waiting(room, mine, canvas),
        Some(game) => match game.turn() {
            Some(turn) => playing(room, game, turn, mine, canvas),
            None => ended(room, game, mine, canvas),
        },
    }
}

fn name_at(room: &RoomView, seat: Seat, words: Words) -> String {
    room.participant(seat).map(|seated| words.participant(seated)).unwrap_or_default()
}

fn waiting(room: &RoomView, mine: Option<Seat>, canvas: &Canvas<'_>) -> Sentences {
    let words = canvas.words;
    if let Some(deadline) = room.ready_by {
        let (host, seconds) = (name_at(room, room.host, words), seconds_left(deadline, canvas.now));
        return vec![(
            t!(words, "status-asking-host", host = host, seconds = seconds),
            Style::new().bold(),
        )];
    }
    let advice = if mine.is_some() { "status-waiting-host" } else { "status-waiting-watcher" };
    vec![(t!(words, "status-waiting"), Style::new().bold()), (t!(words, advice), Style::new())]
}

fn playing(
    room: &RoomView,
    game: &GameView,
    turn: Seat,
    mine: Option<Seat>,
    canvas: &Canvas<'_>,
) -> Sentences {
    let (words, theme) = (canvas.words, canvas.theme);
    let color = words.color(game.game.color_of(turn));
    let mut sentences = vec![match game.players[turn].who {
        Who::Computer(_) => (t!(words, "status-thinking"), Style::new()),
        _ if mine == Some(turn) && room.settings.opponent != Opponent::SameKeyboard => {
            (t!(words, "status-your-turn", color = color), theme.good)
        }
        _ => (
            t!(words, "status-their-turn", name = name_at(room, turn, words), color = color),
            Style::new(),
        ),
    }];
    for seat in Seat::ALL {
        if let Some(deadline) = room.seats[seat].as_ref().and_then(|occupant| occupant.away_until) {
            let (name, seconds) = (name_at(room, seat, words), seconds_left(deadline, canvas.now));
            sentences.push((t!(words, "status-away", name = name, seconds = seconds), theme.bad));
        }
    }
    if mine == Some(turn) && game.game.steps().len() < 2 {
        sentences.push((t!(words, "status-first-move"), theme.faint));
    }
    sentences
}

fn ended(room: &RoomView, game: &GameView, mine: Option<Seat>, canvas: &Canvas<'_>) -> Sentences {
    let words = canvas.words;
    let result = match game.game.outcome() {
        Some(Outcome { winner: Some(color), reason }) => {
            t!(
                words,
                "status-wins",
                name = words.participant(game.player(color)),
                reason = words.reason(reason)
            )
        }
        Some(Outcome { winner: None, reason }) => {
            t!(words, "status-draw", reason = words.reason(reason))
        }
        None => t!(words, "status-aborted"),
    };
    let next = match (mine, room.rematch_offer) {
        (Some(_), _) if room.free_seat().is_some() => {
            (t!(words, "status-opponent-left"), Style::new())
        }
        (None, _) if room.free_seat().is_some() => {
            (t!(words, "status-waiting-watcher"), Style::new())
        }
        (None, _) => Default::default(),
        (Some(_), None) => (t!(words, "status-rematch"), Style::new()),
        (Some(seat), Some(offerer)) => {
            let key =
                if offerer == seat { "status-rematch-sent" } else { "status-rematch-offered" };
            (t!(words, key, name = name_at(room, !seat, words)), canvas.theme.good)
        }
    };
    vec![(result, canvas.theme.accent), next]
}
