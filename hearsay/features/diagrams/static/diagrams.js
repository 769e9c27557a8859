// Draws each <div class="mermaid">, and again when the colour scheme changes.

// Settings that a diagram's own `%%{init}%%` or front matter cannot change.
const GUARDS = {
  startOnLoad: false,
  securityLevel: "strict",
  suppressErrorRendering: true,
};
const LOCKED = [...Object.keys(GUARDS), "dompurifyConfig", "secure", "themeCSS", "maxTextSize", "maxEdges"];

const LIGHT = { paper: "#ffffff", node: "#eef2f8", edge: "#8794ab", line: "#5c6980", text: "#1b2333", soft: "#f7f8fb" };
const DARK = { paper: "#22252e", node: "#303747", edge: "#73809a", line: "#a3aec4", text: "#e4e8f0", soft: "#292d38" };
const LIGHT_SERIES = ["#a9c7ee", "#f5c992", "#a8dab9", "#f0b1b1", "#cbbcec", "#9fd8de", "#e6dc97", "#ccd2dc"];
const DARK_SERIES = ["#35598c", "#8a5a1e", "#2c6b48", "#8e3f45", "#5f4b96", "#23686f", "#6c6420", "#4d5566"];

// Colours that an author picked were picked for a white page.
const OWN_COLOURS = /\b(fill|stroke|color|theme|themeVariables)["']?\s*:|\brgba?\(|^\s*(rect|box|C4\w+|journey|sankey\S*)\b/m;
// Below this scale the labels cannot be read, so a wider diagram scrolls.
const SMALLEST_SCALE = 0.7;

const sources = new WeakMap();
let library;
let drawing = Promise.resolve();
let count = 0;

// Mermaid is 3.5 MB, so it is asked for only when all else has arrived.
async function loadLibrary(folder, otherModules) {
  await otherModules;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  await new Promise((onload, onerror) => {
    const src = new URL("mermaid.min.js", folder);
    document.head.append(Object.assign(document.createElement("script"), { src, fetchPriority: "low", onload, onerror }));
  });
}

// Mermaid's default lets a label hold pictures and styles, which would fetch from any host. Its own icons are styled
// SVG and pass the same filter, so those two are kept for a diagram that cannot have written any.
function labelFilter(source) {
  const mayHoldHtml = /<[a-z]|[&#\\]/i.test(source);
  return {
    FORBID_TAGS: ["style", "link", "img", "video", "audio", "form", "input", "button", ...(mayHoldHtml ? ["svg"] : [])],
    FORBID_ATTR: ["src", "srcset", "background", "poster", "ping", ...(mayHoldHtml ? ["style"] : [])],
  };
}

function theme(isDark, fontFamily) {
  const { paper, node, edge, line, text, soft } = isDark ? DARK : LIGHT;
  const series = isDark ? DARK_SERIES : LIGHT_SERIES;
  const numbered = (name, first) => Object.fromEntries(series.map((colour, n) => [name + (first + n), colour]));
  const axisParts = ["x", "y"].flatMap((xy) => ["Title", "Label", "Tick", "Line"].map((part) => `${xy}Axis${part}Color`));
  return {
    theme: "base",
    themeVariables: {
      darkMode: isDark,
      fontFamily,
      fontSize: "15px",
      background: paper,
      primaryColor: node,
      primaryBorderColor: edge,
      primaryTextColor: text,
      secondaryColor: soft,
      tertiaryColor: soft,
      clusterBorder: edge,
      lineColor: line,
      textColor: text,
      edgeLabelBackground: paper,
      noteBkgColor: soft,
      noteBorderColor: edge,
      noteTextColor: text,
      rowOdd: paper,
      rowEven: soft,
      pieOpacity: 1,
      pieStrokeColor: paper,
      pieOuterStrokeWidth: "0px",
      xyChart: {
        backgroundColor: paper,
        plotColorPalette: (isDark ? LIGHT_SERIES : DARK_SERIES).join(),
        titleColor: text,
        ...Object.fromEntries(axisParts.map((part) => [part, text])),
      },
      branchLabelColor: text,
      ...numbered("pie", 1),
      ...numbered("git", 0),
      ...numbered("cScale", 0),
    },
  };
}

// The check refuses styles that fetch, but Mermaid decodes entities last of all, and they could spell one.
function withoutFetches(svg) {
  const fetches = /url\((?!\s*["']?#)|image-set\(|@import|\\/gi;
  const template = Object.assign(document.createElement("template"), { innerHTML: svg });
  for (const part of template.content.querySelectorAll("[style], style")) {
    if (part.localName === "style") part.textContent = part.textContent.replace(fetches, "(");
    else part.setAttribute("style", part.getAttribute("style").replace(fetches, "("));
  }
  return template.content;
}

async function draw(element) {
  const source = sources.get(element);
  const own = JSON.parse(element.dataset.arguments ?? "{}");
  const hasOwnTheme = "theme" in own || "themeVariables" in own;
  const isDarkPage = Boolean(element.closest('[data-md-color-scheme="slate"]'));
  const wantsDark = /\btheme["']?\s*:\s*["']?dark/.test(source) || own.theme === "dark";
  const isDark = wantsDark || (isDarkPage && !hasOwnTheme && !OWN_COLOURS.test(source));
  const card = isDark ? "dark" : "light";
  if (element.dataset.card === card || !element.isConnected) return;

  const { fontFamily } = getComputedStyle(element);
  mermaid.initialize({
    fontFamily,
    gantt: { useWidth: 900 },
    flowchart: { nodeSpacing: 32, rankSpacing: 36, padding: 12, wrappingWidth: 340 },
    ...(hasOwnTheme || wantsDark ? {} : theme(isDark, fontFamily)),
    ...own,
    ...GUARDS,
    dompurifyConfig: labelFilter(source),
    secure: LOCKED,
  });
  const { svg } = await mermaid.render(`hs-diagram-${count++}`, source);
  element.replaceChildren(withoutFetches(svg));
  element.dataset.card = card;
  const picture = element.querySelector("svg");
  const { width } = picture.viewBox.baseVal;
  if (width) picture.style.minWidth = `${width * SMALLEST_SCALE}px`;
  // It takes focus so that a wide diagram scrolls by keyboard.
  Object.assign(element, { tabIndex: 0, role: "group", ariaLabel: element.dataset.label ?? "Diagram" });
}

// One at a time, since Mermaid's settings are global.
function drawAll(root) {
  const loading = library;
  if (!loading) return;
  for (const element of root.querySelectorAll('[data-hearsay="diagrams"]')) {
    if (!sources.has(element)) sources.set(element, element.textContent);
    let height;
    drawing = drawing
      .then(() => Promise.all([loading, document.fonts.ready]))
      .then(() => {
        height = element.offsetHeight;
        return draw(element);
      })
      .catch((error) => {
        element.dataset.card = "source";
        element.replaceChildren(Object.assign(document.createElement("pre"), { textContent: sources.get(element) }));
        console.error("A diagram could not be drawn:", error);
      })
      // All that stands below has moved, which an open card needs to know.
      .then(() => element.offsetHeight === height || dispatchEvent(new Event("resize")));
  }
}

new MutationObserver(() => drawAll(document)).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });

export function start(root, folder, otherModules) {
  library ??= loadLibrary(folder, otherModules).catch((error) => {
    library = undefined; // the next page tries again
    throw error;
  });
  drawAll(root);
}
