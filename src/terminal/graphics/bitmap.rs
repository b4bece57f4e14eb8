use std::ops::Range;

/// Not premultiplied.
pub type Rgba = [u8; 4];

/// The pixels of a drawing, or of a window on it. Positions are those of the whole drawing.
pub struct Bitmap {
    whole: (u32, u32),
    columns: Range<u32>,
    rows: Range<u32>,
    pub(super) pixels: Vec<Rgba>,
}

impl Bitmap {
    /// It starts transparent.
    pub fn window(
        whole: (u32, u32),
        (left, top): (u32, u32),
        (width, height): (u32, u32),
    ) -> Bitmap {
        let pixels = vec![[0; 4]; (width * height) as usize];
        Bitmap { whole, columns: left..left + width, rows: top..top + height, pixels }
    }

    /// The window, as a drawing of its own.
    pub(super) fn cropped(self) -> Bitmap {
        let whole = (self.columns.len() as u32, self.rows.len() as u32);
        Bitmap { whole, columns: 0..whole.0, rows: 0..whole.1, pixels: self.pixels }
    }

    /// Of the whole drawing.
    pub fn size(&self) -> (u32, u32) {
        self.whole
    }

    /// Lays the colour that `shade` gives over each pixel of a rectangle.
    pub fn paint(
        &mut self,
        columns: Range<u32>,
        rows: Range<u32>,
        shade: impl Fn(u32, u32) -> Rgba,
    ) {
        for y in rows.start.max(self.rows.start)..rows.end.min(self.rows.end) {
            let start = (y - self.rows.start) as usize * self.columns.len();
            for x in columns.start.max(self.columns.start)..columns.end.min(self.columns.end) {
                let pixel = &mut self.pixels[start + (x - self.columns.start) as usize];
                *pixel = over(shade(x, y), *pixel);
            }
        }
    }

    /// Lays another drawing over this one, with its top left corner here.
    pub fn overlay(&mut self, (left, top): (u32, u32), other: &Bitmap) {
        let (width, height) = (other.columns.len() as u32, other.rows.len() as u32);
        self.paint(left..left + width, top..top + height, |x, y| {
            other.pixels[((y - top) * width + x - left) as usize]
        });
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.columns.len() as u32, self.rows.len() as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder
            .write_header()
            .and_then(|mut it| it.write_image_data(self.pixels.as_flattened()));
        written.expect("the pixels are as many as the header says");
        bytes
    }
}

fn over(top: Rgba, bottom: Rgba) -> Rgba {
    match top[3] {
        0 => bottom,
        255 => top,
        alpha => {
            let (above, below) =
                (u32::from(alpha) * 255, u32::from(bottom[3]) * u32::from(255 - alpha));
            let mix = |at: usize| {
                (u32::from(top[at]) * above + u32::from(bottom[at]) * below) / (above + below)
            };
            [mix(0), mix(1), mix(2), (above + below) / 255].map(|it| it as u8)
        }
    }
}
