// Every word that was typed, in any order, with or without its accents.
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const matches = (typed, text) => plain(typed).split(/[\s,]+/).every((word) => plain(text).includes(word));
