//! Showing a puzzle's code, and entering any code.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::daily;
use crate::boundary::{Effect, FieldKeyboard, Frame, Glyph, Input, Tone};
use crate::player::code::{Code, CodeError};
use crate::player::games::is_worth_keeping;
use crate::player::{Origin, code, link};
use crate::scene::Canvas;
use crate::text::{Localize, Message, Text};
use crate::ui::parts::code_card::{CODE_CARD, CodeCard};
use crate::ui::parts::puzzles;
use crate::ui::{Cx, Destination, Drawing, FieldText, Links, Screen, Shared, Ui};
use crate::{msg, tr};

/// Of a link that holds no code.
const LONGEST_SHOWN: usize = 60;

pub struct ShowCode {
    puzzle: Puzzle,
    /// What is said after a copy.
    copied: Option<Message>,
}

#[derive(Serialize, Deserialize)]
pub enum ShowAction {
    Project,
    Copy,
    CopyLink,
    Enter,
}

impl ShowCode {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, copied: None }
    }

    fn card(&self, text: &Text) -> CodeCard {
        CodeCard {
            title: tr!(text, "code-title"),
            code: code::encode(&self.puzzle).unwrap_or_default(),
            detail: puzzles::name(&self.puzzle, text),
            footer: tr!(text, "code-where"),
        }
    }
}

impl Screen for ShowCode {
    type Action = ShowAction;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<ShowAction>) {
        let text = ui.text;
        ui.title(tr!(text, "code-title"));
        ui.plain("code");
        // Beside its QR code, a long one would be too small on a phone.
        CodeCard::add(self.card(&text).code.len() > 9 && !ui.shared.window.is_sideways(), ui);
        ui.card("puzzle");
        puzzles::figure("puzzle", &self.puzzle, ui);
        ui.paragraph(tr!(text, "code-how"));
        let link = ui.button(tr!(text, "code-copy-link"), ShowAction::CopyLink).icon(Glyph::Copy);
        let buttons = [
            Some(ui.button(tr!(text, "code-project"), ShowAction::Project).icon(Glyph::Project)),
            Some(ui.button(tr!(text, "code-copy"), ShowAction::Copy).icon(Glyph::Copy)),
            ui.shared.site.is_known().then_some(link),
            Some(
                ui.button(tr!(text, "code-enter"), ShowAction::Enter)
                    .icon(Glyph::Keyboard)
                    .outlined(),
            ),
        ];
        ui.buttons(buttons.into_iter().flatten().collect());
        if let Some(copied) = self.copied {
            ui.notice(Tone::Success, text.get(copied));
        }
    }

    fn act(&mut self, action: ShowAction, _: Input, cx: &mut Cx<ShowAction>) {
        match action {
            ShowAction::Project => cx.push(self.card(&cx.text)),
            ShowAction::Copy => {
                self.copied = Some(msg!("code-copied"));
                cx.effect(Effect::CopyText { text: self.card(&cx.text).code });
            }
            ShowAction::CopyLink => {
                self.copied = Some(msg!("code-link-copied"));
                cx.effect(Effect::CopyText {
                    text: cx.shared.site.link(&self.card(&cx.text).code),
                });
            }
            ShowAction::Enter => cx.push(EnterCode::default()),
        }
    }

    fn draw(&self, figure: &str, drawing: &mut Drawing<ShowAction>) {
        if figure == CODE_CARD {
            self.card(&drawing.text).draw(drawing);
        }
    }

    fn frame(&self, figure: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(match figure {
            CODE_CARD => Drawing::of(canvas, &Links::unrouted(shared), |it| self.draw(figure, it))
                .into_frame(),
            _ => puzzles::frame(&self.puzzle, canvas, shared),
        })
    }
}

#[derive(Default)]
pub struct EnterCode {
    field: FieldText,
    /// Whether Play was pressed since the last edit. Until then the code may just be unfinished.
    tried: bool,
    /// The code is a link's, and is played as soon as the page is in view.
    linked: bool,
}

impl EnterCode {
    pub fn from_link(url: &str) -> Self {
        let field = FieldText::holding(link::code_in(url).chars().take(LONGEST_SHOWN).collect());
        Self { field, tried: true, linked: true }
    }

    fn puzzle(&self) -> Option<Puzzle> {
        if let Ok(Code::Puzzle(puzzle)) = code::read(self.field.as_str()) {
            Some(puzzle)
        } else {
            None
        }
    }
}

/// A friend's code for today's puzzle counts as today's puzzle. The game in play goes on if it is the same.
fn play(puzzle: Puzzle, cx: &mut Cx<EnterAction>) {
    let (today, current) = (cx.shared.today(), cx.shared.player.games.current());
    match () {
        () if current.puzzle() == puzzle && is_worth_keeping(current) => cx.go(Destination::Play),
        () if puzzle == daily::puzzle(today) => puzzles::play(puzzle, Origin::Daily(today), cx),
        () => puzzles::play(puzzle, Origin::Free, cx),
    }
    cx.close();
}

#[derive(Serialize, Deserialize)]
pub enum EnterAction {
    Type,
    Play,
}

impl Screen for EnterCode {
    type Action = EnterAction;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<EnterAction>) {
        let (text, read) = (ui.text, code::read(self.field.as_str()));
        ui.title(tr!(text, "code-enter"));
        ui.card("entry");
        let note = match read {
            Err(error) if self.tried || matches!(error, CodeError::Character { .. }) => {
                Err(error.localize(&text))
            }
            _ => Ok(tr!(text, "code-help")),
        };
        let (typed, submit) = (EnterAction::Type, Some(EnterAction::Play));
        ui.field(
            tr!(text, "code-field"),
            &self.field,
            FieldKeyboard::Capitals,
            note,
            typed,
            submit,
        );
        let label = match read {
            Ok(Code::Lesson(_)) => tr!(text, "class-join"),
            Ok(Code::Result(_)) => tr!(text, "class-add"),
            _ => tr!(text, "puzzle-play"),
        };
        ui.buttons(vec![ui.button(label, EnterAction::Play).icon(Glyph::Play).primary()]);
        if is_worth_keeping(ui.shared.player.games.current()) {
            ui.muted(tr!(text, "code-keeps-game"));
        }
        if let Some(puzzle) = self.puzzle() {
            ui.card("preview");
            puzzles::figure("puzzle", &puzzle, ui);
            ui.heading(puzzles::name(&puzzle, &text));
        }
    }

    fn act(&mut self, action: EnterAction, input: Input, cx: &mut Cx<EnterAction>) {
        self.tried = matches!(action, EnterAction::Play);
        match (action, code::read(self.field.as_str())) {
            (EnterAction::Type, _) => self.field.typed(input),
            (EnterAction::Play, Ok(Code::Puzzle(puzzle))) => play(puzzle, cx),
            (EnterAction::Play, Ok(Code::Lesson(lesson))) => {
                cx.close();
                cx.go(Destination::Join(lesson));
            }
            (EnterAction::Play, Ok(Code::Result(_))) => {
                let result = Destination::GroupResult(self.field.as_str().to_owned());
                cx.close();
                [Destination::More, Destination::Classroom, result]
                    .into_iter()
                    .for_each(|it| cx.go(it));
            }
            (EnterAction::Play, Err(error)) => cx.announce(error.localize(&cx.text)),
        }
    }

    fn shown(&mut self, cx: &mut Cx<EnterAction>) {
        if std::mem::take(&mut self.linked) {
            self.act(EnterAction::Play, Input::Press, cx);
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        Some(puzzles::frame(&self.puzzle()?, canvas, shared))
    }
}

impl Localize for CodeError {
    fn localize(&self, text: &Text) -> String {
        match self {
            Self::Character { character } => tr!(text, "code-bad-character", character = character),
            Self::Length => tr!(text, "code-bad-length"),
            Self::Slip => tr!(text, "code-slip"),
            Self::Newer => tr!(text, "code-newer"),
        }
    }
}
