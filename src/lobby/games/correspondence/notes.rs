//! A player's private note, and their conditional moves.

use std::time::Duration;

use gomoku_rules::{Action, Move, Phase, Point, Seat};

use crate::{
    lobby::{
        context::{Connection, Context, Quota},
        games::{Games, Room},
        presence::Presence,
        scope::Scoped,
    },
    protocol::{Event, NotesCommand, Refusal, Response, RoomId},
};

const MAX_LINES: usize = 20;
const MAX_MOVES_IN_A_LINE: usize = 30;

/// Whether both can stand: they part at a move of the opponent's, and neither is the start of the other.
fn is_another_branch(one: &[Point], other: &[Point]) -> bool {
    one.iter().zip(other).position(|(one, other)| one != other).is_some_and(|at| at % 2 == 0)
}

impl Room {
    fn with_line(&self, seat: Seat, line: Vec<Point>) -> Result<Vec<Vec<Point>>, Refusal> {
        let mut game = self.game.as_ref().ok_or(Refusal::NoGame)?.game.clone();
        let is_well_formed =
            !line.is_empty() && line.len().is_multiple_of(2) && line.len() <= MAX_MOVES_IN_A_LINE;
        if !is_well_formed || game.phase() != Phase::Play || self.turn() != Some(!seat) {
            return Err(Refusal::BadLine);
        }
        line.iter().try_for_each(|&point| game.act(Action::Place(point)))?;
        let mut lines = self.notes[seat].lines.clone();
        if !lines.iter().any(|old| old.starts_with(&line)) {
            lines.retain(|old| is_another_branch(old, &line));
            lines.push(line);
        }
        if lines.len() > MAX_LINES { Err(Refusal::TooManyLines) } else { Ok(lines) }
    }

    /// The prepared answer to the last move. Only the lines that go on from it are kept.
    fn take_answer(&mut self) -> Option<(Seat, Point)> {
        let (seat, last) =
            (self.turn()?, self.game.as_ref()?.game.moves().next_back().and_then(Move::point));
        let mut lines = std::mem::take(&mut self.notes[seat].lines);
        lines.retain(|line| line.first().copied() == last);
        let answer = *lines.first()?.get(1)?;
        self.notes[seat].lines = lines
            .iter()
            .filter_map(|line| line.get(2..).filter(|rest| !rest.is_empty()))
            .map(Vec::from)
            .collect();
        Some((seat, answer))
    }

    fn send_notes(&self, seat: Seat, cx: &mut Context, presence: &Presence) {
        for connection in presence.connections_in(self.id, self.person(seat)) {
            cx.send(connection, Event::Notes(Box::new(self.notes[seat].clone())));
        }
    }

    /// For someone who enters.
    pub fn notes_event(&self, seat: Seat) -> Option<Event> {
        self.policy.correspondence.then(|| Event::Notes(Box::new(self.notes[seat].clone())))
    }
}

impl Scoped<'_, Games> {
    pub(super) fn edit_notes(
        &mut self,
        caller: Connection,
        id: RoomId,
        seat: Seat,
        command: NotesCommand,
    ) -> Result<Response, Refusal> {
        let presence = self.presence;
        self.try_update(id, |room, cx| {
            let mut notes = room.notes[seat].clone();
            match command {
                NotesCommand::Read => {}
                NotesCommand::SetText(text) => notes.text = text,
                NotesCommand::AddLine(line) => notes.lines = room.with_line(seat, line)?,
                NotesCommand::ClearLines => notes.lines.clear(),
            }
            if notes != room.notes[seat] {
                cx.spend(caller, Quota::Edit)?;
                room.notes[seat] = notes.clone();
                room.mark_changed();
                room.send_notes(seat, cx, presence);
            }
            Ok(Response::Notes(Box::new(notes)))
        })
    }

    /// After a step. Both players may have lines, so one answer can lead to another.
    pub(super) fn play_conditional_moves(&mut self, id: RoomId) {
        let presence = self.presence;
        if self
            .state
            .room(id)
            .is_none_or(|room| room.turn().is_none_or(|seat| room.notes[seat].lines.is_empty()))
        {
            return;
        }
        self.update(id, |room, cx| {
            room.mark_changed();
            while let Some((seat, answer)) = room.take_answer()
                && room
                    .act(seat, Action::Place(answer), None, Duration::ZERO, cx.now.moment)
                    .is_ok()
            {}
            Seat::ALL.into_iter().for_each(|seat| room.send_notes(seat, cx, presence));
        });
    }
}
