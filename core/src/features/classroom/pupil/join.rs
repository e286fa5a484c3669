//! Joining a lesson: a group says which number the teacher gave it, and becomes a player.

use serde::{Deserialize, Serialize};

use super::hand_to;
use crate::boundary::Input;
use crate::features::classroom::words::group_name;
use crate::player::lesson::{Lesson, MOST_GROUPS};
use crate::player::roster::{MOST_PLAYERS, Member, Profile};
use crate::player::{Game, Origin};
use crate::scene::avatar::Avatar;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::portraits::{self, Portrait};
use crate::ui::{Cx, Drawing, Screen, Shared, Ui};

pub struct Join(pub Lesson);

/// Each holds a group's number.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Choose(u8),
    Resume(u8),
    Afresh(u8),
}

fn member(group: u8, shared: &Shared) -> Option<Member> {
    shared.player.roster.groups().find(|member| member.profile.avatar.number == group)
}

impl Join {
    /// So that no group inherits another's games unawares.
    fn ask_whether_the_same(&self, group: u8, earlier: Member, cx: &mut Cx<Action>) {
        let (text, links) = (cx.text, cx.links());
        let resume = links.button(tr!(text, "class-resume"), Action::Resume(group)).primary();
        let afresh = links.button(tr!(text, "class-afresh"), Action::Afresh(group)).destructive();
        let resume = (earlier.profile.lesson == Some(self.0)).then_some(resume);
        let title = tr!(text, "class-group-here", group = group_name(group, &text));
        cx.ask(
            title,
            tr!(text, "class-group-here-detail"),
            resume.into_iter().chain([afresh]).collect(),
        );
    }

    fn start(&self, group: u8, cx: &mut Cx<Action>) {
        let profile = Profile {
            avatar: Avatar::of_group(group),
            skipped_tutorial: true,
            lesson: Some(self.0),
        };
        let Some(id) = cx.shared.player.renew_group(profile) else {
            return cx.alert(tr!(cx.text, "class-no-room", most = MOST_PLAYERS));
        };
        hand_to(id, cx);
        let first = self.0.puzzles().first().and_then(|&puzzle| Game::new(puzzle, Origin::Free));
        if let Some(game) = first.filter(|_| cx.shared.player.id() == id) {
            cx.begin(game);
        }
    }
}

impl Screen for Join {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.title(tr!(text, "class-which-group"));
        ui.card("lesson");
        ui.heading(self.0.localize(&text));
        ui.paragraph(tr!(text, "class-which-group-how"));
        portraits::add(MOST_GROUPS.into(), ui);
    }

    fn act(&mut self, action: Action, _: Input, cx: &mut Cx<Action>) {
        let (Action::Choose(group) | Action::Resume(group) | Action::Afresh(group)) = action;
        match (action, member(group, cx.shared)) {
            (Action::Choose(_), Some(earlier)) => self.ask_whether_the_same(group, earlier, cx),
            (Action::Resume(_), Some(earlier)) => hand_to(earlier.id, cx),
            _ => self.start(group, cx),
        }
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Action>) {
        let (shared, text) = (drawing.links.shared, drawing.text);
        let portrait = |group: u8| Portrait {
            avatar: Some(Avatar::of_group(group)),
            name: group_name(group, &text),
            detail: None,
            lit: member(group, shared).is_some(),
            action: Action::Choose(group),
        };
        portraits::draw(figure, (1..=MOST_GROUPS).map(portrait), drawing);
    }
}
