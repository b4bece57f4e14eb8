//! The settings. Each change shows at once.

use strum::{IntoStaticStr, VariantArray};

use super::view::{Context, Effect, Layer, View};
use crate::{
    i18n::{Locale, language_name, t},
    protocol::{Command, Preferences},
    terminal::Key,
    ui::{
        canvas::{Canvas, take_bottom},
        widgets::{Hint, cycle, visible_rows},
    },
};

const WIDTH: u16 = 46;
const NOTE_ROWS: u16 = 3;
/// The offsets in use that are not whole hours, in minutes.
const ODD_ZONES: [i16; 13] = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825];

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(prefix = "setting-", serialize_all = "snake_case")]
enum Field {
    Language,
    Theme,
    Depth,
    Symbols,
    Board,
    Mouse,
    Confirm,
    Vim,
    Bell,
    Zone,
    Assist,
}

#[derive(Default)]
pub struct PreferencesForm {
    focus: usize,
}

fn or_automatic<T: VariantArray + Copy>() -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(T::VARIANTS.iter().copied().map(Some))
}

impl Field {
    fn change(self, mut preferences: Preferences, step: isize) -> Preferences {
        let Preferences { language, theme, depth, symbols, board, minutes_east, .. } =
            &mut preferences;
        match self {
            Field::Language => cycle(or_automatic(), language, step),
            Field::Theme => cycle(VariantArray::VARIANTS.iter().copied(), theme, step),
            Field::Depth => cycle(or_automatic(), depth, step),
            Field::Symbols => cycle(or_automatic(), symbols, step),
            Field::Board => cycle(or_automatic(), board, step),
            Field::Zone => {
                let mut zones: Vec<_> =
                    (-12..=14).map(|hours| 60 * hours).chain(ODD_ZONES).collect();
                zones.sort_unstable();
                cycle(zones, minutes_east, step);
            }
            Field::Mouse => preferences.mouse ^= true,
            Field::Confirm => preferences.confirm_taps ^= true,
            Field::Vim => preferences.vim_keys ^= true,
            Field::Bell => preferences.bell ^= true,
            Field::Assist => preferences.assist ^= true,
        }
        preferences
    }

    fn value(self, preferences: &Preferences, locale: Locale) -> String {
        let switch = |on| Some(if on { "on" } else { "off" });
        let name = match self {
            Field::Language => match preferences.language {
                Some(language) => return language_name(language).into(),
                None => None,
            },
            Field::Theme => Some(preferences.theme.into()),
            Field::Depth => preferences.depth.map(Into::into),
            Field::Symbols => preferences.symbols.map(Into::into),
            Field::Board => preferences.board.map(Into::into),
            Field::Mouse => switch(preferences.mouse),
            Field::Confirm => switch(preferences.confirm_taps),
            Field::Vim => switch(preferences.vim_keys),
            Field::Bell => switch(preferences.bell),
            Field::Assist => switch(preferences.assist),
            Field::Zone => {
                let east = preferences.minutes_east.abs();
                let sign = if preferences.minutes_east < 0 { '-' } else { '+' };
                return format!("UTC{sign}{}:{:02}", east / 60, east % 60);
            }
        };
        t!(locale, &format!("option-{}", name.unwrap_or("automatic")))
    }
}

impl View for PreferencesForm {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, count) = (cx.locale, Field::VARIANTS.len());
        let title =
            if cx.me().is_guest() { "preferences-title-guest" } else { "preferences-title" };
        let mut area =
            canvas.window(cx.body, &t!(locale, title), WIDTH, count as u16 + 1 + NOTE_ROWS);
        let spare = area.height.saturating_sub(count as u16 + 1);
        let about = format!("{}-about", <&str>::from(Field::VARIANTS[self.focus]));
        canvas.paragraph(take_bottom(&mut area, spare), &t!(locale, &about), canvas.theme.faint);
        for (index, field, row) in visible_rows(Field::VARIANTS, self.focus, area) {
            let (label, value) =
                (t!(locale, field.into()), field.value(&cx.client.preferences(), locale));
            canvas.field(row, index, index == self.focus, &label, &value);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![Hint::arrows("↑↓", "key-pick"), Hint::arrows("←→", "key-change")]
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let field = Field::VARIANTS[self.focus];
        let change =
            |step| Command::SetPreferences(field.change(cx.client.preferences(), step)).into();
        match key {
            Key::Up | Key::BackTab => self.select(self.focus.saturating_sub(1), cx),
            Key::Down | Key::Tab => self.select(self.focus + 1, cx),
            Key::Left => return change(-1),
            Key::Right | Key::Char(' ') => return change(1),
            Key::Enter | Key::Char('q') => return Effect::CLOSE,
            _ => {}
        }
        Effect::Redraw
    }

    fn changes_the_display(&self) -> bool {
        true
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.focus = row.min(Field::VARIANTS.len() - 1);
    }
}
