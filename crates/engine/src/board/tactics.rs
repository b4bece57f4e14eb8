//! Wins, losses and forced moves that need no search. Proofs rely on these, so they are exact.

use gomoku_rules::{Color, Direction};

use super::{Cell, CellSet, Grid, Shape, Threat};

/// For the side to move. Plies count the moves of both sides, up to the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won {
        plies: i32,
        by: Threat,
    },
    /// The opponent makes five next, whatever is played.
    Lost,
    /// The one block to a four.
    MustBlock(Cell),
    Open,
}

impl Grid {
    #[inline]
    pub fn verdict(&mut self) -> Verdict {
        let mover = self.to_move();
        let (own, other) = (self.threat_counts(mover), self.threat_counts(!mover));
        let won = |plies, by| Verdict::Won { plies, by };
        if own.reaches(Threat::Five) {
            return won(1, Threat::Five);
        }
        if other.reaches(Threat::Five) {
            let block = self.find(!mover, Threat::Five);
            return match block.filter(|&at| other.count(Threat::Five) == 1 && self.is_allowed(at)) {
                Some(block) => Verdict::MustBlock(block),
                None => Verdict::Lost,
            };
        }
        if own.reaches(Threat::OpenFour) {
            return won(3, Threat::OpenFour);
        }
        // Black's three may be false, and an opponent with a four to play may gain a move.
        if self.has_fouls(mover) || other.reaches(Threat::Four) {
            return Verdict::Open;
        }
        let mut forks = [Threat::FourThree, Threat::DoubleThree].into_iter();
        forks.find(|&fork| own.count(fork) > 0).map_or(Verdict::Open, |fork| won(5, fork))
    }

    /// A point that holds this threat.
    pub fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        let holds = |&cell: &Cell| self.threat(cell, color) == threat;
        if threat.forces() { self.fours(color).find(holds) } else { self.free().iter().find(holds) }
    }

    /// Whether a four here gives the side to move a new four, or adds to another one.
    #[inline]
    pub fn four_leads_on(&self, cell: Cell) -> bool {
        let mover = self.to_move();
        match self.threat(cell, mover) {
            Threat::Four => return false,
            Threat::FourAndStep => {}
            _ => return true,
        }
        let shapes = self.shapes(cell, mover);
        Direction::ALL.into_iter().any(|direction| match shapes.on(direction) {
            Shape::ClosedThree | Shape::WideClosedThree => true,
            Shape::NarrowTwo | Shape::Two | Shape::WideTwo => {
                let mut free = self.lines.through(cell, direction).free_steps(3);
                free.any(|steps| {
                    steps != 0 && self.threat(cell.along(direction, steps), mover).forces()
                })
            }
            _ => false,
        })
    }

    pub fn five_points(&self, color: Color) -> CellSet {
        self.fours(color).filter(|&cell| self.threat(cell, color) == Threat::Five).collect()
    }

    /// If the opponent threatens an open four or a four-three, every move that may meet it: any
    /// other loses within six plies. Only for a [`Verdict::Open`].
    pub fn defences(&mut self) -> Option<CellSet> {
        let attacker = !self.to_move();
        if !self.threat_counts(attacker).reaches(Threat::FourThree) {
            return None;
        }
        let mut defences: Option<CellSet> = None;
        for at in 0..self.fours_listed(attacker).len() {
            let fork = self.fours_listed(attacker)[at];
            if self.threat(fork, attacker) < Threat::FourThree {
                continue;
            }
            let stops = match self.threat(fork, attacker) {
                Threat::OpenFour => Some(self.stops_to_open_four(fork, attacker)),
                _ => self.stops_to_four_three(fork, attacker),
            };
            if let Some(stops) = stops {
                *defences.get_or_insert(stops) &= &stops;
            }
        }
        defences.as_mut()?.extend(self.fours(!attacker));
        defences
    }

    /// The free points on a line through `cell` where a stone of `placed` would leave `owner` with
    /// a shape at `cell` that passes the test.
    fn points_where(
        &self,
        (cell, direction): (Cell, Direction),
        (placed, owner): (Color, Color),
        test: impl Fn(Shape) -> bool,
    ) -> impl Iterator<Item = Cell> {
        let (line, table) = (self.lines.through(cell, direction), &self.tables.shapes);
        line.free_steps(table.reach())
            .filter(move |&steps| test(table.at(line.with(steps, placed))[owner]))
            .map(move |steps| cell.along(direction, steps))
    }

    fn stops_to_open_four(&self, fork: Cell, attacker: Color) -> CellSet {
        let shapes = self.shapes(fork, attacker);
        let mut stops = CellSet::from_iter([fork]);
        for direction in Direction::ALL.into_iter().filter(|&it| shapes.on(it) >= Shape::Four) {
            stops.extend(self.points_where((fork, direction), (!attacker, attacker), |shape| {
                self.tables.threat(shapes.with(direction, shape), attacker) < Threat::OpenFour
            }));
        }
        stops
    }

    /// `None` unless the four-three really wins.
    fn stops_to_four_three(&mut self, fork: Cell, attacker: Color) -> Option<CellSet> {
        let (shapes, defender) = (self.shapes(fork, attacker), !attacker);
        let four = Direction::ALL.into_iter().find(|&it| shapes.on(it) == Shape::Four)?;
        let completes = |shape| shape == Shape::Five;
        let block = self.points_where((fork, four), (attacker, attacker), completes).next()?;
        let counters = |shape| shape >= Shape::Four || shape == Shape::Foul;
        if self.shapes(block, defender).each().into_iter().any(counters) {
            return None;
        }
        let may_be_false = self.has_fouls(attacker);
        if may_be_false && !self.leads_to_open_four(fork, block) {
            return None;
        }
        let mut stops = CellSet::from_iter([fork]);
        for direction in Direction::ALL {
            let before = shapes.on(direction);
            if before >= Shape::NarrowThree {
                let spoils = |shape| shape < before || may_be_false && before.is_open_three();
                stops.extend(self.points_where((fork, direction), (defender, attacker), spoils));
            }
            stops.extend(self.points_where((block, direction), (defender, defender), counters));
        }
        Some(stops)
    }

    /// By the fork's own three: an open four elsewhere has other defences.
    fn leads_to_open_four(&mut self, fork: Cell, block: Cell) -> bool {
        let shapes = self.shapes(fork, Color::Black);
        let three = Direction::ALL.into_iter().find(|&it| shapes.on(it).is_open_three());
        self.pass();
        self.play(fork);
        self.play(block);
        let open = three.is_some_and(|three| {
            let mut ends =
                self.lines.through(fork, three).free_steps(3).map(|it| fork.along(three, it));
            ends.any(|end| {
                self.shapes(end, Color::Black).on(three) == Shape::OpenFour
                    && self.threat(end, Color::Black) == Threat::OpenFour
            })
        });
        (0..3).for_each(|_| self.take_back());
        open
    }
}
