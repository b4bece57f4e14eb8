//! The settings file. Its values become the flags' defaults, so that both are checked alike.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Arg, Args as _, Command};
use toml::{Table, Value};

use super::Args;

const MAX_FILE_BYTES: u64 = 1 << 20;
const PREFIX: &str = "GOMOKU_";

/// Each flag's id, and its values.
pub struct Settings(Vec<(clap::Id, Vec<String>)>);

fn flags() -> Command {
    Args::augment_args(Command::new("gomoku").no_binary_name(true))
}

fn closest_match<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typos = |name: &&str| strsim::damerau_levenshtein(typed, name);
    known.min_by_key(typos).filter(|name| typos(name) <= typed.len() / 3)
}

fn to_strings(value: Value) -> anyhow::Result<Vec<String>> {
    Ok(match value {
        Value::String(text) => vec![text],
        Value::Integer(number) => vec![number.to_string()],
        Value::Boolean(boolean) => vec![boolean.to_string()],
        Value::Array(values) => {
            values.into_iter().map(to_strings).collect::<Result<Vec<_>, _>>()?.concat()
        }
        other => bail!("it cannot be a {}", other.type_str()),
    })
}

/// Uses the flag's own parser. The error omits the value, which may hold a password.
fn check(flag: &Arg, values: &[String]) -> anyhow::Result<()> {
    let parser = Command::new("gomoku").no_binary_name(true).arg(flag.clone().env(None));
    let words =
        values.iter().map(|value| format!("--{}={value}", flag.get_long().unwrap_or_default()));
    let Err(error) = parser.try_get_matches_from(words) else { return Ok(()) };
    let choices: Vec<_> =
        flag.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    match std::error::Error::source(&error) {
        _ if values.len() > 1 => bail!("it takes one value"),
        _ if !choices.is_empty() => bail!("expected one of {}", choices.join(", ")),
        Some(cause) => bail!("{cause}"),
        None => bail!("{}", error.kind()),
    }
}

impl Settings {
    pub fn read(path: &Path) -> anyhow::Result<Settings> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "it is over {MAX_FILE_BYTES} bytes");
            Settings::parse(&crate::text_file::decode(&bytes))
        };
        read().with_context(|| format!("cannot use the settings in {}", path.display()))
    }

    fn parse(text: &str) -> anyhow::Result<Settings> {
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
        })?;
        let (flags, mut settings) = (flags(), Vec::new());
        let known = || flags.get_arguments().filter(|flag| flag.get_id() != "config");
        for (name, value) in table {
            ensure!(
                !value.is_table(),
                "there is no section [{}]; settings stand at the top",
                name.escape_debug()
            );
            let long = name.to_lowercase().replace('_', "-");
            let Some(flag) = known().find(|flag| flag.get_long() == Some(&long)) else {
                let advice = closest_match(&long, known().filter_map(Arg::get_long))
                    .map_or("`gomoku serve --help` lists them".into(), |it| {
                        format!("did you mean {it:?}?")
                    });
                bail!("there is no setting {name:?}; {advice}");
            };
            ensure!(settings.iter().all(|(id, _)| id != flag.get_id()), "{long:?} is set twice");
            let values = to_strings(value).and_then(|values| check(flag, &values).map(|()| values));
            settings.push((
                flag.get_id().clone(),
                values.with_context(|| format!("{name:?} has a wrong value"))?,
            ));
        }
        Ok(Settings(settings))
    }

    pub fn apply(&self, command: Command) -> Command {
        self.0.iter().fold(command, |command, (id, values)| {
            command.mut_arg(id, |flag| flag.default_values(values.clone()))
        })
    }
}

/// Compose files set a variable to nothing where they mean to leave it out.
pub fn without_empty_variables(command: Command) -> Command {
    command.mut_args(|flag| {
        let is_empty =
            flag.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
        if is_empty { flag.env(None) } else { flag }
    })
}

/// Only a warning, since Kubernetes and others add variables with this prefix.
pub fn warn_of_unknown_variables() {
    let flags = flags();
    let known =
        || flags.get_arguments().filter_map(|flag| flag.get_env()?.to_str()?.strip_prefix(PREFIX));
    for (variable, _) in std::env::vars_os() {
        let variable = variable.to_string_lossy();
        if let Some(name) =
            variable.strip_prefix(PREFIX).filter(|&name| known().all(|it| it != name))
        {
            let suggestion = closest_match(name, known()).map(|it| format!("{PREFIX}{it}"));
            tracing::warn!(
                variable = &*variable,
                did_you_mean = suggestion,
                "there is no such setting"
            );
        }
    }
}
