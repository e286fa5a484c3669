//! The third-party notices that the About page shows, taken from what each app links.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use xshell::{Shell, cmd};

const APACHE: &str = "Apache-2.0";

struct App {
    file: &'static str,
    package: &'static str,
    target: &'static str,
    /// What it ships beside the crates. All of it is offered under the Apache licence.
    others: &'static [&'static str],
}

const APPS: [App; 3] = [
    App {
        file: "core/notices/android.json",
        package: "hanoi-bindings",
        target: "aarch64-linux-android",
        others: &["AndroidX and Jetpack Compose", "Java Native Access", "Kotlin and kotlinx"],
    },
    App {
        file: "core/notices/ios.json",
        package: "hanoi-bindings",
        target: "aarch64-apple-ios",
        others: &[],
    },
    App {
        file: "core/notices/web.json",
        package: "hanoi-web",
        target: crate::web::TARGET,
        others: &[],
    },
];
const MOZILLA_NOTICE: &str = "Used unchanged under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/.\n\nThe source is at";

pub fn write(sh: &Shell) -> Result<()> {
    APPS.iter().try_for_each(|app| Ok(sh.write_file(app.file, generate(sh, app)?)?))
}

pub fn check(sh: &Shell) -> Result<()> {
    for app @ App { file, .. } in &APPS {
        let current = sh.read_file(file)? == generate(sh, app)?;
        ensure!(current, "{file} is out of date: run `cargo xtask notices`");
    }
    Ok(())
}

fn generate(sh: &Shell, app: &App) -> Result<String> {
    let (format, package, target) = ("{p}", app.package, app.target);
    let linked = cmd!(sh, "cargo tree -q -p {package} --all-features -e normal,no-proc-macro --target {target} --prefix none --format {format}").quiet().read()?;
    let linked: BTreeSet<Vec<&str>> =
        linked.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(
        &cmd!(sh, "cargo metadata -q --format-version 1 --all-features").quiet().read()?,
    )?;

    let apache = (APACHE, sh.read_file("LICENSE-APACHE")?);
    let others = app.others.iter().copied().chain(["The Rust standard library"]);
    let mut users = BTreeMap::from([(apache.clone(), BTreeSet::from_iter(others))]);
    users.insert(
        ("OFL-1.1", sh.read_file("core/fonts/OFL.txt")?),
        ["Noto Sans", "Noto Serif"].into(),
    );
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        if package["source"].is_null()
            || !linked.contains(&vec![field("name"), &format!("v{}", field("version"))])
        {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().context("no folder")?;
        let own_text = || {
            let mut texts =
                ["LICENSE-MIT", "LICENSE-MIT.md", "LICENSE", "LICENSE.md", "LICENSE.txt"]
                    .into_iter()
                    .filter_map(|name| sh.read_file(folder.join(name)).ok());
            // Some have it only in the comment that opens their source.
            let opening = || {
                let source = sh.read_file(folder.join("src/lib.rs")).ok()?;
                Some(source.strip_prefix("/*")?.split_once("*/")?.0.replace("\n *", "\n"))
            };
            texts
                .next()
                .or_else(opening)
                .with_context(|| format!("{} has no licence file", field("name")))
        };
        let notice = match field("license") {
            // A licence that is required beside the others must be shown, so it needs a decision.
            "(Apache-2.0 OR MIT) AND BSD-3-Clause" => {
                ("BSD-3-Clause", sh.read_file(folder.join("LICENSE-WHATWG"))?)
            }
            "(MIT OR Apache-2.0) AND Unicode-3.0" => {
                ("Unicode-3.0", sh.read_file(folder.join("LICENSE-UNICODE"))?)
            }
            licence if licence.contains(" AND ") => bail!("{} is under {licence}", field("name")),
            licence if licence.contains(APACHE) => apache.clone(),
            licence if licence.contains("MIT") => ("MIT", own_text()?),
            "Unicode-3.0" => ("Unicode-3.0", own_text()?),
            "MPL-2.0" => ("MPL-2.0", format!("{MOZILLA_NOTICE} {}.", field("repository"))),
            licence => bail!("{} is under {licence}", field("name")),
        };
        if field("license").contains(" AND ") {
            users.entry(apache.clone()).or_default().insert(field("name"));
        }
        users.entry(notice).or_default().insert(field("name"));
    }
    let notices: Vec<Value> = users.iter().map(|((licence, text), users)| json!({ "licence": licence, "users": users, "paragraphs": paragraphs(text) })).collect();
    Ok(serde_json::to_string_pretty(&notices)? + "\n")
}

/// Unwraps hard-wrapped text, so that it flows on a phone.
fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect()
}
