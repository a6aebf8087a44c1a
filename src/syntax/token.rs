use crate::words::{Key, keys, phrasing::SMALL_NUMBERS};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Offsets into the value.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word(Key),
    Number(Number),
    Dice,
    Comma,
    Semicolon,
    Open,
    Close,
    /// A dash that stands apart, as in `3 - candles`.
    Dash,
    /// A dash that joins, as in `4th-level`.
    Hyphen,
    /// `:` or `=`
    Colon,
    Slash,
    /// `+` or `&`
    Plus,
    /// `.` or `!`
    Stop,
    Quote,
    Other(char),
    /// What lies past the last token.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// The whole part, with its sign. Huge numbers stop at `i64::MAX`.
    pub value: i64,
    pub is_signed: bool,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Whole,
    /// `4th`
    Ordinal,
    /// `0.5`, `1½`
    Fractional,
}

impl Number {
    pub(crate) fn of(text: &str) -> Number {
        let digits = text.trim_start_matches(['+', '-', '–', '−']);
        let is_signed = digits.len() < text.len();
        let tail = digits.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ',');
        let whole = digits[..digits.len() - tail.len()].bytes().filter(u8::is_ascii_digit);
        let size = whole.fold(0_i64, |size, digit| size.saturating_mul(10).saturating_add(i64::from(digit - b'0')));
        let form = match tail.chars().next() {
            None => Form::Whole,
            Some(letter) if letter.is_ascii_alphabetic() => Form::Ordinal,
            Some(_) => Form::Fractional,
        };
        Number { value: if is_signed && !text.starts_with('+') { -size } else { size }, is_signed, form }
    }
}

const NUMBER_WORDS: [Key; 21] = {
    let mut words = [Key::EMPTY; 21];
    let mut number = 0;
    while number < words.len() {
        words[number] = Key::ascii(SMALL_NUMBERS[number]);
        number += 1;
    }
    words
};

pub(super) const SMALL_WORDS: &[Key] =
    keys!["a", "an", "the", "of", "for", "with", "whole", "entire", "full", "their", "his", "her", "its"];

impl TokenKind {
    pub fn is(self, words: &[Key]) -> bool {
        matches!(self, TokenKind::Word(key) if words.contains(&key))
    }

    pub fn is_word(self) -> bool {
        matches!(self, TokenKind::Word(_))
    }

    pub fn is_number(self) -> bool {
        matches!(self, TokenKind::Number(_))
    }

    /// A number, in figures or as a word.
    pub fn is_figure(self) -> bool {
        self.is_number() || self.number_word().is_some()
    }

    pub fn is_article(self) -> bool {
        self.is(keys!["a", "an", "the"])
    }

    /// A word that means nothing around a keyword or a stat.
    pub fn is_small(self) -> bool {
        self.is(SMALL_WORDS)
    }

    pub fn is_and(self) -> bool {
        self == TokenKind::Plus || self.is(keys!["and", "plus"])
    }

    pub fn is_times(self) -> bool {
        self.is(keys!["x"]) || matches!(self, TokenKind::Other('×' | '*'))
    }

    /// Punctuation that ends one part of a value, or the value's end.
    pub fn is_break(self) -> bool {
        use TokenKind::{Close, Comma, Dash, End, Open, Semicolon};
        matches!(self, Comma | Semicolon | Open | Close | Dash | End)
    }

    /// `zero` to `twenty`
    pub fn number_word(self) -> Option<i64> {
        let TokenKind::Word(key) = self else { return None };
        NUMBER_WORDS.iter().position(|&word| word == key).map(|number| number as i64)
    }

    /// A word that says how many without being a count that can be read.
    pub fn is_quantity(self) -> bool {
        self.is(keys![
            "thirty",
            "forty",
            "fifty",
            "sixty",
            "seventy",
            "eighty",
            "ninety",
            "hundred",
            "hundreds",
            "thousand",
            "thousands",
            "million",
            "dozen",
            "dozens",
            "some",
            "several",
            "few",
            "pair",
            "pairs",
            "couple",
            "many",
            "both",
            "trio",
            "handful",
            "score",
            "brace",
            "lots",
        ])
    }
}
