use std::{fmt, time::Instant};

use gomoku_rules::{Action, Game, Point, Variant};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Level, Limits,
    fours::FourSolver,
    glance::{central_move, greedy_move, loose_move},
    grid::Grid,
    limits::Budget,
    opening::Opener,
    search::Search,
    shape::Shape,
};

const NODES_FOR_FOURS: u32 = 10_000;
const NODES_FOR_SEARCH: u32 = 20_000;
const NODES_FOR_OPENING: u32 = 20_000;

/// Chooses moves. Keep one for each worker thread: it reuses its memory from move to move.
pub struct Engine {
    grid: Grid,
    solver: FourSolver,
}

impl Engine {
    /// An engine that can play any game.
    pub fn new() -> Engine {
        Engine { grid: Grid::new(Variant::default()), solver: FourSolver::default() }
    }

    /// A legal action for the seat whose turn it is; `None` only if the game is over.
    ///
    /// It is never a foul: Black passes if only fouls are left. Where a colour can be chosen, the
    /// choice is an action of its own, and the stone comes from the next call.
    ///
    /// The same position, level and seed give the same action, unless `limits` cut the thinking
    /// short. The action is then the best found so far, and still legal.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Option<Action> {
        game.turn()?;
        let started = Instant::now();
        self.grid.load(game.position());
        self.solver.clear();
        // One seed may serve a whole game without repeating its luck on every move.
        let stones = game.position().board().stone_count() as u64;
        let rng = &mut StdRng::seed_from_u64(seed ^ stones.rotate_right(16));
        let budget = Budget::new(limits, started, NODES_FOR_OPENING);
        let search = Search { grid: &mut self.grid, solver: &mut self.solver, budget };
        if let Some(action) = (Opener { game, search, rng }).decide() {
            return Some(action);
        }
        let point = match level.number() {
            _ if stones == 0 => None,
            1 => loose_move(&self.grid, rng),
            2 => greedy_move(&self.grid, rng),
            _ => self.searched_move(limits, started, rng),
        };
        Some(point.or_else(|| central_move(&self.grid, rng)).map_or(Action::Pass, Action::Place))
    }

    fn searched_move(
        &mut self,
        limits: &Limits,
        started: Instant,
        rng: &mut StdRng,
    ) -> Option<Point> {
        let Engine { grid, solver } = self;
        let budget = |nodes| Budget::new(limits, started, nodes);
        grid.move_making(Shape::Five)
            .or_else(|| solver.shortest_win(grid, &mut budget(NODES_FOR_FOURS)))
            .or_else(|| Search { grid, solver, budget: budget(NODES_FOR_SEARCH) }.best_move(rng))
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
