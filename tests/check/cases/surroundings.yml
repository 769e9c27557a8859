files:
  r.json: '{"two": 2, "acc": 0.896, "t_ms": 5.9, "n": 2400}'
  m.csv: "model,acc\na,0.8\nb,0.9\n"
  l.log: "real\t9m12.345s\n"
  runs/a/m.json: '{"acc": 0.815}'
  runs/b/m.json: '{"acc": 0.9}'
cases:
  a bound on a number word: {page: '[at least three](r.json#/two "= x") [more than two](r.json#/two "= x") [at least two](r.json#/two "= x")', is: [failed, failed, read], finds: [drift, drift]}
  a claim over no items: {page: '[all pass](m.csv "= x.acc[x.acc > 5] > 0") [none](# "= []")', is: [failed, failed], finds: [bad-formula, bad-formula], says: empty list}
  a cell over no items:
    page: "<!-- hearsay\ncells: m.csv = x.acc[x.acc > 5] > 0\n-->\n| M | ok |\n|---|---|\n| a | yes |"
    is: [failed]
    finds: [bad-formula]
  a bound whose unit follows the link: {page: '[under 8](r.json#/t_ms) ms, [under 5](r.json#/t_ms) ms, [under eight](r.json#/t_ms "= x") ms, [under 8](r.json#/two) seeds', is: [read, failed, read, failed], finds: [drift, drift]}
  a bound whose unit heads the column:
    page: "<!-- hearsay: r.json#/{row} -->\n| Key | Time (ms) |\n|---|---|\n| t_ms | under 8 |\n| t_ms | over 6 |\n| two | over 1 seed |"
    is: [read, failed, failed]
    finds: [drift, drift]
  a plus after the link: {page: "[90%](r.json#/acc)+ and [89.6%](r.json#/acc)+ and [90%](r.json#/acc)+[2](r.json#/two) and [90%](r.json#/acc)+noise", is: [failed, read, read, read, read], finds: [ambiguous]}
  microseconds in TeX: {page: '[$5.9\,\mu s$](r.json#/t_ms) [$5.9\,\mu\mathrm{s}$](r.json#/t_ms) [5.9](r.json#/t_ms) $\mu$s [$5900\,\mu\text{s}$](r.json#/t_ms) [5900](r.json#/t_ms) $\mu s$', is: [failed, failed, failed, read, read], finds: [drift, drift, drift]}
  units in TeX in a table:
    page: |
      <!-- hearsay: r.json#/{row} -->
      | Key | Time ($\mu$s) | Time ($\mathrm{s}$) | Time |
      |---|---|---|---|
      | t_ms | 5.9 | 5.9 | $5.9\,\mu s$ |
      | t_ms | 5900 | 0.0059 | 5900 $\mu$s |
    is: [failed, failed, failed, read, read, read]
    finds: [drift, drift, drift]
  bold in maths:
    page: |
      <!-- hearsay
      cells: runs/{row}/m.json#/acc
      bold: {A: max, B: max, C: max, D: max}
      -->
      | M | A | B | C | D |
      |---|---|---|---|---|
      | a | $\mathbf{0.815}$ | $\textbf{0.815}$ | ${\bf 0.815}$ | $\mathbf{w}$: 0.815 |
      | b | 0.900 | 0.900 | 0.900 | $\boldsymbol{0.900}$ |
    is: [read, read, read, read, read, read, read, read]
    finds: [not-best, not-best, not-best]
  a duration with a decimal comma: {page: "---\nlang: vi\n---\n[9m59,3s](l.log#/real) [9m12,3s](l.log#/real) [9:12,3](l.log#/real) [9:12,7](l.log#/real)", is: [failed, read, read, failed], finds: [drift, drift]}
  a check line between brackets: {page: "\\[\nx = 3\n% check: 3 = min(1, 2)\n\\]", finds: [unchecked]}
  complete rows that are bound by their links:
    page: "<!-- hearsay\ncells: \"{link}/m.json#/acc\"\ncomplete: rows\n-->\n| M | acc |\n|---|---|\n| [A](runs/a) | 0.815 |"
    is: [read]
    finds: [bad-table]
    says: links cannot be listed
