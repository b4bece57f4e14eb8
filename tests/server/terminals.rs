//! Sizes, colours, languages and settings.

use gomoku_rules::Color;
use serde_json::json;

use crate::support::*;

async fn open(server: &TestServer, name: &str, term: &str, size: (u16, u16)) -> Screen {
    let client = Client::connect(server.address(), name, Login::Key(name)).await;
    let mut screen = Screen::with(&client, term, size, "").await;
    screen.sees("? ").await;
    screen
}

/// Steps a row of the settings this many times.
async fn step_setting(screen: &mut Screen, row: usize, steps: usize) {
    screen.press([":settings\r", &DOWN.repeat(row), &RIGHT.repeat(steps), ENTER].concat()).await;
    screen.settle().await;
}

#[tokio::test]
async fn a_phone_shows_the_board_the_clocks_and_the_turn_and_marks_unread_chat() {
    for size in [(40, 20), (80, 18)] {
        let server = TestServer::start().await;
        let (mut ada, mut bob) =
            (open(&server, "ada", "xterm", size).await, server.screen("bob").await);
        ada.sees("five").await;
        ada.enter("n").await;
        bob.sit_down().await;
        ada.sees("Your turn").await;
        play(&mut ada, &mut bob, "a1 o15").await;
        ada.until("both clocks", |terminal| {
            terminal.text().matches(":0").count() + terminal.text().matches(":5").count() >= 2
        })
        .await;
        bob.say("good luck").await;
        ada.click_on("Chat•").await;
        ada.sees("bob: good luck").await;
        ada.click_on("Board").await;
        ada.until("the mark gone", |terminal| {
            terminal.has("[Board] Chat ") && terminal.has("Your turn")
        })
        .await;
        ada.tap("o1").await;
        bob.until("o1", |terminal| terminal.stone("o1").is_some()).await;
    }
}

#[tokio::test]
async fn a_phone_can_make_an_openings_choice_by_touch() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament")]).await;
    bob.resize(40, 20).await;
    for point in ["h8", "h9", "j10"] {
        ada.enter(point).await;
    }
    bob.click_on("‹").await;
    bob.click_on("Add two stones").await;
    ada.sees("bob places stone 4").await;
}

#[tokio::test]
async fn a_board_that_does_not_fit_scrolls_with_the_cursor() {
    let server = TestServer::start().await;
    let mut ada = open(&server, "ada", "xterm", (24, 12)).await;
    ada.enter("b").await;
    ada.sees("h i").await;
    assert!(!ada.now().has("a b c"));
    ada.press([LEFT.repeat(7), UP.repeat(7)].concat()).await;
    ada.until("the corner", |terminal| terminal.cursor_is_on("a15")).await;
}

#[tokio::test]
async fn a_large_terminal_gets_large_stones_that_can_be_clicked() {
    for size in [(120, 40), (200, 60)] {
        let server = TestServer::start().await;
        let mut ada = open(&server, "ada", "xterm", size).await;
        ada.enter("b").await;
        ada.sees("Your turn").await;
        ada.settle().await;
        ada.tap("c3").await;
        ada.press(UP).await;
        ada.until("a disc", |terminal| {
            terminal.stone("c3") == Some(Color::Black) && terminal.has("  2 ")
        })
        .await;
    }
}

#[tokio::test]
async fn each_connection_gets_the_colours_that_it_has_and_distinct_stones() {
    let server = TestServer::start().await;
    for (name, term, colours, stones) in [
        ("a", "xterm COLORTERM=truecolor", [true, false], "●◉"),
        ("b", "xterm-256color", [false, true], "●◉"),
        ("c", "linux", [false, false], "●O"),
        ("d", "xterm-256color NO_COLOR=1", [false, false], "XO"),
    ] {
        let mut screen = open(&server, name, term, (80, 24)).await;
        screen.enter("b").await;
        screen.enter("c3").await;
        screen
            .until(term, |terminal| {
                // The room's code, in the first line, may have an X.
                let text = terminal.text().lines().skip(1).collect::<String>();
                stones.chars().all(|stone| text.matches(stone).count() == 2)
            })
            .await;
        let terminal = screen.now();
        assert_eq!(["8;2;", "8;5;"].map(|code| terminal.was_sent(code)), colours, "{term}");
        assert!(terminal.cursor_is_on("c3") || terminal.has("[●") || terminal.has("[X"), "{term}");
        assert!(
            !terminal.was_sent("?1002h") && !terminal.was_sent("?1003h"),
            "motion is never reported"
        );
    }
}

#[tokio::test]
async fn a_terminal_that_draws_circles_wide_gets_a_board_of_wide_symbols() {
    let server = TestServer::start().await;
    let mut ada = open(&server, "ada", "xterm", (80, 24)).await;
    assert!(ada.now().was_sent("\x1b[6n"), "the first frame does not wait for the answer");
    ada.press("\x1b[1;5Rb\r").await;
    ada.sees("Your turn").await;
    ada.settle().await;
    let before = ada.now().bytes.len();
    ada.press("\x0c").await;
    ada.until("a redraw", |terminal| terminal.bytes[before..].windows(4).any(|it| it == b"help"))
        .await;
    let sent = String::from_utf8(ada.now().bytes[before..].to_vec()).unwrap();
    // Fifteen symbols fill the thirty cells of a row, with nothing between them.
    assert_eq!((sent.matches(['┼', '╋', '⊙']).count(), sent.matches('─').count()), (13 * 13, 0));
    assert!(!sent.contains("\x1b[m"), "the wood's colour is never dropped");
}

#[tokio::test]
async fn the_language_follows_the_client_and_the_first_screen_changes_it_for_good() {
    let server = TestServer::start().await;
    let mut li = open(&server, "li", "xterm LANG=zh_CN.UTF-8", (80, 24)).await;
    li.sees("和电脑下").await;
    li.enter("b").await;
    li.sees("轮到你了").await;
    let mut ada = server.screen("ada").await;
    ada.press("z").await;
    ada.sees("日本語 (Japanese)").await;
    ada.press("\x1b[A\x1b[A\r").await;
    ada.sees("z 文A 语言").await;
    ada.press("n").await;
    ada.sees("创建房间").await;
    let server = server.restart().await;
    open(&server, "ada", "xterm LANG=en_GB.UTF-8", (80, 24)).await.sees("大厅聊天").await;
}

#[tokio::test]
async fn settings_change_the_mouse_the_taps_the_keys_and_the_theme() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    step_setting(&mut ada, 6, 1).await;
    ada.tap("c3").await;
    ada.sees("Tap c3 again").await;
    ada.tap("d4").await;
    ada.tap("d4").await;
    bob.until("only d4", |terminal| {
        terminal.stone("d4").is_some() && terminal.stone("c3").is_none()
    })
    .await;

    step_setting(&mut ada, 7, 1).await;
    ada.press("llk").await;
    ada.until("f5", |terminal| terminal.cursor_is_on("f5")).await;
    step_setting(&mut ada, 1, 2).await;
    assert_eq!(ada.now().screen().cell(22, 70).unwrap().bgcolor(), vt100::Color::Idx(231));
    step_setting(&mut ada, 5, 1).await;
    assert_eq!(ada.now().screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    step_setting(&mut bob, 3, 3).await;
    assert!(bob.now().text().is_ascii());
}

#[tokio::test]
async fn the_bell_and_the_title_say_that_it_is_your_turn() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    bob.settle().await;
    let bells_before = bob.now().bells();
    assert!(!bob.now().was_sent("]2;Your turn"));
    ada.enter("h8").await;
    bob.until("a call", |terminal| {
        terminal.bells() > bells_before && terminal.was_sent("]2;Your turn")
    })
    .await;
}

#[tokio::test]
async fn the_wheel_and_a_click_go_through_the_moves_and_the_chat() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9 i8 i9").await;
    ada.click_on("3 i8").await;
    ada.sees("move 3 of 4").await;
    ada.wheel_up("1 h8").await;
    ada.sees("move 2 of 4").await;
    bob.say("one").await;
    bob.say("your move, Ada").await;
    ada.sees("your move").await;
    let marked = |terminal: &Terminal, text| {
        terminal.find(text).is_some_and(|(x, y)| terminal.screen().cell(y, x).unwrap().inverse())
    };
    assert!(marked(&ada.now(), "bob: your") && !marked(&ada.now(), "bob: one"));
    ada.wheel_up("bob: one").await;
    ada.sees("1 newer").await;
}

#[tokio::test]
async fn watchers_chat_reaches_the_players_of_a_rated_game_only_afterwards() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game_with(&[("Game", "Tournament"), ("Rated", "Yes")]).await;
    let mut cy = server.screen("cy").await;
    cy.watch().await;
    cy.sees("players see it afterwards").await;
    cy.say("try h8").await;
    cy.sees("cy: try h8").await;
    bob.say("hello").await;
    ada.sees("bob: hello").await;
    let mut again = server.screen("ada").await;
    again.sees("bob: hello").await;
    assert!(!ada.now().has("try h8") && !again.now().has("try h8"));
    server.api("bob").await.ok(json!({ "cmd": "resign" })).await;
    ada.sees("cy: try h8").await;
}

#[tokio::test]
async fn a_terminal_whose_emoji_are_wide_gets_wide_stones_until_the_setting_says_otherwise() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 i8").await;
    ada.press(["\x1b[1;3R\x1b[2;5R\x1b[?65;1;9c", UP].concat()).await;
    let ground = |terminal: &Terminal, point| {
        terminal.locate(point).map(|(x, y)| terminal.screen().cell(y, x).unwrap().bgcolor())
    };
    ada.until("a marked last move and cursor", |terminal| {
        let [plain, last, cursor] = ["h8", "i8", "h9"].map(|point| ground(terminal, point));
        terminal.has("＋⚫⚪＋") && plain != last && plain != cursor && last != cursor
    })
    .await;
    step_setting(&mut ada, 4, 2).await;
    assert!(ada.now().has("●(◉)") && !ada.now().has("⚫"));
}

#[tokio::test]
async fn a_window_without_the_focus_gets_a_notification_of_the_game_and_the_turn() {
    for (name, start) in
        [("iTerm2 3.5.0", "\x1b]9;Gomoku: "), ("foot(1.16.2)", "\x1b]777;notify;Gomoku;")]
    {
        let server = TestServer::start().await;
        let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
        ada.press(format!("\x1bP>|{name}\x1b\\")).await;
        ada.open_room().await;
        ada.press("\x1b[O").await;
        ada.settle().await;
        assert!(ada.now().was_sent("\x1b[?1004h") && !bob.now().was_sent("\x1b[?1004h"));
        bob.sit_down().await;
        ada.until("a notification", |it| it.was_sent(&format!("{start}Your game has begun.")))
            .await;
        play(&mut ada, &mut bob, "h8 h9").await;
        ada.until("another", |it| it.was_sent(&format!("{start}It is your turn."))).await;
        ada.press("\x1b[I").await;
        play(&mut ada, &mut bob, "i8 i9").await;
        ada.press("\x03").await;
        ada.until("the end", |it| it.closed && it.was_sent("\x1b[?1004l")).await;
        assert_eq!(String::from_utf8_lossy(&ada.now().bytes).matches(start).count(), 2);
    }
}

#[tokio::test]
async fn a_private_room_s_invitation_is_shown_and_copied() {
    use base64ct::{Base64, Encoding};
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.enter("f").await;
    ada.sees("q leave").await;
    let screen = ada.now().text();
    let line = screen.lines().find(|line| line.starts_with(" ssh -t")).unwrap().trim();
    assert!(
        ada.now().was_sent(&format!("\x1b]52;c;{}\x1b\\", Base64::encode_string(line.as_bytes())))
    );
}
