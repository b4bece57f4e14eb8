//! Sixel, and iTerm2's protocol. An image replaces what was in its cells, and text replaces it in
//! turn, so a sprite is sent with the background that is under it.

use foldhash::HashMap;
use ratatui::layout::{Rect, Size};

use super::{Artwork, FrameOutput, Image, Picture, Unfinished};
use crate::terminal::{probe::ImageProtocol, window::CellSize};

/// The background goes in blocks, so that a closed dialog costs only those under it. xterm cuts
/// off an image at 1,000 pixels.
const BLOCK: Size = Size::new(24, 6);

pub struct Overdraw<A> {
    protocol: ImageProtocol,
    cell: CellSize,
    background: Option<(A, Rect)>,
    covered: Vec<Rect>,
    missing_blocks: Vec<Rect>,
    /// The sprites in each area that has any. `None` if a block has been drawn over a part of it.
    tiles: HashMap<Rect, Option<Vec<A>>>,
}

fn blocks(area: Rect) -> impl Iterator<Item = Rect> {
    (area.top()..area.bottom()).step_by(BLOCK.height.into()).flat_map(move |y| {
        let columns = (area.left()..area.right()).step_by(BLOCK.width.into());
        columns.map(move |x| Rect::new(x, y, BLOCK.width, BLOCK.height).intersection(area))
    })
}

fn is_hidden(area: Rect, covered: &[Rect]) -> bool {
    covered.iter().any(|hole| hole.union(area) == *hole)
}

impl<A: Artwork> Overdraw<A> {
    pub fn new(protocol: ImageProtocol, cell: CellSize) -> Overdraw<A> {
        let (covered, missing_blocks, tiles) = Default::default();
        Overdraw { protocol, cell, background: None, covered, missing_blocks, tiles }
    }

    pub fn show(
        &mut self,
        picture: &Picture<A>,
        covered: &[Rect],
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<(), Unfinished> {
        let background = (picture.background, picture.area);
        if self.background.replace(background) != Some(background) {
            (self.missing_blocks, self.tiles) =
                (blocks(picture.area).collect(), HashMap::default());
        }
        let mut uncovered = std::mem::replace(&mut self.covered, covered.to_vec());
        uncovered.retain(|&hole| !is_hidden(hole, covered));
        for block in
            blocks(picture.area).filter(|it| uncovered.iter().any(|hole| hole.intersects(*it)))
        {
            if !self.missing_blocks.contains(&block) {
                self.missing_blocks.push(block);
            }
        }
        while let Some(&block) = self.missing_blocks.first() {
            self.draw(picture, block, &[], None, frame)?;
            self.missing_blocks.remove(0);
            self.tiles.retain(|tile, _| block.union(*tile) != block);
            self.tiles
                .iter_mut()
                .filter(|(tile, _)| tile.intersects(block))
                .for_each(|(_, shown)| *shown = None);
        }

        let mut wanted: HashMap<_, _> = self.tiles.keys().map(|&tile| (tile, Vec::new())).collect();
        wanted
            .extend(picture.stacks().map(|it| (it[0].area, it.iter().map(|it| it.art).collect())));
        for (tile, layers) in wanted {
            let shown = self.tiles.get(&tile).cloned().unwrap_or(Some(Vec::new()));
            if shown.as_ref() != Some(&layers) {
                self.draw(picture, tile, &layers, shown, frame)?;
                match layers.is_empty() {
                    true => self.tiles.remove(&tile),
                    false => self.tiles.insert(tile, Some(layers)),
                };
            }
        }
        Ok(())
    }

    fn draw(
        &self,
        picture: &Picture<A>,
        area: Rect,
        layers: &[A],
        shown: Option<Vec<A>>,
        frame: &mut FrameOutput<'_, A>,
    ) -> Result<(), Unfinished> {
        if is_hidden(area, &self.covered) {
            return Ok(());
        }
        let encoded = frame.encoded(Image {
            protocol: self.protocol,
            cell: self.cell,
            base: (picture.background, picture.area.as_size()),
            window: Rect { x: area.x - picture.area.x, y: area.y - picture.area.y, ..area },
            layers: layers.to_vec(),
            // Under iTerm2's protocol a transparent pixel shows the terminal's own background.
            replaces: shown.filter(|_| self.protocol == ImageProtocol::Sixel),
        })?;
        frame.painter.write_image(area.as_position(), &encoded, frame.out);
        for &hole in self.covered.iter().filter(|hole| hole.intersects(area)) {
            // One more column, in which a wide character may begin.
            let damaged = Rect { x: area.x.saturating_sub(1), width: area.width + 1, ..area };
            frame.painter.forget(hole.intersection(damaged));
            frame.overdrawn.extend(Some(hole).filter(|it| !frame.overdrawn.contains(it)));
        }
        Ok(())
    }
}
