//! The images on a terminal's screen, worked out from all that it has been sent. It panics at
//! anything that a terminal would refuse.

use std::collections::{BTreeMap, HashMap};

use base64ct::{Base64, Encoding};

type Rgba = [u8; 4];

#[derive(Default)]
struct Image {
    width: usize,
    pixels: Vec<Rgba>,
}

struct Placement {
    at: (usize, usize),
    /// Left, top, width and height.
    source: [usize; 4],
    z: usize,
}

pub struct Pixels {
    cell: (usize, usize),
    text: vt100::Parser,
    /// What sixel and iTerm2's images have left.
    drawn: HashMap<(usize, usize), Rgba>,
    images: HashMap<usize, Image>,
    placements: BTreeMap<(usize, usize), Placement>,
    transfer: Option<(usize, String)>,
}

fn decode_png(base64: &str) -> Image {
    let bytes = std::io::Cursor::new(Base64::decode_vec(base64).unwrap());
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut buffer).unwrap().width as usize;
    Image { width, pixels: buffer.as_chunks().0.to_vec() }
}

fn decode_sixel(mut data: &str) -> Image {
    let numbers = |data: &mut &str| -> Vec<usize> {
        let (digits, rest) = data.split_at(
            data.find(|it: char| !it.is_ascii_digit() && it != ';').unwrap_or(data.len()),
        );
        *data = rest;
        digits.split(';').map(|it| it.parse().unwrap()).collect()
    };
    let [1, 1, width, height] = numbers(&mut data)[..] else { panic!("no size") };
    assert!(width.max(height) <= 1000, "xterm would cut it off");
    let (mut pixels, mut palette) = (vec![[0; 4]; width * height], [None; 256]);
    let (mut color, mut x, mut y, mut repeat) = (None, 0, 0, 1);
    while let Some(byte) = data.bytes().next() {
        data = &data[1..];
        match byte {
            b'#' => match numbers(&mut data)[..] {
                [register] => color = palette[register],
                [register, 2, red, green, blue] => {
                    palette[register] = Some(
                        [red, green, blue, 100].map(|it| u8::try_from(it * 255 / 100).unwrap()),
                    )
                }
                _ => panic!("a bad colour"),
            },
            b'!' => repeat = numbers(&mut data)[0],
            b'$' => x = 0,
            b'-' => (x, y) = (0, y + 6),
            b'?'..=b'~' => {
                let end = x + std::mem::replace(&mut repeat, 1);
                for bit in (0..6).filter(|bit| (byte - b'?') >> bit & 1 == 1) {
                    pixels[(y + bit) * width..][..width][x..end].fill(color.unwrap());
                }
                x = end;
            }
            _ => panic!("{byte} is not sixel"),
        }
    }
    Image { width, pixels }
}

impl Pixels {
    /// `None` while a sequence is half sent.
    pub fn of(bytes: &[u8], cell: (usize, usize)) -> Option<Pixels> {
        let text = vt100::Parser::new(60.try_into().unwrap(), 200.try_into().unwrap(), 0);
        let (drawn, images, placements, transfer) = Default::default();
        let mut pixels = Pixels { cell, text, drawn, images, placements, transfer };
        let mut rest = str::from_utf8(bytes).ok()?;
        while let Some(first) = rest.chars().next() {
            let length = match rest.as_bytes() {
                [0x1b, b'P' | b'_' | b']', ..] => rest.find("\x1b\\")? + 2,
                [0x1b, ..] => rest.get(2..)?.find(|it| it >= '@')? + 3,
                _ => first.len_utf8(),
            };
            pixels.receive(&rest[..length]);
            rest = &rest[length..];
        }
        Some(pixels)
    }

    fn receive(&mut self, sequence: &str) {
        let (row, column) = self.text.screen().cursor_position();
        let at = (usize::from(column) * self.cell.0, usize::from(row) * self.cell.1);
        let string = sequence.trim_end_matches("\x1b\\");
        if let Some(command) = string.strip_prefix("\x1b_G") {
            self.kitty(command, at);
        } else if let Some(data) = string.strip_prefix("\x1bP0;1q\"") {
            self.draw(&decode_sixel(data), at);
        } else if let Some(file) = string.strip_prefix("\x1b]1337;File=inline=1;") {
            let image = decode_png(file.split_once(':').unwrap().1);
            assert!(
                image.pixels.iter().all(|it| it[3] == 255),
                "the terminal's background would show"
            );
            self.draw(&image, at);
        } else if sequence == "\x1b[2J" {
            (self.drawn, self.images, self.placements) = Default::default();
        } else if !sequence.starts_with(char::is_control) {
            let width = unicode_width::UnicodeWidthStr::width(sequence) * self.cell.0;
            for (x, y) in (0..width).flat_map(|x| (0..self.cell.1).map(move |y| (x, y))) {
                self.drawn.remove(&(at.0 + x, at.1 + y));
            }
        }
        self.text.process(sequence.as_bytes());
    }

    fn draw(&mut self, image: &Image, at: (usize, usize)) {
        for (index, &pixel) in image.pixels.iter().enumerate().filter(|(_, it)| it[3] > 0) {
            self.drawn.insert((at.0 + index % image.width, at.1 + index / image.width), pixel);
        }
        // Terminals leave the cursor in different places, so this is one that nobody counts on.
        self.text.process(b"\x1b[60;200H");
    }

    fn kitty(&mut self, command: &str, at: (usize, usize)) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let keys: HashMap<_, _> = keys.split(',').map(|it| it.split_once('=').unwrap()).collect();
        let number = |key| keys.get(key).map(|it| it.parse::<usize>().unwrap());
        let id = number("i").unwrap_or_default();
        assert!(data.len() <= 4096 && (number("q") == Some(2) || keys["a"] == "q"));
        assert_eq!(
            self.transfer.is_some(),
            !keys.contains_key("a"),
            "chunks must follow each other"
        );
        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("q"), _) => {}
            (Some("t") | None, _) => {
                self.transfer.get_or_insert((id, String::new())).1.push_str(data);
                if let Some((id, data)) = self.transfer.take_if(|_| number("m") == Some(0)) {
                    self.images.insert(id, decode_png(&data));
                }
            }
            (Some("p"), _) if number("C") == Some(1) => {
                let Image { width, pixels } = &self.images[&id];
                let source = [("x", 0), ("y", 0), ("w", *width), ("h", pixels.len() / width)];
                let source = source.map(|(key, whole)| number(key).unwrap_or(whole));
                self.placements.insert(
                    (id, number("p").unwrap()),
                    Placement { at, source, z: number("z").unwrap() },
                );
            }
            (Some("d"), Some("i")) => {
                _ = self.placements.remove(&(id, number("p").unwrap())).unwrap()
            }
            (Some("d"), Some("I")) => {
                self.images.remove(&id).unwrap();
                self.placements.retain(|&(image, _), _| image != id);
            }
            _ => panic!("unknown: {command}"),
        }
    }

    pub fn holds_images(&self) -> bool {
        !self.images.is_empty()
    }

    /// Each pixel of an image that shows.
    pub fn shown(&self) -> HashMap<(usize, usize), Rgba> {
        let mut shown = self.drawn.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, placement)| placement.z);
        for ((id, _), &Placement { at, source: [left, top, width, height], .. }) in placements {
            let image = &self.images[id];
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                let (above, below) = (
                    image.pixels[(top + y) * image.width + left + x],
                    shown.entry((at.0 + x, at.1 + y)).or_default(),
                );
                let alpha = u32::from(above[3]);
                *below = std::array::from_fn(|it| {
                    ((u32::from(above[it]) * alpha + u32::from(below[it]) * (255 - alpha)) / 255)
                        as u8
                });
            }
        }
        shown
    }

    /// Whether any text is hidden by one of these pixels.
    pub fn hides_text(&self, shown: &HashMap<(usize, usize), Rgba>) -> bool {
        let cell = |(x, y): (usize, usize)| {
            self.text.screen().cell((y / self.cell.1) as u16, (x / self.cell.0) as u16)
        };
        shown.keys().any(|&at| !cell(at).unwrap().contents().trim().is_empty())
    }
}
