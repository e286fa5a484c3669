//! The open screens: a stack for each tab.

use std::collections::BTreeMap;

use super::directory;
use super::directory::Way;
use crate::boundary::{Glyph, TabEntry, TabId};
use crate::features::play::Play;
use crate::text::Message;
use crate::ui::{AnyScreen, Navigation, Shared};

/// The route of the game, at the foot of the first tab.
pub const GAME: u32 = 1;

pub struct Routes {
    pub game: Play,
    pages: BTreeMap<u32, Box<dyn AnyScreen>>,
    stacks: Vec<Stack>,
    current: TabId,
    last_route: u32,
}

struct Stack {
    tab: TabId,
    label: Message,
    icon: Glyph,
    routes: Vec<u32>,
    /// The name of each section, and its root as it was when last left.
    sections: Vec<(Message, u32)>,
    section: usize,
}

impl Stack {
    /// The roots of the sections that are out of view are open too.
    fn open_routes(&self) -> impl Iterator<Item = u32> {
        let others = self.sections.iter().enumerate().filter(|(place, _)| *place != self.section);
        self.routes.iter().copied().chain(others.map(|(_, &(_, root))| root))
    }

    fn show(&mut self, section: usize) {
        self.sections[self.section].1 = self.routes[0];
        if let Some(&(_, root)) = self.sections.get(section) {
            (self.section, self.routes) = (section, vec![root]);
        }
    }
}

impl Routes {
    pub fn new(shared: &Shared) -> Self {
        let mut routes = Self {
            game: Play::new(shared),
            pages: BTreeMap::new(),
            stacks: Vec::new(),
            current: TabId::Play,
            last_route: GAME,
        };
        for tab in directory::tabs() {
            routes.stacks.push(Stack {
                tab: tab.id,
                label: tab.label,
                icon: tab.icon,
                routes: vec![GAME],
                sections: tab.sections.iter().map(|&(name, _)| (name, GAME)).collect(),
                section: 0,
            });
            for (_, root) in tab.sections.into_iter().rev() {
                routes.follow(directory::way_to(root, shared));
            }
        }
        routes.current = TabId::Play;
        directory::unfinished(shared).into_iter().for_each(|way| routes.follow(way));
        routes
    }

    pub fn current_tab(&self) -> TabId {
        self.current
    }

    /// The current tab's routes, from its root upwards.
    pub fn stack(&self) -> &[u32] {
        self.stacks
            .iter()
            .find(|stack| stack.tab == self.current)
            .map_or(&[], |stack| &stack.routes)
    }

    pub fn top(&self) -> u32 {
        self.stack().last().copied().unwrap_or(GAME)
    }

    pub fn open_routes(&self) -> Vec<u32> {
        self.stacks.iter().flat_map(Stack::open_routes).collect()
    }

    pub fn screen(&self, route: u32) -> Option<&dyn AnyScreen> {
        if route == GAME { Some(&self.game) } else { Some(self.pages.get(&route)?.as_ref()) }
    }

    pub fn screen_mut(&mut self, route: u32) -> Option<&mut dyn AnyScreen> {
        if route == GAME {
            Some(&mut self.game)
        } else {
            Some(self.pages.get_mut(&route)?.as_mut())
        }
    }

    /// The names of the sections that a root belongs among, and its place. `None` if it is alone.
    pub fn sections_of(&self, route: u32) -> Option<(Vec<Message>, usize)> {
        let stack = self.stacks.iter().find(|it| it.routes[0] == route && it.sections.len() > 1)?;
        Some((stack.sections.iter().map(|&(name, _)| name).collect(), stack.section))
    }

    pub fn show_section(&mut self, section: usize) {
        if let Some(stack) = self.stack_of(self.current) {
            stack.show(section);
        }
    }

    /// Takes every other tab back to its root.
    pub fn close_other_tabs(&mut self) {
        let others = self.stacks.iter_mut().filter(|stack| stack.tab != self.current);
        others.for_each(|stack| stack.routes.truncate(1));
    }

    pub fn tab_entries(&self, shared: &Shared) -> Vec<TabEntry> {
        let text = shared.text();
        let entry = |stack: &Stack| TabEntry {
            id: stack.tab,
            label: text.get(stack.label),
            icon: stack.icon,
            badge: directory::has_badge(stack.tab, shared),
            stack: stack.routes.clone(),
        };
        self.stacks.iter().map(entry).collect()
    }

    /// Choosing the tab that is already in view goes back to its root.
    pub fn select(&mut self, tab: TabId) {
        let again = self.current == tab;
        let Some(stack) = self.stack_of(tab) else { return };
        if again {
            stack.routes.truncate(1);
        }
        self.current = tab;
    }

    pub fn navigate(&mut self, from: u32, navigation: Navigation, shared: &Shared) {
        match navigation {
            Navigation::Go(destination) => self.follow(directory::way_to(destination, shared)),
            Navigation::Push(screen) => self.put_at(from, 1, screen),
            Navigation::Replace(screen) => self.put_at(from, 0, screen),
            Navigation::Close => self.close(from),
            Navigation::CloseAll => {
                self.follow(Way::ToGame);
                self.close_other_tabs();
            }
        }
    }

    /// Closes a route and those above it. A tab's root stays.
    pub fn close(&mut self, route: u32) {
        if let Some((routes, depth)) = self.find(route) {
            routes.truncate(depth.max(1));
        }
    }

    /// Closes a route whose state cannot be trusted. A tab's root starts afresh.
    pub fn abandon(&mut self, route: u32, shared: &Shared) {
        let mut roots = directory::tabs().into_iter().zip(&self.stacks);
        let root = roots.find_map(|(tab, stack)| {
            let parked = stack.sections.iter().position(|&(_, root)| root == route);
            let section = if stack.routes[0] == route { stack.section } else { parked? };
            tab.sections.into_iter().nth(section)
        });
        let current = self.current;
        match root {
            Some((_, root)) => self.follow(directory::way_to(root, shared)),
            None => self.close(route),
        }
        self.current = current;
    }

    /// Drops the screens that no stack holds any more.
    pub fn drop_closed(&mut self) {
        let stacks = &self.stacks;
        self.pages.retain(|route, _| {
            stacks.iter().any(|stack| stack.open_routes().any(|open| open == *route))
        });
    }

    fn follow(&mut self, way: Way) {
        match way {
            Way::ToGame => {
                self.current = TabId::Play;
                self.select(TabId::Play);
            }
            Way::Root(tab, section, screen) => {
                let route = self.register(screen);
                if let Some(stack) = self.stack_of(tab) {
                    stack.show(section);
                    stack.routes = vec![route];
                    self.current = tab;
                }
            }
            Way::Above(screen) => self.put_at(self.top(), 1, screen),
        }
    }

    /// Makes `screen` the top of `anchor`'s stack, `above` places higher than it.
    fn put_at(&mut self, anchor: u32, above: usize, screen: Box<dyn AnyScreen>) {
        let route = self.register(screen);
        if let Some((routes, depth)) = self.find(anchor) {
            routes.truncate(depth + above);
            routes.push(route);
        }
    }

    fn register(&mut self, screen: Box<dyn AnyScreen>) -> u32 {
        self.last_route += 1;
        self.pages.insert(self.last_route, screen);
        self.last_route
    }

    fn stack_of(&mut self, tab: TabId) -> Option<&mut Stack> {
        self.stacks.iter_mut().find(|stack| stack.tab == tab)
    }

    fn find(&mut self, route: u32) -> Option<(&mut Vec<u32>, usize)> {
        self.stacks.iter_mut().find_map(|stack| {
            let depth = stack.routes.iter().position(|&open| open == route)?;
            Some((&mut stack.routes, depth))
        })
    }
}
