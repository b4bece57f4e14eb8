//! Turns what has changed into a frame: the damaged text, and then the picture.

use std::{mem, time::Duration};

use ratatui::layout::{Position, Rect};

use super::state::{App, Damage};
use crate::{
    protocol::Moment,
    terminal::{
        Painter,
        graphics::{FrameOutput, Graphics, Picture, Unfinished},
    },
    ui::{
        art::{Art, IMAGES},
        views::Effect,
    },
};

/// How long the board is drawn in text after an image has been refused.
const TIME_WITHOUT_BITMAPS: Duration = Duration::from_secs(20);
/// A terminal shows what comes between these all at once, which a small frame does not need.
const SYNCHRONIZED: [&[u8]; 2] = [b"\x1b[?2026h", b"\x1b[?2026l"];
const USUAL_FRAME_BYTES: usize = 512;
const SMALL_FRAME_BYTES: usize = 4000;

/// The picture, if there is one, and the text in front of it.
type Scene = (Option<Picture<Art>>, Vec<Rect>);

impl App {
    pub fn needs_painting(&self) -> bool {
        let undamaged = matches!(&self.damage, Damage::Parts(it) if it.is_empty());
        !(self.client.is_entering() || undamaged && self.unsent.is_empty())
    }

    pub fn paint(&mut self, painter: &mut Painter, now: Moment, out: &mut Vec<u8>) {
        // A change that fell due since the last frame must not be dropped with its timer.
        self.tick(now);
        // A picture that the setting asks for depends on which dialog is open.
        if self.client.preferences().board.is_some() {
            self.update_theme();
        }
        self.chat.unread = self.chat.unread && self.frame().chat.is_empty();
        out.reserve(USUAL_FRAME_BYTES);
        out.extend(mem::take(&mut self.unsent));
        let (start, whole) = (out.len(), Rect::from((Position::ORIGIN, self.size)));
        let mut parts = match mem::replace(&mut self.damage, Damage::Parts(Vec::new())) {
            Damage::Parts(parts) => parts,
            Damage::Everything => vec![whole],
            Damage::Lost => {
                self.remove_picture(out);
                painter.clear(self.size, self.theme.glyphs, self.theme.page, out);
                vec![whole]
            }
        };
        if let Some(shared) = self.shared_panes(now) {
            for part in parts.extract_if(.., |part| shared.contains(*part)) {
                painter.paint_patch(&self.shared_patch(&shared, part, now), out);
            }
        }
        match self.paint_text(&parts, painter, now, out) {
            Some((Some(picture), overlays)) => {
                self.paint_picture(&picture, &overlays, painter, now, out)
            }
            Some((None, _)) => self.remove_picture(out),
            None => {}
        }
        painter.end_frame(out);
        if self.graphics.is_some() && out.len() - start > SMALL_FRAME_BYTES {
            out.splice(start..start, SYNCHRONIZED[0].iter().copied());
            out.extend_from_slice(SYNCHRONIZED[1]);
        }
        self.send_alert(now, out);
        self.schedule(now);
    }

    /// `None` if these parts say nothing of the picture.
    fn paint_text(
        &self,
        parts: &[Rect],
        painter: &mut Painter,
        now: Moment,
        out: &mut Vec<u8>,
    ) -> Option<Scene> {
        let mut scene = None;
        // Parts that touch are drawn in one pass.
        for group in parts.chunk_by(|one, next| one.union(*next).area() <= one.area() + next.area())
        {
            let clip = group.iter().fold(group[0], |clip, &part| clip.union(part));
            self.with_canvas(clip, now, |canvas| {
                canvas.wants_picture = scene.is_none();
                self.draw(canvas);
                group.iter().for_each(|&part| painter.paint(canvas.buffer, part, out));
                if clip == canvas.area() {
                    painter.set_caret(canvas.caret);
                }
                if canvas.wants_picture && (canvas.picture.is_some() || clip == canvas.area()) {
                    scene = Some((canvas.picture.take(), mem::take(&mut canvas.overlays)));
                }
            });
        }
        scene
    }

    fn paint_picture(
        &mut self,
        picture: &Picture<Art>,
        overlays: &[Rect],
        painter: &mut Painter,
        now: Moment,
        out: &mut Vec<u8>,
    ) {
        let Some(bitmaps) = self.theme.bitmaps else { return };
        let graphics = self
            .graphics
            .get_or_insert_with(|| Box::new(Graphics::new(bitmaps.protocol, bitmaps.cell)));
        let (address, mut overdrawn) = (self.client.handle().address(), Vec::new());
        let fetch = &mut |image| IMAGES.get(image, address);
        let shown = graphics.show(
            picture,
            overlays,
            &mut FrameOutput { painter, out, fetch, overdrawn: &mut overdrawn },
        );
        self.paint_text(&overdrawn, painter, now, out);
        match shown {
            Ok(()) => {}
            Err(Unfinished::FrameIsFull) => self.apply(Effect::RedrawParts(vec![picture.area])),
            Err(Unfinished::RateLimited) => {
                self.bitmaps_resume = Some(now + TIME_WITHOUT_BITMAPS);
                self.update_theme();
            }
        }
    }

    pub fn remove_picture(&mut self, out: &mut Vec<u8>) {
        if let Some(graphics) = self.graphics.take() {
            graphics.remove(out);
        }
    }
}
