//! `check`.

use sharklab_words::phrases;

phrases! {
    trait CheckWords;

    the_command: "the command", "명령";
    building(name): "building {name}", "{name} 빌드 중";
    judging: "judging", "채점 중";
    give_the_command(error):
        "{error}; build it yourself, and give the command after --",
        "{error}. 직접 빌드한 뒤 -- 뒤에 실행 명령을 적으세요";
    one_picture_only:
        "-o draws one program's failure; name one source",
        "-o는 프로그램 하나의 반례만 그립니다. 소스를 하나만 지정하세요";
    one_source_to_watch: "--watch follows one file; name one source", "--watch는 파일 하나만 지켜봅니다. 소스를 하나만 지정하세요";
    watching(path):
        "{path} is checked again whenever it is saved; Ctrl-C ends that",
        "{path}<을> 저장할 때마다 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요";
    no_failure_to_draw: "there is no failing grid to draw", "그릴 반례가 없습니다";

    not_compiled(verdict): "{verdict}: it does not compile.", "{verdict}: 컴파일되지 않습니다.";
    right_on_all(verdict, cases, seed):
        "{verdict}: right on all {cases} (random grids from seed {seed}).",
        "{verdict} {cases}<을> 모두 통과했습니다(무작위 격자의 시드 {seed}).";
    failed_on(verdict, side, saved, expected, behaviour):
        "{verdict} on a {side}×{side} grid{saved}: expected {expected}, {behaviour}.",
        "{verdict}: {side}×{side} 반례{saved}의 정답은 {expected}인데 {behaviour}.";
    saved_as(path): " (saved as {path})", "({path}에 저장)";
    fails_sooner(verdict):
        "{verdict} is the verdict on the first case that it fails. On a simpler grid it fails in another way.",
        "처음 틀린 테스트의 결과는 {verdict}입니다. 더 단순한 격자에서는 다른 식으로 틀립니다.";
    first_to_fail(case): "The first case to fail was {case}.", "처음 틀린 테스트는 {case}입니다.";
    seconds_taken(seconds): "{seconds} s", "{seconds}초";
    slowest_case(slowest, limit):
        "Slowest case: {slowest} (limit {limit} s).", "가장 느린 테스트: {slowest} (제한 {limit}초)";
    peak_memory_is(memory, limit): "Peak memory: {memory} (limit {limit} MB).", "최대 메모리: {memory} (제한 {limit} MB)";
    not_measured: "not measured", "측정하지 못함";
    its_standard_error: "Its standard error:", "표준 에러 출력:";

    answers_match(mistakes, grids):
        "Your answers match {mistakes} on all {grids} tried.",
        "확인한 {grids} 모두에서 출력이 {mistakes} 실수와 일치합니다.";
    together_with: " together with ", " 및 ";
    with_parameters(mistakes, parameters): "{mistakes}, {parameters},", "{mistakes}({parameters})";
    order_is(orders): "order {orders}", "방향 순서 {orders}";
    or: " or ", " 또는 ";
    cap_is(cap, next):
        "K = {cap} (an \"infinity\" of {cap} or {next})", "K = {cap}, 즉 INF가 {cap} 또는 {next}";
    cap_between(least, most): "K from {least} to {most}", "K는 {least} 이상 {most} 이하";
    cause_and_fix(cause, fix): "Likely cause: {cause}\nFix: {fix}", "예상 원인: {cause}\n해결: {fix}";

    it_is_a_draft:
        "It gives no answer on any grid that was tried, so there is no hunt to judge yet.",
        "어떤 격자에서도 답을 내지 못해서 아직 풀이를 살펴볼 수 없습니다.";
    it_crashes:
        "It crashes, so mend that first: it hides whether the hunt is right.\n\
         Usual causes: a step off the grid with no test of the bounds, min() or [0] of an empty list, or deep recursion.",
        "실행 중에 오류가 나서 풀이가 맞는지 알 수 없습니다. 이것부터 고치세요.\n\
         흔한 원인: 범위를 확인하지 않고 격자 밖으로 나감, 빈 리스트의 min()이나 [0], 너무 깊은 재귀.";
    it_crashed_here: "It crashed here:", "오류가 난 곳:";
    it_fails_here: "It fails here:", "틀리는 격자:";
    it_is_right_here(answer): "It gets this one right (answer {answer}):", "맞히는 격자(답 {answer}):";
    only_the_marks_differ: "The two grids differ only in the marked cells.", "두 격자는 표시한 칸만 다릅니다.";
    right_with_changes(changes, answer):
        "With {changes} it is right, and answers {answer}.", "다음과 같이 바꾸면 맞힙니다(답 {answer}): {changes}";
    it_keeps(rules, grids):
        "It keeps the rules before it, on {grids}: {rules}.", "앞의 규칙은 {grids}에서 모두 지켰습니다: {rules}";
    look_at(places): "Look at: {places}.", "살펴볼 곳: {places}";
    the_right_hunt: "The right hunt:", "정답 풀이:";
    meal_in_short(number, fish, cell, clock, size):
        "meal {number}: the {fish} at {cell}, clock {clock}, size {size}",
        "먹이 {number}: {cell}의 {fish}, 누적 {clock}초, 크기 {size}";
    no_edible_fish: "the shark can reach no edible fish", "아기 상어가 먹으러 갈 수 있는 물고기가 없습니다";
    other_meals(first, last, cells): "Meals {first} to {last}: {cells}", "먹이 {first}–{last}: {cells}";
    see_the_trace: "`sharklab solve --trace` lists them", "`sharklab solve --trace`로 볼 수 있습니다";
    its_own_log(lines): "Its own log (lines: {lines}):", "프로그램의 로그({lines}줄):";

    try_suggest: "Stuck? --suggest looks for a small edit that mends it.", "막혔다면 --suggest로 고칠 곳을 찾아볼 수 있습니다.";
    this_edit_works(line):
        "With this edit at line {line}, it passes every case:", "{line}번째 줄을 이렇게 고치면 모든 테스트를 통과합니다:";
    no_edit_works(tried):
        "None of the {tried} small edits mends it.",
        "작은 수정 {tried}가지 중 통과하는 것이 없습니다.";
    no_edit_in_time(tried, all):
        "The time ran out after the likeliest {tried} of {all} small edits, and none of those mends it.",
        "작은 수정 {all}가지 중 유력한 {tried}가지를 해 보고 시간이 다 되었습니다. 통과하는 것은 없었습니다.";
    no_edit_sought:
        "--suggest tried no edits, since no rule of the hunt was seen to be broken",
        "풀이에서 어긴 규칙이 보이지 않아 --suggest는 수정을 찾지 않았습니다";
    one_source_to_edit:
        "--suggest shows an edit for one source; name one, or add --json",
        "--suggest는 소스 하나의 수정만 보여 줍니다. 하나만 지정하거나 --json을 붙이세요";

    a_file: "a file", "파일";
    source_line(number, text): "line {number}: {text}", "{number}번째 줄: {text}";
    fix_is(fix): "Fix: {fix}", "해결: {fix}";
    opens_file(file):
        "It opens {file} in place of a standard stream, and a judge has no such file.",
        "표준 입출력 대신 {file}<을> 여는데, 채점 서버에는 그런 파일이 없습니다.";
    use_standard_streams:
        "Read standard input, and print to standard output.", "표준 입력에서 읽고 표준 출력으로 출력하세요.";
    prints_debug_lines: "It prints debug lines besides the answer.", "정답 말고도 디버그 출력이 섞여 있습니다.";
    print_only_the_answer:
        "Print only the answer, and send debug lines to standard error.",
        "정답만 출력하고, 디버그 출력은 표준 에러로 보내세요.";
    prints_a_label:
        "It prints a prompt, a label or a space with the answer.", "정답과 함께 안내 문구나 앞쪽 공백을 출력합니다.";
    remove_the_label: "Print the number alone.", "숫자 하나만 출력하세요.";
    pads_its_answer: "It pads its answer with zeros.", "답 앞을 0으로 채워서 출력합니다.";
    remove_the_padding: "Print the number with no width: `%d`, and not `%02d`.", "자릿수를 지정하지 말고 `%02d` 대신 `%d`로 출력하세요.";
    pauses:
        "It calls system(\"pause\"), which only Windows has. Here that fails quietly, as it does on Linux.",
        "Windows에만 있는 system(\"pause\") 호출이 있습니다. 여기서는 Linux에서처럼 조용히 실패하게 했습니다.";
    remove_the_pause: "Remove the call before you submit.", "제출하기 전에 이 호출을 지우세요.";
    apart_from_that_right(cases):
        "Apart from that, it is right on all {cases}.", "이것만 고치면 {cases}<을> 모두 통과합니다.";
    apart_from_that_slow(cases):
        "Apart from that, it is right on {cases}, and then runs out of time, perhaps because it prints so much.",
        "이것을 빼면 {cases}<을> 통과한 뒤 시간 초과가 납니다. 출력이 많아서일 수 있습니다.";
    apart_from_that_a_bug: "Apart from that, it still fails:", "이것을 고쳐도 아직 틀립니다:";
    another_run_was_right: "On the same grid, another run was right.", "같은 격자로 다시 실행했을 때는 맞았습니다.";
    another_run(expected, behaviour):
        "On the same grid, another run went otherwise: expected {expected}, {behaviour}.",
        "같은 격자로 다시 실행했을 때는 정답이 {expected}인데 {behaviour}.";
    varies(other_run):
        "Its output varies from run to run. {other_run}\n\
         Usual causes: a variable or an array that is never set, an index out of range, the order of a set or \
         a hash map, random numbers, or threads.",
        "실행할 때마다 출력이 달라집니다. {other_run}\n\
         흔한 원인: 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 집합이나 해시 맵의 순서, 난수, 스레드.";
    ignores_input:
        "It ignores its input: it prints the same on every grid, and reads nothing.\n\
         Fix: Read the grid from standard input.",
        "입력을 읽지 않고, 어떤 격자에서든 같은 것을 출력합니다.\n\
         해결: 격자를 표준 입력에서 읽으세요.";
    not_a_number:
        "Its output is not one whole number, which hides whether the hunt is right.\n\
         Fix: Print only the answer, send debug lines to standard error, and check again.",
        "출력이 정수 하나가 아니어서 풀이가 맞는지 알 수 없습니다.\n\
         해결: 정답만 출력하고 디버그 출력은 표준 에러로 보낸 뒤 다시 채점하세요.";
    bad_exit_code:
        "The answer is right, but a judge takes any exit code other than 0 for a crash.\n\
         Fix: Declare `int main`, and return 0.",
        "답은 맞지만, 채점 서버는 종료 코드가 0이 아니면 런타임 에러로 처리합니다.\n\
         해결: `int main`으로 선언하고 0을 반환하세요.";
    never_ends:
        "On a grid this small even a slow search is instant, so it probably never ends.\n\
         Fix: Look for a loop with no way out, or a search that revisits cells.",
        "이렇게 작은 격자에서는 느린 탐색도 바로 끝나므로, 무한 루프일 가능성이 큽니다.\n\
         해결: 빠져나오지 못하는 반복문이나 같은 칸을 다시 방문하는 탐색을 찾아보세요.";
    too_slow:
        "It is right on every case that it finished and its time grows steeply, so it looks right but too slow.\n\
         Fix: Run one search for each meal, not each fish, and mark cells as visited when they join the queue.",
        "끝까지 실행한 테스트는 모두 맞고 실행 시간이 가파르게 늘어나므로, 풀이는 맞지만 너무 느린 것 같습니다.\n\
         해결: 물고기마다가 아니라 먹을 때마다 한 번만 탐색하고, 칸을 큐에 넣을 때 방문 표시를 하세요.";
    try_pypy(file):
        "The judge also has PyPy, which may run it in time. To try that: `sharklab check -- pypy3 {file}`",
        "채점 서버에는 PyPy도 있고, PyPy로는 시간 안에 끝날 수 있습니다. 확인하려면: `sharklab check -- pypy3 {file}`";
    slow_or_stuck:
        "It is right and quick on the smaller cases. Either it is too slow at this size, or only such a \
         grid leads it into a loop that never ends.",
        "더 작은 테스트에서는 맞고 빠릅니다. 이 크기에서 너무 느리거나, 이런 격자에서만 무한 루프에 빠집니다.";

    cause_opens_file: "opens-file", "파일 입출력";
    cause_ignores_input: "ignores-input", "입력을 읽지 않음";
    cause_extra_output: "extra-output", "불필요한 출력";
    cause_not_a_number: "not-a-number", "정수가 아닌 출력";
    cause_exit_code: "exit-code", "종료 코드";
    cause_never_ends: "never-ends", "무한 루프";
    cause_too_slow: "too-slow", "너무 느림";
    cause_slow_or_stuck: "slow-or-stuck", "느리거나 무한 루프";
    cause_varies: "varies", "실행마다 다름";
    cause_crash: "crash", "실행 중 오류";
    cause_draft: "unfinished", "미완성";
    judged_with(here, judges): "({here} here, {judges} on the judge)", "(여기는 {here}, 채점 서버는 {judges})";
    cause_unknown: "unknown", "원인 모름";

    no_tests(folder): "{folder} holds no .in or .txt file with a grid", "{folder}에 격자가 든 .in이나 .txt 파일이 없습니다";
    not_tests(files):
        "left out, as neither a test nor the answer to one: {files}", "테스트도 그 정답도 아니어서 뺐습니다: {files}";
    skipped_test(error): "skipped {error}", "건너뜀: {error}";
    wrong_answer_file(path, given, answer):
        "{path} says {given}, but the right answer is {answer}",
        "{path}에는 {given}<이> 적혀 있지만 정답은 {answer}입니다";
}
