//! Paramiko asks for the authentication service again before each key, and russh does not answer
//! that. So once `--admit listed` has refused its first key, both sides would wait until a timeout.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use russh::{Disconnect, server::Handle};
use tokio::{sync::watch, time::timeout};

const NEXT_KEY_TIMEOUT: Duration = Duration::from_secs(3);
const ADVICE: &str = "That key is not listed, and Paramiko cannot try a second one here. \
    Give it only the listed key, with allow_agent=False and look_for_keys=False.";

#[derive(Default)]
pub struct StalledLogin {
    is_paramiko: AtomicBool,
    /// Whether the latest attempt was refused.
    pub refused: watch::Sender<bool>,
}

impl StalledLogin {
    pub fn inspect(&self, received: &[u8]) {
        if received.starts_with(b"SSH-2.0-paramiko") {
            self.is_paramiko.store(true, Relaxed);
        }
    }

    /// Returns at once for any other client, and otherwise when it has ended a stalled login.
    pub async fn end_if_stalled(&self, client: Handle) {
        let mut attempts = self.refused.subscribe();
        while self.is_paramiko.load(Relaxed) && attempts.wait_for(|&refused| refused).await.is_ok()
        {
            if timeout(NEXT_KEY_TIMEOUT, attempts.changed()).await.is_err() {
                client
                    .disconnect(
                        Disconnect::NoMoreAuthMethodsAvailable,
                        ADVICE.into(),
                        String::new(),
                    )
                    .await
                    .ok();
                return;
            }
        }
    }
}
