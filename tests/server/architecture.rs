//! The source's own structure: imports point one way, and the lobby's dispatch stays small.

use std::{fs, path::Path};

/// For each module that is listed, all of its children. Each may import only those before it.
const LAYERS: &[(&str, &str)] = &[
    (
        "",
        "platform protocol tournament study explorer tactics terminal text_file lines key_file metrics clock rate_limit key_lists bus i18n puzzles \
         client store engine_pool lobby ui api ssh cluster server bridge cli lab main",
    ),
    (
        "lobby",
        "config context accounts presence scope moderation games tournaments studies chat inbox analysis computer matchmaking \
         listing player_views queries dispatch outbox actor running",
    ),
];

struct Source {
    module: Vec<String>,
    /// Without its comments and its tests, which may use anything.
    code: String,
}

fn sources(folder: &Path, parent: &[String]) -> Vec<Source> {
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = (!["mod", "lib"].contains(&name)).then(|| name.to_owned());
        let module: Vec<_> = parent.iter().cloned().chain(own).collect();
        match path.extension() {
            _ if name == "tests" => Vec::new(),
            None => sources(path, &module),
            Some(extension) if extension == "rs" => {
                let text = fs::read_to_string(path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                vec![Source { module, code }]
            }
            Some(_) => Vec::new(),
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn all_sources() -> Vec<Source> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

/// Reads one path or `use` tree from the start of `code`, and returns each path in it.
fn read_tree(code: &mut &str, mut prefix: Vec<String>) -> Vec<Vec<String>> {
    *code = code.trim_start();
    if code.starts_with('{') {
        let mut paths = Vec::new();
        while !code.starts_with('}') {
            *code = &code[1..];
            paths.extend(read_tree(code, prefix.clone()));
            *code = code.trim_start_matches(|it| !",}".contains(it));
        }
        *code = &code[1..];
        return paths;
    }
    let length = code.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(code.len());
    let (segment, rest) = code.split_at(length);
    match segment {
        "" => return Vec::new(),
        "crate" => prefix.clear(),
        "super" => _ = prefix.pop(),
        _ => prefix.push(segment.to_owned()),
    }
    *code = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { read_tree(code, prefix) } else { vec![prefix] }
}

/// Describes each import, and each module, that does not fit [`LAYERS`].
fn violations(Source { module, code }: &Source) -> Vec<String> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let starts = starts.map(|(at, _)| at).filter(|&at| !code[..at].ends_with("::"));
    let imports: Vec<_> =
        starts.flat_map(|at| read_tree(&mut &code[at..], module.clone())).collect();
    let mut found = Vec::new();
    for (parent, children) in LAYERS {
        let parent: Vec<_> = parent.split_terminator("::").map(str::to_owned).collect();
        let child = |path: &[String]| path.strip_prefix(&parent[..])?.first().cloned();
        let layer = |name: &str| children.split_whitespace().position(|it| it == name);
        let Some(own) = child(module) else { continue };
        found.extend(layer(&own).is_none().then(|| format!("{own} has no place in LAYERS")));
        // An item of the parent itself has no layer. It could re-export anything.
        let upward = |target: &String| layer(target).is_none() || layer(target) > layer(&own);
        let targets = imports.iter().filter_map(|path| child(path)).filter(upward);
        found.extend(targets.map(|target| format!("{} imports {target}", module.join("::"))));
    }
    found
}

#[test]
fn imports_point_one_way() {
    assert_eq!(all_sources().iter().flat_map(violations).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for (code, upward) in [
        ("use crate::{bus::{Input, Topic}, protocol::Name, ui::App};", Some("ui")),
        ("let lobby = crate::lobby::dispatch::Lobby::new();", Some("dispatch")),
        ("use super::super::{chat::Chat, scope::Scoped};", Some("chat")),
        ("use crate::Server;", Some("Server")),
        (
            "use super::{Games, room::Room}; use crate::{lobby::{context::Timer,}, store::Change};",
            None,
        ),
    ] {
        let module = ["lobby", "games", "play"].map(str::to_owned).into();
        let expected = upward.map(|target| format!("lobby::games::play imports {target}"));
        assert_eq!(violations(&Source { module, code: code.into() }), Vec::from_iter(expected));
    }
}

#[test]
fn only_one_module_knows_the_platform() {
    let marks =
        ["cfg(unix", "cfg(windows", "target_os", "os::unix", "os::windows", "signal::", "rustix"];
    let knowing =
        all_sources().into_iter().filter(|it| marks.iter().any(|mark| it.code.contains(mark)));
    let mut modules: Vec<_> = knowing.map(|it| it.module[0].clone()).collect();
    modules.dedup();
    assert_eq!(modules, ["platform"]);
}

#[test]
fn at_most_four_files_can_reach_every_owner() {
    let files = all_sources().iter().filter(|it| it.code.contains("impl Lobby {")).count();
    assert!((1..=4).contains(&files), "{files} files hold `impl Lobby`");
}
