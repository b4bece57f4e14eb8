use gomoku_rules::{Color, Move, Seat};
use ratatui::{layout::Rect, style::Style};

use super::{
    LobbyScreen,
    layout::Panes,
    rows::{Action, Row, actions, games, rooms, rows, sections},
};
use crate::{
    i18n::{Locale, t},
    protocol::{LobbyView, Participant, RoomView, Status, Timestamp, Who},
    puzzles::COURSE,
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, inset, take_bottom, take_left, take_right, take_top},
        views::view::Context,
        widgets::{BoardDiagram, Geometry, first_visible},
    },
};

const LABEL_COLUMNS: u16 = 22;
const MIN_DETAIL_COLUMNS: u16 = 18;

impl LobbyScreen {
    pub(super) fn draw_panes(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let panes = Panes::of(cx);
        if ![panes.actions, panes.games, panes.rooms, panes.preview, panes.online]
            .into_iter()
            .any(|pane| canvas.shows(pane))
        {
            return;
        }
        let (selected, row) = self.selected(cx);
        if let Some(room) = self.previewed(cx).filter(|_| !panes.preview.is_empty()) {
            draw_preview(canvas, panes.preview, room);
            let key = if matches!(row, Row::Room(_)) { Key::Enter } else { Key::Char('w') };
            canvas.target(panes.preview, Target::ViewKey(key));
        }
        draw_actions(canvas, &panes, selected, cx);
        draw_games(canvas, panes.games, selected, cx);
        draw_rooms(canvas, panes.rooms, selected, cx);
        let mut welcome = inset(panes.welcome, 2, 0);
        take_top(&mut welcome, u16::from(panes.gap == 0));
        canvas.paragraph(welcome, &t!(cx.locale, "welcome"), cx.theme.good);
        draw_online(canvas, panes.online, cx);
    }
}

/// Marks a row if it is selected, once `fill` has written in the space for its text.
fn draw_row(
    canvas: &mut Canvas<'_>,
    line: Rect,
    index: usize,
    selected: usize,
    fill: impl FnOnce(&mut Canvas<'_>, Rect),
) {
    canvas.target(line, Target::Row(index, (index == selected).then_some(Key::Enter)));
    let mut text = line;
    canvas.put(take_left(&mut text, 2), if index == selected { "▸" } else { " " }, Style::new());
    take_right(&mut text, 1);
    fill(canvas, text);
    if index == selected {
        canvas.fill(line, canvas.theme.selected);
    }
}

fn draw_actions(canvas: &mut Canvas<'_>, panes: &Panes, selected: usize, cx: Context<'_>) {
    let (mut rest, mut index, done) = (panes.actions, 0, cx.me().learning.lessons.count());
    for (heading, actions) in sections(cx) {
        rest = canvas.heading(rest, &t!(cx.locale, heading));
        for &action in actions {
            draw_row(canvas, take_top(&mut rest, 1), index, selected, |canvas, mut text| {
                let (name, key) = (<&str>::from(action), action.key().unwrap_or(' ').to_string());
                text = canvas.put_right(text, &key, cx.theme.accent);
                if let Some(next) =
                    cx.client.lobby().tournament.as_ref().filter(|_| action == Action::Tournaments)
                {
                    let rest = canvas.put(text, &(t!(cx.locale, name) + "  "), Style::new());
                    canvas.put(
                        rest,
                        &cx.locale.tournament_stage(next, Timestamp::now()),
                        cx.theme.good,
                    );
                    return;
                }
                if text.width >= LABEL_COLUMNS + MIN_DETAIL_COLUMNS {
                    let label = take_left(&mut text, LABEL_COLUMNS);
                    canvas.put(
                        std::mem::replace(&mut text, label),
                        &t!(cx.locale, &format!("{name}-detail"), done, count = COURSE.len()),
                        cx.theme.faint,
                    );
                }
                canvas.put(text, &t!(cx.locale, name), Style::new());
            });
            index += 1;
        }
        take_top(&mut rest, panes.gap);
    }
}

fn draw_games(canvas: &mut Canvas<'_>, area: Rect, selected: usize, cx: Context<'_>) {
    let (locale, theme, all) = (cx.locale, cx.theme, &cx.me().games);
    if area.is_empty() {
        return;
    }
    let rest = canvas.heading(area, &t!(locale, "playing-title"));
    canvas.target(Rect { height: 1, ..area }, Target::ViewKey(Key::Char('a')));
    canvas.put_right(
        area,
        &format!(" {} ", t!(locale, "playing-all", count = all.len())),
        theme.accent,
    );
    for ((game, line), index) in games(cx).iter().zip(rest.rows()).zip(actions(cx).count()..) {
        draw_row(canvas, line, index, selected, |canvas, text| {
            let text = canvas.put_right(
                text,
                &locale.game_state(game, Timestamp::now()),
                if game.awaits_me() { theme.good } else { theme.faint },
            );
            canvas.put(text, &locale.opponent_in(game), Style::new());
        });
    }
}

/// The bots follow under a heading of their own, and scroll with the rooms.
fn draw_rooms(canvas: &mut Canvas<'_>, area: Rect, selected: usize, cx: Context<'_>) {
    let (locale, lobby, skipped) =
        (cx.locale, cx.client.lobby(), actions(cx).count() + games(cx).len());
    let (count, bots) = (rooms(lobby).len(), lobby.bots.len());
    let mut rest = canvas
        .heading(area, &t!(locale, if cx.is_local() { "lobby-games" } else { "lobby-rooms" }));
    canvas.target(rest, Target::Row(selected, None));
    if count + bots == 0 {
        canvas.paragraph(inset(rest, 2, 0), &t!(locale, "lobby-no-rooms"), cx.theme.faint);
    }
    let visible = usize::from(rest.height).saturating_sub(usize::from(bots > 0));
    let place = selected.saturating_sub(skipped);
    if count + bots > visible {
        canvas.put_right(area, &format!(" {}/{} ↑↓", place + 1, count + bots), cx.theme.faint);
    }
    let first = skipped + first_visible(place, count + bots, visible);
    for (index, row) in rows(cx).enumerate().skip(first).take(visible) {
        if index == (skipped + count).max(first) {
            rest = canvas.heading(rest, &t!(locale, "home-bots"));
        }
        let (name, state, style) = match row {
            Row::Room(room) => summarize(room, cx),
            Row::Bot(bot) => {
                (locale.player_name(&bot.name, true), t!(locale, "home-bot-free"), cx.theme.faint)
            }
            Row::Action(_) | Row::Game(_) => continue,
        };
        draw_row(canvas, take_top(&mut rest, 1), index, selected, |canvas, text| {
            let text = canvas.put_right(text, &state, style);
            canvas.put(text, &name, Style::new());
        });
    }
}

fn players(room: &RoomView, locale: Locale) -> String {
    match Seat::ALL.map(|seat| room.participant(seat).map(|it| locale.participant(it))) {
        [Some(one), Some(other)] => t!(locale, "lobby-versus", one, other),
        [one, other] => t!(locale, "lobby-host-waits", host = one.or(other).unwrap_or_default()),
    }
}

/// A room's name and its state.
fn summarize(room: &RoomView, cx: Context<'_>) -> (String, String, Style) {
    let (locale, theme) = (cx.locale, cx.theme);
    let moves = room.game.as_ref().map_or(0, |game| game.game.moves().count());
    let (state, style) = match room.status() {
        _ if room.seat_of(cx.me().id).is_some() => (t!(locale, "lobby-yours"), theme.accent),
        _ if room.is_open() => {
            let terms = if room.settings.rated {
                t!(locale, "rated")
            } else {
                locale.clock(room.settings.clock)
            };
            (format!("{terms} · {}", t!(locale, "lobby-open")), theme.good)
        }
        _ if room.free_seat().is_some() => (t!(locale, "lobby-private"), theme.faint),
        Status::Waiting => (t!(locale, "lobby-starting"), theme.faint),
        Status::Playing => (t!(locale, "lobby-moves", count = moves), theme.faint),
        Status::Over | Status::Aborted => (t!(locale, "lobby-over"), theme.faint),
    };
    let by_players = (room.name.is_none() || room.pairing.is_some()) && room.free_seat().is_none();
    (if by_players { players(room, locale) } else { locale.room_name(room) }, state, style)
}

/// What its row has no space for.
pub(super) fn describe(room: &RoomView, locale: Locale) -> String {
    let watchers =
        (room.watcher_count > 0).then(|| t!(locale, "lobby-watchers", count = room.watcher_count));
    let parts = [locale.settings(&room.settings), players(room, locale)];
    parts.into_iter().chain(watchers).collect::<Vec<_>>().join(" · ")
}

fn draw_preview(canvas: &mut Canvas<'_>, mut area: Rect, room: &RoomView) {
    let (locale, names) = (canvas.locale, take_bottom(&mut area, 1));
    let area = match room.is_exhibition() {
        true => canvas.heading(area, &t!(locale, "home-exhibition")),
        false => canvas.heading(area, &format!("{} · {}", locale.room_name(room), room.id)),
    };
    let fresh = room.new_game();
    let game = room.game.as_ref().map_or(&fresh, |view| &view.game);
    let (position, last_move) = (game.position(), game.moves().next_back().and_then(Move::point));
    let size = position.board().size();
    let geometry = Geometry::bare(area, size, last_move.unwrap_or(size.center()), canvas.theme);
    BoardDiagram::new(position, last_move).draw(canvas, &geometry);

    let mut line = Rect { y: geometry.area.bottom().max(area.y), ..names };
    let name = |it: &Participant| match it.who {
        Who::Computer(level) => t!(locale, "home-level", level = level.number()),
        Who::Person(_) => it.name.to_string(),
    };
    let caption =
        match room.game.as_ref().map(|game| Color::ALL.map(|color| name(game.player(color)))) {
            Some([one, other]) => t!(locale, "lobby-versus", one, other),
            None => players(room, locale),
        };
    let indent = line.width.saturating_sub(canvas.width(&caption)) / 2;
    take_left(&mut line, indent);
    canvas.put(line, &caption, Style::new());
}

fn draw_online(canvas: &mut Canvas<'_>, area: Rect, cx: Context<'_>) {
    let LobbyView { players, online, .. } = &**cx.client.lobby();
    canvas.target(area, Target::Key(Key::Char('p')));
    let mut rest = canvas.heading(area, &t!(cx.locale, "lobby-online", count = *online));
    if players.len() > rest.height.into() {
        let last = take_bottom(&mut rest, 1);
        let more = online - usize::from(rest.height);
        canvas.put(last, &t!(cx.locale, "lobby-more", count = more), canvas.theme.faint);
    }
    for (player, line) in players.iter().zip(rest.rows()) {
        let line = canvas.put_right(line, &cx.locale.activity(player.activity), canvas.theme.faint);
        let style = if player.id == cx.me().id { Style::new().bold() } else { Style::new() };
        canvas.put(line, &cx.locale.player_name(&player.name, player.bot), style);
    }
}
