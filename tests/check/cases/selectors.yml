files:
  meta.json: "{\"backbone\": \"wavlm-large\",\n \"by_layer\": {\"10\": 0.322, \"11\": 0.5, \"7\": 0.41, \"8\": 0.302, \"9\": 0.2936},\n \"by_snr\": {\"-10\": 1, \"-2.5\": 2, \"0\": 4, \"clean\": 8},\n \"models\": {\"a\": {\"acc\": 0.5, \"kind\": \"tree\"}, \"b\": {\"acc\": 0.7, \"kind\": \"net\"}},\n \"curve\": [1, 2, 4, 8]}"
  m.csv: "model,size,acc\nlogreg,1,0.968\nforest,40,0.975\nknn,9,0.984\n"
  sparse.csv: "epoch,train loss,val loss\n0,0.9,\n0,,0.81\n1,0.7,\n1,,0.62\n"
  state.json: '{"log": [{"step": 1, "loss": 2.0}, {"step": 1, "eval_loss": 1.5}, {"step": 2, "eval_loss": null}, {"step": 3, "eval_loss": 1.25}]}'
  n.csv: "part,clips\ntrain,70\ntest,30\nTotal,100\n"
  log.csv: "run,notes\nC0,\"brief=0.1558; eer=0.0813\"\nC1,\"brief=0.1041; took 1500 ms\neer=0.1041\"\nC2,crashed\n"
  report.txt: "              precision    recall  f1-score   support\n\n       fraud       0.91      0.74      0.82        98\n    accuracy                           0.99     56962\n   macro avg       0.95     -0.87      0.91     56962\n"
cases:
  each value of an object: {page: '[0.50](meta.json#/by_layer/* "= max(x)") [0.6](meta.json#/models/*/acc "= mean(x)") [0.7](meta.json#/models/*/kind=net/acc)', is: [recomputed, recomputed, read]}
  each item of a list: {page: '[15](meta.json#/curve/* "= sum(x)") [50](m.csv#/*/size "= sum(x)")', is: [recomputed, recomputed]}
  each value keeps the unit of its key:
    files: {t.json: '{"load_ms": 500, "run_s": 2}'}
    page: '[2.5 s](t.json#/* "= sum(x)")'
    is: [recomputed]
  a range of keys runs in numeric order: {page: '[0.294–0.322](meta.json#/by_layer/8..10 "= min(x), max(x)") [0.322](meta.json#/by_layer/8..10 "= last(x)")', is: [recomputed, recomputed]}
  so do all keys, if they are numbers: {page: '[0.5](meta.json#/by_layer/* "= last(x)")', is: [recomputed]}
  negative and decimal ends: {page: '[3](meta.json#/by_snr/-10..-2.5 "= sum(x)") [49](m.csv#/acc=0.975..0.99/size "= sum(x)")', is: [recomputed, recomputed]}
  a range of indices: {page: '[6](meta.json#/curve/1..2 "= sum(x)") [41](m.csv#/0..1/size "= sum(x)")', is: [recomputed, recomputed]}
  a range of columns:
    files: {y.csv: "name,2020,2021,2022\na,1,2,4\nb,8,16,32\n"}
    page: '[48](y.csv#/name=b/2021..2022 "= sum(x)") [9](y.csv#/2020 "= sum(x)")'
    is: [recomputed, recomputed]
  a range that finds nothing, overshoots or runs backwards: {page: '[1](meta.json#/by_layer/20..30 "= len(x)") [14](meta.json#/curve/1..4 "= sum(x)") [6](meta.json#/curve/2..1 "= sum(x)")', is: [failed, failed, failed], finds: [bad-selector, bad-selector, bad-selector]}
  records that have a value: {page: '[0.62](sparse.csv#/val%20loss=*/val%20loss "= min(x)") [2](state.json#/log/eval_loss=*/eval_loss "= len(x)")', is: [recomputed, recomputed]}
  among words, none is a value:
    files: {a.csv: "aug,n\nnone,1\nflip,2\n,4\n"}
    page: '[3](a.csv#/aug=*/n "= sum(x)")'
    is: [recomputed]
  a negated filter: {page: '[10](m.csv#/model!=forest/size "= sum(x)") [40](m.csv#/size!=1..9/size) [2.0](state.json#/log/eval_loss!=*/step=1/loss)', is: [recomputed, read, read]}
  a negated filter needs its key: {page: '[50](m.csv#/modle!=forest/size "= sum(x)")', is: [failed], finds: [bad-selector], says: model}
  a real key or value wins:
    files: {k.json: '{"*": 1, "1..2": 2, "1": 4, "rows": [{"a!": "x", "a": "x", "v": 8}, {"a!": "*", "a": "0..9", "v": 16}, {"a!": "y", "a": 5, "v": 32}]}'}
    page: "[1](k.json#/*) [2](k.json#/1..2) [8](k.json#/rows/a!=x/v) [16](k.json#/rows/a!=*/v) [16](k.json#/rows/a=0..9/v)"
    is: [read, read, read, read, read]

  a total among its rows: {page: '[200](n.csv#/clips "= sum(x)")', is: [failed], finds: [ambiguous], says: "`#/part!=Total/clips`"}
  a total left out or looked up: {page: '[100](n.csv#/part!=Total/clips "= sum(x)") [100](n.csv#/part=Total/clips) [100](n.csv#/2/clips) [100](n.csv#/0..1/clips "= sum(x)")', is: [recomputed, read, read, recomputed]}
  a mean that ends a list of records:
    files: {f.json: '{"folds": [{"fold": 1, "f1": 0.5}, {"fold": 2, "f1": 0.7}, {"fold": "mean", "f1": 0.6}]}'}
    page: '[3](f.json#/folds/*/f1 "= len(x)")'
    is: [failed]
    finds: [ambiguous]
    says: "`#/folds/*/fold!=mean/f1`"
  the margins of pandas and R, and a total in German:
    files: {a.csv: "part,n\nN,1\nS,2\nAll,3\n", b.csv: "part,n\nN,1\nS,2\nSum,3\n", c.csv: "part,n\nN,1\nS,2\nGesamtergebnis,3\n", d.csv: "layers,n\nfirst,1\nlast,2\nall,4\n"}
    page: '[6](a.csv#/n "= sum(x)") [6](b.csv#/n "= sum(x)") [6](c.csv#/n "= sum(x)") [7](d.csv#/n "= sum(x)")'
    is: [failed, failed, failed, recomputed]
    finds: [ambiguous, ambiguous, ambiguous]
  a label that other rows share is no total:
    files: {p.csv: "pooling,acc\nmean,1\nmax,2\nmean,4\n"}
    page: '[7](p.csv#/acc "= sum(x)")'
    is: [recomputed]

  a figure in a cell has its own line: {page: "[10.41%](log.csv#/run=C1/notes/eer) [1.5 s](log.csv#/run=C1/notes/took)", is: [read, read], line: 4}
  a figure and its spread in one cell:
    files: {t.csv: "group,age\nlow,72.6 (9.4)\nmid,66.4 ± 15.5\nhigh,58\n"}
    page: '[72.6](t.csv#/group=low/age/@1) [15.5](t.csv#/group=mid/age/@2) [9.4](t.csv#/group=mid/age/@2) [9.4](t.csv#/age/@2 "= min(x)")'
    is: [read, read, failed, failed]
    finds: [drift, bad-selector]
  a cell with a spread is no one number:
    files: {t.json: '{"acc": "0.81 ± 0.02"}'}
    page: "[0.81](t.json#/acc)"
    is: [failed]
    finds: [bad-selector]
    says: "`#/acc/@1`"
  a figure in a block of YAML:
    files: {n.yml: "a: 1\nnotes: |\n  was 0.25\n\n  wall_ms: 0.25\n"}
    page: "[250 µs](n.yml#/notes/wall_ms)"
    is: [read]
    line: 5
  a figure in a JSON string:
    files: {n.json: "{\"a\": 1,\n \"out\": \"one\\nfraud 0.5 0.75\"}"}
    page: "[0.75](n.json#/out/fraud/@2)"
    is: [read]
    line: 2
  a text that lacks the phrase does not drop out: {page: '[0.0927](log.csv#/notes/eer "= mean(x)") [0.0927](log.csv#/0..1/notes/eer "= mean(x)")', is: [failed, recomputed], finds: [bad-selector], says: line 5}

  the third figure: {page: "[0.82](report.txt#/fraud/@3) [0.91](report.txt#/fraud/@3) [−0.87](report.txt#/macro%20avg/@2)", is: [read, failed, read], finds: [drift]}
  a row that is too short: {page: "[0.99](report.txt#/accuracy/@3)", is: [failed], finds: [bad-selector]}
  counting stops at an empty cell:
    files: {t.txt: "a 0.1 nan 0.3 0.4\nb 0.1 - 0.3 0.4\n| c | 0.1 |   | 0.3 | 0.4 |\nd 1 200 0.3 0.4\n"}
    page: "[0.4](t.txt#/a/@3) [0.4](t.txt#/b/@3) [0.4](t.txt#/c/@3) [0.4](t.txt#/d/@3) [0.1](t.txt#/a/@1)"
    is: [failed, failed, failed, failed, read]
    finds: [bad-selector, bad-selector, bad-selector, ambiguous]
  a real phrase wins over counting:
    files: {r.log: "Recall@1: 0.5 Recall@2: 0.75\n"}
    page: "[0.75](r.log#/Recall/@2)"
    is: [read]
  counting in a Markdown table:
    files: {o.md: "# Scores\n\n| model | a | b |\n|---|---|---|\n| knn | 0.25 | 0.75 |\n"}
    page: "[0.75](o.md#scores/knn/@2)"
    is: [quoted]

  help for a dictionary: {page: "[0.3](meta.json#/by_layer)", is: [failed], finds: [bad-selector], says: "`#/by_layer/*` for all, or `#/by_layer/7..11`"}
  help for a dictionary of records: {page: "[0.6](meta.json#/models/acc)", is: [failed], finds: [bad-selector], says: "`#/models/*/acc`"}
  help for a sparse column: {page: '[0.62](sparse.csv#/val%20loss "= min(x)")', is: [failed], finds: [bad-selector], says: "`#/val%20loss=*/val%20loss`"}
  help for a sparse key: {page: '[1.25](state.json#/log/eval_loss "= min(x)")', is: [failed], finds: [bad-selector], says: "`#/log/eval_loss=*/eval_loss`"}
  help for text with figures: {page: "[0.1558](log.csv#/run=C0/notes)", is: [failed], finds: [bad-selector], says: "`#/run=C0/notes/brief`"}
  a binary format is named:
    files: {a.pdf: "%PDF-1.4 acc 0.5"}
    page: "[0.5](a.pdf#/acc)"
    is: [failed]
    finds: [bad-source]
    says: PDF

  a mean above a row of spreads:
    files: {f.csv: "fold,acc\n1,0.8\n2,0.9\nmean,0.85\nstd,0.07\n"}
    page: '[0.655](f.csv#/acc "= mean(x)") [0.59](f.csv#/fold!=mean/acc "= mean(x)") [0.85](f.csv#/fold!=mean/fold!=std/acc "= mean(x)") [0.85](f.csv "= mean(x.acc[:-2])")'
    is: [failed, failed, recomputed, recomputed]
    finds: [ambiguous, ambiguous]
    says: "`#/fold!=mean/fold!=std/acc`"
  other names for a last row:
    files: {a.csv: "k,n\na,1\nb,3\nAvg.,2\n", o.csv: "k,n\na,1\nb,3\nOverall,2\n", p.csv: "k,n\ncls,1\nmean,3\nmax,2\n"}
    page: '[6](a.csv#/n "= sum(x)") [6](o.csv#/n "= sum(x)") [6](p.csv#/n "= sum(x)")'
    is: [failed, failed, recomputed]
    finds: [ambiguous, ambiguous]
  a last key that sums up:
    files: {k.json: '{"a": {"n": 1}, "b": {"n": 2}, "Average": {"n": 1.5}}', s.json: '{"min": 1, "max": 3, "mean": 2}', t.json: '{"a": 1, "b": 2, "total": 3}'}
    page: '[4.5](k.json#/*/n "= sum(x)") [3](k.json#/*/*!=Average/n "= sum(x)") [4.5](k.json#/*/*=*/n "= sum(x)") [3](s.json#/* "= max(x)") [3](t.json#/*/*!=total "= sum(x)")'
    is: [failed, recomputed, recomputed, recomputed, recomputed]
    finds: [ambiguous]
    says: "`#/*/*!=Average/n`"
  a total that the formula leaves out:
    page: |
      [100](n.csv "= sum(x.clips[x.part != 'Total'])") [100](n.csv "= sum(x[:-1].clips)")
      [100](n.csv "= sum(x['clips'][:2])") [2](n.csv "= len(x[x['part'] != 'Total'])")
    is: [recomputed, recomputed, recomputed, recomputed]
  a total that an index keeps:
    page: |
      [130](n.csv "= sum(x[1:].clips)") [170](n.csv "= sum(x.clips[x.clips > 50])") [100](n.csv "= x.clips[argmax(x.clips)]")
      [30](n.csv "= sum(x.clips[x.clips < mean(x.clips)])") [200](n.csv "= sum(x['clips'])")
    is: [failed, failed, failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous, ambiguous]
  a real row named mean:
    files: {p.csv: "pooling,acc\ncls,1\nmax,2\nmean,4\n"}
    page: '[mean](p.csv "= x.pooling[argmax(x.acc)]") [cls](p.csv "= x.pooling[argmin(x.acc)]") [7](p.csv#/pooling=*/acc "= sum(x)") [7](p.csv#/acc "= sum(x)")'
    is: [recomputed, recomputed, recomputed, failed]
    finds: [ambiguous]
    says: "`#/pooling=*/acc`"
  truths as pandas and R write them:
    files: {p.csv: "id,ok,r\n1,True,FALSE\n2,False,TRUE\n"}
    page: '[1](p.csv "= len(where(x, ok=True))") [1](p.csv#/ok=true/id) [2](p.csv#/r=true/id) [2](p.csv#/ok!=true/id)'
    is: [recomputed, read, read, read]
  labels that differ in their zeros:
    files: {p.csv: "id,n\n007,1\n7,2\n8,4\n"}
    page: "[1](p.csv \"= sum(x.n[x.id == '007'])\") [2](p.csv \"= sum(x.n[x.id == '7'])\")"
    is: [recomputed, recomputed]
  decimals and versions in file names:
    files: {a/lr0.05.json: "1", a/lr0.5.json: "2", a/lr0.25.json: "1", b/v0.9.json: "1", b/v0.11.json: "2", c/1.9.json: "1", c/1.10.json: "2", d/lib-0.9.json: "1", d/lib-0.10.json: "2", e/2026.09.30.json: "1", e/2026.10.01.json: "2", f/t1.05.json: "1", f/t1.1.json: "2"}
    page: '[2](a/*.json "= last(x)") [2](b/*.json "= last(x)") [2](c/*.json "= last(x)") [2](d/*.json "= last(x)") [2](e/*.json "= last(x)") [2](f/*.json "= last(x)")'
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed]
  values as NumPy and PyTorch print them:
    files: {l.log: "{'f1': np.float64(0.75)}\nloss tensor(0.4321, device='cuda:0')\nw = array([-0.5])\nv array([0.5, 0.6])\ng 0.5\ng tensor(nan)\nlr array([1.e-05])\n"}
    page: "[0.75](l.log#/f1) [0.4321](l.log#/loss) [-0.5](l.log#/w) [0.5](l.log#/v) [0.5](l.log#/g) [1](l.log#/lr)"
    is: [read, read, read, failed, failed, failed]
    finds: [bad-selector, bad-selector, bad-selector]
  stray spaces in a label:
    files: {s.csv: "split,acc\ntest,0.8\ntest ,0.9\n\" test\",1.0\ntrain,0.1\n"}
    page: |
      [0.90](s.csv#/split=test/acc "= mean(x)") [0.90](s.csv "= mean(where(x, split=['test']).acc)")
      [0.90](s.csv "= mean(x.acc[x.split == 'test'])")
    is: [recomputed, recomputed, recomputed]
  a label in two letter cases:
    files: {s.csv: "split,model,acc\ntest,a,0.8\nTest ,A,0.9\ntest,a,0.6\ntrain,a,0.1\n", s.json: '[{"k": "É", "v": 1}, {"k": "É", "v": 1}, {"k": "é", "v": 4}]'}
    page: |
      [0.7](s.csv#/split=test/acc "= mean(x)") [0.7](s.csv#/split=test/model=a/acc "= mean(x)") [2](s.csv#/split=test "= len(x)")
      [0.5](s.csv#/split!=test/acc "= mean(x)") [4](s.csv#/split!=Train "= len(x)") [1](s.json#/k=É/v)
      [0.7](s.csv "= mean(where(x, split='test').acc)") [0.5](s.csv "= mean(where(x, split=['test', 'train']).acc)")
      [0.7](s.csv "= mean(x.acc[x.split == 'test'])") [2](s.csv "= sum('test' != x.split)")
    is: [failed, failed, failed, failed, failed, failed, failed, failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous, ambiguous]
    says: "`Test`"
  another letter case that changes nothing, or is named:
    files: {s.csv: "split,model,acc,guess\ntest,a,0.8,test\nTest,b,0.9,test\ntest,a,0.6,Test\ntrain,a,0.1,x\n", p.csv: "name,value\nn,5\nN,900\n"}
    page: |
      [0.7](s.csv#/split=test/model=a/acc "= mean(x)") [0.1](s.csv#/split=train/acc) [0.7](s.csv#/split=test/split!=Test/acc "= mean(x)")
      [0.1](s.csv#/split!=test/split!=Test/acc) [3](s.csv "= sum(x.split in ['test', 'Test'])") [1](s.csv "= sum(x.split == x.guess)")
      [5](p.csv#/name=n/value) [900](p.csv#/name=N/value)
    is: [recomputed, read, recomputed, read, recomputed, recomputed, read, read]
  another letter case after many filters:
    files: {s.csv: "k,v\nab,1\ncd,2\nCd,3\n"}
    page: "[1](s.csv#/k=ab/v) [1](s.csv#/k=ab/k=ab/v) [2](s.csv#/k!=zz/k=cd/v) [2](s.csv#/k=cd/v)"
    is: [read, read, failed, failed]
    finds: [ambiguous, ambiguous]
