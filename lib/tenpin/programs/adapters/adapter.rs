// Save as adapter.rs beside your scorer, change the line marked EDIT, and run:
//   rustc -O --edition 2021 adapter.rs && tenpin judge -- ./adapter
#![allow(dead_code)]
use std::io::Write;
use std::os::unix::io::FromRawFd;

// A panic, None or Err is a rejection.
fn answer(text: &str) -> impl std::fmt::Debug {
    // A struct:  let mut game = bowling::Game::new(); for pins in rolls(text) { check(game.roll(pins)); } game.score()
    // A function can take text, &rolls(text) or &frames(text).
    #[path = "bowling.rs"] mod bowling; bowling::score(&rolls(text)) // EDIT
}

// An Err from one ball rejects the game.
fn check(result: impl std::fmt::Debug) {
    let text = format!("{:?}", result);
    assert!(!text.starts_with("Err"), "{}", text);
}

fn rolls<T: std::str::FromStr>(text: &str) -> Vec<T> {
    text.split(' ').map(|pins| pins.parse().ok().expect("not pin counts")).collect()
}

fn frames<T: std::str::FromStr>(text: &str) -> Vec<Vec<T>> {
    let mut left: Vec<&str> = text.split(' ').collect();
    let mut result = Vec::new();
    while !left.is_empty() {
        let size = if result.len() == 9 { left.len() } else if left[0] == "10" { 1 } else { 2 };
        result.push(rolls(&left.drain(..size.min(left.len())).collect::<Vec<_>>().join(" ")));
    }
    result
}

extern "C" {
    fn dup(from: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

fn main() {
    let mut answers = unsafe { std::fs::File::from_raw_fd(dup(1)) };
    unsafe { dup2(2, 1) }; // Whatever the scorer prints goes to stderr.
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let result = std::panic::catch_unwind(|| format!("{:?}", answer(line.trim())));
        let result = result.unwrap_or("Err(panic)".to_string());
        let rejected = result.starts_with("Err") || result.contains("None");
        let text = format!("{}{}\n", if rejected { "error: " } else { "" }, result);
        answers.write_all(text.as_bytes()).unwrap();
    }
}
