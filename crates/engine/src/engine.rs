use std::fmt;

use gomoku_rules::{Action, Game, Phase, Position, Seat};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Analysis, Forcing, Level, Limits, Proof,
    hash::{mix, unit_random},
    level::{SearchSettings, Style},
    limits::Budget,
    network::Networks,
    opening::OpeningPlayer,
    search::{RootOptions, Search, SearchResult, Shared, Table, Tuning},
};

const NODES_FOR_ANALYSIS: u64 = 300_000;
const NODES_FOR_A_DRAW_OFFER: u64 = 1_000;
/// It takes a draw when it stands worse than this, or late in the game when it stands no better.
const CLEARLY_WORSE: i32 = -250;
const HARDLY_BETTER: i32 = 80;
/// The stones after which a game is no longer early, and is late, as a share of the board.
const EARLY: f64 = 0.08;
const LATE: f64 = 0.35;

/// Chooses moves. Keep one for each worker thread: its memory serves any number of games.
///
/// ```
/// use gomoku_engine::{Engine, Level, Limits};
/// use gomoku_rules::{Game, Variant};
///
/// let (mut engine, mut game) = (Engine::new(), Game::new(Variant::default()));
/// while let Some(action) = engine.choose(&game, Level::MIN, 7, &Limits::default()) {
///     game.act(action)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: Table,
    /// `None` means the embedded weights. The trainer sets others.
    pub(crate) networks: Option<Networks>,
    pub(crate) tuning: Tuning,
}

impl Engine {
    /// The bytes of table that [`Engine::new`] takes.
    pub const DEFAULT_MEMORY: usize = 16 << 20;

    /// An engine that can play any game.
    pub fn new() -> Engine {
        Engine::with_memory(Engine::DEFAULT_MEMORY)
    }

    /// An engine whose table takes at most this many bytes. Beyond that a search takes under
    /// 256 KiB, and all engines share under 32 MiB of lookup tables.
    pub fn with_memory(bytes: usize) -> Engine {
        Engine { table: Table::new(bytes), networks: None, tuning: Tuning::DEFAULT }
    }

    /// Drops what earlier searches found. It is never needed, except to repeat a search exactly.
    pub fn forget(&mut self) {
        self.table.forget();
    }

    /// A legal action for the seat whose turn it is; `None` only if the game is over.
    ///
    /// Where a colour can be chosen, the choice is an action of its own, and the stone comes from
    /// the next call. After the opening it plays as [`Engine::play`] does.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Option<Action> {
        game.turn()?;
        if game.phase() == Phase::Play {
            return self.play(game.position(), level, seed, limits).best.map(Action::from);
        }
        self.forget();
        let search = self.search(game.position(), &limits.at_most(level.nodes_for_opening()));
        let rng = StdRng::seed_from_u64(seed ^ mix(game.steps().len() as u64));
        let decided = OpeningPlayer { game, search, rng }.decide();
        decided.or_else(|| self.play(game.position(), level, seed, limits).best.map(Action::from))
    }

    /// The move of a level, without regard to an opening's rules.
    ///
    /// It is never a foul: Black passes if only fouls are left. Below [`Level::MAX`] the same
    /// position and seed give the same move, unless `limits` cut the thinking short. That level
    /// thinks for part of [`Limits::time`], or of 1.5 seconds if nothing limits it.
    pub fn play(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Analysis {
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let roll = unit_random(seed ^ mix(position.board().stone_count() as u64));
        let settings = match level.style() {
            Style::Searcher(settings) => settings,
            Style::Mixed { search_chance, settings, .. } if roll < search_chance => settings,
            Style::Beginner(beginner) | Style::Mixed { beginner, .. } => {
                let mut search = self.search(position, limits);
                let chosen = beginner.choose(&mut search, seed);
                let line = chosen.or_else(|| search.top_policy_move()).into_iter().collect();
                return search.report(
                    position,
                    SearchResult { line, ..SearchResult::default() },
                    None,
                );
            }
        };
        let limits = match settings.nodes {
            Some(nodes) => {
                self.forget();
                Limits { threads: None, ..limits.at_most(nodes) }
            }
            None if limits.is_unlimited() => {
                Limits { time: Some(SearchSettings::DEFAULT_TIME), ..limits.clone() }
            }
            None => limits.clone(),
        };
        self.run_search(position, &limits, |search| {
            search.play(position, settings, seed ^ search.grid.key())
        })
    }

    /// The best move at full strength, and whether the result is already forced.
    ///
    /// It thinks until `limits` stop it, or for a fixed amount of work if they never would.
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
        self.analyze_lines(position, 1, limits).pop().unwrap_or_default()
    }

    /// As [`Engine::analyze`], for this many moves, the best first. It gives fewer if there are no
    /// more, or if the limits leave no time for them, and none if the game is over.
    pub fn analyze_lines(
        &mut self,
        position: &Position,
        count: usize,
        limits: &Limits,
    ) -> Vec<Analysis> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        let limits = for_analysis(limits);
        let (budget, shared) = self.begin(position, &limits);
        let (mut lines, helper_nodes) =
            shared.search_in_parallel(&limits, budget, |it| it.analyze_lines(position, count));
        lines[0].nodes += helper_nodes;
        lines
    }

    /// As [`Engine::analyze_lines`], but it proves nothing, and deepens all the moves together
    /// from the start. That suits a search that somebody watches, and stops when they like.
    pub fn rank_moves(
        &mut self,
        position: &Position,
        count: usize,
        limits: &Limits,
    ) -> Vec<Analysis> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        let limits = for_analysis(limits);
        let (budget, shared) = self.begin(position, &limits);
        shared.search_in_parallel(&limits, budget, |it| it.rank(count)).0
    }

    /// Proves or refutes that the side to move wins by forcing moves alone.
    ///
    /// ```
    /// use gomoku_engine::{Engine, Forcing, Limits, Proof};
    /// use gomoku_rules::{Move, Position, Variant};
    ///
    /// let mut position = Position::new(Variant::default());
    /// for played in Move::parse_list("h8 a1 i8 a3")? {
    ///     position.play(played)?;
    /// }
    /// assert_eq!(Engine::new().prove(&position, Forcing::Fours, &Limits::default()), Proof::Refuted);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(&mut self, position: &Position, forcing: Forcing, limits: &Limits) -> Proof {
        match position.outcome() {
            Some(_) => Proof::Refuted,
            None => self.search(position, &for_analysis(limits)).proof(forcing),
        }
    }

    /// Whether the computer in `seat` would take a draw now. It takes about a millisecond.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat) -> bool {
        let position = game.position();
        let filled = position.board().stone_count() as f64 / game.variant().size().area() as f64;
        if filled < EARLY || game.phase() != Phase::Play || game.outcome().is_some() {
            return false;
        }
        let limits = Limits::default().at_most(NODES_FOR_A_DRAW_OFFER);
        let score = self.search(position, &limits).deepen(RootOptions::default()).score;
        let score = if game.color_of(seat) == position.to_move() { score } else { -score };
        score < if filled < LATE { CLEARLY_WORSE } else { HARDLY_BETTER }
    }

    fn search<'a>(&'a mut self, position: &'a Position, limits: &Limits) -> Search<'a> {
        let (budget, shared) = self.begin(position, limits);
        Search::new(shared, budget)
    }

    /// With as many threads as the limits allow.
    fn run_search(
        &mut self,
        position: &Position,
        limits: &Limits,
        work: impl FnOnce(&mut Search) -> Analysis,
    ) -> Analysis {
        let (budget, shared) = self.begin(position, limits);
        let (analysis, helper_nodes) = shared.search_in_parallel(limits, budget, work);
        Analysis { nodes: analysis.nodes + helper_nodes, ..analysis }
    }

    fn begin<'a>(&'a mut self, position: &'a Position, limits: &Limits) -> (Budget, Shared<'a>) {
        // The clock starts first, because the first search of a rule has tables to make.
        let budget = Budget::new(limits);
        self.table.begin_search();
        let networks = self.networks.as_ref().unwrap_or_else(|| Networks::of(position.variant()));
        (budget, Shared { position, table: &self.table, networks, tuning: &self.tuning })
    }
}

fn for_analysis(limits: &Limits) -> Limits {
    limits.at_most(if limits.is_unlimited() { NODES_FOR_ANALYSIS } else { u64::MAX })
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
