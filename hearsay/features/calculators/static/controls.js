// The controls of calculators. Each has a `value`, and a `state`: its text in the URL, or null at its default.

import { formatNumber, formatTyped, parseTyped } from "./numbers.js";
import { significant } from "./program.js";

// Calls `accept(number)` while the reader types, and `finish(number)` when they are done, perhaps with NaN.
export function watchBox(box, marks, accept, finish) {
  box.addEventListener("input", () => {
    box.setAttribute("aria-invalid", !accept(parseTyped(box.value, marks)));
  });
  box.addEventListener("change", () => {
    box.removeAttribute("aria-invalid");
    finish(parseTyped(box.value, marks));
  });
}

export class NumberControl {
  constructor(element, marks, onChange) {
    this.spec = JSON.parse(element.dataset.control);
    this.key = this.spec.key;
    this.marks = marks;
    this.low = this.spec.min ?? -Number.MAX_VALUE;
    this.high = this.spec.max ?? Number.MAX_VALUE;
    this.slider = element.querySelector("input[type=range]");
    this.box = element.querySelector("input[type=text]");
    const change = (value, source) => {
      this.set(value, source);
      onChange();
      return true;
    };
    const unscaled = (typed) => (this.spec.format[0] === "%" ? significant(typed / 100) : typed);
    this.slider?.addEventListener("input", () => change(this.slid(), this.slider));
    watchBox(
      this.box,
      marks,
      (typed) => unscaled(typed) >= this.low && unscaled(typed) <= this.high && change(unscaled(typed), this.box),
      (typed) => change(Number.isFinite(typed) ? unscaled(typed) : this.value),
    );
  }

  get state() {
    return this.value === this.spec.value ? null : String(this.value);
  }

  set state(text) {
    this.set(text && Number.isFinite(Number(text)) ? Number(text) : this.spec.value);
  }

  set(value, source) {
    this.value = Math.min(Math.max(value, this.low), this.high);
    if (source !== this.box) this.box.value = formatTyped(this.value, this.spec.format, this.marks);
    if (!this.slider) return;
    if (source !== this.slider) {
      const share = Math.log(this.value / this.low) / Math.log(this.high / this.low);
      this.slider.value = this.spec.isLog ? share * this.slider.max : this.value;
    }
    this.slider.setAttribute("aria-valuetext", formatNumber(this.value, this.spec.format, this.marks));
  }

  slid() {
    if (!this.spec.isLog) return this.slider.valueAsNumber;
    const share = this.slider.value / this.slider.max;
    if (share === 0 || share === 1) return share ? this.high : this.low;
    const value = Number((this.low * (this.high / this.low) ** share).toPrecision(3));
    return this.spec.step ? significant(Math.round(value / this.spec.step) * this.spec.step) : value;
  }
}

export class ChoiceControl {
  constructor(element, onChange) {
    this.key = JSON.parse(element.dataset.control).key;
    this.radios = [...element.querySelectorAll("input")];
    element.addEventListener("change", onChange);
  }

  get value() {
    return this.radios.findIndex((radio) => radio.checked);
  }

  get label() {
    return this.radios[this.value].value;
  }

  get state() {
    return this.radios[this.value].defaultChecked ? null : this.label;
  }

  set state(text) {
    const named = this.radios.find((radio) => radio.value === text);
    (named ?? this.radios.find((radio) => radio.defaultChecked)).checked = true;
  }
}
