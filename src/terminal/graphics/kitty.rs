//! Kitty's graphics protocol. Each image is sent once, and then placed and removed by its number.

use std::io::Write;

use foldhash::HashSet;
use ratatui::layout::{Rect, Size};

use super::{Artwork, FrameOutput, Image, Picture, Unfinished};
use crate::terminal::{probe::ImageProtocol, window::CellSize};

const CHUNK_BYTES: usize = 4096;
/// Away from the low numbers that other programs take.
const FIRST_ID: usize = 7000;
/// Over the text, which is the one order that every terminal draws correctly.
const BACKGROUND_Z: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement<A> {
    art: A,
    area: Rect,
    /// Text does not erase an image, so one that is partly covered is placed in pieces.
    piece: Rect,
    z: u8,
}

impl<A> Placement<A> {
    /// It needs to be unique only among those of one image.
    fn id(&self) -> u32 {
        u32::from(self.piece.y) * 1000 + u32::from(self.piece.x) + 1
    }
}

pub struct Placements<A> {
    cell: CellSize,
    /// The images that the terminal holds, by their numbers. The first is the background.
    sent: Vec<(A, Size)>,
    placed: HashSet<Placement<A>>,
}

/// What is left of `area` around a hole: above, below, left and right of it.
fn around(area: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let hole = Some(hole.intersection(area)).filter(|it| !it.is_empty());
    let pieces = hole.map_or([area, Rect::ZERO, Rect::ZERO, Rect::ZERO], |hole| {
        [
            Rect { height: hole.y - area.y, ..area },
            Rect { y: hole.bottom(), height: area.bottom() - hole.bottom(), ..area },
            Rect { x: area.x, width: hole.x - area.x, ..hole },
            Rect { x: hole.right(), width: area.right() - hole.right(), ..hole },
        ]
    });
    pieces.into_iter().filter(|piece| !piece.is_empty())
}

impl<A: Artwork> Placements<A> {
    pub fn new(cell: CellSize) -> Placements<A> {
        Placements { cell, sent: Vec::new(), placed: HashSet::default() }
    }

    pub fn show(
        &mut self,
        picture: &Picture<A>,
        covered: &[Rect],
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<(), Unfinished> {
        let background = (picture.background, picture.area.as_size());
        if self.sent.first() != Some(&background) {
            self.remove(frame.out);
            self.send(background, frame)?;
        }
        let sprites = picture.stacks().flat_map(|stack| stack.iter().zip(BACKGROUND_Z + 1..));
        let whole = [(picture.background, picture.area, BACKGROUND_Z)];
        let mut wanted: Vec<_> =
            (whole.into_iter().chain(sprites.map(|(it, z)| (it.art, it.area, z))))
                .map(|(art, area, z)| Placement { art, area, piece: area, z })
                .collect();
        for &hole in covered {
            let cut = |it: Placement<A>| {
                around(it.piece, hole).map(move |piece| Placement { piece, ..it })
            };
            wanted = wanted.into_iter().flat_map(cut).collect();
        }
        let kept: HashSet<_> = wanted.iter().collect();
        for stale in self.placed.extract_if(|it| !kept.contains(it)).collect::<Vec<_>>() {
            let image = self.send((stale.art, stale.area.as_size()), frame)?;
            write!(frame.out, "\x1b_Ga=d,d=i,i={image},p={},q=2\x1b\\", stale.id()).ok();
        }
        for placement in wanted {
            if !self.placed.contains(&placement) {
                self.place(placement, frame)?;
            }
        }
        Ok(())
    }

    fn place(
        &mut self,
        placement: Placement<A>,
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<(), Unfinished> {
        let Placement { art, area, piece, z } = placement;
        let image = self.send((art, area.as_size()), frame)?;
        frame.painter.go_to(piece.as_position(), frame.out);
        write!(frame.out, "\x1b_Ga=p,i={image},p={},z={z},C=1,q=2", placement.id()).ok();
        if piece != area {
            let (x, y) = self.cell.pixels(Size::new(piece.x - area.x, piece.y - area.y));
            let (width, height) = self.cell.pixels(piece.as_size());
            write!(frame.out, ",x={x},y={y},w={width},h={height}").ok();
        }
        frame.out.extend_from_slice(b"\x1b\\");
        self.placed.insert(placement);
        Ok(())
    }

    /// Sends an image unless the terminal has it, and returns its number.
    fn send(
        &mut self,
        base: (A, Size),
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<usize, Unfinished> {
        if let Some(index) = self.sent.iter().position(|sent| *sent == base) {
            return Ok(FIRST_ID + index);
        }
        let (protocol, cell, window) =
            (ImageProtocol::Kitty, self.cell, Rect::new(0, 0, base.1.width, base.1.height));
        let data = frame.encoded(Image {
            protocol,
            cell,
            base,
            window,
            layers: Vec::new(),
            replaces: None,
        })?;
        let (id, last) = (FIRST_ID + self.sent.len(), data.len().div_ceil(CHUNK_BYTES) - 1);
        for (index, chunk) in data.chunks(CHUNK_BYTES).enumerate() {
            let start = if index == 0 { format!("a=t,f=100,i={id},") } else { String::new() };
            write!(frame.out, "\x1b_G{start}q=2,m={};", u8::from(index < last)).ok();
            frame.out.extend_from_slice(chunk);
            frame.out.extend_from_slice(b"\x1b\\");
        }
        self.sent.push(base);
        Ok(id)
    }

    /// Takes everything off the screen, and out of the terminal's memory.
    pub fn remove(&mut self, out: &mut Vec<u8>) {
        for id in FIRST_ID..FIRST_ID + self.sent.len() {
            write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\").ok();
        }
        *self = Placements::new(self.cell);
    }
}
