//! One character's hit points, level by level.

use super::{Distribution, Method, gain, modifier};
use crate::games::dnd::rulebook::{Bonus, Class};

#[derive(Debug)]
pub(crate) struct Character<'a> {
    /// The class of each level, in the order taken.
    pub levels: Vec<&'a Class>,
    pub con: i32,
    pub bonuses: Vec<&'a Bonus>,
    /// The dice already rolled, from level 2 on.
    pub rolls: Vec<i32>,
}

/// Where the face of a level's die comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    FirstLevel,
    Rolled,
    Method(Method),
}

#[derive(Debug)]
pub(crate) struct Level<'a> {
    pub class: &'a Class,
    pub class_level: i32,
    pub source: Source,
    pub face: Distribution,
    /// The face and the modifier, with the minimum applied.
    pub base: Distribution,
    pub bonus: i32,
    /// The hit points at this level, without what is added once.
    pub so_far: Distribution,
}

#[derive(Debug)]
pub(crate) struct Breakdown<'a> {
    pub modifier: i32,
    pub levels: Vec<Level<'a>>,
    /// The bonuses that are added once, after all levels.
    pub once: Vec<&'a Bonus>,
    pub total: Distribution,
}

impl<'a> Character<'a> {
    /// `method` covers the levels after the first that have no roll.
    pub(crate) fn breakdown(&self, method: Method) -> Breakdown<'a> {
        let modifier =
            modifier(self.con) + self.bonuses.iter().map(|bonus| bonus.modifier).sum::<i32>();
        let mut so_far = Distribution::certain(0);
        let mut levels = Vec::new();
        for (index, &class) in self.levels.iter().enumerate() {
            let (source, face) = self.die_at(index, method);
            let base = face.map(|face| gain(face, modifier));
            let bonus = self.per_level_bonuses(index + 1) - self.per_level_bonuses(index);
            so_far = so_far.plus(&base.map(|base| base + bonus));
            let class_level = count_levels(&self.levels[..=index], Some(&class.id));
            levels.push(Level {
                class,
                class_level,
                source,
                face,
                base,
                bonus,
                so_far: so_far.clone(),
            });
        }
        let once: Vec<_> = self
            .bonuses
            .iter()
            .copied()
            .filter(|bonus| bonus.once != 0 && self.earns(bonus))
            .collect();
        let added: i32 = once.iter().map(|bonus| bonus.once).sum();
        Breakdown {
            modifier,
            levels,
            once,
            total: so_far.map(|hp| hp + added),
        }
    }

    /// What the die shows at the level with this index, and why.
    fn die_at(&self, index: usize, method: Method) -> (Source, Distribution) {
        let hit_die = self.levels[index].hit_die;
        if index == 0 {
            (Source::FirstLevel, Distribution::certain(hit_die))
        } else if let Some(&roll) = self.rolls.get(index - 1) {
            (Source::Rolled, Distribution::certain(roll))
        } else {
            (Source::Method(method), method.faces(hit_die))
        }
    }

    /// The hit points with the fixed value at each level that has no roll.
    pub(crate) fn fixed_hp(&self) -> i32 {
        self.breakdown(Method::Fixed).total.min()
    }

    /// Whether the character has the levels that a bonus asks for.
    pub(crate) fn earns(&self, bonus: &Bonus) -> bool {
        counted_levels(bonus, &self.levels) > 0
    }

    /// All that the bonuses give for the first `levels` levels.
    fn per_level_bonuses(&self, levels: usize) -> i32 {
        self.bonuses
            .iter()
            .map(|bonus| bonus.per_level * counted_levels(bonus, &self.levels[..levels]))
            .sum()
    }
}

fn counted_levels(bonus: &Bonus, levels: &[&Class]) -> i32 {
    let count = count_levels(levels, bonus.class.as_deref());
    if count >= bonus.from_level { count } else { 0 }
}

/// The levels in one class, or in any.
fn count_levels(levels: &[&Class], id: Option<&str>) -> i32 {
    levels
        .iter()
        .map(|class| i32::from(id.is_none_or(|id| id == class.id)))
        .sum()
}
