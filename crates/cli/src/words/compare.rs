//! `compare`. What its plot says is in `drawn`.

use sharklab_words::phrases;

phrases! {
    trait CompareWords;

    comparing: "comparing", "비교 중";
    sample_number(number): "sample {number}", "예제 {number}";
    unknown_baseline(name, variants):
        "--baseline {name} is neither a variant ({variants}) nor a source given with --program or --batch-program",
        "--baseline에 준 {name}<은> 알고리즘({variants})도 아니고, --program이나 --batch-program으로 준 소스도 아닙니다";
    too_many_combinations(combinations, limit):
        "this sweep has {combinations}, and the limit is {limit}; shorten the lists",
        "{combinations}<을> 요청했는데 {limit}개까지만 됩니다. 목록을 줄이세요";
    too_many_starts(starts, limit):
        "this would start a program {starts} times, and the limit is {limit}; lower --count, or use --batch-program",
        "프로그램을 {starts}번 실행해야 하는데 제한은 {limit}번입니다. --count를 줄이거나 --batch-program을 쓰세요";
    too_many_cells(cells, limit):
        "this sweep's grids have {cells} in all, and the limit is {limit}; lower --count or --size",
        "격자가 모두 {cells}인데 제한은 {limit}칸입니다. --count나 --size를 줄이세요";
    too_much_timing(seconds, limit):
        "this sweep would be timed for {seconds} s, and the limit is {limit} s; lower --time",
        "측정에 {seconds}초가 필요한데 제한은 {limit}초입니다. --time을 줄이세요";
    nothing_to_plot: "there is nothing to plot", "그래프로 그릴 것이 없습니다";
    not_in_the_font(name, label):
        "the built-in font cannot draw {name}, so the plot calls it \"{label}\"",
        "내장 글꼴로는 {name}<을> 그릴 수 없어서 그래프에는 \"{label}\"<으로> 적었습니다";

    not_a_run(file): "{file} is not a run that `compare --json` saved", "{file}<은> `compare --json`으로 저장한 결과가 아닙니다";
    run_is_empty(file):
        "{file} is empty; save a run with `compare --json`", "{file}<이> 비어 있습니다. `compare --json`으로 결과를 저장하세요";
    run_is_cut_short(file): "{file} is cut short, in the middle of a line", "{file}<이> 줄 중간에서 끊겼습니다";
    run_lacks_lines(file, found, lines):
        "{file} is cut short: it has {found} of its run's {lines} lines", "{file}<이> 끊겼습니다. {lines}줄 중 {found}줄만 있습니다";
    not_one_run(file, line):
        "{file} is not one whole run: line {line} is missing, or is another run's. To show a part of a run, use --only",
        "{file}<은> 온전한 결과 하나가 아닙니다. {line}번째 줄이 빠졌거나 다른 실행의 것입니다. 일부만 보려면 --only를 쓰세요";
    no_combination_has(file, values):
        "no combination in {file} has {values}; give --only a preset, side, density or file as the report writes it",
        "{file}에는 {values}에 맞는 조합이 없습니다. --only에는 프리셋, N, 밀도, 파일을 보고서에 나온 대로 적으세요";
    give_a_percentage: "give a percentage such as 5%", "5% 같은 백분율을 적으세요";
    growth_has_no_baseline:
        "--fail-if-slower needs a baseline, and a run of --growth has none", "--growth 결과에는 기준이 없어서 --fail-if-slower를 쓸 수 없습니다";
    surely_slower(who, limit, baseline):
        "{who} is more than {limit} slower than {baseline}.", "{who}: {baseline}보다 {limit} 넘게 느립니다.";
    perhaps_slower(who, limit, baseline, flags):
        "The run is too noisy to tell whether {who} is more than {limit} slower than {baseline}. Try {flags}, or a higher limit.",
        "{who}: 잡음이 커서 {baseline}보다 {limit} 넘게 느린지 판단할 수 없습니다. {flags} 옵션을 주거나 한도를 높여 보세요.";
    limit_needs_a_time(who):
        "{who} has no time, so --fail-if-slower cannot tell.", "{who}: 잰 시간이 없어서 --fail-if-slower로 판단할 수 없습니다.";
    none_is_slower(limit, baseline):
        "Nothing is more than {limit} slower than {baseline}.", "{baseline}보다 {limit} 넘게 느린 것은 없습니다.";

    time_column: "time", "시간";
    interval_column: "interval", "신뢰 구간";
    speed_column: "speed", "속도";
    overhead_column: "start-up + reading", "시작 + 읽기";
    memory_column: "memory", "메모리";
    baseline: "baseline", "기준";
    faster: "faster", "빠름";
    slower: "slower", "느림";
    cannot_tell: "cannot tell", "판단 불가";
    panic_label: "panic", "패닉";
    hang_label: "hang", "멈춤";

    for_one_grid(meanings): "For one grid, {meanings}.", "격자 하나 기준으로 {meanings}입니다.";
    memory_means: "memory is the most heap memory in use", "메모리는 힙 메모리의 최대 사용량";
    allocations_mean: "allocs are calls to the allocator", "할당은 메모리를 할당한 횟수";
    cells_mean: "cells are those that the searches visit", "방문 칸은 탐색이 방문한 칸의 수";
    heap_operations_mean: "heap ops are a priority queue's pushes and pops", "힙 연산은 우선순위 큐에 넣고 꺼낸 횟수";
    words_mean: "words are machine words of one bit for each cell", "워드는 칸을 비트로 담아 처리한 워드의 수";
    other_steps_mean: "other steps are any other work that a variant counts", "기타 연산은 그 밖에 알고리즘이 센 연산의 수";

    no_answer_is_wrong: "No answer is wrong.", "틀린 답이 없습니다.";
    wrong_answers_table: "Wrong answers, with 95% intervals", "오답 비율과 95% 신뢰 구간";
    time_table(baseline):
        "Time relative to {baseline}, with 99.9% intervals; ? is \"cannot tell\"", "{baseline} 대비 시간과 99.9% 신뢰 구간(?는 판단 불가)";
    memory_table: "Peak memory: a variant's heap, or a program's whole process", "최대 메모리(알고리즘은 힙, 프로그램은 프로세스 전체)";
    work_table: "Work for one grid: the sum of a variant's own counts", "격자당 연산 수(알고리즘이 센 연산의 합)";

    left_out_above(name, side, grids):
        "{name} is too slow above side {side}, and was left out of {grids}.",
        "{name}<은> N이 {side}보다 크면 너무 느려서 {grids}에서 제외했습니다.";
    cut_short(name, checked, grids):
        "{name} is slow, so it ran only {checked} of the {grids}, and has no counts. More --time gives it more.",
        "{name}<은> 느려서 {grids} 중 {checked}개만 실행했고 연산 수는 뺐습니다. --time을 늘리면 더 실행합니다.";
    no_baseline:
        "Where the baseline does not run, nothing can be timed against it.",
        "기준을 실행하지 못한 곳에서는 시간을 비교할 수 없습니다.";
    see_check(name): "`sharklab check {name}` shows why.", "원인은 `sharklab check {name}` 명령으로 볼 수 있습니다.";
    program_does_not_compile(name): "{name} does not compile.", "{name}<은> 컴파일되지 않습니다.";
    program_cannot_run(name, cause): "{name} could not be run: {cause}.", "{name}<을> 실행하지 못했습니다: {cause}.";
    ran_out_of_time: "ran out of time", "시간 제한을 넘었습니다";
    ran_out_of_memory: "ran out of memory", "메모리 제한을 넘었습니다";
    printed_without_end: "printed without end", "끝없이 출력했습니다";
    program_crashed: "crashed", "비정상 종료했습니다";
    failed_on_grid(name, deed, case):
        "{name} {deed} on {case}, and is not timed.", "{name}<은> {case}에서 {deed}. 시간은 재지 않습니다.";
    failed_while_timed(name, deed): "{name} {deed} while it was being timed.", "{name}<은> 시간을 재는 동안 {deed}.";
    beyond_the_judge(side):
        "That is at side {side}, and a solution for the judge need only work up to 20.",
        "N이 {side}인 격자인데, 문제의 풀이는 N이 20 이하일 때만 동작하면 됩니다.";
    miscounted_answers(name, lines, grids, advice):
        "{name} printed {lines} for {grids}. {advice}", "{name}<은> {grids}에 답을 {lines} 출력했습니다. {advice}";
    use_program: "If it solves only one grid, use --program.", "격자 하나만 푸는 프로그램이라면 --program을 쓰세요.";
    print_only_answers: "Send debug lines to standard error.", "디버그 출력은 표준 에러로 보내세요.";
    left_out_after_time_out(name, side):
        "After that, {name} was left out from side {side} on.", "그 뒤로 N이 {side} 이상인 곳에서는 {name}<을> 제외했습니다.";
    program_is_wrong(name, wrong, grids, case):
        "{name} is wrong on {wrong} of {grids}, first on {case}.",
        "{name}<은> {grids} 중 {wrong}개에서 틀렸고, 처음 틀린 것은 {case}입니다.";
    documented_wrong_answer(name): "{name} is the documented wrong answer", "{name}<은> 일부러 남겨 둔 오답 풀이입니다";
    should_be_right(name): "{name} should be right", "{name}<은> 맞아야 하는 풀이입니다";
    wrong_meals_and_totals(subject, grids, totals):
        "{subject}: a wrong meal on {grids}, a wrong total on {totals}.",
        "{subject}. {grids}에서 먹는 순서가, {totals}개에서 답이 틀립니다.";
    first_wrong_meal(number, got, expected):
        "The first wrong meal is meal {number}: {got}, not {expected}.",
        "{number}<번째> 먹이에서 처음 틀립니다. {expected}<이어야> 하는데 {got}입니다.";
    first_wrong_meal_of(case, number, got, expected):
        "The first wrong meal is meal {number} of {case}: {got}, not {expected}.",
        "{case}의 {number}<번째> 먹이에서 처음 틀립니다. {expected}<이어야> 하는데 {got}입니다.";
    no_meal: "none", "먹이 없음";

    cannot_tell_for(names, advice): "Cannot tell for {names}: {advice}", "{names}의 속도는 판단할 수 없습니다. {advice}";
    cannot_tell_where_marked(names, advice):
        "For {names}, a ? can mean that {advice}", "{names}의 ? 표시 중 어떤 곳은 {advice}";
    too_close:
        "the difference is no more than the place of the code in memory can make. More time would not help.",
        "코드가 메모리 어디에 놓이는지에 따라서도 이만큼은 달라집니다. 더 오래 재도 소용없습니다.";
    too_noisy(flags):
        "the interval is too wide. {flags} would narrow it.", "신뢰 구간이 너무 넓습니다. {flags} 옵션을 주면 좁아집니다.";
    lost_in_start_up(flags):
        "the solving time is lost in the start-up, so there is only a bound. {flags} would narrow it.",
        "푸는 시간이 시작 시간에 묻혀서 상한만 알 수 있습니다. {flags} 옵션을 주면 좁아집니다.";
    baseline_is_lost(name):
        "The solving time of {name} is lost in its start-up, so nothing can be divided by it. Leave out --baseline.",
        "{name}<은> 푸는 시간이 시작 시간에 묻혀서 기준으로 쓸 수 없습니다. --baseline을 빼세요.";
    too_few_to_speak_for_a_preset(fewest):
        "Fewer than {fewest} grids do not stand for their preset: those times hold for the very grids. Use --count {fewest} or more.",
        "격자가 {fewest}개보다 적으면 프리셋을 대표하지 못하고, 시간은 그 격자에만 해당합니다. --count를 {fewest} 이상으로 주세요.";
    time_is_relative(baseline, time):
        "Time is relative to {baseline}, which takes {time} a grid. Intervals are 99.9%.",
        "시간은 {baseline}(격자당 {time})에 대한 비율이고, 신뢰 구간은 99.9%입니다.";
    only_the_first_were_timed(grids): "Only the first {grids} were timed.", "시간은 앞의 {grids}로만 쟀습니다.";
    timed_in_batches(name, share):
        "{name} got all the grids of a side at once, and its batches were {share} full.",
        "{name}에는 크기가 같은 격자를 한 번에 모두 주었고, 묶음은 {share} 찼습니다.";
    how_programs_are_measured:
        "A program's time is its solving alone. Its start-up and reading, for one grid, are shown apart.\n\
         Its memory is that of the whole process, where a variant's is only its heap.",
        "프로그램의 시간은 푸는 시간만 잰 것이고, 격자당 시작과 읽기 시간은 따로 적었습니다.\n\
         메모리는 프로그램이면 프로세스 전체를, 알고리즘이면 힙만 잰 것입니다.";

    right_variants_agree(grids, command):
        "The right variants agree on every meal of the {grids} here. `{command} verify` tries harder ones.",
        "여기서 실행한 {grids}에서는 정답 알고리즘들의 먹는 순서와 답이 모두 같습니다. 더 어려운 격자는 `{command} verify`로 확인하세요.";
    right_variants_agree_where_run(command):
        "The right variants agree on every meal of the grids that they ran. `{command} verify` tries harder ones.",
        "정답 알고리즘들이 실행한 격자에서는 먹는 순서와 답이 모두 같습니다. 더 어려운 격자는 `{command} verify`로 확인하세요.";
    against(name, baseline, outcomes): "Against {baseline}, {name} is {outcomes}.", "{baseline} 대비 {name}: {outcomes}.";
    faster_on(places): "faster on {places}", "빠른 곳은 {places}";
    faster_nowhere: "faster nowhere", "빠른 곳은 없음";
    slower_on(places): "slower on {places}", "느린 곳은 {places}";
    slower_nowhere: "slower nowhere", "느린 곳은 없음";
    cannot_tell_on(places): "the timer cannot tell on {places}", "판단할 수 없는 곳은 {places}";
    and_more_settings(named, more): "{named} and {more} more", "{named} 외 {more}곳";
    it_fails(name): "{name} fails.", "{name}<은> 실패합니다.";
    to_see_how(command): "To see how: {command}", "과정을 보려면: {command}";
    only_the_total_is_wrong(got, expected):
        "Its meals are right, but its total is {got}, not {expected}.",
        "먹는 순서는 맞지만 답이 {expected}<이> 아니라 {got}입니다.";

    allocations_column: "allocs", "할당";
    instructions_column: "instructions", "명령어";
    branch_misses_column: "branch misses", "분기 예측 실패";
    cache_misses_column: "cache misses", "캐시 미스";
    for_each_grid(what): "For each grid, by Valgrind: {what}", "격자당 {what}(Valgrind)";
    counted_by_valgrind(grids):
        "For each grid, on Valgrind's simulated processor: the mean of the first {grids}",
        "Valgrind로 잰 격자당 횟수(앞의 {grids} 평균)";
    too_large_for_valgrind(side):
        "--instructions counts only grids up to side {side}", "--instructions는 N이 {side} 이하인 격자만 잽니다";
    install_valgrind:
        "--instructions needs Valgrind, which is not on the PATH. On Debian or Ubuntu: sudo apt install valgrind. \
         On Windows, run sharklab inside WSL, and on a Mac inside a Linux container",
        "--instructions에는 Valgrind가 필요한데 PATH에 없습니다. Debian이나 Ubuntu에서는 sudo apt install valgrind로 \
         설치하세요. Windows에서는 WSL 안에서, Mac에서는 Linux 컨테이너 안에서 실행하세요";
    valgrind_failed(name, complaint):
        "Valgrind gave no counts for {name}. It needs a binary with its symbols.\n{complaint}",
        "Valgrind가 {name}<을> 재지 못했습니다. 심볼이 남아 있는 실행 파일이 필요합니다.\n{complaint}";

    exponent: "exponent", "지수";
    how_growth_is_fitted:
        "An exponent of 2 is a cost that grows as the side squared. It describes the largest sides, and its\n\
         interval is 95%. Work is the sum of a variant's counts. Each stops at the last side that fits --time.",
        "지수가 2이면 비용이 N의 제곱에 비례합니다. 가장 큰 N들로 구했고 신뢰 구간은 95%입니다.\n\
         연산 수는 알고리즘이 센 연산의 합입니다. 각 알고리즘은 --time 안에 끝나는 N까지만 실행합니다.";
    still_rising(names): "The exponent of time is still rising for {names}.", "{names}의 시간 지수는 아직 커지는 중입니다.";
    still_falling(names): "The exponent of time is still falling for {names}.", "{names}의 시간 지수는 아직 작아지는 중입니다.";
    too_few_sides(names):
        "An exponent needs two sides, and its trend three. For {names}, give more --time or a smaller --size.",
        "지수를 구하려면 N이 두 가지, 추세까지 보려면 세 가지 필요합니다. {names}<은> --time을 늘리거나 --size를 줄여 보세요.";
}
