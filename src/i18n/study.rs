//! Studies, the explorer, and the engine's lines.

use gomoku_engine::{Analysis, Proof};
use gomoku_rules::{ClassicOpening, Color, Move, Point, Position};

use super::{Locale, t, tables::table};
use crate::protocol::{
    ChapterTitle, Explored, ExploredMove, Proofs, RoomName, Source, StudySummary,
};

/// For the side to move. Only a certain result is 0.
pub fn percent(analysis: &Analysis) -> u8 {
    (100.0 * analysis.expectation())
        .round()
        .clamp(f64::from(analysis.score > -Analysis::DECISIVE), 99.0) as u8
}

/// The opening that a third stone would make.
fn opening_after(position: &Position, third: Point) -> Option<ClassicOpening> {
    let board = Some(position.board())
        .filter(|it| it.stone_count() == 2 && position.to_move() == Color::Black)?;
    let stone = |color| board.stones().find(|it| it.1 == color).map(|it| it.0);
    ClassicOpening::of_moves(
        board.size(),
        [stone(Color::Black)?, stone(Color::White)?, third].map(Move::Stone),
    )
}

impl Locale {
    pub fn opening_name(self, opening: ClassicOpening) -> String {
        t!(self, "opening-name", code = opening.to_string())
    }

    pub fn played(self, played: Move) -> String {
        played.point().map_or_else(|| t!(self, "move-pass"), |point| point.to_string())
    }

    pub fn move_list(self, moves: &[Move]) -> String {
        Vec::from_iter(moves.iter().map(|&it| self.played(it))).join(" ")
    }

    /// Its score, and up to this many of its moves.
    pub fn engine_line(self, analysis: &Analysis, moves: usize) -> String {
        let score = match analysis.score {
            Analysis::DECISIVE => t!(self, "analysis-wins"),
            score if score == -Analysis::DECISIVE => t!(self, "analysis-loses"),
            _ => format!("{:>3}%", percent(analysis)),
        };
        format!("{score} {}", self.move_list(&analysis.line[..moves.min(analysis.line.len())]))
    }

    pub fn proofs(self, Proofs { mover, fours, threats }: &Proofs) -> String {
        let (key, line) = match (fours, threats) {
            (Proof::Win(line), _) => ("proof-fours", &line[..]),
            (_, Some(Proof::Win(line))) => ("proof-threats", &line[..]),
            (_, Some(Proof::Refuted)) => ("proof-neither", &[][..]),
            (Proof::Refuted, _) => ("proof-no-fours", &[][..]),
            _ => ("proof-unknown", &[][..]),
        };
        t!(self, key, color = self.color(*mover), line = self.move_list(line))
    }

    pub fn study_title(self, title: &Option<RoomName>) -> String {
        title.as_ref().map_or_else(|| t!(self, "study-untitled"), RoomName::to_string)
    }

    pub fn chapter_title(
        self,
        ChapterTitle { title, names }: &ChapterTitle,
        index: usize,
    ) -> String {
        let players = || {
            Some(t!(self, "lobby-versus", one = names.black.clone()?, other = names.white.clone()?))
        };
        title
            .clone()
            .or_else(players)
            .unwrap_or_else(|| t!(self, "study-chapter", number = index + 1))
    }

    pub fn studies_table(self, all: &[StudySummary]) -> String {
        let row = |it: &StudySummary| {
            let access = t!(self, "study-access", access = it.access.to_string());
            [
                it.id.to_string(),
                self.study_title(&it.title),
                it.owner.1.to_string(),
                access,
                it.updated.date(),
            ]
        };
        table(&t!(self, "table-studies"), all.iter().map(row), &t!(self, "studies-none"))
    }

    pub fn explorer_title(self, found: &Explored) -> String {
        let source = match found.asked.source {
            Source::Public => "explorer-public",
            Source::Own => "explorer-own",
            Source::Study(_) => "explorer-study",
        };
        Vec::from_iter(
            [t!(self, source)].into_iter().chain(found.asked.rule.map(|it| self.rule(it))),
        )
        .join(" · ")
    }

    /// A heading and a line for each move, or one line that says why there are none.
    pub fn explorer_table(self, found: &Explored) -> String {
        let row = |&ExploredMove { at, results: it }| {
            let share =
                |count: u32| format!("{:.0}%", 100.0 * f64::from(count) / f64::from(it.games));
            let [black, draws, white] = [it.black, it.draws, it.white].map(|count| {
                if it.black + it.draws + it.white > 0 { share(count) } else { "-".into() }
            });
            let name = opening_after(&found.asked.position, at).map(|it| self.opening_name(it));
            [at.to_string(), it.games.to_string(), black, draws, white, name.unwrap_or_default()]
        };
        let limit = crate::explorer::INDEXED_MOVES;
        let is_too_deep = found.asked.source == Source::Public
            && found.asked.position.board().stone_count() >= limit;
        table(
            &t!(self, "table-explorer"),
            found.moves.iter().map(row),
            &t!(self, if is_too_deep { "explorer-too-deep" } else { "explorer-none" }, limit),
        )
    }
}
