//! The games that a command can read.

use std::sync::Arc;

use crate::game::Game;
use crate::games::dnd::Dnd;
use crate::games::kingdoms::Kingdoms;
use crate::games::pack::{self, PackFolder};
use crate::games::stoneshard::Stoneshard;
use crate::input::Input;
use crate::problem::Result;
use crate::table::Schema;

/// Games in the order in which they are read, listed and compared.
#[derive(Clone, Default)]
pub(crate) struct Registry {
    games: Vec<Arc<dyn Game>>,
    /// The packs among them, which look for their files again in each set of inputs.
    packs: Vec<Arc<PackFolder>>,
}

impl Registry {
    /// The games that need no file of the user's to be known.
    pub(crate) fn built_in() -> Self {
        let mut registry = Self {
            games: Vec::new(),
            packs: pack::built_in(),
        };
        registry.register(Arc::new(Kingdoms));
        registry.register(Arc::new(Stoneshard));
        registry.register(Arc::new(Dnd));
        registry
    }

    /// These games, and the packs that the inputs hold.
    pub(crate) fn with_packs(&self, inputs: &[Input]) -> Result<Self> {
        let mut registry = self.clone();
        registry.packs.clear();
        for game in pack::find(&self.packs, inputs)? {
            registry.packs.push(Arc::clone(&game.folder));
            registry.register(Arc::new(game));
        }
        Ok(registry)
    }

    /// The ids of the packs that came from the inputs, and are not built in.
    pub(crate) fn keepers_pack_ids(&self) -> impl Iterator<Item = &str> {
        let packs = self.packs.iter().filter(|pack| !pack.is_built_in);
        packs.map(|pack| pack.definition.id.as_str())
    }

    /// Adds a game, in place of any that has the same id.
    pub(crate) fn register(&mut self, game: Arc<dyn Game>) {
        match self.games.iter_mut().find(|known| known.id() == game.id()) {
            Some(known) => *known = game,
            None => self.games.push(game),
        }
    }

    pub(crate) fn games(&self) -> &[Arc<dyn Game>] {
        &self.games
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Arc<dyn Game>> {
        self.games.iter().find(|game| game.id() == id)
    }

    pub(crate) fn ids(&self) -> Vec<&str> {
        self.games.iter().map(|game| game.id()).collect()
    }

    /// Every table of every game.
    pub(crate) fn schemas(&self) -> Vec<Schema> {
        self.games.iter().flat_map(|game| game.schemas()).collect()
    }
}
