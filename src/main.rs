fn main() -> std::process::ExitCode {
    gomoku_ssh::main()
}
