files:
  m.json: '{"eer": 0.014493, "name": "a"}'
  m.csv: "Model,split,acc,note,n\nlogreg,dev,0.968,ok,5\nknn,dev,0.984,ok,6\nknn,test,0.9,ok,7\n"
  runs/a/m.json: '{"acc": 0.5, "eer": 0.25, "config": {"lr": 1}}'
  runs/b/m.json: '{"acc": 0.7, "eer": 0.75}'
  runs/crashed/m.json: '{"error": "oom"}'
  r.log: "a took 5\n"
cases:
  every form: {page: '[?.??%](m.json#/eer) [0.???](m.json#/eer) [tbd](m.json#/eer) [XX](m.json#/eer) [0.5 ± ?.?](# "= 0.5, 0.1") [< ?](m.json#/eer)', is: [failed, failed, failed, failed, failed, failed], finds: [unfilled, unfilled, unfilled, unfilled, unfilled, unfilled], says: "it would be `1.45%`"}
  questions and words: {page: '[Why?](m.json#/eer) [is it 0.0145?](m.json#/eer) [x](m.json#/eer) [?](m.json) [?](m.json#/eer "link") [better ?](# "= 2 > 1") [TODO](a.md)', files: {a.md: ""}, is: [read, arithmetic]}
  a real fault comes first: {page: '[?](m.json#/gone) [? and ?](# "= 1")', is: [failed, failed], finds: [bad-selector, bad-formula]}
  a crashed run is no result:
    page: "<!-- hearsay\ncells: runs/{row}/m.json#/{column}\ncomplete: [rows, columns]\n-->\n| Run | acc |\n|---|---|\n| a | 0.5 |"
    is: [read]
    finds: [missing-row, missing-column]
    says: "`eer` has results, but no column: a 0.25"
  a column that is shown under another name:
    page: "<!-- hearsay\ncells: runs/{row}/m.json#/{column}\ncolumns:\n  EER (%): runs/{row}/m.json#/eer = x * 100\nkeys: {Accuracy: acc, First: a}\ncomplete: [rows, columns]\nomit: [b]\n-->\n| Run | Accuracy | EER (%) |\n|---|---|---|\n| First | 0.5 | 25 |"
    is: [read, read]
  fields that are filtered on, or hold text, are no columns:
    page: "<!-- hearsay\ncells: m.csv#/n={row}/{column}\ncomplete: columns\n-->\n| n | ACC |\n|---|---|\n| 5 | 0.968 |"
    is: [read]
  a filter narrows the rows:
    page: "<!-- hearsay\ncells: m.csv#/split=test/model={row}/{column}\ncomplete: rows\n-->\n| Model | acc |\n|---|---|\n| knn | 0.9 |"
    is: [read]
  a missing row shows its values:
    page: "<!-- hearsay\ncells: v.csv#/model={row}/{column}\ncomplete: rows\n-->\n| Model | acc |\n|---|---|\n| knn | 0.9 |"
    files: {v.csv: "model,acc\nknn,0.9\nsvm,0.75\n"}
    is: [read]
    finds: [missing-row]
    says: "`svm` has results, but no row: acc 0.75"
  one error for a label with several rows:
    page: "<!-- hearsay\ncells: m.csv#/model={row}/split={cell:Split}/{column}\ncomplete: rows\n-->\n| Model | Split | acc |\n|---|---|---|\n| logreg | dev | 0.968 |"
    is: [read]
    finds: [missing-row]
  rows from at:
    page: "<!-- hearsay\ncells: = 1 - at('runs/{row}/m.json#/acc')\ncomplete: rows\n-->\n| Run | error |\n|---|---|\n| a | 0.5 |"
    is: [recomputed]
    finds: [missing-row]
  labels that cannot be listed:
    page: "<!-- hearsay\ncells: r.log#/{row}/took\ncomplete: rows\n-->\n| Run | time |\n|---|---|\n| a | 5 |"
    is: [read]
    finds: [bad-table]
  a dash with no result behind it:
    page: "<!-- hearsay\ncells: runs/{row}/m.json#/{column}\ncomplete: rows\n-->\n| Run | acc |\n|---|---|\n| a | 0.5 |\n| b | |\n| crashed | – |"
    is: [read, failed]
    finds: [unfilled]
  a first column with a binding:
    page: "<!-- hearsay\ncolumns: {n: 'm.csv#/acc={cell:acc}/n', acc: 'm.csv#/n={row}/acc'}\n-->\n| n | acc |\n|---|---|\n| 5 | 0.968 |"
    is: [read, read]
  a row with no link:
    page: "<!-- hearsay: \"{link}/m.json#/acc\" -->\n| Run | acc |\n|---|---|\n| [A](runs/a/) | 0.5 |\n| B | 0.7 |"
    is: [read, failed]
    finds: [bad-table]
  the finding names the winner:
    page: "<!-- hearsay\ncells: runs/{row}/m.json#/{column}\nbold: {acc: max}\n-->\n| Run | acc |\n|---|---|\n| a | **0.5** |\n| b | 0.7 |"
    is: [read, read]
    finds: [not-best]
    says: "b is best, at 0.7"
  a false claim says what holds: {page: "[logreg wins](m.csv \"= x.Model[argmax(x.acc)] == 'logreg'\")", is: [failed], finds: [false-claim], says: "`x.Model[argmax(x.acc)]` is now knn"}
