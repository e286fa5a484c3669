//! A seeded stream of arbitrary events, sensible and not.

use hanoi_core::boundary::{BlockKind, Effect, Event, Finger, Input, TabId, TouchPhase};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::Device;

const LOCALES: [&str; 9] = ["en", "pt-BR", "pt-PT", "es", "fr", "de", "pl", "ja", ""];
const SIZES: [f32; 10] = [360.0, 440.0, 320.0, 1280.0, 180.0, 12.0, 0.0, -5.0, 1e9, f32::NAN];
/// What it types into fields.
pub const TYPED: [&str; 16] = [
    "",
    " ",
    "0",
    "1",
    "3",
    "7",
    "15",
    "64",
    "65",
    "ABB",
    "cab",
    "DDA",
    "A C\nA B\nC B",
    "=1+1",
    "ã🙂\0",
    "340282366920938463463374607431768211456",
];
const FILES: [&[u8]; 5] = [
    b"",
    b"A C\nA B\n",
    b"start,goal,time_limit_s,preview_s\nAA,CC,3,\nAB,CA,,1\n",
    b"\xff\xfe\0",
    b"hanoi backup 1\n",
];

pub struct Monkey {
    pub device: Device,
    random: ChaCha8Rng,
    /// Tokens met earlier, to be sent when they no longer apply.
    stale: Vec<String>,
    /// The size at which it touches figures.
    pub size: (f32, f32),
}

impl Monkey {
    /// Jobs advance only when it steps them, or its caller does.
    pub fn new(mut device: Device, seed: u64) -> Self {
        device.hold_jobs = true;
        let stale = vec![String::new(), "1:{".to_owned()];
        Self { device, random: ChaCha8Rng::seed_from_u64(seed), stale, size: (360.0, 440.0) }
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.random.next_u64() % bound
    }

    fn any<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u64) as usize].clone()
    }

    fn fraction(&mut self) -> f64 {
        let sensible = self.below(1001) as f64 / 1000.0;
        self.any(&[
            sensible,
            sensible,
            sensible,
            sensible,
            sensible,
            0.0,
            1.0,
            -3.0,
            1e30,
            f64::NAN,
        ])
    }

    /// Does one thing, which is one event or a few.
    pub fn step(&mut self) {
        match self.below(100) {
            0..42 => self.use_a_control(),
            42..62 => self.touch(),
            62..72 => {
                let key = self.any(&[
                    "a", "b", "c", "a", "b", "c", "4", "u", "r", "h", "s", "p", "+", "-", "j", "l",
                    "\u{1b}", "", "İ",
                ]);
                let (command, shift) = (self.below(9) == 0, self.below(9) == 0);
                self.device.send(Event::Key { character: key.into(), command, shift });
            }
            72..80 => {
                let ms = self.any(&[1, 16, 300, 300, 2500]);
                self.device.wait(ms);
            }
            80..84 => {
                let tab = self.any(&[
                    TabId::Play,
                    TabId::Solve,
                    TabId::Puzzles,
                    TabId::Learn,
                    TabId::More,
                ]);
                self.device.open_tab(tab);
            }
            84..87 => self.device.back(),
            87..92 => self.answer_an_effect(),
            92..94 => drop(self.device.step_jobs()),
            94..96 => self.send_nonsense(),
            96..99 => self.change_the_system(),
            _ => self.relaunch(),
        }
    }

    fn use_a_control(&mut self) {
        let mut controls: Vec<(String, Input)> = Vec::new();
        let buttons = self.device.buttons().into_iter().map(|button| button.action);
        controls.extend(buttons.map(|action| (action, Input::Press)));
        if self.device.view.prompt.is_none() {
            let rows = self.device.rows().into_iter().filter_map(|row| row.action);
            let maps = self
                .device
                .figures()
                .into_iter()
                .filter_map(|figure| self.device.app.figure_map(&figure, 360.0, 440.0));
            let spoken = maps.flat_map(|map| {
                let spoken = map.nodes.into_iter().flat_map(|node| node.actions);
                spoken.map(|it| it.action).chain(map.hotspots.into_iter().map(|it| it.action))
            });
            controls.extend(rows.chain(spoken).map(|action| (action, Input::Press)));
            for block in self.device.blocks() {
                match block {
                    BlockKind::Toggle { on, action, .. } => {
                        controls.push((action, Input::Flag { on: !on }))
                    }
                    BlockKind::Choice { options, action, .. } => {
                        controls.push((
                            action,
                            Input::Index { index: self.below(options.len() as u64 + 1) as u32 },
                        ));
                    }
                    BlockKind::Slider { action, .. } => {
                        controls.push((action, Input::Fraction { fraction: self.fraction() }))
                    }
                    BlockKind::Field { action, submit, .. } => {
                        controls.push((action, Input::Typed { text: self.any(&TYPED).into() }));
                        controls.extend(submit.map(|submit| (submit, Input::Press)));
                    }
                    _ => {}
                }
            }
        }
        if !controls.is_empty() {
            let (action, input) = self.any(&controls);
            self.stale.push(action.clone());
            self.device.control(action, input);
        }
    }

    fn touch(&mut self) {
        let figures = self.device.figures();
        if figures.is_empty() {
            return self.use_a_control();
        }
        let (figure, id, (width, height)) = (self.any(&figures), self.below(5) / 4, self.size);
        let phases = self.any::<&[TouchPhase]>(&[
            &[TouchPhase::Down, TouchPhase::Drag, TouchPhase::Up],
            &[TouchPhase::Down, TouchPhase::Up],
            &[TouchPhase::Down],
            &[TouchPhase::Drag],
            &[TouchPhase::Up],
            &[TouchPhase::Cancel],
        ]);
        for &phase in phases {
            let (x, y) = (self.fraction() as f32 * width, self.fraction() as f32 * height);
            self.device.send(Event::Touch {
                figure: figure.clone(),
                finger: Finger { id, phase, x, y, width, height },
            });
        }
    }

    fn answer_an_effect(&mut self) {
        let asked = |effect: &Effect| {
            matches!(
                effect,
                Effect::PickFile { .. } | Effect::Authenticate { .. } | Effect::HandOver { .. }
            )
        };
        match self.device.effects.iter().rfind(|effect| asked(effect)).cloned() {
            Some(Effect::PickFile { .. }) => {
                let bytes = self.any(&FILES);
                match self.below(8) {
                    0 => self.device.pick_file_after_a_kill("picked.csv", bytes),
                    _ => self.device.pick_file("picked.csv", bytes),
                }
            }
            Some(Effect::Authenticate { reply, .. } | Effect::HandOver { reply, .. }) => {
                let on = self.below(5) > 0;
                self.device.control(reply, Input::Flag { on });
            }
            _ => {}
        }
        self.device.effects.clear();
    }

    fn send_nonsense(&mut self) {
        let index = self.below(self.stale.len() as u64) as usize;
        let input = self.any(&[
            Input::Press,
            Input::Press,
            Input::Index { index: u32::MAX },
            Input::Fraction { fraction: 0.5 },
        ]);
        self.device.control(self.stale[index].clone(), input);
        let route = self.below(60) as u32;
        // Two puzzles, two lessons, two results of one group, and no code.
        let codes = ["48FPCK", "C922/", "J722", "PR93", "2D67EDP7CP", "22XJXM8R5J", "", "ã"];
        let url = format!("hanoi://{}", self.any(&codes));
        let event = self.any(&[
            Event::Link { url },
            Event::Tick,
            Event::JobAdvanced,
            Event::Pop { route },
            Event::Foreground,
        ]);
        self.device.send(event);
    }

    fn change_the_system(&mut self) {
        match self.below(5) {
            0 => {
                self.size = if self.below(2) == 0 {
                    (360.0, 440.0)
                } else {
                    (self.any(&SIZES), self.any(&SIZES))
                };
                self.device.resize(self.size.0, self.size.1);
            }
            1 if self.below(2) == 0 => drop(self.device.send(Event::Distracted)),
            1 => {
                self.device.send(Event::Background);
                self.device.now += self.any(&[5, 600_000]);
                self.device.send(Event::Foreground);
            }
            // An input's stamp can be older than the frame before it.
            2 => self.device.now = self.device.now.saturating_sub(self.below(40)),
            _ => {
                let (locale, flags) = (self.any(&LOCALES), self.below(4));
                let unix_ms = self.any(&[
                    1_800_000_000_000,
                    1_900_000_000_000,
                    0,
                    -4_000_000_000_000,
                    i64::MAX / 2,
                    253_402_207_200_000,
                ]);
                let (font_scale, offset) = (
                    self.any(&[1.0, 2.0, 0.0, f32::NAN]),
                    self.any(&[0, -10_800, 50_400, i32::MIN]),
                );
                self.device.change_system(|system| {
                    system.locales = vec![locale.into()];
                    (system.dark, system.reduced_motion) = (flags & 1 == 1, flags & 2 == 2);
                    (system.font_scale, system.unix_ms, system.utc_offset_seconds) =
                        (font_scale, unix_ms, offset);
                });
            }
        }
    }

    fn relaunch(&mut self) {
        let game = self.device.app.game().clone();
        self.device.relaunch();
        assert_eq!(self.device.app.game(), &game);
        assert_eq!(self.device.view.alert, None);
        self.stale.truncate(2);
        self.device.effects.clear();
    }
}
