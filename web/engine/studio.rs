//! The studio's engine, as `web/build` links it.
#![no_main]

/// What `worker.js` calls.
#[unsafe(no_mangle)]
extern "C" fn shelby_answer() {
    shelby::answer_for_studio()
}
