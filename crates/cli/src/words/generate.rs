//! `gen` for a purpose.

use sharklab_words::phrases;

phrases! {
    trait GenerateWords;

    budget_is_unused:
        "--budget applies only with --where, --breaks or --maximize", "--budget은 --where, --breaks, --maximize와 함께만 쓸 수 있습니다";
    too_many_maxima(limit): "with --maximize, --count is limited to {limit}", "--maximize와 함께 쓸 때 --count는 {limit} 이하여야 합니다";
    too_many_to_hold(cells, limit):
        "these grids would have {cells} in all, and with a condition the limit is {limit}; lower --count",
        "격자가 모두 {cells}인데 조건이 있을 때의 제한은 {limit}칸입니다. --count를 줄이세요";
    too_many_files(limit):
        "--all writes at most {limit} tests to a folder; add a condition, or leave out --out",
        "--all은 폴더에 테스트를 {limit}개까지만 저장합니다. 조건을 더하거나 --out을 빼세요";

    grids_repeat(preset, side, drawn, different):
        "{preset}, side {side}: some grids repeat (different grids among the first {drawn}: {different})",
        "{preset}, N = {side}: 같은 격자가 반복됩니다. 처음 {drawn}개 중 서로 다른 것은 {different}개뿐입니다";

    searching: "searching", "찾는 중";
    writing_what_was_found:
        "interrupted; writing the grids that were found. Ctrl-C again stops that too",
        "중단했습니다. 찾은 격자를 저장하는 중이며, Ctrl-C를 다시 누르면 저장도 멈춥니다";
    best_so_far(best): "best so far {best}", "지금까지의 최댓값 {best}";
    drawn_and_searched(preset, side, drawn, searched, tries):
        "{preset}, side {side}: {drawn} drawn from the preset and {searched} searched for, after {tries}",
        "{preset}, N = {side}: {tries}<을> 확인해 프리셋에서 {drawn}개, 탐색으로 {searched}개를 찾았습니다";
    reached(fact, value, side, tries, presets):
        "{fact} reached {value} at side {side}, after {tries}; {presets}.\n\
         That is a lower bound: a larger --budget or another --seed may find more",
        "N = {side}에서 {tries}<을> 확인해 {fact} 값 {value}<을> 얻었습니다. {presets}.\n\
         이 값은 하한입니다. --budget을 늘리거나 --seed를 바꾸면 더 큰 값이 나올 수 있습니다";
    best_of_the_presets(drawn, best): "the best of {drawn} from the presets has {best}", "프리셋 격자 {drawn}개 중 최댓값은 {best}입니다";
    no_preset_grid_fits(drawn):
        "none of {drawn} from the presets meets the conditions", "프리셋 격자 {drawn}개 중에는 조건에 맞는 것이 없습니다";
    found_only(found, wanted, side): "found {found} of {wanted} of side {side}", "N이 {side}인 {wanted} 중 {found}개만 찾았습니다";
    with_demands(text, demands): "{text} with {demands}", "{text}(조건: {demands})";
    what_was_tried(text, drawn, searched):
        "{text}, after drawing {drawn} and searching {searched} more. There may be no more: --all settles \
         that at a small side, and --budget searches longer",
        "{text}. 프리셋에서 {drawn}개를 뽑고 {searched}개를 더 탐색했습니다. 더는 없을 수도 있습니다. N이 작으면 \
         --all로 확인할 수 있고, --budget을 늘리면 더 오래 찾습니다";
    all_there_are(side, grids, tried):
        "side {side} has {grids} that fit, of {tried} tried", "N = {side}: 확인한 {tried}개 중 조건에 맞는 것은 {grids}입니다";
    none_of_all(side, demands, grids):
        "no grid of side {side} has {demands}; that is after trying all {grids} that could",
        "N이 {side}인 격자 중에는 조건({demands})에 맞는 것이 없습니다. 가능한 {grids}<을> 모두 확인했습니다";
}
