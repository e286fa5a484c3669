//! Where 2ⁿ − 1 comes from, and what follows from it.

use std::ops::RangeInclusive;

use hanoi_puzzle::{MAX_DISKS, Variant};
use serde::{Deserialize, Serialize};

use super::figures::doubling;
use super::section;
use crate::boundary::{ColumnStyle, Frame, Glyph, Input, Stat, TableHead, TableLine};
use crate::calculator::{Facts, mersenne};
use crate::scene::Canvas;
use crate::text::duration::power;
use crate::ui::parts::{Resize, size_stepper};
use crate::ui::{Cx, Destination, Layout, Screen, Shared, Ui};
use crate::{calculator, msg, tr};

const SIZES: RangeInclusive<u8> = 1..=7;
/// The first prime n for which 2ⁿ − 1 is not prime.
const SURPRISE: u8 = 11;

pub struct Formula {
    disks: u8,
    goes_further: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Resize(Resize),
    Further,
    Calculate,
}

fn count(disks: u8) -> u128 {
    if disks == 0 { 0 } else { calculator::moves(Variant::Classic, disks) }
}

/// Where it must wrap, it does so before an equals sign.
fn equation(ui: &mut Ui<Action>, equation: &str) {
    ui.display(equation.replace(' ', "\u{a0}").replace("\u{a0}=", " ="));
}

impl Formula {
    pub fn new() -> Self {
        Self { disks: 4, goes_further: false }
    }

    fn closed_form(&self, ui: &mut Ui<Action>) {
        section(ui, "formula-closed", msg!("formula-closed-title"), msg!("formula-closed"));
        let line = |n: u8| TableLine {
            cells: vec![
                n.to_string(),
                count(n).to_string(),
                format!("{} = {}", count(n) + 1, power(2, n.into())),
            ],
            lit: n == self.disks,
        };
        let columns = ["n", "T(n)", "T(n) + 1"]
            .map(|title| TableHead::new(title.to_owned(), ColumnStyle::Numbers));
        ui.table(columns.into(), (0..=self.disks.max(4)).map(line).collect());
        equation(ui, "T(n) = 2ⁿ − 1");
        ui.paragraph(tr!(ui.text, "formula-induction"));
    }
}

fn further(ui: &mut Ui<Action>) {
    let text = ui.text;
    section(ui, "formula-master", msg!("formula-master-title"), msg!("formula-master"));

    section(ui, "formula-mersenne", msg!("formula-mersenne-title"), msg!("formula-mersenne"));
    if let Some((factors, verdict)) = Facts::new(Variant::Classic, SURPRISE).mersenne(&text) {
        ui.stats(vec![factors]);
        ui.paragraph(verdict);
    }
    let primes: Vec<String> =
        (1..=MAX_DISKS).filter(|&n| mersenne::is_prime(n)).map(|n| n.to_string()).collect();
    ui.paragraph(tr!(
        text,
        "formula-mersenne-primes",
        disks = MAX_DISKS,
        exponents = primes.join(", ")
    ));
    ui.buttons(vec![
        ui.button(tr!(text, "formula-calculate"), Action::Calculate).icon(Glyph::Calculator),
    ]);
}

impl Screen for Formula {
    type Action = Action;

    fn page(&self, ui: &mut Ui<Action>) {
        let (text, disks, half) = (ui.text, self.disks, count(self.disks - 1));
        ui.layout(Layout::Beside);
        ui.card("bars");
        let size = tr!(text, "play-size", disks = disks);
        ui.figure(
            "bars",
            tr!(text, "formula-spoken", disks = size, half = half),
            2.0,
            150.0..=240.0,
        );
        equation(ui, &format!("T({disks}) = {half} + 1 + {half} = {}", count(disks)));
        size_stepper(ui, disks, SIZES, Action::Resize);
        ui.plain("bars-note");
        ui.muted(tr!(text, "formula-bars"));

        section(ui, "formula-count", msg!("formula-count-title"), msg!("formula-count"));
        equation(ui, "T(n) ≤ 2T(n − 1) + 1");
        section(ui, "formula-least", msg!("formula-least-title"), msg!("formula-least"));
        equation(ui, "T(n) ≥ 2T(n − 1) + 1");
        section(
            ui,
            "formula-recurrence",
            msg!("formula-recurrence-title"),
            msg!("formula-recurrence"),
        );
        equation(ui, "T(0) = 0");
        equation(ui, "T(n) = 2T(n − 1) + 1");
        self.closed_form(ui);

        section(ui, "formula-cost", msg!("formula-cost-title"), msg!("formula-cost"));
        ui.stats(vec![
            Stat::new(text.number(count(disks)), tr!(text, "formula-moves", disks = disks)),
            Stat::new((disks + 1).to_string(), tr!(text, "formula-frames")),
        ]);
        ui.card("further");
        let (label, detail) = (tr!(text, "formula-further"), tr!(text, "formula-further-detail"));
        ui.toggle(label, detail, self.goes_further, Action::Further);
        if self.goes_further {
            further(ui);
        }
    }

    fn act(&mut self, action: Action, input: Input, cx: &mut Cx<Action>) {
        match action {
            Action::Resize(resize) => self.disks = resize.apply(self.disks, SIZES),
            Action::Further => self.goes_further = input.is_on(),
            Action::Calculate => cx.go(Destination::Calculate(SURPRISE)),
        }
    }

    fn frame(&self, _: &str, canvas: &Canvas, _: &Shared) -> Option<Frame> {
        let smaller = self.disks - 1;
        Some(doubling::frame(canvas, self.disks, &format!("T({smaller}) = {}", count(smaller))))
    }
}
