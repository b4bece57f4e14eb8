//! The top line: where the user is, who they are, and on a small terminal the tabs.

use ratatui::{layout::Rect, style::Style};

use super::state::App;
use crate::{
    i18n::t,
    terminal::Key,
    ui::canvas::{Canvas, Tab, Target, inset, take_left},
};

/// In a narrower line a menu button and the tabs take the place of the program's name.
const MIN_COLUMNS_FOR_NAME: u16 = 60;

fn button(canvas: &mut Canvas<'_>, area: &mut Rect, label: &str, style: Style, target: Target) {
    let spot = take_left(area, canvas.width(label));
    canvas.put(spot, label, style);
    canvas.target(spot, target);
}

impl App {
    pub(super) fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, tabs: &[Tab]) {
        let (cx, bold) = (self.context(), Style::new().bold());
        let (locale, narrow) = (cx.locale, area.width < MIN_COLUMNS_FOR_NAME);
        let mut rest = inset(area, 1, 0);
        if narrow {
            rest.x = area.x;
            rest.width = area.width.saturating_sub(1);
            button(canvas, &mut rest, " ≡ ", bold, Target::ViewKey(Key::Esc));
        }
        let shown = |tab: &&Tab| **tab != Tab::Chat || self.has_chat();
        let tabs: Vec<_> = tabs.iter().filter(shown).collect();
        if !narrow || tabs.len() < 2 {
            button(canvas, &mut rest, &format!("{}  ", t!(locale, "title")), bold, Target::Nothing);
        }
        for &&tab in tabs.iter().filter(|_| tabs.len() > 1) {
            let name = t!(locale, tab.into());
            let (label, style) = match tab {
                _ if tab == cx.tab => (format!("[{name}]"), bold),
                Tab::Chat if self.chat.unread => (format!(" {name}•"), bold),
                _ => (format!(" {name} "), Style::new()),
            };
            button(canvas, &mut rest, &label, style, Target::Tab(tab));
        }
        if self.shows_lobby() {
            // The usual sign for translation, which those who cannot read the word still know.
            let label = match (cx.theme.glyphs.ascii_only, t!(locale, "setting-language")) {
                (true, word) => format!("z {word} "),
                (false, _) if narrow => "z 文A ".into(),
                (false, word) => format!("z 文A {word} "),
            };
            button(canvas, &mut rest, &label, Style::new(), Target::Key(Key::Char('z')));
        }
        let unread = cx.me().unread;
        if self.shows_lobby() && !cx.is_local() && !cx.me().is_guest() {
            if !narrow {
                button(
                    canvas,
                    &mut rest,
                    &format!("  o {} ", t!(locale, "friends-title")),
                    Style::new(),
                    Target::ViewKey(Key::Char('o')),
                );
            }
            let (count, style) =
                if unread > 0 { (format!(" ({unread})"), bold) } else { Default::default() };
            if !narrow || unread > 0 {
                let label = format!(
                    "{}e {}{count} ",
                    if narrow { "" } else { "  " },
                    t!(locale, "inbox-title")
                );
                button(canvas, &mut rest, &label, style, Target::ViewKey(Key::Char('e')));
            }
        }
        take_left(&mut rest, if tabs.len() > 1 && !narrow { 3 } else { 0 });
        let rest = canvas.put_right(rest, &self.identity(narrow), Style::new());
        if cx.me().ready_check.is_some() && !self.shows_ready_check() {
            canvas.put(rest, &t!(locale, "ready-check-banner"), bold.reversed());
        } else if !narrow {
            canvas.put(rest, &self.views.main().title(cx), Style::new());
        }
        canvas.fill(area, cx.theme.bar);
    }

    /// A guest with a seat always has their code in view, since a link drops without warning.
    fn identity(&self, narrow: bool) -> String {
        let (locale, me) = (self.client.locale(), self.client.me());
        let (name, code) =
            (me.name.as_str(), me.resume_code.filter(|_| !self.client.connection.local));
        match (code, me.table.or(me.practice)) {
            (Some(code), Some(_)) if narrow => code.to_string(),
            (Some(code), Some(_)) => t!(locale, "guest-seated", name, code = code.as_str()),
            (Some(_), None) if !narrow => t!(locale, "guest-name", name),
            _ => name.to_owned(),
        }
    }
}
