files:
  m.json: '{"w": 9.333, "share": 0.125, "n": 1234, "lr": 0.0015}'
cases:
  in a link:
    page: '[$9.33\,P_{1}$](m.json#/w) [$12.5\,\%$](m.json#/share) [$1{,}234$](m.json#/n) [$1.5 \times 10^{-3}$](m.json#/lr) [$9.43 x^2$](m.json#/w)'
    is: [read, read, read, read, failed]
    finds: [drift]
  an ordinary link: {page: '[$F_1$ and $x^2$](m.json)', is: []}
  broken in a link: {page: '[$9.33 \nosuch$](m.json#/w)', is: [read], finds: [bad-maths]}
  checks in display maths:
    page: "$$\n% check: 9.33 = 4 * 0.7 / 0.3\n% check: 2.5 = 5 / 2\n% check: 2 = 2\n9.33\\,P_{FA} + 2.4\\,x^2\n% 2.5\n$$"
    is: [arithmetic, failed, failed]
    finds: [drift, drift]
  checks in a quoted fence:
    page: "> ```math\n> a < 9.33\\,K - 1{,}234 % check: 9.33 = at('m.json#/w')\n> % check: 1,234 = at('m.json#/n') + 1\n> ```"
    is: [recomputed, failed]
    finds: [drift]
  a check with no formula: {page: "$$\n% check: 9.33\n9.33\n$$", is: [], finds: [bad-formula]}
  slips: {page: "$$\n% chek: 9.33 = 1\n% check 9.33 = 1\n% note: 9.33 = 28/3\n9.33\n$$", is: [], finds: [unchecked, unchecked]}
  a check outside display maths: {page: "$$\n% check: 9.33 = 1\n\n9.33\n$$\n\n`% check: 1 = 2`", is: [], finds: [unchecked]}
  a citation between dollars: {page: '$C = [9.33](m.json#/w) P$', is: [read], finds: [unchecked]}
  a citation in a fence: {page: "```math\n[9.33](m.json \"= x.w\") P\n```", is: [], finds: [unchecked]}
  cited prices: {page: "$[9.33](m.json#/w)–$[1234](m.json#/n)\n\n[9.33](m.json#/w)$/[1234](m.json#/n)$", is: [read, read, read, read]}
