//! The size of a terminal's window, and of its cells.

use ratatui::layout::Size;

const MAX_WINDOW: Size = Size::new(320, 100);
const DEFAULT_WINDOW: Size = Size::new(80, 24);
/// What OpenSSH for Windows claims, whatever the window.
const MADE_UP_PIXELS: (u32, u32) = (640, 480);

const XTERM_BORDER_PIXELS: u32 = 4;

/// In pixels. Only a size that a font might have can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellSize(Size);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub size: Size,
    pub cell: Option<CellSize>,
    /// The same, if the pixels include the usual border of an xterm.
    pub cell_in_border: Option<CellSize>,
}

impl CellSize {
    /// A VT340's, which terminals that do not tell their own tend to copy.
    pub const USUAL: CellSize = CellSize(Size::new(10, 20));

    pub fn new(width: u32, height: u32) -> Option<CellSize> {
        let likely = (5..=40).contains(&width) && (width * 5 / 4..=width * 3).contains(&height);
        likely.then(|| CellSize(Size::new(width as u16, height as u16)))
    }

    pub fn pixels(self, cells: Size) -> (u32, u32) {
        (
            u32::from(cells.width) * u32::from(self.0.width),
            u32::from(cells.height) * u32::from(self.0.height),
        )
    }
}

impl Window {
    /// As a pty has it: columns and rows, and the pixels of them all. Zero means unknown.
    pub fn new((columns, rows): (u32, u32), pixels: (u32, u32)) -> Window {
        let fit = |asked: u32, default: u16, max: u16| {
            if asked == 0 { default } else { asked.min(max.into()) as u16 }
        };
        let size = Size::new(
            fit(columns, DEFAULT_WINDOW.width, MAX_WINDOW.width),
            fit(rows, DEFAULT_WINDOW.height, MAX_WINDOW.height),
        );
        let cell = |border| {
            let side = |pixels: u32, cells| pixels.checked_sub(border)?.checked_div(cells);
            CellSize::new(side(pixels.0, columns)?, side(pixels.1, rows)?)
                .filter(|_| pixels != MADE_UP_PIXELS)
        };
        Window { size, cell: cell(0), cell_in_border: cell(XTERM_BORDER_PIXELS) }
    }
}

impl From<Size> for Window {
    fn from(size: Size) -> Window {
        Window { size, ..Window::default() }
    }
}
