//! The names of variants, presets and mistakes are English. In a Korean menu, each has a gloss
//! that is short enough to stand beside it on a phone.

use crate::Lang;
use crate::catalogue::MISTAKE_GLOSSES;

const KOREAN: &[(&str, &str)] = &[
    ("level-order", "거리별 탐색"),
    ("heap", "먹이를 힙에 모음"),
    ("heap-frontier", "힙으로 탐색"),
    ("distance-map", "모든 칸의 거리"),
    ("naive", "처음 만난 먹이"),
    ("bitboard", "비트 연산"),
    ("mixed", "골고루"),
    ("uniform", "균등 분포"),
    ("feast", "먹이가 가득"),
    ("sparse", "듬성듬성"),
    ("ties", "같은 거리의 먹이"),
    ("cut-off", "갈 수 없는 먹이"),
    ("maze", "미로"),
    ("corridor", "긴 외길"),
];

impl Lang {
    /// A name, as a menu lists it.
    pub fn glossed(self, name: &str) -> String {
        match KOREAN.iter().chain(MISTAKE_GLOSSES).find(|(known, _)| *known == name) {
            Some((_, gloss)) if self == Self::Korean => format!("{name}: {gloss}"),
            _ => name.to_owned(),
        }
    }
}
