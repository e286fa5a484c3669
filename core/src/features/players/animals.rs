//! Choosing an animal, for a new player or for one who wants another.

use crate::boundary::Input;
use crate::player::roster::Profile;
use crate::scene::avatar::Animal;
use crate::text::Localize;
use crate::tr;
use crate::ui::parts::portraits::{self, Portrait};
use crate::ui::{Cx, Drawing, Screen, Ui};

pub struct Animals {
    /// Absent for a new player.
    pub player: Option<u32>,
}

impl Screen for Animals {
    type Action = Animal;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Animal>) {
        ui.title(tr!(ui.text, "players-choose"));
        portraits::add(Animal::ALL.len(), ui);
    }

    fn act(&mut self, animal: Animal, _: Input, cx: &mut Cx<Animal>) {
        cx.close();
        let player = &mut cx.shared.player;
        let avatar = player.roster.free_avatar(animal, self.player);
        match self.player {
            Some(id) => player.roster.change(|roster| roster.edit(id, |it| it.avatar = avatar)),
            None => {
                let added =
                    player.roster.change(|it| it.add(Profile { avatar, ..Profile::default() }));
                added.into_iter().for_each(|id| _ = player.switch_to(id, cx.now));
            }
        }
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<Animal>) {
        let (roster, text) = (&drawing.links.shared.player.roster, drawing.text);
        let own = self.player.and_then(|id| roster.get(id)).map(|member| member.profile.avatar);
        let portrait = |animal| {
            let avatar = roster.free_avatar(animal, self.player);
            Portrait {
                avatar: Some(avatar),
                name: avatar.localize(&text),
                detail: None,
                lit: own == Some(avatar),
                action: animal,
            }
        };
        portraits::draw(figure, Animal::ALL.into_iter().map(portrait), drawing);
    }
}
