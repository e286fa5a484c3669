//! Rows, tables and listings.

use hanoi_core::boundary::{CodeLine, ColumnStyle, Glyph, Input, ListRow, TableHead, TableLine};
use yew::prelude::*;

use crate::js::color;
use crate::session::sends;
use crate::ui::glyphs::{disk, icon, stars};

pub fn rows(rows: &[ListRow]) -> Html {
    html! { <ul class="rows">{ for rows.iter().map(row) }</ul> }
}

fn row(row: &ListRow) -> Html {
    let part = |class: &'static str, text: &str| {
        (!text.is_empty()).then(|| html! { <span {class}>{ text }{ " " }</span> })
    };
    // What would squeeze the title goes over or under it instead.
    let beside = |text: &str, most| {
        if text.chars().count() <= most {
            (text.to_owned(), String::new())
        } else {
            (String::new(), text.to_owned())
        }
    };
    let ((lead, over), (trail, under)) = (beside(&row.lead, 7), beside(&row.trail, 14));
    let class = classes!("entry", row.lit.then_some("lit"), row.success.then_some("success"));
    html! {
        <li aria-current={row.lit.then_some("true")}>
            <@{if row.action.is_some() { "button" } else { "div" }} {class}
                onclick={row.action.as_ref().map(|action| sends(action, |_| Input::Press))}
            >
                { part("lead", &lead) }{ row.icon.map(icon) }{ row.disk.as_ref().map(disk) }
                <span class="words">
                    { part("over", &over) }{ part("title", &row.title) }{ part("detail", &row.detail) }{ part("trail", &under) }
                </span>
                { row.stars.as_ref().map(stars) }{ part("trail", &trail) }
                if row.leads_on { <span class="onward">{ icon(Glyph::Next) }</span> }
            </@>
        </li>
    }
}

pub fn table(columns: &[TableHead], lines: &[TableLine]) -> Html {
    let class = |column: &TableHead| match column.style {
        ColumnStyle::Words => None,
        ColumnStyle::Numbers => Some("numbers"),
        ColumnStyle::Mono => Some("mono"),
    };
    html! {
        <div class="sideways" tabindex="0">
            <table>
                <thead><tr>
                    for column in columns { <th class={class(column)} scope="col">{ &column.title }</th> }
                </tr></thead>
                <tbody>
                    for line in lines {
                        <tr class={line.lit.then_some("lit")}>
                            for (column, cell) in columns.iter().zip(&line.cells) { <td class={class(column)}>{ cell }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

pub fn code(lines: &[CodeLine], lit: Option<u32>, large: bool) -> Html {
    html! {
        <div class={classes!("code", large.then_some("large"))} tabindex="0" translate="no">
            <ol>
                for (line, number) in lines.iter().zip(0..) {
                    <li aria-current={(lit == Some(number)).then_some("step")}>
                        for span in &line.spans { <span ~style={format!("--color:{}", color(span.color))}>{ &span.text }</span> }
                    </li>
                }
            </ol>
        </div>
    }
}
