//! Where a crowd's tasks run, and what they note down.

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
    client::{Client, Identity, PATIENCE, Terminal},
    figures::Samples,
    server::Server,
    usage::Usage,
};

pub const USUAL_WINDOW: (u32, u32) = (80, 24);
/// Enough to keep a server busy, and well inside any listen backlog.
const LOGINS_AT_ONCE: usize = 16;
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

/// What the tasks share.
pub struct Scene {
    address: SocketAddr,
    window: (u32, u32),
    door: Semaphore,
    keys: AtomicU32,
    pub logins: AtomicU32,
    /// The code of each table's room.
    pub rooms: Mutex<Vec<String>>,
    /// When the latest move at any table was made, and its stone.
    pub latest_move: Mutex<Option<(Instant, &'static str)>>,
    pub latencies: Samples,
    pub watchers_delays: Samples,
    pub frames: AtomicU64,
    pub bytes: AtomicU64,
    pub computer_moves: AtomicU64,
    gathered: watch::Sender<bool>,
    failure: watch::Sender<Option<String>>,
}

impl Scene {
    /// What shows that Black's stone, or White's, has been drawn.
    pub fn stones(&self) -> [&'static str; 2] {
        if self.window == USUAL_WINDOW { ["●", "◉"] } else { ["▆"; 2] }
    }

    pub fn new_key(&self) -> Identity {
        Identity::Key(self.keys.fetch_add(1, Relaxed))
    }

    pub async fn connect(&self, identity: Identity) -> anyhow::Result<Client> {
        let _turn = self.door.acquire().await?;
        timeout(PATIENCE, Client::connect(self.address, identity))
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
        terminal.sees(text).await?;
        self.count_login();
        Ok(terminal)
    }

    pub fn count_login(&self) {
        self.logins.fetch_add(1, Relaxed);
    }

    pub async fn all_have_come(&self) {
        self.gathered.subscribe().wait_for(|&gathered| gathered).await.ok();
    }

    pub fn count_frame(&self, frame: &[u8]) {
        self.frames.fetch_add(1, Relaxed);
        self.bytes.fetch_add(frame.len() as u64, Relaxed);
    }
}

/// What happened in a stretch of time.
pub struct Stretch {
    pub length: Duration,
    pub cpu: Duration,
    pub usage: Usage,
    pub latencies: Samples,
    pub watchers_delays: Samples,
    pub frames: u64,
    pub bytes: u64,
    pub computer_moves: u64,
}

/// Dropping it cuts every connection.
pub struct Stage<'a> {
    server: &'a Server,
    pub scene: Arc<Scene>,
    /// Those who are timed have a thread of their own, so that they never queue behind the rest.
    threads: Vec<Runtime>,
    progress: ProgressBar,
}

#[derive(Clone, Copy)]
pub enum Thread {
    Timed,
    Crowd,
}

impl Stage<'_> {
    pub fn new(server: &Server, window: (u32, u32)) -> anyhow::Result<Stage<'_>> {
        let scene = Scene {
            address: server.address(),
            window,
            door: Semaphore::new(LOGINS_AT_ONCE),
            keys: AtomicU32::default(),
            logins: AtomicU32::default(),
            rooms: Mutex::default(),
            latest_move: Mutex::default(),
            latencies: Samples::default(),
            watchers_delays: Samples::default(),
            frames: AtomicU64::default(),
            bytes: AtomicU64::default(),
            computer_moves: AtomicU64::default(),
            gathered: watch::Sender::default(),
            failure: watch::Sender::default(),
        };
        let thread = || Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let progress = ProgressBar::new(0)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        Ok(Stage { server, scene: Arc::new(scene), threads: vec![thread()?, thread()?], progress })
    }

    /// One failed task fails the measurement, since a server that sheds its clients would look fast.
    pub fn cast<Role>(&self, thread: Thread, count: u32, role: impl Fn(Arc<Scene>) -> Role)
    where
        Role: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        for _ in 0..count {
            let (scene, role) = (self.scene.clone(), role(self.scene.clone()));
            self.threads[thread as usize].spawn(async move {
                if let Err(error) = role.await {
                    scene
                        .failure
                        .send_modify(|first| _ = first.get_or_insert(format!("{error:#}")));
                }
            });
        }
    }

    pub async fn pause(&self, length: Duration) -> anyhow::Result<()> {
        let mut failure = self.scene.failure.subscribe();
        match timeout(length, failure.wait_for(Option::is_some)).await {
            Ok(failure) => {
                bail!(self.server.explain(anyhow::anyhow!(failure?.clone().unwrap_or_default())))
            }
            Err(_) => Ok(()),
        }
    }

    /// Waits until so many terminals have been opened since the start.
    pub async fn gather(&self, count: u32) -> anyhow::Result<()> {
        self.progress.set_length(count.into());
        self.progress.set_message("logging in");
        while self.scene.logins.load(Relaxed) < count {
            self.pause(LOOK_INTERVAL).await?;
            self.progress.set_position(self.scene.logins.load(Relaxed).into());
        }
        self.scene.gathered.send_replace(true);
        Ok(())
    }

    pub async fn measure(&self, length: Duration) -> anyhow::Result<Stretch> {
        self.progress.set_message("measuring");
        let Scene { latencies, watchers_delays, frames, bytes, computer_moves, .. } = &*self.scene;
        let collect = |usage: Usage, before: Duration| Stretch {
            length,
            cpu: usage.cpu - before,
            usage,
            latencies: latencies.take(),
            watchers_delays: watchers_delays.take(),
            frames: frames.swap(0, Relaxed),
            bytes: bytes.swap(0, Relaxed),
            computer_moves: computer_moves.swap(0, Relaxed),
        };
        let before = collect(self.server.usage()?, Duration::ZERO);
        self.pause(length).await?;
        Ok(collect(self.server.usage()?, before.usage.cpu))
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        self.threads.drain(..).for_each(Runtime::shutdown_background);
    }
}

/// Waits for some part of a period, so that a crowd does not act in step.
pub async fn stagger(period: Duration) {
    sleep(period.mul_f64(rand::random())).await;
}

/// Waits for something that happens at random, on average once in `mean`.
pub async fn about(mean: Duration) {
    sleep(mean.mul_f64(-rand::random_range(f64::EPSILON..1.0).ln())).await;
}
