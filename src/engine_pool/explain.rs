//! Explains why a reviewed move is bad, from the shapes on the board.

use gomoku_engine::{Analysis, Forced, Makes, Sight};
use gomoku_rules::{Move, Point, Position};

use crate::{
    protocol::{Attack, Remark},
    tactics::{after_move, is_far_from_the_stones, rows_of, stones_joined, stones_of_attack},
};

#[derive(Default)]
pub struct Explanation {
    pub remark: Option<Remark>,
    pub stones: Vec<Point>,
    pub line: Vec<Move>,
}

fn as_attack(threat: Makes) -> Option<Attack> {
    Some(match threat {
        Makes::Five => Attack::Five,
        Makes::OpenFour => Attack::OpenFour,
        Makes::FourThree => Attack::FourThree,
        Makes::DoubleThree => Attack::DoubleThree,
        Makes::Four => Attack::Four,
        Makes::OpenThree => Attack::OpenThree,
        _ => return None,
    })
}

/// How a proven win goes, and where it starts.
fn attack(position: &Position, analysis: &Analysis) -> Option<(Attack, Point)> {
    let first = analysis.best.filter(|_| analysis.forced == Some(Forced::Win))?.point()?;
    let (attacker, mut position, mut made) = (position.to_move(), position.clone(), Vec::new());
    for &played in &analysis.line {
        let point = played.point().filter(|_| position.to_move() == attacker);
        made.extend(point.map(|point| Sight::of(&position).makes(point, attacker)));
        position = after_move(&position, played);
    }
    let attack = match made[..] {
        [fork @ (Makes::Five | Makes::OpenFour | Makes::FourThree | Makes::DoubleThree), ..]
            if made.len() <= 3 =>
        {
            as_attack(fork)?
        }
        _ if position.outcome().is_some() && made.iter().all(|&threat| threat >= Makes::Four) => {
            Attack::Fours
        }
        _ => Attack::Threats,
    };
    Some((attack, first))
}

/// `before` is for the mover, and `after` for the opponent.
pub fn explain(
    position: &Position,
    played: Move,
    before: &Analysis,
    after: &Analysis,
) -> Explanation {
    let (mover, next) = (position.to_move(), after_move(position, played));
    let said = |remark, stones, line: &[Move]| Explanation {
        remark: Some(remark),
        stones,
        line: line.to_vec(),
    };
    let had = attack(position, before);
    if next.losing_foul().is_some() {
        return said(Remark::Foul, Vec::new(), &before.line);
    }
    // Nothing matters beside a five that was there to be made.
    if let Some((attack, first)) =
        attack(&next, after).filter(|_| !matches!(had, Some((Attack::Five, _))))
    {
        let unanswered = rows_of(&next, !mover)
            .into_iter()
            .next()
            .filter(|_| matches!(attack, Attack::Five | Attack::OpenFour));
        return match unanswered.as_ref().map(|row| (row.is_four, &row.stones[..])) {
            Some((four, stones @ &[from, .., to])) => {
                said(Remark::Leaves { four, from, to }, stones.to_vec(), &after.line)
            }
            _ => said(
                Remark::Allows(attack, first),
                stones_of_attack(&next, &after.line),
                &after.line,
            ),
        };
    }
    if let Some((attack, first)) = had {
        return said(
            Remark::Had(attack, first),
            stones_of_attack(position, &before.line),
            &before.line,
        );
    }
    // Only what sets the better move apart is a reason.
    let advantage = |color| {
        let (best, mut threats) = (before.best?.point()?, Sight::of(position));
        let (better, own) =
            (threats.makes(best, color), played.point().map(|it| threats.makes(it, color)));
        Some((
            as_attack(better).filter(|_| own < Some(better))?,
            stones_joined(position, best, color),
        ))
    };
    let reply = after
        .best
        .and_then(Move::point)
        .and_then(|it| Some((as_attack(Sight::of(&next).makes(it, !mover))?, it)));
    let is_far = played.point().is_some_and(|point| is_far_from_the_stones(position, point));
    match (advantage(!mover), advantage(mover), reply) {
        (Some((attack, stones)), ..) => said(Remark::BetterStops(attack), stones, &before.line),
        (_, Some((attack, stones)), _) => said(Remark::BetterMakes(attack), stones, &before.line),
        (.., Some((attack, at))) => {
            said(Remark::Invites(attack, at), stones_joined(&next, at, !mover), &after.line)
        }
        _ if is_far => said(Remark::Far, Vec::new(), &before.line),
        _ => {
            let (own, theirs) =
                (stones_of_attack(position, &before.line), stones_of_attack(&next, &after.line));
            match after.best.and_then(Move::point).filter(|_| !theirs.is_empty()) {
                Some(at) if before.score < 0 || own.is_empty() => {
                    said(Remark::Concedes(at), theirs, &after.line)
                }
                _ if !own.is_empty() => said(Remark::Prepares, own, &before.line),
                _ => said(Remark::Better, own, &before.line),
            }
        }
    }
}
