//! The open screens: a stack for each tab.

use std::collections::BTreeMap;

use super::directory;
use super::directory::Way;
use crate::boundary::{Glyph, TabEntry, TabId};
use crate::features::play::Play;
use crate::text::{Message, Text};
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
            });
            routes.follow(directory::way_to(tab.root, shared));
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
        self.stacks.iter().flat_map(|stack| stack.routes.iter().copied()).collect()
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

    pub fn tab_entries(&self, text: &Text) -> Vec<TabEntry> {
        let entry = |stack: &Stack| TabEntry {
            id: stack.tab,
            label: text.get(stack.label),
            icon: stack.icon,
            stack: stack.routes.clone(),
        };
        self.stacks.iter().map(entry).collect()
    }

    /// Choosing the tab that is already in view goes back to its root.
    pub fn select(&mut self, tab: TabId) {
        let again = self.current == tab;
        let Some(routes) = self.routes_of(tab) else { return };
        if again {
            routes.truncate(1);
        }
        self.current = tab;
    }

    pub fn navigate(&mut self, from: u32, navigation: Navigation, shared: &Shared) {
        match navigation {
            Navigation::Go(destination) => self.follow(directory::way_to(destination, shared)),
            Navigation::Push(screen) => self.put_at(from, 1, screen),
            Navigation::Replace(screen) => self.put_at(from, 0, screen),
            Navigation::Close => self.close(from),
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
        let tab = roots.find(|(_, stack)| stack.routes[0] == route).map(|(tab, _)| tab);
        let current = self.current;
        match tab {
            Some(tab) => self.follow(directory::way_to(tab.root, shared)),
            None => self.close(route),
        }
        self.current = current;
    }

    /// Drops the screens that no stack holds any more.
    pub fn drop_closed(&mut self) {
        let stacks = &self.stacks;
        self.pages.retain(|route, _| stacks.iter().any(|stack| stack.routes.contains(route)));
    }

    fn follow(&mut self, way: Way) {
        match way {
            Way::ToGame => {
                self.current = TabId::Play;
                self.select(TabId::Play);
            }
            Way::Root(tab, screen) => {
                let route = self.register(screen);
                if let Some(routes) = self.routes_of(tab) {
                    *routes = vec![route];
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

    fn routes_of(&mut self, tab: TabId) -> Option<&mut Vec<u32>> {
        self.stacks.iter_mut().find(|stack| stack.tab == tab).map(|stack| &mut stack.routes)
    }

    fn find(&mut self, route: u32) -> Option<(&mut Vec<u32>, usize)> {
        self.stacks.iter_mut().find_map(|stack| {
            let depth = stack.routes.iter().position(|&open| open == route)?;
            Some((&mut stack.routes, depth))
        })
    }
}
