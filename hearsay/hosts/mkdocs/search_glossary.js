"use strict";
// Runs in Material's search worker, ahead of its own code. A search for a term puts its glossary entry first.
(() => {
  const SETUP = 0;
  const QUERY = 2;
  const ENTRY = /^(?:hearsay-)?glossary(?:\/|\.html)#/;
  const ALIASES = /<p>Also ([^<]*)<\/p>/g;
  const TRANSLATION = /<p>([^<]*) [a-z]{2,3}(?:-\w+)?<\/p>/g;
  const entries = new Map(); // the locations that define each name
  let wanted;

  // Neither case, accents, punctuation nor a plural's `s` counts.
  const key = (name) =>
    name.toLowerCase().normalize("NFD").replace(/đ/g, "d").replace(/&\w+;|[^\p{L}\p{N}]/gu, "").replace(/s$/, "");

  function readEntries(documents) {
    for (const { location, title, text } of documents.filter(({ location }) => ENTRY.test(location))) {
      const others = [...text.matchAll(ALIASES), ...text.matchAll(TRANSLATION)].flatMap((match) => match[1].split(", "));
      for (const name of [title, ...others].map(key)) entries.set(name, [...(entries.get(name) ?? []), location]);
    }
  }

  function rankEntriesFirst(lunr) {
    const { search } = lunr.Index.prototype;
    lunr.Index.prototype.search = function (query) {
      const results = search.call(this, query);
      // Material then multiplies each score by at most 5.
      const top = 10 * (results[0]?.score ?? 0);
      for (const result of results.filter(({ ref }) => wanted?.includes(ref))) {
        result.score += top;
        // With no match in it, the definition is shown whole.
        for (const fields of Object.values(result.matchData.metadata)) delete fields.text;
      }
      return results;
    };
  }

  addEventListener("message", ({ data: message }) => {
    if (message.type === SETUP) {
      readEntries(message.data.docs);
      rankEntriesFirst(self.lunr);
    } else if (message.type === QUERY) wanted = entries.get(key(message.data));
  });
})();
