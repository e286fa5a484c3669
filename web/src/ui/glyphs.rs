//! Icons, stars and small disks.

use hanoi_core::boundary::{DiskChip, Glyph, Stars};
use hanoi_core::shell::glyph_paths;
use yew::prelude::*;

use crate::js::color;

pub fn icon(glyph: Glyph) -> Html {
    let paths = glyph_paths(glyph);
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={paths.stroked} fill="none" />
            <path d={paths.filled} />
        </svg>
    }
}

pub fn stars(stars: &Stars) -> Html {
    html! {
        <span class="stars" role="img" aria-label={stars.spoken.clone()}>
            for place in 0..stars.out_of {
                <span class={(place < stars.earned).then_some("earned")}>{ icon(Glyph::Star) }</span>
            }
        </span>
    }
}

pub fn disk(disk: &DiskChip) -> Html {
    let style =
        format!("--face:{};--size:{};color:{}", color(disk.color), disk.size, color(disk.ink));
    html! { <span class="disk" ~{style}>{ &disk.number }</span> }
}
