use crate::{
    Action, Color, Illegal, Move, Opening, Outcome, Phase, Point, Position, Seat, Variant, Zone,
};

/// An action, and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Who.
    pub seat: Seat,
    /// What.
    pub action: Action,
}

/// A game between two seats, with its opening and everything that was done in it.
///
/// ```
/// use gomoku_rules::{Action, Color, Game, Opening, Phase, Seat, Variant};
///
/// let mut game = Game::new(Variant::default().with_opening(Opening::Swap2)?);
/// for point in ["h8", "h9", "j10"] {
///     game.act(Action::Place(point.parse()?))?;
/// }
/// assert_eq!((game.turn(), game.phase()), (Some(Seat::Second), Phase::ChooseOrAddTwo));
/// game.act(Action::Choose(Color::Black))?;
/// assert_eq!((game.turn(), game.color_of(Seat::First)), (Some(Seat::First), Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    phase: Phase,
    black: Seat,
    /// The seat that acts.
    actor: Seat,
    long_branch: bool,
    fifth_moves: Option<u8>,
    steps: Vec<Step>,
    /// A result that the board does not show, such as a resignation.
    declared: Option<Outcome>,
}

impl Game {
    /// A game that [`Seat::First`] is about to open.
    pub fn new(variant: Variant) -> Game {
        Game {
            position: Position::new(variant),
            phase: variant.opening().phase(0, false),
            black: Seat::First,
            actor: Seat::First,
            long_branch: false,
            fifth_moves: variant.opening().fixed_count(),
            steps: Vec::new(),
            declared: None,
        }
    }

    /// The game after these actions.
    ///
    /// # Errors
    ///
    /// The error that [`Game::act`] gives for the first action that is not allowed.
    pub fn replay(
        variant: Variant,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<Game, Illegal> {
        let mut game = Game::new(variant);
        actions.into_iter().try_for_each(|action| game.act(action))?;
        Ok(game)
    }

    /// The game as it was after its first `steps` steps, with no declared result.
    pub fn rewound(&self, steps: usize) -> Game {
        let actions = self.steps.iter().take(steps).map(|step| step.action);
        Game::replay(self.variant(), actions).expect("steps that were legal once are legal again")
    }

    /// What is being played.
    pub const fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What has to be done next.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Everything done so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The stones and passes in order, Black's first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.steps.iter().filter_map(|step| step.action.as_move())
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or(self.declared)
    }

    /// The seat that holds a colour now.
    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { !self.black }
    }

    /// The colour that a seat holds now.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black { Color::Black } else { Color::White }
    }

    /// The seat that must act; `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.actor)
    }

    /// Whether both sides have had their first turn, or a swap opening has shown its stones.
    pub fn is_under_way(&self) -> bool {
        self.phase.is_choice() || self.steps.iter().any(|step| step.seat == Seat::Second)
    }

    /// Where the next stone may go, apart from a pick among [`Game::offers`].
    pub fn zone(&self) -> Zone {
        match self.phase {
            Phase::Pick | Phase::Play => Zone::Anywhere,
            _ => self.variant().opening().zone(self.position.board().stone_count()),
        }
    }

    /// How many fifth moves an offer must have, once that is known.
    pub const fn fifth_moves(&self) -> Option<u8> {
        self.fifth_moves
    }

    /// Whether the fifth stone is next, and Black may not simply place it.
    fn needs_offers(&self) -> bool {
        self.variant().opening().starts_with_three()
            && self.position.board().stone_count() == 4
            && self.phase != Phase::Pick
            && self.fifth_moves != Some(1)
    }

    /// The fifth moves to pick from; empty in any other phase.
    pub fn offers(&self) -> &[Point] {
        match self.steps.last() {
            Some(Step { action: Action::Offer(points), .. }) => points,
            _ => &[],
        }
    }

    /// Whether the next stone may go at `point`.
    ///
    /// # Errors
    ///
    /// Those of [`Position::check`], with [`Illegal::GameOver`] after a declared result too. In the
    /// opening, also [`Illegal::OutsideZone`], [`Illegal::NotOffered`], and [`Illegal::WrongPhase`]
    /// where a count or an offer must come first.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.turn().ok_or(Illegal::GameOver)?;
        self.position.check(point)?;
        if self.phase == Phase::Count || self.needs_offers() {
            return Err(Illegal::WrongPhase);
        }
        if self.phase == Phase::Pick && !self.offers().contains(&point) {
            return Err(Illegal::NotOffered(point));
        }
        self.zone()
            .contains(point, self.variant().size())
            .then_some(())
            .ok_or(Illegal::OutsideZone(point))
    }

    /// Whether these may be among the offered fifth moves: free, and no two making the same shape.
    ///
    /// # Errors
    ///
    /// [`Illegal::WrongPhase`] when no offer is due, [`Illegal::SymmetricOffers`] if two
    /// make the same shape, and those of [`Position::check`] for each point.
    pub fn check_offers(&self, points: &[Point]) -> Result<(), Illegal> {
        if self.phase != Phase::ChooseOrOffer
            && (!self.needs_offers() || self.phase == Phase::Count)
        {
            return Err(Illegal::WrongPhase);
        }
        for (index, &point) in points.iter().enumerate() {
            self.position.check(point)?;
            if let Some(&earlier) =
                points[..index].iter().find(|&&it| self.position.are_symmetric(it, point))
            {
                return Err(Illegal::SymmetricOffers(earlier, point));
            }
        }
        Ok(())
    }

    /// Acts for the seat whose turn it is.
    ///
    /// # Errors
    ///
    /// The game is unchanged after any of these:
    ///
    /// - [`Illegal::GameOver`] once there is a result.
    /// - Those of [`Game::check`] for a stone, and of [`Game::check_offers`] for an offer.
    /// - [`Illegal::WrongCount`] for too many or too few fifth moves.
    /// - [`Illegal::EarlyPass`] for a pass during the opening.
    /// - [`Illegal::WrongPhase`] for a decision that the opening does not ask for now.
    pub fn act(&mut self, action: Action) -> Result<(), Illegal> {
        let seat = self.turn().ok_or(Illegal::GameOver)?;
        match (action, self.phase) {
            (Action::Place(point), _) => self.place(point)?,
            (Action::Pass, Phase::Play) => {
                self.position.play(Move::Pass)?;
                self.actor = !seat;
            }
            (Action::Pass, _) => return Err(Illegal::EarlyPass),
            (Action::Choose(color), phase) if phase.is_choice() => {
                self.take(color);
                self.phase = if self.needs_offers() { Phase::Offer } else { Phase::Place };
                self.actor = self.seat_of(self.position.to_move());
            }
            (Action::AddTwo, Phase::ChooseOrAddTwo) => {
                (self.phase, self.long_branch) = (Phase::Place, true)
            }
            (Action::Offer(points), _) => {
                self.check_offers(&points)?;
                let due = self.fifth_moves.unwrap_or_default();
                if points.len() != due.into() {
                    return Err(Illegal::WrongCount(due, due));
                }
                (self.phase, self.long_branch, self.actor) = (Phase::Pick, true, !seat);
            }
            (Action::Count(count), Phase::Count) => {
                let most = self.variant().opening().max_count();
                if !(1..=most).contains(&count) {
                    return Err(Illegal::WrongCount(1, most));
                }
                (self.phase, self.fifth_moves, self.actor) = (Phase::Choose, Some(count), !seat);
            }
            (Action::Choose(_) | Action::AddTwo | Action::Count(_), _) => {
                return Err(Illegal::WrongPhase);
            }
        }
        self.steps.push(Step { seat, action });
        Ok(())
    }

    /// Ends the game for a reason that is not on the board.
    ///
    /// # Errors
    ///
    /// [`Illegal::GameOver`] if the game already has a result.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        self.turn().ok_or(Illegal::GameOver)?;
        self.declared = Some(outcome);
        Ok(())
    }

    fn take(&mut self, color: Color) {
        self.black = if color == Color::Black { self.actor } else { !self.actor };
    }

    fn place(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        if self.phase.is_choice() {
            self.take(self.position.to_move());
        }
        self.position.place(point)?;
        if self.phase != Phase::Play {
            self.phase = self
                .variant()
                .opening()
                .phase(self.position.board().stone_count(), self.long_branch);
        }
        if self.phase == Phase::Place && self.needs_offers() {
            self.phase = Phase::Offer;
        }
        let (opening, stones) = (self.variant().opening(), self.position.board().stone_count());
        self.actor = match (opening, self.phase) {
            // One player places several stones or names a count, and then the other chooses.
            (Opening::Swap2, Phase::Place) | (_, Phase::Count) => self.actor,
            _ if opening.starts_with_three() && stones < 3 => self.actor,
            (_, phase) if phase.is_choice() => !self.actor,
            _ => self.seat_of(self.position.to_move()),
        };
        Ok(())
    }
}

/// A game is written as its actions, and judged again as it is read.
#[cfg(feature = "serde")]
mod serde_impl {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Parts {
        variant: Variant,
        actions: Vec<Action>,
        declared: Option<Outcome>,
    }

    impl Serialize for Game {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let actions = self.steps.iter().map(|step| step.action).collect();
            Parts { variant: self.variant(), actions, declared: self.declared }
                .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Game {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
            let Parts { variant, actions, declared } = Parts::deserialize(deserializer)?;
            let mut game = Game::replay(variant, actions).map_err(D::Error::custom)?;
            declared.map_or(Ok(()), |outcome| game.declare(outcome)).map_err(D::Error::custom)?;
            Ok(game)
        }
    }
}
