//! The descriptions of the variants, the presets and the mistakes. They are constants, because the
//! tables that hold them are.

use crate::Text;

/// A mistake: what the program does, what in the code makes it do so, and how to mend it.
#[derive(Clone, Copy, Debug)]
pub struct MistakeTexts {
    pub name: &'static str,
    pub symptom: Text,
    pub cause: Text,
    pub fix: Text,
}

macro_rules! summaries {
    ($($name:ident: $english:literal, $korean:literal;)+) => {
        $(pub const $name: Text = Text::new($english, $korean);)+

        #[test]
        fn every_summary_is_translated() {
            $($name.assert_translated();)+
        }
    };
}

/// Each entry starts with its name on the command line, and the Korean gloss for that.
macro_rules! mistakes {
    ($($name:ident($typed:literal, $gloss:literal) { $($part:ident: $english:literal, $korean:literal;)+ })+) => {
        $(pub const $name: MistakeTexts = MistakeTexts { name: $typed, $($part: Text::new($english, $korean)),+ };)+

        pub(crate) const MISTAKE_TEXTS: &[Text] = &[$($name.symptom, $name.cause),+];
        pub(crate) const MISTAKE_GLOSSES: &[(&str, &str)] = &[$(($typed, $gloss)),+];

        #[test]
        fn every_mistake_is_translated() {
            $($($name.$part.assert_translated();)+)+
        }
    };
}

summaries! {
    LEVEL_ORDER:
        "Finishes the first level that holds food, and takes its least (row, col)",
        "먹이를 처음 찾은 거리의 칸을 모두 탐색한 뒤 (행, 열)이 가장 작은 것을 고름";
    HEAP:
        "Collects the fish it meets in a heap keyed (distance, row, col)",
        "만난 물고기를 (거리, 행, 열) 순서의 힙에 모음";
    HEAP_FRONTIER: "Uses that heap as the frontier itself", "큐 대신 그 힙으로 탐색함";
    DISTANCE_MAP:
        "Floods everything for each meal, then picks",
        "먹이를 찾을 때마다 모든 칸의 거리를 구한 뒤 고름";
    NAIVE:
        "Eats the first fish it meets, in a direction order",
        "방향 순서대로 탐색하다 처음 만난 물고기를 먹음";
    BITBOARD:
        "Rows of bits, and no path search after the 14th meal",
        "행을 비트로 다루고, 14마리를 먹은 뒤에는 경로를 탐색하지 않음";
    BIT_SLICED:
        "256 hunts at once, with one bit of every cell for each",
        "격자마다 각 칸의 비트 하나를 써서 256개를 한 번에 계산함";

    MIXED: "Draws on all the others", "다른 프리셋을 골고루 섞음";
    UNIFORM: "Every cell drawn evenly from 0–6", "모든 칸을 0–6에서 고르게 뽑음";
    FEAST: "About 90% full, and the shark clears it", "약 90%가 물고기이고, 상어가 모두 먹음";
    SPARSE: "About 10% full", "약 10%가 물고기";
    TIES: "Several nearest fish at once", "가장 가까운 물고기가 여러 마리";
    CUT_OFF: "Edible fish that cannot be reached", "먹을 수 있지만 갈 수 없는 물고기가 있음";
    MAZE: "Paths much longer than the straight line", "직선 거리보다 훨씬 긴 경로";
    CORRIDOR: "Very long swims along one winding passage", "구불구불한 외길을 따라 아주 멀리 이동";
}

mistakes! {
    STOPS_IF_ANY_CUT_OFF("stops-if-any-cut-off", "일부 막히면 끝냄") {
        symptom: "Ends the hunt as soon as any edible fish is cut off",
            "갈 수 없는 먹이가 하나라도 있으면 바로 끝냅니다";
        cause: "The loop over the edible fish takes one failed search for the end of the hunt.",
            "먹이를 하나씩 확인하다가 탐색이 한 번 실패하면 더 먹을 것이 없다고 판단합니다.";
        fix: "Skip a fish that cannot be reached, and stop only when none can be.",
            "갈 수 없는 물고기는 건너뛰고, 갈 수 있는 먹이가 하나도 없을 때만 멈추세요.";
    }
    FORGETS_CUT_OFF("forgets-cut-off", "막혔던 먹이를 잊음") {
        symptom: "Never eats a fish that it has once seen cut off",
            "한 번 갈 수 없었던 물고기는 끝까지 먹지 않습니다";
        cause: "A fish is dropped from the list when a search fails, but walls open as the shark grows.",
            "탐색에 실패한 물고기를 목록에서 지웁니다. 하지만 상어가 커지면 막혔던 길이 열립니다.";
        fix: "Drop a fish only when it is eaten, and look at all the others for each meal.",
            "먹은 물고기만 지우고, 나머지는 먹을 때마다 다시 확인하세요.";
    }
    HANGS_IF_ANY_CUT_OFF("hangs-if-any-cut-off", "일부 막히면 안 끝남") {
        symptom: "Never ends once any edible fish is cut off",
            "갈 수 없는 먹이가 하나라도 있으면 무한 루프에 빠집니다";
        cause: "The search for one fish runs until it arrives, and for this one it never does.",
            "물고기에 도착할 때까지 탐색하는데, 이 물고기에는 영원히 도착하지 못합니다.";
        fix: "Mark each cell as visited when it joins the queue, and end the search when the queue is empty.",
            "칸을 큐에 넣을 때 방문 표시를 하고, 큐가 비면 탐색을 끝내세요.";
    }
    HANGS_IF_ALL_CUT_OFF("hangs-if-all-cut-off", "모두 막히면 안 끝남") {
        symptom: "Never ends when edible fish remain and all are cut off",
            "남은 먹이에 모두 갈 수 없으면 무한 루프에 빠집니다";
        cause: "The main loop runs while an edible fish exists, not while one can be reached.",
            "먹이에 갈 수 있는 동안이 아니라, 먹이가 남아 있는 동안 반복합니다.";
        fix: "Leave the main loop when a search finds no fish.",
            "탐색에서 물고기를 찾지 못하면 반복문을 빠져나오세요.";
    }
    MINUS_ONE_WINS("minus-one-wins", "거리 −1을 고름") {
        symptom: "Takes a cut-off fish for the nearest, at distance −1",
            "갈 수 없는 물고기를 거리 −1의 가장 가까운 먹이로 여깁니다";
        cause: "The distance map marks cells that were not reached with −1, which is less than every real distance.",
            "거리 배열에서 가지 못한 칸을 −1로 두는데, −1은 어떤 실제 거리보다도 작습니다.";
        fix: "Leave out the fish whose distance is −1 before taking the least.",
            "최솟값을 고르기 전에 거리가 −1인 물고기를 제외하세요.";
    }
    ZERO_IF_CUT_OFF("zero-if-cut-off", "막히면 0 출력") {
        symptom: "Prints 0 when cut-off fish remain at the end",
            "마지막에 갈 수 없는 먹이가 남으면 0을 출력합니다";
        cause: "A failed search is taken to mean that the shark could eat nothing at all.",
            "탐색이 실패하면 상어가 한 마리도 먹지 못했다고 판단합니다.";
        fix: "Print the seconds swum so far, however the hunt ends.",
            "어떻게 끝나든 그때까지 이동한 시간을 출력하세요.";
    }
    FIRST_FOUND("first-found", "처음 만난 먹이") {
        symptom: "Eats the first fish met, in one of 24 direction orders",
            "24가지 방향 순서 중 하나로 탐색해 처음 만난 물고기를 먹습니다";
        cause: "The direction order is trusted to break ties, but a queue orders a level by path, not by position.",
            "방향 순서가 우선순위를 정해 준다고 믿지만, 큐는 같은 거리의 칸을 위치가 아니라 경로 순서로 꺼냅니다.";
        fix: "Finish the level, collect its edible fish, and take the least (row, col).",
            "같은 거리의 칸을 모두 탐색해 먹이를 모은 뒤, (행, 열)이 가장 작은 것을 고르세요.";
    }
    COLUMN_FIRST("column-first", "열부터 비교") {
        symptom: "Breaks ties by column, then row", "거리가 같으면 행보다 열을 먼저 비교합니다";
        cause: "Fish are compared by (x, y), and x is the column.",
            "물고기를 (x, y)로 비교하는데, x가 열입니다.";
        fix: "Compare by (distance, row, col): the top row wins before the left column.",
            "(거리, 행, 열) 순서로 비교하세요. 가장 위가 가장 왼쪽보다 먼저입니다.";
    }
    SMALLER_FISH_FIRST("smaller-fish-first", "크기부터 비교") {
        symptom: "Breaks ties by fish size, then position",
            "거리가 같으면 위치보다 물고기 크기를 먼저 비교합니다";
        cause: "The fish's size comes before its position in the key that is sorted.",
            "정렬 기준에서 물고기의 크기가 위치보다 앞에 있습니다.";
        fix: "Compare by (distance, row, col) alone: size only decides what is edible.",
            "(거리, 행, 열)로만 비교하세요. 크기는 먹을 수 있는지만 정합니다.";
    }
    START_BLOCKS("start-blocks", "9가 길을 막음") {
        symptom: "Leaves the 9 as a fish of size 9: a wall until size 9, eaten from size 10",
            "9를 물고기로 남겨 두어, 크기가 9보다 작을 때는 막히고 10부터는 먹습니다";
        cause: "The shark's starting cell is never cleared.", "아기 상어의 시작 칸을 비우지 않습니다.";
        fix: "Set that cell to 0 when you read the grid.", "입력을 읽을 때 그 칸을 0으로 바꾸세요.";
    }
    START_EDIBLE("start-edible", "남은 9를 먹음") {
        symptom: "Leaves the 9, swims through it, and eats it from size 10",
            "9를 남겨 둔 채 지나다니다가 크기 10부터 먹습니다";
        cause: "The 9 is let through as a special case, but it is still a fish to a shark that has outgrown it.",
            "9를 예외로 지나가게 했지만, 상어가 9보다 커지면 그 칸을 물고기로 봅니다.";
        fix: "Set that cell to 0 when you read the grid, and drop the special case.",
            "입력을 읽을 때 그 칸을 0으로 바꾸고, 예외 처리는 지우세요.";
    }
    EATS_ITSELF("eats-itself", "자기 자신을 먹음") {
        symptom: "Moves the 9 with the shark, which from size 10 eats it for ever",
            "9를 상어와 함께 옮기다가 크기 10부터 자기 자신을 끝없이 먹습니다";
        cause: "The shark is written into the grid as 9, and at size 10 that is an edible fish at distance 0.",
            "상어를 격자에 9로 적어 두는데, 크기가 10이 되면 그것이 거리 0의 먹이가 됩니다.";
        fix: "Keep the shark's position in variables, and write 0 where it eats.",
            "상어의 위치는 변수에 따로 두고, 먹은 칸에는 0을 적으세요.";
    }
    IGNORES_WALLS("ignores-walls", "큰 물고기를 통과") {
        symptom: "Picks the fish by Manhattan distance, and charges that",
            "맨해튼 거리로 물고기를 고르고 그 거리를 더합니다";
        cause: "The distance is taken to be |Δrow| + |Δcol|, as if larger fish did not block.",
            "더 큰 물고기가 길을 막지 않는 것처럼 거리를 |행 차이| + |열 차이|로 계산합니다.";
        fix: "Find distances with a breadth-first search that avoids larger fish.",
            "더 큰 물고기를 피해 가는 BFS로 거리를 구하세요.";
    }
    CHARGES_MANHATTAN("charges-manhattan", "맨해튼 거리를 더함") {
        symptom: "Picks the right fish, but charges the Manhattan distance",
            "물고기는 맞게 고르지만 맨해튼 거리를 더합니다";
        cause: "The clock advances by |Δrow| + |Δcol|, although the path went round a wall.",
            "큰 물고기를 돌아서 갔는데도 시간에는 |행 차이| + |열 차이|만 더합니다.";
        fix: "Add the distance that the search found.", "탐색으로 구한 거리를 더하세요.";
    }
    DISTANCE_CAP("distance-cap", "INF가 작음") {
        symptom: "Ignores fish more than K steps away", "K칸보다 멀리 있는 물고기를 무시합니다";
        cause: "The \"infinity\" that the least distance starts from is too small: a path can wind over most of the grid.",
            "최소 거리의 초깃값(INF)이 너무 작습니다. 경로는 격자의 대부분을 돌아갈 수도 있습니다.";
        fix: "Start from a distance above N × N, or from no fish at all.",
            "초깃값을 N × N보다 크게 잡거나, \"아직 물고기 없음\"에서 시작하세요.";
    }
    EQUAL_BLOCKS("equal-blocks", "같은 크기에 막힘") {
        symptom: "Treats a fish of the shark's own size as a wall", "상어와 크기가 같은 물고기를 벽으로 여깁니다";
        cause: "Entering a cell is tested with <, like eating.",
            "지나갈 수 있는지도 먹을 때처럼 <로 검사합니다.";
        fix: "Enter when fish <= size, and eat when 0 < fish < size.",
            "물고기 <= 상어이면 지나가고, 0 < 물고기 < 상어이면 먹으세요.";
    }
    COUNTER_NOT_RESET("counter-not-reset", "먹은 수 초기화 누락") {
        symptom: "Goes on counting meals after growing", "커진 뒤에도 먹은 수를 이어서 셉니다";
        cause: "The meal count is not set back, so from size 3 on the shark grows at every meal.",
            "먹은 수를 초기화하지 않아서, 크기 3부터는 한 마리 먹을 때마다 커집니다.";
        fix: "Set the count to 0 each time the shark grows.", "상어가 커질 때마다 먹은 수를 0으로 되돌리세요.";
    }
    STARTS_AT_ONE("starts-at-one", "크기 1로 시작") {
        symptom: "Starts the shark at size 1", "아기 상어의 크기를 1로 시작합니다";
        cause: "The first size is 1, at which no fish is edible. Any other bug that always gives 0, \
                such as a clock that never advances, looks the same from outside.",
            "처음 크기가 1이면 어떤 물고기도 먹을 수 없습니다. 시간을 더하지 않는 것처럼 항상 0이 나오는 \
             다른 버그도 겉으로는 똑같아 보입니다.";
        fix: "Start at size 2.", "크기 2에서 시작하세요.";
    }
    ZERO_WINS("zero-wins", "거리 0을 고름") {
        symptom: "Eats a cut-off fish at distance 0", "갈 수 없는 물고기를 거리 0으로 보고 먹습니다";
        cause: "0 stands for \"no path\", and so it wins as the least distance.",
            "길이 없다는 뜻으로 쓴 0이 가장 작은 거리로 뽑힙니다.";
        fix: "Skip every fish that the search did not reach.", "탐색이 닿지 않은 물고기는 건너뛰세요.";
    }
    GROWS_LATE("grows-late", "늦게 커짐") {
        symptom: "Grows one meal late", "한 마리를 더 먹고 나서야 커집니다";
        cause: "The count has to pass the size, or is compared before it is raised.",
            "먹은 수가 크기를 넘어야 커지거나, 먹은 수를 늘리기 전에 비교합니다.";
        fix: "Count the meal first, and grow as soon as the count equals the size.",
            "먹은 수를 먼저 늘리고, 크기와 같아지면 바로 크기를 키우세요.";
    }
    COUNTS_FISH_SIZE("counts-fish-size", "크기만큼 셈") {
        symptom: "Counts a fish of size 3 as three meals", "크기가 3인 물고기를 세 마리로 셉니다";
        cause: "The fish's size is added to the count of meals.", "먹은 수에 물고기의 크기를 더합니다.";
        fix: "Add 1 for every fish, whatever its size.", "크기와 상관없이 한 마리마다 1을 더하세요.";
    }
    EATS_OWN_SIZE("eats-own-size", "같은 크기도 먹음") {
        symptom: "Eats fish of its own size", "크기가 같은 물고기도 먹습니다";
        cause: "One comparison serves both for passing and for eating.", "지나가는 조건과 먹는 조건에 같은 비교를 씁니다.";
        fix: "Swim through a fish of the same size, but eat only smaller ones.",
            "크기가 같은 물고기는 지나가기만 하고, 더 작은 물고기만 먹으세요.";
    }
    ROW_AND_COLUMN("row-and-column", "행·열 동시 비교") {
        symptom: "In a tie, prefers a fish only if it is neither lower nor further right",
            "거리가 같을 때 행과 열이 모두 작거나 같아야만 후보를 바꿉니다";
        cause: "The row and the column are joined by \"and\", so a higher fish further right loses.",
            "행과 열의 조건을 and로 묶어서, 더 위에 있어도 오른쪽에 있는 물고기는 뽑히지 않습니다.";
        fix: "Compare the rows first, and the columns only if the rows are equal.",
            "행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.";
    }
    MANHATTAN_BREAKS_TIES("manhattan-breaks-ties", "맨해튼 거리 우선") {
        symptom: "In a tie, prefers the least Manhattan distance", "거리가 같을 때 맨해튼 거리가 짧은 물고기를 고릅니다";
        cause: "|Δrow| + |Δcol| comes before the row in the key that is sorted.",
            "정렬 기준에서 |행 차이| + |열 차이|가 행보다 앞에 있습니다.";
        fix: "Compare by (distance, row, col) alone.", "(거리, 행, 열)로만 비교하세요.";
    }
    MANHATTAN_LIMIT("manhattan-limit", "돌아가면 포기") {
        symptom: "Gives up when the way is longer than the Manhattan distance", "맨해튼 거리보다 멀리 돌아가야 하면 포기합니다";
        cause: "The least |Δrow| + |Δcol| limits the depth of the search, but a path round a wall is longer.",
            "가장 작은 |행 차이| + |열 차이|까지만 탐색하는데, 큰 물고기를 돌아가는 길은 그보다 깁니다.";
        fix: "Search until a level holds an edible fish, or the queue is empty.",
            "먹을 물고기가 나오거나 큐가 빌 때까지 탐색하세요.";
    }
    IGNORES_COLUMN("ignores-column", "열 비교 누락") {
        symptom: "In a tie, takes the top row but forgets the column", "거리가 같을 때 행만 비교하고 열은 비교하지 않습니다";
        cause: "Only the rows are compared, so the direction order picks among the fish of one row.",
            "행만 비교하므로, 같은 행의 물고기 중에서는 방향 순서에 따라 먼저 만난 것이 뽑힙니다.";
        fix: "If the rows are equal, take the smaller column.", "행이 같으면 열이 더 작은 것을 고르세요.";
    }
}
