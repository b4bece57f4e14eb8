//! The engine's own board, and the command that brings it up to date with the game.

use gomoku_rules::{Color, Game, Move, Point, Size};

use super::reply::{Cell, Reply};

/// What the engine has on its board. Many engines add a `BOARD` to it, and do not clear it first.
pub enum EngineBoard {
    /// After `START` or `RESTART`.
    Empty,
    /// The moves that it was asked about, and its answer, whether or not that was played.
    Moves(Vec<Move>),
    /// The protocol does not say what is left after `SWAP2BOARD`, or a faulty answer.
    Unknown,
}

/// A command that asks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Begin,
    Turn(Point),
    Board,
    Swap2Board,
}

impl EngineBoard {
    pub fn after(request: Request, game: &Game, reply: &Reply) -> EngineBoard {
        if let Reply::Cells(cells) = reply
            && let [cell] = cells[..]
            && let Some(point) = cell.point(game.variant().size())
            && request != Request::Swap2Board
        {
            return EngineBoard::Moves(game.moves().chain([Move::Stone(point)]).collect());
        }
        EngineBoard::Unknown
    }

    /// `None` if the board must be cleared first.
    pub fn request(&self, game: &Game, swap2: bool) -> Option<Request> {
        match self {
            EngineBoard::Empty => Some(Request::on_empty_board(game, swap2)),
            EngineBoard::Moves(known) if !swap2 => only_new_stone(known, game).map(Request::Turn),
            _ => None,
        }
    }
}

fn only_new_stone(known: &[Move], game: &Game) -> Option<Point> {
    let mut moves = game.moves();
    let last = moves.next_back()?.point()?;
    moves.eq(known.iter().copied()).then_some(last)
}

impl Request {
    /// Managers open with `BEGIN` and `TURN`, so not every engine expects a shorter `BOARD`.
    pub fn on_empty_board(game: &Game, swap2: bool) -> Request {
        if swap2 {
            Request::Swap2Board
        } else if game.moves().all(|played| played == Move::Pass) {
            Request::Begin
        } else {
            only_new_stone(&[], game).map_or(Request::Board, Request::Turn)
        }
    }

    pub fn command(self) -> &'static str {
        match self {
            Request::Begin => "BEGIN",
            Request::Turn(_) => "TURN",
            Request::Board => "BOARD",
            Request::Swap2Board => "SWAP2BOARD",
        }
    }

    pub fn lines(self, game: &Game) -> Vec<String> {
        let (command, size) = (self.command().to_owned(), game.variant().size());
        match self {
            Request::Begin => vec![command],
            Request::Turn(point) => vec![format!("{command} {}", Cell::of(point, size))],
            Request::Board | Request::Swap2Board => {
                let colors = Color::ALL.into_iter().cycle();
                let stones = game.moves().zip(colors).filter_map(|(played, color)| {
                    Some(self.stone_line(played.point()?, size, color == game.position().to_move()))
                });
                [command].into_iter().chain(stones).chain(["DONE".into()]).collect()
            }
        }
    }

    fn stone_line(self, point: Point, size: Size, own: bool) -> String {
        let cell = Cell::of(point, size);
        match (self, own) {
            (Request::Swap2Board, _) => cell.to_string(),
            (_, true) => format!("{cell},1"),
            (_, false) => format!("{cell},2"),
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Variant;

    use super::*;

    fn game(moves: &str) -> Game {
        let actions = moves.split_whitespace().map(|word| word.parse().unwrap());
        Game::replay(Variant::default(), actions).unwrap()
    }

    fn lines_sent(board: &EngineBoard, moves: &str) -> Option<String> {
        let game = game(moves);
        board.request(&game, false).map(|request| request.lines(&game).join("|"))
    }

    fn answered(request: Request, moves: &str, reply: &str) -> EngineBoard {
        EngineBoard::after(request, &game(moves), &Reply::parse(reply).unwrap())
    }

    #[test]
    fn an_empty_board_takes_any_position() {
        for (moves, lines) in [
            ("", "BEGIN"),
            ("pass", "BEGIN"),
            ("h8", "TURN 7,7"),
            ("h8 pass", "BOARD|7,7,1|DONE"),
            ("h8 a15 h9", "BOARD|7,7,2|0,0,1|7,6,2|DONE"),
        ] {
            assert_eq!(lines_sent(&EngineBoard::Empty, moves).as_deref(), Some(lines));
        }
    }

    #[test]
    fn turn_is_only_for_one_stone_after_the_engines_answer() {
        let board = answered(Request::Board, "h8 a15 h9", "1,0");
        assert_eq!(lines_sent(&board, "h8 a15 h9 b15 h10").as_deref(), Some("TURN 7,5"));
        assert_eq!(board.request(&game("h8 a15 h9 b15 h10"), true), None);
        for (moves, why) in [
            ("h8 a15 h9", "the answer was refused"),
            ("h8 a15 h10", "a takeback came before the answer"),
            ("h8 a15 h9 c15 h10", "another move was played"),
            ("h8 a15 g9 b15 h10", "an earlier move was changed"),
            ("h8 a15 h9 b15 pass", "the opponent passed"),
            ("h8 a15 h9 b15 h10 pass h11", "the bridge passed for the engine"),
        ] {
            assert_eq!(lines_sent(&board, moves), None, "{why}");
        }
    }

    #[test]
    fn swap2_and_faulty_answers_leave_the_board_unknown() {
        for (request, reply) in
            [(Request::Swap2Board, "1,0"), (Request::Board, "1,0 2,0"), (Request::Board, "-1,0")]
        {
            assert_eq!(
                lines_sent(&answered(request, "h8 a15 h9", reply), "h8 a15 h9 b15 h10"),
                None
            );
        }
    }
}
