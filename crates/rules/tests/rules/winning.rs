//! The win check against a plain scan of the whole board.

use gomoku_rules::{Board, Color, Illegal, Outcome, Point, Position, Reason, Size, Variant};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

fn scan(board: &Board) -> Option<Color> {
    let stone = |column: i32, row: i32| Point::new(column, row).and_then(|point| board.get(point));
    for (column, row) in (0..15).flat_map(|column| (0..15).map(move |row| (column, row))) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let first = stone(column, row);
            if first.is_some()
                && (1..5).all(|step| stone(column + right * step, row + up * step) == first)
            {
                return first;
            }
        }
    }
    None
}

#[test]
fn agrees_with_a_whole_board_scan_after_every_move() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut overlines = 0;
    for _ in 0..300 {
        let mut points: Vec<Point> = Size::STANDARD.points().collect();
        points.shuffle(&mut rng);
        let mut position = Position::new(Variant::default());
        for point in points {
            position.place(point).unwrap();
            let winner = position.outcome().and_then(|outcome| outcome.winner);
            assert_eq!(winner, scan(position.board()));
            if let Some(run) = position.winning_run() {
                assert!(run.points().any(|at| at == point));
                assert!(run.points().all(|at| position.board().get(at) == winner));
                overlines += usize::from(run.length() > 5);
                break;
            }
        }
    }
    assert!(overlines > 0, "the games should include wins by six or more");
}

#[test]
fn a_full_board_draws() {
    // Pairs of columns, shifted on every row, never line up more than two.
    let (black, white): (Vec<Point>, Vec<Point>) =
        Size::STANDARD.points().partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    let mut position = Position::new(Variant::default());
    for (index, &point) in black.iter().enumerate() {
        position.place(point).unwrap();
        if let Some(&reply) = white.get(index) {
            position.place(reply).unwrap();
        }
    }
    assert_eq!(position.outcome(), Some(Outcome::draw(Reason::FullBoard)));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let (h8, p1) = ("h8".parse().unwrap(), "p1".parse().unwrap());
    let mut position = Position::new(Variant::default());
    position.place(h8).unwrap();
    let before = position.clone();
    assert_eq!(position.place(h8), Err(Illegal::Occupied(h8)));
    assert_eq!(position.place(p1), Err(Illegal::OffBoard(p1)));
    assert_eq!(position, before);
}
