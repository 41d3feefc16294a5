//! Where two hunts part, and how a search ends.

use crate::phrases;

phrases! {
    the_rule: "the rule", "정답 풀이";
    at_meal(number): "At meal {number}", "{number}<번째> 먹이를 찾을 때";
    at_the_end: "At the end", "마지막에";
    shark_is_at(when, cell, size):
        "{when} the shark is at {cell}, with size {size}.", "{when} 아기 상어는 {cell}에 있고 크기는 {size}입니다.";
    other_size(name, size): "For {name} its size is {size}.", "{name}에서는 크기가 {size}입니다.";
    there_is_a_tie(fish, distance):
        "There is a tie of {fish} fish at distance {distance}.",
        "가장 가까운 먹이가 거리 {distance}에 {fish}마리 있습니다.";
    queue_meets(cells): "The queue meets {cells}.", "BFS는 {cells} 순서로 발견합니다.";
    own_queue_meets(name, cells): "The queue of {name} meets {cells}.", "{name}의 BFS는 {cells} 순서로 발견합니다.";
    paths_are(first, first_path, second, second_path):
        "The path to {first} is {first_path}, and to {second} {second_path}.",
        "{first}까지의 경로는 {first_path}, {second}까지의 경로는 {second_path}입니다.";
    comes_before(words, letters, first, second):
        "The search tries {words} ({letters}), so the path {first} comes before {second}.",
        "방향 순서가 {words}({letters})이므로 {first} 경로가 {second} 경로보다 앞섭니다.";
    up: "up", "위";
    left: "left", "왼쪽";
    right: "right", "오른쪽";
    down: "down", "아래";
    then: ", then ", ", ";
    and_more(cells, more): "{cells} and {more} more", "{cells} 외 {more}마리";
    picks_by_the_rule(name, cell):
        "{name} picks {cell}: the top row, then the left column.",
        "{name}<은> 가장 위, 그중 가장 왼쪽인 {cell}<을> 고릅니다.";
    picks_the_first(name, cell):
        "{name} picks {cell}, the first that the queue met.", "{name}<은> 가장 먼저 발견한 {cell}<을> 고릅니다.";
    picks_in_the_top_row(name, cell):
        "{name} picks {cell}: the top row, then the first that the queue met.",
        "{name}<은> 가장 위, 그중 가장 먼저 발견한 {cell}<을> 고릅니다.";
    picks_the_unbeaten(name, cell):
        "{name} picks {cell}: a fish that it meets later wins only if it is neither lower nor further right.",
        "{name}<은> {cell}<을> 고릅니다. 뒤에 발견한 먹이는 더 아래도 더 오른쪽도 아니어야 고릅니다.";
    picks_by_column(name, cell):
        "{name} picks {cell}: the left column, then the top row.",
        "{name}<은> 가장 왼쪽, 그중 가장 위인 {cell}<을> 고릅니다.";
    picks_the_smallest(name, cell):
        "{name} picks {cell}: the smallest fish, then the top row and the left column.",
        "{name}<은> 크기가 가장 작고, 그중 가장 위, 가장 왼쪽인 {cell}<을> 고릅니다.";
    picks_by_manhattan(name, cell):
        "{name} picks {cell}: the least Manhattan distance, then the top row and the left column.",
        "{name}<은> 맨해튼 거리가 가장 짧고, 그중 가장 위, 가장 왼쪽인 {cell}<을> 고릅니다.";
    picks(name, cell): "{name} picks {cell}.", "{name}<은> {cell}<을> 고릅니다.";
    one_is_cut_off(cell):
        "The edible fish at {cell} is cut off.", "{cell}의 물고기는 먹을 수 있는 크기지만 갈 수 없습니다.";
    several_are_cut_off(cells):
        "The edible fish at {cells} are cut off.", "{cells}의 물고기는 먹을 수 있는 크기지만 갈 수 없습니다.";
    eats(name, fish, cell, seconds):
        "{name} eats the {fish} at {cell}, in {seconds} s.",
        "{name}<은> {seconds}초 만에 {cell}의 크기 {fish} 물고기를 먹습니다.";
    eats_the_nine(name, cell, seconds):
        "{name} eats the left-over 9 at {cell}, in {seconds} s.",
        "{name}<은> {seconds}초 만에 {cell}에 남아 있던 9를 먹습니다.";
    stops_and_answers(name, answer):
        "{name} stops and answers {answer}.", "{name}<은> 멈추고 {answer}<을> 출력합니다.";
    goes_on_for_ever(name): "{name} never ends.", "{name}<은> 무한 루프에 빠집니다.";
    eats_in_turn(name, cells, sum): "{name} eats {cells}: {sum}.", "{name}<은> {cells} 순서로 먹습니다: {sum}";
    eats_many_in_turn(name, cells, count, sum):
        "{name} eats {count} fish, in the order {cells}: {sum}.", "{name}<은> {cells} 순서로 모두 {count}마리를 먹습니다: {sum}";

    stops_on_sight(cell):
        "It stops at the first fish that it meets, {cell}.", "처음 발견한 먹이 {cell}에서 바로 멈춥니다.";
    stopped_too_early(cell):
        "That is too early: {cell} is just as near, and wins the tie.",
        "하지만 거리가 같은 {cell}<을> 먼저 먹어야 합니다.";
    level_is_finished(cell):
        "It finishes the level, and then picks {cell}.", "같은 거리의 칸을 모두 본 뒤 {cell}<을> 고릅니다.";
    first_out_of_the_heap(cell):
        "The first fish to come out of the heap is {cell}.", "힙에서 처음 나온 먹이는 {cell}입니다.";
    least_collected(cell):
        "No nearer fish can turn up, so it takes the heap's least, {cell}.",
        "더 가까운 먹이는 없으므로 힙에서 가장 작은 {cell}<을> 고릅니다.";
    it_picks(cell): "It picks {cell}.", "{cell}<을> 고릅니다.";
    nothing_is_edible: "No fish is smaller than the shark.", "아기 상어보다 작은 물고기가 없습니다.";
    leaves_a_fish(cell): "It leaves the edible fish at {cell}.", "{cell}의 먹이를 먹으러 가지 않습니다.";
    eats_its_own_nine(cell):
        "It takes its own 9 at {cell} for a fish at distance 0.", "{cell}에 적어 둔 자기 자신(9)을 거리 0의 먹이로 여깁니다.";
    the_hunt_ends: "The hunt ends.", "여기서 끝납니다.";
    it_never_ends: "It goes round for ever.", "무한 루프에 빠집니다.";
    mistakes_reason(name, symptom, cause):
        "The mistake in {name}: {symptom}. {cause}", "{name}의 실수: {symptom}. {cause}";
}
