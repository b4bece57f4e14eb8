//! The decisions that an opening asks for, which are the same at every level.

use gomoku_rules::{Action, Color, FIFTH_MOVE_OFFERS, Game, Opening, Phase, Point, Zone};
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::search::Search;

/// A lead under this is too small to be sure of.
const CLOSE: i32 = 60;
/// The most that chance adds to a lead, either way.
const DOUBT: i32 = 25;
const CHANCE_TO_ADD_TWO: f64 = 0.4;
const CHANCE_TO_OFFER: f64 = 0.5;
/// How many points are weighed for one stone.
const SAMPLE: usize = 32;
/// How far from the other stones an opening stone may stray.
const REACH: u8 = 3;

pub struct Opener<'a> {
    pub game: &'a Game,
    pub search: Search<'a>,
    pub rng: &'a mut StdRng,
}

impl Opener<'_> {
    /// `None` if an ordinary move is all that is wanted.
    pub fn decide(&mut self) -> Option<Action> {
        let game = self.game;
        match game.phase() {
            phase if phase.is_choice() => Some(self.choice(phase)),
            Phase::Pick => self.least(game.offers().to_vec(), |lead| lead).map(Action::Place),
            Phase::Place => self.stone().map(Action::Place),
            _ => None,
        }
    }

    fn choice(&mut self, phase: Phase) -> Action {
        let lead = self.lead() + self.rng.random_range(-DOUBT..=DOUBT);
        let handed_back = match phase {
            Phase::ChooseOrAddTwo if lead.abs() < CLOSE => {
                self.rng.random_bool(CHANCE_TO_ADD_TWO).then_some(Action::AddTwo)
            }
            // A single fifth move can be swapped, so only ten can keep a lead.
            Phase::ChooseOrOffer if self.rng.random_bool(CHANCE_TO_OFFER) => self.offer(),
            _ => None,
        };
        handed_back.unwrap_or(Action::Choose(if lead > 0 { Color::Black } else { Color::White }))
    }

    /// Black's best fifth moves, unless the one that White would keep is clearly bad.
    fn offer(&mut self) -> Option<Action> {
        let mut ranked: Vec<_> =
            self.nearby().into_iter().map(|point| (self.lead_after(point), point)).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let mut offers = Vec::new();
        for (_, point) in ranked.into_iter().take_while(|&(lead, _)| lead > -CLOSE) {
            offers.push(point);
            if self.game.check_offers(&offers).is_err() {
                offers.pop();
            }
            if offers.len() == FIFTH_MOVE_OFFERS {
                break;
            }
        }
        offers.try_into().ok().map(Action::Offer)
    }

    fn stone(&mut self) -> Option<Point> {
        let game = self.game;
        let chosen = game.steps().last().is_some_and(|it| matches!(it.action, Action::Choose(_)));
        let mut points = self.nearby();
        points.shuffle(self.rng);
        points.truncate(SAMPLE);
        match (game.variant().opening(), game.position().board().stone_count()) {
            (Opening::Swap2, _) if chosen => None,
            (Opening::Swap2, 0 | 1) => points.choose(self.rng).copied(),
            // The opponent may take either colour next, so neither should be better.
            (Opening::Swap2, _) | (Opening::Taraguchi10, 0..=4) => self.least(points, i32::abs),
            _ if game.zone() == Zone::Anywhere => None,
            _ => {
                let sign = if game.position().to_move() == Color::Black { -1 } else { 1 };
                self.least(points, |lead| sign * lead)
            }
        }
    }

    /// The allowed points close to a stone, or to the centre of an empty board.
    fn nearby(&self) -> Vec<Point> {
        let (board, size) = (self.game.position().board(), self.game.variant().size());
        let mut anchors: Vec<_> = board.stones().map(|(point, _)| point).collect();
        if anchors.is_empty() {
            anchors.push(size.center());
        }
        size.points()
            .filter(|&point| anchors.iter().any(|anchor| anchor.distance(point) <= REACH))
            .filter(|&point| self.game.check(point).is_ok() && self.search.grid.is_playable(point))
            .collect()
    }

    /// The point after which Black's lead costs least, give or take the doubt.
    fn least(&mut self, points: Vec<Point>, cost: impl Fn(i32) -> i32) -> Option<Point> {
        points.into_iter().min_by_key(|&point| {
            cost(self.lead_after(point)) + self.rng.random_range(-DOUBT..=DOUBT)
        })
    }

    fn lead_after(&mut self, point: Point) -> i32 {
        self.search.grid.play(point);
        let lead = self.lead();
        self.search.grid.take_back();
        lead
    }

    /// How much better Black stands than White.
    fn lead(&mut self) -> i32 {
        let worth = self.search.appraise();
        if self.search.grid.to_move() == Color::Black { worth } else { -worth }
    }
}
