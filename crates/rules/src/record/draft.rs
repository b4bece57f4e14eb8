//! A game as a file gives it, and its validation, which is the same for every format.

use super::{
    NodeId, ReadError, Record, Setup, Tree, Warning,
    annotations::Annotation,
    builder::{Builder, Rejected},
    model::{Ending, for_replay},
};
use crate::{ByColor, Game, Illegal, Move, Rule, Size, Variant};

pub struct Draft {
    /// Where the game starts.
    pub line: usize,
    /// The board, and the rule if `rule_stated`.
    pub variant: Variant,
    pub rule_stated: bool,
    /// An illegal move ends the main line with a warning, and is no error. This is for databases and
    /// libraries, where one fault must not cost all the rest.
    pub lenient: bool,
    /// The stated result, after its line.
    pub ending: Option<(usize, Ending)>,
    pub names: ByColor<Option<String>>,
    pub date: Option<String>,
    pub title: Option<String>,
    pub event: Option<String>,
    pub round: Option<String>,
    pub builder: Builder,
    setup: Setup,
    /// The main line as it is written, after the moves that stand for the setup.
    entries: Vec<Entry>,
    in_variation: bool,
    /// The first variation that is cut short, and how many are.
    cut: Option<(Warning, usize)>,
}

struct Entry {
    line: usize,
    /// The move, or the quoted coordinates of a point off the board.
    played: Result<Move, String>,
}

/// The game as far as it is legal, and why its next move is not.
struct Replay {
    game: Game,
    fault: Option<String>,
}

impl Draft {
    pub fn new(line: usize, size: Size) -> Draft {
        // Five in a row fits every size.
        let variant = Variant::default().with_size(size).unwrap_or_default();
        let (rule_stated, lenient, ending, names, date, title, event, round) = Default::default();
        let (builder, (setup, entries, in_variation, cut)) = (Builder::new(), Default::default());
        Draft {
            line,
            variant,
            rule_stated,
            lenient,
            ending,
            names,
            date,
            title,
            event,
            round,
            builder,
            setup,
            entries,
            in_variation,
            cut,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Before the first move.
    pub fn set_up(&mut self, setup: Setup) {
        self.builder.start_from(&setup);
        self.entries = setup
            .as_moves()
            .into_iter()
            .map(|played| Entry { line: self.line, played: Ok(played) })
            .collect();
        self.setup = setup;
    }

    fn off_board(&self, point: impl std::fmt::Display) -> String {
        format!("{point} is off the {} board", self.variant.size())
    }

    /// Takes the move, or the quoted coordinates of a point off the board.
    pub fn play(&mut self, line: usize, played: Result<Move, String>) -> Result<(), ReadError> {
        let played = played.and_then(|played| match played {
            Move::Stone(point) if !self.variant.size().contains(point) => Err(point.to_string()),
            played => Ok(played),
        });
        let fault = match played.as_ref().map(|&played| self.builder.play(played)) {
            Ok(Ok(()) | Err(Rejected::Skipped)) => None,
            Ok(Err(Rejected::Taken(point))) => Some(Illegal::Occupied(point).to_string()),
            Ok(Err(Rejected::OverLimit(limit))) => return Err(ReadError::over_limit(line, limit)),
            Err(point) => self.builder.skip().then(|| self.off_board(point)),
        };
        if !self.in_variation && self.builder.depth() <= Tree::MAX_DEPTH + 2 {
            self.entries.push(Entry { line, played });
        } else if let Some(fault) = fault {
            let first =
                || (Warning::new(line, format!("{fault}, so a variation ends before it")), 0);
            self.cut.get_or_insert_with(first).1 += 1;
        }
        Ok(())
    }

    pub fn comment(&mut self, text: &str) {
        self.builder.annotate(Annotation::Comment(text));
    }

    /// Begins a variation after this many moves.
    pub fn branch(&mut self, depth: usize) {
        self.builder.rewind(depth);
        (self.in_variation, self.lenient) = (true, true);
    }

    pub fn validate(mut self, warnings: &mut Vec<Warning>) -> Result<Record, ReadError> {
        // A variation that repeats the main line and goes on has made it longer.
        let (tree, written) =
            (&self.builder.tree, self.entries.len() - self.setup.as_moves().len());
        let added = tree.main_line(NodeId::ROOT).skip(written).map(|node| tree.played(node));
        self.entries.extend(added.map(|played| Entry { line: self.line, played: Ok(played) }));
        let Replay { game, fault } = self.best_replay(warnings);
        if let Some(fault) = fault {
            warnings.push(self.end_main_line(game.steps().len(), &fault)?);
        }
        if let Some((first, count)) = self.cut {
            warnings.push(first.and_more(count - 1));
        }
        if let (Some((line, ending)), Some(shown)) = (self.ending, game.outcome())
            && ending.outcome().winner != shown.winner
        {
            warnings.push(Warning::new(line, "the stated result is not what the board shows"));
            self.ending.take_if(|_| self.lenient);
        }
        Ok(Record {
            names: self.names,
            date: self.date,
            title: self.title,
            event: self.event,
            round: self.round,
            setup: self.setup,
            tree: self.builder.tree,
            stated: self.rule_stated.then(|| for_replay(self.variant)),
            replayed: game.variant(),
            ending: self.ending.map(|(_, ending)| ending).or(game.outcome().map(Ending::of)),
        })
    }

    /// For a main line whose first `legal` moves can be played.
    fn end_main_line(&mut self, legal: usize, fault: &str) -> Result<Warning, ReadError> {
        let (line, fault) = (self.entries[legal].line, format!("move {}: {fault}", legal + 1));
        let (tree, is_last) = (&mut self.builder.tree, legal + 1 == self.entries.len());
        // A library may go on after a five on purpose, and setup stones have no order.
        let Some(played) =
            legal.checked_sub(self.setup.as_moves().len()).filter(|_| !tree.has_variations())
        else {
            return Ok(Warning::new(line, format!("{fault}; the main line ends before it")));
        };
        if !self.lenient && (legal == 0 || !is_last) {
            return Err(ReadError::new(line, fault));
        }
        let illegal = tree.main_line(NodeId::ROOT).nth(played);
        illegal.and_then(|node| tree.detach(node));
        tree.erase_detached();
        let rest = if is_last { "this last move is left out" } else { "the game ends before it" };
        Ok(Warning::new(line, format!("{fault}; {rest}")))
    }

    /// Where play goes on after a result, looks for the rule under which it could.
    fn best_replay(&self, warnings: &mut Vec<Warning>) -> Replay {
        let mut best = self.replay(self.variant);
        let end = best.game.steps().len();
        let Some(next) = self.entries.get(end).filter(|_| best.game.outcome().is_some()) else {
            return best;
        };
        let standard = self.variant.with_rule(Rule::Standard);
        let others = if best.game.position().losing_foul().is_some() {
            // Over the board a foul counts only if White claims it.
            let note = Some("play goes on after a foul, so fouls are not judged");
            vec![(self.variant.with_rule(Rule::Freestyle), note), (standard, note)]
        } else if self.rule_stated {
            Vec::new()
        } else {
            let note = Some("play goes on after a five, so it is read as six in a row");
            vec![(standard, None), (self.variant.with_win_length(6), note)]
        };
        let mut warning = None;
        for (variant, note) in others {
            let Ok(variant) = variant else { continue };
            let other = self.replay(variant);
            let legal = other.game.steps().len();
            // One move after a five is far more often a stray than a game of six in a row.
            let stray = variant.win_length() == 6 && (legal == end + 1 || other.fault.is_some());
            if legal > best.game.steps().len() && !stray {
                (best, warning) = (other, note);
            }
        }
        warnings.extend(warning.map(|note| Warning::new(next.line, note)));
        best
    }

    fn replay(&self, variant: Variant) -> Replay {
        let mut game = Game::new(for_replay(variant));
        let fault = self.entries.iter().find_map(|entry| match &entry.played {
            Ok(played) => game.act((*played).into()).err().map(|illegal| match illegal {
                Illegal::GameOver => format!("{played} comes after the end of the game"),
                other => other.to_string(),
            }),
            Err(coordinates) => Some(self.off_board(coordinates)),
        });
        Replay { game, fault }
    }
}
