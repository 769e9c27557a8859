files:
  m.json: '{"a": 0.25}'
  r.md: "# R\n\n## One\n\nThe cost\nwas **0.574** at [seed 3](m.json#/77).\n\n### Sub\n\n| k | v |\n|-|-|\n| eer | 1.5% |\n\n<!-- 42 -->\n\n## One\n\nAgain 9.\n"
  vi.md: "---\nlang: vi\n---\n# Số\n\nCó 1.780 mẫu.\n"
cases:
  subsections count: {page: "[1.5%](r.md#one) [9](r.md#one) [9](r.md#one-1)", is: [quoted, failed, quoted], finds: [drift], line: 12}
  hidden figures do not: {page: "[42](r.md#one) [77](r.md#one) [77](r.md#L6)", is: [failed, failed, failed], finds: [drift, drift, drift]}
  no rounding unless narrowed: {page: "[0.57](r.md#one) [0.57](r.md#one/cost%20was) [2%](r.md#one/eer)", is: [failed, quoted, quoted], finds: [drift]}
  a bound must be narrowed: {page: "[< 0.6](r.md#one) [< 0.6](r.md#one/was)", is: [failed, quoted], finds: [bad-figure]}
  read in its own language: {page: "[1,780](vi.md#số) [1.78](vi.md#số) [1780](vi.md#so\u0302\u0301)", is: [quoted, failed, quoted], finds: [drift]}
  unknown section: {page: "[9](r.md#on)", is: [failed], finds: [bad-selector], says: one}
  a sound chain: {page: "[0.25](a.md#a)", files: {a.md: "# A\n[0.25](b.md#b)", b.md: "# B\n[0.25](m.json#/a)"}, is: [quoted]}
  a broken chain: {page: "[0.3](a.md#L2)", files: {a.md: "# A\n[0.3](b.md#b/is)", b.md: "# B\nis [0.30](m.json#/a)"}, is: [failed], finds: [drift], says: "b.md:2"}
  a chain through a cell: {page: "[0.9](a.md#a)", files: {a.md: "# A\n<!-- hearsay: m.json#/{column} -->\n|k|a|\n|-|-|\n|x|0.9|"}, is: [failed], finds: [drift]}
  a chain through a formula: {page: "[1.8](# \"= 2 * at('a.md#a/is')\")", files: {a.md: "# A\nis [0.9](m.json#/a)"}, is: [failed], finds: [drift]}
  another figure of the section fails: {page: "[0.5](a.md#a)", files: {a.md: "# A\n0.5 and [0.9](m.json#/a)"}, is: [quoted]}
  a loop: {page: "# P\n[0.5](a.md#a)", files: {a.md: "# A\n[0.5](page.md#p)"}, is: [failed], finds: [cycle]}
  a quote of itself: {page: "# P\n[0.5](page.md#p)", is: [failed], finds: [cycle]}
  a loop with a way out: {page: "# P\n[0.5](a.md#a)", files: {a.md: "# A\n[0.5](page.md#p) is 0.5"}, is: [quoted]}
  a formula does not round a quote twice:
    files: {e.json: '{"eer": 0.2549}', q.md: "## R\nEER is [0.255](e.json#/eer).\n"}
    page: |
      [26](q.md#r/EER%20is "= x * 100") [0.26](q.md#r/EER%20is "= x") [26](# "= at('q.md#r/EER is') * 100")
      [25](q.md#r/EER%20is "= x * 100") [25.49](q.md#r/EER%20is "= x * 100")
    is: [failed, failed, failed, recomputed, recomputed]
    finds: [drift, drift, drift]
  a quote keeps the bound of a citation:
    files: {e.json: '{"err": 0.0145}', q.md: "## R\nError is [under 5%](e.json#/err).\n"}
    page: "[5%](q.md#r), [under 5%](q.md#r), under [5%](q.md#r)"
    is: [failed, quoted, quoted]
    finds: [drift]
  a cell under a percent header is a percentage:
    files:
      acc.json: '{"ours": 0.9123}'
      t.md: "# Results\n\n<!-- hearsay: acc.json#/{row} = x * 100 -->\n| Model | Acc (%) |\n|-|-|\n| ours | 91.2 |\n"
    page: '[91.2%](t.md#results/ours) [91.2%](t.md#results) [91.2](t.md#results/ours) [91.2%](t.md#results/ours "= x / 100") [91.3%](t.md#results/ours)'
    is: [quoted, quoted, quoted, recomputed, failed]
    finds: [drift]
