//! The lab page.

use crate::phrases;

phrases! {
    lab_title: "Baby Shark lab", "아기 상어 실험실";
    lab_rules_heading: "The rules", "규칙";
    lab_rules:
        "The shark (9) starts at size 2, and swims one cell a second. It eats smaller fish, passes equal ones, and is \
         blocked by larger ones. It always goes for the nearest fish: of several, the top one, and then the left one. \
         After as many meals as its size, it grows by 1. The answer is the time until it can reach no more food.",
        "아기 상어(9)는 크기 2로 시작해 1초에 한 칸씩 움직입니다. 자기보다 작은 물고기는 먹고, 같은 크기는 지나가고, \
         더 큰 물고기에는 막힙니다. 항상 가장 가까운 먹이로 가며, 여럿이면 가장 위, 그다음 가장 왼쪽을 고릅니다. \
         자기 크기만큼 먹으면 1 커집니다. 더 먹으러 갈 수 없을 때까지 걸린 시간이 답입니다.";
    lab_grid: "Grid", "격자";
    lab_paint: "Pick a fish, water or the shark, and paint.", "물고기나 빈칸, 상어를 고른 뒤 칠하세요.";
    lab_water: "water", "빈칸";
    lab_fish(size): "fish of size {size}", "크기 {size} 물고기";
    lab_side: "Side", "크기 N";
    lab_load: "Load…", "불러오기…";
    lab_counterexamples: "Counterexamples", "반례";
    lab_open_water: "in open water", "막힌 곳이 없는 반례";
    lab_smallest: "the smallest", "가장 작은 반례";
    lab_samples: "Samples", "예제";
    lab_sample(number): "sample {number}", "예제 {number}";
    lab_presets: "Random, at this side", "이 크기의 무작위 격자";
    lab_witnesses: "A grid for each mistake", "실수별 반례";
    lab_paste: "Paste a grid", "격자 붙여 넣기";
    lab_read: "Read it", "읽기";
    lab_shrink: "Shrink", "반례 줄이기";
    lab_undo: "Undo", "되돌리기";
    lab_copy: "Copy grid", "격자 복사";
    lab_share: "Copy link", "링크 복사";
    lab_copied: "Copied.", "복사했습니다.";
    lab_copy_by_hand: "The browser would not copy it. Copy this:", "브라우저가 복사를 막았습니다. 직접 복사하세요:";
    lab_left: "Left", "왼쪽";
    lab_right: "Right", "오른쪽";
    lab_nobody: "nothing", "없음";
    lab_order: "Direction order", "방향 순서";
    lab_cap: "Longest swim", "최대 이동 거리";
    lab_variants: "Variants", "알고리즘";
    lab_mistakes: "Mistakes", "실수";
    lab_answers: "Answers and work", "답과 연산량";
    lab_columns:
        "Over the whole hunt: the cells that its searches reached, the pushes and pops of its heap, the words of bits \
         that it scanned, and any other steps.",
        "방문 칸은 탐색이 닿은 칸의 수, 힙 연산은 힙에 넣고 꺼낸 횟수, 워드는 살펴본 비트 묶음의 수입니다. \
         모두 처음부터 끝까지의 합입니다.";
    lab_wrong: "wrong", "오답";

    lab_shrunk(side, fish): "Shrunk to {side}×{side} with {fish} fish.", "{side}×{side}, 물고기 {fish}마리로 줄였습니다.";
    lab_nothing_to_shrink:
        "Both have the same meals and answer here, so there is nothing to shrink.",
        "이 격자에서는 먹는 순서와 답이 모두 같아서 줄일 반례가 없습니다.";
    lab_was_read(side, fish): "Read a {side}×{side} grid with {fish} fish.", "물고기가 {fish}마리인 {side}×{side} 격자를 읽었습니다.";
    lab_first_of(count): "This is the first of the {count} grids in the text.", "격자 {count}개 중 첫 번째를 불러왔습니다.";
    lab_bad_side(side, limit):
        "The lab takes a side from 2 to {limit}, and this grid's is {side}.",
        "실험실은 N이 2 이상 {limit} 이하인 격자만 다룹니다. 이 격자의 N은 {side}입니다.";
    lab_bad_cap: "The longest swim must be a whole number from 1 to 65,535.", "최대 이동 거리는 1 이상 65,535 이하의 정수여야 합니다.";
    lab_too_long(limit): "That is too much text: the limit is {limit} characters.", "내용이 너무 깁니다. 제한은 {limit}자입니다.";
    lab_unknown(name): "There is nothing called \"{name}\" here.", "\"{name}\" 항목은 없습니다.";
    lab_bad_link: "This link cannot be read, so the lab shows its usual grid.", "링크를 읽을 수 없어서 기본 격자를 보여 줍니다.";
}
