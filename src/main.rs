// Luau allocates through this too, and the system's allocator costs `simulate` a tenth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    shelby::run()
}
