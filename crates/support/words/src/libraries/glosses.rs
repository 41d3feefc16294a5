//! The names of variants, presets and mistakes are English. In a Korean menu, each has a gloss
//! that is short enough to stand beside it on a phone.

use crate::Lang;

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
    ("stops-if-any-cut-off", "일부 막히면 끝냄"),
    ("forgets-cut-off", "막혔던 먹이를 잊음"),
    ("hangs-if-any-cut-off", "일부 막히면 안 끝남"),
    ("hangs-if-all-cut-off", "모두 막히면 안 끝남"),
    ("minus-one-wins", "거리 −1을 고름"),
    ("zero-if-cut-off", "막히면 0 출력"),
    ("first-found", "처음 만난 먹이"),
    ("column-first", "열부터 비교"),
    ("smaller-fish-first", "크기부터 비교"),
    ("start-blocks", "9가 길을 막음"),
    ("start-edible", "남은 9를 먹음"),
    ("eats-itself", "자기 자신을 먹음"),
    ("ignores-walls", "큰 물고기를 통과"),
    ("charges-manhattan", "맨해튼 거리를 더함"),
    ("distance-cap", "INF가 작음"),
    ("equal-blocks", "같은 크기에 막힘"),
    ("counter-not-reset", "먹은 수 초기화 누락"),
    ("starts-at-one", "크기 1로 시작"),
    ("zero-wins", "거리 0을 고름"),
    ("grows-late", "늦게 커짐"),
    ("counts-fish-size", "크기만큼 셈"),
    ("eats-own-size", "같은 크기도 먹음"),
    ("row-and-column", "행·열 동시 비교"),
    ("manhattan-breaks-ties", "맨해튼 거리 우선"),
    ("manhattan-limit", "돌아가면 포기"),
    ("ignores-column", "열 비교 누락"),
];

impl Lang {
    /// A name, as a menu lists it.
    pub fn glossed(self, name: &str) -> String {
        match KOREAN.iter().find(|(known, _)| *known == name) {
            Some((_, gloss)) if self == Self::Korean => format!("{name}: {gloss}"),
            _ => name.to_owned(),
        }
    }
}
