//! A recorded game, whatever its format.

use super::{NodeId, Setup, Tree, WriteError, annotations::Annotation, notes};
use crate::{ByColor, Color, Game, Move, Opening, Outcome, Position, Reason, Size, Variant};

/// One game or one library of variations, and what is known about it.
///
/// ```
/// use gomoku_rules::{
///     Action, Game, Variant,
///     record::{Format, Record},
/// };
///
/// let game = Game::replay(Variant::default(), [Action::Place("h8".parse()?)])?;
/// let mut record = Record::of_game(&game);
/// record.names.black = Some("Ann".into());
/// assert!(record.write(Format::Sgf)?.ends_with("PB[Ann]\n;B[hh])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Who held each colour at the end.
    pub names: ByColor<Option<String>>,
    /// The day it was played or begun, as YYYY-MM-DD.
    pub date: Option<String>,
    /// The game's name: SGF's `GN`.
    pub title: Option<String>,
    /// The tournament: SGF's `EV`.
    pub event: Option<String>,
    /// Its round: SGF's `RO`.
    pub round: Option<String>,
    /// The position before the first move. Its stones must be on the board.
    pub setup: Setup,
    /// The moves, which must be on the board too, with their comments and marks.
    pub tree: Tree,
    /// The rule, if the record names one.
    pub(super) stated: Option<Variant>,
    /// What the main line is played under. The rule is another where play went on after a foul.
    pub(super) replayed: Variant,
    pub(super) ending: Option<Ending>,
}

/// A result as records state it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Draw,
    /// With a reason only if it is one that the board cannot show.
    Win(Color, Option<Reason>),
}

impl Ending {
    pub fn of(Outcome { winner, reason }: Outcome) -> Ending {
        let unseen = matches!(reason, Reason::Resignation | Reason::Timeout | Reason::Abandoned);
        winner.map_or(Ending::Draw, |winner| Ending::Win(winner, unseen.then_some(reason)))
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Draw => Outcome::draw(Reason::Agreement),
            Ending::Win(winner, why) => Outcome::win(winner, why.unwrap_or(Reason::Resignation)),
        }
    }
}

impl Record {
    /// An empty board.
    pub fn new(variant: Variant) -> Record {
        let (names, date, title, event, round, setup, tree, ending) = Default::default();
        let replayed = for_replay(variant);
        Record {
            names,
            date,
            title,
            event,
            round,
            setup,
            tree,
            stated: Some(replayed),
            replayed,
            ending,
        }
    }

    /// The rule, board, moves and result of a game. Its opening decisions become comments.
    pub fn of_game(game: &Game) -> Record {
        let mut record =
            Record { ending: game.outcome().map(Ending::of), ..Record::new(game.variant()) };
        let mut line = vec![NodeId::ROOT];
        for played in game.moves() {
            line.push(record.tree.add(line[line.len() - 1], played));
        }
        for (moves, note) in notes::of_opening(game) {
            record.tree.annotate(line[moves], Annotation::Comment(&note));
        }
        record
    }

    /// A copy of all but the tree.
    pub fn without_moves(&self) -> Record {
        let Record { names, date, title, event, round, setup, .. } = self;
        let (names, date, title, event, round) =
            (names.clone(), date.clone(), title.clone(), event.clone(), round.clone());
        Record {
            names,
            date,
            title,
            event,
            round,
            setup: setup.clone(),
            tree: Tree::default(),
            ..*self
        }
    }

    /// The board and the rule, with a free opening and with fouls that lose.
    pub fn variant(&self) -> Variant {
        self.stated.unwrap_or(self.replayed)
    }

    /// States the rule. A variant with another board changes nothing.
    pub fn set_variant(&mut self, variant: Variant) {
        if variant.size() == self.replayed.size() {
            self.replayed = for_replay(variant);
            self.stated = Some(self.replayed);
        }
    }

    /// The game with every move of the main line, as far as it is legal, under a free opening and
    /// with fouls that lose. Setup stones come first, as in [`Setup::as_moves`].
    ///
    /// The stated result is declared if the board shows none; a win with no stated reason counts
    /// as a resignation.
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(self.replayed);
        let main_line = self.tree.main_line(NodeId::ROOT).map(|node| self.tree.played(node));
        self.setup
            .as_moves()
            .into_iter()
            .chain(main_line)
            .try_for_each(|played| game.act(played.into()))
            .ok();
        if let Some(ending) = self.ending {
            // Refused if the board shows a result, which then stands.
            game.declare(ending.outcome()).ok();
        }
        game
    }

    /// The moves that lead to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        self.tree.path(node).into_iter().map(|node| self.tree.played(node)).collect()
    }

    /// The position after a node's move, even in a line that goes on after a result.
    pub fn position_at(&self, node: NodeId) -> Position {
        let (variant, stones) = (self.variant(), ByColor::from_fn(|it| &self.setup.stones[it][..]));
        let (mut position, before) = Position::with_stones(variant, stones, self.setup.to_move)
            .map_or_else(
                |_| (Position::new(variant), self.setup.as_moves()),
                |it| (it, Vec::new()),
            );
        before.into_iter().chain(self.moves_to(node)).for_each(|played| position.play_on(played));
        position
    }

    pub(super) fn ensure_standard_size(&self) -> Result<(), WriteError> {
        let size = self.variant().size();
        if size == Size::STANDARD { Ok(()) } else { Err(WriteError::SizeInRenLib(size)) }
    }
}

/// The same rule and board, refusing as little as it can.
pub(super) fn for_replay(variant: Variant) -> Variant {
    let free = variant.with_opening(Opening::Free).unwrap_or(variant);
    free.with_strict(true).unwrap_or(free)
}
