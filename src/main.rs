fn main() -> std::process::ExitCode {
    statwright::run(std::env::args_os())
}
