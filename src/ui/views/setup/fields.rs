//! The state and the rows of the form. Each offers only the values that make sense with the others.

use gomoku_engine::Level;
use gomoku_rules::{Move, Opening, Rule, Size, Variant};

use crate::{
    i18n::{Locale, t},
    protocol::{ColorChoice, Name, Opponent, Preset, RoomName, Settings},
    ui::widgets::{LineEditor, cycle},
};

/// `none` does not parse, and so stands for no clock.
const CLOCKS: [&str; 12] =
    ["none", "10s", "30s", "60s", "1+0", "3+2", "5+3", "10+0", "10+5", "15+10", "30+15", "60+30"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Preset,
    Name,
    Level,
    Color,
    Private,
    Rated,
    Details,
    Rule,
    Opening,
    Clock,
    Width,
    Height,
    WinLength,
    Fouls,
}

#[derive(Clone, PartialEq, Eq)]
pub enum SetupKind {
    NewRoom,
    Computer,
    SameKeyboard,
    QuickMatch,
    Challenge(Name),
    /// Against the computer, from the position after these moves.
    PlayFromPosition(Variant, Vec<Move>),
}

pub struct SetupForm {
    pub(super) kind: SetupKind,
    pub(super) name: LineEditor,
    pub(super) settings: Settings,
    pub(super) details: bool,
    pub(super) focus: usize,
}

/// What a field can turn the variant into.
fn alternatives(variant: Variant, field: Field) -> Vec<Variant> {
    let size = variant.size();
    let sized = |width, height| variant.with_size(Size::new(width, height).ok()?).ok();
    // Where the rest does not go with a rule, it returns to the usual rather than hide the rule.
    let under = |&rule: &Rule| {
        variant
            .with_rule(rule)
            .or(Variant::default()
                .with_opening(variant.opening())
                .and_then(|usual| usual.with_rule(rule)))
            .ok()
    };
    match field {
        Field::Rule => Rule::ALL.iter().filter_map(under).collect(),
        Field::Opening => {
            Opening::ALL.iter().filter_map(|&opening| variant.with_opening(opening).ok()).collect()
        }
        Field::Width => {
            (Size::MIN..=Size::MAX).filter_map(|width| sized(width, size.height())).collect()
        }
        Field::Height => {
            (Size::MIN..=Size::MAX).filter_map(|height| sized(size.width(), height)).collect()
        }
        Field::WinLength => {
            Variant::WIN_LENGTHS.filter_map(|length| variant.with_win_length(length).ok()).collect()
        }
        Field::Fouls => [false, true]
            .into_iter()
            .filter_map(|strict| variant.with_strict(strict).ok())
            .collect(),
        _ => Vec::new(),
    }
}

impl SetupForm {
    pub fn new(kind: SetupKind) -> SetupForm {
        let opponent = match kind {
            SetupKind::Computer | SetupKind::PlayFromPosition(..) => Opponent::Computer(Level::MIN),
            SetupKind::SameKeyboard => Opponent::SameKeyboard,
            _ => Opponent::Person,
        };
        let settings = Settings { opponent, ..Settings::default() };
        let mut form = SetupForm {
            kind,
            name: LineEditor::new(RoomName::MAX_CHARS),
            settings,
            details: false,
            focus: 0,
        };
        form.apply(Preset::Casual);
        if let SetupKind::PlayFromPosition(variant, _) = form.kind {
            form.settings.variant = variant;
        }
        form
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        let mut fields = match self.kind {
            SetupKind::NewRoom => {
                vec![Field::Preset, Field::Name, Field::Color, Field::Private, Field::Details]
            }
            SetupKind::Computer => vec![Field::Level, Field::Color, Field::Preset, Field::Details],
            SetupKind::SameKeyboard => vec![Field::Preset, Field::Details],
            SetupKind::QuickMatch => vec![Field::Preset],
            SetupKind::PlayFromPosition(..) => vec![Field::Level],
            SetupKind::Challenge(_) => vec![Field::Preset, Field::Color, Field::Details],
        };
        if self.settings.may_be_rated() {
            fields.insert(1, Field::Rated);
        }
        if self.details {
            let parts = [
                Field::Rule,
                Field::Opening,
                Field::Width,
                Field::Height,
                Field::WinLength,
                Field::Fouls,
            ];
            fields.push(Field::Clock);
            fields.extend(
                parts
                    .into_iter()
                    .filter(|&field| alternatives(self.settings.variant, field).len() > 1),
            );
        }
        fields
    }

    /// With nobody waiting, a preset brings no clock, and those that differ only by it are left out.
    fn presets(&self) -> &'static [Preset] {
        if self.settings.between_people() { &Preset::ALL } else { &Preset::ALL[..3] }
    }

    fn apply(&mut self, preset: Preset) {
        self.settings.variant = preset.variant();
        if self.settings.between_people() {
            self.settings.clock = preset.clock();
        }
    }

    fn preset(&self) -> Option<Preset> {
        let settings = &self.settings;
        let fits = |preset: &Preset| {
            preset.variant() == settings.variant
                && (!settings.between_people() || preset.clock() == settings.clock)
        };
        self.presets().iter().copied().find(fits)
    }

    pub(super) fn change(&mut self, field: Field, step: isize) {
        let settings = &mut self.settings;
        match field {
            Field::Name => {}
            Field::Preset => {
                let mut preset = self.preset();
                cycle(self.presets().iter().copied().map(Some), &mut preset, step);
                self.apply(preset.unwrap_or(Preset::Casual));
            }
            Field::Level => {
                cycle(Level::all().map(Opponent::Computer), &mut settings.opponent, step)
            }
            Field::Color => cycle(
                [ColorChoice::Black, ColorChoice::White, ColorChoice::Random],
                &mut settings.color,
                step,
            ),
            Field::Private => settings.private ^= true,
            Field::Rated => settings.rated ^= true,
            Field::Details => self.details ^= true,
            Field::Clock => {
                cycle(CLOCKS.map(|clock| clock.parse().ok()), &mut settings.clock, step)
            }
            _ => cycle(alternatives(settings.variant, field), &mut settings.variant, step),
        }
        self.settings.rated &= self.settings.may_be_rated();
        // Rows may have come or gone above this one.
        self.focus = self.fields().iter().position(|&shown| shown == field).unwrap_or(0);
    }

    /// The key of the label, and the value.
    pub(super) fn describe(&self, field: Field, locale: Locale) -> (&'static str, String) {
        let (settings, variant) = (&self.settings, self.settings.variant);
        let either = |condition, yes, no| t!(locale, if condition { yes } else { no });
        match field {
            Field::Name => ("field-name", String::new()),
            Field::Preset => (
                "field-preset",
                t!(locale, &format!("preset-{}", self.preset().map_or("custom", <&str>::from))),
            ),
            Field::Level => match settings.opponent {
                Opponent::Computer(level) => {
                    ("field-level", t!(locale, "value-level", level = level.number()))
                }
                _ => ("field-level", String::new()),
            },
            Field::Color => match settings.color {
                ColorChoice::Black => ("field-color", t!(locale, "value-black")),
                ColorChoice::White => ("field-color", t!(locale, "color-white")),
                ColorChoice::Random => ("field-color", t!(locale, "color-random")),
            },
            Field::Private => {
                ("field-private", either(settings.private, "value-private", "value-public"))
            }
            Field::Details => {
                ("field-details", either(self.details, "value-shown", "value-hidden"))
            }
            Field::Rated => ("field-rated", either(settings.rated, "value-rated", "value-unrated")),
            Field::Rule => ("field-rule", locale.rule(variant.rule())),
            Field::Opening => ("field-opening", locale.opening(variant.opening())),
            Field::Clock => ("field-clock", locale.clock(settings.clock)),
            Field::Width => ("field-width", variant.size().width().to_string()),
            Field::Height => ("field-height", variant.size().height().to_string()),
            Field::WinLength => ("field-length", variant.win_length().to_string()),
            Field::Fouls => {
                ("field-fouls", either(variant.is_strict(), "value-strict", "value-marked"))
            }
        }
    }

    pub(super) fn explanation(&self, locale: Locale) -> String {
        let variant = self.settings.variant;
        let rule = t!(locale, &format!("about-{}", variant.rule()), length = variant.win_length());
        format!("{rule} {}", t!(locale, &format!("about-{}", variant.opening())))
    }
}
