files:
  m.json: '{"k": 0.62, "acc": 0.913, "lo": 0.901, "hi": 0.925, "sd": 0.004, "n": 12345, "shots": 5, "wer_pct": 0.8, "acc_at_10_pct": 0.8}'
cases:
  labels are passed over:
    page: "[62% pass@1](m.json#/k) [0.62 mAP@0.5](m.json#/k) [5-shot 62%](m.json#/k) [95% CI 0.90–0.93](m.json \"= x.lo, x.hi\")"
    is: [read, read, read, recomputed]
  the figure beside them is still checked:
    page: "[61% pass@1](m.json#/k)"
    is: [failed]
    finds: [drift]
    says: 62% pass@1
  a label with a value of its own is checked:
    page: "[5-shot](m.json#/shots) [4-shot 62%](m.json \"= x.shots, x.k\")"
    is: [read, failed]
    finds: [drift]
  a label is not rewritten:
    page: "[5-shot accuracy](m.json#/k)"
    is: [failed]
    finds: [drift]
    says: part of a label
  other figures are no labels:
    page: "[62% on 8 cards](m.json#/k)"
    is: [failed]
    finds: [bad-figure]
  one percent sign serves an interval or a spread in brackets:
    page: >-
      [91.3% (90.1–92.5)][ci] [91.3% [90.1, 92.5]][ci] [91.3% (95% CI 90.1 to 92.5)][ci] [91.3% (0.901–0.925)][ci]
      [91.3% (SD 0.4)](m.json "= x.acc, x.sd") [91.3% (12,345)](m.json "= x.acc, x.n")
      [91.3%, 95% CI [90.1,92.5]][ci] [91.3% (90.1–92.5)](m.json "= x.acc, 100 * x.lo, 100 * x.hi")


      [ci]: m.json "= x.acc, x.lo, x.hi"
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed]
  both ends have one scale:
    files: {z.json: '{"a": 0.021, "lo": 0.0002, "hi": 0.045}'}
    page: '[2.1% (95% CI 0.0–4.5)](z.json "= x.a, x.lo, x.hi") [2.1% (0.0–0.4)](z.json "= x.a, x.lo, x.hi") [91.3% (SD 0.0)](m.json "= x.acc, x.sd")'
    is: [recomputed, failed, failed]
    finds: [drift, drift]
  a lone figure in brackets is no interval:
    page: '[?.?% (?.??)](m.json "= x.acc, x.k")'
    is: [failed]
    finds: [unfilled]
    says: 91.3% (0.62)
  a level before a list or an interval:
    files: {c.json: '{"ci": [0.58, 0.66]}'}
    page: '[95% CI 0.58–0.66](c.json#/ci "= x") [95% CI 0.46–0.78](# "= wilson(19, 30)")'
    is: [read, arithmetic]
  but no other figure:
    page: '[91.3% at a loss of 0.4](m.json "= x.acc, x.sd")'
    is: [failed]
    finds: [drift]
  and keeps it in percent:
    page: '[91.0% (90.0–92.0)](m.json "= x.acc, x.lo, x.hi")'
    is: [failed]
    finds: [drift]
    says: would now be `91.3% (90.1–92.5)`
  and fills it:
    page: '[?.?% (95% CI ?.?–?.?)](m.json "= x.acc, x.lo, x.hi")'
    is: [failed]
    finds: [unfilled]
    says: 91.3% (95% CI 90.1–92.5)
  words for roughly:
    page: "[about 12,000](m.json#/n) approximately [12,000](m.json#/n) ~[12000](m.json#/n) [12,000](m.json#/n)"
    is: [read, read, read, failed]
    finds: [drift]
  stay rough:
    page: "[about 15,000](m.json#/n)"
    is: [failed]
    finds: [drift]
    says: would now be `about 12,000`
  a key in percent:
    page: '[80%](m.json#/wer_pct) [50%](m.json "= max(x.wer_pct)") [80%](m.json#/wer_pct "= x * 1") [0.8%](m.json#/wer_pct "= x / 100") [80%](m.json#/acc_at_10_pct)'
    is: [failed, failed, read, read, read]
    finds: [ambiguous, ambiguous]
  a number in words needs a formula:
    page: '[five shots](m.json#/shots) this [one](m.json#/shots) [five](m.json#/shots "= x") [five](m.json#/shots "link")'
    is: [read]
    finds: [unchecked]
  a formula needs its sign:
    page: '[good](m.json#/acc "x > 0.95") [0.913](m.json#/acc "1 - x") [0.913](m.json#/acc "Accuracy (x-axis)") [0.913](m.json#/acc "A100 x 8 (bf16)")'
    is: [read, read, read]
    finds: [unchecked, unchecked]
