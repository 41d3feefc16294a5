//! Messages that several commands share, and those of the small commands.

use sharklab_words::phrases;

phrases! {
    trait GeneralWords;

    note: "note", "참고";
    warning: "warning", "경고";
    error: "error", "오류";
    advice: "help", "도움말";

    standard_input: "standard input", "표준 입력";
    is_a_folder(name): "{name}: this is a folder, not a file", "{name}: 파일이 아니라 폴더입니다";
    cannot_open(name): "{name}: cannot open it", "{name}: 열 수 없습니다";
    type_a_grid(key):
        "type or paste a grid: its side, then its rows. {key} ends the input",
        "N과 격자의 각 행을 입력하거나 붙여 넣으세요. 입력을 끝내려면 {key} 키를 누르세요";
    help_encoding:
        "The encoding of files that have no byte-order mark, such as cp949 or windows-1252 [default: utf-8]",
        "BOM이 없는 파일의 인코딩. 예: cp949, windows-1252 [기본값: utf-8]";
    unknown_encoding:
        "give a name such as utf-8, cp949, windows-1252 or utf-16le",
        "utf-8, cp949, windows-1252, utf-16le 같은 이름을 적으세요";
    name_the_encoding(fact):
        "{fact}; name the encoding, as with --encoding cp949 or --encoding windows-1252",
        "{fact}. --encoding cp949나 --encoding windows-1252처럼 인코딩을 지정하세요";
    undecoded_name(path): "{path}: the name could not be decoded", "{path}: 이름을 글자로 읽을 수 없습니다";
    several_grids(name):
        "{name}: there are several grids, and this command takes one",
        "{name}: 격자가 여러 개인데, 이 명령은 하나만 받습니다";
    program_for_a_grid(name):
        "{name} is a program, not a grid.\n\
         To time it: sharklab compare --program {name}\n\
         To judge it: sharklab check {name}",
        "{name}<은> 격자가 아니라 프로그램입니다.\n\
         속도를 재려면: sharklab compare --program {name}\n\
         채점하려면: sharklab check {name}";

    cannot_read(path): "cannot read {path}", "{path}<을> 읽을 수 없습니다";
    cannot_read_folder(path): "cannot read the folder {path}", "{path} 폴더를 읽을 수 없습니다";
    cannot_write(path): "cannot write {path}", "{path}에 쓸 수 없습니다";
    cannot_print(cause): "cannot write to standard output: {cause}", "표준 출력에 쓸 수 없습니다: {cause}";
    cannot_make_folder(path): "cannot make the folder {path}", "{path} 폴더를 만들 수 없습니다";
    is_read_only: "it is read-only", "읽기 전용 파일입니다";
    not_a_regular_file: "it is not a regular file", "일반 파일이 아닙니다";
    already_exists(path):
        "{path} exists; nothing was written. Use --force to replace it",
        "{path}<이> 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요";
    is_the_input(path):
        "{path} is the input; name another file with -o", "{path}<은> 입력 파일입니다. -o에 다른 파일을 지정하세요";
    writing: "writing", "저장 중";
    wrote(path): "wrote {path}", "{path} 파일을 저장했습니다";
    wrote_tests(tests, folder): "wrote {tests} to {folder}", "{folder} 폴더에 {tests}<을> 저장했습니다";

    beyond_the_problem(name, side):
        "{name}: side {side} is beyond the problem's limits of 2 to 20, so a right solution may fail on it",
        "{name}: N이 {side}<으로> 문제의 제한(2 이상 20 이하)을 벗어나므로, 맞는 풀이도 틀릴 수 있습니다";

    order_is_unused:
        "--order applies only to naive, first-found, row-and-column and ignores-column",
        "--order는 naive, first-found, row-and-column, ignores-column에만 쓸 수 있습니다";
    pops_need_motion:
        "--pops works in the terminal, or with -o and a .gif or .html file", "--pops는 터미널이나 .gif, .html 파일에만 쓸 수 있습니다";
    order_needs_naive: "--order applies only to --variant naive", "--order는 --variant naive에만 쓸 수 있습니다";
    cap_is_unused: "--cap applies only to distance-cap", "--cap은 distance-cap에만 쓸 수 있습니다";
    limits_are_unused:
        "--time-limit and --memory-limit apply only to a program",
        "--time-limit과 --memory-limit은 프로그램에만 쓸 수 있습니다";

    variant_is_wrong(name):
        "{name} is wrong on some grids; `sharklab counterexample` shows why",
        "{name}<은> 일부 격자에서 틀립니다. 이유는 `sharklab counterexample`로 볼 수 있습니다";
    variant_is_slow(name):
        "{name} is slow on a grid this large; try the default variant",
        "{name}<은> 이렇게 큰 격자에서는 느립니다. 기본 알고리즘을 써 보세요";
    would_have_grown(size, eaten):
        "--eaten must be less than the size: a shark of size {size} that has had {eaten} meals has grown already",
        "--eaten은 크기보다 작아야 합니다. 크기 {size}인 상어는 {eaten}마리를 먹었다면 이미 커졌습니다";
    traced_meal(number, fish, cell, seconds, clock, size):
        "meal {number}: eats the {fish} at {cell} after {seconds} s; clock {clock}, size {size}",
        "{number}<번째> 먹이: {cell}의 크기 {fish} 물고기, 이동 {seconds}초, 누적 {clock}초, 상어 크기 {size}";

    rebuilding(seed): "rebuilding from seed {seed}", "시드 {seed}<으로> 다시 만드는 중입니다";
    is_valid(name): "{name}: valid", "{name}: 올바른 형식입니다";
    invalid: "invalid", "형식 오류";

    yes: "yes", "예";
    no: "no", "아니요";
    is_right: "right", "항상 맞음";
    how_it_searches: "how it searches", "탐색 방법";
    what_it_makes: "what it makes", "만드는 격자";
    mistake: "mistake", "실수";
    samples_catch_it: "samples catch it", "예제로 잡힘";
    what_it_does: "what it does", "증상";
}
