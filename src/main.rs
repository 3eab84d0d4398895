#![cfg_attr(target_family = "wasm", no_main)]

// Luau allocates through this too, and it takes half the instructions of the system's allocator.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    shelby::run()
}

/// What `web/engine/worker.js` calls. An export's engine is linked without all that only the studio
/// uses, which keeps its download small.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn shelby_answer() {
    #[cfg(not(studio))]
    shelby::answer_for_export();
    #[cfg(studio)]
    shelby::answer_for_studio();
}
