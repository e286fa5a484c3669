//! How one list is written, as its beginning shows: which shapes are moves, and which are not.

use hanoi_puzzle::{Peg, Puzzle, Variant};
use rustc_hash::{FxHashMap, FxHashSet};

use super::asides::{are_boards, doubt, total};
use super::names::Names;
use super::pieces::{Piece, WINDOW_BYTES};
use super::row::{Row, is_comment};
use super::template::{ENOUGH_ROWS, Template};
use super::tokens::{Kind, Token, tokens};
use super::words::Word;
use super::{Aside, Claim, Doubt, Numbering, Reading};
use crate::features::check::Problem;

#[derive(Clone, Copy)]
enum Role {
    /// A move, after as many tokens of a prompt.
    Move(Template, usize),
    Aside(Doubt),
}

/// A row, its tokens after any prompt, and what they mean.
type Move<'r, 'a> = (&'r Row<'a>, &'r [Token<'a>], Template);

#[derive(Clone)]
pub struct Style {
    names: Names,
    /// The peg that each of `names`, or each letter, stands for.
    pegs: [Peg; 4],
    /// The number of peg A.
    first_number: u32,
    disks: u8,
    /// The shapes of moves that repeat.
    templates: Vec<(Vec<u64>, Template)>,
    /// How many rows they have.
    templated: usize,
    roles: FxHashMap<Vec<u64>, Result<Role, Problem>>,
    /// The outlines of boards, and of all that comes about as often as a move.
    boards: FxHashSet<u64>,
    regular: FxHashSet<u64>,
    /// Whether nothing in the list says which peg is the goal.
    pub has_free_goal: bool,
    /// Whether the puzzle needs an order that the names do not have.
    lacks_order: bool,
    pub numbering: Numbering,
    /// Whether the bare number in front is a step in some moves, and a disk in others.
    mixes_steps: bool,
    /// Whether the list as a whole could be read in another way.
    pub(super) is_unsure: bool,
}

impl Style {
    pub(super) fn infer(sample: &[Piece], puzzle: &Puzzle) -> Style {
        let texts = sample.iter().map(Piece::said).filter(|text| text.len() <= WINDOW_BYTES);
        let lines = Vec::from_iter(texts.map(|text| (text, tokens(text))));
        let names = Names::learn(&lines, puzzle.variant().pegs().len());
        let rows =
            Vec::from_iter(lines.iter().map(|(text, tokens)| Row::new(text, tokens, &names)));
        let boards = grouped(&rows, |row| row.outline).into_iter().filter(|rows| are_boards(rows));
        let mut style = Style {
            names,
            pegs: Peg::ALL,
            first_number: 1,
            disks: puzzle.disks(),
            templates: Vec::new(),
            templated: 0,
            roles: FxHashMap::default(),
            boards: boards.map(|rows| rows[0].outline).collect(),
            regular: FxHashSet::default(),
            has_free_goal: false,
            lacks_order: false,
            numbering: Numbering::FromOne,
            mixes_steps: false,
            is_unsure: false,
        };
        style.assign_roles(&rows);
        style.weigh_ends(&style.moves(&rows));
        let moves = style.moves(&rows);
        let asides =
            rows.iter().filter(|row| !matches!(style.role_of(row, false), Ok(Role::Move(..))));
        let regular = grouped(asides, |row| row.outline)
            .into_iter()
            .filter(|rows| rows.len() > 2 && rows.len() * 2 > moves.len());
        style.regular = regular.map(|rows| rows[0].outline).collect();
        let routes = Vec::from_iter(moves.iter().map(route));
        style.place_pegs(&routes, puzzle);
        style.number_disks(&moves, puzzle);
        style
    }

    fn assign_roles(&mut self, rows: &[Row]) {
        let others = rows.iter().filter(|row| !self.boards.contains(&row.outline));
        let mut shapes = grouped(others, |row| &row.shape);
        // Whether bare numbers are moves depends on what else there is.
        shapes.sort_by_key(|rows| rows.len() == 1 || rows[0].tokens.iter().all(Token::is_number));
        let plain =
            Vec::from_iter(shapes.iter().map(|rows| rows.iter().all(|row| is_plain_move(row))));
        let plain_rows: usize =
            shapes.iter().zip(&plain).map(|(rows, &is)| rows.len() * usize::from(is)).sum();
        for (rows, is_plain) in shapes.into_iter().zip(plain) {
            // In a list that mixes forms, how one form's numbers vary shows nothing.
            let has_words = rows[0].tokens.iter().any(Token::is_word);
            let is_mixed = is_plain && !has_words && plain_rows * 2 >= rows.len() * 3;
            let role = self.role(if is_mixed { &rows[..1] } else { &rows }, false);
            if let (Ok(Role::Move(template, 0)), 2..) = (role, rows.len()) {
                self.templates.push((rows[0].shape.clone(), template));
                self.templated += rows.len();
            }
            self.roles.insert(rows[0].shape.clone(), role);
        }
    }

    /// Also finds what puts the whole list in doubt.
    fn number_disks(&mut self, moves: &[Move], puzzle: &Puzzle) {
        let in_front =
            |at: usize| moves.get(at).filter(|it| it.2.disk == Some(0)).map(|it| it.1[0].value());
        let counts = |at: usize| in_front(at) == Some(at as u32 + 1);
        self.mixes_steps = (0..3).all(counts) || (self.disks.into()..moves.len()).any(counts);
        let disk = |(_, tokens, it): &Move| Some(tokens[self.settled(*it).disk?].value());
        let named = Vec::from_iter(moves.iter().filter_map(disk));
        let is_typical = puzzle.start().tower_peg().is_some()
            && named.len() + usize::from(moves.len() > 3) >= moves.len();
        let (numbering, is_unsure) = Numbering::of(&named, self.disks.into(), is_typical);
        // Always 1 may be the wrong disk, or how many disks move.
        let may_count = moves.len() > 1
            && moves.iter().all(|(row, tokens, it)| {
                let is_noun = |next: &Token| next.is(Word::Unknown);
                let is_one =
                    |at: usize| tokens[at].value() == 1 && tokens.get(at + 1).is_some_and(is_noun);
                row.disks().is_empty() && it.disk.is_some_and(is_one)
            });
        // Two print statements for each move, or one that traces the calls.
        let echoes = moves
            .windows(2)
            .filter(|two| two[0].0.shape != two[1].0.shape && pegs(&two[0]) == pegs(&two[1]));
        self.is_unsure = is_unsure || may_count || echoes.count() > 1;
        self.numbering = numbering;
    }

    fn settled(&self, template: Template) -> Template {
        match template.disk {
            Some(0) if self.mixes_steps => {
                Template { disk: None, step_or_disk: Some(0), ..template }
            }
            _ => template,
        }
    }

    fn moves<'r, 'a>(&self, rows: &'r [Row<'a>]) -> Vec<Move<'r, 'a>> {
        let as_move = |row: &'r Row<'a>| match self.role_of(row, false) {
            Ok(Role::Move(template, prompt)) => Some((row, &row.tokens[prompt..], template)),
            _ => None,
        };
        rows.iter().filter_map(as_move).collect()
    }

    /// A first or last move in words of its own, where all others repeat, may sum up the list. It
    /// does if it leads from the list's start to its end, and the rest are a tower's worth.
    fn weigh_ends(&mut self, moves: &[Move]) {
        let is_odd =
            |(row, ..): &&Move| !self.templates.iter().any(|(shape, _)| *shape == row.shape);
        let (first, last) = (moves.first().filter(is_odd), moves.last().filter(is_odd));
        let inner =
            moves.get(usize::from(first.is_some())..moves.len() - usize::from(last.is_some()));
        let Some(inner @ [start, _, .., end]) =
            inner.filter(|inner| !inner.iter().any(|it| is_odd(&it)))
        else {
            return;
        };
        for odd @ (row, tokens, template) in first.into_iter().chain(last) {
            let prompt = row.tokens.len() - tokens.len();
            let has_words = row.count(Token::is_word) > 1;
            if template.disk.is_some() || !(template.is_unsure || has_words && prompt == 0) {
                continue;
            }
            let sums_up = pegs(odd) == [pegs(start)[0], pegs(end)[1]];
            let role = match sums_up && (inner.len() + 1).is_power_of_two() {
                true => Role::Aside(Doubt::Always),
                false => Role::Move(Template { is_unsure: true, ..*template }, prompt),
            };
            self.roles.insert(row.shape.clone(), Ok(role));
        }
    }

    fn place_pegs(&mut self, routes: &[[Token; 2]], puzzle: &Puzzle) {
        let (pegs, start) = (puzzle.variant().pegs(), puzzle.start().tower_peg());
        let numbers = || routes.as_flattened().iter().filter(|it| !it.is_peg()).map(Token::value);
        self.first_number = match numbers().min() {
            Some(0) if !numbers().any(|number| number as usize == pegs.len()) => 0,
            Some(lowest @ 5..90) if routes.len() >= ENOUGH_ROWS => lowest,
            _ => 1,
        };
        if let Some(order) = self.names.plain_order() {
            self.pegs[..order.len()].copy_from_slice(&order);
        } else if let ([[from, to], ..], [_, ..]) = (routes, &self.names.0[..]) {
            // A shortest solution starts towards the goal if the disks are odd in number.
            let goal = puzzle.goal().tower_peg().filter(|&goal| Some(goal) != start);
            let starts_at_goal = puzzle.variant() == Variant::Classic && puzzle.disks() % 2 == 1;
            let mut order = pegs.to_vec();
            let is_near = |peg| puzzle.variant().allows(start.unwrap_or(peg), peg);
            let is_first = |peg| (Some(peg) == goal) == starts_at_goal;
            order.sort_by_key(|&peg| (Some(peg) != start, !is_near(peg), !is_first(peg)));
            let mut names = Vec::from_iter(0..pegs.len());
            names.sort_by_key(|&name| (name != from.value() as usize, name != to.value() as usize));
            names.into_iter().zip(order).for_each(|(name, peg)| self.pegs[name] = peg);
            self.has_free_goal = true;
            self.lacks_order = start.and(goal).is_none();
        }
    }

    /// What the list calls each peg that it does not call by its letter.
    pub fn peg_names(&self) -> Vec<(Peg, String)> {
        let mut names = Vec::from_iter(
            self.pegs.into_iter().zip(self.names.0.iter().map(|name| name.spelling.clone())),
        );
        names.sort();
        names
    }

    pub(super) fn read(&self, piece: &Piece) -> Result<Reading, Problem> {
        let mut text = piece.said();
        if text.len() > WINDOW_BYTES {
            let is_harmless = is_comment(text) || !text.contains(char::is_alphanumeric);
            text = if is_harmless { "#" } else { return Err(Problem::Unreadable) };
        }
        let row = Row::new(text, &tokens(text), &self.names);
        let (template, prompt) = match self.role_of(&row, piece.is_cut)? {
            Role::Move(..) if self.lacks_order => return Err(Problem::NoOrder),
            // Read as a sentence, a table's damaged row could pass for another move.
            Role::Move(..) if piece.sentence.as_deref() == Some("") => {
                return Err(Problem::Unreadable);
            }
            Role::Move(template, prompt) => (self.settled(template), prompt),
            Role::Aside(doubt) => {
                return Ok(Reading::Aside(Aside {
                    outline: row.outline,
                    is_blank: !text.contains(char::is_alphanumeric),
                    is_regular: self.regular.contains(&row.outline),
                    doubt,
                    total: total(&row)
                        .filter(|&total| row.tokens.len() > 1 || total != u32::from(self.disks)),
                }));
            }
        };
        let tokens = &row.tokens[prompt..];
        let peg = |at: usize| match tokens[at].kind {
            Kind::Peg(name) => Ok(self.pegs[name.index()]),
            _ => Peg::from_index(tokens[at].value().wrapping_sub(self.first_number) as usize)
                .ok_or(Problem::PegNumber),
        };
        let value = |at: Option<usize>| at.map(|at| tokens[at].value());
        Ok(Reading::Move(Claim {
            from: peg(template.from)?,
            to: peg(template.to)?,
            shift: None,
            disk: value(template.disk),
            step: value(template.step),
            step_or_disk: value(template.step_or_disk),
            prompt: (prompt > 0).then_some(row.outline),
            is_unsure: template.is_unsure || self.is_unsure,
            may_be_reversed: !template.is_marked && (row.has(Word::Unknown) || row.has(Word::From)),
        }))
    }

    fn role_of(&self, row: &Row, is_cut: bool) -> Result<Role, Problem> {
        match self.roles.get(&row.shape).copied() {
            _ if self.boards.contains(&row.outline) => Ok(Role::Aside(Doubt::None)),
            Some(role) if !is_cut || matches!(role, Ok(Role::Move(_, 0))) => role,
            Some(role) => Ok(self.after_prompt(row, true).unwrap_or(role?)),
            None => self.role(&[row], is_cut),
        }
    }

    /// The role of rows that have one shape.
    fn role(&self, rows: &[&Row], is_cut: bool) -> Result<Role, Problem> {
        let row = rows[0];
        if let Some(role) = self.after_prompt(row, is_cut) {
            return Ok(role);
        }
        let values = Vec::from_iter(row.tokens.iter().map(Token::value));
        let tower = Vec::from_iter(1..=u32::from(self.disks));
        let is_tower = self.disks > 2 && (values.iter().rev().eq(&tower) || values == tower);
        let has_marked = self.templates.iter().any(|(_, template)| template.is_marked);
        let has_pegs = row.tokens.iter().any(Token::is_peg);
        // Beside plainer moves, three numbers that come with each move are a board.
        let is_board = values.len() > 2
            && row.tokens.iter().all(Token::is_number)
            && (is_tower && rows.iter().all(|it| it.text == row.text)
                || !rows.iter().all(|row| is_plain_move(row)))
            && (ENOUGH_ROWS..=rows.len() + 1).contains(&self.templated);
        Ok(match Template::of(rows, self.names.0.is_empty())? {
            Some(_) if is_tower && !has_pegs && rows.len() == 1 && row.text.contains(' ') => {
                Role::Aside(Doubt::Always)
            }
            Some(_) if is_board => Role::Aside(Doubt::Between),
            Some(template) => {
                let is_outnumbered = rows.len() < ENOUGH_ROWS || !self.templates.is_empty();
                let may_be_board =
                    !template.is_marked && !has_pegs && !self.boards.is_empty() && is_outnumbered;
                let is_odd = template.is_lone && !self.templates.is_empty()
                    || !template.is_marked && has_marked && row.has(Word::Unknown);
                let is_unsure = template.is_unsure || may_be_board || is_odd;
                Role::Move(Template { is_unsure, ..template }, 0)
            }
            None => Role::Aside(doubt(rows, &self.templates)?),
        })
    }

    /// A move in a known template, with other words before it.
    fn after_prompt(&self, row: &Row, is_cut: bool) -> Option<Role> {
        self.templates.iter().find_map(|(shape, template)| {
            let prompt = &row.tokens[..row.shape.strip_suffix(&shape[..])?.len()];
            // As in "n: "
            let is_question =
                prompt.len() == 1 && prompt[0].is(Word::Unknown) && row.text.contains([':', '?']);
            let is_bare = template.from.min(template.to) == 0;
            let has = |wanted: fn(&Token) -> bool| prompt.iter().any(wanted);
            let asking = [Word::Unknown, Word::Heading, Word::Disks, Word::Moves].map(Kind::Word);
            let is_wordy = prompt.iter().any(|it| it.text.len() > 2 && asking.contains(&it.kind));
            let is_prompt = (is_question || is_wordy)
                && !prompt.last().is_some_and(|last| last.is(Word::From))
                && prompt.iter().filter(|token| token.is_peg()).count() < 2
                && (template.disk.is_some() || !has(|it| matches!(it.kind, Kind::Disk(_))))
                && !(is_bare && row.counts_disks() && !is_cut);
            // "Goal: A -> C" is as likely a title.
            let asks = is_cut || has(|it| it.is(Word::Disks)) || row.text.contains('?');
            let is_unsure = template.is_unsure || is_bare && !asks;
            is_prompt.then_some(Role::Move(Template { is_unsure, ..*template }, prompt.len()))
        })
    }
}

fn route<'a>((_, tokens, template): &Move<'_, 'a>) -> [Token<'a>; 2] {
    [tokens[template.from], tokens[template.to]]
}

fn pegs(of: &Move) -> [u32; 2] {
    route(of).map(|token| token.value())
}

/// Whether a row alone is a move between two pegs that exist.
fn is_plain_move(row: &Row) -> bool {
    Template::of(&[row], true).ok().flatten().is_some_and(|it| {
        let [from, to] = [row.tokens[it.from], row.tokens[it.to]];
        from.is_peg()
            || from.value() != to.value()
                && [from, to].iter().all(|it| (1..=4).contains(&it.value()))
    })
}

/// The rows in groups, largest first.
fn grouped<'r, 'a, K: std::hash::Hash + Eq>(
    rows: impl IntoIterator<Item = &'r Row<'a>>,
    key: impl Fn(&'r Row<'a>) -> K,
) -> Vec<Vec<&'r Row<'a>>> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::<Vec<_>>::new());
    for row in rows {
        let place = *places.entry(key(row)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(row);
    }
    groups.sort_by_key(|rows| std::cmp::Reverse(rows.len()));
    groups
}
