use std::sync::LazyLock;

use gomoku_rules::{Position, Seat, Variant};
use ratatui::{layout::Rect, style::Style};

use super::{LobbyScreen, Row, row_count, rows};
use crate::{
    i18n::t,
    protocol::{LobbyView, RoomView, Settings, Status},
    terminal::Key,
    ui::{
        canvas::{Canvas, Target, inset, row, take_bottom, take_left, take_right, take_top},
        views::view::Context,
        widgets::{BoardPicture, Geometry, first_visible},
    },
};

const PREVIEW_COLUMNS: u16 = 31;
const PREVIEW_ROWS: u16 = 16;
const MIN_COLUMNS_FOR_PREVIEW: u16 = 70;
const MAX_COLUMNS: u16 = 130;
const ROWS_PER_ROOM: u16 = 2;
const MIN_ROWS_FOR_GREETING: u16 = 8;

/// Shows a newcomer what five in a row look like.
static ILLUSTRATION: LazyLock<Position> = LazyLock::new(|| {
    let mut position = Position::new(Variant::default());
    for point in "h8 h7 g7 i8 i9 g9 f6 e5 j10".split(' ').filter_map(|point| point.parse().ok()) {
        position.place(point).ok();
    }
    position
});

/// The four corners of a row in the list.
struct Summary {
    name: String,
    state: (String, Style),
    players: String,
    counts: String,
}

/// One with no space is empty.
#[derive(Default)]
struct Panes {
    rooms: Rect,
    chat: Rect,
    preview: Rect,
    online: Rect,
}

impl Panes {
    fn of(cx: Context<'_>) -> Panes {
        let mut panes = Panes::default();
        let mut left = inset(cx.body, 1 + cx.body.width.saturating_sub(MAX_COLUMNS) / 2, 0);
        if left.width >= MIN_COLUMNS_FOR_PREVIEW {
            panes.online = take_right(&mut left, PREVIEW_COLUMNS);
            take_right(&mut left, 2);
            panes.preview = take_top(&mut panes.online, PREVIEW_ROWS);
        }
        let chat_rows = if cx.is_local() { 0 } else { left.height * 2 / 5 };
        panes.chat = take_bottom(&mut left, chat_rows);
        Panes { rooms: left, ..panes }
    }
}

impl LobbyScreen {
    pub(super) fn chat_area(cx: Context<'_>) -> Rect {
        Panes::of(cx).chat
    }

    pub(super) fn draw_panes(&self, canvas: &mut Canvas<'_>, cx: Context<'_>) {
        let Panes { mut rooms, preview, online, .. } = Panes::of(cx);
        if ![rooms, preview, online].into_iter().any(|pane| canvas.shows(pane)) {
            return;
        }
        let (index, selected) = self.selected(cx);
        match selected {
            Row::Room(room) => draw_preview(canvas, preview, room),
            _ => draw_welcome(canvas, preview),
        }
        canvas.target(preview, Target::ViewKey(Key::Enter));
        if !cx.is_local() {
            draw_online(canvas, online, cx);
        }
        let welcomed = !preview.is_empty() && !matches!(selected, Row::Room(_));
        if cx.client.is_newcomer() && !welcomed && rooms.height >= MIN_ROWS_FOR_GREETING {
            rooms = canvas.paragraph(rooms, &t!(cx.locale, "welcome-short"), canvas.theme.good);
        }
        self.draw_rooms(canvas, rooms, index, cx);
    }

    fn draw_rooms(&self, canvas: &mut Canvas<'_>, area: Rect, selected: usize, cx: Context<'_>) {
        let locale = cx.locale;
        let (count, visible) =
            (row_count(cx), usize::from(area.height.saturating_sub(1) / ROWS_PER_ROOM));
        let mut rest = canvas
            .heading(area, &t!(locale, if cx.is_local() { "lobby-games" } else { "lobby-rooms" }));
        canvas.target(rest, Target::Row(selected, None));
        if count > visible {
            canvas.put_right(area, &format!(" {}/{count} ↑↓", selected + 1), canvas.theme.faint);
        }
        let first = first_visible(selected, count, visible);
        for (index, entry) in rows(cx).enumerate().skip(first).take(visible) {
            let plain = |name, detail| Summary {
                name: t!(locale, name),
                state: Default::default(),
                players: t!(locale, detail),
                counts: String::new(),
            };
            let summary = match entry {
                Row::Room(room) => summarize(canvas, room, cx),
                Row::Bot(bot) => Summary {
                    name: locale.player_name(&bot.name, true),
                    ..plain("lobby-computer", "lobby-bot-detail")
                },
                Row::Computer => plain("lobby-computer", "lobby-computer-detail"),
                Row::Learn => plain("lobby-learn", "lobby-learn-detail"),
                Row::SameKeyboard => plain("lobby-keyboard", "lobby-keyboard-detail"),
            };
            let block = take_top(&mut rest, ROWS_PER_ROOM);
            canvas.target(block, Target::Row(index, (index == selected).then_some(Key::Enter)));
            let mut text = block;
            let mark = if index == selected { "▸" } else { " " };
            canvas.put(take_left(&mut text, 2), mark, Style::new());
            take_right(&mut text, 1);
            let top = canvas.put_right(row(text, 0), &summary.state.0, summary.state.1);
            canvas.put(top, &summary.name, Style::new().bold());
            let counts = canvas.theme.glyphs.shorten(&summary.counts, text.width * 2 / 3);
            let bottom = canvas.put_right(row(text, 1), &counts, canvas.theme.faint);
            canvas.put(bottom, &summary.players, canvas.theme.faint);
            if index == selected {
                canvas.fill(block, canvas.theme.selected);
            }
        }
        if cx.client.lobby().rooms.iter().all(|room| room.is_exhibition()) && !cx.is_local() {
            let (advice, mut rest) = (t!(locale, "lobby-no-rooms"), inset(rest, 2, 0));
            let height = canvas.theme.glyphs.wrap(&advice, rest.width, 0).len() as u16;
            if let Some(spare) = rest.height.checked_sub(height) {
                take_top(&mut rest, spare.min(1));
                canvas.paragraph(rest, &advice, canvas.theme.faint);
            }
        }
    }
}

fn summarize(canvas: &Canvas<'_>, room: &RoomView, cx: Context<'_>) -> Summary {
    let locale = cx.locale;
    let (state, style) = match room.status() {
        _ if room.seat_of(cx.me().id).is_some() => ("lobby-yours", canvas.theme.accent),
        _ if room.is_open() => ("lobby-open", canvas.theme.good),
        _ if room.free_seat().is_some() => ("lobby-private", canvas.theme.faint),
        Status::Waiting => ("lobby-starting", Style::new()),
        Status::Playing => ("lobby-playing", Style::new()),
        Status::Over | Status::Aborted => ("lobby-over", canvas.theme.faint),
    };
    let mut state = t!(locale, state);
    if room.is_open() && room.settings.rated {
        state = format!("{} · {state}", t!(locale, "rated"));
    }
    if let Some(game) = room.game.as_ref().filter(|_| room.free_seat().is_none()) {
        state =
            format!("{state} · {}", t!(locale, "lobby-moves", count = game.game.moves().count()));
    }
    let names = Seat::ALL.map(|seat| room.participant(seat).map(|it| locale.participant(it)));
    let players = match names {
        [Some(one), Some(other)] => t!(locale, "lobby-versus", one, other),
        [one, other] => t!(locale, "lobby-host-waits", host = one.or(other).unwrap_or_default()),
    };
    let counts = match room.watcher_count {
        0 if room.is_open() => locale.settings(&Settings { rated: false, ..room.settings }),
        0 => String::new(),
        count => t!(locale, "lobby-watchers", count),
    };
    Summary { name: locale.room_name(room), state: (state, style), players, counts }
}

fn draw_preview(canvas: &mut Canvas<'_>, area: Rect, room: &RoomView) {
    let rule = canvas.locale.rule(room.settings.variant.rule());
    let clock = canvas.locale.clock(room.settings.clock);
    let area = canvas.heading(area, &format!("{} · {rule} · {clock}", room.id));
    let empty = Position::new(room.settings.variant);
    let game = room.game.as_ref().map(|game| &game.game);
    let position = game.map_or(&empty, |game| game.position());
    let last_move = game.and_then(|game| game.moves().next_back()?.point());
    let size = position.board().size();
    let geometry = Geometry::bare(area, size, last_move.unwrap_or(size.center()), canvas.theme);
    BoardPicture::new(position, last_move).draw(canvas, &geometry);
}

fn draw_welcome(canvas: &mut Canvas<'_>, area: Rect) {
    let mut area = canvas.heading(area, &t!(canvas.locale, "welcome-title"));
    let size = ILLUSTRATION.board().size();
    let geometry = Geometry::bare(take_top(&mut area, 7), size, size.center(), canvas.theme);
    BoardPicture::new(&ILLUSTRATION, None).draw(canvas, &geometry);
    take_top(&mut area, 1);
    let mut area = canvas.paragraph(area, &t!(canvas.locale, "welcome"), Style::new());
    take_top(&mut area, 1);
    canvas.paragraph(area, &t!(canvas.locale, "welcome-start"), canvas.theme.good);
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
