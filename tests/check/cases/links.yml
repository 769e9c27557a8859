files:
  m.json: '{"a": 0.25, "n": 12, "neg": -3}'
  a b é.json: '{"a": 0.25}'
  k.py: "A = 4\n\n\ndef cost():\n    return 2\n\n\nclass Cost:\n    prior = 0.3\n"
  r.md: "# Report\n\n## 3.2 Method\n\nIt took 0.5 days.\n\n## 2024\n\nNothing.\n\n## Own {#mine}\n\nIt has 7 parts.\n"
  p.png: "x"
cases:
  titled link: {page: '[0.99](m.json#/a "link")'}
  a page of the forge: {page: "[the bug](../../issues/3) [notes](../../notes.md)", finds: [dead-link]}
  image: {page: "![0.99](p.png)"}
  missing image: {page: "![plot](gone.png)", finds: [dead-link]}
  in a comment: {page: "<!-- [0.99](m.json#/a) -->"}
  function or class: {page: "[2 costs](k.py#cost) [0.5](k.py#Cost)"}
  formula beside a function: {page: '[2](k.py#cost "= 1 + 1")', is: [arithmetic], line: 4}
  anchor in this page: {page: "# Top 5\n\n[0.5](#top-5)"}
  dead anchor in this page: {page: "[here](#gone)", finds: [dead-link]}
  numbers repeat the anchor: {page: "[line 4](k.py#L4) [lines 1-4](k.py#L1-L4) [2024](r.md#2024) [3.2](r.md#32-method)"}
  a decimal does not repeat a line: {page: "[0.4](k.py#L4)", is: [failed], finds: [bad-selector]}
  section number: {page: "[Section 3.2](r.md#report) [the 2nd part](r.md#report) [3D view](r.md#report)"}
  own id of a heading: {page: "[7](r.md#mine)", is: [quoted], line: 13}
  formula with a URL: {page: '[4](https://example.org/paper "= 2 + 2")', is: [arithmetic]}
  formula with a reference: {page: '[4](k.py#L8 "= 2 + 2") [4](k.py#L99 "= 2 + 2")', is: [arithmetic, failed], finds: [bad-selector]}
  empty formula: {page: '[4](# "=")', is: [failed], finds: [bad-formula]}
  title without its sign: {page: '[0.5](# "1 / 2")', finds: [unchecked]}
  pointer without its slash: {page: "[0.25](m.json#a)", is: [failed], finds: [bad-selector], says: "#/a"}
  several figures need a formula: {page: "[12 of 20](m.json#/n)", is: [failed], finds: [bad-figure]}
  a name with digits is no figure: {page: "[top-1 25%](m.json#/a) [H100](m.json#/a)", is: [read]}
  markdown without a selector: {page: "[0.5](r.md) [version 0.5 notes](r.md)", finds: [unchecked]}
  escapes in the path: {page: "[0.25](a%20b%20%C3%A9.json#/a) [0.25](<a b é.json#/a>) [0.25](<a b e\u0301.json#/a>)", is: [read, read, read]}
  from the root: {page: "[0.25](/m.json#/a) [0.25](./x/../m.json?plain=1#/a)", is: [read, read]}
  inside git: {page: "[1](.git/config#/a)", is: [failed], finds: [outside-root]}
  a folder is no source: {page: "[1](d#/a)", files: {d/x: "1"}, is: [failed], finds: [bad-source]}
  sign outside: {page: "−[3](m.json#/neg) and -**[12](m.json#/n)**", is: [failed, failed], finds: [bad-figure, bad-figure]}
  digits or scale outside: {page: "1[12](m.json#/n) [12](m.json#/n)k [12](m.json#/n).5", is: [failed, failed, failed], finds: [bad-figure, drift, bad-figure]}
  detached sign inside: {page: "[- 12](m.json#/n) [—12](m.json#/n)", is: [failed, failed], finds: [bad-figure, bad-figure]}
  ranges and hyphens outside: {page: "[0.25](m.json#/a)–[12](m.json#/n), 5-[12](m.json#/n), top-[12](m.json#/n).\n\n- [12](m.json#/n)ms", is: [read, read, read, read, read]}
  material blocks:
    page: "???+ tip \"Open\"\n\n    [1](m.json#/a)\n\n=== \"Tab\"\n\n    !!! note\n        [2](m.json#/a)\n\nTerm\n:   [3](m.json#/a)\n\n<div markdown>\n[4](m.json#/a)\n</div>"
    is: [failed, failed, failed, failed]
    finds: [drift, drift, drift, drift]
  code inside a block: {page: "!!! note\n\n    ```\n    [1](m.json#/a)\n    ```\n\n        [1](m.json#/a)"}
  footnote and heading: {page: "# At [1](m.json#/a)\n\nSee.[^1]\n\n[^1]: It is [0.25](m.json#/a).", is: [failed, read], finds: [drift]}
  columns count characters: {page: "\uFEFF错误率 é [1](m.json#/a)", is: [failed], finds: [drift], at: [1, 7]}
  lines after front matter and CRLF: {page: "---\r\ntitle: x\r\n---\r\n\r\n[1](m.json#/a)\r", is: [failed], finds: [drift], at: [5, 1]}
  two rules are no front matter: {page: "---\n[1](m.json#/a) is it\n---", is: [failed], finds: [drift]}
  unknown language: {page: "---\nlang: xx-nope\n---\n[0.25](m.json#/a)", finds: [bad-page], at: [2, 7]}
  norwegian is a language: {page: "---\nlang: no\n---\n[0,250](m.json#/a) [12,000](m.json#/n)", is: [read, read]}
  space in the target: {page: "[0.25](m.json#/a) and [0.99](a b é.json#/a)", is: [read], finds: [unchecked], says: "%20"}
  undefined reference: {page: "[**0.99**][gone] and [0.5][]", finds: [unchecked, unchecked], says: "not defined"}
  title broken by quotes: {page: '[0.99](# "= at("m.json#/a")")', finds: [unchecked], says: quotes}
  space before the target: {page: "[0.99] (m.json#/a)", finds: [unchecked]}
  in raw HTML: {page: "<table><tr><td>[0.99](m.json#/a)</td></tr></table>\n\nAnd <a href=\"m.json#/a\">0.99</a>.", finds: [unchecked, unchecked]}
  brackets that cite nothing: {page: "As in [1][2], x[0][i] and [3] (see below), \\[0.5](m.json#/a)."}
  line past the end in a code span: {page: "`k.py:4`, `k.py:90`, `gone.py:90`, `localhost:8000`", finds: [dead-link], at: [1, 11]}
  silenced by path: {page: "[x](gone.md) [1](m.json#/a)", settings: {ignore: {page.md: [dead-link, drift]}}, is: [failed], finds: [drift]}
  a decimal does not repeat a heading's number: {page: "[2.5](e.md#epoch-25) [25](e.md#epoch-25)", files: {e.md: "# Epoch 25\n\n2.9\n"}, is: [failed], finds: [drift]}
  marks in other forms:
    page: "[12](m.json#/n)\\% -$[12](m.json#/n) Δ−[12](m.json#/n) [－12](m.json#/n) [＜12](m.json#/n) [Δ-12](m.json#/n) [１３](m.json#/n)"
    is: [failed, failed, failed, failed, failed, failed, failed]
    finds: [bad-figure, bad-figure, bad-figure, drift, drift, drift, drift]
  slips that leave no link: {page: "[0.9](m.json #/a) [0.9](# = 1) 率[0.9][no] [0.9]（m.json#/a） [57](k.py#A[0])", finds: [unchecked, unchecked, unchecked, unchecked, unchecked]}
  a misspelt date: {page: "---\nas-of: 57b9c90\n---", finds: [bad-page]}
  a citation in a description:
    files: {d.json: '{"a": 0.5}'}
    page: "---\ndescription: It got [0.9](d.json#/a), see [the paper](paper.pdf).\n---\n[0.5](d.json#/a)\n"
    is: [read]
    finds: [unchecked]
  a no-break space before a title: {page: "[3](#\u00a0\"=\u00a01+1\")", finds: [unchecked], says: plain space}
