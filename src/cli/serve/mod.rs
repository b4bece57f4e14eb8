mod args;
mod logging;
mod settings;

use std::io::Write;

pub use args::{Args, parse_address};
pub use settings::{Settings, without_empty_variables};

use crate::{
    platform,
    server::{Config, Role, Server},
};

/// For the database, the log and the runtime.
const NON_SOCKET_FILES: usize = 64;

fn raise_file_limit(config: &Config) {
    let needed = config.limits().max_sockets().saturating_add(NON_SOCKET_FILES) as u64;
    match platform::raise_file_limit() {
        Err(error) => tracing::warn!(%error, "cannot raise the limit on open files"),
        Ok(limit) if limit < needed => tracing::warn!(
            limit,
            needed,
            "the limit on open files is too low for the limits on connections"
        ),
        Ok(_) => {}
    }
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let _log = logging::start(&args.log, args.log_format)?;
    settings::warn_of_unknown_variables();
    let config = Config::from(args);
    if matches!(config.role, Role::All | Role::Gateway) {
        raise_file_limit(&config);
    }
    platform::ignore_other_signals()?;
    let terminated = platform::termination()?;

    let server = Server::start(config).await?;
    let metrics =
        server.metrics_address().map(|address| format!("metrics on http://{address}/metrics\n"));
    let joins: String = server.destinations().iter().map(|it| format!("\nssh {it}")).collect();
    let ready = match joins.is_empty() {
        true => "ready".into(),
        false => format!("listening on {}{joins}", server.address()),
    };
    // A closed stdout is no reason not to serve.
    write!(std::io::stdout(), "{ready}\n{}", metrics.unwrap_or_default()).ok();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "serving");
    tokio::select! {
        () = terminated => tracing::info!("shutting down"),
        () = server.failed() => {}
    }
    server.shutdown().await
}
