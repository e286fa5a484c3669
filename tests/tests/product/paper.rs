//! PDFs, as other programs read them. They are kept in `target/tmp/paper`, to be looked at.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hanoi_core::boundary::{BlockKind, Effect, Handover, TabId};
use hanoi_core::text::{Language, Localize, Text};
use hanoi_puzzle::solve::Solution;
use hanoi_tests::Device;

use crate::class_lesson::{code_on, teacher};

pub struct Pdf(PathBuf);

fn run(program: &str, arguments: &[&str], file: &Path, last: &[&str]) -> String {
    let output =
        Command::new(program).args(arguments).arg(file).args(last).output().expect(program);
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaints.is_empty(),
        "{program} on {file:?}: {complaints}"
    );
    String::from_utf8(output.stdout).unwrap()
}

impl Pdf {
    /// The one just handed over, which must be sound and carry its fonts.
    pub fn received(device: &mut Device, name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("paper");
        let path = folder.join(name).with_extension("pdf");
        fs::create_dir_all(folder).unwrap();
        fs::write(&path, device.receive_files().remove(0).1).unwrap();
        run("qpdf", &["--check"], &path, &[]);
        assert_eq!(run("pdffonts", &[], &path, &[]).matches("yes yes yes").count(), 3);
        Self(path)
    }

    /// In the order that they were written, with single spaces.
    pub fn words(&self) -> String {
        run("pdftotext", &["-raw"], &self.0, &["-"])
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn info(&self) -> String {
        run("pdfinfo", &[], &self.0, &[]).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The first page's pixels, three bytes each, and what its QR code says.
    fn scanned(&self) -> (Vec<u8>, String) {
        let (stem, picture) = (self.0.with_extension(""), self.0.with_extension("ppm"));
        run("pdftoppm", &["-r", "150", "-singlefile"], &self.0, &[stem.to_str().unwrap()]);
        let link = run("zbarimg", &["--quiet", "--raw", "--nodbus"], &picture, &[]);
        let pixels =
            fs::read(&picture).unwrap().splitn(4, |&byte| byte == b'\n').last().unwrap().to_vec();
        fs::remove_file(picture).unwrap();
        (pixels, link.trim().to_owned())
    }
}

fn chosen_paper(device: &Device) -> String {
    let chosen = |block| match block {
        BlockKind::Choice { options, selected, .. } if options[0] == "A4" => {
            Some(options[selected as usize].clone())
        }
        _ => None,
    };
    device.blocks().into_iter().find_map(chosen).unwrap()
}

fn listing(puzzle: &str) -> Device {
    let mut device = Device::new();
    let [_, start, goal] = puzzle.split(' ').collect::<Vec<_>>()[..] else { panic!("a puzzle") };
    device.open_tab(TabId::Solve);
    device.press("More options");
    device.type_into("Start position", start);
    device.type_into("Goal position", goal);
    device.press("Export the list");
    device.choose("PDF");
    device
}

#[test]
fn the_paper_is_the_regions_and_print_hands_over_a_pdf() {
    for (locale, paper) in [("en-US", "Letter"), ("en-GB", "A4"), ("en", "A4")] {
        let mut device = teacher();
        device.change_system(|system| system.locales = vec![locale.to_owned()]);
        device.press("Worksheet");
        assert_eq!(chosen_paper(&device), paper);
        device.press("Print");
        assert!(
            device
                .effects
                .iter()
                .any(|it| matches!(it, Effect::HandOver { how: Handover::Print, .. }))
        );
        let (name, bytes) = device.receive_files().remove(0);
        assert!(name == "hanoi-worksheet.pdf" && bytes.starts_with(b"%PDF"));
    }
}

#[test]
#[ignore = "needs qpdf, Poppler and ZBar; `cargo xtask test` runs it"]
fn the_worksheet_is_one_grey_page_whose_code_scans_and_only_its_key_has_answers() {
    for (paper, change, next) in [("A4", None, "63"), ("Letter", Some("One disk more"), "127")] {
        let mut device = teacher();
        device.back();
        device.press("New class");
        change.into_iter().for_each(|label| device.press(label));
        device.press("Get the code");
        let code = code_on(&device, "Lesson code");
        device.press("Worksheet");
        device.choose(paper);
        let site = if paper == "A4" { "" } else { "https://example.org/hanoi/" };
        device.app.set_site(site);
        for which in ["Worksheet", "Answer key"] {
            device.choose(which);
            device.press("Save");
            let pdf = Pdf::received(&mut device, &format!("{which} {paper}"));
            let (words, (pixels, link), info) =
                (pdf.words(), pdf.scanned(), pdf.info().to_lowercase());
            assert!(
                info.contains("pages: 1 ") && info.contains(&format!("({})", paper.to_lowercase())),
                "{info}"
            );
            assert!(
                words.contains("Take the tower from A to C") && words.contains(&code),
                "{words}"
            );
            for answer in ["31", next, "2ⁿ – 1", "AC AB CB AC BA BC AC"] {
                assert_eq!(words.contains(answer), which == "Answer key", "{answer} in {words}");
            }
            let start = if site.is_empty() { "hanoi://".into() } else { format!("{site}#") };
            assert_eq!(link, start + &code);
            assert!(pixels.chunks(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
        }
    }
}

#[test]
#[ignore = "needs qpdf, Poppler and ZBar; `cargo xtask test` runs it"]
fn a_worksheet_keeps_its_accents() {
    let mut device = teacher();
    device.press("Worksheet");
    device.change_system(|system| system.locales = vec!["pt-BR".to_owned()]);
    device.press("Salvar");
    let words = Pdf::received(&mut device, "Folha").words();
    for phrase in ["Torre de Hanói", "Antes de começar", "1ª vez", "Qual é o padrão?"] {
        assert!(words.contains(phrase), "{phrase} in {words}");
    }
    for language in Language::ALL {
        let text = Text::new(language);
        device.change_system(|system| system.locales = vec![language.tag().to_owned()]);
        device.choose(&hanoi_core::tr!(text, "handout-key"));
        device.press(&hanoi_core::tr!(text, "export-save"));
        let words = Pdf::received(&mut device, &format!("Key {}", language.tag())).words();
        assert!(words.contains(&hanoi_core::tr!(text, "app-name")), "{words}");
    }
}

#[test]
#[ignore = "needs qpdf, Poppler and ZBar; `cargo xtask test` runs it"]
fn a_printed_list_has_every_move_in_order() {
    let text = Text::new(Language::English);
    let sixty_four = format!("classic {} {}", "A".repeat(64), "C".repeat(64));
    for (name, puzzle, range) in [
        ("List", "classic ABCABCABCABC CCCCCCCCCCCA", None),
        ("Range", &sixty_four, Some(1u128 << 63)),
    ] {
        let (mut device, solution) = (listing(puzzle), Solution::new(&puzzle.parse().unwrap()));
        let range = range.map_or(0..solution.len(), |first| {
            device.type_into("First move", &(first + 1).to_string());
            device.type_into("Last move", &(first + 40_000).to_string());
            device.assert_shows("One file holds up to 32,767 moves");
            device.type_into("Last move", &(first + 150).to_string());
            first..first + 150
        });
        let pages = device.stat("Pages").unwrap();
        device.press("Share");
        let words = Pdf::received(&mut device, name).words();
        let mut rest = words.as_str();
        for (index, step) in range.clone().zip(solution.moves_from(range.start)) {
            let line = format!(" {} {}", text.number(index + 1), step.localize(&text));
            rest = rest.split_once(&line).unwrap_or_else(|| panic!("no {line:?}")).1;
        }
        assert_eq!(rest, format!(" Page {pages} of {pages}"));
    }
}
