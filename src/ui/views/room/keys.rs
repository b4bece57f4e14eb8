use gomoku_rules::{Action, Move};

use super::{menu::room_menu, screen::RoomScreen};
use crate::{
    client::{Intent, Page, Purpose, Room, menus},
    i18n::t,
    protocol::{Command, OfferKind, Query, RoomCommand},
    terminal::Key,
    ui::{
        views::{
            board_page::BoardPage,
            replay::ReplayPage,
            view::{Context, Effect, View},
        },
        widgets::Hint,
    },
};

/// Whether it is a point, perhaps mistyped, or the start of one or of a word that the board takes.
fn may_be_for_the_board(typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    let mut rest = typed.chars();
    let begins_a_point =
        rest.next().is_some_and(|it| it.is_numeric() || matches!(it, 'a'..='z' | 'ａ'..='ｚ'));
    let is_a_point = begins_a_point && rest.all(|it| it.is_numeric() || " ,，".contains(it));
    is_a_point || ["pass", "yes", "no"].iter().any(|word| word.starts_with(&typed))
}

impl RoomScreen {
    /// `None` if the key is not for an opening's list of choices.
    pub(super) fn choice_key(&mut self, key: Key, room: Room<'_>) -> Option<Effect> {
        let choices = self.choices(room);
        let (_, intent) = choices.get(self.choice).filter(|_| !self.is_typing())?;
        self.choice = match key {
            Key::Up | Key::Left => self.choice.saturating_sub(1),
            Key::Down | Key::Right => (self.choice + 1).min(choices.len() - 1),
            Key::Enter | Key::Char(' ') => return Some(intent.clone().into()),
            _ => return None,
        };
        Some(Effect::Redraw)
    }

    pub(super) fn board_key(&mut self, key: Key, room: Room<'_>, cx: Context<'_>) -> Effect {
        let shown = self.shown_game(room).map_or(0, |game| game.steps().len());
        match key {
            Key::Up => self.move_cursor((0, 1), room, cx),
            Key::Down => self.move_cursor((0, -1), room, cx),
            Key::WordLeft | Key::Left => self.move_cursor((-1, 0), room, cx),
            Key::WordRight | Key::Right => self.move_cursor((1, 0), room, cx),
            _ if self.is_typing() => self.typing_key(key, room, cx),
            Key::Char(',' | '<') => self.show_step(shown.saturating_sub(1), room),
            Key::Char('.' | '>') => self.show_step(shown + 1, room),
            Key::Home => self.show_step(0, room),
            Key::End => self.show_step(usize::MAX, room),
            Key::Enter | Key::Esc if self.past.is_some() => self.show_step(usize::MAX, room),
            Key::Char('#') => {
                self.numbered ^= true;
                Effect::Redraw
            }
            Key::Esc if room.has_begun_marking() => Intent::Mark(None).into(),
            Key::Enter if room.may_sit() => Command::Join(room.code()).into(),
            Key::Enter | Key::Char(' ') => self.play(self.cursor, cx),
            Key::Esc => room_menu(room, cx).into(),
            Key::Char('!' | '！') => self.assist.ask_for_hint(room),
            Key::Char('v') if let Some(view) = room.game.as_ref().filter(|_| room.may_review()) => {
                match room.stores_games() {
                    true => {
                        Intent::Send(Command::Query(Query::Game(view.id.0)), Purpose::Review).into()
                    }
                    false => BoardPage::open(ReplayPage::of_view(view, cx).reviewed()),
                }
            }
            Key::Char('s') if let Some(share) = room.share_board() => share.into(),
            Key::Char('+') if room.may_give_time() => room.send(RoomCommand::GiveTime).into(),
            Key::Char(']') if !cx.client.is_playing_a_person() => cx.client.next_game().into(),
            Key::Char('u') if room.is_playing_over_days() => room.try_moves().into(),
            Key::Char('q') => menus::leave(room).into(),
            Key::Char('r') if room.may_rematch() => {
                room.send(RoomCommand::Offer(OfferKind::Rematch)).into()
            }
            Key::Char('b') if room.awaits_opponent() || room.better_level().is_some() => {
                Page::PlayComputer.into()
            }
            Key::Char(_) => self.typing_key(key, room, cx),
            _ => Effect::Nothing,
        }
    }

    fn typing_key(&mut self, key: Key, room: Room<'_>, cx: Context<'_>) -> Effect {
        match key {
            Key::Enter => return self.enter_typed(room, cx),
            Key::Esc => _ = self.typed.take(),
            _ => self.typed.key(key),
        }
        self.after_typing(cx)
    }

    pub(super) fn after_typing(&mut self, cx: Context<'_>) -> Effect {
        match cx.is_local() || may_be_for_the_board(self.typed.text()) {
            true => Effect::Redraw,
            false => Effect::Chat(self.typed.take()),
        }
    }

    fn enter_typed(&mut self, room: Room<'_>, cx: Context<'_>) -> Effect {
        let typed = self.typed.take().trim().to_lowercase();
        match (typed.parse(), typed.as_str(), room.offer_to_me()) {
            (Ok(Move::Stone(point)), ..) => self.play(point, cx),
            (Ok(Move::Pass), ..) => room.act(Action::Pass).into(),
            (_, "y" | "yes", Some(_)) => Intent::Answer(true).into(),
            (_, "n" | "no", Some(_)) => Intent::Answer(false).into(),
            _ if cx.is_local() => Intent::Error(t!(cx.locale, "not-a-point-local")).into(),
            (_, "yes" | "no", _) => cx.client.chat(&typed).map_or_else(Effect::from, Effect::from),
            _ => Intent::Error(t!(cx.locale, "not-a-point")).into(),
        }
    }

    fn move_cursor(&mut self, (right, up): (i32, i32), room: Room<'_>, cx: Context<'_>) -> Effect {
        let (from, before) = (self.shown_cursor(room), self.layout(room, cx).board);
        self.cursor = from.offset(right, up).filter(|&to| room.size().contains(to)).unwrap_or(from);
        let was_typing = !self.typed.take().is_empty() | self.aimed.take().is_some();
        if was_typing || self.layout(room, cx).board != before {
            return Effect::Redraw;
        }
        let parts = before.cursor_parts(from).into_iter().zip(before.cursor_parts(self.cursor));
        Effect::RedrawParts(
            parts.filter(|(old, new)| old != new).flat_map(<[_; 2]>::from).collect(),
        )
    }

    pub(super) fn key_hints(&self, room: Room<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if room.offer_to_me().is_some() && room.is_live() {
            hints.extend([Hint::answer('y', "key-accept"), Hint::answer('n', "key-decline")]);
        }
        if self.past.is_some() {
            hints.push(Hint::key(Key::Enter, "key-return"));
        } else if !room.choices().is_empty() {
            hints.extend(Hint::choosing());
        } else if room.is_playing() {
            let enter = if room.marks().is_some() { "key-mark" } else { "key-place" };
            hints.extend([Hint::arrows("←↑↓→", "key-move"), Hint::key(Key::Enter, enter)]);
        }
        let others = [
            (
                !room.client.is_playing_a_person() && room.client.games_due().is_some(),
                Key::Char(']'),
                "key-next-game",
            ),
            (room.is_playing_over_days(), Key::Char('u'), "key-try"),
            (room.may_rematch(), Key::Char('r'), "key-rematch"),
            (room.may_review(), Key::Char('v'), "key-review"),
            (room.may_review(), Key::Char('s'), "key-study"),
            (room.may_be_assisted(), Key::Char('!'), "key-hint"),
            (
                room.awaits_opponent() || room.better_level().is_some(),
                Key::Char('b'),
                "key-computer",
            ),
            (room.may_sit(), Key::Enter, "key-sit"),
            (true, Key::Esc, "key-menu"),
            (room.game.is_some(), Key::Char(','), "key-history"),
        ];
        let others = others.into_iter().filter(|(applies, ..)| *applies);
        hints.extend(others.map(|(_, key, meaning)| Hint::key(key, meaning)));
        hints
    }
}
