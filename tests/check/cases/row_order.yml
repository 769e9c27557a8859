files:
  same.csv: "model,task,acc\nbase,arc,0.60\nbase,mmlu,0.40\nours,arc,0.62\nours,mmlu,0.45\n"
  swapped.csv: "model,task,acc\nbase,arc,0.60\nbase,mmlu,0.40\nours,mmlu,0.45\nours,arc,0.62\n"
  labels.csv: ",id,label\n0,11,a\n1,12,b\n2,13,b\n3,14,a\n"
cases:
  rows in one order pair up:
    page: "[0.05](same.csv#/model=ours/acc \"= max(x - at('same.csv#/model=base/acc'))\")"
    is: [recomputed]
  spaces around a label do not count:
    files: {pad.csv: "task,acc\narc ,0.62\nmmlu,0.45\n"}
    page: "[0.05](pad.csv#/acc \"= max(x - at('same.csv#/model=base/acc'))\")"
    is: [recomputed]
  rows in another order do not:
    page: >-
      [0.22](swapped.csv#/model=ours/acc "= max(x - at('swapped.csv#/model=base/acc'))")
      [0.22](swapped.csv "= max(x.acc[x.model == 'ours'] - x.acc[x.model == 'base'])")
      [0.22](swapped.csv "= max(where(x, model='ours').acc - where(x, model='base').acc)")
    is: [failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous]
    says: differ in `task`
  unless the author says so:
    page: "[0.22](swapped.csv#/model=ours/acc \"= max(x[:] - at('swapped.csv#/model=base/acc'))\")"
    is: [recomputed]
  summaries need no pairs:
    page: "[0.035](swapped.csv#/model=ours/acc \"= mean(x) - mean(at('swapped.csv#/model=base/acc'))\")"
    is: [recomputed]
  ids in two files, beside an index that always agrees:
    files: {p.jsonl: "{\"id\": 12, \"guess\": \"b\"}\n{\"id\": 11, \"guess\": \"a\"}\n{\"id\": 13, \"guess\": \"b\"}\n{\"id\": 14, \"guess\": \"a\"}\n", p.csv: ",id,guess\n0,12,b\n1,11,a\n2,13,b\n3,14,a\n"}
    page: "[50%](p.csv \"= mean(x.guess == at('labels.csv#/label'))\") [50%](p.jsonl \"= mean(x.guess == at('labels.csv').label)\")"
    is: [failed, failed]
    finds: [ambiguous, ambiguous]
  the compared field and other results may differ as they like:
    files: {a.csv: "best,task,label\nx,t1,a\ny,t2,b\n", b.csv: "best,task,label\ny,t1,b\nx,t2,a\n"}
    page: "[0](a.csv \"= sum(x.label == at('b.csv#/label'))\")"
    is: [recomputed]
  two labels together tell the rows apart:
    files: {a.csv: "task,seed,acc\na,1,1\na,2,2\nb,1,3\nb,2,4\n", b.csv: "task,seed,acc\na,2,2\na,1,1\nb,1,3\nb,2,4\n"}
    page: "[0](a.csv#/acc \"= max(x - at('./a.csv#/acc'))\") [1](a.csv#/acc \"= max(x - at('b.csv#/acc'))\")"
    is: [recomputed, failed]
    finds: [ambiguous]
  another task in one list, with nested results:
    files: {m.json: '{"a": [{"task": "p", "m": {"acc": 1}}, {"task": "q", "m": {"acc": 2}}], "b": [{"task": "p", "m": {"acc": 1}}, {"task": "r", "m": {"acc": 5}}]}'}
    page: "[3](m.json \"= max(x.b.m.acc - x.a.m.acc)\")"
    is: [failed]
    finds: [ambiguous]
  a chart's series:
    page: "```chart\nkind: bar\ntitle: T\nx: swapped.csv#/model=base/task\nseries:\n  base: swapped.csv#/model=base/acc\n  ours: swapped.csv#/model=ours/acc\n```"
    finds: [ambiguous]
  a copy sorts after its original:
    files: {r.json: '{"acc": 0.8}', r-2.json: '{"acc": 0.85}', "s (1).json": '{"acc": 0.85}', s.json: '{"acc": 0.8}'}
    page: '[0.85](r*.json#/acc "= last(x)") [0.85](s*.json#/acc "= last(x)")'
    is: [recomputed, recomputed]
  dates that do not start with the year:
    files: {runs/Jan28_10-00/m.json: '{"acc": 0.8}', runs/Feb02_09-00/m.json: '{"acc": 0.9}', d/28-01-2026.json: '{"acc": 0.8}', d/02-02-2026.json: '{"acc": 0.9}', months.json: '{"Jan": 1, "Feb": 2}'}
    page: '[0.8](runs/*/m.json#/acc "= last(x)") [0.8](d/*.json#/acc "= last(x)") [0.85](d/*.json#/acc "= mean(x)") [2](months.json#/* "= last(x)")'
    is: [failed, failed, recomputed, recomputed]
    finds: [ambiguous, ambiguous]
  labels that are written once for several rows:
    files: {g.csv: "model,seed,acc\na,1,0.1\n,2,0.3\nb,1,0.5\n,2,0.7\n", t.csv: "model,acc\na,0.1\nb,0.5\n,0.3\n"}
    page: '[0.1](g.csv#/model=a/acc "= mean(x)") [0.1](g.csv#/model=*/model=a/acc) [0.5](t.csv#/model=b/acc)'
    is: [failed, read, read]
    finds: [ambiguous]
  such labels in a formula's test, or where the last match has no blank under it:
    files: {g.csv: "model,seed,acc\na,1,0.1\n,2,0.3\nb,1,0.5\n,2,0.7\na,3,0.1\n", n.csv: "seed,note\n1,slow\n2,\n3,slow\n4,\n"}
    page: |
      [0.1](g.csv "= mean(x.acc[x.model == 'a'])") [0.5](g.csv "= mean(x.acc[x.model in ['b']])") [0.1](g.csv#/model=a/acc)
      [0.1](g.csv#/model=* "= mean(x.acc[x.model == 'a'])") [2](n.csv "= sum(x.note == 'slow')")
    is: [failed, failed, failed, recomputed, recomputed]
    finds: [ambiguous, ambiguous, ambiguous]
  answers and ranks are no labels:
    files: {a.csv: "idx,answer,rank,pred,em\n0,Paris,1,1,1\n1,Rome,2,0,0\n2,Ada,3,1,1\n", b.csv: "idx,answer,rank,pred,em\n0,Paris,2,0,1\n1,Oslo,1,1,1\n2,Ada,3,1,1\n"}
    page: "[1](b.csv#/em \"= sum(x > at('a.csv#/em'))\")"
    is: [recomputed]
  seeds that only partly agree, and a shuffled index:
    files: {a.csv: "seed,idx,acc\n1,0,5\n2,1,6\n", b.csv: "seed,acc\n2,6\n3,7\n", c.csv: "idx,acc\n1,6\n0,5\n"}
    page: "[2](b.csv#/acc \"= sum(x > at('a.csv#/acc'))\") [1](c.csv#/acc \"= sum(x > at('a.csv#/acc'))\")"
    is: [failed, failed]
    finds: [ambiguous, ambiguous]
  a chart's labels:
    page: "```chart\nkind: bar\nx: swapped.csv#/model=base/task\nseries:\n  ours: swapped.csv#/model=ours/acc\n```"
    finds: [ambiguous]
  the label of the best:
    page: "[arc](swapped.csv#/model=base/task \"= x[argmin(at('swapped.csv#/model=ours/acc'))]\") [mmlu](same.csv#/model=base/task \"= x[argmin(at('same.csv#/model=ours/acc'))]\")"
    is: [failed, recomputed]
    finds: [ambiguous]
  names whose order is settled before any date:
    files: {r/run1_Jan28.json: '{"n": 1}', r/run2_Feb03.json: '{"n": 2}', s/run_1_2_2048.json: '{"n": 1}', s/run_2_4_2048.json: '{"n": 2}', t/28jan.json: '{"n": 1}', t/03feb.json: '{"n": 2}'}
    page: '[2](r/*.json#/n "= last(x)") [2](s/*.json#/n "= last(x)") [1](t/*.json#/n "= last(x)")'
    is: [recomputed, recomputed, failed]
    finds: [ambiguous]
  two leaderboards:
    files: {old.csv: "rank,model,acc\n1,a,0.9\n2,b,0.6\n3,c,0.5\n", new.csv: "rank,model,acc\n1,c,0.95\n2,b,0.7\n3,a,0.6\n"}
    page: "[3](new.csv#/acc \"= sum(x > at('old.csv#/acc'))\")"
    is: [failed]
    finds: [ambiguous]
  the best among some rows:
    page: >-
      [mmlu](same.csv "= x.task[argmax(x.acc[x.acc > 0.5])]")
      [arc](same.csv "= x.task[x.acc > 0.5][argmax(x.acc[x.acc > 0.5])]")
    is: [failed, recomputed]
    finds: [ambiguous]
