//! The game as lines of text.

use crossterm::style::{Color, Stylize};
use hanoi_core::boundary::{BlockKind, Stat};
use hanoi_core::shell::{GameView, disk_color};
use hanoi_core::text::Text;
use hanoi_core::{msg, tr};
use hanoi_puzzle::{Disk, Peg, Position};

use super::session::Session;

/// `size` is a full screen's columns and rows, which also brings colour.
pub fn lines(session: &Session, text: &Text, size: Option<(u16, u16)>) -> Vec<String> {
    let (play, game) = (&session.app.game_view(), session.app.game());
    let (columns, rows) = size
        .filter(|&(columns, _)| columns > 0)
        .map_or((80, usize::MAX), |(columns, rows)| (columns.into(), rows.into()));
    let pegs = game.puzzle().variant().pegs();
    let goal = game.puzzle().goal();
    let picture = Picture::new(game.position(), pegs.len(), columns, size.is_some());

    let mut lines =
        vec![format!("{} · {} · {}", play.title, play.name, play.detail), stats(&play.stats)];
    lines.extend(picture.rows(pegs, session.app.held_peg()));
    let name = |&peg: &Peg| {
        if goal.tower_peg() == Some(peg) {
            format!("{peg} ({})", tr!(text, "board-goal").to_lowercase())
        } else {
            peg.to_string()
        }
    };
    lines.push(
        pegs.iter().map(|peg| format!("{:^1$}", name(peg), picture.column_width())).collect(),
    );
    let keys = [msg!("terminal-keys-play"), msg!("terminal-keys-game")].map(|id| text.get(id));
    let paragraphs = [String::new()].into_iter().chain(messages(session, play)).chain(keys);
    lines.extend(paragraphs.flat_map(|paragraph| {
        textwrap::wrap(&paragraph, columns - 1).into_iter().map(String::from).collect::<Vec<_>>()
    }));
    lines.into_iter().take(rows).map(|line| line.trim_end().to_owned()).collect()
}

/// How the game stands, in a line or two.
pub fn summary(session: &Session) -> String {
    let play = &session.app.game_view();
    [format!("{} · {}", play.name, stats(&play.stats))]
        .into_iter()
        .chain(messages(session, play))
        .collect::<Vec<_>>()
        .join("\n")
}

fn stats(stats: &[Stat]) -> String {
    stats
        .iter()
        .map(|stat| format!("{}: {}", stat.label, stat.value))
        .collect::<Vec<_>>()
        .join("   ")
}

fn messages(session: &Session, play: &GameView) -> Vec<String> {
    let banners = session.view.alert.iter().chain(&play.banner).map(|banner| {
        match banner.headline.as_str() {
            "" => banner.text.clone(),
            headline => format!("{headline}. {}", banner.text),
        }
    });
    let victory = play.victory.iter().map(ToString::to_string);
    let speed = play.speed.iter().filter_map(|block| match block {
        BlockKind::Slider { label, value, .. } => Some(format!("{label}: {value}  < >")),
        _ => None,
    });
    banners.chain(victory).chain(speed).collect()
}

struct Picture {
    position: Position,
    /// Half the width of the largest disk, in characters.
    reach: usize,
    colour: bool,
}

impl Picture {
    fn new(position: Position, pegs: usize, columns: usize, colour: bool) -> Self {
        let room = (columns / pegs).saturating_sub(2) / 2;
        Self { position, reach: (usize::from(position.disks()) + 1).min(room).max(2), colour }
    }

    fn column_width(&self) -> usize {
        2 * self.reach.max(4) + 2
    }

    /// A row for the disk in hand, a row a disk, and the base.
    fn rows(&self, pegs: &[Peg], held: Option<Peg>) -> Vec<String> {
        let in_hand = |peg| self.position.top(peg).filter(|_| held == Some(peg));
        let resting = |peg, level| {
            self.position.stack(peg).nth(level).filter(|&disk| Some(disk) != in_hand(peg))
        };
        let mut rows: Vec<String> =
            vec![pegs.iter().map(|&peg| self.cell(in_hand(peg), " ")).collect()];
        for level in (0..usize::from(self.position.disks())).rev() {
            rows.push(pegs.iter().map(|&peg| self.cell(resting(peg, level), "│")).collect());
        }
        rows.push(format!("{:─^1$}", "┴", self.column_width()).repeat(pegs.len()));
        rows
    }

    fn cell(&self, disk: Option<Disk>, otherwise: &str) -> String {
        let Some(disk) = disk else { return format!("{otherwise:^0$}", self.column_width()) };
        let disks = self.position.disks();
        let width =
            2 * (2 + usize::from(disk - 1) * (self.reach - 2) / usize::from(disks - 1).max(1)) + 1;
        let face = format!("{:█^width$}", format!(" {disk} "));
        let [_, r, g, b] = disk_color(disk, true).to_be_bytes();
        let face = if self.colour { face.with(Color::Rgb { r, g, b }).to_string() } else { face };
        let margin = (self.column_width() - width) / 2;
        format!("{}{face}{}", " ".repeat(margin), " ".repeat(self.column_width() - width - margin))
    }
}
