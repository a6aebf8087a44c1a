use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The text in lower case, without accents, and with typographers' marks made plain.
pub(super) fn plain_letters(text: &str) -> impl Iterator<Item = char> {
    // Only Latin accents go: in other scripts a combining mark makes another letter.
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.nfkd().default_case_fold().filter(move |letter| !is_accent(letter)).map(|letter| match letter {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        other => other,
    })
}

/// A name as it is compared: blind to case, accents, spacing, the style of quotes and dashes, and wiki markup.
pub fn fold_name(name: &str) -> String {
    let is_plain = |pair: &[u8]| pair[0].is_ascii_alphanumeric() || (pair[0] == b' ' && pair[1] != b' ');
    let bytes = name.as_bytes();
    if bytes.first().zip(bytes.last()).is_some_and(|(first, last)| *first != b' ' && last.is_ascii_alphanumeric())
        && bytes.windows(2).all(is_plain)
    {
        return name.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(name.len());
    let mut add = |letter: char| match letter {
        '[' | ']' | '*' | '"' | '\u{200b}' | '\u{feff}' => {}
        _ if !letter.is_whitespace() => folded.push(letter.to_ascii_lowercase()),
        _ if folded.is_empty() || folded.ends_with(' ') => {}
        _ => folded.push(' '),
    };
    if name.is_ascii() {
        name.chars().for_each(&mut add);
    } else {
        plain_letters(name).for_each(&mut add);
    }
    folded.truncate(folded.trim_end_matches([' ', '.']).len());
    folded
}

/// The name without a leading `a`, `an` or `the`.
pub fn without_article(name: &str) -> &str {
    match name.split_once(char::is_whitespace) {
        Some((first, rest)) if ["a", "an", "the"].iter().any(|article| first.eq_ignore_ascii_case(article)) => {
            rest.trim_start()
        }
        _ => name,
    }
}

/// A creature's name as it is compared: folded, and without its article.
pub fn fold_creature_name(name: &str) -> String {
    let mut folded = fold_name(name);
    folded.drain(..folded.len() - without_article(&folded).len());
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_however_they_are_typed() {
        assert_eq!(fold_name("[[Zoë\u{a0}  D’Arc]]"), fold_name("zoe d'arc"));
        assert_eq!(fold_name("STRASSE"), fold_name("Straße"));
        assert_ne!(fold_name("がき"), fold_name("かき"));
    }
}
