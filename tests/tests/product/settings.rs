//! Settings, languages and getting about.

use hanoi_core::boundary::{Effect, Event, Input, TabId, Wake};
use hanoi_tests::{Device, THREE_DISKS};

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut device = Device::speaking("pt-BR");
    device.assert_shows("Desfazer");
    device.change_system(|system| system.locales = vec!["pt-PT".into()]);
    device.assert_shows("Anular");
    device.press("Definições");
    device.choose("English");
    device.relaunch();
    device.assert_shows("Undo");
    assert_eq!(device.view.language, "en");
}

#[test]
fn a_chosen_theme_overrides_the_system() {
    let mut device = Device::new();
    device.in_settings(|device| device.choose("Dark"));
    device.relaunch();
    assert!(device.view.palette.dark && !device.view.palette.follows_system);
}

#[test]
fn muted_means_no_sound_and_no_vibration_at_all() {
    let mut device = Device::new();
    device.in_settings(|device| {
        ["Sound", "Vibration"].into_iter().for_each(|label| device.toggle(label))
    });
    device.keys("ac ac u");
    device.keys(THREE_DISKS);
    device.keys("np");
    device.wait(5000);
    device.assert_shows("Solved");
    assert!(
        !device
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound { .. } | Effect::Haptic { .. }))
    );
}

#[test]
fn a_hidden_clock_stays_hidden_and_wakes_nothing() {
    let mut device = Device::new();
    device.in_settings(|device| device.toggle("Show the clock"));
    device.relaunch();
    device.keys("ac");
    assert_eq!((device.stat("Time"), device.wake), (None, Wake::Never));
}

#[test]
fn disk_numbers_can_be_hidden() {
    let mut device = Device::new();
    let numbered = device.frame().moving.len();
    device.in_settings(|device| device.toggle("Numbers on the disks"));
    assert!(device.frame().moving.len() < numbered);
}

#[test]
fn each_tab_keeps_its_stack_and_a_double_tap_opens_one_page() {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    let about = device.rows().into_iter().find(|row| row.title == "About").unwrap().action.unwrap();
    device.control(about.clone(), Input::Press);
    device.control(about, Input::Press);
    assert_eq!(device.stack().len(), 2);

    device.open_tab(TabId::Play);
    device.open_tab(TabId::More);
    device.assert_shows("never uses the network");
    let closed = device.route();
    device.open_tab(TabId::More);
    device.send(Event::Pop { route: closed });
    device.back();
    assert_eq!((device.stack().len(), device.app.page(closed)), (1, None));
}

#[test]
fn about_shows_each_licence_that_the_app_must_pass_on() {
    let mut device = Device::new();
    device.open_tab(TabId::More);
    device.press("About");
    for licence in ["Apache-2.0", "MIT", "MPL-2.0", "Unicode-3.0"] {
        device.assert_shows(licence);
    }
    let apache = device.rows()[0].title.clone();
    device.press(&apache);
    device.assert_shows("The Rust standard library");
    device.assert_shows("TERMS AND CONDITIONS FOR USE");
}
