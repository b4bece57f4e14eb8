//! The sixel encoding (VT330/VT340 Programmer Reference Manual, volume 2, chapter 14).
//!
//! The usual encoders choose a palette for each image, and dither. Here an image must match the
//! pixels around it, and runs must stay long, so common colours are kept exactly.

use std::{cmp::Reverse, collections::BTreeMap, io::Write};

use super::bitmap::{Bitmap, Rgba};

/// Every terminal with sixel, but DEC's own, has at least twice as many.
const MAX_COLORS: usize = 128;
const BAND_ROWS: usize = 6;

/// Sixel gives each channel in percent.
type Percent = [u8; 3];

fn percent([red, green, blue, alpha]: Rgba) -> Option<Percent> {
    (alpha > 0).then(|| [red, green, blue].map(|it| ((u16::from(it) * 100 + 127) / 255) as u8))
}

/// The commonest colours, and for every colour the nearest of those.
fn palette(pixels: &[Rgba]) -> (Vec<Percent>, BTreeMap<Percent, usize>) {
    let mut counts = BTreeMap::<Percent, usize>::new();
    for run in pixels.chunk_by(PartialEq::eq) {
        percent(run[0])
            .into_iter()
            .for_each(|color| *counts.entry(color).or_default() += run.len());
    }
    let mut colors: Vec<_> = counts.keys().copied().collect();
    colors.sort_by_key(|color| Reverse(counts[color]));
    colors.truncate(MAX_COLORS);
    let nearest = |color: Percent| {
        let distance = |other: Percent| {
            (0..3).map(|at| u32::from(color[at].abs_diff(other[at])).pow(2)).sum::<u32>()
        };
        (color, (0..colors.len()).min_by_key(|&at| distance(colors[at])).unwrap_or_default())
    };
    let registers = counts.into_keys().map(nearest).collect();
    (colors, registers)
}

/// Transparent pixels leave the screen as it is.
pub fn encode(bitmap: &Bitmap) -> Vec<u8> {
    let ((width, height), (colors, registers)) = (bitmap.size(), palette(&bitmap.pixels));
    let mut out = format!("\x1bP0;1q\"1;1;{width};{height}").into_bytes();
    for (register, [red, green, blue]) in colors.into_iter().enumerate() {
        write!(out, "#{register};2;{red};{green};{blue}").ok();
    }
    let width = width as usize;
    for band in bitmap.pixels.chunks(width * BAND_ROWS) {
        let mut passes = BTreeMap::<usize, Vec<u8>>::new();
        for (bit, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if let Some(color) = percent(run[0]) {
                    let pass = passes.entry(registers[&color]).or_insert_with(|| vec![0; width]);
                    pass[x..x + run.len()].iter_mut().for_each(|sixel| *sixel |= 1 << bit);
                }
                x += run.len();
            }
        }
        for (register, mut pass) in passes {
            while pass.pop_if(|sixel| *sixel == 0).is_some() {}
            write!(out, "#{register}").ok();
            for run in pass.chunk_by(PartialEq::eq) {
                match run.len() {
                    ..=3 => out.extend(run.iter().map(|sixel| sixel + b'?')),
                    count => _ = write!(out, "!{count}{}", char::from(run[0] + b'?')),
                }
            }
            out.push(b'$');
        }
        out.pop_if(|last| *last == b'$');
        out.push(b'-');
    }
    // A last line feed could scroll the screen.
    out.pop();
    out.extend_from_slice(b"\x1b\\");
    out
}
