//! Reading and making grids.

use std::io::{self, ErrorKind};

use crate::Lang;
use crate::phrases;

phrases! {
    grid_number(number): "grid {number}", "{number}<번째> 격자";
    line_and_column(line, column): "line {line}, column {column}", "{line}번째 줄 {column}번째 글자";
    on_line(line, message): "line {line}: {message}", "{line}번째 줄: {message}";
    skipped_text(text): "skipped the text \"{text}\"", "\"{text}\" 부분은 건너뛰었습니다";
    skipped_cells(text):
        "skipped \"{text}\", which could be part of a grid", "\"{text}\" 부분은 격자의 일부일 수도 있지만 건너뛰었습니다";
    skipped_date(text):
        "skipped \"{text}\" as a date or a score; if it is a grid, write it with brackets, as in [[1,0],[0,9]]",
        "\"{text}\" 부분은 날짜나 점수로 보고 건너뛰었습니다. 격자라면 [[1,0],[0,9]]처럼 대괄호로 적으세요";
    undecoded: "some bytes could not be decoded", "글자로 읽을 수 없는 바이트가 있습니다";
    picked_out(grids, lines):
        "picked {grids} out of other text, on lines {lines}", "다른 내용 사이에서 {grids}<을> 찾았습니다({lines}번째 줄)";
    picked_out_on_one_line(grids, line):
        "picked {grids} out of other text, on line {line}", "다른 내용 사이에서 {grids}<을> 찾았습니다({line}번째 줄)";
    skipped_table: "skipped a table that is not a board", "격자가 아닌 표는 건너뛰었습니다";
    read_as_cells:
        "the first row and column were read as cells; if they only number the others, remove them",
        "첫 행과 첫 열도 칸으로 읽었습니다. 행과 열의 번호라면 지우세요";
    stated_answer_is_wrong(grid, stated, right):
        "the answer to grid {grid} is given as {stated}, but the right one is {right}",
        "{grid}<번째> 격자의 답이 {stated}<으로> 적혀 있지만 정답은 {right}입니다";
    read_as_whole_grid(side):
        "read this line as a whole {side}×{side} grid", "이 줄을 {side}×{side} 격자 전체로 읽었습니다";

    binary_data: "this is binary data, not text", "텍스트가 아니라 바이너리 데이터입니다";
    line_too_long(line):
        "line {line} is longer than the limit of 1 MiB", "{line}번째 줄이 제한인 1 MiB보다 깁니다";
    too_much_text:
        "more than 10,000 lines in a row hold no part of a grid",
        "격자가 아닌 줄이 10,000줄 넘게 이어집니다";
    no_grid: "there is no grid", "격자가 없습니다";
    side_out_of_range: "the side must be from 1 to the limit of 10,000", "N은 1 이상 10,000 이하여야 합니다";
    bad_cell(cell): "{cell} is not 0–6 or 9", "{cell}<은> 0–6이나 9가 아닙니다";
    the_letter(letter): "the letter {letter}", "글자 {letter}";
    the_character(code): "the character U+{code}", "문자 U+{code}";
    empty_cell: "this row has an empty cell", "이 행에 값이 빠진 칸이 있습니다";
    row_length(cells, side): "this row has {cells}, not {side}", "이 행은 {side}칸이어야 하는데 {cells}입니다";
    no_rows: "this line starts a grid with no rows", "이 줄에서 격자가 시작되는데 행이 없습니다";
    missing_rows(rows, side):
        "this grid has {rows}, not {side}", "이 격자는 {side}행이어야 하는데 {rows}입니다";
    extra_row(ordinal, side):
        "this is a {ordinal} row, in a grid of side {side}", "N이 {side}인 격자에 {ordinal} 행이 있습니다";
    no_shark: "this grid has no shark (9)", "이 격자에 아기 상어(9)가 없습니다";
    second_shark(place):
        "a second shark; the first is at {place}", "아기 상어가 두 마리입니다. 첫 번째는 {place}에 있습니다";
    stream_without_sides:
        "several grids need a side line each, and the first has none",
        "격자가 여러 개이면 각각 N을 적은 줄이 필요한데, 첫 격자에는 없습니다";
    either(first, second): "this is either {first} or {second}", "{first}인지 {second}인지 알 수 없습니다";
    mistyped_side: "a mistyped side", "잘못 입력한 N";
    unmarked_note: "a note, which needs a # before it", "앞에 #을 빠뜨린 메모";
    surplus_packed_row: "one packed row too many", "붙여 쓴 행이 하나 더 있는 것";
    side_without_rows: "a side or an answer with no rows after it", "뒤에 행이 없는 N이나 정답";
    row_without_spaces: "a row without its spaces", "공백을 빠뜨린 행";
    number_after_short_grid:
        "a number after a grid that lacks its last row", "마지막 행이 빠진 격자 뒤에 온 수";
    side_with_no_rows: "a side with no rows", "뒤에 행이 없는 N";
    a_wrong_answer(right): "a wrong answer (the right one is {right})", "정답({right})과 다른 답";
    grid_that_is_not_square: "a grid with a row too few or too many", "행이 하나 모자라거나 남는 격자";
    numbered_grid:
        "one with row or column numbers, which needs a side line", "N을 적은 줄 없이 행이나 열 번호를 붙인 격자";
    date_or_score: "a date or score", "날짜나 점수";
    small_grid: "a 2×2 grid", "2×2 격자";
    a_grid: "a grid", "격자";
    list_of_numbers: "a list of numbers", "수의 나열";
    count_of_missing_grids(grids): "a count of tests, though the text has only {grids}", "{grids}뿐인 파일의 테스트 수";
    too_many_frames(limit): "there are more than {limit} frames", "프레임이 {limit}개를 넘습니다";
    too_many_rows(limit): "more than {limit} rows follow one another", "행이 {limit}개 넘게 이어집니다";
    frame_too_large(side, limit):
        "the side is {side}, above the limit of {limit} for a frame",
        "N이 {side}인데, 프레임의 N은 {limit} 이하여야 합니다";

    too_long_for_the_judge:
        "this is far longer than a grid of side 20, the judge's limit",
        "문제의 제한인 N = 20의 격자보다 훨씬 깁니다";
    byte_order_mark:
        "the file starts with a byte-order mark; save it as plain ASCII",
        "파일이 BOM으로 시작합니다. BOM 없이 저장하세요";
    side_beyond_the_judge(side):
        "the side is {side}, and the judge allows 2 to 20", "N이 {side}인데, 문제의 제한은 2 이상 20 이하입니다";
    expected_and_found(expected, found):
        "expected {expected}, found {found}", "{expected}<이> 와야 하는데 {found}입니다";
    end_of_file: "the end of the file", "파일의 끝";
    newline: "a newline (LF)", "줄바꿈 문자(LF)";
    carriage_return: "a carriage return (CR, as in CRLF)", "CRLF의 캐리지 리턴 문자(CR)";
    space: "a space", "공백";
    tab: "a tab", "탭";

    save_as_text:
        "save it as text: UTF-8, or UTF-16 with a byte-order mark",
        "UTF-8이나 BOM이 있는 UTF-16 텍스트로 저장하세요";
    remove_the_answer: "if it is the expected answer, remove it", "정답을 적은 줄이라면 지우세요";
    lone_number_is_a_side:
        "a lone number is a side, and its rows must follow",
        "한 줄에 수가 하나뿐이면 N으로 읽으므로 그 뒤에 행이 와야 합니다";
    read_as_a_side(line, rows):
        "line {line} was read as a side; as a packed row, it would need {rows} rows of as many digits",
        "{line}번째 줄을 N으로 읽었습니다. 붙여 쓴 행이라면 같은 길이의 행이 {rows}개 필요합니다";
    line_gives_the_side(line): "line {line} gives the side", "N은 {line}번째 줄에서 읽었습니다";
    two_numbers_are_a_row(line):
        "line {line} has two numbers, so it was read as a row; a side is one number",
        "{line}번째 줄에 수가 두 개 있어서 행으로 읽었습니다. N은 수 하나만 적습니다";
    first_row_sets_the_side(line, side):
        "with no side line, the {side} cells of line {line} set the side",
        "N을 적은 줄이 없어서, {line}번째 줄의 칸 수인 {side}<을> N으로 삼았습니다";
    row_or_whole_grid(line, side, whole):
        "line {line} is either the first row of a grid of side {side}, as it was read, or a whole \
         {whole}×{whole} grid, which no rows may follow",
        "{line}번째 줄을 N이 {side}인 격자의 첫 행으로 읽었습니다. {whole}×{whole} 격자 전체라면 그 뒤에 \
         행이 올 수 없습니다";
    give_each_a_side_line:
        "if another grid starts here, give each grid a side line",
        "여기서 다른 격자가 시작된다면 격자마다 N을 적은 줄을 넣으세요";
    number_where_a_row_is_due(line):
        "line {line} has one number where a row is due", "{line}번째 줄에 행 대신 수 하나만 있습니다";
    mark_a_grid_or_a_date:
        "mark a grid with its side, 2, on the line above, or with brackets, as in [[1,0],[0,9]]; put a word before a date or a score",
        "격자라면 윗줄에 N인 2를 적거나 [[1,0],[0,9]]처럼 대괄호로 적고, 날짜나 점수라면 앞에 단어를 적으세요";
    mark_a_grid_or_a_note:
        "put a / between the rows of a grid, as in 902/300/101, or a # before a note",
        "격자라면 902/300/101처럼 행 사이에 /를 넣고, 메모라면 앞에 #을 붙이세요";
    too_long_to_search:
        "grids are picked out of other text only up to the limit of 8 MiB and 250,000 lines, and not after 1 MiB of grids alone; split the file",
        "다른 내용 사이의 격자는 8 MiB, 250,000줄까지만 찾고, 격자만 1 MiB 넘게 이어진 뒤에는 찾지 않습니다. 파일을 나누세요";
    write_zero: "write 0 for water", "빈칸에는 0을 적으세요";
    write_zero_at_the_end: "if its last cell is empty, write 0 for water", "마지막 칸이 빈칸이라면 0을 적으세요";
    blank_line_ends_a_frame:
        "a blank line ends a grid; start any other line that you print with a word",
        "격자는 빈 줄에서 끝납니다. 격자가 아닌 줄은 단어로 시작하게 출력하세요";

    bad_density: "the density must be from 0 to 1", "밀도는 0 이상 1 이하여야 합니다";
    bad_order:
        "an order has each of U, L, R and D once, as in ULRD",
        "방향 순서에는 ULRD처럼 U, L, R, D를 한 번씩 씁니다";
}

#[doc(hidden)]
impl Lang {
    /// The system's own text, except for the usual errors in Korean.
    pub fn io_error(self, error: &io::Error) -> String {
        let korean = match error.kind() {
            _ if self == Self::English => None,
            ErrorKind::NotFound => Some("그런 파일이나 폴더가 없습니다"),
            ErrorKind::PermissionDenied => Some("권한이 없습니다"),
            ErrorKind::AlreadyExists => Some("이미 있습니다"),
            ErrorKind::IsADirectory => Some("파일이 아니라 폴더입니다"),
            ErrorKind::NotADirectory => Some("폴더가 아닙니다"),
            ErrorKind::StorageFull => Some("디스크에 남은 공간이 없습니다"),
            ErrorKind::ReadOnlyFilesystem => Some("읽기 전용 위치입니다"),
            ErrorKind::InvalidFilename => Some("쓸 수 없는 파일 이름입니다"),
            _ => None,
        };
        korean.map_or_else(|| error.to_string(), str::to_owned)
    }
}
