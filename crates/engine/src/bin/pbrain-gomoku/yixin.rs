//! The lines that Yixin-Board draws, or shows in its log.
//!
//! It sends a point as its row and then its column. Read as the protocol's `x,y`, that mirrors the
//! board along a diagonal, which changes nothing but the names of points.

use gomoku_engine::{Analysis, Limits, Progress};
use gomoku_rules::{Action, Color, Point, Size};

use crate::{settings::MAX_MEMORY, stones::Stones};

/// The reply to `YXSHOWINFO`: the ends of the sliders in its settings.
pub fn info() -> String {
    let (threads, kibibytes) = (Limits::MOST_THREADS, MAX_MEMORY >> 10);
    format!(
        "MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {}",
        kibibytes.ilog2()
    )
}

/// The reply to `YXSHOWFORBID`.
pub fn forbidden(stones: &Stones, points: impl Iterator<Item = Point>) -> String {
    let digits = points.map(|it| stones.coordinates(it)).map(|(x, y)| format!("{x:02}{y:02}"));
    format!("FORBID {}.", digits.collect::<String>())
}

/// What the engine did with its turn in Swap2, when `given` stones were on the board.
pub fn swap2(stones: &Stones, given: usize, actions: &[Action]) -> String {
    let choice = |color| {
        let answer = if color == Color::Black { "YES" } else { "NO" };
        format!("MESSAGE SWAP2 SWAP{} {answer}", if given == 3 { 1 } else { 2 })
    };
    let mut lines = Vec::new();
    for &action in actions {
        match action {
            Action::Choose(color) => return choice(color),
            Action::Place(point) => {
                let ((x, y), number) = (stones.coordinates(point), given + lines.len() + 1);
                lines.push(format!("MESSAGE SWAP2 MOVE{number} {x} {y}"));
            }
            _ => {}
        }
    }
    lines.join("\n")
}

/// A point as the board's labels name it.
fn label(stones: &Stones, point: Point) -> String {
    let (row, column) = stones.coordinates(point);
    format!("{}{}", char::from(b'A' + column), stones.size.width() - row)
}

fn line(stones: &Stones, analysis: &Analysis) -> String {
    let points = analysis.line.iter().map_while(|it| it.point());
    points.map(|it| label(stones, it)).collect::<Vec<_>>().join(" ")
}

/// A line of the log for each move.
pub fn ranking(stones: &Stones, lines: &[Analysis]) -> Vec<String> {
    let entry = |(rank, it): (usize, &Analysis)| {
        let rank = if lines.len() > 1 { format!("({rank}) ") } else { String::new() };
        let (depth, score, percent) = (it.depth, it.score, 100.0 * it.expectation());
        format!("MESSAGE {rank}depth {depth} score {score} ({percent:.0}%) {}", line(stones, it))
    };
    (1..).zip(lines).map(entry).collect()
}

/// Turns a search's progress into marks on the board.
pub struct LiveAnalysis {
    stones: Stones,
    trying: Option<Point>,
    marked_as_losing: Vec<Point>,
}

impl LiveAnalysis {
    pub fn new(size: Size) -> LiveAnalysis {
        LiveAnalysis { stones: Stones::new(size), trying: None, marked_as_losing: Vec::new() }
    }

    pub fn lines(&mut self, progress: Progress) -> Vec<String> {
        let stones = &self.stones;
        let mark = |kind, point| format!("MESSAGE REALTIME {kind} {}", stones.write(point));
        let mut said = Vec::from_iter(self.trying.take().map(|point| mark("DONE", point)));
        match progress {
            Progress::Trying(point) => said.push(mark("POS", *self.trying.insert(point))),
            Progress::Depth { lines, mut losing } => {
                said.push("MESSAGE REALTIME REFRESH".to_owned());
                losing.retain(|point| !self.marked_as_losing.contains(point));
                said.extend(losing.iter().map(|&point| mark("LOSE", point)));
                self.marked_as_losing.append(&mut losing);
                if let Some(best) = lines.first() {
                    said.push(format!("MESSAGE REALTIME VAL {}", best.score));
                    said.push(format!("MESSAGE REALTIME PV {}", line(stones, best)));
                    said.extend(best.best.and_then(|it| it.point()).map(|it| mark("BEST", it)));
                }
                said.extend(ranking(stones, &lines));
            }
            _ => {}
        }
        said
    }
}
