//! From a position to the legal steps that the engine wants.

use std::time::Duration;

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Action, Color, Game, Opening, Phase};
use tokio::time::Instant;

use super::{
    budget::Timing,
    gomocup::{EngineProcess, Fault},
    reply::Reply,
};

const MAX_TRIES: u32 = 3;
const BUILT_IN_TIME: Duration = Duration::from_secs(1);

pub struct Turn {
    /// One, or up to three in Swap2.
    pub steps: Vec<Action>,
    /// Whether the built-in engine chose them.
    pub built_in: bool,
}

/// `since` is when `timing` was true.
pub async fn decide(
    process: &mut EngineProcess,
    game: &Game,
    timing: Timing,
    since: Instant,
) -> Result<Turn, Fault> {
    let has_no_command = match game.variant().opening() {
        // The rest of a group of stones, which must leave the game level.
        Opening::Swap2 => {
            game.phase() == Phase::Place
                && game.steps().last().is_some_and(|it| !matches!(it.action, Action::Choose(_)))
        }
        _ => game.phase() != Phase::Play,
    };
    if has_no_command {
        return Ok(built_in(game, timing.budget(since.elapsed()).turn).await);
    }
    match ask(process, game, timing, since).await {
        // That command is an extension, which many engines lack.
        Err(Fault::Refused { command: "SWAP2BOARD", .. }) => {
            Ok(built_in(game, timing.budget(since.elapsed()).turn).await)
        }
        steps => Ok(Turn { steps: steps?, built_in: false }),
    }
}

async fn built_in(game: &Game, time: Duration) -> Turn {
    let (game, mut limits) = (game.clone(), Limits::default());
    limits.time = Some(time.min(BUILT_IN_TIME));
    let choose = move || Engine::new().choose(&game, Level::MAX, rand::random(), &limits);
    Turn {
        steps: Vec::from_iter(tokio::task::spawn_blocking(choose).await.ok().flatten()),
        built_in: true,
    }
}

async fn ask(
    process: &mut EngineProcess,
    game: &Game,
    timing: Timing,
    since: Instant,
) -> Result<Vec<Action>, Fault> {
    // Only fouls are left, and the Gomocup protocol has no pass.
    if game.variant().size().points().all(|point| game.check(point).is_err()) {
        return Ok(vec![Action::Pass]);
    }
    let mut tries = 0;
    loop {
        let reply = process.ask(game, needs_swap2(game), || timing.budget(since.elapsed())).await?;
        tries += 1;
        match to_actions(game, reply) {
            Ok(steps) => return Ok(steps),
            Err(cause) if tries == MAX_TRIES => return Err(Fault::Illegal(cause)),
            Err(cause) => tracing::warn!("asking the engine again: {cause}"),
        }
    }
}

/// `SWAP2BOARD` is asked only where a group of stones begins.
fn needs_swap2(game: &Game) -> bool {
    game.variant().opening() == Opening::Swap2
        && (game.steps().is_empty() || game.phase().is_choice())
}

fn to_actions(game: &Game, reply: Reply) -> Result<Vec<Action>, String> {
    let opens_swap2 = needs_swap2(game) && game.steps().is_empty();
    let (decision, cells) = match reply {
        Reply::Swap if game.phase().is_choice() => (Some(Action::Choose(Color::Black)), Vec::new()),
        Reply::Cells(cells) => match cells.len() {
            1 if !opens_swap2 => (None, cells),
            2 if game.phase() == Phase::ChooseOrAddTwo => (Some(Action::AddTwo), cells),
            3 if opens_swap2 => (None, cells),
            count => return Err(format!("{count} is the wrong number of stones")),
        },
        _ => return Err("there is no colour to choose".into()),
    };
    let mut game = game.clone();
    let mut steps = Vec::from_iter(decision);
    if let Some(decision) = decision {
        game.act(decision).map_err(|illegal| illegal.to_string())?;
    }
    for cell in cells {
        let point = cell.point(game.variant().size()).ok_or(format!("{cell} is off the board"))?;
        game.act(Action::Place(point)).map_err(|illegal| format!("{cell} ({point}): {illegal}"))?;
        steps.push(Action::Place(point));
    }
    Ok(steps)
}
