use crate::{Color, Illegal, Outcome, Point, Position, Seat, Variant};

/// What the seat whose turn it is can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Place the next stone.
    Place(Point),
}

/// An action, and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Who.
    pub seat: Seat,
    /// What.
    pub action: Action,
}

/// A game between two seats, with everything that was done in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    black: Seat,
    steps: Vec<Step>,
    /// A result that the board does not show, such as a resignation.
    declared: Option<Outcome>,
}

impl Game {
    /// A game that [`Seat::First`] is about to open.
    pub fn new(variant: Variant) -> Game {
        Game {
            position: Position::new(variant),
            black: Seat::First,
            steps: Vec::new(),
            declared: None,
        }
    }

    /// What is being played.
    pub const fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Everything done so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The stones in the order they were placed, Black's first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.steps.iter().map(|step| match step.action {
            Action::Place(point) => point,
        })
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
        self.outcome().is_none().then(|| self.seat_of(self.position.to_move()))
    }

    /// Acts for the seat whose turn it is. An error changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Illegal> {
        let seat = self.turn().ok_or(Illegal::GameOver)?;
        match action {
            Action::Place(point) => self.position.place(point)?,
        }
        self.steps.push(Step { seat, action });
        Ok(())
    }

    /// Ends the game for a reason that is not on the board.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        self.turn().ok_or(Illegal::GameOver)?;
        self.declared = Some(outcome);
        Ok(())
    }
}
