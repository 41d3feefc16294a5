//! Guesses whether an edit has to do with the named mistake or the broken rule. That decides only
//! what is tried first.

use sharklab_suite::ladder::Rule;

use super::candidate::Penalty;
use crate::Diagnosis;

/// Whether putting `new` for `old` is how one of the named mistakes is usually mended.
pub(super) fn mends(diagnosis: &Diagnosis, old: &str, new: &str) -> bool {
    let raises_the_cap = || {
        let numbers = old.parse::<usize>().ok().zip(new.parse::<usize>().ok());
        // K is the longest swim that is still made, so the number in the source may be one off.
        numbers.zip(diagnosis.caps.as_ref()).is_some_and(|((old, new), caps)| {
            (caps.start() - 1..=caps.end() + 1).contains(&old) && new > old + 1
        })
    };
    diagnosis.mistakes.iter().any(|mistake| match mistake.name {
        "distance-cap" => raises_the_cap(),
        "equal-blocks" | "eats-own-size" | "grows-late" => {
            matches!((old, new), ("<", "<=") | (">", ">=") | (">=", ">") | ("<=", "<"))
        }
        "starts-at-one" => (old, new) == ("1", "2"),
        "stops-if-any-cut-off" => (old, new) == ("break", "continue"),
        "start-blocks" | "start-edible" | "eats-itself" => {
            (old, new) == ("9", "0") || new.contains("= 0")
        }
        _ => false,
    })
}

/// Pieces of lines, in lower case and without spaces. The first list is the more telling.
fn cues(rule: Rule) -> [&'static str; 2] {
    match rule {
        Rule::NoFood => ["break return len( empty length ans time total result", "if while =0 -1"],
        Rule::OneSwim => {
            ["=2 =1 ,2 -1, +1 <n >=n <=n >n <0 >=0 >0 0< +d +=", "size dist visit =0 if for"]
        }
        Rule::EqualSize => ["size shark level =2", "if"],
        Rule::Walls => ["size shark pop poll shift", "dist visit if"],
        Rule::NextMeal => ["]=0 ]=9 ==9 += min max sort visit", "dist best = if"],
        Rule::CutOff => ["-1 inf break continue ==0 !=0", "dist visit while return if"],
        Rule::Growth => ["eat ate cnt count exp", "size shark level"],
        Rule::Ties => ["sort min compare operator key best .x .y .r .c", "if return -1, dist"],
        Rule::BigShark => ["9 <6 <7 <=6", "size shark"],
        Rule::LongSwims => ["inf max min best 99 00", "dist"],
    }
}

pub(super) fn penalty(line: &str, rule: Rule) -> Penalty {
    let line = line.to_lowercase().replace(char::is_whitespace, "");
    let holds_one = |cues: &str| cues.split_whitespace().any(|cue| line.contains(cue));
    match cues(rule).map(holds_one) {
        [true, true] => 0,
        [true, false] => 1,
        [false, true] => 2,
        [false, false] => 4,
    }
}
