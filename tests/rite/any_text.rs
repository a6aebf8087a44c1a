//! Any text gives a report, never a panic.

use proptest::prelude::*;

use crate::support::{files_under, project, seeded};
use crate::{generate, promises};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn untidy_scripts(text in generate::untidy_text()) {
        promises::reader(text.replace("[31m", "]0;title\u{7}\u{9b}").as_bytes());
    }

    #[test]
    fn any_characters(text in "(?s).{0,60}", bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        promises::reader(format!("Ritual: A\nSystem: osr\nTargets: {text}").as_bytes());
        promises::reader(format!("```rite\n{text}").as_bytes());
        promises::reader(&bytes);
    }
}

#[test]
fn inputs_that_once_found_a_fault() {
    for path in files_under(&project("tests/rite/faults")) {
        println!("{path:?}");
        let bytes = std::fs::read(&path).unwrap();
        [promises::reader, promises::formatter, promises::journal].iter().for_each(|promise| promise(&bytes));
    }
}
