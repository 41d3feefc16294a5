//! `--help`: what each command and each flag is for.

use sharklab_words::phrases;

phrases! {
    trait HelpWords;

    about_sharklab:
        "Solve, compare, break, draw and judge solutions to the Baby Shark problem (Baekjoon 16236)",
        "백준 16236번 \"아기 상어\"의 풀이를 비교하고 채점하며, 반례를 찾아 그림으로 보여 줍니다";
    more_on_sharklab:
        "Examples:\n  \
         sharklab compare           All variants side by side\n  \
         sharklab gen --size 5      A random grid\n  \
         sharklab counterexample    Why a direction order cannot break ties\n  \
         sharklab check main.py     Judge a solution, and name its mistake\n\n\
         To verify and time a variant of your own, run `cargo workbench` in a checkout (docs/workbench.md).\n\n\
         Exit codes: 0 done, 1 a finding (such as a wrong solution), 2 bad usage or input.",
        "예시:\n  \
         sharklab compare           모든 알고리즘을 나란히 비교\n  \
         sharklab gen --size 5      무작위 격자 만들기\n  \
         sharklab counterexample    방향 순서로는 우선순위를 정할 수 없는 이유\n  \
         sharklab check main.py     풀이를 채점하고 실수 찾기\n\n\
         직접 만든 알고리즘을 검증하고 시간을 재려면 소스 폴더에서 `cargo workbench`를 실행하세요(docs/workbench.md).\n\n\
         종료 코드: 0 완료, 1 문제 발견(틀린 풀이 등), 2 잘못된 사용법이나 입력.";
    help_lang:
        "The language of messages and pictures [default: the system's]",
        "메시지와 그림에 쓸 언어 [기본값: 시스템 언어]";

    help_json: "Print one JSON object", "JSON 객체 하나를 출력합니다";
    help_json_for_each_grid: "Print one JSON object for each grid", "격자마다 JSON 객체를 하나씩 출력합니다";
    help_force: "Replace files that exist", "이미 있는 파일을 덮어씁니다";
    help_picture:
        "Draw to a file: .svg or .png (a storyboard), .gif, .html, or .txt (bare grids)",
        "파일로 그립니다: .svg나 .png(장면 모음), .gif, .html, .txt(격자만)";
    help_naive_order: "The direction order of naive [default: ULRD]", "naive의 방향 순서 [기본값: ULRD]";
    help_order:
        "The direction order of naive, first-found, row-and-column and ignores-column [default: ULRD]",
        "naive, first-found, row-and-column, ignores-column의 방향 순서 [기본값: ULRD]";
    help_cap:
        "The longest swim that distance-cap makes [default: 50]", "distance-cap이 한 번에 이동하는 최대 거리 [기본값: 50]";
    help_time_limit:
        "CPU seconds for one grid [default: 2; Java 5; Python and JavaScript 8]",
        "격자 하나의 CPU 시간 제한(초) [기본값: 2, Java는 5, Python과 JavaScript는 8]";
    help_memory_limit:
        "Resident megabytes [default: 512; Java 1040; Python 1056; JavaScript 1024]",
        "메모리 제한(MB) [기본값: 512, Java는 1040, Python은 1056, JavaScript는 1024]";

    about_solve: "Print one answer for each grid", "격자마다 정답을 출력합니다";
    help_solve_files: "Files of grids [default: standard input]", "격자가 든 파일 [기본값: 표준 입력]";
    help_solve_variant: "Which search to use [default: the fastest for these grids]", "사용할 알고리즘 [기본값: 가장 빠른 것]";
    help_jobs: "How many threads to use [default: one for each core]", "사용할 스레드의 수 [기본값: 코어 수]";
    help_solve_start_size:
        "The shark's size, for a grid from the middle of a hunt [default: 2]", "중간 상태의 격자일 때 상어의 크기 [기본값: 2]";
    help_solve_eaten: "The meals that it has had at that size [default: 0]", "그 크기에서 이미 먹은 물고기의 수 [기본값: 0]";
    help_solve_trace: "List the meals before each answer", "정답 앞에 먹는 순서를 출력합니다";

    about_compare:
        "Run variants and programs side by side: answers, time, memory and work",
        "알고리즘과 프로그램의 답, 시간, 메모리, 연산 수를 나란히 비교합니다";
    more_on_compare:
        "With no arguments it runs every variant on the samples, the counterexamples and 3,000 seeded \
         grids. Lists for --size, --preset or --density give a result for each combination.",
        "인자가 없으면 예제와 반례, 무작위 격자 3,000개로 모든 알고리즘을 실행합니다. --size, --preset, \
         --density에 목록을 주면 조합마다 결과를 냅니다.";
    help_compare_files:
        "Files of grids, or - for standard input, in place of random ones",
        "무작위 격자 대신 쓸 파일. -는 표준 입력입니다";
    help_compare_variant:
        "Run this variant, and only those that are named; repeat it, or give a list",
        "지정한 알고리즘만 실행합니다. 여러 번 쓰거나 쉼표로 나열할 수 있습니다";
    help_compare_program:
        "Add a solution of your own, in any language that `check` builds; it starts anew for each grid",
        "내 풀이를 추가합니다. `check`가 지원하는 언어면 되고, 격자마다 새로 실행합니다";
    help_compare_batch_program:
        "Add a solution that solves grid after grid until its input ends",
        "입력이 끝날 때까지 격자를 차례로 푸는 풀이를 추가합니다";
    help_compare_baseline:
        "The variant, or one of the programs, to divide times by [default: level-order]",
        "시간의 기준으로 삼을 알고리즘이나 프로그램 [기본값: level-order]";
    help_compare_count:
        "How many random grids, for each combination [default: 3000, and fewer at a large --size or with a program]",
        "조합마다 만들 무작위 격자의 수 [기본값: 3000, --size가 크거나 프로그램이 있으면 더 적게]";
    help_compare_size:
        "Their side, or a list such as 6,20,100 or 3..8 [default: each from 2 to 20 in turn]",
        "격자의 N. 6,20,100이나 3..8 같은 목록도 됩니다 [기본값: 2부터 20까지 차례로]";
    help_compare_preset: "Their preset, a list, or all [default: mixed]", "격자의 프리셋이나 그 목록, 또는 all [기본값: mixed]";
    help_compare_density:
        "The share of free cells that hold a fish, as 0.3 or 30%, or a list [default: the preset's own]",
        "물고기가 있는 칸의 비율(0.3 또는 30%)이나 그 목록 [기본값: 프리셋의 밀도]";
    help_compare_seed: "Their seed [default: 16236]", "격자의 시드 [기본값: 16236]";
    help_compare_time:
        "Processor seconds of timing, for each combination [default: 1.5; less in a sweep, and more with \
         a program or a large grid]",
        "조합마다 측정에 쓸 CPU 시간(초) [기본값: 1.5, 조합이 여럿이면 더 짧게, 프로그램이나 큰 격자가 있으면 더 길게]";
    help_compare_plot:
        "Plot the times and the shares of wrong answers: .svg or .png",
        "시간과 오답 비율을 그래프로 그립니다: .svg나 .png";
    help_compare_each_file: "Give each file a row of its own", "파일마다 따로 한 줄씩 보여 줍니다";
    help_compare_fail_if_slower:
        "Exit with 1 if a contestant is surely slower than the baseline by more than this, such as 5%",
        "기준보다 이 비율(예: 5%) 넘게 확실히 느린 것이 있으면 종료 코드 1로 끝냅니다";
    help_compare_from:
        "Measure nothing, and report a run that --json saved", "측정하지 않고, --json으로 저장한 결과를 보여 줍니다";
    help_compare_only:
        "With --from, keep the combinations of this preset, side, density or file; repeat it to narrow them",
        "--from의 조합 중 이 프리셋, N, 밀도, 파일의 것만 남깁니다. 여러 번 쓰면 더 좁힙니다";
    help_compare_csv:
        "Print CSV, with one line for each row of each combination", "조합과 비교 대상마다 한 줄씩 CSV로 출력합니다";
    help_compare_markdown: "Print the report as Markdown, to paste into a post", "글에 붙여 넣을 수 있게 Markdown으로 출력합니다";
    help_compare_instructions:
        "Also count instructions, mispredicted branches and cache misses, with Valgrind",
        "Valgrind로 명령어 수, 분기 예측 실패, 캐시 미스도 셉니다";
    help_compare_growth:
        "Double the side from --size, or 8, until --time is spent, and fit how time and work grow. The \
         default preset is then feast",
        "--time을 다 쓸 때까지 N을 --size(기본값 8)부터 두 배씩 키우며 시간과 연산 수의 증가율을 구합니다. \
         이때 기본 프리셋은 feast입니다";
    help_compare_json: "Print one JSON object for each combination", "조합마다 JSON 객체를 하나씩 출력합니다";

    about_verify:
        "Test variants meal by meal, and shrink the first failure of each",
        "알고리즘의 먹는 순서를 하나하나 검증하고, 처음 틀린 격자를 작게 줄입니다";
    more_on_verify:
        "The grids are every small one, each preset, and designed ones that overflow narrow numbers. A \
         panic, an abort and a hang are failures too. What a variant prints is not shown.",
        "모든 작은 격자와 각 프리셋, 작은 정수형을 넘치게 하는 격자를 씁니다. 패닉, 비정상 종료, 무한 루프도 \
         실패로 봅니다. 알고리즘이 출력하는 내용은 보여 주지 않습니다.";
    help_verify_variant:
        "Verify only this variant; repeat it, or give a list", "지정한 알고리즘만 검증합니다. 여러 번 쓰거나 쉼표로 나열할 수 있습니다";
    help_verify_json: "Print one JSON object for each variant", "알고리즘마다 JSON 객체를 하나씩 출력합니다";

    about_gen:
        "Make grids in the judge's format: random ones, ones with a property, or a worst case",
        "문제의 입력 형식으로 무작위 격자, 조건에 맞는 격자, 최악의 격자를 만듭니다";
    more_on_gen:
        "A FACT is answer, meals, fish, final-size, longest-swim, ties, work:VARIANT (the sum of its counts) \
         or error:NAME (how far the total of a variant or a mistake is from the right one).",
        "FACT는 answer, meals, fish, final-size, longest-swim, ties, work:VARIANT(연산 수의 합), \
         error:NAME(알고리즘이나 실수가 낸 답과 정답의 차이) 중 하나입니다.";
    help_gen_size: "The side of each grid, or a list such as 6,20 or 3..8", "격자 한 변의 길이. 6,20이나 3..8 같은 목록도 됩니다";
    help_gen_preset:
        "What the grids exercise, or a list; `sharklab list` describes each [default: mixed]",
        "격자의 종류나 그 목록. 설명은 `sharklab list`에 있습니다 [기본값: mixed]";
    help_gen_where:
        "Keep only the grids that meet \"FACT>=N\"; also <=, <, > and =. Quote it, and repeat it for more",
        "\"FACT>=N\" 조건에 맞는 격자만 남깁니다. <=, <, >, =도 됩니다. 따옴표로 감싸고, 여러 번 쓸 수 있습니다";
    help_gen_breaks:
        "Keep only the grids on which this variant or mistake has a wrong total", "이 알고리즘이나 실수의 답이 틀리는 격자만 남깁니다";
    help_gen_maximize: "Search for the grid on which this is greatest", "이 값이 가장 큰 격자를 찾습니다";
    help_gen_all: "Make every grid of the side that meets the conditions", "조건에 맞는 그 크기의 격자를 모두 만듭니다";
    help_gen_budget:
        "The most grids to try, for each side and preset [default: some seconds' worth, by counted work]",
        "N과 프리셋마다 확인할 격자의 최대 개수 [기본값: 연산 수로 따져 몇 초 분량]";
    help_gen_density:
        "The share of free cells that hold a fish, as 0.3 or 30% [default: the preset's own]",
        "물고기가 있는 칸의 비율(0.3 또는 30%) [기본값: 프리셋의 밀도]";
    help_gen_seed:
        "The same seed gives the same grids; searched ones only within a release [default: a new one]",
        "시드가 같으면 같은 격자가 나옵니다. 탐색한 격자는 같은 버전에서만 그렇습니다 [기본값: 새 시드]";
    help_gen_count: "How many grids, for each side and preset", "N과 프리셋마다 만들 격자의 수";
    help_gen_out:
        "Write NAME.in and NAME.out for each grid into this folder", "이 폴더에 격자마다 NAME.in과 NAME.out을 저장합니다";

    about_counterexample:
        "Show and explain a small grid that breaks the naive search, or another mistake",
        "naive 탐색이나 다른 실수의 작은 반례를 보여 주고 설명합니다";
    help_counterexample_mistake:
        "A mistake from `sharklab list` [default: the naive variant]",
        "`sharklab list`에 나오는 실수 [기본값: naive 알고리즘]";
    help_counterexample_search:
        "Prove which grid is smallest, by trying every smaller one",
        "더 작은 격자를 모두 확인해 가장 작은 반례임을 증명합니다";
    help_counterexample_size: "Search only this side", "이 N만 탐색합니다";
    help_counterexample_all_orders: "Search for each of the 24 direction orders", "방향 순서 24가지마다 반례를 찾습니다";
    help_counterexample_json: "Print one JSON object, for the first grid", "첫 번째 반례를 JSON 객체로 출력합니다";

    about_shrink: "Make a failing grid small, and print it", "반례를 작게 줄여서 출력합니다";
    more_on_shrink:
        "When the budget ends, or on Ctrl-C, it prints the smallest failing grid so far.",
        "시도 횟수를 다 쓰거나 Ctrl-C를 누르면 그때까지 찾은 가장 작은 반례를 출력합니다.";
    help_shrink_file: "A file of one grid, or - for standard input", "격자 하나가 든 파일. -는 표준 입력입니다";
    help_shrink_variant: "The variant that is wrong on it", "그 격자에서 틀리는 알고리즘";
    help_shrink_mistake:
        "The mistake that is wrong on it, from `sharklab list`", "그 격자에서 틀리는 실수(`sharklab list` 참고)";
    help_shrink_program: "The source of the program that fails on it", "그 격자에서 틀리는 프로그램의 소스";
    help_shrink_command: "The command that fails on it", "그 격자에서 틀리는 명령";
    help_shrink_budget:
        "The most grids to try [default: 100000, or 2000 for a program]",
        "확인할 격자의 최대 개수 [기본값: 100000, 프로그램은 2000]";

    about_check:
        "Judge a solution, hand back a tiny failing grid, and name the mistake",
        "풀이를 채점하고, 아주 작은 반례와 어떤 실수인지를 알려 줍니다";
    more_on_check:
        "One source or command runs with your rights. A folder, several sources and --report are confined.",
        "소스나 명령 하나는 내 권한으로 실행합니다. 폴더, 여러 소스, --report는 격리해서 실행합니다.";
    help_check_sources(languages):
        "A source in one of {languages}; several, or a folder, give one row each",
        "{languages} 소스. 여러 개나 폴더를 주면 소스마다 한 줄씩 출력합니다";
    help_check_command: "Any other program, run without a shell", "그 밖의 프로그램을 실행할 명령(셸을 거치지 않음)";
    help_check_count: "How many random grids follow the suite", "기본 테스트 뒤에 실행할 무작위 격자의 수";
    help_check_seed: "Their seed", "무작위 격자의 시드";
    help_check_tests:
        "Also run your own tests: a file, or a folder of .in or .txt files. Their answers are optional",
        "직접 만든 테스트도 실행합니다. 파일 하나나 .in, .txt 파일이 든 폴더를 지정하며, 정답 파일은 없어도 됩니다";
    help_check_report:
        "Write grades.csv, index.html and a page for each submission here",
        "이 폴더에 grades.csv, index.html과 제출별 피드백을 만듭니다";
    help_check_confine:
        "Keep the program and its compiler to their own folder, and off the network (Linux)",
        "프로그램과 컴파일러가 자기 폴더 밖과 네트워크를 쓰지 못하게 합니다(Linux)";
    help_check_no_confine:
        "Run even a folder, several sources or --report with your rights",
        "폴더, 여러 소스, --report도 격리하지 않고 내 권한으로 실행합니다";
    help_suite_format:
        "Write a problem package for Kattis and DOMjudge, and not bare tests",
        "테스트 파일 대신 Kattis와 DOMjudge용 문제 패키지를 만듭니다";
    help_check_suggest:
        "Look for up to 30 s for one small edit that makes it pass. Your file is not changed",
        "통과하게 만드는 작은 수정 하나를 30초까지 찾습니다. 파일은 바꾸지 않습니다";
    help_check_watch:
        "Check again on each save, starting with the grid that failed last",
        "저장할 때마다 다시 채점하며, 마지막에 틀린 격자부터 실행합니다";
    help_check_jobs:
        "How many cases run at once [default: one for each core]", "동시에 실행할 테스트의 수 [기본값: 코어 수]";
    help_check_save: "Where the failing grid is saved", "반례를 저장할 폴더";
    help_check_no_save: "Do not save it", "반례를 저장하지 않습니다";
    help_check_json: "Print one JSON object for each program", "프로그램마다 JSON 객체를 하나씩 출력합니다";

    about_suite: "Write out the test suite, or list it", "기본 테스트를 파일로 저장하거나 목록을 출력합니다";
    help_suite_out:
        "Write NAME.in and NAME.out for each case into this folder [default: list name, answer, grid]",
        "이 폴더에 테스트마다 NAME.in과 NAME.out을 저장합니다 [기본값: 이름, 정답, 격자를 출력]";
    help_suite_rebuild:
        "Build the suite anew from its seed, which takes a few seconds", "시드로 테스트를 새로 만듭니다. 몇 초 걸립니다";
    help_suite_seed:
        "The seed to rebuild from; the default gives the stored suite",
        "새로 만들 때 쓸 시드. 기본값이면 내장된 테스트와 같아집니다";
    help_suite_json: "Print one JSON object for each case", "테스트마다 JSON 객체를 하나씩 출력합니다";

    about_replay:
        "Show a hunt meal by meal, alone or beside a wrong one",
        "아기 상어가 먹는 과정을 보여 줍니다. 틀린 풀이와 나란히 볼 수도 있습니다";
    help_replay_file:
        "A file of one grid, of side 40 or less, or - for standard input",
        "N이 40 이하인 격자 하나가 든 파일. -는 표준 입력입니다";
    help_replay_variant: "Whose hunt to show [default: the right one]", "보여 줄 알고리즘 [기본값: 정답 풀이]";
    help_replay_against:
        "A variant or a mistake from `sharklab list`, to show beside it",
        "나란히 보여 줄 알고리즘이나 실수(`sharklab list` 참고)";
    help_replay_pops:
        "Go through the search for the first meal shown, pop by pop",
        "첫 장면의 탐색을 큐에서 칸을 하나씩 꺼내며 보여 줍니다";
    help_replay_meals: "Only these meals, counted from 1, with both ends", "이 범위의 먹이만 봅니다(1부터, 양 끝 포함)";

    about_frames:
        "Show the grids that your own program printed, and what changed between them",
        "내 프로그램이 출력한 격자들과 그 사이에 바뀐 칸을 보여 줍니다";
    help_frames_file:
        "Grids with blank lines between them, or - for standard input",
        "빈 줄로 나뉜 격자들이 든 파일. -는 표준 입력입니다";
    help_frames_frames:
        "Only these frames, counted from 1, with both ends; --meals is the same",
        "이 범위의 프레임만 봅니다(1부터, 양 끝 포함). --meals도 같습니다";

    about_validate:
        "Say whether files are exactly what the judge would accept", "파일이 문제의 입력 형식에 정확히 맞는지 검사합니다";
    more_on_validate:
        "That is one grid of side 2 to 20, with single spaces, and an LF after every line.",
        "N이 2 이상 20 이하인 격자 하나여야 하고, 수 사이에는 공백 하나, 모든 줄 끝에는 LF가 있어야 합니다.";
    help_validate_files: "The files [default: standard input]", "검사할 파일 [기본값: 표준 입력]";
    help_validate_json: "Print one JSON object for each file", "파일마다 JSON 객체를 하나씩 출력합니다";

    about_list: "List the variants, the presets and the mistakes", "알고리즘, 프리셋, 실수의 목록을 출력합니다";
    about_completions: "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다";
    help_completions_shell: "The shell", "셸의 종류";
}
