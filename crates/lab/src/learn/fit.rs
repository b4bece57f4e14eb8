//! Fits a weights file to games of self-play.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use gomoku_engine::fitting::{self, APPEAL_SCALE, COUNT, FINENESS, SCORE_SCALE};
use gomoku_rules::{Color, Move, Position, Rule, Variant};

use super::{
    optimiser::{Example, Schedule, mean_loss, minimise},
    record::Turn,
};

/// The game's result counts for this much of a label, and the search's score for the rest.
const SHARE_OF_RESULT: f32 = 0.3;
/// One example in this many is kept out of the fit, to report the loss on.
const HELD_OUT: usize = 20;
const VALUES: Schedule = Schedule { epochs: 40, rate: 0.003, decay: 2e-4 };
const CHOICES: Schedule = Schedule { epochs: 4, rate: 0.03, decay: 2e-5 };
const WEIGHTS_A_LINE: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Files that `self-play` wrote.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The rule that they were played under.
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Learn only from positions with this colour to move, as renju needs.
    #[arg(long, value_parser = ["black", "white"])]
    mover: Option<String>,
    /// The weights file to write.
    #[arg(long)]
    out: PathBuf,
}

/// A position, and the result expected for its side to move.
struct Value {
    counts: Vec<(u16, i16)>,
    expected: f32,
}

/// The moves of a position, the best first.
struct Choice(Vec<Vec<u16>>);

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Example for Value {
    fn learn(&self, weights: &[f32], slopes: &mut [f32]) -> f32 {
        let counts =
            || self.counts.iter().map(|&(term, count)| (usize::from(term), f32::from(count)));
        let guess = logistic(counts().map(|(term, count)| weights[term] * count).sum())
            .clamp(1e-6, 1.0 - 1e-6);
        counts().for_each(|(term, count)| slopes[term] += (guess - self.expected) * count);
        -self.expected * guess.ln() - (1.0 - self.expected) * (1.0 - guess).ln()
    }
}

impl Example for Choice {
    fn learn(&self, weights: &[f32], slopes: &mut [f32]) -> f32 {
        let logit = |terms: &Vec<u16>| terms.iter().map(|&term| weights[usize::from(term)]).sum();
        let odds: Vec<_> = self.0.iter().map(logit).map(f32::exp).collect();
        let total: f32 = odds.iter().sum();
        for (at, terms) in self.0.iter().enumerate() {
            let slope = odds[at] / total - f32::from(at == 0);
            terms.iter().for_each(|&term| slopes[usize::from(term)] += slope);
        }
        (total / odds[0]).ln()
    }
}

#[derive(Default)]
struct Lessons {
    values: Vec<Value>,
    choices: Vec<Choice>,
}

impl Lessons {
    fn add_game(
        &mut self,
        line: &str,
        variant: Variant,
        mover: Option<Color>,
    ) -> anyhow::Result<()> {
        let turns: Vec<Turn> = line.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let (mut positions, mut last) = (Vec::new(), Position::new(variant));
        for turn in &turns {
            positions.push(last.clone());
            last.play(turn.played)?;
        }
        let winner = last.outcome().and_then(|outcome| outcome.winner);
        for (earlier, turns) in positions.iter().zip(turns.windows(3)) {
            let wanted = mover.is_none_or(|mover| mover == earlier.to_move());
            let Some((best, score)) = turns[2].lesson.filter(|_| wanted) else { continue };
            let Some(terms) = fitting::terms(earlier, &[turns[0].played, turns[1].played]) else {
                continue;
            };
            let result = winner.map_or(0.5, |winner| f32::from(winner == earlier.to_move()));
            let searched = logistic(score as f32 / SCORE_SCALE as f32);
            self.add_value(terms.value, searched + SHARE_OF_RESULT * (result - searched));
            // The longest defence of a lost game is no model to follow.
            if searched > 0.01 {
                self.add_choice(
                    terms
                        .moves
                        .into_iter()
                        .map(|(point, terms)| (Move::Stone(point) == best, terms))
                        .collect(),
                );
            }
        }
        Ok(())
    }

    fn add_value(&mut self, terms: Vec<u16>, expected: f32) {
        let mut counts = [0; COUNT];
        terms.into_iter().for_each(|term| counts[usize::from(term)] += 1);
        let counts = (0..).zip(counts).filter(|&(_, count)| count > 0).collect();
        self.values.push(Value { counts, expected });
    }

    fn add_choice(&mut self, mut moves: Vec<(bool, Vec<u16>)>) {
        if let Some(best) = moves.iter().position(|&(is_best, _)| is_best) {
            moves.swap(0, best);
            self.choices.push(Choice(moves.into_iter().map(|(_, terms)| terms).collect()));
        }
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let variant = Variant::default().with_rule(options.rule)?;
    let mover =
        options.mover.as_deref().map(|it| if it == "black" { Color::Black } else { Color::White });
    let mut lessons = Lessons::default();
    for path in &options.games {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        for (number, line) in (1..).zip(text.lines()) {
            let added = lessons.add_game(line, variant, mover);
            added.with_context(|| format!("{}, line {number}", path.display()))?;
        }
    }
    let values = fit("Evaluation", &lessons.values, &VALUES)?;
    let choices = fit("Move order", &lessons.choices, &CHOICES)?;
    // No term serves both, so each weight is zero in one of them.
    let weight = |(value, choice): (f32, f32)| {
        value * (SCORE_SCALE * FINENESS) as f32 + choice * APPEAL_SCALE as f32
    };
    let weights: Vec<_> =
        values.into_iter().zip(choices).map(|it| (weight(it).round() as i16).to_string()).collect();
    let text: String = weights.chunks(WEIGHTS_A_LINE).map(|line| line.join(" ") + "\n").collect();
    std::fs::write(&options.out, text)
        .with_context(|| format!("cannot write {}", options.out.display()))
}

fn fit<E: Example>(name: &str, examples: &[E], schedule: &Schedule) -> anyhow::Result<Vec<f32>> {
    ensure!(examples.len() >= HELD_OUT, "{} positions are too few to learn from", examples.len());
    let (seen, unseen) = examples.split_at(examples.len() - examples.len() / HELD_OUT);
    let weights = minimise(seen, COUNT, schedule);
    let (before, after) = (mean_loss(unseen, &[0.0; COUNT]), mean_loss(unseen, &weights));
    println!(
        "{name}: {} positions; held-out loss {before:.4} unfitted, {after:.4} fitted",
        examples.len()
    );
    Ok(weights)
}
