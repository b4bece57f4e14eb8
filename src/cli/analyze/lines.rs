//! Lines of bounded length.

use std::io::{self, BufRead, Read};

use anyhow::{anyhow, ensure};

/// A full 20x20 board takes under 4 KiB in either notation.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Each line, trimmed, or why it is not text. Only the outer error ends the input.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<anyhow::Result<String>>> {
    std::iter::from_fn(move || next_line(&mut input).map(|line| line.map(decode)).transpose())
}

/// Of a long line, only enough is kept to show that it is too long.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    line.pop_if(|last| *last == b'\n');
    if line.len() > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

fn decode(line: Vec<u8>) -> anyhow::Result<String> {
    ensure!(line.len() <= MAX_LINE_BYTES, "longer than the limit of {MAX_LINE_BYTES} bytes");
    // UTF-16 of plain letters is valid UTF-8, but full of zeros.
    let text = String::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| anyhow!("not UTF-8 text; save the input as UTF-8"))?;
    let text = text.trim_start_matches('\u{feff}').trim();
    // Read as spaces, these would join several games into one.
    ensure!(!text.contains('\r'), "lines end in a bare CR; save the input with LF or CRLF");
    Ok(text.to_owned())
}
