//! Finds what a list calls its pegs, when it is not A to D.

use hanoi_puzzle::Peg;

use super::tokens::{Kind, Token};
use super::words::Word;
use crate::features::check::report::printable;

/// How many different lines are compared, and the most tokens in a name.
const LINES_COMPARED: usize = 48;
const LONGEST_NAME: usize = 6;

/// Words whose order is plain, from A on. Consecutive letters have one too.
const ORDERS: [&str; 4] = [
    "left izquierda gauche links lewy esquerda esquerdo first primeiro primeira one um i a",
    "middle medio milieu mitte środkowy mid center centre meio centro central second segundo segunda two dois ii b",
    "right derecha droite rechts prawy direita direito third terceiro terceira three três iii c",
    "fourth quarto quarta four quatro iv d",
];

#[derive(Clone)]
pub(super) struct Name {
    ids: Vec<u64>,
    pub spelling: String,
}

/// Empty for a list that has letters or numbers.
#[derive(Clone, Default)]
pub(super) struct Names(pub Vec<Name>);

impl Names {
    pub(super) fn learn(lines: &[(&str, Vec<Token>)], pegs: usize) -> Names {
        let mut distinct: Vec<(&str, &[Token])> = Vec::new();
        for (text, line) in lines {
            if distinct.len() < LINES_COMPARED
                && line.len() < 64
                && !distinct.iter().any(|(_, seen)| are_same(seen, line))
            {
                distinct.push((text, line));
            }
        }
        // Two names stand in for each other in lines that are otherwise alike, and a line has both.
        let mut names = Names::among(&distinct, |one, other| {
            let has_both = |(_, line): &(&str, &[Token])| {
                find(line, one).is_some_and(|at| {
                    find(&line[at + one.len()..], other).or(find(&line[..at], other)).is_some()
                })
            };
            (is_name(one) && is_name(other) && distinct.iter().any(has_both)).then_some(one)
        });
        // Under the cyclic rules no lines are so alike, but one move ends where another starts.
        if names.0.len() < 3 {
            names = Names::among(&distinct, |one, other| {
                (1..one.len().min(other.len()))
                    .map(|length| &one[one.len() - length..])
                    .rfind(|end| is_name(end) && are_same(end, &other[..end.len()]))
            });
        }
        // A rarer name than there are pegs is a slip, and its line will be refused.
        let found = lines.iter().take(4 * LINES_COMPARED).flat_map(|(_, it)| names.found_in(it));
        let mut uses = vec![0; names.0.len()];
        found.filter_map(|(_, name)| name).for_each(|name| uses[name] += 1);
        let mut ranked = Vec::from_iter(uses.into_iter().zip(names.0).filter(|it| it.0 > 0));
        ranked.sort_by_key(|(uses, _)| -uses);
        let names = Names(ranked.into_iter().take(pegs).map(|(_, name)| name).collect());
        let is_letter = |name: &Name| name.spelling.parse::<Peg>().is_ok();
        let pairs = |names: &Names| {
            let has_pair =
                |line: &[Token]| names.mark(line).iter().filter(|it| it.is_peg()).count() > 1;
            lines.iter().filter(|(_, line)| has_pair(line)).count()
        };
        let are_better = names.0.len() > 2
            && !names.0.iter().all(is_letter)
            && pairs(&names) + 1 >= pairs(&Names::default());
        if are_better { names } else { Names::default() }
    }

    /// The names that `pick` finds in the part where one line differs from another.
    fn among<'t, 'a>(
        lines: &[(&str, &'t [Token<'a>])],
        pick: impl Fn(&'t [Token<'a>], &'t [Token<'a>]) -> Option<&'t [Token<'a>]>,
    ) -> Names {
        let same = |(a, b): &(&Token, &Token)| a.id == b.id;
        let mut names: Vec<Name> = Vec::new();
        for (&(text, a), &(_, b)) in lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b))) {
            let before = a.iter().zip(b).take_while(same).count();
            let after =
                a[before..].iter().rev().zip(b[before..].iter().rev()).take_while(same).count();
            let name =
                pick(&a[before..a.len() - after], &b[before..b.len() - after]).unwrap_or_default();
            let ids = Vec::from_iter(name.iter().map(id));
            if let (Some(first), Some(last)) = (name.first(), name.last())
                && names.iter().all(|name| name.ids != ids)
            {
                let spelling = printable(&text[first.at..last.at + last.text.len()]).collect();
                names.push(Name { ids, spelling });
            }
        }
        Names(names)
    }

    /// The peg that each name stands for, if their order is plain.
    pub(super) fn plain_order(&self) -> Option<Vec<Peg>> {
        let spellings = || self.0.iter().map(|name| name.spelling.to_lowercase());
        let rank = |name: String| {
            ORDERS
                .iter()
                .position(|order| name.split(' ').any(|word| order.split(' ').any(|it| it == word)))
        };
        let letter = |name: String| {
            name.parse::<char>().ok().filter(|c| c.is_lowercase()).map(|c| c as usize)
        };
        let ranks: Vec<usize> = (spellings().map(rank).collect::<Option<_>>())
            .or_else(|| spellings().map(letter).collect())?;
        let lowest = ranks.iter().min()?;
        let is_plain = (0..ranks.len()).all(|step| ranks.contains(&(lowest + step)));
        is_plain.then(|| ranks.iter().map(|rank| Peg::ALL[rank - lowest]).collect())
    }

    /// Makes a peg of each name, by its place among the names, and a word of any other letter.
    pub(super) fn mark<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let marked =
            |(token, name): (&Token<'a>, Option<usize>)| match name.and_then(Peg::from_index) {
                Some(peg) => Token { kind: Kind::Peg(peg), ..*token },
                None if token.is_peg() && !self.0.is_empty() => {
                    Token { kind: Kind::Word(Word::Unknown), ..*token }
                }
                None => *token,
            };
        self.found_in(tokens).map(marked).collect()
    }

    /// Each token, and the longest name that starts at it. A name's other tokens are passed over.
    fn found_in<'t, 'a>(
        &self,
        mut rest: &'t [Token<'a>],
    ) -> impl Iterator<Item = (&'t Token<'a>, Option<usize>)> {
        std::iter::from_fn(move || {
            let fits = |(_, name): &(usize, &Name)| {
                rest.iter().map(id).take(name.ids.len()).eq(name.ids.iter().copied())
            };
            let name =
                self.0.iter().enumerate().filter(fits).max_by_key(|(_, name)| name.ids.len());
            let first = rest.first()?;
            rest = &rest[name.map_or(1, |(_, name)| name.ids.len())..];
            Some((first, name.map(|(index, _)| index)))
        })
    }
}

fn id(token: &Token) -> u64 {
    token.id
}

fn are_same(a: &[Token], b: &[Token]) -> bool {
    a.iter().map(id).eq(b.iter().map(id))
}

fn is_name(tokens: &[Token]) -> bool {
    match tokens {
        [letter, label @ ..] if letter.is_peg() => label.iter().all(|it| it.is(Word::Unknown)),
        _ => (1..=LONGEST_NAME).contains(&tokens.len()) && tokens.iter().all(Token::is_word),
    }
}

fn find(line: &[Token], name: &[Token]) -> Option<usize> {
    line.windows(name.len()).position(|window| are_same(window, name))
}
