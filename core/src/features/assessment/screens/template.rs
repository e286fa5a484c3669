//! A protocol to start from, with every setting under its title in the user's language.

use std::io;

use strum::VariantArray;

use crate::boundary::Input;
use crate::features::assessment::model::sheet::Column;
use crate::text::{Text, spreadsheet};
use crate::ui::parts::export::finished_file;
use crate::ui::parts::{Export, ExportAction};
use crate::ui::{Cx, Screen, Ui};
use crate::{msg, tr};

#[derive(Default)]
pub struct Template(Export);

impl Screen for Template {
    type Action = ExportAction;
    const SAFE_IN_DISCOVERY: bool = true;

    fn page(&self, ui: &mut Ui<ExportAction>) {
        ui.title(tr!(ui.text, "template-title"));
        ui.paragraph(tr!(ui.text, "template-how"));
        self.0.show(msg!("template-saved"), true, ui);
    }

    fn act(&mut self, action: ExportAction, input: Input, cx: &mut Cx<ExportAction>) {
        self.0.act(action, &input, cx, |cx| {
            let (store, text) = (cx.shared.store.clone(), cx.text);
            move || {
                let name = format!("{}.csv", tr!(text, "template-name"));
                finished_file(&store, &name, "text/csv", &csv(&text)?)
            }
        });
    }

    fn job_advanced(&mut self, cx: &mut Cx<ExportAction>) {
        self.0.job_advanced(cx);
    }
}

fn csv(text: &Text) -> io::Result<Vec<u8>> {
    use Column::{
        Attempts, Block, Disks, Goal, InARow, Item, Minimum, MoveLimit, Number, Pass,
        PointsByMoves, Practice, Preview, Start, StopAfter, TimeLimit,
    };
    let (random, minimum) = (tr!(text, "assess-random"), tr!(text, "assess-pass-minimum"));
    let examples: [&[(Column, &str)]; 5] = [
        &[(Start, "AA"), (Goal, "BB"), (Practice, "1"), (MoveLimit, "20"), (Attempts, "2")],
        &[
            (Item, "T1"),
            (Block, "1"),
            (Start, "AAA"),
            (Goal, "CCC"),
            (MoveLimit, "20"),
            (TimeLimit, "120"),
            (PointsByMoves, "7=3 9=2 20=1"),
        ],
        &[
            (Item, "T2"),
            (Block, "1"),
            (Start, "ABB"),
            (Goal, "CCC"),
            (MoveLimit, "12"),
            (Attempts, "6"),
            (Pass, &minimum),
            (InARow, "2"),
        ],
        &[
            (Item, "T3"),
            (Block, "2"),
            (Start, "BCA"),
            (Goal, "ACB"),
            (MoveLimit, "10"),
            (Preview, "5"),
        ],
        &[
            (Item, "T4"),
            (Block, "2"),
            (Start, &random),
            (Goal, &random),
            (Disks, "4"),
            (Minimum, "9"),
            (MoveLimit, "27"),
        ],
    ];
    let (general, columns): (Vec<Column>, Vec<Column>) = Column::VARIANTS
        .iter()
        .filter(|&&column| column != Number)
        .partition(|column| column.is_general());

    let mut rows =
        Vec::from_iter(tr!(text, "template-help").lines().map(|line| vec![format!("# {line}")]));
    rows.extend(
        general.iter().map(|&it| {
            vec![text.get(it.title()), if it == StopAfter { "3" } else { "" }.to_owned()]
        }),
    );
    rows.push(columns.iter().map(|column| text.get(column.title())).collect());
    rows.extend(examples.map(|cells| {
        let value = |column: &Column| {
            cells.iter().find(|cell| cell.0 == *column).map_or("", |cell| cell.1).to_owned()
        };
        columns.iter().map(value).collect()
    }));
    rows.iter_mut().for_each(|row| row.resize(columns.len(), String::new()));
    spreadsheet::table(rows, spreadsheet::separator(text.language()))
}
