use crate::{answer, hanoi};

#[test]
fn bad_arguments_exit_2_with_the_cause() {
    for (arguments, cause) in [
        ("solve", "<START>"),
        ("solve 0", "from 1 to 64"),
        ("solve 65", "from 1 to 64"),
        ("solve -3", "from 1 to 64"),
        ("solve AXB", "“X” is not a peg"),
        ("solve ABD", "no peg D"),
        ("solve 3 --to AB", "3 and 2"),
        ("solve 3 --format xml", "short"),
        ("solve 3 --pegs 5", "--pegs"),
        ("solve 3 --pegs 4 --rules row", "only under the classic rules"),
        ("solve 3 --pegs 4 --to ABC", "goal must be a single tower"),
        ("solve ABABABABABABABAB --pegs 4", "more than 15 disks"),
        ("solve 3 --lang ja", "pt-BR"),
        ("at 3 8", "at most 7"),
        ("at 3 -1", "<K>"),
        ("verify 3 no-such-list.txt", "no-such-list.txt"),
        ("solve --lang pt-BR", "Falta informar: <START>"),
        ("--lang=pt-PT solve 3 --take muitas", "«muitas» não é um valor válido"),
        ("--lang pt resolver", "“resolver” não era esperado"),
        ("solve AXB --lang pt-PT", "não é uma haste"),
    ] {
        let run = hanoi(arguments);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn help_is_in_the_language_asked_for() {
    for (language, usage) in [("en", "Usage:"), ("pt-BR", "Uso:"), ("pt-PT", "Utilização:")] {
        for subcommand in ["", "solve", "at", "verify"] {
            let help = answer(&format!("{subcommand} --help --lang {language}"));
            assert!(help.contains(usage) && help.contains("--lang"), "{help}");
            assert!(!help.contains("cli-"), "{help}");
        }
    }
    assert_eq!(answer("--version"), format!("hanoi {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_system() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi"));
    let output = command.args(["solve", "1"]).env_clear().env("LANG", "pt_PT.UTF-8").output();
    assert_eq!(output.unwrap().stdout, b"Move o disco 1 de A para C\n");
}
