//! `verify`, and what every command says of a variant that fails.

use sharklab_words::phrases;

phrases! {
    trait VerifyWords;

    name_is_taken(name):
        "there is already a variant or a mistake called {name}; rename yours",
        "{name}<은> 이미 있는 알고리즘이나 실수의 이름입니다. 다른 이름을 쓰세요";
    above_max_side(name, max_side, side):
        "{name} takes sides up to {max_side}, and this grid has side {side}",
        "{name}<은> N이 {max_side} 이하인 격자만 풉니다. 이 격자는 N이 {side}입니다";
    has_no_meals(name):
        "{name} gives only totals, and this needs a variant with a search",
        "{name}<은> 답만 계산합니다. 여기에는 먹이를 하나씩 찾는 알고리즘이 필요합니다";
    up_to_side(side): "up to side {side}", "N은 {side} 이하";
    totals_only: "totals only", "답만 계산";
    left_out_above_max_side(name, side, grids):
        "{name} takes sides up to {side}, and was left out of {grids}.",
        "{name}<은> N이 {side} 이하인 격자만 풀기 때문에 {grids}에서 제외했습니다.";
    right_variants_agree_on_totals(command):
        "The right variants agree on the total of each grid that they ran. `{command} verify` tries harder ones.",
        "정답 알고리즘들이 실행한 격자에서는 답이 모두 같습니다. 더 어려운 격자는 `{command} verify`로 확인하세요.";
    total_is_wrong(name, got, expected): "{name} answers {got}, not {expected}.", "{name}의 답이 {expected}<이> 아니라 {got}입니다.";
    verifying(name): "verifying {name}", "{name} 검증 중";
    cannot_start_child: "cannot start the process in which a variant runs", "알고리즘을 실행할 프로세스를 시작할 수 없습니다";
    help_verify_files: "Also verify on the grids of these files", "이 파일들의 격자로도 검증합니다";
    help_verify_seed:
        "Go on with random grids of this seed [default with --time: a new one]",
        "이 시드의 무작위 격자로 계속 검증합니다 [--time을 주면 기본값: 새 시드]";
    help_verify_time:
        "Go on with new random grids for this long, for each variant",
        "알고리즘마다 이 시간 동안 새 무작위 격자로 계속 검증합니다";
    is_right_on(name, grids): "{name}: right on {grids}", "{name}: {grids}에서 모두 맞았습니다";
    is_right_up_to(name, side, grids):
        "{name}: right up to side {side}, on {grids}", "{name}: N이 {side} 이하인 {grids}에서 모두 맞았습니다";
    covered(names, what): "Covered for {names}: {what}.", "{names} 검증 범위: {what}";
    covered_figures(side, swim, level, meals):
        "sides up to {side}, a swim of {swim} steps, a level of {level} cells, a hunt of {meals} meals",
        "N은 {side}까지, 한 번에 이동한 거리 {swim}, 같은 거리의 칸 {level}개, 먹이 {meals}마리";
    covered_start_size(size): "starting sizes up to {size}", "처음 크기는 {size}까지";
    covered_seed(seed): "new grids of seed {seed}", "시드 {seed}의 새 격자";
    starts_grown(size, eaten):
        "The shark starts grown, as with `solve --start-size {size} --eaten {eaten}`.",
        "상어가 자란 상태에서 시작합니다(`solve --start-size {size} --eaten {eaten}`).";
    an_overrun: "a write outside its memory", "메모리 범위 밖에 씁니다";
    wrote_outside_a_block(name, bytes):
        "{name} wrote outside a block of {bytes} bytes on the heap.",
        "{name}<이> 힙에 있는 {bytes}바이트 블록의 범위 밖에 썼습니다.";
    fails_as_documented(name):
        "{name}: a wrong meal, as expected of the documented wrong answer",
        "{name}: 먹는 순서가 틀립니다. 일부러 남겨 둔 오답 풀이이므로 예상한 결과입니다";
    fails_in_family(name, deed, family): "{name}: {deed}, among the grids of {family}", "{name}: {family} 격자에서 {deed}";
    a_wrong_meal: "a wrong meal", "먹는 순서가 틀립니다";
    a_wrong_total: "a wrong total", "답이 틀립니다";
    a_panic: "a panic or an abort", "패닉이 나거나 비정상 종료합니다";
    a_hang: "a hang", "끝나지 않습니다";
    was_skipped(families): "It is slow, so these were skipped: {families}.", "느려서 다음 격자는 건너뛰었습니다: {families}";
    family_from_side(family, side): "{family} from side {side}", "{family}(N이 {side} 이상)";

    the_grid(size): "The grid, {size}", "{size} 격자";
    the_shrunk_grid(size): "The grid, shrunk to {size}", "{size}<으로> 줄인 격자";
    grid_is_saved(grid, path): "{grid}, is saved as {path}.", "{grid}<을> {path}에 저장했습니다.";
    swims_to(name, cell, distance):
        "{name} swims to {cell}, at distance {distance}.", "{name}<은> 거리 {distance}의 {cell}<으로> 갑니다.";
    finds_no_fish(name): "{name} finds no fish.", "{name}<은> 먹이를 찾지 못합니다.";
    aborted(name, status): "{name} ended its process ({status}).", "{name}<이> 프로세스를 끝냈습니다({status}).";
    did_not_end(name, seconds): "{name} had not ended after {seconds} s.", "{name}<은> {seconds}초가 지나도 끝나지 않았습니다.";
    not_wrong_again(name):
        "{name} failed once, and then not again. It may keep something from one hunt to the next.",
        "{name}<은> 한 번 실패했다가 다시 실행하니 성공했습니다. 앞 격자의 상태가 남아 있을 수 있습니다.";
}
