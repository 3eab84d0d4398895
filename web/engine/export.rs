//! An export's engine, as `web/build` links it. It leaves out all that only the studio uses, which
//! keeps every player's download small.
#![no_main]

/// What `worker.js` calls.
#[unsafe(no_mangle)]
extern "C" fn shelby_answer() {
    shelby::answer_for_export()
}
