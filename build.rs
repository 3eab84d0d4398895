//! `include_dir!` can't tell Cargo which files it embeds, so this does.

fn main() {
    println!("cargo::rerun-if-changed=mods");
    println!("cargo::rerun-if-changed=scripts");
}
