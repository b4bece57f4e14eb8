use std::sync::Arc;

use super::{
    moderation::player_menu,
    view::{Context, Effect, Layer, View},
};
use crate::{
    client::Page,
    i18n::t,
    protocol::{LobbyView, Name, OnlinePlayer, Query},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_top},
        widgets::{Hint, LineEditor, visible_rows},
    },
};

const WIDTH: u16 = 44;
const ROWS: u16 = 12;

/// Who was online when it opened, so that the list holds still under the cursor.
pub struct PlayerList {
    lobby: Arc<LobbyView>,
    search: LineEditor,
    selected: usize,
}

impl PlayerList {
    pub fn new(lobby: Arc<LobbyView>) -> PlayerList {
        PlayerList { lobby, search: LineEditor::new(Name::MAX_COLUMNS), selected: 0 }
    }

    fn matches(&self, cx: Context<'_>) -> Vec<&OnlinePlayer> {
        let wanted = self.search.text().trim().to_lowercase();
        let others = self.lobby.players.iter().filter(|player| player.id != cx.me().id);
        others.filter(|it| it.name.as_str().to_lowercase().contains(&wanted)).collect()
    }
}

impl View for PlayerList {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, matches) = (cx.locale, self.matches(cx));
        let mut area = canvas.window(cx.body, &t!(locale, "players-title"), WIDTH, ROWS);
        let search = canvas.put(take_top(&mut area, 1), "> ", canvas.theme.accent);
        if self.search.text().is_empty() {
            canvas.put(search, &t!(locale, "players-filter"), canvas.theme.faint);
        }
        self.search.draw(canvas, search, true);
        if matches.is_empty() {
            canvas.paragraph(area, &t!(locale, "players-none"), canvas.theme.faint);
        }
        for (index, player, row) in visible_rows(&matches, self.selected, area) {
            canvas.target(row, Target::Row(index, Some(Key::Enter)));
            let rest = canvas.put_right(row, &locale.activity(player.activity), canvas.theme.faint);
            let name = locale.player_name(&player.name, player.bot);
            canvas.choice(row, rest, &name, index == self.selected);
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        vec![
            Hint::arrows("↑↓", "key-pick"),
            Hint::key(Key::Enter, "key-challenge"),
            Hint::key(Key::Tab, "key-profile"),
            Hint::key(Key::Right, "key-more"),
        ]
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        let matches = self.matches(cx);
        match (key, matches.get(self.selected).map(|player| player.name.clone())) {
            (Key::Up, _) => self.selected = self.selected.saturating_sub(1),
            (Key::Down, _) => {
                self.selected = (self.selected + 1).min(matches.len().saturating_sub(1))
            }
            (Key::Enter, Some(name)) => return Page::Challenge(name).into(),
            (Key::Right, Some(name)) => return player_menu(&name, cx).into(),
            (Key::Tab, Some(name)) => return Query::Profile(Some(name)).into(),
            (Key::Enter | Key::Right | Key::Tab, None) => {}
            _ => {
                self.search.key(key);
                self.selected = 0;
            }
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.selected = row;
    }

    fn uses_char(&self, _: char) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
