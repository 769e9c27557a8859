// Numbers as text, and back, in the page's language. fences/number_format.py gives the same text.
// A format is [style, digits, isSigned, isGrouped, unit]; marks are [decimal, group].

const NEVER_ZERO = { rate: "%", cost: "f" };
const formatters = new Map();

function rounded(size, options) {
  const key = JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Intl.NumberFormat("en-US", options));
  return formatters.get(key).format(size);
}

function digitsOf(size, style, digits, useGrouping) {
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping };
  if (style === "f") return rounded(size, fixed);
  if (style === "%") return rounded(size, { ...fixed, style: "percent" });
  if (style === "e") return rounded(size, { ...fixed, notation: "scientific" });
  const scientific = rounded(size, { maximumSignificantDigits: digits, notation: "scientific" });
  const exponent = Number(scientific.split("E")[1]);
  return exponent > -5 && exponent < 15 ? rounded(size, { maximumSignificantDigits: digits, useGrouping }) : scientific;
}

export function formatNumber(value, [style, digits, isSigned, isGrouped, unit = ""], [decimal, group]) {
  // Intl rounds the decimal text, halves away from zero, where toFixed would round the binary value.
  const size = Math.abs(value).toPrecision(15);
  if (!style) [style, digits] = size >= 1e3 && size < 1e15 ? ["f", 0] : ["g", 4];
  if (style in NEVER_ZERO) {
    style = NEVER_ZERO[style];
    const exponent = Number(Number(size).toExponential().split("e")[1]) + (style === "%" ? 2 : 0);
    if (value && exponent < -digits) digits = Math.min(1 - exponent, 20);
  }
  const text = digitsOf(size, style, digits, Boolean(isGrouped));
  const sign = value < 0 && /[1-9]/.test(text) ? "−" : isSigned ? "+" : "";
  const signs = { ".": decimal, ",": group, "-": "−", E: "e" };
  return sign + text.replace(/[.,E-]/g, (found) => signs[found]) + unit;
}

export function formatValue(value, format, marks) {
  if (Array.isArray(value)) {
    const separator = marks[0] === "," || (format[3] && marks[1] === ",") ? "; " : ", ";
    return value.map((item) => formatValue(item, format, marks)).join(separator);
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? formatNumber(value, format, marks) : value;
}

export function formatTyped(value, [style], marks) {
  return formatNumber(style === "%" ? value * 100 : value, ["g", 10], marks);
}

export function formatThreshold(threshold, [decimal]) {
  return threshold.replace("Infinity", "∞").replace("-", "−").replace(".", decimal);
}

// NaN for what is no number. The other decimal mark is taken too, unless it stands where a group mark would.
export function parseTyped(typed, [decimal], unit = "") {
  let text = typed.normalize("NFKC").trim();
  const ending = [unit.trim(), unit[0] === "%" && "%"].find((each) => each && text.endsWith(each));
  if (ending) text = text.slice(0, -ending.length).trim();
  text = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "").replace(/[−–]/g, "-").replace(/^([-+])\s+/, "$1").replace("∞", "Infinity");
  const other = decimal === "." ? "," : ".";
  const grouped = new RegExp(`^[-+]?[1-9]\\d{0,2}([${other}]\\d{3})+([${decimal}]\\d*)?$`);
  if (grouped.test(text)) text = text.replaceAll(other, "");
  return /^[-+]?([\d.,]+(e[-+]?\d+)?|Infinity)$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
}

// A number as the URL holds it, in any language, or NaN.
export function parseStored(text) {
  return /^-?(\d*\.?\d+(e[-+]?\d+)?|Infinity)$/.test(text) ? Number(text) : NaN;
}
