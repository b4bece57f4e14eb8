use ratatui::{
    layout::Rect,
    style::Style,
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use super::{
    moderation::player_menu,
    view::{Context, Effect, Layer, View},
};
use crate::{
    i18n::t,
    protocol::{GameFilter, Profile, Query},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_top},
        widgets::Hint,
    },
};

const WIDTH: u16 = 52;
const CHART_ROWS: u16 = 8;
const FIRST_RATING: i32 = 1500;

pub struct ProfileCard {
    profile: Profile,
    /// The rating that is charted.
    selected: usize,
}

impl ProfileCard {
    pub fn new(profile: Profile) -> ProfileCard {
        ProfileCard { profile, selected: 0 }
    }
}

impl View for ProfileCard {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, profile) = (cx.locale, &self.profile);
        let rating_rows =
            if profile.ratings.is_empty() { 2 } else { profile.ratings.len() as u16 + CHART_ROWS };
        let title = locale.player_name(&profile.name, profile.bot);
        let (summary, columns) =
            (locale.record_summary(profile), WIDTH.min(cx.body.width.saturating_sub(4)));
        let rows: usize = summary.iter().map(|it| cx.theme.glyphs.wrap(it, columns, 0).len()).sum();
        let mut area = canvas.window(cx.body, &title, WIDTH, rows as u16 + 1 + rating_rows);
        for line in summary {
            area = canvas.paragraph(area, &line, Style::new());
        }
        take_top(&mut area, 1);
        for (index, history) in profile.ratings.iter().enumerate() {
            let (row, label) = (take_top(&mut area, 1), locale.rating_summary(history));
            canvas.target(row, Target::Row(index, None));
            canvas.choice(row, row, &label, index == self.selected);
        }
        match profile.ratings.get(self.selected) {
            Some(history) => {
                let start =
                    (history.values.len() == history.games as usize).then_some(FIRST_RATING);
                draw_ratings(canvas, area, start.into_iter().chain(history.values.iter().copied()));
            }
            None => _ = canvas.paragraph(area, &t!(locale, "profile-unrated"), canvas.theme.faint),
        }
    }

    fn hints(&self, cx: Context<'_>) -> Vec<Hint> {
        let more = (self.profile.name != cx.me().name).then(|| Hint::key(Key::Right, "key-more"));
        [Hint::key(Key::Enter, "key-games"), Hint::arrows("↑↓", "key-rule")]
            .into_iter()
            .chain(more)
            .collect()
    }

    fn uses_char(&self, typed: char) -> bool {
        typed == 'g'
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match key {
            Key::Up => self.select(self.selected.saturating_sub(1), cx),
            Key::Down => self.select(self.selected + 1, cx),
            Key::Enter | Key::Char('g') => {
                let of = GameFilter::Player(self.profile.name.clone());
                return Query::Games { of, from: None }.into();
            }
            Key::Right if self.profile.name != cx.me().name => {
                return player_menu(&self.profile.name, cx).into();
            }
            Key::Char('q') => return Effect::CLOSE,
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.selected = row.min(self.profile.ratings.len().saturating_sub(1));
    }
}

fn draw_ratings(canvas: &mut Canvas<'_>, area: Rect, ratings: impl Iterator<Item = i32>) {
    let points: Vec<(f64, f64)> =
        (0..).zip(ratings).map(|(game, rating)| (f64::from(game), f64::from(rating))).collect();
    let (low, high) = points.iter().fold((f64::MAX, f64::MIN), |(low, high), &(_, rating)| {
        (low.min(rating), high.max(rating))
    });
    let bounds = [(low / 50.0).floor() * 50.0, (high / 50.0).floor() * 50.0 + 50.0];
    let marker = if canvas.theme.glyphs.ascii { Marker::Dot } else { Marker::Braille };
    let line = Dataset::default()
        .data(&points)
        .graph_type(GraphType::Line)
        .marker(marker)
        .style(canvas.theme.accent);
    Chart::new(vec![line])
        .x_axis(Axis::default().bounds([0.0, points.len().max(2) as f64 - 1.0]))
        .y_axis(
            Axis::default()
                .bounds(bounds)
                .labels(bounds.map(|bound| bound.to_string()))
                .style(canvas.theme.faint),
        )
        .render(area.intersection(canvas.buffer.area), canvas.buffer);
}
