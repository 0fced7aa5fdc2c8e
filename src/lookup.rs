//! Finds things by what a person typed: any case, with or without accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::problem::{Problem, shorten};

/// Lower case, no accents, and one `_` for each run of spaces, hyphens and underscores.
pub fn fold(text: &str) -> String {
    let plain: String = text
        .nfd()
        .filter(|c| !is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect();
    let words = plain
        .split(|c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{feff}' | '\u{200b}'));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

/// The candidate most like `typed`, if any is like it at all.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&shorten(typed));
    let scored = candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&typed, &fold(candidate)), candidate));
    scored
        .filter(|(score, _)| *score > 0.6)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}

/// "unknown {kind}", with the nearest candidate as help.
pub fn unknown<'a>(
    kind: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Problem {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    let problem = Problem::new(format!("unknown {kind} `{}`", shorten(typed)));
    match nearest(typed, candidates.iter().copied()) {
        Some(name) => problem.help(format!("did you mean `{name}`?")),
        None if candidates.is_empty() => problem,
        None => problem.help(format!(
            "expected one of: {}",
            shorten(&candidates.join(", "))
        )),
    }
}

/// Something to find: its id, and its names with the usual one first.
pub struct Candidate<'a, T> {
    pub id: &'a str,
    pub names: Vec<&'a str>,
    pub value: T,
}

type Test<'t, 'a, T> = &'t dyn Fn(&Candidate<'a, T>) -> bool;

/// The one candidate whose id, or else whose name, is `typed`.
pub fn find<'a, T>(
    kind: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = Candidate<'a, T>>,
) -> Result<T, Problem> {
    let mut candidates: Vec<_> = candidates.into_iter().collect();
    let folded = fold(typed);
    let tests: [Test<'_, 'a, T>; 3] = [
        &|candidate| candidate.id == typed,
        &|candidate| fold(candidate.id) == folded,
        &|candidate| candidate.names.iter().any(|name| fold(name) == folded),
    ];
    let Some(test) = tests.into_iter().find(|test| candidates.iter().any(test)) else {
        let spellings = candidates
            .iter()
            .flat_map(|candidate| candidate.names.iter().copied().chain([candidate.id]));
        return Err(unknown(kind, typed, spellings));
    };
    candidates.retain(test);
    if candidates.len() == 1 {
        return Ok(candidates.remove(0).value);
    }
    let ids: Vec<&str> = candidates.iter().map(|candidate| candidate.id).collect();
    Err(
        Problem::new(format!("more than one {kind} is called `{typed}`"))
            .help(format!("use an id: {}", ids.join(", "))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find_id(typed: &str) -> Result<&'static str, Problem> {
        let all = [
            ("arawall", "Wall"),
            ("crewall", "Wall"),
            ("cleric", "Clérigo"),
            ("clerigo2", "Cleric"),
        ];
        find(
            "unit",
            typed,
            all.map(|(id, name)| Candidate {
                id,
                names: vec![name],
                value: id,
            }),
        )
    }

    #[test]
    fn case_and_accents_do_not_matter_and_an_id_beats_a_name() {
        assert_eq!(find_id("CLERIGO"), Ok("cleric"));
        assert_eq!(find_id("Cleric"), Ok("cleric"));
    }

    #[test]
    fn a_shared_name_lists_the_ids() {
        assert_eq!(
            find_id("wall").unwrap_err().help.unwrap(),
            "use an id: arawall, crewall"
        );
    }

    #[test]
    fn a_slip_suggests_the_nearest() {
        assert_eq!(
            find_id("arawal").unwrap_err().help.unwrap(),
            "did you mean `arawall`?"
        );
    }
}
