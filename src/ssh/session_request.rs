//! The requests with which a client sets up a channel.

use russh::{ChannelMsg, ChannelReadHalf};

use crate::{
    api::Failure,
    i18n::{Locale, t},
    terminal::{Environment, Window},
};

const MAX_REQUESTS_BEFORE_START: usize = 256;

/// What the client asked for, up to its `shell` or `exec` request.
pub struct SessionRequest {
    /// The pty's size, if one was requested.
    pub terminal: Option<Window>,
    pub environment: Environment,
    pub command: Option<String>,
}

/// `None` if the channel closes first.
pub async fn read_request(reader: &mut ChannelReadHalf) -> Option<Result<SessionRequest, Failure>> {
    let (mut terminal, mut environment) = (None, Environment::default());
    for _ in 0..MAX_REQUESTS_BEFORE_START {
        match reader.wait().await? {
            ChannelMsg::RequestPty {
                term, col_width, row_height, pix_width, pix_height, ..
            } => {
                environment.set("TERM", &term);
                terminal = Some(Window::new((col_width, row_height), (pix_width, pix_height)));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                environment.set(&variable_name, &variable_value)
            }
            ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height } => {
                if let Some(window) = &mut terminal {
                    *window = Window::new((col_width, row_height), (pix_width, pix_height));
                }
            }
            ChannelMsg::RequestShell { .. } => {
                return Some(Ok(SessionRequest { terminal, environment, command: None }));
            }
            ChannelMsg::Exec { command, .. } => {
                let command = Some(String::from_utf8_lossy(&command).into_owned());
                return Some(Ok(SessionRequest { terminal, environment, command }));
            }
            ChannelMsg::Close => return None,
            _ => {}
        }
    }
    Some(Err(Failure::failed(t!(
        Locale::english(),
        "too-many-requests",
        limit = MAX_REQUESTS_BEFORE_START
    ))))
}
