//! The `rite` command: arguments, files and prompts around the library. All I/O is here.

mod cli;

// With the system's allocator, a second thread gains almost nothing.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
