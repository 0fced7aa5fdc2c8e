//! What Stoneshard and D&D make of their changes.

use super::*;

const RULES: &str = "old/stoneshard/rules.toml";

#[test]
fn austerity_moves_the_distance_to_each_stage() {
    let sandbox = two_samples();
    sandbox.edit(RULES, "gain_factor = 0.9", "gain_factor = 0.8");
    // 30 ÷ (0.02 × 0.8) = 1875 tiles, and 30 ÷ (0.02 × 0.9) = 1666.7.
    let walking = "walking with Austerity: the stages of thirst come after \
                   1667 / 3056 / 4445 tiles, was 1875 / 3438 / 5000";
    assert_holds(
        &sandbox.ok(&["diff", "old", "new"]).stdout,
        &[
            "Austerity   factor on gains 0.8 → 0.9 (+12.5%)   nerf",
            walking,
        ],
    );
    let report = report(&sandbox, &["old", "new"]);
    assert_eq!(list(&report, "consequences").len(), 5 * 2);
    assert!(
        list(&report, "consequences")
            .iter()
            .all(|found| causes(found) == ["austerity.austerity.gain_factor"])
    );
}

#[test]
fn whatever_follows_from_a_rule_is_put_under_that_rule() {
    let edits = [
        ("turns_per_hour = 120", "turns_per_hour = 100", 0),
        ("meter_max = 100", "meter_max = 78", 10),
        ("nightmare_factor = 0.5", "nightmare_factor = 0.4", 4),
        ("threshold_bonus = 5", "threshold_bonus = 4", 12),
        ("threshold_per_level = 0.33", "threshold_per_level = 0.5", 4),
        ("walk = 0.01", "walk = 0.03", 2),
        ("sleep = 1.2", "sleep = 1", 4),
        ("cap = 0.3", "cap = 0.2", 1),
        ("every_turns = 2", "every_turns = 3", 1),
        ("threshold = 50", "threshold = 55", 12),
        ("enabled = false", "enabled = true", 16),
        ("hunger = 0.005", "hunger = 0.006", 0),
    ];
    let sandbox = two_samples();
    let rules = sandbox.read(RULES);
    for (from, to, count) in edits {
        sandbox.write(RULES, rules.replacen(from, to, 1));
        let report = report(
            &sandbox,
            &["old/stoneshard", "new/stoneshard", "--lang", "pt-br"],
        );
        assert_eq!(list(&report, "consequences").len(), count, "{to}");
        assert!(
            list(&report, "consequences")
                .iter()
                .all(|found| causes(found).len() == 1),
            "{to}"
        );
        assert_holds(&report.to_string(), &[from.split(' ').next().unwrap()]);
    }
}

#[test]
fn an_item_shows_its_changes_and_its_net_effect() {
    let sandbox = two_samples();
    let header = "id,Price,Duration,Thirsty,Thirst_Change,Toxicity_Change,\
                  Pain_Change,MoraleSituational,max_mp_res";
    sandbox.write(
        "mod.csv",
        format!("{header}\nwine,40,100,-10,0.1,0.01,-0.1,3,6\nmead,9,,-5,,,,,\n"),
    );
    let shown = sandbox.ok(&["diff", "old", "--with", "mod.csv"]).stdout;
    let duration = "duration in turns 90 → 100 (+11.1%)\n  one use now nets 0 thirst, was −1\n";
    assert_holds(
        &shown,
        &[
            "price 50 → 40 (−20%)   buff\nMannshire",
            duration,
            " 5 → 6 (+20%)",
            "+ mead",
        ],
    );
}

#[test]
fn a_changed_die_gives_the_range_of_hit_points_that_it_moves() {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", "class,hit_die\nWizard,d6\nBard,d8\n");
    sandbox.write("new.csv", "class,hit_die\nWizard,d8\nArtificer,d8\n");
    // Two more at level 1, and one more at each of the 19 level-ups.
    let moves = [
        "Wizard   hit die d6 → d8   buff",
        "move by +2 to +21, in 400 cells",
        "at level 20 with CON 20, 182 → 203",
    ];
    assert_holds(&sandbox.ok(&["diff", "old.csv", "new.csv"]).stdout, &moves);
    assert_eq!(
        entities(&report(&sandbox, &["old.csv", "new.csv"])),
        ["artificer added", "bard removed", "wizard changed"]
    );
}
