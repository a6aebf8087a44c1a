use rite_web::file::{MOST_BYTES, ScriptFile};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_file_is_saved_as_it_came() {
    let files = [
        b"Ritual: W\xc3\xa5rd\nTags: a\n".to_vec(),
        b"\xef\xbb\xbfRitual: W\xc3\xa5rd\r\nTags: a\r\n".to_vec(),
        b"Ritual: W\xc3\xa5rd\rTags: a\r".to_vec(),
        utf16("\u{feff}Ritual: Wård\r\nTags: a\r\n"),
    ];
    for bytes in files {
        let file = ScriptFile::decode("ward.rite", &bytes).unwrap();
        assert_eq!(file.text, "Ritual: Wård\nTags: a\n");
        assert_eq!(file.encode(), bytes);
    }
}

#[test]
fn what_is_not_a_script_is_refused() {
    let why = |bytes: &[u8]| ScriptFile::decode("ward.rite", bytes).unwrap_err();
    assert!(why(b"Ritual: W\xe5rd").contains("save it as UTF-8"));
    assert!(why(&vec![b'#'; MOST_BYTES + 1]).contains("larger than 1 MB"));
}
