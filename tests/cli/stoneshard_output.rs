//! The figures in Stoneshard's tables and pages.

use crate::support::Sandbox;

#[test]
fn the_tables_hold_the_items_stages_thresholds_and_rates() {
    let sandbox = Sandbox::with_sample();
    sandbox.ok(&["build", "raw_data/stoneshard", "--only", "csv", "--strict"]);
    let expected = [
        (
            "items",
            "wineskin,Waterskin,,15,6,,0,-25,30,,,,0.000,-25.000,0,0,",
        ),
        (
            "items",
            "milk,Jug of Milk,,15,1,72,-3,-10,30,,,5,-3.000,-10.000,0,0,",
        ),
        (
            "items",
            "tendermeat,Roasted Tender Meat,,22,1,48,-10,0,90,,,5,-10.000,0.000,0,0,",
        ),
        (
            "items",
            "tendermeat_salted,Salted Tender Meat,,34,1,,-8,5,60,,,4,-8.000,5.000,0,0,",
        ),
        (
            "items",
            "tendermeat_raw,Tender Meat,,22,1,48,-6,0,90,,,,-6.000,0.000,20,33,15",
        ),
        (
            "items",
            "wine,Mannshire Fortified,,50,1,,0,-10,90,,0.1,,0.000,-1.000,0,0,",
        ),
        (
            "items",
            "brandy,Brandy,,100,1,,0,-5,120,,0.2,,0.000,19.000,0,0,",
        ),
        ("item-effects", "milk,Blunt_Resistance,1,points"),
        ("item-effects", "wineskin,Toxicity_Change,-0.01,per_turn"),
        ("stages", "hunger,3,Starvation,75,true,4,1"),
        ("stages", "thirst,2,Deadly Dehydration,50,false,,"),
        (
            "stage-modifiers",
            "thirst,3,Abilities_Energy_Cost,35,points",
        ),
        ("stage-modifiers", "hunger,2,Morale_Change,-0.05,per_turn"),
        // 5 + floor(10 × 0.33), and floor(3 × 0.33).
        ("thresholds", "hunger,true,10,33.000,58.000,83.000"),
        ("thresholds", "thirst,false,3,25.000,50.000,75.000"),
        (
            "gains",
            "walk,thirst,50,false,tiles,0.02,20.000,1250,2500,3750",
        ),
        (
            "gains",
            "walk,hunger,50,true,tiles,0.01,4.500,6667,12223,17778",
        ),
        (
            "gains",
            "hit,thirst,0,false,events,0.025,25.000,1000,2000,3000",
        ),
        ("gains", "nightmare,hunger,100,false,hours,0.3,0.000,,,"),
        ("gains", "sleep,thirst,0,false,hours,1.2,1200.000,21,42,63"),
        // 1.2⁴ × 0.06 = 0.124416, and 1.5⁴ × 0.06 is over the cap.
        ("rest-thirst", "0.8,0.124,124.416,false"),
        ("rest-hunger", "0.5,1,0.300,300.000,true"),
        ("max-health-loss", "20,4.901,9.562,13.994"),
        ("rules", "austerity.gain_factor,0.9,"),
        ("rules", "community.idle.enabled,,false"),
    ];
    for (table, row) in expected {
        assert!(
            sandbox
                .read(&format!("out/csv/stoneshard/{table}.csv"))
                .lines()
                .any(|line| line == row),
            "{table}: {row}"
        );
    }
}

/// A page's text, without its markup.
fn text(sandbox: &Sandbox, page: &str) -> String {
    let html = sandbox.read(&format!("out/site/{page}"));
    html.split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text))
        .collect()
}

#[test]
fn a_patch_updates_the_advice() {
    let sandbox = Sandbox::with_sample();
    sandbox.ok(&["build", "raw_data/stoneshard"]);
    let guide = text(&sandbox, "en/stoneshard/index.html");
    for advice in [
        "Waterskin takes 25 off thirst",
        "Jug of Milk takes off 3 hunger and 10 thirst",
        "Brandy, at +19",
    ] {
        assert!(guide.contains(advice), "{advice}");
    }
    sandbox.write("patch.csv", "id,name_pt,Thirsty\nspring,Fonte,-30.5\n");
    sandbox.edit(
        "raw_data/stoneshard/rules.toml",
        "gain_factor = 0.9",
        "gain_factor = 0.8",
    );
    sandbox.ok(&["build", "raw_data/stoneshard", "patch.csv"]);
    let guide = text(&sandbox, "pt-br/stoneshard/index.html");
    assert!(
        guide.contains("Fonte tira 30,5 de sede") && guide.contains("multiplica por 0,8"),
        "{guide}"
    );
}

#[test]
fn the_items_show_intoxication_spoilage_and_value_per_crown() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "items.csv",
        "id,Price,Duration,Hunger,Thirsty,Toxicity_Change,Nausea_Chance\n\
         brandy,100,120,,-5,0.04,\nmeat_rot,,,-2,,,66\nfig_rot,25,,-2,,,\nwineskin,15,,,-25,,\n",
    );
    sandbox.ok(&["build", "items.csv"]);
    let page = text(&sandbox, "en/stoneshard/items.html");
    let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
    for row in [
        "0 −5 Intoxication +4.8 100 — 0.05 0 −5 — 120 Keeps",
        "−2 0 Nausea 66% — — — −2 0 — — Already spoiled",
        "−2 0 Safe 25 0.08 — −2 0 — — Keeps",
        "0 −25 Safe 15 — 10.00 0 −25 — — Keeps",
    ] {
        assert!(page.contains(row), "{row} in {page}");
    }
}

#[test]
fn pages_render_for_a_table_with_nothing_to_recommend() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "items.csv",
        "id,name,Hunger,Pain_Change\n../CON,<b>Air</b>,2,1\nother,<b>Air</b>,1,\n",
    );
    sandbox.ok(&["build", "items.csv"]);
    assert!(text(&sandbox, "en/stoneshard/packing.html").contains("No list exists"));
    let pages: Vec<_> = sandbox
        .files("out/site")
        .into_iter()
        .filter(|(name, _)| name.contains("/stoneshard/") && name.ends_with(".html"))
        .collect();
    assert_eq!(pages.len(), 2 * (5 + 2));
    for (name, bytes) in pages {
        let html = String::from_utf8(bytes).unwrap();
        assert!(
            ["<b>", "NaN", "⟦"]
                .iter()
                .all(|fault| !html.contains(fault)),
            "{name}"
        );
    }
}

#[test]
fn every_known_effect_has_a_name_in_words() {
    let sandbox = Sandbox::with_sample();
    let table = sandbox.read("raw_data/stoneshard/table_items_stats.txt");
    let header = table.lines().next().unwrap();
    sandbox.write(
        "all.txt",
        format!(
            "{header}\nall;{}\n",
            "1;".repeat(header.matches(';').count() - 1)
        ),
    );
    sandbox.ok(&["build", "all.txt"]);
    let page = text(&sandbox, "pt-br/stoneshard/items/all.html");
    let raw: Vec<_> = header
        .split(';')
        .skip(5)
        .filter(|column| page.contains(&format!("\n{column} +")))
        .collect();
    assert_eq!(
        raw,
        ["Fortitude"],
        "only this one is the same word in Portuguese"
    );
}
