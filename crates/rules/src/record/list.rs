//! Move lists. A line is a game, unless its move numbers carry on from the line before or the
//! whole file has one move to a line. A result ends a game.

use super::{
    ReadError, Record, Tree, Warning, draft::Draft, link, model::Ending, reading::Collector, text,
};
use crate::{
    Color, Move, Size,
    moves::{Item, parse_items},
};

const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(Default)]
struct Line {
    number: usize,
    moves: Vec<Move>,
    label: Option<Label>,
    /// It is a link, or begins with its winner, and so is a whole game.
    is_whole: bool,
    /// The inner option is empty for a result that is not known.
    result: Option<Option<Ending>>,
}

/// The first move number in a line.
#[derive(Clone, Copy)]
struct Label {
    value: usize,
    white: bool,
    /// How many of the line's moves stand before it.
    offset: usize,
}

/// The lines of one game so far.
#[derive(Default)]
struct Pending {
    /// Each after its line.
    moves: Vec<(usize, Move)>,
    numbered: bool,
    ending: Option<(usize, Ending)>,
    from_a_database: bool,
}

pub fn write(record: &Record) -> String {
    let moves: Vec<String> = record.to_game().moves().map(|played| played.to_string()).collect();
    moves.join(" ") + "\n"
}

/// A result as chess writes it, with Black's points first. `*` is one that is not known.
pub fn score(word: &str) -> Option<Option<Ending>> {
    Some(match word.trim().replace(['–', ':'], "-").as_str() {
        "1-0" => Some(Ending::Win(Color::Black, None)),
        "0-1" => Some(Ending::Win(Color::White, None)),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Ending::Draw),
        "*" => None,
        _ => return None,
    })
}

fn winner(word: &str) -> Option<Option<Ending>> {
    Some(match word.to_lowercase().as_str() {
        "black" => Some(Ending::Win(Color::Black, None)),
        "white" => Some(Ending::Win(Color::White, None)),
        "draw" => Some(Ending::Draw),
        "unknown" => None,
        _ => return None,
    })
}

pub fn read(text: &str, size: Option<Size>, collector: &mut Collector) -> Result<(), ReadError> {
    let (mut longest, mut is_plain) = (0, true);
    for line in lines(text) {
        let line = line?;
        longest = longest.max(line.moves.len());
        is_plain &= line.label.is_none() && line.result.is_none() && !line.is_whole;
    }
    let (mut game, mut last_start) = (Pending::default(), 1);
    for line in lines(text) {
        let line = line?;
        let continues = match line.label {
            _ if game.moves.is_empty() => true,
            _ if line.is_whole => false,
            Some(label) => {
                label.continues(game.moves.len(), collector.records.len() + 1).ok_or_else(|| {
                    ReadError::new(
                        line.number,
                        format!("the number {} does not follow the line before", label.value),
                    )
                })?
            }
            // After numbered lines, a short one is the end of a wrapped pair.
            None => line.moves.is_empty() || longest == 1 || game.numbered && line.moves.len() <= 2,
        };
        if !continues {
            collector.add(std::mem::take(&mut game).into_draft(line.number, size)?)?;
            last_start = line.number;
        }
        game.add(&line)?;
        if line.is_whole || line.result.is_some() {
            collector.add(std::mem::take(&mut game).into_draft(line.number, size)?)?;
        }
    }
    if !game.moves.is_empty() {
        collector.add(game.into_draft(last_start, size)?)?;
        if longest == 2 && is_plain && collector.records.len() > 1 {
            let message =
                "each line is read as a game; for one game, number the lines or join them";
            collector.warnings.push(Warning::new(last_start, message));
        }
    }
    Ok(())
}

/// The lines that have moves or a result.
fn lines(text: &str) -> impl Iterator<Item = Result<Line, ReadError>> {
    let parsed = text::lines(text).map(|(number, line)| Line::parse(number, line));
    parsed
        .filter(|line| !matches!(line, Ok(line) if line.moves.is_empty() && line.result.is_none()))
}

impl Line {
    fn parse(number: usize, mut text: &str) -> Result<Line, ReadError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ReadError::over_limit(
                number,
                format!("{MAX_LINE_BYTES} bytes in a line of moves"),
            ));
        }
        let mut line = Line { number, ..Line::default() };
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (most, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        if link::is_link(text) {
            let no_moves = || {
                ReadError::new(
                    number,
                    "this link holds no moves that can be read; save the game from its site",
                )
            };
            (text, line.is_whole) = (link::moves(text).ok_or_else(no_moves)?, true);
        } else if let result @ Some(_) = winner(first) {
            (text, line.result, line.is_whole) = (rest, result, !rest.is_empty());
        } else if let result @ Some(_) = score(last) {
            (text, line.result) = (most, result);
        }
        let items = parse_items(&text.replace("--", " pass ").replace('_', " "))
            .map_err(|error| ReadError::new(number, error))?;
        line.label = items.iter().enumerate().find_map(|(offset, item)| match *item {
            Item::Number { value, white } => Some(Label { value, white, offset }),
            Item::Move(_) => None,
        });
        line.moves = items.into_iter().filter_map(Item::as_move).collect();
        Ok(line)
    }
}

impl Label {
    /// Whether its line carries on the game with this number, which has so many moves; `None` if
    /// it neither does that nor starts the next.
    fn continues(self, moves: usize, game: usize) -> Option<bool> {
        let before = moves + self.offset;
        let counts_moves = self.value == before + 1;
        let counts_pairs = self.value == before / 2 + 1 && self.white == (before % 2 == 1);
        let counts_games = self.value == game + 1 && moves > 2;
        if counts_moves || counts_pairs {
            Some(true)
        } else {
            (self.offset == 0 && (self.value == 1 || counts_games)).then_some(false)
        }
    }
}

impl Pending {
    fn add(&mut self, line: &Line) -> Result<(), ReadError> {
        self.numbered |= line.label.is_some();
        self.ending = line.result.flatten().map(|ending| (line.number, ending));
        self.from_a_database = line.is_whole && line.result.is_some();
        self.moves.extend(line.moves.iter().map(|&played| (line.number, played)));
        match self.moves.len() > Tree::MAX_DEPTH {
            true => Err(ReadError::over_limit(
                line.number,
                format!("{} moves in one game", Tree::MAX_DEPTH),
            )),
            false => Ok(()),
        }
    }

    /// `line` is for a game with no moves.
    fn into_draft(self, line: usize, size: Option<Size>) -> Result<Draft, ReadError> {
        let largest = Size::new(Size::MAX, Size::MAX).unwrap_or(Size::STANDARD);
        let mut points = self.moves.iter().filter_map(|it| it.1.point());
        let needs_more =
            points.any(|point| largest.contains(point) && !Size::STANDARD.contains(point));
        let size = size.unwrap_or(if needs_more { largest } else { Size::STANDARD });
        let mut draft = Draft::new(self.moves.first().map_or(line, |it| it.0), size);
        (draft.ending, draft.lenient) = (self.ending, self.from_a_database);
        draft.builder.tree.reserve(self.moves.len());
        self.moves.into_iter().try_for_each(|(line, played)| draft.play(line, Ok(played)))?;
        Ok(draft)
    }
}
