use crate::{command, run};

fn check(options: &str, file: &[u8]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pilot.csv"), file).unwrap();
    let mut command = command(&format!("{options} protocol pilot.csv"));
    command.current_dir(folder.path());
    let run = run(command, "");
    (run.code, run.out, run.err)
}

#[test]
fn the_manuals_example_prints_what_the_manual_shows() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let (code, out, err) = check("", &std::fs::read(docs.join("examples/protocol.csv")).unwrap());
    assert_eq!((code, err.as_str(), out.lines().count()), (0, "", 6));
    assert!(std::fs::read_to_string(docs.join("protocols.md")).unwrap().contains(&out), "{out}");
}

#[test]
fn a_wrong_cell_exits_with_2_and_an_unknown_column_is_only_noted() {
    let message = "hanoi: Linha 3, coluna B (goal): “AAA” é igual ao início.\n";
    assert_eq!(
        check("--lang pt-BR", b"start;goal\n3;C\n3;AAA"),
        (2, String::new(), message.into())
    );
    let (code, _, err) = check("", b"start,goal,notes\n3,C,easy");
    assert_eq!(
        (code, err.as_str()),
        (0, "These titles are not settings, and the app will ask about each: notes\n")
    );
}
