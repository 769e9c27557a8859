files:
  all.csv: "model,split,eer,dcf\na,dev,0.10,0.07168\nb,dev,0.30,0.07171\na,test,0.2,0.5\n"
  odd.json: '{"A/B": 1, "it''s": 2, "50%25 #1?": 3, "k=v": [4], "1.10": 5, "no": 6}'
cases:
  another cell of the row:
    page: "<!-- hearsay: all.csv#/model={row}/split={cell:Split}/{column} -->\n| M | Split | eer |\n|-|-|-|\n| a | dev | 0.10 |\n| a | test | 0.3 |"
    is: [read, failed]
    finds: [drift]
    at: [5, 14]
  transposed, in a list:
    page: "- Results\n\n  <!-- hearsay\n  cells: all.csv#/split=dev/model={column}/{row}\n  bold: {eer: min}\n  -->\n  | | a | b |\n  |-|-|-|\n  | eer | 0.1 | **0.3** |"
    is: [read, read]
    finds: [not-best]
  in a quote and an admonition:
    page: "> <!-- hearsay\n> cells: odd.json#/{row}\n> -->\n> | k | v |\n> |-|-|\n> | no | 6 |\n\n!!! note\n\n    <!-- hearsay: odd.json#/{row} -->\n    | k | v |\n    |-|-|\n    | no | 7 |"
    is: [read, failed]
    finds: [drift]
  precedence:
    page: "<!-- hearsay\ncells: = 1\ncolumns: {b: = 2}\nrows: {y: = 3}\nskip: [[y, c], z]\n-->\n| | a | b | c |\n|-|-|-|-|\n| x | 1 | 2 | 1 |\n| y | 3 | 3 | 9 |\n| z | 9 | [5](# \"= 5\") | 9 |"
    is: [arithmetic, arithmetic, arithmetic, arithmetic, arithmetic, arithmetic]
  a row of means:
    page: "<!-- hearsay\nrows:\n  Mean: = mean(at('all.csv#/split=dev/{column}'))\n-->\n| | eer |\n|-|-|\n| **Mean** | 0.20 |"
    is: [recomputed]
  labels are only values:
    page: "<!-- hearsay\ncolumns:\n  p: odd.json#/{row}\n  f: = at('odd.json#/{row}')\n-->\n| k | p | f |\n|-|-|-|\n| A/B | 1 | 1 |\n| it's | 2 | 2 |\n| 50%25 #1? | 3 | 3 |\n| k=v | 4 | 4 |\n| 1.10 | 5 | 5 |"
    is: [read, recomputed, read, recomputed, read, recomputed, read, recomputed, read, recomputed]
  a label is no formula:
    page: "<!-- hearsay: = 2 * {row} -->\n| k | v |\n|-|-|\n| -3 | −6 |\n| 1 + 1 | 3 |"
    is: [arithmetic, failed]
    finds: [bad-formula]
  a label is no filter:
    page: "<!-- hearsay: all.csv#/{row}/eer -->\n| k | v |\n|-|-|\n| model=b | 0.3 |"
    is: [failed]
    finds: [bad-selector]
  a footnote mark is no digit:
    page: "<!-- hearsay: = 0.5 -->\n| k | v |\n|-|-|\n| a | 0.5<sup>1</sup> |\n| b | 0.5\\* |"
    is: [arithmetic, arithmetic]
  bold by the value behind a tie:
    page: "<!-- hearsay\ncells: all.csv#/split=dev/model={row}/dcf\nbold: {p: min, q: min, r: min}\n-->\n| | p | q | r |\n|-|-|-|-|\n| a | **0.072** | **0.072** | 0.072 |\n| b | 0.072 | **0.072** | **0.072** |"
    is: [read, read, read, read, read, read]
    finds: [not-best]
    at: [8, 27]
  no table: {page: "<!-- hearsay: = 1 -->\n\nText.\n\n| a | b |\n|-|-|\n| x | 1 |", finds: [bad-table], at: [1, 1]}
  not YAML: {page: "<!-- hearsay\ncells: {row}.json#/a\n-->\n| a | b |\n|-|-|\n| x | 1 |", finds: [bad-table], says: quotes}
  unknown key: {page: "<!-- hearsay\ncolums: {b: = 1}\n-->\n| a | b |\n|-|-|\n| x | 1 |", finds: [bad-table], at: [2, 1], says: columns}
  labels that are not there: {page: "<!-- hearsay\ncells: = {cell:c}\nskip: [y]\nbold: {B: min}\n-->\n| a | b |\n|-|-|\n| x | 1 |", finds: [bad-table, bad-table, bad-table]}
  other comments: {page: "<!-- hearsay is our checker -->\n\n<!-- hearsay: = 1 -->\n<!-- prettier-ignore -->\n| a | b |\n|-|-|\n| x | 1 |", is: [arithmetic]}
  slips in the comment:
    page: "<!-- hearsay odd.json#/{row} -->\n| k | v |\n|-|-|\n| no | 7 |\n\n<!--- Hearsay: odd.json#/{row} --->\n| k | v |\n|-|-|\n| no | 7 |"
    is: [failed]
    finds: [bad-table, drift]
  cells in LaTeX:
    page: "<!-- hearsay: = 85.2, 0.3 -->\n| k | v |\n|-|-|\n| a | $85.2_{\\pm0.3}$ |\n| b | $85.2\\pm9.9$ |"
    is: [arithmetic, failed]
    finds: [drift]
  skipped cells and bold words do not compete:
    page: "<!-- hearsay\ncells: odd.json#/{row}\nskip: [Oracle]\nbold: {v: min}\n-->\n| k | v |\n|-|-|\n| A/B | **1** |\n| no | 6 **(ours)** |\n| Oracle | 0 |"
    is: [read, read]
  a header's scale needs a formula:
    files: {p.json: '{"params": 57000000}'}
    page: "<!-- hearsay: p.json#/params -->\n| M | Params (M) |\n|-|-|\n| a | 57.0 |"
    is: [failed]
    finds: [drift]
    says: '"= x / 1e6"'
  a failed run that now has a result:
    files: {m.csv: "model,acc,loss\na,0.913,0.3\nb,OOM,\nc,0.95,0.1\n"}
    page: "<!-- hearsay\ncells: m.csv#/model={row}/{column}\ncomplete: rows\n-->\n| M | acc | loss |\n|-|-|-|\n| a | 0.913 | best |\n| b | OOM | OOM |\n| c | OOM | diverged |"
    is: [read, failed, failed]
    finds: [unfilled, unfilled]
    says: write `?`
