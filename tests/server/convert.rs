//! `gomoku convert`, run as a program.

use std::{
    fs,
    io::Write,
    process::{Child, Command, Stdio},
};

const TWO_GAMES: &str = "h8 i9 j10\nh8 pass g7\n";

struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.arg("convert").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, stdin: &str) -> Run {
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(args: &str, stdin: &str) -> Run {
    finish(start(&args.split(' ').collect::<Vec<_>>()), stdin)
}

#[track_caller]
fn converted(args: &str, stdin: &str) -> String {
    let run = run(args, stdin);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

#[track_caller]
fn assert_fails(run: Run, cause: &str) {
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}

#[test]
fn content_says_what_a_file_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.psq");
    fs::write(&path, "(;GM[4]SZ[15];B[hh];W[ii];B[aa])").unwrap();
    let run = finish(start(&[path.to_str().unwrap(), "--to", "psq"]), "");
    assert_eq!(run.stdout, "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n1,1,0\n-1\n");
    assert_eq!(converted("- --to moves", &run.stdout), "h8 i7 a15\n");
}

#[test]
fn several_games_survive_sgf() {
    assert_eq!(converted("- --to moves", &converted("- --to sgf", TWO_GAMES)), TWO_GAMES);
}

#[test]
fn psq_takes_one_game_without_passes() {
    assert_fails(run("- --to psq", TWO_GAMES), "--game N");
    assert!(converted("- --to psq --game 1", TWO_GAMES).contains("\n10,6,0\n"));
    assert_fails(run("- --to psq --game 2", TWO_GAMES), "move 2 is a pass");
    assert_fails(run("- --to psq --game 3", TWO_GAMES), "the last is --game 2");
}

#[test]
fn size_is_for_files_that_state_none() {
    assert!(converted("- --to sgf --size 9x13", "a1").contains("SZ[9:13]\n;B[am]"));
    let run = run("- --to moves --size 9", "(;SZ[15];B[aa])");
    assert_eq!(run.stdout, "a15\n");
    assert!(run.stderr.contains("states a 15x15 board"), "{}", run.stderr);
}

#[test]
fn warnings_go_to_stderr_and_do_not_fail() {
    for (input, output, warning) in [
        ("h8\ni9\nh8\n", "h8 i9\n", "stdin: line 3: move 3: h8 is taken"),
        ("(;B[hh])(;B[aa])", "h8\na15\n", "will not read back apart"),
        ("(;)(;B[hh];W[aa])", "\nh8 a15\n", "will not read back apart"),
    ] {
        let run = run("- --to moves", input);
        assert_eq!((run.code, run.stdout.as_str()), (Some(0), output));
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
}

#[test]
fn messages_cannot_steer_the_terminal() {
    assert_fails(run("- --to sgf", "h8 i9 j10\n\x1b[2j"), r#"stdin: line 2: "\u{1b}[2j""#);
    assert_fails(run("missing\x1b[2J --to sgf", ""), r#"cannot read "missing\u{1b}[2J""#);
}

#[test]
fn endless_input_is_cut_off() {
    let mut child = start(&["-", "--to", "sgf"]);
    let mut stdin = child.stdin.take().unwrap();
    assert!((0..2048).any(|_| stdin.write_all(&[b' '; 65536]).is_err()), "it read 128 MiB");
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 64 MiB"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = start(&["-", "--to", "sgf"]);
    drop(child.stdout.take());
    let run = finish(child, TWO_GAMES);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_tree_goes_through_renlib_and_loses_its_variations_only_with_a_warning() {
    let (dir, sgf) = (
        tempfile::tempdir().unwrap(),
        converted("- --to sgf", "(;AB[aa][bb];W[hh]C[note]TR[cc](;B[hg])(;B[ig]LB[dd:A]))"),
    );
    let mut writing = start(&["-", "--to", "lib"]);
    writing.stdin.take().unwrap().write_all(sgf.as_bytes()).unwrap();
    fs::write(dir.path().join("a.lib"), writing.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(converted(&format!("{}/a.lib --to sgf", dir.path().display()), ""), sgf);
    let main_line = run("- --to moves", &sgf);
    assert_eq!(main_line.stdout, "a15 pass b14 h8 h9\n");
    assert!(
        main_line.stderr.contains("variations are left out")
            && main_line.stderr.contains("setup stones")
    );
}

#[test]
fn a_diagram_has_the_stones_and_keeps_text_as_text() {
    let sgf = "(;PB[<script>]PW[&];B[hh];W[aa]C[</desc><a/>]LB[oo:<b])";
    let svg = converted("- --to svg", sgf);
    let (mut reader, mut elements) =
        (quick_xml::Reader::from_str(&svg), std::collections::BTreeSet::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Start(it) | quick_xml::events::Event::Empty(it) => {
                _ = elements.insert(it.name().as_ref().to_owned())
            }
            quick_xml::events::Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(
        Vec::from_iter(elements).join(" "),
        "circle defs desc path radialGradient rect stop svg text title"
    );
    assert!(svg.contains("&lt;script&gt; – &amp;") && svg.contains(">&lt;b<"), "{svg}");

    let mut drawing = start(&["-", "--to", "png"]);
    drawing.stdin.take().unwrap().write_all(sgf.as_bytes()).unwrap();
    let mut png =
        png::Decoder::new(std::io::Cursor::new(drawing.wait_with_output().unwrap().stdout))
            .read_info()
            .unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    let width = png.next_frame(&mut pixels).unwrap().width as usize;
    let blue = |column: usize, row: usize| {
        pixels[4 * ((24 + 48 * row + 36) * width + 36 + 48 * column + 30) + 2]
    };
    assert!(
        blue(7, 7) < 40 && blue(0, 0) > 170 && (70..140).contains(&blue(1, 1)),
        "{:?}",
        [blue(7, 7), blue(0, 0), blue(1, 1)]
    );
}

#[test]
fn output_goes_to_a_new_file_and_never_over_an_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let args = format!("- --to moves --output {}", path.display());
    assert_eq!(converted(&args, "H8 I9"), "");
    assert_fails(run(&args, "a1"), "game.txt");
    assert_eq!(fs::read_to_string(&path).unwrap(), "h8 i9\n");
}
