//! The shape of the source: what may import what, and that every message is used.

use std::fs;
use std::path::{Path, PathBuf};

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Each file under a folder, by its path from there.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let (root, mut found) = (workspace().join(folder), Vec::new());
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match fs::read_to_string(&path) {
                Ok(text) => found.push((path.strip_prefix(&root).unwrap().to_owned(), text)),
                Err(_) => folders.extend(path.is_dir().then_some(path)),
            }
        }
    }
    found
}

/// The modules of `core/src`, in the order that its `lib.rs` declares them.
fn layers() -> Vec<String> {
    let lib = fs::read_to_string(workspace().join("core/src/lib.rs")).unwrap();
    let declared = lib.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod "));
    declared.map(|(_, name)| name.to_owned()).collect()
}

/// The paths in a file's code that start with `crate::` or `super::`, from the crate's root.
fn paths(module: &[&str], code: &str) -> Vec<Vec<String>> {
    let (own, tests) = code.split_once("mod tests {").unwrap_or((code, ""));
    let mut found = Vec::new();
    for (code, module) in [(own, module.to_vec()), (tests, [module, &["tests"]].concat())] {
        let code: String = code.lines().filter_map(|line| line.split("//").next()).collect();
        let code =
            ["::", "{", "}", ","].iter().fold(code, |it, s| it.replace(s, &format!(" {s} ")));
        let is_word = |c: char| c.is_alphanumeric() || "_:{},".contains(c);
        let mut words = code.split(|c| !is_word(c)).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            match word {
                "crate" => follow(Vec::new(), &mut words, &mut found),
                "super" => follow(module[..module.len() - 1].to_vec(), &mut words, &mut found),
                _ => {}
            }
        }
    }
    found
}

fn follow<'a>(
    mut path: Vec<&'a str>,
    words: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    found: &mut Vec<Vec<String>>,
) {
    while words.next_if_eq(&"::").is_some() {
        match words.next().unwrap_or_default() {
            "super" => drop(path.pop()),
            "{" => {
                while let Some(word) = words.next().filter(|word| *word != "}") {
                    if word != "," {
                        follow([&path[..], &[word]].concat(), words, found);
                    }
                }
                return;
            }
            word => path.push(word),
        }
    }
    found.push(path.into_iter().map(String::from).collect());
}

fn wrong_imports(file: &Path, code: &str) -> Vec<String> {
    let (layers, file) = (layers(), file.with_extension(""));
    let module = Vec::from_iter(file.iter().flat_map(|it| it.to_str()).filter(|it| *it != "mod"));
    let rank = |name: &str| layers.iter().position(|layer| layer == name);
    let is_wrong = |path: &Vec<String>| match &path[..] {
        [first, feature, ..] if first == "features" && module[0] == first => *feature != module[1],
        // The message macros are the only other names at the root that a module may use.
        [first, ..] => {
            rank(first).map_or(!["tr", "msg"].contains(&&**first), |it| Some(it) > rank(module[0]))
        }
        [] => false,
    };
    paths(&module, code).into_iter().filter(is_wrong).map(|path| path.join("::")).collect()
}

#[test]
fn no_import_goes_upward_or_from_one_feature_to_another() {
    for (file, code) in sources("core/src") {
        if file.extension().is_some_and(|it| it == "rs") && file != Path::new("lib.rs") {
            assert_eq!(wrong_imports(&file, &code), [""; 0], "{}", file.display());
        }
    }
}

#[test]
fn such_an_import_is_found_however_it_is_written() {
    for (file, code, wrong) in [
        ("scene/map.rs", "use crate::{text::Text, ui::{self, Cx}};", "ui::self ui::Cx"),
        ("features/play/mod.rs", "use super::review::Review;", "features::review::Review"),
        (
            "features/play/hint.rs",
            "fn f() { super::super::learn::open() }",
            "features::learn::open",
        ),
        ("ui/page.rs", "use crate::lists::check; use crate::App;", "lists::check App"),
        ("features/play/hint.rs", "use super::Play; use crate::{tr, ui::Cx};", ""),
    ] {
        assert_eq!(wrong_imports(Path::new(file), code).join(" "), wrong);
    }
}

#[test]
fn files_are_reached_only_through_calls_that_a_browser_has_too() {
    for (file, code) in sources("core/src") {
        let code = code.split("mod tests {").next().unwrap();
        let is_direct = ["std::fs", ".exists()", ".is_file()"].iter().any(|it| code.contains(it));
        let may_be = file.starts_with("storage/fs") || file.ends_with("tests.rs");
        assert!(!is_direct || may_be, "{}", file.display());
    }
}

#[test]
fn the_command_imports_nothing_meant_for_tests() {
    for (file, code) in sources("cli/src") {
        assert!(!code.contains("testing"), "{}", file.display());
    }
}

#[test]
fn every_message_is_used() {
    let code = String::from_iter(
        ["core/src", "cli/src", "web/site/src"].into_iter().flat_map(sources).map(|it| it.1),
    );
    let files = sources("core/locales/en");
    let lines = files.iter().flat_map(|(_, text)| text.lines());
    let ids = lines
        .filter(|line| line.starts_with(char::is_lowercase))
        .flat_map(|it| it.split(' ').next());
    let unused = Vec::from_iter(ids.filter(|id| !code.contains(&format!("\"{id}\""))));
    assert_eq!(unused, [""; 0]);
}
