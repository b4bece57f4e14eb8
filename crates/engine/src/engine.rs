use std::{fmt, time::Instant};

use gomoku_rules::{Action, Game, Point, Position, Variant};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Analysis, Level, Limits, analysis,
    fours::FourSolver,
    glance::{central_move, greedy_move, loose_move},
    grid::Grid,
    limits::Budget,
    opening::Opener,
    search::Search,
};

const NODES_FOR_FOURS: u64 = 10_000;
const NODES_FOR_SEARCH: u64 = 20_000;
const NODES_FOR_OPENING: u64 = 20_000;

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

    /// The best move at full strength, and whether the result is already forced.
    ///
    /// It thinks for up to [`Limits::time`], or for a fixed amount of work if no time is set.
    ///
    /// ```
    /// use gomoku_engine::{Engine, Forced, Limits};
    /// use gomoku_rules::{Move, Position, Variant};
    ///
    /// let mut position = Position::new(Variant::default());
    /// for played in Move::parse_list("h8 a1 i8 a3 k8 a5")? {
    ///     position.play(played)?;
    /// }
    /// let analysis = Engine::new().analyze(&position, &Limits::default());
    /// assert_eq!((analysis.best, analysis.forced), (Some("j8".parse()?), Some(Forced::Win)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(&mut self, position: &Position, limits: &Limits) -> Analysis {
        let started = Instant::now();
        self.grid.load(position);
        self.solver.clear();
        analysis::analyze(&mut self.grid, &mut self.solver, limits, started)
    }

    fn searched_move(
        &mut self,
        limits: &Limits,
        started: Instant,
        rng: &mut StdRng,
    ) -> Option<Point> {
        let Engine { grid, solver } = self;
        let budget = |nodes| Budget::new(limits, started, nodes);
        let line = solver.shortest_win(grid, &mut budget(NODES_FOR_FOURS)).unwrap_or_else(|| {
            Search { grid, solver, budget: budget(NODES_FOR_SEARCH) }.best_line(rng)
        });
        line.first().copied()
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
