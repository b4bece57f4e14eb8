//! Runs the simulated users' tasks, and collects their measurements.

use std::{
    net::SocketAddr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::{
    runtime::{Builder, Runtime},
    sync::{Semaphore, watch},
    time::{Instant, sleep, timeout},
};

use super::{
    client::{Client, Identity, TIMEOUT, Terminal},
    samples::Samples,
    server::Server,
    usage::Usage,
};

pub const DEFAULT_WINDOW: (u32, u32) = (80, 24);
/// Enough to keep a server busy, and well inside any listen backlog.
const LOGINS_AT_ONCE: usize = 16;
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What the tasks share.
pub struct LoadState {
    address: SocketAddr,
    pub window: (u32, u32),
    login_slots: Semaphore,
    keys: AtomicU32,
    pub logins: AtomicU32,
    /// The code of each game's room.
    pub rooms: Mutex<Vec<String>>,
    /// When the latest move in any game was made, and its stone.
    pub latest_move: Mutex<Option<(Instant, &'static str)>>,
    pub latencies: Samples,
    pub watcher_latencies: Samples,
    pub frames: AtomicU64,
    pub bytes: AtomicU64,
    pub computer_moves: AtomicU64,
    /// How many of each have ended.
    pub games_over_days: AtomicU32,
    pub tournaments: AtomicU32,
    pub study_visits: AtomicU32,
    logged_in: watch::Sender<bool>,
    failure: watch::Sender<Option<String>>,
}

impl LoadState {
    /// What shows that Black's stone, or White's, has been drawn.
    pub fn stones(&self) -> [&'static str; 2] {
        if self.window == DEFAULT_WINDOW { ["●", "◉"] } else { ["▆"; 2] }
    }

    pub fn new_key(&self) -> Identity {
        Identity::Key(self.keys.fetch_add(1, Relaxed))
    }

    pub async fn connect(&self, identity: Identity) -> anyhow::Result<Client> {
        let _turn = self.login_slots.acquire().await?;
        timeout(TIMEOUT, Client::connect(self.address, identity))
            .await
            .context("a login timed out")?
    }

    /// Returns once this text has been drawn.
    pub async fn open(
        &self,
        client: &Client,
        command: &str,
        text: &str,
    ) -> anyhow::Result<Terminal> {
        let mut terminal = client.terminal(self.window, command).await?;
        terminal.wait_for_text(text).await?;
        self.count_login();
        Ok(terminal)
    }

    pub fn count_login(&self) {
        self.logins.fetch_add(1, Relaxed);
    }

    pub async fn wait_for_all_logins(&self) {
        self.logged_in.subscribe().wait_for(|&logged_in| logged_in).await.ok();
    }

    pub fn count_frame(&self, frame: &[u8]) {
        self.frames.fetch_add(1, Relaxed);
        self.bytes.fetch_add(frame.len() as u64, Relaxed);
    }
}

/// What happened during one measured period.
pub struct Measurement {
    pub length: Duration,
    pub cpu: Duration,
    pub usage: Usage,
    pub latencies: Samples,
    pub watcher_latencies: Samples,
    pub frames: u64,
    pub bytes: u64,
    pub computer_moves: u64,
}

/// Dropping it cuts every connection.
pub struct Harness<'a> {
    server: &'a Server,
    pub state: Arc<LoadState>,
    /// Timed users have a thread of their own, so that they never queue behind the rest.
    threads: Vec<Runtime>,
    progress: ProgressBar,
}

#[derive(Clone, Copy)]
pub enum Thread {
    Timed,
    Background,
}

impl Harness<'_> {
    pub fn new(server: &Server, window: (u32, u32)) -> anyhow::Result<Harness<'_>> {
        let state = LoadState {
            address: server.address(),
            window,
            login_slots: Semaphore::new(LOGINS_AT_ONCE),
            keys: AtomicU32::default(),
            logins: AtomicU32::default(),
            rooms: Mutex::default(),
            latest_move: Mutex::default(),
            latencies: Samples::default(),
            watcher_latencies: Samples::default(),
            frames: AtomicU64::default(),
            bytes: AtomicU64::default(),
            computer_moves: AtomicU64::default(),
            games_over_days: AtomicU32::default(),
            tournaments: AtomicU32::default(),
            study_visits: AtomicU32::default(),
            logged_in: watch::Sender::default(),
            failure: watch::Sender::default(),
        };
        let thread = || Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let progress = ProgressBar::new(0)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        Ok(Harness {
            server,
            state: Arc::new(state),
            threads: vec![thread()?, thread()?],
            progress,
        })
    }

    /// One failed task fails the measurement, since a server that sheds its clients would look fast.
    pub fn spawn<Task>(&self, thread: Thread, count: u32, task: impl Fn(Arc<LoadState>) -> Task)
    where
        Task: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        for _ in 0..count {
            let (state, task) = (self.state.clone(), task(self.state.clone()));
            self.threads[thread as usize].spawn(async move {
                if let Err(error) = task.await {
                    state
                        .failure
                        .send_modify(|first| _ = first.get_or_insert(format!("{error:#}")));
                }
            });
        }
    }

    pub async fn pause(&self, length: Duration) -> anyhow::Result<()> {
        let mut failure = self.state.failure.subscribe();
        match timeout(length, failure.wait_for(Option::is_some)).await {
            Ok(failure) => {
                bail!(self.server.explain(anyhow::anyhow!(failure?.clone().unwrap_or_default())))
            }
            Err(_) => Ok(()),
        }
    }

    /// Waits until so many terminals have been opened since the start.
    pub async fn wait_for_logins(&self, count: u32) -> anyhow::Result<()> {
        self.progress.set_length(count.into());
        self.progress.set_message("logging in");
        while self.state.logins.load(Relaxed) < count {
            self.pause(POLL_INTERVAL).await?;
            self.progress.set_position(self.state.logins.load(Relaxed).into());
        }
        self.state.logged_in.send_replace(true);
        Ok(())
    }

    pub async fn measure(&self, length: Duration) -> anyhow::Result<Measurement> {
        self.progress.set_message("measuring");
        let LoadState { latencies, watcher_latencies, frames, bytes, computer_moves, .. } =
            &*self.state;
        let collect = |usage: Usage, before: Duration| Measurement {
            length,
            cpu: usage.cpu - before,
            usage,
            latencies: latencies.take(),
            watcher_latencies: watcher_latencies.take(),
            frames: frames.swap(0, Relaxed),
            bytes: bytes.swap(0, Relaxed),
            computer_moves: computer_moves.swap(0, Relaxed),
        };
        let before = collect(self.server.usage()?, Duration::ZERO);
        self.pause(length).await?;
        Ok(collect(self.server.usage()?, before.usage.cpu))
    }
}

impl Drop for Harness<'_> {
    fn drop(&mut self) {
        self.threads.drain(..).for_each(Runtime::shutdown_background);
    }
}

/// Waits for some part of a period, so that users do not all act at once.
pub async fn stagger(period: Duration) {
    sleep(period.mul_f64(rand::random())).await;
}

/// Waits for something that happens at random, on average once in `mean`.
pub async fn random_delay(mean: Duration) {
    sleep(mean.mul_f64(-rand::random_range(f64::EPSILON..1.0).ln())).await;
}
