use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The server's folder, which holds keys/ and data/
    #[arg(long, env = "GOMOKU_DIR", default_value = ".")]
    dir: PathBuf,
    /// A new or empty folder
    target: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    crate::store::back_up(&args.dir, &args.target)?;
    eprintln!("Backed up to {}", args.target.display());
    Ok(())
}
