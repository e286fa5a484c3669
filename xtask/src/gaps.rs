//! Lists the messages that each language lacks, and so says in English.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use xshell::Shell;

pub fn list(sh: &Shell) -> Result<()> {
    let (english, mut count) = (ids(sh, Path::new("core/locales/en"))?, 0);
    for folder in sh.read_dir("core/locales")?.into_iter().filter(|it| it.is_dir()) {
        for (file, id) in english.difference(&ids(sh, &folder)?) {
            println!("{}/{file}: {id}", folder.file_name().unwrap_or_default().display());
            count += 1;
        }
    }
    println!("Missing messages: {count}");
    Ok(())
}

/// Each message's file and id.
fn ids(sh: &Shell, folder: &Path) -> Result<BTreeSet<(String, String)>> {
    let mut found = BTreeSet::new();
    for file in sh.read_dir(folder)?.into_iter().filter(|it| it.extension() == Some("ftl".as_ref()))
    {
        let (name, text) = (file.file_name().unwrap_or_default().display(), sh.read_file(&file)?);
        let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        found.extend(
            messages
                .filter_map(|line| line.split_once('='))
                .map(|(id, _)| (name.to_string(), id.trim().to_owned())),
        );
    }
    Ok(found)
}
