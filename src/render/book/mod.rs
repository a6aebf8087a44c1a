//! The spellbook as HTML or Markdown.
