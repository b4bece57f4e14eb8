//! Input as it really arrives: split, pasted and in floods.

use crate::support::*;

#[tokio::test]
async fn backspace_takes_one_character_however_its_bytes_arrive() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    for byte in "\t五子棋\x7f!\r".bytes() {
        ada.press([byte]).await;
    }
    ada.sees("ada: 五子!").await;
}

#[tokio::test]
async fn pasted_lines_place_no_stone_and_run_no_command() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    let lines = "h8\r:resign\ry\r".repeat(7);
    for paste in [format!("\x1b[200~{lines}\x1b[201~"), lines] {
        ada.press(&paste).await;
        ada.sees("Pasted text was ignored").await;
        ada.press(TAB).await;
        ada.sees("Enter send").await;
        ada.press(&paste).await;
        ada.sees("h8 :resign y h8").await;
        ada.press("\x15\t").await;
        ada.no_longer_sees("resign").await;
    }
    play(&mut ada, &mut bob, "a1").await;
    assert!(bob.now().stone("h8").is_none() && !bob.now().has("resign"));
}

#[tokio::test]
async fn a_lone_escape_only_opens_and_closes_the_menu() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    ada.press(ESC).await;
    ada.sees("Back to the board").await;
    ada.press(ESC).await;
    ada.no_longer_sees("Back to the board").await;
    ada.press([ESC, ENTER].concat()).await;
    play(&mut ada, &mut bob, "a1").await;
}

const SENTENCES: [&str; 19] = [
    "+1",
    "w/e",
    "t-shirt",
    "hello all",
    "quick game?",
    "nice one",
    "be right back",
    "my turn?",
    "good luck",
    "i think so",
    "i'm new",
    "play me",
    "lb",
    "sorry",
    "thanks",
    "well played",
    "zzz",
    "h8 is good, really",
    "你好",
];

/// Types each without Tab, and leaves it in the chat line until the next replaces it.
async fn assert_sentences_are_chat(screen: &mut Screen, sentences: &[&str]) {
    for sentence in sentences {
        screen.press(sentence).await;
        screen.until(sentence, |terminal| terminal.typed_ends_with(&format!("> {sentence}"))).await;
        assert!(!screen.now().has("╭"), "a dialog is open after {sentence}");
        screen.press("\x15").await;
        screen.sees("? help").await;
    }
}

#[tokio::test]
async fn a_sentence_typed_without_tab_is_chat_in_the_lobby() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    assert_sentences_are_chat(&mut ada, &SENTENCES).await;
    assert_sentences_are_chat(&mut ada, &["qq hao", "q?"]).await;
    // Someone who looks at the screen between letters.
    for (letter, shown) in
        [("q", "keep typing"), ("u", "> qu"), ("\x15m", "Esc close"), ("e", "> me")]
    {
        ada.press(letter).await;
        ada.sees(shown).await;
    }
    ada.press("?\r").await;
    bob.sees("ada: me?").await;
    ada.press("qq").await;
    ada.until("the end", |terminal| terminal.closed).await;
}

#[tokio::test]
async fn a_sentence_typed_without_tab_is_chat_during_a_game_and_after_it() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    assert_sentences_are_chat(&mut ada, &SENTENCES).await;
    ada.press("good luck?\t\r\t").await;
    bob.sees("ada: good luck?").await;
    assert!(bob.now().has("None yet"));
    ada.enter("have fun").await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.press(":resign\ry").await;
    bob.sees("bob wins").await;
    assert_sentences_are_chat(&mut bob, &["really?", "very good", "quick rematch?"]).await;
    assert!(!ada.now().has("offers a rematch") && bob.now().has("bob wins"));
}

#[tokio::test]
async fn the_prompt_lists_and_completes_verbs_and_leads_to_the_chat_only_while_empty() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press(":cha\tbo").await;
    ada.sees(":challenge bo").await;
    ada.press("\x15re").await;
    ada.until("the list", |terminal| {
        terminal.has(":report NAME WHY  ") && terminal.has(":replay") && !terminal.has(":resign")
    })
    .await;
    ada.press([DOWN, ENTER, "K"].concat()).await;
    ada.sees(":resume K").await;
    ada.enter("\x15sett\t").await;
    ada.sees("Time zone").await;
    ada.press("q:resume AB\tCD").await;
    ada.sees(":resume ABCD").await;
    ada.press("\x15hist\t").await;
    ada.until("an alias completed", |terminal| terminal.typed_ends_with("games ")).await;
    ada.press("\x15\t").await;
    ada.sees("Enter send").await;
}

#[tokio::test]
async fn ten_megabytes_without_enter_disturb_nobody() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    let mut flooder = server.screen("flooder").await;
    let flood = async {
        flooder.press(vec![b'x'; 10 << 20]).await;
        flooder.sees("Pasted text was ignored").await;
    };
    tokio::join!(flood, play(&mut ada, &mut bob, "h8 h9 i8 i9"));
}

#[tokio::test]
async fn escapes_in_chat_are_inert() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (server.screen("ada").await, server.screen("bob").await);
    ada.say("\x1b[200~a\x1b]0;b\x07\u{202e}c\u{9b}d\x1b[201~").await;
    bob.sees("ada: a]0;bcd").await;
    assert_eq!(bob.now().bells(), 0);
}

#[tokio::test]
async fn the_prompt_reviews_a_game_and_leaves_the_room_behind_the_review() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    play(&mut ada, &mut bob, "h8 h9").await;
    ada.press(":resign\ry:review no!\r").await;
    ada.sees("There is no finished game").await;
    ada.enter(":review").await;
    ada.sees("Black's chances").await;
    ada.enter(":leave").await;
    ada.sees("Lobby chat").await;
}

#[tokio::test]
async fn no_alt_key_reply_or_click_leaves_the_chat_or_changes_its_text() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    ada.press("\tone two three\x1b\x7f\x1b\r\x1b \x1bx\x1b[1;5D").await;
    ada.press(b"\x1b]11;rgb:00/00/00\x07\x1bP1$r0m\x1b\\\x1b_Gi=9;OK\x1b\\\x1b[M \x7f!").await;
    ada.press("and \x1bOM").await;
    bob.sees("ada: one and two").await;
    bob.sees("None yet").await;
}

#[tokio::test]
async fn the_rest_of_a_mouse_report_that_comes_after_its_escape_has_acted_is_not_text() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    ada.press("\thi").await;
    ada.sees("Enter send").await;
    ada.press(ESC).await;
    ada.sees("? help").await;
    ada.press("[<0;5;7M\t\r").await;
    bob.until("only that", |terminal| terminal.has("ada: hi\n") && terminal.has("None yet")).await;
}

#[tokio::test]
async fn a_click_on_a_pane_is_not_typed_at_the_prompt() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press(":xyz").await;
    ada.sees("Enter run").await;
    ada.click_on("Online (1)").await;
    ada.sees("Type to search").await;
}

#[tokio::test]
async fn ctrl_c_straight_after_a_long_paste_disconnects() {
    let server = TestServer::start().await;
    let mut ada = server.screen("ada").await;
    ada.press("x".repeat(20_000) + "\x03").await;
    ada.until("the end", |terminal| terminal.closed && terminal.is_restored()).await;
}

#[tokio::test]
async fn a_point_in_a_cyrillic_layout_gets_a_hint_and_is_not_said() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = server.game().await;
    ada.enter("р8").await;
    ada.sees("Latin keyboard layout").await;
    ada.enter("привет").await;
    bob.sees("привет").await;
    assert!(!bob.now().has("р8"));
}
