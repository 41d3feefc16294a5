//! Building and running someone's program. The Korean verdicts are Baekjoon's own names.

use crate::phrases;

phrases! {
    accepted: "AC", "맞았습니다!!";
    wrong_answer: "WA", "틀렸습니다";
    time_limit_exceeded: "TLE", "시간 초과";
    memory_limit_exceeded: "MLE", "메모리 초과";
    runtime_error: "RE", "런타임 에러";
    compile_error: "CE", "컴파일 에러";

    got(output): "got {output}", "출력은 {output}입니다";
    printed_nothing: "but it printed nothing", "프로그램이 아무것도 출력하지 않았습니다";
    printed_too_much: "but it printed more than 1 MiB", "프로그램이 1 MiB 넘게 출력했습니다";
    crashed(how): "but it crashed ({how})", "프로그램이 비정상 종료했습니다({how})";
    exit_code(code): "exit code {code}", "종료 코드 {code}";
    signal(name): "signal {name}", "시그널 {name}";
    access_violation: "access violation", "잘못된 메모리 접근";
    division_by_zero: "division by zero", "0으로 나눔";
    stack_overflow: "stack overflow", "스택 오버플로";
    windows_fault: "fault", "오류";
    out_of_memory: "but it ran out of memory", "프로그램이 메모리 제한을 넘었습니다";
    out_of_time: "but it ran out of time", "프로그램이 시간 제한을 넘었습니다";
    slept: "but it slept or waited until it was stopped", "프로그램이 강제로 종료할 때까지 멈춰서 기다렸습니다";

    look_no_food:
        "what is printed when the first search finds nothing; a clock that runs without a meal; min() or [0] of \
         an empty list; whether a larger fish or the 9 is taken for food",
        "첫 탐색에서 아무것도 못 찾았을 때의 출력, 먹지 않아도 늘어나는 시간, 빈 리스트의 min()이나 [0], \
         큰 물고기나 9를 먹이로 보는지";
    look_one_swim:
        "how the 9 is found; the starting size; the bounds and the four directions; rows swapped with columns; \
         array sizes and keys at side 20; a distance that is off by one; whether the fish is removed",
        "9의 위치를 찾는 곳, 처음 크기, 범위 검사와 네 방향, 행과 열이 바뀐 곳, N이 20일 때의 배열 크기와 키, \
         1 차이 나는 거리, 먹은 물고기를 지우는지";
    look_equal_size:
        "the starting size; the test for passing (fish <= size); the test for eating (0 < fish < size)",
        "처음 크기, 지나가는 조건(물고기 <= 크기), 먹는 조건(0 < 물고기 < 크기)";
    look_walls:
        "the test for passing; a distance from |Δrow| + |Δcol|; a stack in place of a queue; a limit on the depth",
        "지나가는 조건, |행 차이| + |열 차이|로 구한 거리, 큐 대신 쓴 스택, 탐색 깊이의 제한";
    look_next_meal:
        "whether the queue, the visited cells, the candidates and the least distance are reset; whether the \
         shark moves; whether the 9 and the eaten cell become 0; how the nearest is picked and the time added up",
        "큐와 방문 표시와 후보와 최소 거리의 초기화, 상어의 위치 갱신, 9와 먹은 칸을 0으로 바꾸는지, \
         가장 가까운 물고기를 고르고 시간을 더하는 곳";
    look_cut_off:
        "the distance of a fish that was not reached (0, -1 or \"infinity\"); a loop that runs while any smaller \
         fish is left",
        "닿지 않은 물고기의 거리(0, -1, INF), 작은 물고기가 남아 있는 동안 도는 반복문";
    look_growth:
        "where the meals are counted, compared with the size and reset; whether the search uses the new size; \
         whether a smaller fish is put before a nearer one",
        "먹은 수를 세고 크기와 비교하고 초기화하는 곳, 탐색이 새 크기를 쓰는지, 가까운 것보다 작은 것을 먼저 고르는지";
    look_ties:
        "the order (distance, row, col) in the sort or the comparison; a search that stops before its level is \
         finished; x and y swapped",
        "정렬이나 비교의 (거리, 행, 열) 순서, 같은 거리를 다 보기 전에 멈추는 탐색, x와 y가 바뀐 곳";
    look_big_shark:
        "a 9 that is left in the grid; a cap on the size; tables indexed by size; arrays or counters that are too \
         small for many meals",
        "격자에 남겨 둔 9, 크기의 상한, 크기를 인덱스로 쓰는 배열, 많이 먹으면 모자라는 배열이나 변수";
    look_long_swims:
        "an \"infinity\" below 400; a narrow type for distances; a limit on the depth",
        "400보다 작은 INF, 거리를 담기에 작은 자료형, 탐색 깊이의 제한";

    trying_edits: "trying edits", "고칠 곳 찾는 중";
    looking_past_habits: "looking past a habit", "습관을 빼고 다시 채점 중";
    shrinking: "shrinking", "반례 줄이는 중";
    diagnosing: "diagnosing", "원인 찾는 중";

    odd_spaces:
        "the source has non-breaking or invisible spaces, as code copied from a blog does; they were \
         replaced here, but a judge may refuse them",
        "블로그에서 복사한 코드처럼 소스에 특수 공백이나 보이지 않는 문자가 있습니다. 여기서는 바꿔서 \
         실행했지만 채점 서버에서는 오류가 날 수 있습니다";
    other_language(language):
        "it was built as {language}, which is the language to pick on the judge",
        "{language} 소스로 보고 빌드했습니다. 제출할 때도 이 언어를 고르세요";
    other_dialect(usual, used):
        "it does not compile with {usual}, so {used} was used",
        "{usual} 옵션으로는 컴파일되지 않아서 {used} 옵션을 썼습니다";
    other_main_class(class):
        "{class} was run; Baekjoon wants a class Main, in no package",
        "{class} 클래스를 실행했습니다. 백준에는 package 없이 Main 클래스로 제출해야 합니다";
    older_toolchain(here, judges):
        "this machine has {here} and the judge has {judges}, so a newer feature may be all that fails here",
        "이 컴퓨터는 {here}, 채점 서버는 {judges}입니다. 새 버전의 기능을 써서 여기서만 실패하는 것일 수 있습니다";

    newer_than_the_judges_java:
        "Your JDK compiles this, but the judge's newest Java is 15, which has no records or other later features.",
        "설치된 JDK로는 컴파일되지만 채점 서버의 Java는 15까지여서 record처럼 그 뒤에 나온 기능은 쓸 수 없습니다.";
    does_not_compile_because(message): "it does not compile:\n{message}", "컴파일되지 않습니다:\n{message}";
    no_main_method: "no class has a main method", "main 메서드가 있는 클래스가 없습니다";
    compiler_gave_out(tool): "{tool} ran out of time or memory", "{tool}<이> 시간이나 메모리 제한을 넘었습니다";
    unknown_extension(extensions):
        "the extension is none of {extensions}", "확장자가 {extensions} 중 하나가 아닙니다";
    only_on_windows(name, standard):
        "The judge has no {name}, which comes from Visual Studio. Use {standard}.",
        "{name} 함수는 Visual Studio 전용이어서 채점 서버에는 없습니다. {standard} 함수를 쓰세요.";
    missing_toolchain(language, tools, advice):
        "{language} needs {tools}, which was not found on the PATH.\n{advice}",
        "{language} 소스에는 {tools} 명령이 필요한데, PATH에서 찾지 못했습니다.\n{advice}";
    broken_toolchain(tool, language, said, advice):
        "{tool} fails even on an empty {language} program: {said}\n{advice}",
        "{tool} 명령이 빈 {language} 프로그램도 처리하지 못합니다: {said}\n{advice}";
    install_gcc:
        "Install GCC or Clang. Visual Studio's cl.exe is not used, since the judge has GCC.\n  \
         Windows: MinGW-w64, from https://www.msys2.org or https://winlibs.com\n  \
         macOS: xcode-select --install\n  Debian, Ubuntu: apt install g++",
        "GCC나 Clang을 설치하세요. 채점 서버가 GCC를 쓰므로 Visual Studio의 cl.exe는 쓰지 않습니다.\n  \
         Windows: https://www.msys2.org 또는 https://winlibs.com 에서 MinGW-w64 설치\n  \
         macOS: xcode-select --install\n  Debian, Ubuntu: apt install g++";
    install_python: "Install Python 3 from https://www.python.org", "https://www.python.org 에서 Python 3을 설치하세요";
    install_jdk: "Install a JDK, such as the one from https://adoptium.net", "https://adoptium.net 등에서 JDK를 설치하세요";
    install_node: "Install Node.js from https://nodejs.org", "https://nodejs.org 에서 Node.js를 설치하세요";
    install_rust:
        "Install Rust and its linker as https://rustup.rs says", "https://rustup.rs 의 안내대로 Rust와 링커를 설치하세요";
    cannot_use_scratch(folder, cause):
        "cannot write temporary files in {folder}: {cause}", "{folder}에 임시 파일을 쓸 수 없습니다: {cause}";
    cannot_run(command, cause): "cannot run {command}: {cause}", "{command}<을> 실행할 수 없습니다: {cause}";
    cannot_confine:
        "programs cannot be confined here: that needs Linux 6.2 or later with Landlock, which WSL 2 may also offer",
        "여기서는 프로그램을 격리할 수 없습니다. Landlock이 켜진 Linux 6.2 이상이 필요합니다(WSL 2에서도 될 수 있습니다)";
    source_too_large: "the source is larger than the limit of 1 MiB", "소스가 제한인 1 MiB보다 큽니다";
    interrupted: "interrupted", "중단했습니다";
}
