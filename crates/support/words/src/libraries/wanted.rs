//! Why grids with some property cannot be looked for.

use crate::phrases;

phrases! {
    unknown_fact(name):
        "there is no fact '{name}'. The facts are answer, meals, fish, final-size, longest-swim, ties, \
         work:VARIANT and error:NAME",
        "'{name}' 항목은 없습니다. answer, meals, fish, final-size, longest-swim, ties, work:VARIANT, \
         error:NAME 중에서 고르세요";
    unknown_subject(name): "there is no variant or mistake called '{name}'", "'{name}' 알고리즘이나 실수는 없습니다";
    bad_condition:
        "give a fact, then >=, <=, >, < or =, and then a whole number that it can meet, as in \"fish<=4\". \
         A shell needs the quotes",
        "\"fish<=4\"처럼 항목, 부등호(>=, <=, >, <, =), 가능한 정수를 차례로 적으세요. 셸에서는 따옴표가 필요합니다";
    impossible_conditions(side, conditions):
        "no grid of side {side} can have {conditions}", "N이 {side}인 격자는 조건({conditions})을 만족할 수 없습니다";
    reports_no_work(name): "{name} reports no work to its observer", "{name}<은> 연산 수를 알려 주지 않습니다";
    too_large_to_search(limit):
        "grids are looked for only at sides from 1 to {limit}", "조건에 맞는 격자는 N이 1 이상 {limit} 이하일 때만 찾습니다";
    too_large_for(name, limit): "{name} is too slow above side {limit}", "{name}<은> N이 {limit}보다 크면 너무 느립니다";
    takes_sides_up_to(name, limit): "{name} takes sides up to {limit}", "{name}<은> N이 {limit} 이하인 격자만 풉니다";
    countless_grids: "countless grids", "셀 수 없이 많은 격자";
    too_many_to_try(grids, limit):
        "that would try {grids}, and at this side the limit is {limit}; lower the side, or limit the fish",
        "{grids}<을> 확인해야 하는데 이 N에서는 {limit}개까지만 됩니다. N이나 물고기의 수를 줄이세요";
    panicked(name, place, message): "{name} panicked at {place}: {message}", "{name}의 {place}에서 패닉이 났습니다: {message}";
}
