use super::{assert_reads, assert_refused, only};

#[test]
fn one_game_may_take_many_lines() {
    for file in [
        "H8I9J10G7F6",
        "h8\ni9\n\nj10,\ng7\nf6",
        "1. h8\n2. i9\n3. j10\n4. g7\n5. f6",
        "1. h8 i9\n2. j10 g7\n3. f6",
        "1,h8,i9\n2,j10,g7\n3,f6,",
        "1. h8 2. i9\n3. j10 4. g7\n5. f6",
        "1. h8\n1... i9\n2. j10\n2... g7\n3. f6",
        "1. h8 i9 2. j10\ng7 3. f6",
        "1. h8 i9 2. j10 g7 3.\nf6",
    ] {
        assert_reads(file, &["h8 i9 j10 g7 f6"], &[]);
    }
}

#[test]
fn full_lines_are_games() {
    for file in [
        "h8 i9 j10\n\na1 b2 c3\n",
        "1. h8 i9 2. j10\n1. a1 b2 2. c3",
        "1. h8 i9\n2. j10\n1. a1 b2\n2. c3",
        "1. h8 i9 j10\n2. a1 b2 c3",
    ] {
        assert_reads(file, &["h8 i9 j10", "a1 b2 c3"], &[]);
    }
    assert_reads("h8 i9 j10\na1\nb2", &["h8 i9 j10", "a1", "b2"], &[]);
    assert_reads("h8 i9\nj10 g7", &["h8 i9", "j10 g7"], &["line 2: each line is read as a game"]);
}

#[test]
fn faults_name_their_line() {
    assert_refused("h8\n\nhello", 3, "\"hello\" is not a move");
    assert_refused("1. h8 i9\n2. j10 g7\n4. f6", 3, "the number 4 does not follow");
    assert_refused("1. h8 i9\n3. j10 g7\n4. f6", 3, "the number 4 does not follow");
}

#[test]
fn the_board_grows_only_when_a_point_needs_it() {
    for (file, size) in [("a1 o15", "15x15"), ("a1 p1", "20x20"), ("a16", "20x20")] {
        assert_eq!(only(file).to_game().variant().size().to_string(), size);
    }
}
