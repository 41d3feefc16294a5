//! What the commands hand to pictures and plots.

use sharklab_words::phrases;

phrases! {
    trait DrawnWords;

    the_program: "the program", "프로그램";
    program_answers(got, right):
        "The program answers {got}, and the right answer is {right}", "프로그램의 답은 {got}, 정답은 {right}";
    program_gives_no_answer(right):
        "The program gives no answer, and the right one is {right}", "프로그램은 답을 내지 못함, 정답은 {right}";
    only_the_right_hunt:
        "The hunt shown is the right one, and not the program's own.", "프로그램의 이동이 아니라 정답 풀이를 보여 줍니다.";
    pick_others(command): "Pick others with {command}.", "다른 부분은 {command} 명령으로 고르세요.";

    side: "side", "격자 크기";
    density: "density", "밀도";
    preset: "preset", "프리셋";
    file: "file", "파일";
    judge_sides: "2 to 20", "2–20";
    time_relative_to(baseline): "Time relative to {baseline}", "{baseline} 대비 시간";
    wrong_answers_and(time): "{time}, and wrong answers", "{time}<과> 오답 비율";
    seed_is(seed): "seed {seed}", "시드 {seed}";
    growth_on(preset): "Time and work for one grid: preset {preset}", "격자 하나의 시간과 연산 수: 프리셋 {preset}";
    time_panel: "Time", "시간";
    work_panel: "Work", "연산 수";
    wrong_answers: "Wrong answers", "오답 비율";
    time_over(baseline): "Time / {baseline}", "시간 / {baseline}";
    under(ratio): "under {ratio}", "{ratio} 미만";
    left_out: "left out", "제외";
    not_timed: "not timed", "시간을 재지 않음";
    it_stopped: "it failed, and was stopped", "실패해서 중단함";
    no_side_was_run: "no side was within its limits", "제한 안에서 실행할 수 있는 크기가 없음";
    counts_no_work: "it counts no work", "연산을 세지 않음";
    not_drawn(who, why): "No mark for {who}: {why}.", "표시하지 않은 {who}: {why}.";
    whiskers_of_times:
        "Less is faster, on a log scale. A time's whisker is its 99.9% confidence interval, and may be hidden by its mark.",
        "로그 눈금이고 작을수록 빠릅니다. 시간의 오차 막대는 99.9% 신뢰 구간이며, 좁으면 점에 가려집니다.";
    whiskers_of_shares:
        "Wrong answers have 95% intervals, and are shown only for those that gave any.",
        "오답 비율의 오차 막대는 95% 신뢰 구간입니다. 틀린 적이 있는 것만 표시합니다.";
    only_for_these_grids:
        "Some times are from too few grids to stand for their preset.", "일부 시간은 격자가 적어서 프리셋을 대표하지 못합니다.";
    numbers_are_exponents:
        "Both scales are logarithmic. The number after a name is the k of side^k at its largest sides; ↑ is still rising, and ↓ falling. \
         A line ends at the last side that its limits allow.",
        "두 축 모두 로그 눈금입니다. 이름 뒤의 수는 가장 큰 N에서 구한 N^k의 지수 k이고, ↑는 커지는 중, ↓는 작아지는 중입니다. \
         선은 제한 안에서 실행한 마지막 크기에서 끝납니다.";
    program_number(number): "program {number}", "프로그램 {number}";
    random_grids(count, preset, side):
        "{count} of side {side}, preset {preset}", "N이 {side}인 {preset} {count}";
    with_known_grids(grids): "The samples, the counterexamples and {grids}", "예제와 반례, 그리고 {grids}";
    with_density(text, density): "{text}, density {density}", "{text}, 밀도 {density}";
    with_seed(text, seed): "{text}, seed {seed}", "{text}, 시드 {seed}";
}

#[test]
fn every_phrase_has_its_glyphs() {
    for text in TEXTS {
        let korean = text.get(sharklab_words::Lang::Korean);
        assert!(sharklab_render::can_draw(korean), "run fonts/subset.sh in render for {korean:?}");
    }
}
