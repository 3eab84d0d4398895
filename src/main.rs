fn main() -> std::process::ExitCode {
    shelby::run()
}
