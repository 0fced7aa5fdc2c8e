//! `--set wizard.hit_die=8` and `--set tough.per_level=3`.

use super::bonus_sheet::{self, FIGURES};
use super::cells;
use super::class_sheet::HIT_DIE;
use crate::game::overrides::{Change, Editable, Entity, Precision, Refusal};
use crate::games::dnd::rulebook::{Bonus, Class, Names};
use crate::lookup::fold;
use crate::problem::{Problem, shorten};

/// The classes, as `--set` sees them.
pub(super) struct Classes<'a>(pub &'a mut [Class]);

/// The bonuses, as `--set` sees them.
pub(super) struct Bonuses<'a>(pub &'a mut [Bonus]);

impl Editable for Classes<'_> {
    fn kind(&self) -> &str {
        "class"
    }

    fn entities(&self) -> Vec<Entity> {
        let classes = self.0.iter();
        classes
            .map(|class| entity(&class.id, &class.names))
            .collect()
    }

    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        if !HIT_DIE.contains(&fold(key).as_str()) {
            return Err(unknown_key(key, "hit_die"));
        }
        for class in self.0.iter_mut().filter(|class| class.id == id) {
            let text = change.new_value(Some(&class.hit_die.to_string()), Precision::Whole)?;
            class.hit_die = cells::hit_die(&text).map_err(bad_value)?;
        }
        Ok(())
    }
}

impl Editable for Bonuses<'_> {
    fn kind(&self) -> &str {
        "bonus"
    }

    fn entities(&self) -> Vec<Entity> {
        let bonuses = self.0.iter();
        bonuses
            .map(|bonus| entity(&bonus.id, &bonus.names))
            .collect()
    }

    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        let folded = fold(key);
        let Some(figure) = FIGURES.iter().find(|known| known.names.contains(&&*folded)) else {
            let keys = FIGURES.map(|figure| figure.names[0]).join(", ");
            return Err(unknown_key(key, &keys));
        };
        for bonus in self.0.iter_mut().filter(|bonus| bonus.id == id) {
            let current = (figure.field)(bonus).to_string();
            let text = change.new_value(Some(&current), Precision::Whole)?;
            // Text that is no number fails the figure's own check, which words what is expected.
            let number = text.parse().unwrap_or(f64::NAN);
            figure.set(bonus, number, &text).map_err(bad_value)?;
            bonus_sheet::check_together(bonus).map_err(bad_value)?;
        }
        Ok(())
    }
}

fn entity(id: &str, names: &Names) -> Entity {
    Entity {
        id: id.to_owned(),
        names: names.all().map(str::to_owned).collect(),
    }
}

fn unknown_key(typed: &str, expected: &str) -> Refusal {
    let problem = Problem::new(format!("unknown key `{}`", shorten(typed)));
    Refusal::NoSuchFigure(problem.help(format!("the figures that can be set are: {expected}")))
}

fn bad_value(message: String) -> Refusal {
    Refusal::BadValue(Problem::new(message))
}
