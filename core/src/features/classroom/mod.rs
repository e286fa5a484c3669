//! The classroom page: count, tabulate, predict, and find the formula.

mod growth_chart;

use hanoi_puzzle::{Puzzle, Variant};
use serde::{Deserialize, Serialize};

use crate::boundary::{
    ColumnStyle, FieldKeyboard, Frame, Glyph, Input, ListRow, TableHead, TableLine, Tone,
};
use crate::player::Origin;
use crate::player::worksheet::{Formula, LARGEST, PLAYED_FIRST, Worksheet, minimum};
use crate::scene::Canvas;
use crate::text::Text;
use crate::ui::parts::{Resize, puzzles, size_stepper, typed_number};
use crate::ui::{Cx, FieldText, Screen, Shared, Ui};
use crate::{msg, tr};

const NONE: &str = "–";

#[derive(Default)]
pub struct Classroom {
    /// The size that Play starts, if the pupil chose another than the next.
    size: Option<u8>,
    guess: FieldText,
    guess_refused: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Discovery,
    Resize(Resize),
    Play(u8),
    Guess,
    Reveal(u8),
    Try(Formula),
    AskAfresh,
    Afresh,
}

impl Classroom {
    fn size(&self, sheet: &Worksheet) -> u8 {
        self.size.or(sheet.next_to_play()).unwrap_or(LARGEST)
    }

    fn count_card(&self, sheet: &Worksheet, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("count");
        ui.heading(tr!(text, "class-count"));
        ui.paragraph(tr!(text, "class-count-how"));
        table(sheet, ui);
        let disks = self.size(sheet);
        size_stepper(ui, disks, 1..=LARGEST, Action::Resize);
        let play = ui.button(tr!(text, "win-next-size", disks = disks), Action::Play(disks));
        ui.buttons(vec![play.icon(Glyph::Play).primary()]);
    }

    fn predict_card(&self, sheet: &Worksheet, ui: &mut Ui<Action>) {
        let text = ui.text;
        ui.card("predict");
        ui.heading(tr!(text, "class-predict"));
        match (last_prediction(sheet, &text), sheet.next_to_predict()) {
            (Some((tone, words)), _) => ui.notice(tone, words),
            (None, None) => ui.muted(tr!(text, "class-predict-later", disks = PLAYED_FIRST)),
            (None, Some(_)) => {}
        }
        if let Some(disks) = sheet.next_to_predict() {
            ui.paragraph(tr!(text, "class-question", disks = disks));
            let counts: String =
                sheet.counts_so_far().map(|moves| text.number(moves.into()) + " → ").collect();
            ui.display(counts + "?");
            let note = if self.guess_refused {
                Err(tr!(text, "class-not-a-number"))
            } else {
                Ok(String::new())
            };
            let submit = Some(Action::Reveal(disks));
            ui.field(
                tr!(text, "class-guess"),
                &self.guess,
                FieldKeyboard::Digits,
                note,
                Action::Guess,
                submit,
            );
            ui.buttons(vec![
                ui.button(tr!(text, "class-reveal"), Action::Reveal(disks)).icon(Glyph::Check),
            ]);
        }
    }

    fn reveal(&mut self, disks: u8, cx: &mut Cx<Action>) {
        if cx.shared.player.worksheet.next_to_predict() != Some(disks) {
            return;
        }
        let Some(guess) = typed_number(self.guess.as_str()) else {
            self.guess_refused = true;
            return cx.announce(tr!(cx.text, "class-not-a-number"));
        };
        cx.shared.player.worksheet.change(|sheet| _ = sheet.predictions.insert(disks, guess));
        self.guess.set(String::new());
        if let Some((_, words)) = last_prediction(&cx.shared.player.worksheet, &cx.text) {
            cx.announce(words);
        }
    }
}

impl Screen for Classroom {
    type Action = Action;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, sheet) = (ui.text, &*ui.shared.player.worksheet);
        ui.title(tr!(text, "class-title"));
        ui.card("mode");
        let discovery = ui.shared.player.hides_answers();
        ui.toggle(
            tr!(text, "settings-discovery"),
            tr!(text, "settings-discovery-detail"),
            discovery,
            Action::Discovery,
        );

        self.count_card(sheet, ui);
        if !sheet.best.is_empty() {
            ui.card("graph");
            ui.heading(tr!(text, "class-graph"));
            ui.figure("graph", tr!(text, "class-graph-spoken"), 1.45, 210.0..=320.0);
        }
        self.predict_card(sheet, ui);
        formula_card(sheet, ui);
        ui.plain("afresh");
        let afresh =
            ui.button(tr!(text, "class-afresh"), Action::AskAfresh).icon(Glyph::Restart).outlined();
        ui.buttons(vec![afresh.enabled(*sheet != Worksheet::default())]);
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        let text = cx.text;
        match action {
            Action::Discovery => {
                cx.shared.change_settings(|settings| settings.discovery = input.is_on())
            }
            Action::Resize(resize) => {
                self.size = Some(resize.apply(self.size(&cx.shared.player.worksheet), 1..=LARGEST))
            }
            Action::Play(disks) => {
                self.size = None;
                puzzles::play(Puzzle::tower(Variant::Classic, disks), Origin::Free, cx);
            }
            Action::Guess => {
                self.guess_refused = false;
                self.guess.typed(input);
            }
            Action::Reveal(disks) => self.reveal(disks, cx),
            Action::Try(formula) => {
                cx.shared.player.worksheet.change(|sheet| sheet.formula = Some(formula));
                cx.announce(verdict(formula, &text));
            }
            Action::AskAfresh => {
                let clear = cx.links().button(tr!(text, "class-afresh-confirm"), Action::Afresh);
                let choices = vec![clear.destructive()];
                cx.ask(tr!(text, "class-afresh"), tr!(text, "class-afresh-detail"), choices);
            }
            Action::Afresh => {
                cx.shared.player.worksheet.change(|sheet| *sheet = Worksheet::default());
                (self.size, self.guess_refused) = (None, false);
                self.guess.set(String::new());
            }
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, shared: &Shared) -> Option<Frame> {
        let (text, sheet) = (shared.text(), &*shared.player.worksheet);
        let marks = || {
            let words = growth_chart::Words {
                best: tr!(text, "class-best"),
                prediction: tr!(text, "class-prediction"),
                minimum: tr!(text, "play-minimum"),
                disks: tr!(text, "class-disks"),
            };
            growth_chart::marks(sheet, words, canvas, &text)
        };
        Some(canvas.frame(
            (&sheet.best, &sheet.predictions, text.language()),
            marks,
            Vec::new(),
            false,
        ))
    }
}

fn table(sheet: &Worksheet, ui: &mut Ui<Action>) {
    let text = ui.text;
    let shown = if sheet.revealed() == 0 { 2 } else { 4 };
    let titles =
        [msg!("class-disks"), msg!("class-best"), msg!("class-prediction"), msg!("play-minimum")];
    let columns =
        titles[..shown].iter().map(|id| TableHead::new(text.get(*id), ColumnStyle::Numbers));
    let cell = |count: Option<&u32>| {
        count.map_or_else(|| NONE.to_owned(), |&count| text.number(count.into()))
    };
    let line = |disks: u8| {
        let least = if disks <= sheet.revealed() {
            text.number(minimum(disks).into())
        } else {
            "?".to_owned()
        };
        let cells = [
            disks.to_string(),
            cell(sheet.best.get(&disks)),
            cell(sheet.predictions.get(&disks)),
            least,
        ];
        TableLine { cells: cells[..shown].to_vec(), lit: false }
    };
    if shown == 2 || !ui.has_large_font() {
        return ui.table(columns.collect(), (1..=sheet.rows()).map(line).collect());
    }
    let row = |disks: u8| {
        let named = titles.iter().zip(line(disks).cells).skip(1).filter(|(_, cell)| cell != NONE);
        let detail: Vec<_> = named.map(|(id, cell)| format!("{}: {cell}", text.get(*id))).collect();
        let title = tr!(text, "play-size", disks = disks);
        ListRow { title, detail: detail.join("\n"), ..ListRow::default() }
    };
    ui.rows((1..=sheet.rows()).map(row).collect());
}

fn last_prediction(sheet: &Worksheet, text: &Text) -> Option<(Tone, String)> {
    let disks = sheet.revealed();
    let (guess, moves) = (*sheet.predictions.get(&disks)?, minimum(disks));
    Some(if u64::from(guess) == moves {
        (Tone::Success, tr!(text, "class-right", disks = disks, moves = moves))
    } else {
        (Tone::Info, tr!(text, "class-wrong", disks = disks, moves = moves, guess = guess))
    })
}

fn formula_card(sheet: &Worksheet, ui: &mut Ui<Action>) {
    let text = ui.text;
    ui.card("formula");
    ui.heading(tr!(text, "class-formula"));
    match sheet.formula {
        _ if !sheet.is_ready_for_formula() => ui.muted(tr!(text, "class-formula-later")),
        Some(formula) if formula.first_miss().is_none() => {
            ui.display(formula.notation().to_owned());
            ui.notice(Tone::Success, verdict(formula, &text));
            ui.paragraph(tr!(text, "class-formula-why"));
            ui.muted(tr!(text, "class-formula-legend", moves = minimum(64)));
        }
        tried => {
            ui.paragraph(tr!(text, "class-formula-question"));
            if let Some(formula) = tried {
                ui.notice(Tone::Problem, verdict(formula, &text));
            }
            for pair in Formula::ALL.chunks(2) {
                let button = |&formula: &Formula| {
                    ui.button(formula.notation().to_owned(), Action::Try(formula))
                };
                ui.buttons(pair.iter().map(button).collect());
            }
        }
    }
}

fn verdict(formula: Formula, text: &Text) -> String {
    let Some((disks, value)) = formula.first_miss() else { return tr!(text, "class-formula-fits") };
    tr!(
        text,
        "class-formula-misses",
        formula = formula.notation(),
        disks = disks,
        value = value,
        moves = minimum(disks)
    )
}
