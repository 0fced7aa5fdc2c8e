//! Finds things by what a person typed: any case, with or without accents.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::problem::{ErrorKind, Problem, shorten};

/// Fewer letters than this are part of too many names to say anything.
const MIN_SUBSTRING_LETTERS: usize = 3;
const MAX_SUGGESTIONS: usize = 3;
/// Where nothing is near, this many candidates are still few enough to list.
const MAX_LISTED: usize = 24;

/// Lower case, no accents, and one `_` for each run of spaces, hyphens and underscores.
pub(crate) fn fold(text: &str) -> String {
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

/// How like a typed text a candidate is. The best comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Only case, accents or separators differ.
    Same,
    /// `archer` in `Mage Archer`.
    WholeWords,
    /// `sword` in `Swordsman`.
    StartOfWord,
    /// `man` in `Swordsman`.
    InsideWord,
    /// The number of typos: letters added, dropped, changed or swapped.
    Typos(usize),
    /// The same against one word of the candidate: `archr` for `Mage Archer`.
    TyposInWord(usize),
}

/// Both texts are folded. `None` where they are not alike at all.
fn likeness(typed: &str, candidate: &str) -> Option<Likeness> {
    if typed == candidate {
        return Some(Likeness::Same);
    }
    let letters = typed.chars().count();
    let words = format!("_{candidate}_");
    if words.contains(&format!("_{typed}_")) {
        return Some(Likeness::WholeWords);
    }
    if letters >= MIN_SUBSTRING_LETTERS && words.contains(&format!("_{typed}")) {
        return Some(Likeness::StartOfWord);
    }
    if letters >= MIN_SUBSTRING_LETTERS && candidate.contains(typed) {
        return Some(Likeness::InsideWord);
    }
    // Two typos in six letters already turn `archer` into many a word, so short texts get one.
    let allowed = match letters {
        0..=2 => return None,
        3..=6 => 1,
        7..=11 => 2,
        _ => 3,
    };
    let typos = strsim::osa_distance(typed, candidate);
    if typos <= allowed {
        return Some(Likeness::Typos(typos));
    }
    let in_word = candidate
        .split('_')
        .map(|word| strsim::osa_distance(typed, word))
        .min()?;
    (letters > 4 && in_word <= allowed).then_some(Likeness::TyposInWord(in_word))
}

/// The candidates most like `typed`, the shortest first. There are none where nothing is near.
fn suggestions<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = fold(&shorten(typed));
    let mut by_likeness: BTreeMap<Likeness, Vec<&str>> = BTreeMap::new();
    for candidate in candidates {
        if let Some(likeness) = likeness(&typed, &fold(candidate)) {
            by_likeness.entry(likeness).or_default().push(candidate);
        }
    }
    let mut best = by_likeness.into_values().next().unwrap_or_default();
    best.sort_by_key(|candidate| (candidate.len(), *candidate));
    best.dedup();
    best.truncate(MAX_SUGGESTIONS);
    best
}

/// The candidate most like `typed`, if any is like it at all.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    suggestions(typed, candidates).first().copied()
}

/// "unknown {kind}", with the nearest candidates as help, or else all of them if they are few.
pub(crate) fn unknown<'a>(
    kind: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Problem {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    let mut problem = Problem::new(format!("unknown {kind} `{}`", shorten(typed)));
    problem.help = did_you_mean(&suggestions(typed, candidates.iter().copied()));
    if problem.help.is_none() && (1..=MAX_LISTED).contains(&candidates.len()) {
        let names: Vec<String> = candidates.into_iter().map(shorten).collect();
        problem.help = Some(format!("expected one of: {}", names.join(", ")));
    }
    problem
}

fn did_you_mean(names: &[&str]) -> Option<String> {
    let quoted: Vec<String> = names
        .iter()
        .map(|name| format!("`{}`", shorten(name)))
        .collect();
    match quoted.split_last()? {
        (only, []) => Some(format!("did you mean {only}?")),
        (last, others) => Some(format!("did you mean {} or {last}?", others.join(", "))),
    }
}

/// Something to find: its id, and its names with the usual one first.
pub(crate) struct Candidate<'a, T> {
    pub id: &'a str,
    pub names: Vec<&'a str>,
    pub value: T,
}

impl<T> Candidate<'_, T> {
    fn has_name(&self, folded: &str) -> bool {
        self.names.iter().any(|name| fold(name) == folded)
    }
}

/// Every candidate that has `typed` as its id or as a name.
pub(crate) fn all_called<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = Candidate<'a, T>>,
) -> Vec<T> {
    let folded = fold(typed);
    let mut values = Vec::new();
    for candidate in candidates {
        if fold(candidate.id) == folded || candidate.has_name(&folded) {
            values.push(candidate.value);
        }
    }
    values
}

/// The one candidate whose id, or else whose name, is `typed`.
pub(crate) fn find<'a, T>(
    kind: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = Candidate<'a, T>>,
) -> Result<T, Problem> {
    let mut candidates: Vec<_> = candidates.into_iter().collect();
    let folded = fold(typed);
    if candidates.iter().any(|candidate| candidate.id == typed) {
        candidates.retain(|candidate| candidate.id == typed);
    } else if candidates
        .iter()
        .any(|candidate| fold(candidate.id) == folded)
    {
        candidates.retain(|candidate| fold(candidate.id) == folded);
    } else if candidates
        .iter()
        .any(|candidate| candidate.has_name(&folded))
    {
        candidates.retain(|candidate| candidate.has_name(&folded));
    } else {
        return Err(not_found(kind, typed, &candidates));
    }
    if candidates.len() == 1 {
        return Ok(candidates.remove(0).value);
    }
    let ids: Vec<&str> = candidates.iter().map(|candidate| candidate.id).collect();
    let problem = Problem::of_kind(
        ErrorKind::Ambiguous,
        format!("more than one {kind} is called `{typed}`"),
    );
    Err(problem.help(format!("use an id: {}", ids.join(", "))))
}

/// Suggests from one list alone, so that languages never mix:
/// the usual names, the ids or the other names, whichever comes nearest.
fn not_found<T>(kind: &str, typed: &str, candidates: &[Candidate<'_, T>]) -> Problem {
    let mut usual_names = Vec::new();
    let mut ids = Vec::new();
    let mut other_names = Vec::new();
    for candidate in candidates {
        usual_names.push(*candidate.names.first().unwrap_or(&candidate.id));
        ids.push(candidate.id);
        other_names.extend(candidate.names.iter().skip(1));
    }
    let folded = fold(&shorten(typed));
    let mut nearest_list = &usual_names;
    let mut best = None;
    for list in [&usual_names, &ids, &other_names] {
        let own = list
            .iter()
            .filter_map(|name| likeness(&folded, &fold(name)))
            .min();
        if own.is_some() && (best.is_none() || own < best) {
            nearest_list = list;
            best = own;
        }
    }
    unknown(kind, typed, nearest_list.iter().copied())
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
    fn a_substring_comes_before_a_typo_and_nothing_far_is_guessed() {
        let names = [
            "Farmer",
            "Mage Archer",
            "Archer Tower",
            "Goblin",
            "Basket of Stew",
            "Stem",
        ];
        assert_eq!(
            suggestions("archer", names),
            ["Mage Archer", "Archer Tower"]
        );
        assert_eq!(suggestions("archr", names), ["Mage Archer", "Archer Tower"]);
        assert_eq!(suggestions("stew", names), ["Basket of Stew"]);
        assert_eq!(suggestions("golbin", names), ["Goblin"]);
        assert_eq!(nearest("archer", ["Farmer"]), None);
        assert_eq!(nearest("zzzzzz", names), None);
        assert_eq!(nearest("artificer", ["Feiticeiro", "Fighter"]), None);
    }

    #[test]
    fn a_shared_name_lists_the_ids() {
        assert_eq!(
            find_id("wall").unwrap_err().help.unwrap(),
            "use an id: arawall, crewall"
        );
    }

    #[test]
    fn a_typo_suggests_the_nearest() {
        assert_eq!(
            find_id("arawal").unwrap_err().help.unwrap(),
            "did you mean `arawall`?"
        );
    }
}
