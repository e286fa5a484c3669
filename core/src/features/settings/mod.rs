//! The Settings page.

pub mod about;
pub mod more;

use serde::{Deserialize, Serialize};

use crate::boundary::Input;
use crate::player::settings::{Settings, Theme};
use crate::text::Language;
use crate::ui::parts::discovery::{self, DiscoveryAction};
use crate::ui::{Cx, Screen, Ui};
use crate::{msg, tr};

const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];

fn languages() -> Vec<Option<Language>> {
    [None].into_iter().chain(Language::ALL.map(Some)).collect()
}

pub struct SettingsScreen;

#[derive(Serialize, Deserialize)]
pub enum Action {
    Sound,
    Haptics,
    Clock,
    DiskNumbers,
    StraySignal,
    Discovery(DiscoveryAction),
    Theme,
    Language,
}

impl From<DiscoveryAction> for Action {
    fn from(action: DiscoveryAction) -> Self {
        Self::Discovery(action)
    }
}

impl Screen for SettingsScreen {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, settings) = (ui.text, *ui.shared.settings());
        ui.title(tr!(text, "settings-title"));

        ui.card("feel");
        ui.toggle(tr!(text, "settings-sound"), String::new(), settings.sound, Action::Sound);
        ui.toggle(tr!(text, "settings-haptics"), String::new(), settings.haptics, Action::Haptics);

        ui.card("game");
        ui.toggle(tr!(text, "settings-clock"), String::new(), settings.clock, Action::Clock);
        ui.toggle(
            tr!(text, "settings-disk-numbers"),
            String::new(),
            settings.disk_numbers,
            Action::DiskNumbers,
        );
        ui.toggle(
            tr!(text, "settings-stray"),
            tr!(text, "settings-stray-detail"),
            settings.stray_signal,
            Action::StraySignal,
        );
        discovery::toggle(ui);

        ui.card("look");
        let theme_name = |theme| {
            text.get(match theme {
                None => msg!("settings-system"),
                Some(Theme::Light) => msg!("settings-light"),
                Some(Theme::Dark) => msg!("settings-dark"),
            })
        };
        ui.choice(tr!(text, "settings-theme"), &THEMES, settings.theme, theme_name, Action::Theme);
        let language_name = |language: Option<Language>| {
            language.map_or_else(
                || tr!(text, "settings-system-language"),
                |own| own.own_name().to_owned(),
            )
        };
        ui.choice(
            tr!(text, "settings-language"),
            &languages(),
            settings.language,
            language_name,
            Action::Language,
        );
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        if let Action::Discovery(action) = action {
            return discovery::act(action, &input, cx);
        }
        cx.shared.change_settings(|settings: &mut Settings| match action {
            Action::Sound => settings.sound = input.is_on(),
            Action::Haptics => settings.haptics = input.is_on(),
            Action::Clock => settings.clock = input.is_on(),
            Action::DiskNumbers => settings.disk_numbers = input.is_on(),
            Action::StraySignal => settings.stray_signal = input.is_on(),
            Action::Discovery(_) => {}
            Action::Theme => settings.theme = input.pick(&THEMES).unwrap_or(settings.theme),
            Action::Language => {
                settings.language = input.pick(&languages()).unwrap_or(settings.language)
            }
        });
    }
}
