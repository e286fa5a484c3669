//! Gives any screen a lesson's title, and a last button that leads on.

use super::LESSONS;
use crate::boundary::{Command, FigureMap, Frame, Glyph, Reveal, Wake};
use crate::scene::Canvas;
use crate::tr;
use crate::ui::{
    AnyScreen, Call, Changed, Destination, Navigation, Outbox, Outline, ScreenFlags, Shared, Ui,
};

/// It is not JSON, so no screen's own action can be taken for it.
const ONWARD: &str = "onward";

struct Lesson {
    index: usize,
    /// The panel to open at.
    section: Option<&'static str>,
    screen: Box<dyn AnyScreen>,
}

/// The lesson at this address: its name, and perhaps `#` and the id of a panel.
pub fn open(address: &'static str) -> Option<Box<dyn AnyScreen>> {
    let (name, section) =
        address.split_once('#').map_or((address, None), |(name, id)| (name, Some(id)));
    let (index, &(.., begin)) = LESSONS.iter().enumerate().find(|(_, entry)| entry.0 == name)?;
    Some(Box::new(Lesson { index, section, screen: begin() }))
}

impl Lesson {
    fn next(&self) -> Option<&'static str> {
        LESSONS.get(self.index + 1).map(|entry| entry.0)
    }
}

impl AnyScreen for Lesson {
    fn page(&self, route: u32, shared: &Shared) -> Outline {
        let mut ui = Ui::<()>::new(route, shared);
        let text = ui.text;
        let title = |index: usize| text.get(LESSONS[index].2[0]);
        let (label, icon) = match self.next() {
            Some(_) => (tr!(text, "learn-next", lesson = title(self.index + 1)), Glyph::Next),
            None => (tr!(text, "learn-all"), Glyph::Lesson),
        };
        ui.plain(ONWARD);
        ui.buttons(vec![Command {
            action: ui.address(ONWARD),
            ..ui.button(label, ()).icon(icon).primary()
        }]);

        let mut page = Outline { title: title(self.index), ..self.screen.page(route, shared) };
        page.panels.extend(ui.finish().panels);
        page.reveal =
            self.section.map(|id| Reveal { panel: id.to_owned(), revision: 0 }).or(page.reveal);
        page
    }

    fn handle(
        &mut self,
        call: Call,
        route: u32,
        shared: &mut Shared,
        outbox: &mut Outbox,
    ) -> Changed {
        if !matches!(call, Call::Act { action: ONWARD, .. }) {
            return self.screen.handle(call, route, shared, outbox);
        }
        match self.next().and_then(open) {
            Some(next) => outbox.navigation.push((route, Navigation::Replace(next))),
            // A lesson can be open in another tab, so closing it is not enough.
            None => outbox
                .navigation
                .extend([(route, Navigation::Close), (route, Navigation::Go(Destination::Learn))]),
        }
        Changed::Everything
    }

    fn wake(&self, shared: &Shared) -> Wake {
        self.screen.wake(shared)
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        self.screen.frame(figure, canvas, shared)
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, route: u32, shared: &Shared) -> FigureMap {
        self.screen.figure_map(figure, canvas, route, shared)
    }

    fn flags(&self) -> ScreenFlags {
        self.screen.flags()
    }

    fn is_safe_in_discovery(&self) -> bool {
        self.screen.is_safe_in_discovery()
    }
}
