//! More input at once than one read of the terminal holds.

use super::{klotski, regular};
use crate::terminal::{CTRL_C, mouse};

#[test]
fn a_long_paste_is_read_to_its_end() {
    let sandpit = regular();
    klotski(&sandpit).press("x".repeat(3_000) + "\rh left\r").wait_for("Moves: 1");
}

#[test]
fn ctrl_c_is_heard_after_a_burst_of_mouse_moves() {
    const MOVED: u8 = 35;
    let sandpit = regular();
    let burst: String = (0..300).map(|at| mouse(MOVED, (at % 80, 5), 'M')).collect();
    assert_eq!(klotski(&sandpit).press(burst + CTRL_C).exit_code(), Some(0));
}
