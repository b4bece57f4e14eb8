use ratatui::style::Style;

use super::{
    moderation::player_menu,
    view::{Context, Effect, Layer, View},
};
use crate::{
    client::{Intent, Page, social},
    i18n::t,
    protocol::{Command, Friend},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, take_bottom, take_right},
        widgets::{Hint, visible_rows},
    },
};

const WIDTH: u16 = 52;
const ROWS: u16 = 12;

/// Those whom the user follows, as they were when it opened.
pub struct FriendList {
    friends: Vec<Friend>,
    selected: usize,
}

impl FriendList {
    pub fn new(friends: Vec<Friend>) -> FriendList {
        FriendList { friends, selected: 0 }
    }
}

impl View for FriendList {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let (locale, theme) = (cx.locale, cx.theme);
        let mut area = canvas.window(cx.body, &t!(locale, "friends-title"), WIDTH, ROWS);
        if self.friends.is_empty() {
            canvas.paragraph(area, &t!(locale, "friends-none"), theme.faint);
        }
        if self.friends.iter().any(|it| !it.mutual) {
            canvas.put(take_bottom(&mut area, 1), &t!(locale, "friends-one-way"), theme.faint);
        }
        for (index, friend, row) in visible_rows(&self.friends, self.selected, area) {
            canvas.target(row, Target::Row(index, Some(Key::Right)));
            let mut rest = row;
            canvas.put_right(take_right(&mut rest, 10), &locale.score(friend.score), Style::new());
            let rest = canvas.put_right(
                rest,
                &locale.whereabouts(friend),
                if friend.activity.is_some() { theme.good } else { theme.faint },
            );
            canvas.choice(
                row,
                rest,
                &format!("{}{}", friend.name, if friend.mutual { "" } else { " ?" }),
                index == self.selected,
            );
        }
    }

    fn hints(&self, _: Context<'_>) -> Vec<Hint> {
        let friend = self.friends.get(self.selected);
        let hints = [
            (friend.is_some(), Key::Enter, "key-challenge"),
            (friend.is_some_and(|it| it.room.is_some()), Key::Char('w'), "key-watch"),
            (friend.is_some(), Key::Char('m'), "key-message"),
            (true, Key::Char('f'), "key-follow"),
            (friend.is_some(), Key::Right, "key-more"),
        ];
        hints
            .into_iter()
            .filter(|(applies, ..)| *applies)
            .map(|(_, key, meaning)| Hint::key(key, meaning))
            .collect()
    }

    fn uses_char(&self, typed: char) -> bool {
        "wmf".contains(typed)
    }

    fn on_key(&mut self, key: Key, cx: Context<'_>) -> Effect {
        match (key, self.friends.get(self.selected)) {
            (Key::Up, _) => self.select(self.selected.saturating_sub(1), cx),
            (Key::Down, _) => self.select(self.selected + 1, cx),
            (Key::Enter, Some(friend)) => return Page::Challenge(friend.name.clone()).into(),
            (Key::Char('w'), Some(&Friend { room: Some(room), .. })) => {
                return Effect::Close(Command::Watch(room).into());
            }
            (Key::Char('m'), Some(friend)) => return Effect::Close(social::write_to(&friend.name)),
            (Key::Char('f'), _) => return Effect::Close(Intent::Prompt("follow ".into())),
            (Key::Right, Some(Friend { name, .. })) => {
                let mut menu = player_menu(name, cx);
                menu.items.retain(|it| !matches!(it.intent, Intent::Send(Command::Follow(..), _)));
                return menu
                    .item(t!(cx.locale, "player-unfollow"), Command::Follow(name.clone(), false))
                    .into();
            }
            (Key::Char('q'), _) => return Effect::CLOSE,
            _ => {}
        }
        Effect::Redraw
    }

    fn select(&mut self, row: usize, _: Context<'_>) {
        self.selected = row.min(self.friends.len().saturating_sub(1));
    }
}
