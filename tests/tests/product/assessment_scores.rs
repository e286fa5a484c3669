//! Every total, worked out again from `events.csv` alone; and the export as other programs read it.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::process::Command;

use hanoi_core::boundary::TabId;
use hanoi_core::text::{Language, Text};
use hanoi_core::tr;
use hanoi_puzzle::solve::Solution;
use hanoi_tests::Device;

use crate::assessment_steps::{Row, Steps, examiner, table};
use crate::paper::Pdf;

const PROTOCOL: &str = "random_order,1\nattempts,4\npass,twice in a row\n\
    block,start,goal,move_limit,count_violations,points_by_moves,points_by_attempt,Condição\n\
    fácil,CA,C,3,1,1=3 3=1,,a\nfácil,CA,C,3,1,1=3 3=1,,b\nhard,AAB,C,9,,,6 4 2,c\nhard,AAB,C,9,,,6 4 2,d";

/// At the second of two sittings by one person, each with mistakes of every kind.
fn retested() -> Device {
    let mut device = examiner();
    let (best, long) = ("BC AB CB AC BA BC AC", "BA AC AB CB AC BA BC AC");
    let first =
        ["CB BC AB", "CA AC", "AB BC", "AC", "AC", long, "BA AB BA AB BA AB BA AB BA", best, best];
    let second = [
        "AC",
        "CA CA CA",
        "AC",
        "AB BC",
        "CB BC AC",
        "AC",
        best,
        best,
        "BC AB AB CB AC AB BA BA BC AC",
        long,
    ];
    for (code, attempts) in [("P03", &first[..]), ("p03", &second)] {
        (0..2).for_each(|_| device.open_tab(TabId::More));
        device.press("Assessment");
        device.import(PROTOCOL);
        device.press("My own label");
        device.start(code);
        device.begin("Start the practice");
        device.solve("AC AB CB");
        for (moves, thinking) in attempts.iter().zip((300..).step_by(777)) {
            device.begin("I’m ready");
            device.wait(thinking);
            device.solve(moves);
        }
        device.take_over();
        device.wait(86_400_000);
        device.change_system(|_| ());
        device.press("Unlock");
        device.authenticate(true);
    }
    device
}

/// By a search that shares nothing with the app's solver.
fn distance(from: &str, to: &str) -> u64 {
    let (mut reached, mut moves) = (HashSet::from([from.to_owned()]), 0);
    while !reached.contains(to) {
        for (at, pegs) in Vec::from_iter(reached.clone())
            .iter()
            .flat_map(|at| ["AB", "AC", "BA", "BC", "CA", "CB"].map(|it| (at, it)))
        {
            let (top, under) = (at.rfind(&pegs[..1]), at.rfind(&pegs[1..]));
            reached.extend(
                top.filter(|_| top > under)
                    .map(|top| [&at[..top], &pegs[1..], &at[top + 1..]].concat()),
            );
        }
        moves += 1;
    }
    moves
}

type Scores = BTreeMap<&'static str, u64>;

/// As a reader of the manual would score each attempt.
fn attempts(events: &[Row]) -> Vec<Scores> {
    let mut all: Vec<Scores> = Vec::new();
    for events in events.chunk_by(|_, next| next["event"] != "shown") {
        let (shown, end) = (&events[0], events.last().unwrap());
        let number = |row: &Row, column: &str| row[column].parse::<u64>().unwrap();
        let named = |name: &'static str| events.iter().filter(move |event| event["event"] == name);
        let count = |name| named(name).count() as u64;
        let left = Vec::from_iter(
            [shown]
                .into_iter()
                .chain(named("move"))
                .map(|it| distance(&it["position"], &it["goal"])),
        );
        let (moves, solved) = (
            count("move") + count("violation") * number(shown, "count_violations"),
            left.last() == Some(&0),
        );
        let in_minimum = solved && moves == left[0];
        let earlier =
            all.last().filter(|_| number(shown, "attempt") > 1).map_or(0, |it| it["streak"]);
        let streak =
            (earlier + 1) * u64::from(if shown["pass"] == "minimum" { in_minimum } else { solved });
        let passed = streak >= number(shown, "in_a_row");
        let mut rule = shown["points_rule"].split([' ', '=']);
        let counted = if rule.next() == Some("moves") { moves } else { number(shown, "attempt") };
        let steps = Vec::from_iter(rule.map(|it| it.parse::<u64>().unwrap()));
        let points =
            steps.chunks(2).find(|step| passed && counted <= step[0]).map_or(0, |step| step[1]);
        let mut scores = Scores::from([
            ("trial", number(shown, "trial")),
            ("attempt", number(shown, "attempt")),
            ("disks", shown["goal"].len() as u64),
            ("minimum", left[0]),
            ("moves", moves),
            ("solved", solved.into()),
            ("in_minimum", in_minimum.into()),
            ("streak", streak),
            ("passed", passed.into()),
            ("points", points),
            ("moves_away", left.windows(2).filter(|pair| pair[1] > pair[0]).count() as u64),
            ("violations", count("violation")),
            ("misses", count("miss")),
            ("interrupted", count("interrupted").min(1)),
            ("total_ms", number(end, "t_ms")),
            ("first_touch", number(named("pick").next().unwrap(), "t_ms")),
        ]);
        scores.extend(named("move").next().map(|it| ("first_move", number(it, "t_ms"))));
        scores.extend(solved.then(|| ("excess", moves - left[0])));
        all.push(scores);
    }
    all
}

/// A sitting's totals, by their columns in `sittings.csv`.
fn totals(events: &[Row]) -> Scores {
    let (practice, scored): (Vec<_>, Vec<_>) =
        attempts(events).into_iter().partition(|it| it["trial"] == 0);
    let values = |name| scored.iter().filter_map(move |it| it.get(name).copied());
    let trials = |name| {
        HashSet::<u64>::from_iter(scored.iter().filter(|it| it[name] > 0).map(|it| it["trial"]))
            .len() as u64
    };
    let median = |name| {
        let mut all = Vec::from_iter(values(name));
        all.sort_unstable();
        (all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2
    };
    let mut totals = Scores::from([
        ("practice_attempts", practice.len() as u64),
        ("attempts", scored.len() as u64),
        ("presented", trials("attempt")),
        ("first_touch_median_ms", median("first_touch")),
        ("first_move_median_ms", median("first_move")),
    ]);
    totals.extend(
        ["planned", "points_possible"].map(|name| (name, events[0][name].parse().unwrap())),
    );
    totals.extend(["solved", "passed", "in_minimum"].map(|name| (name, trials(name))));
    let summed = [
        "moves",
        "excess",
        "moves_away",
        "violations",
        "misses",
        "interrupted",
        "total_ms",
        "points",
    ];
    totals.extend(summed.map(|name| (name, values(name).sum())));
    totals
}

/// Each sitting's events with its practice, and its row in `sittings.csv`.
fn exported(device: &mut Device) -> Vec<(Vec<Row>, Row)> {
    device.back();
    device.open_results();
    device.toggle("Include the practice, as trial 0");
    device.press("Save");
    let files = device.receive_files();
    let events = table(&files[1].1, b',');
    events
        .chunk_by(|a, b| a["sitting"] == b["sitting"])
        .map(<[Row]>::to_vec)
        .zip(table(&files[2].1, b','))
        .collect()
}

#[test]
fn every_total_of_a_sitting_follows_from_its_events() {
    let sittings = exported(&mut retested());
    assert_eq!(sittings.len(), 2);
    for (events, row) in &sittings {
        let totals = totals(events);
        assert!(
            ["excess", "moves_away", "violations", "points"].iter().all(|name| totals[name] > 0),
            "{totals:?}"
        );
        totals.iter().for_each(|(name, total)| assert_eq!(row[*name], total.to_string(), "{name}"));
        let described = "participant sitting started protocol visit sitting_end practice seed app_version device \
            screen_width screen_height utc_offset_min age schooling_years notes";
        assert!(
            row.keys()
                .all(|name| totals.contains_key(&**name)
                    || described.split(' ').any(|it| it == name))
        );
        assert_eq!(
            [&row["practice"], &row["device"], &row["screen_width"]],
            ["solved", "Test phone", "390"]
        );
    }
}

#[test]
#[ignore = "needs qpdf and Poppler; `cargo xtask test` runs it"]
fn every_figure_in_the_report_follows_from_the_events() {
    let mut device = retested();
    device.type_into("Notes", "Used the right hand.");
    device.press("Report");
    device.press("Save");
    let pdf = Pdf::received(&mut device, "Report");
    let words = pdf.words();
    device.back();
    let sittings = exported(&mut device);
    let (attempts, [then, now]) =
        (attempts(&sittings[1].0), [0, 1].map(|visit| totals(&sittings[visit].0)));
    assert!(
        pdf.info().contains("Pages: 1 ")
            && words.contains("P03")
            && words.contains("Used the right hand.")
    );
    let has = |wanted: String| assert!(words.contains(&wanted), "{wanted:?} is not in {words}");

    let tenths = |ms: u64| (ms + 50) / 100;
    let seconds = |tenths: u64| format!("{}.{}", tenths / 10, tenths % 10);
    let clock = |seconds: u64| format!("{}:{:02}", seconds / 60, seconds % 60);
    let solutions = attempts.iter().filter(|it| it["trial"] > 0 && it["solved"] == 1).count();
    let (in_all, in_solved) =
        (format!(" in {} attempts", now["attempts"]), format!(" in {solutions} solutions"));
    let compare = |name: &str,
                   basis: &str,
                   amount: &dyn Fn(&Scores) -> u64,
                   unit: &dyn Fn(u64) -> String,
                   whole: &str| {
        let shown = |it: &Scores| {
            unit(amount(it)) + &it.get(whole).map_or(String::new(), |whole| format!(" of {whole}"))
        };
        let sign = ["–", "", "+"][(amount(&now).cmp(&amount(&then)) as i8 + 1) as usize];
        has(format!("{} {name}{basis}", shown(&now)));
        has(format!(
            "{name} {} {} {sign}{}",
            shown(&then),
            shown(&now),
            unit(amount(&now).abs_diff(amount(&then)))
        ));
    };
    for (name, basis, part, whole) in [
        ("Solved", "", "solved", "planned"),
        ("Passed", "", "passed", "planned"),
        ("In the minimum", "", "in_minimum", "planned"),
        ("Points", "", "points", "points_possible"),
        ("Moves away", "", "moves_away", "moves"),
        ("Excess moves", &in_solved, "excess", ""),
        ("Violations", &in_all, "violations", ""),
    ] {
        compare(name, basis, &|it| it[part], &|count| count.to_string(), whole);
    }
    let median = format!(" median of {}", now["attempts"]);
    compare(
        "First touch",
        &median,
        &|it| tenths(it["first_touch_median_ms"]),
        &|it| seconds(it) + " s",
        "",
    );
    compare("Total time", &in_all, &|it| it["total_ms"] / 1000, &clock, "");
    has(format!("Trials presented {} of {}", now["presented"], now["planned"]));
    for it in attempts.iter().filter(|it| it["trial"] > 0) {
        let excess = it.get("excess").map_or("–".to_owned(), u64::to_string);
        let [touch, total] = ["first_touch", "total_ms"].map(|name| seconds(tenths(it[name])));
        let (passed, outcome) = (
            ["–", "yes"][it["passed"] as usize],
            ["Move limit", "Solved", "In the minimum"][(it["solved"] + it["in_minimum"]) as usize],
        );
        let [disks, minimum, moves, away, violations, points] =
            ["disks", "minimum", "moves", "moves_away", "violations", "points"]
                .map(|name| it[name]);
        has(format!(
            "{disks} {minimum} {moves} {excess} {away} {touch} {total} {violations} {passed} {points} {outcome}"
        ));
    }
}

#[test]
#[ignore = "needs qpdf and Poppler; `cargo xtask test` runs it"]
fn a_report_takes_one_page_until_its_trials_need_more() {
    let graded = include_str!("../../../core/src/features/assessment/model/built_in/graded-a.csv");
    let rows = Vec::from_iter(
        graded.lines().skip(2).map(|row| row.splitn(3, ',').take(2).collect::<Vec<_>>()),
    );
    for (trials, pages) in [(1, 1..=1), (14, 1..=1), (60, 2..=3)] {
        let (mut device, rows) = (examiner(), rows.iter().cycle().take(trials));
        let protocol = String::from_iter(rows.clone().map(|ends| ends.join(",") + "\n"));
        for sitting in 0..2 {
            (0..2).for_each(|_| device.open_tab(TabId::More));
            device.press("Assessment");
            device.change_system(|_| ());
            device.sit(&format!("start,goal\n{protocol}"), "P03");
            for (ends, place) in rows.clone().zip(0..) {
                let puzzle = format!("classic {}", ends.join(" ")).parse().unwrap();
                let mut moves = Vec::from_iter(
                    Solution::new(&puzzle).moves().map(|it| format!("{}{}", it.from, it.to)),
                );
                let there_and_back = [moves[0].clone(), moves[0].chars().rev().collect()];
                (0..(place + sitting) % 3)
                    .for_each(|_| drop(moves.splice(..0, there_and_back.clone())));
                device.begin("I’m ready");
                device.wait(place * 1300 % 4000);
                device.keys(&moves[0]);
                device.wait(1500 * moves.len() as u64);
                device.keys(&moves[1..].concat());
                device.wait(1000);
            }
            device.take_over();
        }
        device.type_into("Notes", "Colaborou bem. Usou a mão direita.\nRelatou cansaço no fim.");
        device.type_into("Age (years)", "67");
        device.type_into("Schooling (years)", "11");
        device.press("Report");
        for (place, language) in Language::ALL.into_iter().enumerate() {
            let (tag, text) = (language.tag(), Text::new(language));
            let title = &tr!(text, "report-title").replace('\u{a0}', " ");
            device.change_system(|system| system.locales = vec![tag.into()]);
            device.choose(&if place % 2 == 0 { tr!(text, "paper-letter") } else { "A4".into() });
            device.press(&tr!(text, "export-save"));
            let pdf = Pdf::received(&mut device, &format!("Report {trials} {tag}"));
            let words = pdf.words();
            assert!(pages.contains(&words.matches(title).count()), "{trials} in {tag}");
            assert!(words.rsplit(title).nth(1).unwrap().contains("Relatou cansaço"), "{words}");
        }
    }
}

#[test]
#[ignore = "needs pandas and R; `cargo xtask test` runs it"]
fn the_manuals_pandas_and_r_lines_read_either_separator() {
    let manual = include_str!("../../../docs/assessment.md");
    let lines = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let has_pandas = |python: &&str| {
        Command::new(python)
            .args(["-c", "import pandas"])
            .output()
            .is_ok_and(|it| it.status.success())
    };
    let python = ["python3", "/usr/bin/python3"].into_iter().find(has_pandas).expect("pandas");
    let scripts = [
        (
            python,
            "-c",
            lines("python").to_owned()
                + "print(trials.participant[0], trials.block[0], trials.moves.sum(), trials.started[0].year)",
        ),
        (
            "Rscript",
            "-e",
            lines("r").to_owned()
                + "cat(trials$participant[1], trials$block[1], sum(trials$moves), substr(trials$started[1], 1, 4))",
        ),
    ];
    let mut device = retested();
    let moves: u32 = device.export().0.iter().map(|row| row["moves"].parse::<u32>().unwrap()).sum();
    for separator in ["Comma", "Semicolon"] {
        device.choose(separator);
        device.press("Save");
        fs::write(device.folder("trials.csv"), &device.receive_files()[0].1).unwrap();
        for (program, flag, script) in &scripts {
            let ran = Command::new(program)
                .args([flag, script.as_str()])
                .env("LC_ALL", "C.UTF-8")
                .current_dir(device.folder(""))
                .output()
                .unwrap();
            assert_eq!(
                String::from_utf8_lossy(&ran.stdout).trim(),
                format!("P03 fácil {moves} 2027"),
                "{ran:?}"
            );
        }
    }
}
