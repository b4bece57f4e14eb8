//! The engine's network in floating point, and the gradients of its loss.

use gomoku_engine::training::{
    PatternReader, Sample,
    layout::{
        self, Factors, HIDDEN, MOVE_TERMS, POLICY_BIAS, POLICY_HEAD, SECOND, SECOND_BIAS,
        SECOND_VALUE, UNIT, VALUE, WIDTH,
    },
};
use gomoku_rules::{Color, Point, Size, Variant};

use super::{
    examples::{Example, logistic},
    row::{Row, ZERO, add, dot, map},
};

const POINT_LIMIT: f32 = layout::POINT_LIMIT as f32 / UNIT as f32;
const INPUT_LIMIT: f32 = layout::INPUT_LIMIT as f32 / UNIT as f32;
const POOL_SHARE: f32 = 1.0 / layout::POOL_DIVISOR as f32;

/// Cross-entropies.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: f64,
    pub moves: f64,
}

impl Loss {
    /// How much the choice of move counts, beside the value.
    pub const SHARE_OF_MOVES: f32 = 0.1;
}

/// The network's outputs for one position, layer by layer.
pub struct Activations {
    input: Row,
    hidden: Row,
    second: Row,
    policy_head: Row,
    pub value: f32,
    pub policies: Vec<f32>,
}

pub struct Model {
    size: Size,
    reader: PatternReader,
    factors: Vec<Factors>,
    rows: Vec<Row>,
    row_gradients: Vec<Row>,
    empty_pool: Row,
    /// The gradient of the pool, summed over the batch. The empty board's is the opposite.
    pool_gradient: Row,
    /// Of the position that was read last.
    patterns: Vec<[u16; 4]>,
    points: Vec<Row>,
}

impl Model {
    pub fn new(variant: Variant, mover: Color) -> Model {
        Model {
            size: variant.size(),
            reader: PatternReader::new(variant.size()),
            factors: layout::factors(variant, mover).collect(),
            rows: vec![ZERO; layout::PATTERNS],
            row_gradients: vec![ZERO; layout::PATTERNS],
            empty_pool: ZERO,
            pool_gradient: ZERO,
            patterns: Vec::new(),
            points: Vec::new(),
        }
    }

    /// Must follow every change to the weights.
    pub fn load(&mut self, weights: &[Row]) {
        for (row, factors) in self.rows.iter_mut().zip(&self.factors) {
            let mut sum = ZERO;
            factors.iter().for_each(|&it| add(&mut sum, &weights[usize::from(it)], 1.0));
            *row = sum;
        }
        self.empty_pool = self.pool(None);
    }

    fn pool(&mut self, sample: Option<&Sample>) -> Row {
        self.reader.read(sample, &mut self.patterns);
        self.points.resize(self.patterns.len(), ZERO);
        let mut pool = ZERO;
        for (point, patterns) in self.points.iter_mut().zip(&self.patterns) {
            let mut sum = ZERO;
            patterns.iter().for_each(|&it| add(&mut sum, &self.rows[usize::from(it)], 1.0));
            *point = map(&sum, &sum, |sum, _| sum.clamp(0.0, POINT_LIMIT));
            add(&mut pool, point, 1.0);
        }
        pool
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.width()) + usize::from(point.column())
    }

    pub fn forward(&mut self, weights: &[Row], sample: &Sample) -> Activations {
        let layer = |first: usize, input: &Row, bias: &Row, least: f32| {
            Row(std::array::from_fn(|at| {
                (dot(&weights[first + at], input) + bias.0[at]).clamp(least, INPUT_LIMIT)
            }))
        };
        let input = map(&self.pool(Some(sample)), &self.empty_pool, |pool, empty| {
            ((pool - empty) * POOL_SHARE).clamp(-INPUT_LIMIT, INPUT_LIMIT)
        });
        let mut bias = ZERO;
        sample.bias_rows.iter().for_each(|&it| add(&mut bias, &weights[usize::from(it)], 1.0));
        let hidden = layer(HIDDEN, &input, &bias, 0.0);
        let second = layer(SECOND, &hidden, &weights[SECOND_BIAS], 0.0);
        let value = dot(&hidden, &weights[VALUE]) + dot(&second, &weights[SECOND_VALUE]);
        let policy_head = layer(POLICY_HEAD, &hidden, &weights[POLICY_BIAS], -INPUT_LIMIT);
        let policy = |&(point, terms): &(Point, [u8; 3])| {
            let terms =
                terms.iter().map(|&term| place_of(term)).map(|(row, at)| weights[row].0[at]);
            dot(&self.points[self.index(point)], &policy_head) + terms.sum::<f32>()
        };
        let policies = sample.moves.iter().map(policy).collect();
        Activations { input, hidden, second, policy_head, value, policies }
    }

    /// Adds to the gradients. Those of the patterns wait for [`Model::finish_batch`].
    pub fn learn(&mut self, weights: &[Row], example: &Example, gradients: &mut [Row]) -> Loss {
        let Example { sample, expected, best } = example;
        let pass = self.forward(weights, sample);
        let prediction = logistic(pass.value).clamp(1e-6, 1.0 - 1e-6);
        let value = -expected * prediction.ln() - (1.0 - expected) * (1.0 - prediction).ln();
        let (mut loss, mut second) = (Loss { value: value.into(), moves: 0.0 }, ZERO);
        add(&mut gradients[SECOND_VALUE], &pass.second, prediction - expected);
        add(&mut second, &weights[SECOND_VALUE], prediction - expected);
        let second = through_clamp(&second, &pass.second, 0.0, INPUT_LIMIT);
        add(&mut gradients[SECOND_BIAS], &second, 1.0);
        let mut hidden = backprop_layer(SECOND, weights, &pass.hidden, &second, gradients);
        add(&mut gradients[VALUE], &pass.hidden, prediction - expected);
        add(&mut hidden, &weights[VALUE], prediction - expected);

        if let Some(best) = *best {
            let top = pass.policies.iter().copied().fold(f32::MIN, f32::max);
            let odds: Vec<_> = pass.policies.iter().map(|policy| (policy - top).exp()).collect();
            let (total, mut policy_head) = (odds.iter().sum::<f32>(), ZERO);
            loss.moves = (total.ln() + top - pass.policies[best]).into();
            for (at, &(point, terms)) in sample.moves.iter().enumerate() {
                let gradient = Loss::SHARE_OF_MOVES * (odds[at] / total - f32::from(at == best));
                for (row, at) in terms.map(place_of) {
                    gradients[row].0[at] += gradient;
                }
                let point = self.index(point);
                add(&mut policy_head, &self.points[point], gradient);
                self.backprop_point(point, &pass.policy_head, gradient);
            }
            let policy_head =
                through_clamp(&policy_head, &pass.policy_head, -INPUT_LIMIT, INPUT_LIMIT);
            add(&mut gradients[POLICY_BIAS], &policy_head, 1.0);
            add(
                &mut hidden,
                &backprop_layer(POLICY_HEAD, weights, &pass.hidden, &policy_head, gradients),
                1.0,
            );
        }

        let hidden = through_clamp(&hidden, &pass.hidden, 0.0, INPUT_LIMIT);
        sample.bias_rows.iter().for_each(|&it| add(&mut gradients[usize::from(it)], &hidden, 1.0));
        let input = backprop_layer(HIDDEN, weights, &pass.input, &hidden, gradients);
        let input = through_clamp(&input, &pass.input, -INPUT_LIMIT, INPUT_LIMIT);
        add(&mut self.pool_gradient, &input, POOL_SHARE);
        (0..self.points.len()).for_each(|point| self.backprop_point(point, &input, POOL_SHARE));
        loss
    }

    /// Passes the gradient of a point's clipped numbers to its four patterns.
    #[inline(always)]
    fn backprop_point(&mut self, point: usize, gradient: &Row, times: f32) {
        let gradient = through_clamp(gradient, &self.points[point], 0.0, POINT_LIMIT);
        for pattern in self.patterns[point] {
            add(&mut self.row_gradients[usize::from(pattern)], &gradient, times);
        }
    }

    pub fn finish_batch(&mut self, gradients: &mut [Row]) {
        let pool = std::mem::replace(&mut self.pool_gradient, ZERO);
        self.pool(None);
        (0..self.points.len()).for_each(|point| self.backprop_point(point, &pool, -1.0));
        for (gradient, factors) in self.row_gradients.iter_mut().zip(&self.factors) {
            if gradient.0.iter().fold(false, |any, &it| any | (it != 0.0)) {
                factors.iter().for_each(|&it| add(&mut gradients[usize::from(it)], gradient, 1.0));
                *gradient = ZERO;
            }
        }
    }
}

fn place_of(term: u8) -> (usize, usize) {
    (MOVE_TERMS + usize::from(term) / WIDTH, usize::from(term) % WIDTH)
}

/// A number at its limit passes no gradient on.
#[inline(always)]
fn through_clamp(gradient: &Row, numbers: &Row, least: f32, most: f32) -> Row {
    map(
        gradient,
        numbers,
        |gradient, number| if (least < number) & (number < most) { gradient } else { 0.0 },
    )
}

/// Adds to the gradients of a layer's weights, and returns that of its input.
fn backprop_layer(
    first: usize,
    weights: &[Row],
    input: &Row,
    gradient: &Row,
    gradients: &mut [Row],
) -> Row {
    let mut earlier = ZERO;
    for (at, &gradient) in gradient.0.iter().enumerate() {
        add(&mut gradients[first + at], input, gradient);
        add(&mut earlier, &weights[first + at], gradient);
    }
    earlier
}
