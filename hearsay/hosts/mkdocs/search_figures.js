"use strict";
// Runs in Material's search worker, ahead of its own code. Material splits text at spaces and hyphens only, so it
// finds no figure that a sign, a bracket or a name touches. The parts of such a word are indexed too, at its position.
(() => {
  const SETUP = 0;
  const QUERY = 2;
  const PLAIN = /^[\p{L}\p{M}]*[.,]?$/u;
  const PART = /(?:\.(?=\d))?[\p{L}\p{M}\p{N}_]+(?:(?:\.|(?<=\d),(?=\d))[\p{L}\p{M}\p{N}_]+)*/gu;
  const NUMBER = /\d+(?:[.,]\d+)+/g;
  const GROUPED = /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)/g;
  const HAS_OPERATOR = /^[+-]\p{L}|^(?:title|text|tags):|\*|\p{L}[~^]\d*$/u;

  const ungrouped = (text) => text.replace(GROUPED, (number) => number.replaceAll(",", ""));
  const partsOf = (word) => ungrouped(word.replace(/&\w+;/g, " ")).match(PART) ?? [];

  function withParts(tokens, lunr) {
    const added = [];
    for (const { str, metadata } of tokens) {
      if (PLAIN.test(str)) continue;
      const forms = new Set(partsOf(str).flatMap((part) => [part, ...(part.match(NUMBER) ?? [])]));
      forms.delete(str);
      for (const form of forms) added.push(new lunr.Token(form, metadata));
    }
    return tokens.concat(added);
  }

  function indexParts(lunr) {
    const { add } = lunr.Builder.prototype;
    lunr.Builder.prototype.add = function (...document) {
      const { tokenizer } = this;
      this.tokenizer = (...text) => withParts(tokenizer(...text), lunr);
      add.apply(this, document);
      this.tokenizer = tokenizer;
    };
  }

  // To lunr, the sign of `-0.0132` would mean "pages without it".
  const asIndexed = (word) => (/[\d/]/.test(word) && !HAS_OPERATOR.test(word) ? partsOf(word).join(" ") : word);

  addEventListener("message", ({ data: message }) => {
    if (message.type === SETUP) indexParts(self.lunr);
    else if (message.type === QUERY) message.data = message.data.replace(/[^\s"]+/g, asIndexed);
  });
})();
