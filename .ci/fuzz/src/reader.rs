#![no_main]

#[allow(dead_code, reason = "each target checks one promise")]
#[path = "../../../tests/rite/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::reader(bytes));
