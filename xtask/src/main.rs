//! Every build, check and benchmark command: `cargo xtask --help`.

mod android;
mod bindings;
mod builder_paths;
mod gaps;
mod ios;
mod java;
mod notices;
mod rust;
mod tables;
mod tools;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use xshell::Shell;

/// Builds, checks and times the Tower of Hanoi.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build dist/hanoi.apk, and start it on an attached device
    Android {
        /// Build the store bundle, dist/hanoi.aab, instead
        #[arg(long)]
        bundle: bool,
    },
    /// On a Mac: build the iOS app, and start it in a simulator
    Ios {
        /// Run the UI test there instead
        #[arg(long)]
        ui_test: bool,
    },
    /// Build the site into dist/web, serve it on this computer and open it
    Web {
        /// Only build it
        #[arg(long)]
        build: bool,
    },
    /// Run every test and check, or those of one part
    Test { part: Option<Part> },
    /// Run every benchmark, or those of one part
    Bench { part: Option<Part> },
    /// Play the Android app under Robolectric and write the pictures in docs/images
    Screenshots,
    /// Write the third-party notices that the About page shows
    Notices,
    /// List the messages that a language lacks
    Gaps,
    /// Write the four-peg solver's table
    Tables,
    /// Run Gradle in android/ with the toolchain set up
    Gradle {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// For Gradle: write the Kotlin bindings into a folder
    #[command(hide = true)]
    KotlinBindings { out: PathBuf },
    /// For Gradle: write the core's library for each Android ABI into a folder
    #[command(hide = true)]
    AndroidLibraries { out: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Rust,
    Android,
    /// Build the release APK, and win a game in it
    Apk,
    Ios,
    Web,
}

impl Part {
    fn chosen(part: Option<Self>) -> Vec<Self> {
        part.map_or_else(|| Self::value_variants().to_vec(), |part| vec![part])
    }

    fn test(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Rust => notices::check(sh).and_then(|()| rust::test(sh)),
            Self::Android => android::test(sh),
            Self::Apk => android::run_apk::test(sh),
            Self::Ios => ios::test(sh),
            Self::Web => web::test(sh),
        }
    }

    fn bench(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Rust => rust::bench(sh),
            Self::Android => android::bench(sh),
            // It runs translated, so its times would mean nothing.
            Self::Apk => Ok(()),
            Self::Ios => ios::bench(sh),
            Self::Web => web::bench(sh),
        }
    }
}

fn main() -> Result<()> {
    let command = Command::parse();
    let sh = &Shell::new()?;
    sh.change_dir(tools::root());
    if matches!(command, Command::Test { .. } | Command::Screenshots) {
        // They expect the app's own links.
        sh.set_var("HANOI_SITE", "");
    }
    match command {
        Command::Android { bundle: false } => android::release::apk(sh),
        Command::Android { bundle: true } => android::release::bundle(sh),
        Command::Ios { ui_test } => ios::xcode::run(sh, ui_test),
        Command::Web { build: true } => web::build(sh),
        Command::Web { build: false } => web::open(sh),
        Command::Test { part } => Part::chosen(part).into_iter().try_for_each(|it| it.test(sh)),
        Command::Bench { part } => Part::chosen(part).into_iter().try_for_each(|it| it.bench(sh)),
        Command::Screenshots => android::screenshots(sh),
        Command::Notices => notices::write(sh),
        Command::Gaps => gaps::list(sh),
        Command::Tables => tables::write(sh),
        Command::Gradle { args } => android::gradle(sh, &args),
        Command::KotlinBindings { out } => {
            bindings::generate(sh, "kotlin", &bindings::host_library(sh, false)?, &out)
        }
        Command::AndroidLibraries { out } => android::libraries::build(sh, &out),
    }
}
