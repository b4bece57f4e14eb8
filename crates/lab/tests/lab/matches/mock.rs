//! Engines written as shell scripts, and a match between two of them.

use std::{fs, process::Command};

use tempfile::TempDir;

/// After the opening `h8`, this makes five on the top row before `SCATTER` does anything.
pub const ROW: &str = "0,0 1,0 2,0 3,0 4,0";
pub const SCATTER: &str = "0,14 2,14 4,14 6,14 8,14 10,14";

/// An engine that plays `moves` in every game, and logs its input beside its script.
/// `overrides` are `case` arms that come before the usual ones.
pub fn engine(moves: &str, overrides: &str) -> String {
    format!(
        r#"echo $$ >>"$0.pids"
echo 'A banner, 1,2'
while read -r line; do
  line=${{line%?}}
  echo "$line" >>"$0.log"
  case $line in
    {overrides}
    *START*) set -- {moves}; echo OK ;;
    DONE | TURN*) printf 'MESSAGE 7,7\r%s\r\n' "$1"; shift ;;
    END) exit ;;
  esac
done
"#
    )
}

pub struct Match(TempDir);

pub struct Finished {
    success: bool,
    /// Both outputs, with every run of white space as one space.
    text: String,
}

impl Match {
    pub fn new(first: &str, second: &str, openings: &str) -> Match {
        let folder = TempDir::new().unwrap();
        for (name, text) in [("first one", first), ("second", second), ("openings", openings)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Match(folder)
    }

    pub fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
        command
            .current_dir(self.0.path())
            .args(["match", "--first", "sh 'first one'", "--second", "sh second"])
            .args(["--openings", "openings", "--record", "record"])
            .args(flags.split_whitespace());
        command
    }

    pub fn run(&self, flags: &str) -> Finished {
        self.command(flags).output().unwrap().into()
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }
}

impl From<std::process::Output> for Finished {
    fn from(output: std::process::Output) -> Finished {
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Finished { success: output.status.success(), text }
    }
}

impl Finished {
    #[track_caller]
    pub fn reports(&self, phrases: &[&str]) {
        assert!(self.success, "{}", self.text);
        phrases.iter().for_each(|phrase| assert!(self.text.contains(phrase), "{}", self.text));
    }

    #[track_caller]
    pub fn fails_with(&self, phrase: &str) {
        assert!(!self.success && self.text.contains(phrase), "{}", self.text);
    }
}
