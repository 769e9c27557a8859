files:
  m.csv: "model,layer,acc,val loss,note\ntree,8,0.25,0.9,slow\nknn,9,0.75,1.5,fast\nsvm,10,0.5,1.0,fine\n"
  m.json: '{"by_layer": {"1": 0.5, "2": 0.25, "3": 0.75}, "by_model": {"tree": {"acc": 0.2}, "knn": {"acc": 0.7}},
    "other": {"knn": 0.1, "tree": 0.6}, "curve": [0.9, 0.1, 0.2, 0.4], "eval/loss": 0.5, "runs": [{"name": "B/1_cv", "t": 2}]}'
  a/seed1/m.json: '{"acc": 0.1, "name": "p"}'
  a/seed2/m.json: '{"acc": 0.2, "name": "q"}'
  b/seed2/m.json: '{"acc": 0.4}'
  b/seed3/m.json: '{"acc": 0.3}'
  c/seed0/m.json: '{"acc": 0.5}'
  c/seed1/m.json: '{"acc": 0.6}'
  d/seed7/m.json: '{"acc": 0.5}'
  d/seed8/m.json: '{"acc": 0.6}'
cases:
  a position is no key:
    page: '[1](m.json#/by_layer/2..3 "= argmax(x)") [2](m.json#/by_layer/* "= argmax(x)") [1](a/seed*/m.json#/acc "= argmax(x)") [?](m.json#/curve/1..3 "= argmax(x)") [1](m.csv#/layer=8..10/acc "= argmax(x)")'
    is: [failed, failed, failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous, ambiguous]
    says: "the key, which is `3`, write `keys(x)[argmax(x)]`"
  nor after other steps:
    page: '[1](a/seed*/m.json "= argmax(abs(x.acc * 2))") [is 1](a/seed*/m.json#/acc "= argmax(x) == 1") [1, 0.2](a/seed*/m.json#/acc "= argmax(x), max(x)") [0](m.json#/by_layer/* "= argmin(x[x > 0.3])") [3](m.json#/by_layer/2..3 "= argmax(x) + 1")'
    is: [failed, failed, failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous, ambiguous]
  positions that cannot mislead:
    page: '[1](m.csv#/acc "= argmax(x)") [1](m.json#/curve "= argmin(x)") [1](c/seed*/m.json#/acc "= argmax(x)") [3](m.json#/by_layer/2..3 "= argmax(x) + 2") [q](a/seed*/m.json "= x.name[argmax(x.acc)]") [agree](a/seed*/m.json "= argmax(x.acc) == argmin(-x.acc)")'
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed]
  the best key:
    page: '[3](m.json#/by_layer "= argmax(x)") [tree](m.json "= argmax(x.other)") [3](m.json#/by_layer/2..3 "= keys(x)[argmax(x)]") [seed 2](a/seed*/m.json "= keys(x)[argmax(x.acc)]") [knn](m.json#/by_model/*/acc "= keys(x)[argmax(x)]") [9](m.csv#/layer=8..10/acc "= keys(x)[argmax(x)]") [b/3](**/seed*/m.json#/acc "= keys(x)[x == 0.3]") [two](m.json#/by_model "= len(keys(x))") [2](m.json#/by_layer "= argmax(x)")'
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, failed]
    finds: [drift]
  other seeds do not pair:
    page: "[a](b/seed*/m.json#/acc \"= x > at('a/seed*/m.json#/acc')\") [0.2](b/seed*/m.json \"= mean(x.acc * 1 - at('a/seed*/m.json').acc)\") [q](b/seed*/m.json#/acc \"= at('a/seed*/m.json').name[argmin(x)]\") [p](b/seed*/m.json#/acc \"= at('a/seed*/m.json')[x > 0.35].name\") [0.2](b/seed*/m.json#/acc \"= paired_difference(x, at('a/seed*/m.json#/acc')).estimate\") [a](m.json \"= x.by_model['*'].acc > x.other['*']\")"
    is: [failed, failed, failed, failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous]
    says: "one has [2, 3] and the other [1, 2]"
  pairs that are meant:
    page: "[a](d/seed*/m.json#/acc \"= x > at('a/seed*/m.json#/acc')\") [a](b/seed*/m.json#/acc \"= x[:] > at('a/seed*/m.json#/acc')\") [0.5](m.json#/by_layer/* \"= max(x[1:] - x[:-1])\") [0.1](a/seed*/m.json \"= x[1:].acc - x[:-1].acc\") [0.5](m.json#/by_layer/2..3 \"= max(x - at('m.json#/by_layer/1..2'))\") [a](b/seed*/m.json#/acc \"= min(x) > max(at('a/seed*/m.json#/acc'))\")"
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed]
  text in cells:
    page: "<!-- hearsay\ncells: m.csv = x.model[argmax(x.{row})]\nkeys: {Neighbours: knn}\n-->\n| Of | a | b | c | d | e |\n|-|-|-|-|-|-|\n| acc | tree | KNN | Neighbours | — | n/a |\n| val loss | **knn** |"
    is: [failed, recomputed, recomputed, recomputed]
    finds: [drift]
  truths in cells:
    page: "<!-- hearsay: m.csv#/model={row}/acc = x > 0.6 -->\n| M | a | b | c | d |\n|-|-|-|-|-|\n| knn | Yes | ✅ pass | ✗ | good |\n| tree | no | ❌ | yes | no (p = 0.3) |"
    is: [recomputed, recomputed, failed, failed, recomputed, recomputed, failed, recomputed]
    finds: [false-claim, bad-formula, false-claim]
    says: "write `✓`"
  a question mark is no yes:
    page: "<!-- hearsay: m.csv#/model={row}/acc = x > 0.6 -->\n| M | a |\n|-|-|\n| knn | ? |"
    is: [failed]
    finds: [unfilled]
  a broken formula under words:
    page: "<!-- hearsay: m.csv = x.gone[argmax(x.{row})] -->\n| Of | Best |\n|-|-|\n| acc | knn |"
    is: [failed]
    finds: [bad-selector]
  a number in words:
    page: "<!-- hearsay: m.csv = len(x) -->\n| Of | a | b |\n|-|-|-|\n| all | three | four |"
    is: [recomputed, failed]
    finds: [drift]
  remarks are left alone:
    page: "<!-- hearsay: m.csv#/model={row}/{column} = x * 100 -->\n| M | acc | note | Verdict |\n|-|-|-|-|\n| knn | 75 | quick | yes |\n| big | OOM | | |\n| tree | pending | | |\n\n<!-- hearsay: m.csv#/model={row}/{column} -->\n| M | note |\n|-|-|\n| knn | quick |"
    is: [read]
  text is no column of a complete table:
    page: "<!-- hearsay\ncells: a/{row}/m.json#/{column} = last(x)\ncomplete: columns\n-->\n| Run | acc |\n|-|-|\n| seed1 | 0.1 |"
    is: [recomputed]
  letter case in a link: {page: '[Knn](m.csv "= x.model[argmax(x.acc)]") wins.', is: [failed], finds: [drift], says: letter case counts}
  a slash in a label: {page: '[2](m.json#/runs/name=B/1_cv/t)', is: [failed], finds: [bad-selector], says: "`#/runs/name=B~11_cv/t`"}
  a slash in a key: {page: '[0.5](m.json#/eval/loss)', is: [failed], finds: [bad-selector], says: "`#/eval~1loss`"}
  a named record offers its fields: {page: "---\nvalues: {seeds: a/seed*/m.json}\n---\n[0.15](# \"= mean(seeds)\")", is: [failed], finds: [bad-selector], says: "keys: acc, name; in a formula add a field, as in `x.acc`"}
  round: {page: '[0.5](m.csv#/acc "= round(mean(x), 1)")', is: [failed], finds: [bad-formula], says: leave it out}
  a comprehension: {page: '[3](m.csv#/acc "= len([a for a in x])")', is: [failed], finds: [bad-formula], says: no comprehensions}
  units meet before they are compared:
    files: {t.json: '{"old": "2 s", "new": "500 ms"}'}
    page: '[faster](t.json "= x.old < x.new") [1.5 s](t.json "= x.old - x.new") [0](t.json "= argmax([x.old, x.new])") [0.004×](t.json "= x.old / x.new") [4×](t.json "= x.old / x.new * 1000")'
    is: [failed, recomputed, recomputed, failed, recomputed]
    finds: [false-claim, ambiguous]
  bold cells without a unit compete in one:
    files: {t.json: '{"old": "2 s", "new": "500 ms"}'}
    page: "<!-- hearsay\ncells: t.json#/{row}\nbold: {t: min}\n-->\n| M | t |\n|-|-|\n| old | **2** |\n| new | 500 |"
    is: [read, read]
    finds: [not-best]
  a choice goes item by item: {page: "[2](m.csv \"= sum(1 if x.acc > 0.3 else 0)\") [3](m.csv \"= sum(1 if x.acc > 0 else 0)\") [good](m.csv \"= 'good' if x.acc > 0 else 1 / 0\")", is: [recomputed, recomputed, recomputed]}
  the length of a test: {page: '[3](m.csv "= len(x.acc > 0.3)")', is: [failed], finds: [bad-formula], says: sum}
  where among files: {page: "[0.2](a/seed*/m.json \"= where(x, name='q').acc\")", is: [recomputed]}
