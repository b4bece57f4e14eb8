//! The decisions that an opening asks for.

use gomoku_rules::{Action, Color, Game, Offers, Opening, Phase, Point, Position, Zone};
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::search::{RootOptions, Search, score};

/// A lead under this is too small to be sure of.
const CLOSE: i32 = 80;
/// The most that chance adds to a lead, either way.
const NOISE: i32 = 15;
const CHANCE_TO_ADD_TWO: f64 = 0.4;
/// How many points are weighed for one stone.
const SAMPLE: usize = 48;
const THIRD_STONES_WEIGHED: usize = 6;
/// How far from the other stones an opening stone may stray.
const REACH: u8 = 4;
/// Each round of weighing keeps one point in this many, and looks deeper at those.
const KEEP_ONE_IN: usize = 4;

pub struct OpeningPlayer<'a> {
    pub game: &'a Game,
    pub search: Search<'a>,
    pub rng: StdRng,
}

impl OpeningPlayer<'_> {
    /// `None` if an ordinary move is all that is wanted.
    pub fn decide(&mut self) -> Option<Action> {
        let game = self.game;
        match game.phase() {
            phase if phase.is_choice() => Some(self.choice(phase)),
            Phase::Pick => self.cheapest(game.offers().to_vec(), |lead| lead).map(Action::Place),
            Phase::Count => Some(self.count()),
            Phase::Offer => self.offer(i32::MIN),
            Phase::Place => self.stone().map(Action::Place),
            _ => None,
        }
    }

    fn choice(&mut self, phase: Phase) -> Action {
        if phase == Phase::ChooseOrOffer {
            // Whoever plays a single fifth move can be swapped with, so that is left to the other.
            return self.offer(0).unwrap_or(Action::Choose(Color::White));
        }
        let lead = match self
            .game
            .fifth_moves()
            .filter(|_| self.game.variant().opening().starts_with_three())
        {
            // White will keep the worst of the offers.
            Some(count) => self.fifth_moves().get(usize::from(count) - 1).map_or(0, |it| it.0),
            None => self.lead() + self.noise(),
        };
        let close = phase == Phase::ChooseOrAddTwo && lead.abs() < CLOSE;
        if close && self.rng.random_bool(CHANCE_TO_ADD_TWO) {
            return Action::AddTwo;
        }
        Action::Choose(if lead > 0 { Color::Black } else { Color::White })
    }

    /// The count that leaves the game most nearly level, since the opponent may take either colour.
    fn count(&mut self) -> Action {
        let counts = (1..=self.game.variant().opening().max_count()).zip(self.fifth_moves());
        // Where Black wins however many are offered, the most give White the best chance.
        let level = counts
            .min_by_key(|&(count, (lead, _))| (lead.abs(), -lead.signum() * i32::from(count)));
        Action::Count(level.map_or(1, |(count, _)| count))
    }

    /// Black's best fifth moves, if even the one that White would keep leads by this much.
    fn offer(&mut self, least: i32) -> Option<Action> {
        let (count, best) = (self.game.fifth_moves()?.into(), self.fifth_moves());
        let points =
            best.get(..count)?.iter().map(|&(lead, point)| (lead >= least).then_some(point));
        Offers::new(&points.collect::<Option<Vec<_>>>()?).map(Action::Offer)
    }

    /// Those that could be offered together, each with Black's lead, the best first. With three
    /// stones down, it is after White's best fourth.
    fn fifth_moves(&mut self) -> Vec<(i32, Point)> {
        let mut position = self.game.position().clone();
        let fourth = (position.board().stone_count() == 3).then(|| self.best_fourth()).flatten();
        let fourth = fourth.filter(|&point| position.place(point).is_ok());
        fourth.inspect(|&point| self.search.grid.play(point.into()));
        let ranked = self.ranked(nearby(&position, Zone::Anywhere), 1, |lead| -lead);
        fourth.inspect(|_| self.search.grid.take_back());
        let mut best: Vec<(i32, Point)> = Vec::new();
        for (cost, point) in ranked {
            if best.len() < Offers::MAX
                && best.iter().all(|it| !position.are_symmetric(it.1, point))
            {
                best.push((-cost, point));
            }
        }
        best
    }

    fn best_fourth(&mut self) -> Option<Point> {
        let whole = self.search.budget.narrow(2, u64::MAX);
        let best = self.search.deepen(RootOptions::default()).line.first().copied();
        self.search.budget.restore(whole);
        self.game.variant().size().points().find(|&point| Some(point.into()) == best)
    }

    fn stone(&mut self) -> Option<Point> {
        let game = self.game;
        let chosen = game.steps().last().is_some_and(|it| matches!(it.action, Action::Choose(_)));
        let mut points = nearby(game.position(), game.zone());
        points.shuffle(&mut self.rng);
        points.truncate(SAMPLE);
        match (game.variant().opening(), game.position().board().stone_count()) {
            (Opening::Swap2, _) if chosen => None,
            (Opening::Swap2, 0 | 1) | (Opening::Taraguchi10, 0..=2) => {
                points.choose(&mut self.rng).copied()
            }
            (opening, 0 | 1) if opening.starts_with_three() => {
                points.choose(&mut self.rng).copied()
            }
            // Black's lead is then taken away by the count.
            (Opening::Soosyrv8, 3) => self.cheapest(points, |lead| (lead - CLOSE).abs()),
            (opening, 2) if opening.starts_with_three() => {
                // A few at random, or every game would begin alike.
                points.truncate(THIRD_STONES_WEIGHED);
                self.cheapest(points, |lead| (lead - CLOSE).abs())
            }
            // The opponent may take either colour next, so neither should be better.
            (Opening::Swap2, _) | (Opening::Taraguchi10, 3 | 4) => self.cheapest(points, i32::abs),
            _ if game.zone() == Zone::Anywhere => None,
            _ => {
                let sign = if game.position().to_move() == Color::Black { -1 } else { 1 };
                self.cheapest(points, |lead| sign * lead)
            }
        }
    }

    /// The point after which Black's lead costs least.
    fn cheapest(&mut self, mut points: Vec<Point>, cost: impl Fn(i32) -> i32) -> Option<Point> {
        while points.len() > 1 {
            let rounds = (points.len() - 1).ilog(KEEP_ONE_IN) + 1;
            let kept = points.len().div_ceil(KEEP_ONE_IN);
            let ranked = self.ranked(points, rounds, &cost);
            points = ranked.into_iter().take(kept).map(|(_, point)| point).collect();
        }
        points.pop()
    }

    /// The cheapest first, on one part in `parts` of the budget.
    fn ranked(
        &mut self,
        points: Vec<Point>,
        parts: u32,
        cost: impl Fn(i32) -> i32,
    ) -> Vec<(i32, Point)> {
        let shares = (1..=parts * points.len() as u32).rev();
        let mut ranked = Vec::new();
        for (point, shares) in points.into_iter().zip(shares) {
            let whole = self.search.budget.narrow(shares, u64::MAX);
            self.search.grid.play(point.into());
            ranked.push((cost(self.lead()) + self.noise(), point));
            self.search.grid.take_back();
            self.search.budget.restore(whole);
        }
        ranked.sort_unstable();
        ranked
    }

    fn noise(&mut self) -> i32 {
        self.rng.random_range(-NOISE..=NOISE)
    }

    /// How much better Black stands than White.
    fn lead(&mut self) -> i32 {
        let score = self
            .search
            .deepen(RootOptions::default())
            .score
            .clamp(-score::DECISIVE, score::DECISIVE);
        if self.search.grid.to_move() == Color::Black { score } else { -score }
    }
}

/// The allowed points close to a stone, or to the centre of an empty board. So few stones cannot
/// make a foul.
fn nearby(position: &Position, zone: Zone) -> Vec<Point> {
    let size = position.variant().size();
    let mut anchors: Vec<_> = position.board().stones().map(|(point, _)| point).collect();
    if anchors.is_empty() {
        anchors.push(size.center());
    }
    size.points()
        .filter(|&point| anchors.iter().any(|anchor| anchor.distance(point) <= REACH))
        .filter(|&point| zone.contains(point, size) && position.check(point).is_ok())
        .collect()
}
