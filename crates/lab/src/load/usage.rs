//! A process's memory and CPU time, as Linux reports them.

use std::{fs, time::Duration};

use anyhow::Context;

#[derive(Clone, Copy)]
pub struct Usage {
    pub resident_kib: u64,
    pub threads: usize,
    /// User and system time of all threads, to the clock tick: usually 10 ms.
    pub cpu: Duration,
}

impl Usage {
    pub fn of(pid: u32) -> anyhow::Result<Usage> {
        let read = |file| {
            let path = format!("/proc/{pid}/{file}");
            fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))
        };
        // The figures in `status` and `statm` are approximate; this one counts the pages.
        let resident_kib = resident_kib(&read("smaps_rollup")?).context("no resident size")?;
        let ticks = cpu_ticks(&read("stat")?).context("no CPU time")?;
        let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        let threads = fs::read_dir(format!("/proc/{pid}/task"))?.count();
        Ok(Usage { resident_kib, threads, cpu })
    }
}

fn resident_kib(smaps: &str) -> Option<u64> {
    smaps
        .lines()
        .find_map(|line| line.strip_prefix("Rss:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn cpu_ticks(stat: &str) -> Option<u64> {
    const FIELDS_BETWEEN_NAME_AND_USER_TIME: usize = 11;
    // The name may itself hold spaces and brackets.
    let (_, after_name) = stat.rsplit_once(')')?;
    let mut fields = after_name.split_whitespace().skip(FIELDS_BETWEEN_NAME_AND_USER_TIME);
    let mut ticks = || fields.next()?.parse::<u64>().ok();
    Some(ticks()? + ticks()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn adds_user_and_system_time_whatever_the_name() {
        let stat = "42 (a) b) S 1 42 42 0 -1 4194304 900 0 3 0 120 35 7 9 20 0 3 0";
        assert_eq!(super::cpu_ticks(stat), Some(155));
    }
}
