//! `check` on a class, and its report.

use sharklab_words::phrases;

phrases! {
    trait ClassWords;

    student_column: "student", "학생";
    source_column: "source", "소스";
    verdict_column: "verdict", "결과";
    passed_column: "passed", "통과";
    total_column: "total", "전체";
    not_run_column: "not run", "실행 안 함";
    rule_column: "first broken rule", "처음 어긴 규칙";
    mistakes_column: "mistakes", "실수";
    habits_column: "habits", "습관";
    cause_column: "cause", "원인";
    page_column: "page", "피드백 파일";
    not_judged: "could not be judged", "채점하지 못함";
    class_summary(accepted, all, seed):
        "{accepted} of {all} accepted, with seed {seed}.", "{all}개 중 {accepted}개가 맞았습니다(시드 {seed}).";
    unrun_cases_fail:
        "Once time-outs have cost a program 10 s, its remaining cases count as failed without a run.",
        "시간 초과로 10초를 쓴 프로그램은 남은 테스트를 실행하지 않고 틀린 것으로 셉니다.";
    try_report:
        "--report DIR writes a sheet of grades, and a page for each student.",
        "--report 폴더를 붙이면 성적표와 학생별 피드백을 만듭니다.";
    no_sources(folder):
        "{folder} holds no source in a language that is built here", "{folder}에 채점할 수 있는 언어의 소스가 없습니다";
    no_source_submitted:
        "there is no source in a language that is built here; an archive has to be unpacked first",
        "채점할 수 있는 언어의 소스가 없습니다. 압축 파일은 먼저 풀어야 합니다";
    is_a_link: "it is a link to another file", "다른 파일을 가리키는 링크입니다";
    skipped_file(path):
        "{path}: skipped, since it is not a source in a known language",
        "{path}: 지원하는 언어의 소스가 아니어서 건너뛰었습니다";
    would_run_unconfined(reason):
        "{reason}. The submissions would run with your rights: they could read and change your files, and use the network",
        "{reason}. 그대로 실행하면 제출된 프로그램이 내 권한으로 내 파일을 읽고 바꾸거나 네트워크를 쓸 수 있습니다";
    run_them_anyway: "Run them anyway?", "그래도 실행할까요?";
    nothing_was_run:
        "nothing was run. If you trust the programs, or this is a spare machine or account, give --no-confine",
        "아무것도 실행하지 않았습니다. 믿을 수 있는 프로그램이거나 여분의 컴퓨터나 계정이라면 --no-confine을 붙이세요";
    wrote_report(graded, all, index):
        "wrote the report on {graded} of {all} submissions; open {index}",
        "제출 {all}개 중 {graded}개의 결과를 저장했습니다. {index} 파일을 여세요";
    kept_the_report(index):
        "the new report is not complete, so {index} and the rest of the earlier one are unchanged",
        "새 결과가 완성되지 않아 {index} 등 이전 결과를 그대로 두었습니다";
    would_drop(folder, pages):
        "the report in {folder} has students who are not in this run. Their rows would be dropped, with these pages: {pages}",
        "{folder}의 이전 결과에는 이번에 채점하지 않는 학생이 있습니다. 그 학생들의 성적과 다음 파일이 지워집니다: {pages}";
    drop_them: "Drop them?", "지울까요?";
    nothing_was_dropped:
        "nothing was changed. Check the whole class, name another folder, or delete the earlier report",
        "아무것도 바꾸지 않았습니다. 전체를 다시 채점하거나, 다른 폴더를 지정하거나, 이전 결과를 지우세요";
    not_part_of_a_report(path):
        "{path} is in the way, and is not part of a report; move it, or name another folder",
        "{path} 파일이 이미 있는데 채점 결과가 아닙니다. 옮기거나 다른 폴더를 지정하세요";

    feedback_title(student): "Baby Shark: {student}", "아기 상어: {student}";
    cases_passed(passed, total): "{passed} of {total} cases passed", "테스트 {total}개 중 {passed}개 통과";
    cases_not_run(count):
        "After time-outs had cost 10 s, the last {count} were not run, and count as failed.",
        "시간 초과로 10초를 쓴 뒤 남은 {count}개는 실행하지 않고 틀린 것으로 셌습니다.";
    step_through: "Step through the failing grid", "틀리는 격자를 한 단계씩 보기";
    class_title: "Baby Shark: the class", "아기 상어: 전체 결과";
    accepted_of(accepted, all): "{accepted} of {all} accepted", "{all}개 중 {accepted}개 정답";
    graded_so_far(graded, all):
        "This is not complete: {graded} of {all} submissions have been graded.", "아직 제출 {all}개 중 {graded}개만 채점했습니다.";
    verdicts_heading: "Verdicts", "채점 결과";
    rules_heading: "First broken rules", "처음 어긴 규칙";
    mistakes_heading: "Mistakes", "실수";
    habits_heading: "Habits", "습관";
    other_causes_heading: "Other causes", "그 밖의 원인";
    accepted_means: "Accepted: right on every case.", "모든 테스트를 통과했습니다.";
    wrong_answer_means: "Wrong answer on some case.", "출력이 정답과 다른 테스트가 있습니다.";
    time_limit_means: "Time limit exceeded on some case.", "제한 시간 안에 끝나지 않는 테스트가 있습니다.";
    memory_limit_means: "Memory limit exceeded on some case.", "메모리 제한을 넘는 테스트가 있습니다.";
    runtime_error_means: "Runtime error: it crashes on some case.", "실행 중에 오류로 끝나는 테스트가 있습니다.";
    compile_error_means: "Compile error: it could not be run.", "컴파일되지 않아 실행하지 못했습니다.";
    varies_means: "Its output varies from run to run.", "실행할 때마다 출력이 달라집니다.";
    extra_output_means: "The right answer is there, with other output round it.", "정답은 있지만 다른 출력이 섞여 있습니다.";
    students_heading: "Students", "학생별 결과";

    package_needs_a_plain_name(name):
        "a package's folder is named in lower-case letters and digits only, as in babyshark, and not {name}",
        "패키지 폴더 이름에는 babyshark처럼 영어 소문자와 숫자만 쓸 수 있습니다: {name}";
    wrote_package(folder): "wrote the problem package to {folder}", "{folder}에 문제 패키지를 저장했습니다";
}
