//! The Calculate tab.

use hanoi_core::boundary::{BlockKind, Outline, TabId, Wake};
use hanoi_tests::{Device, THREE_DISKS};

fn calculator(locale: &str) -> Device {
    let mut device = Device::speaking(locale);
    device.open_calculator();
    device
}

fn pick(device: &mut Device, disks: u8) {
    let label = if device.view.language == "en" { "Difficulty" } else { "Dificuldade" };
    device.slide(label, f64::from(disks - 1) / 63.0);
}

fn choose_rules(device: &mut Device, rules: &str) {
    device.press(&device.rows()[0].title);
    device.press(rules);
}

#[test]
fn durations_read_as_a_brazilian_says_them() {
    let mut device = calculator("pt-BR");
    for (disks, time) in [
        (1, "1 segundo"),
        (9, "8 minutos"),
        (10, "17 minutos"),
        (16, "18 horas"),
        (20, "12 dias"),
        (32, "136 anos"),
        (38, "8,71 mil anos"),
        (50, "35,7 milhões de anos"),
        (64, "585 bilhões de anos"),
    ] {
        pick(&mut device, disks);
        assert_eq!(device.stat("a 1 jogada por segundo").unwrap(), time);
    }
    device.assert_shows("18.446.744.073.709.551.615 jogadas, no mínimo: 2⁶⁴");
    for (disks, time) in [(1, "menos de um segundo"), (10, "5 minutos")] {
        pick(&mut device, disks);
        assert_eq!(device.stat("a 3 jogadas por segundo").unwrap(), time);
    }

    let mut device = calculator("pt-PT");
    pick(&mut device, 64);
    device.assert_shows("585 mil milhões de anos");
}

#[test]
fn the_size_stays_between_1_and_64() {
    let mut device = calculator("en");
    for (disks, label, band) in
        [(1, "One disk fewer", "Warm-up"), (64, "One disk more", "Beyond the board")]
    {
        pick(&mut device, disks);
        assert!(!device.can_press(label));
        let late = device.buttons().into_iter().find(|button| button.label == label).unwrap();
        let before = device.words();
        device.control(late.action, hanoi_core::boundary::Input::Press);
        assert_eq!(device.words(), before);
        device.assert_shows(band);
    }
    assert_eq!(device.wake, Wake::Never);
}

#[test]
fn the_ruler_marks_the_first_size_to_reach_each_time() {
    let mut device = calculator("en");
    pick(&mut device, 20);
    assert_eq!(
        device.pegs(),
        [
            "1 disk: a second",
            "6 disks: a minute",
            "12 disks: an hour",
            "17 disks: a day",
            "20 disks: 12 days",
            "25 disks: a year",
            "32 disks: a lifetime",
            "38 disks: recorded history",
            "59 disks: the universe’s age",
            "64 disks: the legend’s tower",
        ]
    );
    choose_rules(&mut device, "Four pegs");
    pick(&mut device, 64);
    assert_eq!(
        device.pegs(),
        ["1 disk: a second", "11 disks: a minute", "44 disks: an hour", "64 disks: 5 hours"]
    );
}

#[test]
fn the_rulers_labels_never_overlap_or_leave_it() {
    let mut device = calculator("pt-BR");
    for (rules, font_scale, width) in [
        ("Clássico", 1.0, 264.0_f32),
        ("Clássico", 2.0, 264.0),
        ("Em linha", 2.0, 420.0),
        ("Clássico", 2.0, 640.0),
    ] {
        device.change_system(|system| system.font_scale = font_scale);
        choose_rules(&mut device, rules);
        for disks in 1..=64 {
            pick(&mut device, disks);
            let height = device.blocks().into_iter().find_map(|block| match block {
                BlockKind::Figure { aspect, min_height, max_height, .. } => {
                    Some((width / aspect).clamp(min_height, max_height))
                }
                _ => None,
            });
            let height = height.unwrap();
            let nodes = device.app.figure_map(&device.figure(), width, height).unwrap().nodes;
            let mut free = 0.0;
            for node in nodes {
                assert!(node.area.y >= free - 0.01, "{} at {disks} disks", node.label);
                free = node.area.bottom();
            }
            assert!(free <= height + 0.01);
        }
    }
    let shaded = |outline: &Outline| matches!(outline, Outline::Caption { text, .. } if text.starts_with("1 a 15"));
    assert!(device.frame().still.unwrap().iter().any(|mark| shaded(&mark.outline)));
}

#[test]
fn a_classic_count_is_prime_or_factored() {
    let mut device = calculator("en");
    for (disks, verdict) in [
        (1, "1 is neither prime nor"),
        (2, "This count is prime"),
        (6, "63 = 3² × 7\nThis count is not prime."),
        (11, "2,047 = 23 × 89\n11 is prime, yet this count is not."),
        (59, "= 179,951 × 3,203,431,780,337"),
        (61, "This count is prime"),
        (64, "= 3 × 5 × 17 × 257 × 641 × 65,537 × 6,700,417"),
    ] {
        pick(&mut device, disks);
        device.assert_shows(verdict);
    }
}

#[test]
fn every_rule_set_has_its_own_count() {
    let mut device = calculator("en");
    for (rules, count) in [
        ("Cyclic", "24,959 moves"),
        ("In a row", "59,048 moves minimum: 3¹⁰"),
        ("Four pegs", "49 moves"),
    ] {
        choose_rules(&mut device, rules);
        device.assert_shows(count);
        device.assert_hides("Mersenne");
    }
    choose_rules(&mut device, "In a row");
    pick(&mut device, 64);
    device.assert_shows("3,433,683,820,292,512,484,657,849,089,280 moves");
    device.assert_shows("1.09 × 10²³ years");
}

#[test]
fn the_table_lists_every_size_and_lights_the_chosen_one() {
    let mut device = calculator("en");
    pick(&mut device, 20);
    device.press("Every size");
    let rows = device.rows();
    assert_eq!(rows.len(), 64);
    for (disks, row) in (1..).zip(&rows) {
        assert_eq!(row.lead, disks.to_string());
        let moves = String::from_iter(row.title.matches(char::is_numeric));
        assert_eq!(moves, ((1u128 << disks) - 1).to_string());
        assert_eq!(row.lit, disks == 20);
    }
    assert_eq!([&rows[10].detail, &rows[19].detail], ["34 minutes · Expert", "12 days"]);
    device.press("2,047 moves");
    device.assert_shows("Shortest solution: 2,047 moves");
}

#[test]
fn a_size_that_fits_the_board_can_be_played() {
    let mut device = calculator("en");
    choose_rules(&mut device, "Four pegs");
    pick(&mut device, 16);
    assert!(!device.can_press("Play this size"));
    device.press("One disk fewer");
    device.press("Play this size");
    assert!(device.is_on_game());
    assert_eq!((device.app.game_view().name.as_str(), device.pegs().len()), ("15 disks", 4));
}

#[test]
fn the_players_own_pace_shows_after_a_win() {
    let mut device = calculator("en");
    device.assert_hides("your pace");
    device.open_tab(TabId::Play);
    let (first, rest) = THREE_DISKS.split_at(3);
    device.keys(first);
    device.wait(14_000);
    device.keys(rest);
    device.open_calculator();
    assert_eq!(device.stat("at your pace of 30 moves a minute").unwrap(), "34 minutes");
}

#[test]
fn any_size_can_be_solved() {
    let mut device = calculator("en");
    pick(&mut device, 64);
    device.press("See the solution");
    assert_eq!(device.view.current_tab, TabId::Solve);
    device.assert_shows("18,446,744,073,709,551,615");
}

#[test]
fn discovery_mode_asks_before_it_gives_the_minimum_away() {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    device.press("Settings");
    device.toggle("Discovery mode");
    device.open_tab(TabId::Learn);
    device.press("The formula");
    assert!(device.can_press("Show the answers"));
    device.assert_hides("2ⁿ");
    device.open_calculator();
    device.assert_hides("1,023");
    device.press("Show the answers");
    device.assert_shows("1,023");
}
