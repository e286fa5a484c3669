//! The Settings page.

pub mod about;
pub mod more;

use serde::{Deserialize, Serialize};

use crate::boundary::Input;
use crate::player::settings::{Settings, Theme};
use crate::text::Language;
use crate::ui::{Cx, Screen, Ui};

const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];
const LANGUAGES: [Option<Language>; 4] =
    [None, Some(Language::English), Some(Language::Brazilian), Some(Language::European)];

pub struct SettingsScreen;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Sound,
    Haptics,
    Clock,
    DiskNumbers,
    StraySignal,
    Discovery,
    Theme,
    Language,
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, settings) = (ui.text, *ui.shared.settings());
        ui.title(text.get("settings-title"));

        ui.card("feel");
        ui.toggle(text.get("settings-sound"), String::new(), settings.sound, Action::Sound);
        ui.toggle(text.get("settings-haptics"), String::new(), settings.haptics, Action::Haptics);

        ui.card("game");
        ui.toggle(text.get("settings-clock"), String::new(), settings.clock, Action::Clock);
        ui.toggle(
            text.get("settings-disk-numbers"),
            String::new(),
            settings.disk_numbers,
            Action::DiskNumbers,
        );
        ui.toggle(
            text.get("settings-stray"),
            text.get("settings-stray-detail"),
            settings.stray_signal,
            Action::StraySignal,
        );
        ui.toggle(
            text.get("settings-discovery"),
            text.get("settings-discovery-detail"),
            settings.discovery,
            Action::Discovery,
        );

        ui.card("look");
        let theme_name = |theme| {
            text.get(match theme {
                None => "settings-system",
                Some(Theme::Light) => "settings-light",
                Some(Theme::Dark) => "settings-dark",
            })
        };
        ui.choice(text.get("settings-theme"), &THEMES, settings.theme, theme_name, Action::Theme);
        let language_name = |language: Option<Language>| {
            language.map_or_else(
                || text.get("settings-system-language"),
                |own| own.own_name().to_owned(),
            )
        };
        ui.choice(
            text.get("settings-language"),
            &LANGUAGES,
            settings.language,
            language_name,
            Action::Language,
        );
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        cx.shared.change_settings(|settings: &mut Settings| match action {
            Action::Sound => settings.sound = input.is_on(),
            Action::Haptics => settings.haptics = input.is_on(),
            Action::Clock => settings.clock = input.is_on(),
            Action::DiskNumbers => settings.disk_numbers = input.is_on(),
            Action::StraySignal => settings.stray_signal = input.is_on(),
            Action::Discovery => settings.discovery = input.is_on(),
            Action::Theme => settings.theme = input.pick(&THEMES).unwrap_or(settings.theme),
            Action::Language => {
                settings.language = input.pick(&LANGUAGES).unwrap_or(settings.language)
            }
        });
    }
}
