//! The switch for discovery mode. Turning it off takes a question, so that no slip shows the answers.

use serde::{Deserialize, Serialize};

use crate::boundary::Input;
use crate::tr;
use crate::ui::{Cx, Ui};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum DiscoveryAction {
    Switch,
    Leave,
}

/// A group has none: it leaves discovery by leaving its lesson.
pub fn toggle<A: Serialize + From<DiscoveryAction>>(ui: &mut Ui<A>) {
    let (text, player) = (ui.text, &ui.shared.player);
    if !player.is_group() {
        let (label, detail) =
            (tr!(text, "settings-discovery"), tr!(text, "settings-discovery-detail"));
        ui.toggle(label, detail, player.hides_answers(), DiscoveryAction::Switch);
    }
}

pub fn act<A: Serialize + From<DiscoveryAction>>(
    action: DiscoveryAction,
    input: &Input,
    cx: &mut Cx<A>,
) {
    let text = cx.text;
    match action {
        DiscoveryAction::Switch if input.is_on() => {
            cx.shared.change_settings(|it| it.discovery = true)
        }
        DiscoveryAction::Switch => {
            let leave = cx.links().button(tr!(text, "discovery-leave"), DiscoveryAction::Leave);
            cx.ask(
                tr!(text, "settings-discovery"),
                tr!(text, "discovery-leave-detail"),
                vec![leave.destructive()],
            );
        }
        DiscoveryAction::Leave => cx.shared.change_settings(|it| it.discovery = false),
    }
}
