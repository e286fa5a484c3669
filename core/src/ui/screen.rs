//! What a screen is.

use hanoi_puzzle::Peg;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Cx, Drawing, Links, Outbox, Outline, Shared, Ui};
use crate::boundary::{FigureMap, Finger, Frame, Input, Wake};
use crate::scene::Canvas;

/// Each open route is one value of a type that implements this. Only the first two are required.
#[allow(unused_variables, reason = "the defaults document their parameters")]
pub trait Screen: Send + 'static {
    /// What its controls send. An action can arrive late or twice, so check that it still applies.
    type Action: Serialize + DeserializeOwned;

    /// Whether it shows a minimum only where [`crate::player::Player::answer`] allows, or when asked
    /// to. In discovery mode, the app puts a curtain over any other screen.
    const SAFE_IN_DISCOVERY: bool = false;

    fn page(&self, ui: &mut Ui<Self::Action>);

    fn act(&mut self, action: Self::Action, input: Input, cx: &mut Cx<Self::Action>);

    /// It has become the screen in view, or the app has come back to it.
    fn shown(&mut self, cx: &mut Cx<Self::Action>) {}

    fn hidden(&mut self, why: Hidden, cx: &mut Cx<Self::Action>) {}

    /// It is still in view, but the user may be looking elsewhere.
    fn distracted(&mut self, cx: &mut Cx<Self::Action>) {}

    /// When it next wants a tick. Only the screen in view is asked.
    fn wake(&self, shared: &Shared) -> Wake {
        Wake::Never
    }

    /// It may come early.
    fn tick(&mut self, cx: &mut Cx<Self::Action>) -> Changed {
        Changed::Nothing
    }

    /// Some job has been stepped, in view or not: read the reports of any that it runs.
    fn job_advanced(&mut self, cx: &mut Cx<Self::Action>) {}

    /// Paints and describes the figure that the page gave this name. One that moves, or is dragged
    /// on, needs [`Self::frame`] and [`Self::figure_map`] instead.
    fn draw(&self, figure: &str, drawing: &mut Drawing<Self::Action>) {}

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(Drawing::of(canvas, &Links::unrouted(shared), |it| self.draw(figure, it)).into_frame())
    }

    /// A frame that it marked as awaited has been painted, at the time of this event.
    fn painted(&mut self, cx: &mut Cx<Self::Action>) {}

    fn figure_map(&self, figure: &str, canvas: &Canvas, links: &Links<Self::Action>) -> FigureMap {
        Drawing::of(canvas, links, |drawing| self.draw(figure, drawing)).map
    }

    fn touch(
        &mut self,
        figure: &str,
        finger: &Finger,
        canvas: &Canvas,
        cx: &mut Cx<Self::Action>,
    ) -> Changed {
        Changed::Nothing
    }

    fn key(&mut self, key: Key, cx: &mut Cx<Self::Action>) {}

    fn flags(&self) -> ScreenFlags {
        ScreenFlags::default()
    }
}

/// What a touch or a tick changed, so that the shell redoes no more than that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Changed {
    Nothing,
    Figures,
    /// The page or view, but no figure.
    Words,
    Everything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hidden {
    /// Another screen took its place. A screen that closes is just dropped after this.
    Covered,
    /// The app was paused.
    Paused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    /// In lower case.
    pub character: char,
    pub command: bool,
    pub shift: bool,
}

impl Key {
    pub const ESCAPE: char = '\u{1b}';

    /// The peg that it names, by letter or by number.
    pub fn peg(self) -> Option<Peg> {
        match self.character {
            _ if self.command => None,
            digit @ '1'..='4' => Peg::from_index(digit as usize - '1' as usize),
            letter => Peg::from_letter(letter),
        }
    }
}

/// What the screen in view asks of the whole app.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct ScreenFlags {
    /// No tabs and no way back: only the screen itself can leave.
    pub locked: bool,
    /// On a phone on its side, it takes the room of the tabs too.
    pub immersive: bool,
    pub keep_screen_on: bool,
    /// It shows health data.
    pub confidential: bool,
}

/// A [`Screen`] with its action type erased, as the app holds it.
pub trait AnyScreen: Send {
    fn page(&self, route: u32, shared: &Shared) -> Outline;
    fn handle(
        &mut self,
        call: Call,
        route: u32,
        shared: &mut Shared,
        outbox: &mut Outbox,
    ) -> Changed;
    fn wake(&self, shared: &Shared) -> Wake;
    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame>;
    fn figure_map(&self, figure: &str, canvas: &Canvas, route: u32, shared: &Shared) -> FigureMap;
    fn flags(&self) -> ScreenFlags;
    fn is_safe_in_discovery(&self) -> bool;
}

/// The calls that can change a screen.
pub enum Call<'a> {
    Act { action: &'a str, input: Input },
    Shown,
    Hidden(Hidden),
    Distracted,
    Painted,
    Tick,
    JobAdvanced,
    Touch { figure: &'a str, finger: Finger, canvas: Canvas },
    Key(Key),
}

impl<S: Screen> AnyScreen for S {
    fn page(&self, route: u32, shared: &Shared) -> Outline {
        let mut ui = Ui::new(route, shared);
        Screen::page(self, &mut ui);
        ui.finish()
    }

    fn handle(
        &mut self,
        call: Call,
        route: u32,
        shared: &mut Shared,
        outbox: &mut Outbox,
    ) -> Changed {
        let cx = &mut Cx::new(route, shared, outbox);
        match call {
            Call::Act { action, input } => match serde_json::from_str(action) {
                Ok(action) => self.act(action, input, cx),
                Err(_) => log::error!("route {route} was sent an action that is not its own"),
            },
            Call::Shown => self.shown(cx),
            Call::Hidden(why) => self.hidden(why, cx),
            Call::Distracted => self.distracted(cx),
            Call::Painted => self.painted(cx),
            Call::Tick => return self.tick(cx),
            Call::JobAdvanced => self.job_advanced(cx),
            Call::Touch { figure, finger, canvas } => {
                return self.touch(figure, &finger, &canvas, cx);
            }
            Call::Key(key) => self.key(key, cx),
        }
        Changed::Everything
    }

    fn wake(&self, shared: &Shared) -> Wake {
        Screen::wake(self, shared)
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Screen::frame(self, figure, canvas, shared)
    }

    fn figure_map(&self, figure: &str, canvas: &Canvas, route: u32, shared: &Shared) -> FigureMap {
        Screen::figure_map(self, figure, canvas, &Links::new(route, shared))
    }

    fn flags(&self) -> ScreenFlags {
        Screen::flags(self)
    }

    fn is_safe_in_discovery(&self) -> bool {
        S::SAFE_IN_DISCOVERY
    }
}
