//! The menus and the news of a player's games over days, friends and inbox.

use super::{
    intent::{Intent, Menu, Page},
    proposal::Proposal,
    state::{Client, Purpose},
};
use crate::{
    i18n::{Locale, t},
    protocol::{
        Challenge, ColorChoice, Command, GameSummary, InboxContent, InboxItem, Mail, Name,
        PlayerView, Query, Timestamp, Turn,
    },
};

const WIDTH: u16 = 66;

impl Client {
    /// The other games in which it is the player's turn, the most urgent first.
    fn due(&self) -> impl Iterator<Item = &GameSummary> {
        self.me().games.iter().filter(|it| it.turn == Turn::Mine && Some(it.room) != self.room_code)
    }

    pub fn games_due(&self) -> Option<String> {
        Some(self.due().count())
            .filter(|&count| count > 0)
            .map(|count| t!(self.locale(), "playing-due", count))
    }

    /// From one of them it goes on to the one after, so that a game can be passed over.
    pub fn next_game(&self) -> Intent {
        let here = self
            .me()
            .games
            .iter()
            .find(|it| it.turn == Turn::Mine && Some(it.room) == self.room_code);
        let later = self.due().find(|it| here.is_none_or(|here| it.urgency() > here.urgency()));
        match later.or(self.due().next()) {
            Some(game) => Command::Watch(game.room).into(),
            None => Intent::Info(t!(self.locale(), "playing-no-next")),
        }
    }

    pub fn has_a_new_turn(&self, before: &PlayerView) -> bool {
        self.due().any(|it| before.games.iter().all(|old| (old.room, old.rev) != (it.room, it.rev)))
    }

    /// What has come since `before`, or what waits on arrival.
    pub fn news(&self, before: Option<&PlayerView>) -> Vec<String> {
        let (count, turns) = (
            self.me().unread,
            self.games_due().filter(|_| before.is_none_or(|it| self.has_a_new_turn(it))),
        );
        let mail = (count > before.map_or(0, |it| it.unread))
            .then(|| t!(self.locale(), "inbox-unread", count));
        turns.into_iter().chain(mail).collect()
    }

    pub fn toggle_friends_only(&self) -> Intent {
        let only = !self.me().friends_only;
        Intent::Send(
            Command::FriendsOnly(only),
            Purpose::Confirm(if only { "friends-only-on" } else { "friends-only-off" }),
        )
    }
}

pub fn games(client: &Client, games: &[GameSummary]) -> Menu {
    let (locale, holiday, now) = (client.locale(), client.me().holiday, Timestamp::now());
    let body = match holiday.until {
        Some(_) => locale.holiday(holiday),
        None if games.is_empty() => {
            format!("{} {}", t!(locale, "playing-none"), t!(locale, "playing-how"))
        }
        None => String::new(),
    };
    let menu = games.iter().fold(
        Menu::new(t!(locale, "playing-title"), body).wide(WIDTH),
        |menu, game| {
            menu.item(
                format!(
                    "{}  {} · {}",
                    game.room,
                    locale.opponent_in(game),
                    locale.game_state(game, now)
                ),
                Command::Watch(game.room),
            )
        },
    );
    let may_begin = holiday.until.is_none() && games.iter().any(|it| it.correspondence);
    menu.items_that_apply(
        locale,
        [
            (may_begin, "holiday-title", Intent::Prompt("holiday ".into())),
            (holiday.until.is_some(), "holiday-end", Command::Holiday(0).into()),
            (true, "close", Intent::Nothing),
        ],
    )
}

pub fn write_to(name: &Name) -> Intent {
    Intent::Prompt(format!("message {name} "))
}

/// Adds what can be done about another player.
pub fn with_player_items(menu: Menu, name: &Name, client: &Client) -> Menu {
    let (locale, ignored) = (client.locale(), client.me().ignored.iter().any(|(_, it)| it == name));
    let is_other = *name != client.me().name;
    let has_an_account = is_other && !client.me().is_guest();
    menu.items_that_apply(
        locale,
        [
            (true, "player-profile", Query::Profile(Some(name.clone())).into()),
            (is_other, "player-challenge", Page::Challenge(name.clone()).into()),
            (
                is_other,
                if ignored { "player-unignore" } else { "player-ignore" },
                Command::Ignore(name.clone(), !ignored).into(),
            ),
            (is_other, "player-report", Intent::Prompt(format!("report {name} "))),
            (has_an_account, "player-message", write_to(name)),
            (has_an_account, "player-follow", Command::Follow(name.clone(), true).into()),
        ],
    )
}

pub fn challenge(challenge: &Challenge, locale: Locale) -> Menu {
    let proposal = Proposal::Challenge(challenge.room);
    let side = match challenge.settings.color {
        ColorChoice::Black => t!(locale, "challenge-second"),
        ColorChoice::White => t!(locale, "challenge-first"),
        ColorChoice::Random => String::new(),
    };
    Menu::new(
        t!(locale, "challenge-title"),
        format!("{} {side}", locale.challenge("challenge-body", challenge)),
    )
    .shortcut('y', t!(locale, "challenge-accept"), proposal.answer(true))
    .shortcut('n', t!(locale, "challenge-decline"), proposal.answer(false))
}

fn open_item(item: &InboxItem, client: &Client) -> Menu {
    let locale = client.locale();
    let mail = match &item.content {
        InboxContent::Challenge(it) => return challenge(it, locale),
        InboxContent::Mail(mail) => mail,
    };
    let menu = Menu::new(item.at.minute(), locale.inbox_item(item)).wide(WIDTH);
    let menu = match (mail, &item.other) {
        (Mail::Message(_), Some(name)) => menu.item(t!(locale, "inbox-reply"), write_to(name)),
        (Mail::Follow, Some(name)) => {
            menu.item(t!(locale, "player-follow"), Command::Follow(name.clone(), true))
        }
        (&Mail::Placed { tournament, .. }, _) => {
            menu.item(t!(locale, "inbox-hall"), Command::visit_hall(tournament))
        }
        (&(Mail::Accepted(room) | Mail::Paired(room)), _)
            if client.me().games.iter().any(|it| it.room == room) =>
        {
            menu.item(t!(locale, "inbox-open"), Command::Watch(room))
        }
        (&Mail::Result { game, .. }, _) => {
            menu.item(t!(locale, "missed-replay"), Query::Game(game))
        }
        _ => menu,
    };
    let menu = menu.item(t!(locale, "inbox-back"), Query::Inbox);
    item.other.iter().fold(menu, |menu, name| {
        let about = with_player_items(Menu::new(name.to_string(), String::new()), name, client);
        menu.item(t!(locale, "menu-player", name = name.as_str()), about)
    })
}

pub fn inbox(client: &Client, items: &[InboxItem]) -> Menu {
    let locale = client.locale();
    let body = if items.is_empty() { t!(locale, "inbox-none") } else { String::new() };
    let menu =
        items.iter().fold(Menu::new(t!(locale, "inbox-title"), body).wide(WIDTH), |menu, item| {
            menu.item(
                format!("{} {}", if item.unread { '*' } else { ' ' }, locale.inbox_item(item)),
                open_item(item, client),
            )
        });
    let privacy = if client.me().friends_only { "friends-only-unset" } else { "friends-only-set" };
    menu.item(t!(locale, "close"), Intent::Nothing)
        .item(t!(locale, privacy), client.toggle_friends_only())
}
