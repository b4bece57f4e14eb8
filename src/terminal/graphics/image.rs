use base64ct::{Base64, Encoding};
use ratatui::layout::{Rect, Size};

use super::{Artwork, Bitmap, sixel};
use crate::terminal::{probe::ImageProtocol, window::CellSize};

/// All that decides the bytes of one image, and so its key in a cache. Where it goes is not part of it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image<A> {
    pub(super) protocol: ImageProtocol,
    pub(super) cell: CellSize,
    /// In cells.
    pub(super) base: (A, Size),
    /// The part of `base` that shows.
    pub(super) window: Rect,
    /// Each fills the window.
    pub(super) layers: Vec<A>,
    /// The layers that the terminal shows there now. Pixels that stay are left transparent.
    pub(super) replaces: Option<Vec<A>>,
}

impl<A: Artwork> Image<A> {
    /// How many [`Image::encode`] draws.
    pub fn pixels(&self) -> u32 {
        let (width, height) = self.cell.pixels(self.window.as_size());
        width * height * (1 + u32::from(self.replaces.is_some()))
    }

    fn draw(&self, layers: &[A]) -> Bitmap {
        let (cell, (base, size)) = (self.cell, self.base);
        let corner = cell.pixels(Size::new(self.window.x, self.window.y));
        let mut bitmap =
            Bitmap::window(cell.pixels(size), corner, cell.pixels(self.window.as_size()));
        base.draw(&mut bitmap);
        let mut bitmap = bitmap.cropped();
        layers.iter().for_each(|layer| layer.draw(&mut bitmap));
        bitmap
    }

    /// A whole escape sequence, or for kitty's protocol the data of one.
    pub fn encode(&self) -> Vec<u8> {
        let mut bitmap = self.draw(&self.layers);
        if let Some(before) = &self.replaces {
            let pairs = bitmap.pixels.iter_mut().zip(self.draw(before).pixels);
            pairs.filter(|(new, old)| *new == old).for_each(|(new, _)| new[3] = 0);
        }
        match self.protocol {
            ImageProtocol::Sixel => sixel::encode(&bitmap),
            ImageProtocol::Kitty => Base64::encode_string(&bitmap.to_png()).into_bytes(),
            ImageProtocol::Iterm2 => {
                let (png, Rect { width, height, .. }) = (bitmap.to_png(), self.window);
                let (size, data) = (png.len(), Base64::encode_string(&png));
                let options = "inline=1;preserveAspectRatio=0;doNotMoveCursor=1";
                format!("\x1b]1337;File={options};size={size};width={width};height={height}:{data}\x1b\\").into_bytes()
            }
        }
    }
}
