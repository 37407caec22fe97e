// Calls the functions of a Rust file, as ../languages/language.hpp describes. It becomes a module of
// that file, so that it sees what is private. plays.rs is written for each file.
use std::{
    convert::TryFrom,
    io::{BufRead, Write},
    os::unix::io::{AsRawFd, FromRawFd},
};

trait Arg {
    const LIST: bool = false;
    fn parse(text: &str) -> Self;
}
trait Said {
    fn words(&self) -> String;
}
macro_rules! plain { ($($t:ty)*) => { $(
    impl Arg for $t { fn parse(text: &str) -> Self { text.parse().ok().expect("not pin counts") } }
    impl Said for $t { fn words(&self) -> String { self.to_string() } } )* } }
plain!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize char String);
impl Arg for &'static str {
    fn parse(text: &str) -> Self {
        Box::leak(text.into())
    }
}
impl<T: Arg> Arg for Vec<T> {
    const LIST: bool = true;
    fn parse(text: &str) -> Self {
        text.split(if T::LIST { '|' } else { ' ' })
            .map(T::parse)
            .collect()
    }
}
impl<T: Arg, const N: usize> Arg for [T; N] {
    const LIST: bool = true;
    fn parse(text: &str) -> Self {
        let mut items = Vec::<T>::parse(text);
        while items.len() < N {
            items.push(T::parse("0"))
        }
        Self::try_from(items).ok().expect("too many balls")
    }
}
impl<T: Arg> Arg for (T, T) {
    const LIST: bool = true;
    fn parse(text: &str) -> Self {
        let [a, b] = <[T; 2]>::parse(text);
        (a, b)
    }
}
impl<T: Said + ?Sized> Said for &T {
    fn words(&self) -> String {
        (**self).words()
    }
}
impl<T: Said> Said for [T] {
    fn words(&self) -> String {
        self.iter().map(|item| item.words() + " ").collect()
    }
}
impl<T: Said> Said for Vec<T> {
    fn words(&self) -> String {
        self[..].words()
    }
}
impl<T: Said, const N: usize> Said for [T; N] {
    fn words(&self) -> String {
        self[..].words()
    }
}
impl<T: Said> Said for Option<T> {
    fn words(&self) -> String {
        self.as_ref().map_or("error: None".into(), T::words)
    }
}
impl<T: Said, E> Said for Result<T, E> {
    fn words(&self) -> String {
        self.as_ref().map_or("error: Err".into(), T::words)
    }
}

extern "C" {
    fn dup(from: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

thread_local! {
    // Of the last panic.
    static PLACE: std::cell::RefCell<String> = Default::default();
}

#[export_name = "main"]
pub extern "C" fn start(_: i32, arguments: *const *const std::os::raw::c_char) -> i32 {
    unsafe {
        let mode = std::ffi::CStr::from_ptr(*arguments.add(1))
            .to_str()
            .unwrap();
        let (games, mut answers) = (
            std::fs::File::from_raw_fd(dup(0)),
            std::fs::File::from_raw_fd(dup(1)),
        );
        let nothing = std::fs::File::open("/dev/null").unwrap();
        dup2(nothing.as_raw_fd(), 0);
        dup2(2, 1);
        std::panic::set_hook(Box::new(|info| {
            PLACE
                .with(|place| {
                    place.replace(info.location().map_or(String::new(), |at| {
                        format!(" at {}:{}", at.file().trim_start_matches("./"), at.line())
                    }))
                })
                .clear()
        }));
        for (line, _) in if mode == "list" { PLAYS } else { &[] } {
            writeln!(answers, "{}\t1", line).unwrap()
        }
        if mode == "any" {
            writeln!(answers, "ready").unwrap()
        }
        for line in std::io::BufReader::new(games).lines() {
            let line = line.unwrap();
            let (number, text) = if mode == "any" {
                line.split_once(' ').unwrap()
            } else {
                (mode, &line[..])
            };
            let answer =
                std::panic::catch_unwind(|| PLAYS[number.parse::<usize>().unwrap()].1(text))
                    .unwrap_or_else(|why| {
                        Some(format!(
                            "error{}: {}",
                            PLACE.with(|place| place.take()),
                            why.downcast_ref::<String>()
                                .map_or(*why.downcast_ref::<&str>().unwrap_or(&""), |text| text)
                        ))
                    });
            answers
                .write_all(
                    (answer
                        .unwrap_or("error: Err or None".into())
                        .replace('\n', " ")
                        + "\n")
                        .as_bytes(),
                )
                .unwrap();
        }
        0
    }
}

// A line of the list, and the answer to a game in that way.
type Play = (&'static str, fn(&str) -> Option<String>);
const PLAYS: &[Play] = include!("plays.rs");
