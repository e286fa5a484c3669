//! The Swift toolchain: the one on the `PATH`, or Debian's in a system of its own in the tool cache.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::tools;

/// The first Debian release with Swift 6.
const RELEASE: &str = "trixie";
const PACKAGES: [&str; 4] = ["swiftlang", "swiftlang-dev", "libc6-dev", "libstdc++-14-dev"];

/// Takes the system's folder, the workspace, Cargo's output folder and a command. It runs in a
/// private mount namespace, so nothing stays mounted.
const ENTER: &str = r#"set -e; system=$1 workspace=$2 target=$3; shift 3
for folder in /proc /dev "$workspace" "$target"; do
  mkdir -p "$system$folder"; mount --rbind "$folder" "$system$folder"
done
exec chroot "$system" env -u TMPDIR -C "$workspace" PATH=/usr/bin:/usr/sbin "$@""#;

pub struct Swift {
    system: Option<PathBuf>,
}

impl Swift {
    /// `None` where there is no Swift and it cannot be installed.
    pub fn find(sh: &Shell) -> Result<Option<Self>> {
        if tools::find("swift").is_some() {
            return Ok(Some(Self { system: None }));
        }
        let can_mount = cmd!(sh, "unshare --mount true").quiet().ignore_stderr().run().is_ok();
        if !can_mount || !tools::is_debian() {
            return Ok(None);
        }
        let recipe = format!("{RELEASE} {}", PACKAGES.join(" "));
        let system = tools::cached("swift", &recipe, |system| install(sh, system))?;
        Ok(Some(Self { system: Some(system) }))
    }

    /// A command that runs in the workspace, where Swift's programs and libraries are found.
    pub fn command<'a>(&self, sh: &'a Shell, program: impl AsRef<OsStr>) -> Cmd<'a> {
        match &self.system {
            Some(system) => inside(sh, system).arg(program),
            None => sh.cmd(program.as_ref()),
        }
    }
}

fn inside<'a>(sh: &'a Shell, system: &Path) -> Cmd<'a> {
    let (workspace, target) = (tools::root(), tools::target_dir());
    cmd!(sh, "unshare --mount sh -c {ENTER} enter {system} {workspace} {target}").quiet()
}

fn install(sh: &Shell, system: &Path) -> Result<()> {
    tools::debian(sh, &["debootstrap"])?;
    let _unattended = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
    cmd!(sh, "debootstrap --variant=minbase {RELEASE} {system}").ignore_stdout().run()?;
    sh.copy_file("/etc/hosts", system.join("etc/hosts"))?;
    let install = inside(sh, system).args(["apt-get", "install", "-qq", "--no-install-recommends"]);
    install.args(PACKAGES).ignore_stdout().run()?;
    Ok(inside(sh, system).args(["apt-get", "clean"]).run()?)
}
