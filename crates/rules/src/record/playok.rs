//! PlayOK's text, which is like chess's PGN: tags, and then numbered pairs of slots.
//!
//! Slots alternate between the two seats, and hold a point, a choice of colour or `--`. The tags
//! `Black` and `White`, and the result, name the seats and not the colours.

use super::{
    ReadError, dates,
    draft::Draft,
    list::score,
    model::Ending,
    reading::Collector,
    text::{self, quote, sanitize},
};
use crate::{Move, Size};

/// The first field of `GameType`. The last is the size of the board.
const GOMOKU: &str = "61";
/// Swap2 has chosen the colours before this many stones are exceeded.
const OPENING_STONES: usize = 5;

/// The name and the value of `[Name "value"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let mut lines = text::lines(text).peekable();
    while let Some(&(start, _)) = lines.peek() {
        let mut tags = Tags::default();
        while let Some((name, value)) = lines.peek().and_then(|it| tag(it.1)) {
            tags.set(name, value);
            lines.next();
        }
        let mut slots = Slots::new(tags.draft(start)?);
        while let Some((number, line)) = lines.next_if(|it| tag(it.1).is_none()) {
            line.split_whitespace()
                .try_for_each(|word| slots.read(number, &word.to_lowercase()))?;
        }
        collector.add(slots.finish())?;
    }
    Ok(())
}

#[derive(Default)]
struct Tags<'a>([&'a str; 7]);

impl<'a> Tags<'a> {
    const NAMES: [&'static str; 7] =
        ["GameType", "Black", "White", "Event", "Round", "Date", "Result"];

    fn set(&mut self, name: &str, value: &'a str) {
        let index = Tags::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        index.into_iter().for_each(|index| self.0[index] = value);
    }

    /// With the first seat as Black.
    fn draft(&self, line: usize) -> Result<Draft, ReadError> {
        let [game_type, first, second, event, round, date, result] = self.0;
        // The moves of chess and reversi would read as points.
        let fields = game_type.split_once(',').filter(|it| it.0.trim() == GOMOKU);
        let Some(size) = fields.and_then(|it| it.1.rsplit(',').next()?.trim().parse::<Size>().ok())
        else {
            return Err(ReadError::new(
                line,
                "PGN of another game, which is not read: five in a row has a tag such as [GameType \"61,15\"]",
            ));
        };
        let known = |value| sanitize(value).filter(|value| value != "?" && value != "-");
        let mut draft = Draft::new(line, size);
        (draft.names.black, draft.names.white) = (known(first), known(second));
        (draft.event, draft.round, draft.date) =
            (known(event), known(round), dates::first_day(date));
        (draft.ending, draft.lenient) =
            (score(result).flatten().map(|ending| (line, ending)), true);
        Ok(draft)
    }
}

struct Slots {
    draft: Draft,
    count: usize,
    /// Once a colour has been chosen: whether the first seat has White.
    swapped: Option<bool>,
    /// The last slot chose White, so the next is empty.
    white_chosen: bool,
    ended: bool,
}

impl Slots {
    fn new(draft: Draft) -> Slots {
        Slots { draft, count: 0, swapped: None, white_chosen: false, ended: false }
    }

    fn read(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let unknown =
            || ReadError::new(line, format!("{} is not a move, a colour or a result", quote(word)));
        if self.ended {
            return Err(ReadError::new(
                line,
                format!("{} follows the result; a game starts with its tags", quote(word)),
            ));
        }
        if let Some(result) = score(word) {
            self.draft.ending = result.map(|ending| (line, ending)).or(self.draft.ending);
            self.ended = true;
            return Ok(());
        }
        let slot = match word.split_once('.') {
            Some((number, slot)) if number.parse::<u32>().is_ok() => slot,
            _ => word,
        };
        let in_opening = self.swapped.is_none() && self.draft.builder.depth() <= OPENING_STONES;
        match slot {
            "" => return Ok(()),
            "black" | "white" if in_opening => {
                self.swapped = Some(self.count.is_multiple_of(2) == (slot == "white"))
            }
            "--" if in_opening || self.white_chosen => {}
            "--" => self.draft.play(line, Ok(Move::Pass))?,
            _ => self.draft.play(line, Ok(slot.parse().map_err(|_| unknown())?))?,
        }
        (self.count, self.white_chosen) = (self.count + 1, slot == "white");
        Ok(())
    }

    fn finish(mut self) -> Draft {
        if self.swapped == Some(true) {
            self.draft.names.swap();
            if let Some((_, Ending::Win(winner, _))) = &mut self.draft.ending {
                *winner = !*winner;
            }
        }
        self.draft
    }
}
