//! How far a step is, on standard error: a bar on a terminal, and otherwise a line now and then.

use std::{
    cell::Cell,
    path::Path,
    sync::LazyLock,
    time::{Duration, Instant},
};

use indicatif::{HumanDuration, MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

const LINE_INTERVAL: Duration = Duration::from_secs(30);

pub struct Progress {
    bar: ProgressBar,
    last_line: Cell<Instant>,
}

impl Progress {
    pub fn new(label: &str, done: u64, total: u64) -> Progress {
        // Renju's two networks train side by side.
        static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
        let style = ProgressStyle::with_template("{prefix} {bar:20} {pos}/{len} {eta} {wide_msg}");
        let bar = ProgressBar::new(total)
            .with_style(style.expect("the template is valid"))
            .with_prefix(label.to_owned())
            .with_position(done)
            .with_finish(ProgressFinish::AndClear);
        Progress { bar: BARS.add(bar), last_line: Cell::new(Instant::now()) }
    }

    pub fn of_file(path: &Path, done: u64, total: u64) -> Progress {
        Progress::new(&path.file_name().unwrap_or_default().to_string_lossy(), done, total)
    }

    pub fn set_message(&self, message: String) {
        self.bar.set_message(message);
    }

    pub fn advance(&self, by: u64) {
        let bar = &self.bar;
        bar.inc(by);
        if bar.is_hidden() && self.last_line.get().elapsed() >= LINE_INTERVAL {
            let (total, left) = (bar.length().unwrap_or(0), HumanDuration(bar.eta()));
            eprintln!(
                "{}: {}/{total}, {left} left. {}",
                bar.prefix(),
                bar.position(),
                bar.message()
            );
            self.last_line.set(Instant::now());
        }
    }
}
