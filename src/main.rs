/// Under constant coming and going it settles sooner than the system's, and frames cost less.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    gomoku_ssh::main()
}
