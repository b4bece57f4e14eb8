//! Timings, and how they are printed.

use std::{
    fs::File,
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

const SYNCS: usize = 500;
const PAGE: [u8; 4096] = [1; 4096];

#[derive(Default)]
pub struct Samples(Mutex<Vec<Duration>>);

impl Samples {
    fn all(&self) -> MutexGuard<'_, Vec<Duration>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, sample: Duration) {
        self.all().push(sample);
    }

    pub fn take(&self) -> Samples {
        Samples(Mutex::new(std::mem::take(&mut self.all())))
    }

    pub fn count(&self) -> usize {
        self.all().len()
    }

    /// In milliseconds, by nearest rank; NaN with no samples.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut all = self.all();
        all.sort_unstable();
        let rank = (all.len() * percent).div_ceil(100);
        all.get(rank.saturating_sub(1)).map_or(f64::NAN, |it| it.as_secs_f64() * 1e3)
    }

    pub fn summary(&self) -> String {
        let [median, high, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        format!("p50 {median:.2}, p99 {high:.2}, max {most:.1} ms, of {}", self.count())
    }
}

pub fn print(label: &str, value: impl std::fmt::Display) {
    println!("  {label:<36} {value}");
}

/// What the disk under the servers' folders takes to append a page and sync it.
pub fn print_sync_time() -> anyhow::Result<()> {
    let (folder, samples) = (tempfile::tempdir()?, Samples::default());
    let mut file = File::create(folder.path().join("probe"))?;
    for _ in 0..SYNCS {
        let started = Instant::now();
        file.write_all(&PAGE)?;
        file.sync_all()?;
        samples.add(started.elapsed());
    }
    print("The disk's sync", samples.summary());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_a_sample_that_so_many_do_not_exceed() {
        let samples = Samples::default();
        (1..=200).rev().for_each(|count| samples.add(Duration::from_secs(count)));
        assert_eq!([50, 99, 100].map(|it| samples.percentile(it)), [100e3, 198e3, 200e3]);
    }
}
