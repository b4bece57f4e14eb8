//! Each NATS URL's own password. async-nats takes one set of credentials for all servers, so this
//! picks the server for each attempt and supplies those that go with it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_nats::{Auth, ConnectOptions, ReconnectToServer, Server, ServerAddr};
use percent_encoding::percent_decode_str;

#[derive(Clone)]
pub struct ServerRotation(Arc<Mutex<State>>);

struct State {
    configured: Vec<ServerAddr>,
    attempts: usize,
    auth: Auth,
}

fn auth_from_url(url: &ServerAddr) -> Option<Auth> {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (user, mut auth) = (decoded(url.username()?), Auth::new());
    match url.password() {
        Some(password) => (auth.username, auth.password) = (Some(user), Some(decoded(password))),
        None => auth.token = Some(user),
    }
    Some(auth)
}

impl ServerRotation {
    pub fn new(configured: Vec<ServerAddr>) -> ServerRotation {
        ServerRotation(Arc::new(Mutex::new(State { configured, attempts: 0, auth: Auth::new() })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A server with no credentials of its own, such as one that NATS has announced, gets the first.
    fn next(&self, pool: &[Server]) -> Option<ReconnectToServer> {
        let mut state = self.state();
        let addr = pool.get(state.attempts % pool.len().max(1))?.addr.clone();
        let own = state
            .configured
            .iter()
            .filter(|it| (it.host(), it.port()) == (addr.host(), addr.port()));
        state.auth = own.chain(&state.configured).find_map(auth_from_url).unwrap_or_default();
        state.attempts += 1;
        Some(ReconnectToServer { addr, delay: None })
    }

    /// Options under which each attempt goes to the next server.
    pub fn options(&self, has_credentials_file: bool) -> ConnectOptions {
        let (signer, picker) = (self.clone(), self.clone());
        let first = self.state().configured.iter().find_map(auth_from_url).unwrap_or_default();
        let options = match (first.username.zip(first.password), first.token) {
            _ if !has_credentials_file => ConnectOptions::with_auth_callback(move |_| {
                std::future::ready(Ok(signer.state().auth.clone()))
            }),
            // The callback would replace the file's credentials, so all servers get the first URL's.
            (Some((user, password)), _) => ConnectOptions::with_user_and_password(user, password),
            (_, Some(token)) => ConnectOptions::with_token(token),
            (None, None) => ConnectOptions::new(),
        };
        options
            .retain_servers_order()
            .reconnect_to_server_callback(move |pool, _| std::future::ready(picker.next(&pool)))
    }
}
