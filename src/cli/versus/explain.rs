//! `--explain`: how each number of a fight comes about.

use super::comparison::{Comparison, Corner, Fight};
use super::text::{excuse, indent, titled, weapon_name};
use crate::cli::console::columns;
use crate::games::kingdoms::rules::{WeaponWorking, seconds, timeline, working};
use crate::problem::printable;
use crate::table::decimal::fixed;
use crate::wording::count;

const MOST_MOMENTS: usize = 40;

pub fn fight(comparison: &Comparison<'_>, fight: &Fight<'_>) -> String {
    let mut body: String = fight
        .corners
        .iter()
        .map(|corner| attack(comparison, corner))
        .collect();
    body += &hit_by_hit(comparison, &fight.corners[0]);
    body += &mana(comparison, &fight.corners[0]).unwrap_or_default();
    titled("The working", &body)
}

fn attack(comparison: &Comparison<'_>, corner: &Corner<'_>) -> String {
    let (target, weapons) = (corner.opponent, working(corner.unit, corner.opponent));
    let mut lines: Vec<String> = weapons.iter().map(|work| weapon(work, corner)).collect();
    lines.extend(weapons.is_empty().then(|| "No weapons".to_owned()));
    if let Some(kill) = corner.pair.attack.kill {
        let used: Vec<_> = weapons.iter().filter(|work| work.used).collect();
        let products: Vec<_> = used
            .iter()
            .map(|work| format!("{} × {}", work.hits_by(kill.ticks), work.effect.damage))
            .collect();
        let dealt: u128 = used
            .iter()
            .map(|work| work.hits_by(kill.ticks) * u128::from(work.effect.damage))
            .sum();
        let hits = count(kill.hits as usize, "hit", "hits");
        lines.push(format!(
            "Damage: {} = {dealt} in {hits}, enough for {} HP",
            products.join(" + "),
            target.hp
        ));
        let (time, rate) = (seconds(kill.ticks), fixed(kill.rate.per_minute(), 3));
        if let [only] = used[..] {
            let reload = seconds(only.weapon.reload);
            lines.push(format!("Time: ({} - 1) × {reload} s = {time} s", kill.hits));
            lines.push(format!(
                "Kill rate: 60 / ({} × {reload} s) = {rate} a minute",
                kill.hits
            ));
        } else {
            let kills = count(kill.rate.kills as usize, "kill", "kills");
            lines.push(format!("Time: the last of them lands at {time} s"));
            lines.push(format!(
                "Kill rate: {kills} in {} s against a steady line = {rate} a minute",
                seconds(kill.rate.ticks)
            ));
        }
    }
    let category = target.category.as_deref().map_or_else(
        || "no category".to_owned(),
        |name| format!("category {}", printable(name)),
    );
    let (attacker, defender) = (comparison.label(corner.unit), comparison.label(target));
    let flies = if target.flies { ", flies" } else { "" };
    format!(
        "{attacker} against {defender} ({} HP, {category}{flies})\n{}",
        target.hp,
        indent(&lines.join("\n"))
    )
}

fn weapon(work: &WeaponWorking<'_>, corner: &Corner<'_>) -> String {
    let (name, damage) = (weapon_name(work.weapon), work.effect.damage);
    let product = work
        .effect
        .multiplier
        .map(|multiplier| format!("{} × {multiplier} → ", work.weapon.damage))
        .unwrap_or_default();
    if let Some(excuse) = excuse(work.effect.reason) {
        let zero = if damage == 0 && !product.is_empty() {
            format!(" ({product}0)")
        } else {
            String::new()
        };
        return format!("{name}: {excuse}{zero}");
    }
    let remark = match (
        work.used,
        corner.unit.switches && corner.unit.weapons.len() > 1,
    ) {
        (false, _) => "; not used, since another weapon is as quick or quicker",
        (true, true) => "; its quickest counted weapon",
        (true, false) => "",
    };
    let mark = if work.used && !product.is_empty() {
        " †"
    } else {
        ""
    };
    format!(
        "{name}: {product}{damage}{mark} every {} s{remark}",
        seconds(work.weapon.reload)
    )
}

fn hit_by_hit(comparison: &Comparison<'_>, corner: &Corner<'_>) -> String {
    if corner.pair.attack.kill.is_none() || corner.pair.reply.kill.is_none() {
        return String::new();
    }
    let mut moments = timeline(corner.unit, corner.opponent);
    let mut rows = vec![vec![
        "Seconds".to_owned(),
        comparison.label(corner.unit),
        comparison.label(corner.opponent),
    ]];
    let shown = moments.by_ref().take(MOST_MOMENTS);
    rows.extend(shown.map(|moment| {
        vec![
            fixed(seconds(moment.ticks), 3),
            moment.hp[0].to_string(),
            moment.hp[1].to_string(),
        ]
    }));
    rows.extend(moments.next().map(|_| vec!["and so on".to_owned()]));
    format!(
        "Hit points left after each hit\n{}",
        indent(&columns(&rows))
    )
}

fn mana(comparison: &Comparison<'_>, corner: &Corner<'_>) -> Option<String> {
    let Corner {
        unit,
        opponent,
        pair,
    } = corner;
    let [own, other, ratio] = [
        pair.attack.kills_per_minute()?,
        pair.reply.kills_per_minute()?,
        pair.mana_ratio?,
    ]
    .map(|value| fixed(value, 3));
    let inverse = (pair.mana_ratio? < 1.0)
        .then(|| pair.winners_ratio())
        .flatten();
    let inverse = inverse.map(|ratio| {
        format!(
            ", and so {} for {}",
            fixed(ratio, 3),
            comparison.label(opponent)
        )
    });
    Some(format!(
        "Mana for mana, by Lanchester's square law\n  √({own} / {other}) × {} / {} = {ratio} for {}{}\n",
        opponent.cost,
        unit.cost,
        comparison.label(unit),
        inverse.unwrap_or_default()
    ))
}
