files:
  m.json: '{"a": 0.25, "v": [1, 2, 6], "close": [1.0001, 1.0002, 1.0003]}'
  tools/f.py: "import helper\nprint('loaded')\ndef twice(v):\n    return helper.FACTOR * v\ndef broken():\n    raise KeyError('k')\ndef shuffle(v):\n    v.reverse()\n    return v[0]\ndef _private():\n    return 1\n"
  tools/helper.py: "FACTOR = 2\n"
cases:
  statuses: {page: '[25](m.json#/a "= 100 * x") [1.25](m.json#/a "= x + 1") [2](# "= sqrt(4)")', is: [read, recomputed, arithmetic]}
  list functions: {page: '[3, 2, 2.65, 1, 6, 9](m.json#/v "= mean(x), median(x), std(x), first(x), last(x), sum(x)")', is: [recomputed]}
  indexing: {page: '[6](m.json#/v "= x[-1]") [4](m.json#/v "= mean(x[1:])") [1](m.json#/v "= x[3]")', is: [recomputed, recomputed, failed], finds: [bad-formula]}
  arithmetic on a list is no number: {page: '[2](m.json#/v "= x * 2") [6](m.json#/v "= mean(x * 2)") [low](m.json#/v "= x < 9")', is: [failed, recomputed, recomputed], finds: [ambiguous]}
  float error in comparisons: {page: '[equal](# "= 0.1 + 0.2 == 0.3") [≤ 0.3](# "= 0.1 + 0.2") [3](# "= 0.3 // 0.1")', is: [arithmetic, arithmetic, arithmetic]}
  float error in a spread: {page: '[≥ 0.0001](m.json#/close "= std(x)") [≤ 0.0001](m.json#/close "= std(x)")', is: [recomputed, recomputed]}
  count of values: {page: '[1 and 2](# "= 1") [1](# "= 1, 2") [words](# "= 1")', is: [failed, failed, failed], finds: [bad-formula, bad-formula, bad-formula]}
  second figure drifts: {page: '[1.00 ± 0.20](# "= 1, 0.1")', is: [failed], finds: [drift], says: "1.00 ± 0.10"}
  one percent sign for a range: {page: '[10–20%](# "= 0.1, 0.2")', is: [arithmetic]}
  words with a figure: {page: '[under 5](m.json#/a "= x < 5")', is: [recomputed]}
  truth is a number, but a number is no truth: {page: '[1](# "= (1 < 2) + 0") [yes](# "= 1 and 2") [yes](m.json#/a "= x != ''a''")', is: [arithmetic, failed, failed], finds: [bad-formula, bad-formula]}
  a broken operand is seen: {page: '[yes](# "= 1 < 2 or gone > 1")', is: [failed], finds: [bad-formula]}
  x without a target: {page: '[1](# "= x")', is: [failed], finds: [bad-formula]}
  the saved value must hold too: {page: '[0.25](m.json#/a "= 1 / 4") [0.5](m.json#/a "= 1 / 2")', is: [arithmetic, failed], finds: [drift], says: saved}
  the prose agrees with a stale saved value: {page: '[0.25](m.json#/a "= 1 / 2")', is: [failed], finds: [drift], says: disagree}
  edges of a band: {page: "[0.2–0.45](# \"= b['mid'].low, b['mid'].high\")", settings: {bands: {b: {value: "0.1", ranges: {low: x < 0.2, mid: 0.2 <= x < 0.45}}}}, is: [recomputed]}
  a mistyped saved value is no reference: {page: '[0.5](m.json#a "= 1 / 2")', is: [failed], finds: [bad-selector]}
  errors of at: {page: "[1](# \"= at('gone.json#/a')\") [1](# \"= at('../m.json#/a')\") [1](# \"= at(3)\")", is: [failed, failed, failed], finds: [missing-source, outside-root, bad-formula]}
  nothing outside the whitelist:
    page: "[1](# \"= (1).__class__\") [1](# \"= [v for v in [1]]\") [1](# \"= (lambda: 1)()\") [1](# \"= open('x')\") [1](# \"= 'a' * 9\") [1](# \"= 2 ^ 3\")"
    is: [failed, failed, failed, failed, failed, failed]
    finds: [bad-formula, bad-formula, bad-formula, bad-formula, bad-formula, bad-formula]
  results out of range: {page: '[1](# "= 9 ** 9 ** 9") [1](# "= 1e308 * 10") [1](# "= (-8) ** 0.5") [1](# "= len([0] * 9999999999)")', is: [failed, failed, failed, failed], finds: [bad-formula, bad-formula, bad-formula, bad-formula]}
  named values: {page: '[1.5](# "= b + n")', settings: {values: {a: "m.json#/a", b: "= 2 * a", n: 1}}, is: [recomputed]}
  names in a loop: {page: '[1](# "= a")', settings: {values: {a: "= b", b: "= a"}}, is: [failed], finds: [cycle]}
  unknown name: {page: '[1](# "= headlin")', settings: {values: {headline: 1}}, is: [failed], finds: [bad-formula], says: headline}
  a cost has fields: {page: '[4](# "= c.false_alarm") [1](# "= c.gone")', settings: {costs: {c: {prior: 30%, false_alarm: 4, miss: 1}}}, is: [recomputed, failed], finds: [bad-formula]}
  own functions:
    page: '[4](# "= twice(2)") [1](# "= _private()") [6, 1](# "= shuffle(v), first(v)")'
    settings: {functions: [tools/f.py], values: {v: "m.json#/v"}}
    is: [recomputed, failed, recomputed]
    finds: [bad-formula]
    line: 3
  an own function fails: {page: '[1](# "= broken()")', settings: {functions: [tools/f.py]}, is: [failed], finds: [bad-formula], line: 6, says: KeyError}
  a functions file fails: {page: '[1](# "= f()")', files: {g.py: "\ndef f(:\n"}, settings: {functions: [g.py]}, is: [failed], finds: [bad-formula], line: 2}
