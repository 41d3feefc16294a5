//! What `cargo workbench` runs.

fn main() -> std::process::ExitCode {
    sharklab::run("cargo workbench", sharklab_workbench::VARIANTS)
}
