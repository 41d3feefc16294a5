//! Numbers, counted things, lists, and the start of a sentence.

use crate::{Lang, Text};

/// With thousands separators.
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// Each entry is the English noun, and the Korean for a number of them.
macro_rules! nouns {
    ($($name:ident: $english:literal, $korean:literal;)+) => {
        #[allow(missing_docs, reason = "a phrase is its own description")]
        impl Lang {
            $(pub fn $name(self, count: u64) -> String {
                match self {
                    Self::English if count == 1 => format!("1 {}", $english),
                    Self::English => format!("{} {}s", number(count), $english),
                    Self::Korean => format!($korean, number(count)),
                }
            })+
        }

        pub(crate) const TEXTS: &[Text] = &[$(Text::new($english, $korean)),+];
    };
}

nouns! {
    cases: "case", "테스트 {}개";
    cells: "cell", "{}칸";
    combinations: "combination", "조합 {}개";
    frames: "frame", "프레임 {}개";
    grids: "grid", "격자 {}개";
    lines: "line", "{}줄";
    meals: "meal", "{}마리 먹음";
    rows: "row", "{}행";
    tests: "test", "테스트 {}개";
}

impl Lang {
    /// "The rule" takes a capital at the start of a sentence, and a name such as `naive` does not.
    pub fn capitalised(self, text: &str) -> String {
        match (self, text.strip_prefix("the ")) {
            (Self::English, Some(rest)) => format!("The {rest}"),
            _ => text.to_owned(),
        }
    }

    /// As in "a third row". The number is at least 2.
    pub fn ordinal(self, number: usize) -> String {
        const WORDS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
        match self {
            Self::English => WORDS.get(number - 2).unwrap_or(&"surplus").to_string(),
            Self::Korean => format!("{number}번째"),
        }
    }

    /// As in "2 + 4 + 1 = 7". Of many terms, only the last are written.
    pub fn sum(self, terms: &[i64]) -> String {
        const MOST: usize = 7;
        let last = &terms[terms.len().saturating_sub(MOST)..];
        let mut written: Vec<String> = last.iter().map(i64::to_string).collect();
        if last.len() < terms.len() {
            written[0] = "…".into();
        }
        format!("{} = {}", written.join(" + "), terms.iter().sum::<i64>())
    }
}

#[test]
fn things_are_counted() {
    assert_eq!(
        [1, 0, 1_002_003].map(|count| Lang::English.grids(count)),
        ["1 grid", "0 grids", "1,002,003 grids"]
    );
    assert_eq!(Lang::Korean.grids(3000), "격자 3,000개");
}
