//! A list of moves as pages to print, in numbered columns.

use std::ops::Range;

use hanoi_puzzle::solve::Solution;
use hanoi_puzzle::{Move, Peg, Position};
use rustc_hash::FxHashMap;

use crate::boundary::Area;
use crate::player::code;
use crate::player::link::Site;
use crate::scene::lettering::{bold, sans};
use crate::scene::paper::{BLACK, GREY, Paper, Sheet, width};
use crate::text::{Localize, Text};
use crate::tr;
use crate::ui::parts::{letterhead, puzzles};

const SIZE: f32 = 10.0;
const LINE: f32 = 14.0;
const GUTTER: f32 = 14.0;
/// Where the moves start, below the top margin, and what the page's number takes at the foot.
const HEAD: f32 = letterhead::HEIGHT + 48.0;
const FOOT: f32 = 20.0;

/// How the moves are laid out, which is the same on every page.
struct Grid {
    columns: usize,
    rows: usize,
    number_width: f32,
}

impl Grid {
    fn new(solution: &Solution, last: u128, area: Area, text: &Text) -> Self {
        let (puzzle, style) = (solution.puzzle(), sans(SIZE, BLACK));
        let widest = Move { disk: puzzle.disks(), from: Peg::A, to: Peg::C };
        let number_width = width(&text.number(last), style);
        let column = number_width + 6.0 + width(&widest.localize(text), style) + GUTTER;
        let (columns, rows) = ((area.width + GUTTER) / column, (area.height - HEAD - FOOT) / LINE);
        Self { columns: (columns as usize).max(1), rows: rows as usize, number_width }
    }
}

/// `range` counts moves from 0.
pub fn pages(
    solution: &Solution,
    range: Range<u128>,
    paper: Paper,
    site: Site,
    text: Text,
) -> impl ExactSizeIterator<Item = Sheet> + Send + use<> {
    let grid = Grid::new(solution, range.end, Sheet::new(paper).area, &text);
    let (each, count) = (grid.columns * grid.rows, (range.end - range.start) as usize);
    let (solution, total) = (solution.clone(), count.div_ceil(each).max(1));
    let mut moves = range.clone().zip(solution.moves_from(range.start));
    let mut sentences: FxHashMap<Move, String> = FxHashMap::default();
    (0..total).map(move |page| {
        let mut sheet = Sheet::new(paper);
        let (area, width) = (sheet.area, (sheet.area.width + GUTTER) / grid.columns as f32);
        head(&solution, &site, &text, &mut sheet);
        for (place, (index, step)) in moves.by_ref().take(each).enumerate() {
            let x = area.x + width * (place / grid.rows) as f32;
            let y = area.y + HEAD + LINE * (place % grid.rows) as f32;
            let number = Area::new(x, 0.0, grid.number_width, 0.0);
            sheet.write(number, y, text.number(index + 1), sans(SIZE, GREY).at_end());
            let sentence = sentences.entry(step).or_insert_with(|| step.localize(&text));
            let rest = Area::new(number.right() + 6.0, 0.0, width - number.width - 10.0, 0.0);
            sheet.write(rest, y, &*sentence, sans(SIZE, BLACK));
        }
        let number = tr!(text, "paper-page", page = page + 1, pages = total);
        sheet.write(area, area.bottom() - 5.0, number, sans(9.0, GREY).at_end());
        sheet
    })
}

fn head(solution: &Solution, site: &Site, text: &Text, sheet: &mut Sheet) {
    let (puzzle, area) = (solution.puzzle(), sheet.area);
    let room = letterhead::draw(code::encode(puzzle).as_deref(), site, text, sheet);
    let moves = tr!(text, "puzzle-moves", moves = solution.len());
    sheet.write(
        room,
        room.y + 52.0,
        puzzles::joined([Some(puzzles::name(puzzle, text)), Some(moves)]),
        bold(12.0, BLACK),
    );
    let said = |position: Position| match position.tower_peg() {
        Some(peg) => tr!(text, "solve-paper-tower", peg = peg),
        None => tr!(text, "solve-paper-position", position = position.to_string()),
    };
    let ends = [
        tr!(text, "solve-paper-start", position = said(puzzle.start())),
        tr!(text, "solve-paper-goal", position = said(puzzle.goal())),
    ];
    for (words, down) in ends.into_iter().zip([7.0, 21.0]) {
        sheet.write(area, room.bottom() + down, words, sans(SIZE, BLACK));
    }
    sheet.rule(area, room.bottom() + 34.0, BLACK);
}
