//! From a position to the legal steps that the engine wants.

use gomoku_rules::{Action, Color, Game, Opening, Phase};
use tokio::time::Instant;

use super::{
    budget::Timing,
    gomocup::{EngineProcess, Fault},
    reply::Reply,
};

const MAX_TRIES: u32 = 3;

/// One step, or up to three in Swap2. `since` is when `timing` was true.
pub async fn decide(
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

/// A group of stones that a restart has cut short is finished one by one, as ordinary moves.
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
