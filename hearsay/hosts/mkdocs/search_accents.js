"use strict";
// Runs in Material's search worker, ahead of its own code. Each accented word is indexed a second time without its
// accents, at the same position, so a result still shows and highlights the text as written.
(() => {
  const SETUP = 0;
  const QUERY = 2;
  const NOT_ASCII = /[^\0-\x7f]/;
  let index;

  // Only Latin letters: in other scripts a mark makes another letter.
  const fold = (word) =>
    word.normalize("NFD").replace(/([a-z])[\u0300-\u036f]+/g, "$1").replace(/đ/g, "d").normalize("NFC");

  function indexBothForms(lunr) {
    const { add, build } = lunr.Builder.prototype;
    lunr.Builder.prototype.add = function (...document) {
      // The folded words pass by the pipeline, which would take "thế" for the stop word "the".
      this.pipeline.run = (tokens) => {
        const folded = [];
        for (const token of tokens) {
          if (!NOT_ASCII.test(token.str)) continue;
          token.str = token.str.normalize("NFC");
          const plain = fold(token.str);
          if (plain !== token.str) folded.push(new lunr.Token(plain, token.metadata));
        }
        return lunr.Pipeline.prototype.run.call(this.pipeline, tokens).concat(folded);
      };
      add.apply(this, document);
    };
    lunr.Builder.prototype.build = function () {
      return (index = build.call(this));
    };
  }

  // "ph" begins both "phân" and "phan", and Material garbles a word that it is told to highlight twice.
  function highlightOnce(lunr) {
    const { search } = lunr.Index.prototype;
    lunr.Index.prototype.search = function (query) {
      const results = search.call(this, query);
      for (const { matchData } of results) {
        const seen = new Set();
        const isNew = (place) => !seen.has(place) && seen.add(place);
        for (const fields of Object.values(matchData.metadata)) {
          for (const [name, { position }] of Object.entries(fields)) {
            fields[name] = { position: position.filter((each) => isNew(`${name} ${each}`)) };
          }
        }
      }
      return results;
    };
  }

  function beginsIndexedWord(word) {
    let node = index?.tokenSet;
    for (let at = 0; node && at < word.length; at++) node = node.edges[word[at]];
    return Boolean(node);
  }

  // Accents narrow a search, unless no word has them: they may be half typed, or set on the other vowel (hoá, hóa).
  const asIndexed = (word) =>
    NOT_ASCII.test(word) && !beginsIndexedWord(word.toLowerCase()) ? fold(word.toLowerCase()) : word;

  addEventListener("message", ({ data: message }) => {
    if (message.type === SETUP && !index) {
      indexBothForms(self.lunr);
      highlightOnce(self.lunr);
    } else if (message.type === QUERY) {
      message.data = message.data.normalize("NFC").replace(/\p{sc=Latin}+/gu, asIndexed);
    }
  });
})();
