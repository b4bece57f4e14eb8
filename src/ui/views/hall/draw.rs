//! The frame of a hall: its terms, its state, the names of the sheets, and the podium.

use ratatui::{layout::Rect, style::Style};
use strum::VariantArray;

use super::{HallScreen, Sheet, tables, wall};
use crate::{
    client::Hall,
    i18n::t,
    protocol::{Timestamp, TournamentStatus},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, inset, take_bottom, take_left, take_right, take_top},
        views::view::Context,
    },
};

const MIN_COLUMNS_FOR_SIDE_CHAT: u16 = 76;
const MIN_CHAT_COLUMNS: u16 = 26;
const MAX_SHEET_COLUMNS: u16 = 70;
const CHAT_ROWS: u16 = 4;
const MIN_ROWS_FOR_CHAT: u16 = 12;
const PODIUM_ROWS: u16 = 5;
const MIN_ROWS_FOR_PODIUM: u16 = 9;

pub(super) struct Panes {
    pub head: Rect,
    tabs: Rect,
    sheet: Rect,
    pub chat: Rect,
}

impl HallScreen {
    pub(super) fn panes(&self, cx: Context<'_>) -> Panes {
        let mut sheet = inset(cx.body, 1, 0);
        let is_wide = sheet.width >= MIN_COLUMNS_FOR_SIDE_CHAT;
        // Two rows of boards need all the rest of a usual window.
        let head_rows = if self.sheet == Sheet::Boards { 2 } else { 3 + u16::from(!is_wide) };
        let (head, tabs) = (take_top(&mut sheet, head_rows), take_top(&mut sheet, 1));
        let chat = match self.sheet {
            Sheet::Crosstable | Sheet::Boards => Rect::ZERO,
            _ if is_wide => {
                let columns = MIN_CHAT_COLUMNS.max(sheet.width.saturating_sub(MAX_SHEET_COLUMNS));
                let chat = take_right(&mut sheet, columns);
                take_right(&mut sheet, 2);
                chat
            }
            _ if sheet.height >= MIN_ROWS_FOR_CHAT => take_bottom(&mut sheet, CHAT_ROWS),
            _ => Rect::ZERO,
        };
        Panes { head, tabs, sheet, chat }
    }

    pub(super) fn draw_panes(&self, canvas: &mut Canvas<'_>, hall: Hall<'_>, cx: Context<'_>) {
        let Panes { head, tabs, mut sheet, .. } = self.panes(cx);
        draw_head(canvas, head, hall);
        self.draw_tabs(canvas, tabs);
        if !canvas.shows(sheet) {
            return;
        }
        let row = self.row(hall);
        canvas.target(sheet, Target::Row(row, None));
        match self.sheet {
            Sheet::Standings => {
                if hall.status() == TournamentStatus::Over && sheet.height >= MIN_ROWS_FOR_PODIUM {
                    draw_podium(canvas, take_top(&mut sheet, PODIUM_ROWS), hall);
                }
                tables::draw_standings(canvas, sheet, hall, row, self.selected.is_some());
            }
            Sheet::Games => tables::draw_games(canvas, sheet, hall, self.round(hall), row),
            Sheet::Crosstable => tables::draw_crosstable(canvas, sheet, hall, self.back, row),
            Sheet::Boards => wall::draw(canvas, sheet, hall, row),
            Sheet::Log => tables::draw_log(canvas, sheet, hall, row),
        }
    }

    /// Where they do not all fit, the first are left out until the open one does.
    fn draw_tabs(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let labels: Vec<_> = Sheet::VARIANTS
            .iter()
            .map(|&it| format!(" {} ", t!(canvas.locale, it.into())))
            .collect();
        let open = self.sheet as usize;
        let first = (0..open)
            .find(|&first| canvas.width(&labels[first..=open].concat()) <= area.width)
            .unwrap_or(open);
        for (index, label) in labels.iter().enumerate().skip(first) {
            let spot = take_left(&mut area, canvas.width(label));
            canvas.put(
                spot,
                label,
                if index == open { canvas.theme.accent.reversed() } else { Style::new() },
            );
            canvas.target(spot, Target::ViewKey(Key::Char(char::from(b'1' + index as u8))));
        }
    }
}

fn draw_head(canvas: &mut Canvas<'_>, mut area: Rect, hall: Hall<'_>) {
    let (locale, theme) = (canvas.locale, canvas.theme);
    let organiser = hall
        .organiser
        .as_ref()
        .map(|it| format!(" · {}", t!(locale, "hall-by", name = it.1.as_str())));
    // A narrow window has no title.
    let name = hall
        .terms
        .name
        .as_ref()
        .filter(|_| area.width < MIN_COLUMNS_FOR_SIDE_CHAT)
        .map(|name| format!("{name} · "));
    canvas.put(
        take_top(&mut area, 1),
        &(name.unwrap_or_default()
            + &locale.tournament_terms(&hall.terms)
            + &organiser.unwrap_or_default()),
        theme.faint,
    );
    canvas.put(
        take_top(&mut area, 1),
        &locale.tournament_status(&hall, Timestamp::now()),
        Style::new().bold(),
    );
    canvas.paragraph(area, &hall.advice().unwrap_or_default(), theme.good);
}

/// The winner stands in the middle. Those who share a rank stand equally high.
fn draw_podium(canvas: &mut Canvas<'_>, mut area: Rect, hall: Hall<'_>) {
    take_bottom(&mut area, 1);
    let columns = area.width / 3;
    for place in [1, 0, 2] {
        let mut step = inset(take_left(&mut area, columns), 1, 0);
        let Some(placing) = hall.view.standings.get(place) else { continue };
        let block = take_bottom(&mut step, 4 - placing.rank.min(3) as u16);
        let style =
            if placing.rank == 1 { canvas.theme.accent } else { canvas.theme.faint }.reversed();
        canvas.fill(block, style);
        let name = hall.entrants[placing.entrant].name.as_str();
        for (mut line, text, style) in [
            (take_bottom(&mut step, 1), name, Style::new().bold()),
            (block, &placing.rank.to_string(), style),
        ] {
            let indent = line.width.saturating_sub(canvas.width(text)) / 2;
            take_left(&mut line, indent);
            canvas.put(line, text, style);
        }
    }
}
