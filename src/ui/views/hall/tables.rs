//! The sheets of a hall that are lists.

use ratatui::{layout::Rect, style::Style};

use crate::{
    client::Hall,
    i18n::{crosstable_cell, t},
    protocol::{Placing, Points, Timestamp, TournamentStatus},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_left, take_right, take_top},
        widgets::visible_rows,
    },
};

const NUMBER_COLUMNS: u16 = 4;
const FIGURE_COLUMNS: u16 = 7;
const MIN_NAME_COLUMNS: u16 = 17;
const CELL_COLUMNS: u16 = 6;

/// Returns the space after the number.
fn start_row(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    index: usize,
    selected: Option<usize>,
    number: usize,
) -> Rect {
    let is_selected = Some(index) == selected;
    canvas.target(line, Target::Row(index, is_selected.then_some(Key::Enter)));
    if is_selected {
        canvas.fill(line, canvas.theme.selected);
    }
    canvas.put(take_left(&mut line, 1), if is_selected { "▸" } else { " " }, Style::new());
    canvas.put(take_left(&mut line, NUMBER_COLUMNS), &format!("{number:>3}"), Style::new());
    line
}

fn draw_name(canvas: &mut Canvas<'_>, area: Rect, hall: Hall<'_>, entrant: usize) {
    let (locale, is_me) = (canvas.locale, hall.entrants[entrant].player == hall.client.me().id);
    let rest = canvas.put(
        area,
        &locale.entrant_name(&hall, entrant),
        if is_me { Style::new().bold() } else { Style::new() },
    );
    canvas.put(rest, &format!(" {}", locale.entrant_state(&hall, entrant)), canvas.theme.faint);
}

/// A heading's message, and the figure under it.
type Column = (&'static str, fn(Hall<'_>, &Placing) -> String);

/// In the order in which they decide.
fn columns(hall: Hall<'_>) -> Vec<Column> {
    let points: Column = ("column-points", |_, it| it.points.to_string());
    let games: Column = ("column-games", |_, it| it.games.to_string());
    let berger: Column = ("column-berger", |_, it| it.sonneborn_berger.to_string());
    match hall.status() {
        TournamentStatus::Open => {
            vec![("column-rating", |hall, it| hall.entrants[it.entrant].rating.to_string())]
        }
        _ if hall.is_swiss() => vec![
            points,
            ("column-buchholz", |_, it| it.buchholz.to_string()),
            ("column-cut", |_, it| it.buchholz_cut.to_string()),
            berger,
        ],
        _ => vec![points, games, berger],
    }
}

pub(super) fn draw_standings(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    hall: Hall<'_>,
    row: usize,
    has_moved: bool,
) {
    let (locale, theme, mut columns) = (canvas.locale, canvas.theme, columns(hall));
    columns.truncate(
        usize::from(
            area.width.saturating_sub(1 + NUMBER_COLUMNS + MIN_NAME_COLUMNS) / FIGURE_COLUMNS,
        )
        .max(1),
    );
    let mut heading = take_top(&mut area, 1);
    columns.iter().rev().for_each(|it| {
        _ = canvas.put_right(
            take_right(&mut heading, FIGURE_COLUMNS),
            &t!(locale, it.0),
            theme.faint,
        )
    });
    take_left(&mut heading, 1 + NUMBER_COLUMNS);
    canvas.put(
        heading,
        &t!(locale, "tournament-players", count = hall.player_count()),
        theme.faint,
    );
    for (index, placing, line) in visible_rows(&hall.view.standings, row, area) {
        let mut rest =
            start_row(canvas, line, index, Some(row).filter(|_| has_moved), placing.rank);
        for (at, (_, figure)) in columns.iter().enumerate().rev() {
            canvas.put_right(
                take_right(&mut rest, FIGURE_COLUMNS),
                &figure(hall, placing),
                if at == 0 { Style::new().bold() } else { Style::new() },
            );
        }
        draw_name(canvas, rest, hall, placing.entrant);
    }
}

pub(super) fn draw_games(
    canvas: &mut Canvas<'_>,
    area: Rect,
    hall: Hall<'_>,
    round: usize,
    row: usize,
) {
    let (locale, pairings) = (canvas.locale, hall.round_or_draft(round));
    if pairings.is_empty() {
        canvas.paragraph(area, &t!(locale, "hall-no-pairings"), canvas.theme.faint);
        return;
    }
    let area = canvas.heading(area, &locale.round_title(&hall, round));
    for (index, pairing, line) in visible_rows(pairings, row, area) {
        let rest = start_row(canvas, line, index, Some(row), index + 1);
        let rest = match pairing.result {
            None if pairing.room.is_some() => canvas.put_right(
                rest,
                &t!(locale, "table-playing"),
                if index == row { Style::new() } else { canvas.theme.good },
            ),
            None => rest,
            result => canvas.put_right(rest, &locale.pairing_result(result), Style::new()),
        };
        canvas.put(rest, &locale.pairing(&hall, pairing), Style::new());
    }
}

/// It shows the latest rounds that fit, less `back`. An arena's columns are each player's own games.
pub(super) fn draw_crosstable(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    hall: Hall<'_>,
    back: usize,
    row: usize,
) {
    let (theme, encounters, lines) = (canvas.theme, hall.encounters(), hall.view.lines());
    let name_columns = MIN_NAME_COLUMNS.min(area.width / 3);
    let skipped = 1 + NUMBER_COLUMNS + name_columns + CELL_COLUMNS + 2;
    let fit = usize::from(area.width.saturating_sub(skipped) / CELL_COLUMNS);
    let count = if hall.is_arena() {
        encounters.iter().map(Vec::len).max().unwrap_or(0)
    } else {
        hall.rounds.len()
    };
    let first = count.saturating_sub(fit + back);
    let shown = first..count.min(first + fit);
    let mut heading = take_top(&mut area, 1);
    take_left(&mut heading, skipped);
    shown.clone().for_each(|column| {
        _ = canvas.put(
            take_left(&mut heading, CELL_COLUMNS),
            &format!("R{}", column + 1),
            theme.faint,
        )
    });
    for (index, placing, line) in visible_rows(&hall.view.standings, row, area) {
        let mut rest = start_row(canvas, line, index, Some(row), index + 1);
        draw_name(canvas, take_left(&mut rest, name_columns), hall, placing.entrant);
        canvas.put_right(
            take_left(&mut rest, CELL_COLUMNS),
            &placing.points.to_string(),
            Style::new().bold(),
        );
        take_left(&mut rest, 2);
        for column in shown.clone() {
            let (cell, own) = (take_left(&mut rest, CELL_COLUMNS), &encounters[placing.entrant]);
            let Some(it) = (if hall.is_arena() {
                own.get(column)
            } else {
                own.iter().find(|it| it.round == column)
            }) else {
                continue;
            };
            let style = match it.points() {
                _ if index == row || !it.was_played() => Style::new(),
                Points::ONE => theme.good,
                Points::HALF => Style::new(),
                _ => theme.bad,
            };
            canvas.put(cell, &crosstable_cell(it, &lines), style);
        }
    }
}

/// The latest first.
pub(super) fn draw_log(canvas: &mut Canvas<'_>, mut area: Rect, hall: Hall<'_>, row: usize) {
    let (locale, zone) = (canvas.locale, 60 * i64::from(hall.client.preferences().minutes_east));
    if hall.progress.log.is_empty() {
        canvas.paragraph(area, &t!(locale, "hall-no-log"), canvas.theme.faint);
    }
    for entry in hall.progress.log.iter().rev().skip(row).take(area.height.into()) {
        let at = Timestamp(entry.at.0 + zone).format("%m-%d %H:%M");
        area = canvas.paragraph(
            area,
            &format!("{at}  {}", locale.decision(&hall, &entry.decision)),
            Style::new(),
        );
    }
}
