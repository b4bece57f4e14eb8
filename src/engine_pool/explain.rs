//! Explains why a reviewed move is bad, from the shapes on the board.

use gomoku_engine::{Analysis, Forced, Makes, Sight};
use gomoku_rules::{Move, Point, Position};

use crate::protocol::{Attack, Remark};

pub(super) fn after_move(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.play(played).ok();
    next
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

/// The remark, and the line that shows it. `before` is for the mover, and `after` for the opponent.
pub fn explain(
    position: &Position,
    played: Move,
    before: &Analysis,
    after: &Analysis,
) -> (Option<Remark>, Vec<Move>) {
    let (mover, next) = (position.to_move(), after_move(position, played));
    let mut threats = Sight::of(position);
    let refutation = attack(&next, after).map(|(attack, first)| {
        let rows = Sight::of(&next).rows();
        let unanswered = rows
            .iter()
            .find(|row| row.color != mover && matches!(attack, Attack::Five | Attack::OpenFour));
        match unanswered.map(|row| (row.is_four, &row.stones[..])) {
            Some((four, &[one, .., other])) => Remark::Leaves { four, from: one, to: other },
            _ => Remark::Allows(attack, first),
        }
    });
    let remark = match (attack(position, before), refutation, before.best.and_then(Move::point)) {
        _ if next.losing_foul().is_some() => Remark::Foul,
        (_, Some(refutation), _) => return (Some(refutation), after.line.clone()),
        (Some((attack, first)), ..) => Remark::Had(attack, first),
        (.., Some(best)) => {
            // Only what sets the better move apart is a reason.
            let mut advantage = |color| {
                let (better, own) =
                    (threats.makes(best, color), played.point().map(|it| threats.makes(it, color)));
                as_attack(better).filter(|_| own < Some(better))
            };
            advantage(mover)
                .map(Remark::BetterMakes)
                .or(advantage(!mover).map(Remark::BetterStops))
                .unwrap_or(Remark::Better)
        }
        _ => Remark::Better,
    };
    (Some(remark), before.line.clone())
}
