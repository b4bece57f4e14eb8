//! Bitmaps among a terminal's text: one picture, made of a background and sprites, of which only
//! the changes are sent.

mod bitmap;
mod image;
mod kitty;
mod overdraw;
mod sixel;

use std::{hash::Hash, sync::Arc};

use ratatui::layout::Rect;

pub use self::{
    bitmap::{Bitmap, Rgba},
    image::Image,
};
use self::{kitty::Placements, overdraw::Overdraw};
use super::{painter::Painter, probe::ImageProtocol, window::CellSize};

/// No further image is added to a frame of this size, which bounds what a slow client holds up.
const FULL_FRAME_BYTES: usize = 48 << 10;

/// Names something that can be drawn at any size. Equal values must draw the same pixels.
pub trait Artwork: Copy + Eq + Hash {
    fn draw(&self, bitmap: &mut Bitmap);
}

pub struct Sprite<A> {
    pub area: Rect,
    pub art: A,
}

pub struct Picture<A> {
    pub area: Rect,
    pub background: A,
    /// Those of one area come together, the lowest first. No others overlap.
    pub sprites: Vec<Sprite<A>>,
}

impl<A> Picture<A> {
    fn stacks(&self) -> impl Iterator<Item = &[Sprite<A>]> {
        self.sprites.chunk_by(|one, next| one.area == next.area)
    }
}

/// Why a picture is not complete yet.
#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// The rest goes into the next frame.
    FrameIsFull,
    RateLimited,
}

/// Where a frame's images come from, and where they go.
pub struct FrameOutput<'a, A> {
    pub painter: &'a mut Painter,
    pub out: &'a mut Vec<u8>,
    /// Gives [`Image::encode`], perhaps from a cache, or refuses.
    pub fetch: &'a mut dyn FnMut(Image<A>) -> Option<Arc<[u8]>>,
    /// Collects the places where text has been drawn over, and must be painted again.
    pub overdrawn: &'a mut Vec<Rect>,
}

impl<A> FrameOutput<'_, A> {
    fn encoded(&mut self, image: Image<A>) -> Result<Arc<[u8]>, Unfinished> {
        if self.out.len() >= FULL_FRAME_BYTES {
            return Err(Unfinished::FrameIsFull);
        }
        (self.fetch)(image).ok_or(Unfinished::RateLimited)
    }
}

/// The picture that one terminal shows.
pub enum Graphics<A> {
    Kitty(Placements<A>),
    Overdraw(Overdraw<A>),
}

impl<A: Artwork> Graphics<A> {
    pub fn new(protocol: ImageProtocol, cell: CellSize) -> Graphics<A> {
        match protocol {
            ImageProtocol::Kitty => Graphics::Kitty(Placements::new(cell)),
            _ => Graphics::Overdraw(Overdraw::new(protocol, cell)),
        }
    }

    /// Comes after the frame's text. `covered` is where text stands in front of the picture.
    pub fn show(
        &mut self,
        picture: &Picture<A>,
        covered: &[Rect],
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<(), Unfinished> {
        match self {
            Graphics::Kitty(placements) => placements.show(picture, covered, frame),
            Graphics::Overdraw(overdraw) => overdraw.show(picture, covered, frame),
        }
    }

    /// Where images take the place of text, the text that replaces them has to erase them.
    pub fn remove(self, out: &mut Vec<u8>) {
        if let Graphics::Kitty(mut placements) = self {
            placements.remove(out);
        }
    }
}
