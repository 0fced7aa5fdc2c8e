use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn read(text: &str) -> Result<Option<Sheet>, Problem> {
    read_delimited("t.csv", text, &|keys| {
        keys.iter().any(|key| key == "id") && keys.iter().any(|key| key == "hit_die")
    })
}

#[test]
fn the_header_is_found_below_a_title_and_rows_keep_their_lines() {
    let sheet = read("My classes, 2nd draft\n\n ID ; Hit Die \n;\n\n\"a;b\"; 0,5\n")
        .unwrap()
        .unwrap();
    assert_eq!(sheet.rows.len(), 1);
    assert_eq!((sheet.rows[0].line, sheet.rows[0].cell(0)), (6, "a;b"));
    assert_eq!(sheet.number(&sheet.rows[0], 1), Ok(Some(0.5)));
}

#[test]
fn an_unquoted_decimal_comma_is_an_error_even_before_an_empty_cell() {
    let sheet = read("id,hit_die,note\na,1,\nb,0,5,\n").unwrap().unwrap();
    assert_eq!(sheet.check_width(&sheet.rows[0]), Ok(()));
    assert!(
        sheet
            .check_width(&sheet.rows[1])
            .unwrap_err()
            .to_string()
            .contains("decimal comma")
    );
}

#[test]
fn a_cut_row_is_an_error() {
    let sheet = read("id;hit_die;x;\na;1;2;\nb;1").unwrap().unwrap();
    assert!(
        sheet
            .check_width(&sheet.rows[1])
            .unwrap_err()
            .to_string()
            .contains("cut short")
    );
}

#[test]
fn an_open_quote_does_not_swallow_rows() {
    assert!(
        read("id,hit_die\n\"a,1\nb,2\n")
            .unwrap_err()
            .to_string()
            .contains("t.csv:2")
    );
    assert!(read("id,hit_die\n\"a,1\n\"b,2\n").is_err());
    assert_eq!(
        read("id,hit_die\n\"a\nb\",2\n")
            .unwrap()
            .unwrap()
            .rows
            .len(),
        1
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_dialect_gives_the_same_figures(
        values in prop::collection::vec(-99_999..99_999_i32, 1..20),
        delimiter in prop::sample::select(vec![",", ";", "\t"]),
        decimal in prop::sample::select(vec![",", "."]),
        minus in prop::sample::select(vec!["-", "−"]),
    ) {
        let values: Vec<f64> = values.into_iter().map(|value| f64::from(value) / 100.0).collect();
        let mut text = format!("id{delimiter}hit_die\n");
        for value in &values {
            let cell = value.to_string().replace('.', decimal).replace('-', minus);
            text += &format!("x{delimiter}\"{cell}\"\n");
        }
        let sheet = read(&text).unwrap().unwrap();
        let mut found = Vec::new();
        for row in &sheet.rows {
            found.push(sheet.number(row, 1).unwrap().unwrap());
        }
        prop_assert_eq!(found, values);
    }

    #[test]
    fn any_text_gives_rows_on_real_lines_or_a_placed_error(body in "[a-c0-9é\",;\n .-]{0,80}") {
        let text = format!("id,hit_die\n{body}");
        match read(&text) {
            Ok(sheet) => {
                let lines = text.lines().count();
                prop_assert!(sheet.unwrap().rows.iter().all(|row| row.line <= lines));
            }
            Err(problem) => prop_assert!(problem.location.is_some()),
        }
    }
}
