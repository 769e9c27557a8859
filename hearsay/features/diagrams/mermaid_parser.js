// Runs in QuickJS after mermaid.js. `judge(text)` leaves JSON in `verdict` once the pending jobs have run.

mermaid.initialize({ startOnLoad: false, securityLevel: "strict" });

// Mermaid's lexers try each rule, /^(?:…)/, on all the remaining text, and QuickJS looks for a match at every position
// of it, so a parse is quadratic. Sticky copies of the rules are tried at the start only.
const stickyRules = new Map();
const { match } = String.prototype;
String.prototype.match = function (pattern) {
  let rule = stickyRules.get(pattern);
  if (!rule) {
    const isRule = pattern?.source?.startsWith("^(?:") && pattern.source.endsWith(")") && ["", "i"].includes(pattern.flags);
    if (!isRule) return match.call(this, pattern);
    stickyRules.set(pattern, (rule = new RegExp(pattern.source, `${pattern.flags}y`)));
  }
  rule.lastIndex = 0;
  return rule.exec(this);
};

const isElsewhere = (address) => /^(?!data:)([a-z][a-z0-9+.-]*:|[/\\]{2})/i.test(address.replace(/[\0- ]/g, ""));
const mayFetch = (style) => /url\(\s*(?!["']?#)|image-set\(|@import|\\/i.test(style);

function texts(value) {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(texts) : [String(value)];
}

// Settings and pictures are YAML or JSON, with escapes of their own, so they are judged as Mermaid has read them.
async function loadsFile(text, config) {
  if (texts(config).some(mayFetch)) return true;
  if (!/@\{|\b(properties|details)\b/.test(text)) return false;
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
  const pictures = [
    ...[...(db.getVertices?.().values() ?? [])].map((node) => node.img),
    ...[...(db.getActors?.().values?.() ?? [])].map((actor) => actor.properties?.icon),
  ];
  return pictures.some((picture) => picture && isElsewhere(String(picture)));
}

globalThis.judge = (text) => {
  globalThis.verdict = "";
  mermaid
    .parse(text)
    .then(async ({ config }) => ((await loadsFile(text, config)) ? "Loads a file" : ""))
    .catch((error) => String(error?.message || error?.str || error))
    .then((fault) => (globalThis.verdict = JSON.stringify(fault).slice(0))); // Python cannot read a string not yet flat
};
