//! A JDK, Gradle and ktlint from conda-forge, and jars from Maven Central.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::tools;

/// The environment that holds Gradle, a JDK and ktlint.
pub fn tools(sh: &Shell) -> Result<PathBuf> {
    tools::conda(sh, "gradle", &["gradle=9.3.1", "openjdk=25", "ktlint=1.8.0"])
}

pub fn home(sh: &Shell) -> Result<PathBuf> {
    let home = tools(sh)?.join("lib/jvm");
    // Trust the certificates that the system's own Java trusts, as a packaged JDK would.
    let (system, own) = ("/etc/ssl/certs/java/cacerts", home.join("lib/security/cacerts"));
    if let Ok(trusted) = fs::read(system)
        && sh.read_binary_file(&own)? != trusted
    {
        // Removed first, because conda links the file to its package cache.
        sh.remove_path(&own)?;
        sh.write_file(&own, trusted)?;
    }
    Ok(home)
}

/// A folder of these artifacts, each `group:name:version`, and of all that they depend on.
pub fn jars(sh: &Shell, name: &str, artifacts: &[&str]) -> Result<PathBuf> {
    let folder = tools::cached(&format!("maven/{name}"), &artifacts.join(" "), |folder| {
        let mut pom = format!("<project><modelVersion>4.0.0</modelVersion>{}", id("x:x:1")?);
        pom += "<dependencies>";
        for artifact in artifacts {
            pom += &format!("<dependency>{}</dependency>", id(artifact)?);
        }
        sh.write_file(folder.join("pom.xml"), pom + "</dependencies></project>")?;
        let mvn = match tools::find("mvn") {
            Some(mvn) => mvn,
            None => tools::conda(sh, "maven", &["maven"])?.join("bin/mvn"),
        };
        let _inside = sh.push_dir(folder);
        let copy = cmd!(sh, "{mvn} -q -B dependency:copy-dependencies -DoutputDirectory=jars");
        Ok(copy.env("JAVA_HOME", home(sh)?).run()?)
    })?;
    Ok(folder.join("jars"))
}

fn id(artifact: &str) -> Result<String> {
    let [group, name, version] = artifact.split(':').collect::<Vec<_>>()[..] else {
        bail!("{artifact} is not group:name:version");
    };
    Ok(format!(
        "<groupId>{group}</groupId><artifactId>{name}</artifactId><version>{version}</version>"
    ))
}
