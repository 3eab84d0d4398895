#![cfg_attr(target_family = "wasm", no_main)]

// Luau allocates through this too, and it takes half the instructions of the system's allocator.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    shelby::run()
}

/// What `web/export/worker.js` calls.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn shelby_answer() {
    shelby::answer()
}
