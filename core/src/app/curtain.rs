//! In discovery mode, a curtain takes the place of every screen that has not said it is safe. The
//! screen behind it gets no key, touch or tick, and says nothing. A group cannot lift it.

use super::overlays::{Action, ROUTE};
use super::routes::Routes;
use crate::boundary::TabId;
use crate::tr;
use crate::ui::{Outline, Shared, Ui};

#[derive(Default)]
pub struct Curtain {
    /// The place in a tab's stack where it was lifted. That holds for the pages above it too.
    lifted: Option<(TabId, usize)>,
}

impl Curtain {
    pub fn covers(&self, route: u32, routes: &Routes, shared: &Shared) -> bool {
        let is_lifted = || {
            self.lifted
                .is_some_and(|(_, depth)| routes.stack().iter().skip(depth).any(|&it| it == route))
        };
        shared.player.hides_answers()
            && routes.screen(route).is_some_and(|screen| !screen.is_safe_in_discovery())
            && (shared.player.is_group() || !is_lifted())
    }

    pub fn lift(&mut self, routes: &Routes) {
        self.lifted = Some((routes.current_tab(), routes.stack().len().saturating_sub(1)));
    }

    /// It falls once that place is left, since the next to come may be another pupil.
    pub fn follow(&mut self, routes: &Routes) {
        self.lifted
            .take_if(|(tab, depth)| *tab != routes.current_tab() || routes.stack().len() <= *depth);
    }
}

pub fn page(title: String, route: u32, shared: &Shared) -> Outline {
    let mut ui = Ui::new(ROUTE, shared);
    ui.title(title);
    if shared.player.is_group() {
        ui.paragraph(tr!(ui.text, "curtain-lesson"));
    } else {
        ui.paragraph(tr!(ui.text, "curtain-text"));
        ui.buttons(vec![ui.button(tr!(ui.text, "curtain-lift"), Action::LiftCurtain(route))]);
    }
    Ui::<Action>::finish(ui)
}
