files:
  runs/seed1/m.json: '{"acc": 0.80, "name": "a", "ok": true, "wall_s": 2}'
  runs/seed2/m.json: "{\"name\": \"b\", \"ok\": false,\n\n \"acc\": 0.87, \"wall_s\": 4}"
  runs/seed10/m.json: '{"acc": 0.82, "name": "c", "ok": true, "wall_s": 6}'
  runs/.old/m.json: '{"acc": 0.1}'
  m.csv: "model,size,acc,split\nlogreg,1,0.968,dev\nforest,40,0.984,test\nknn,9,0.975,test\n"
  log.jsonl: "{\"step\": 1, \"loss\": 2.5}\n{\"step\": 2, \"loss\": 1.5}\n{\"step\": 2, \"eval_loss\": 1.75}\n"
  qa.csv: "gold,pred,time\n1,1.0,0.5\n2,unsure,OOM\n3,4,0.70\n5,5,0.9\n"
  meta.json: "{\"val\": {\"eer\": 0.0145},\n \"by_layer\": {\"8\": 0.3, \"9\": 0.2}}"
cases:
  the greatest leads to its row: {page: '[0.984](m.csv#/acc "= max(x)")', is: [recomputed], line: 3}
  also through arithmetic: {page: '[97.5](m.csv#/acc "= last(x * 100)")', is: [recomputed], line: 4}
  also through a mask: {page: '[0.975](m.csv "= max(x.acc[x.size < 10])")', is: [recomputed], line: 4}
  also among files: {page: '[0.87](runs/*/m.json#/acc "= max(x)")', is: [recomputed], line: 3}
  also between two sources: {page: "[0.2](meta.json#/val/eer \"= max(x, at('meta.json#/by_layer/9'))\")", is: [recomputed], line: 2}
  natural order: {page: '[0.82](runs/*/m.json#/acc "= last(x)") [c](runs/**.json "= last(x).name") [b](runs/*/m.json "= x[argmax(x.acc)].name")', is: [recomputed, recomputed, recomputed]}
  a row of a sparse table: {page: '[1.75](log.jsonl "= last(x).eval_loss") [1.5](log.jsonl "= x[-2].loss")', is: [recomputed, recomputed], line: 3}
  rows: {page: "[2](m.csv \"= len(x[x.size > 5])\") [0.980](m.csv \"= mean(x[1:].acc)\") [knn](m.csv \"= where(x, split='test', size=[9, 1]).model\") [0](m.csv \"= len(x.acc[x.size > 99])\")", is: [recomputed, recomputed, recomputed, recomputed]}
  tests go item by item: {page: "[1](m.csv \"= sum(x.split == 'test' and not x.size > 10)\") [2](m.csv \"= sum(x.model in ['knn', 'forest'])\") [1](m.csv#/size \"= sum(5 < x < 10)\")", is: [recomputed, recomputed, recomputed]}
  stored truths: {page: '[2](runs/*/m.json#/ok "= sum(x)") [1](runs/seed1/m.json#/ok) [all ran](runs/*/m.json "= x.ok")', is: [recomputed, failed, failed], finds: [bad-selector, false-claim]}
  text among numbers: {page: '[50%](qa.csv "= mean(x.gold == x.pred)") [0.7](qa.csv "= x.time[2]") [0.7](qa.csv "= mean(x.time)")', is: [recomputed, recomputed, failed], finds: [bad-selector]}
  labels that start with a digit: {page: '[50%](l.csv "= mean(x.a == x.b)")', files: {l.csv: "a,b\n1a,1b\n2b,2b\n1c,1a\n3a,3a\n"}, is: [recomputed]}
  text is never unequal to a number: {page: "[no knn](m.csv \"= x.size != 'knn'\")", is: [failed], finds: [bad-formula]}
  a record is no number: {page: '[0.3](meta.json#/by_layer "= max(x)") [0.3](meta.json "= x.val") [2](meta.json "= len(x)") [1](meta.json "= x.gone")', is: [failed, failed, failed, failed], finds: [bad-selector, bad-selector, bad-selector, bad-selector]}
  fields: {page: "[1.45](meta.json \"= x.val.eer * 100\") [0.2](meta.json \"= x.by_layer[9]\") [0.25](meta.json \"= mean(x.by_layer['*'])\") [4,000 ms](runs/*/m.json \"= mean(x.wall_s)\")", is: [read, recomputed, recomputed, recomputed]}
  number words: {page: '[Two of three](runs/*/m.json#/ok "= sum(x), len(x)") [at least two](m.csv "= len(x)") [three hundred](m.csv "= len(x)") [twenty-three](m.csv "= len(x)")', is: [recomputed, recomputed, failed, failed], finds: [bad-formula, bad-formula]}
  names of a page: {settings: {values: {run: runs/seed1/m.json}}, page: "---\nvalues:\n  run: runs/seed2/m.json\n  twice: = 2 * run.acc\n  n: 5\n---\n[5](# \"= n\") [0.87](# \"= run.acc\") [1.74](# \"= twice\")", is: [recomputed, read, recomputed], line: 5}
  names in a loop: {page: "---\nvalues: {a: = b, b: = a}\n---\n[5](# \"= a\")", is: [failed], finds: [cycle]}
  values that belong to another tool: {page: "---\nvalues: [honesty, care]\n---\n[4](# \"= 2 + 2\")", is: [arithmetic]}
  names in a table:
    page: "---\nvalues: {m: m.csv}\n---\n<!-- hearsay: = where(m, model='{row}').{column} -->\n| Model | acc |\n|---|---|\n| knn | 0.975 |\n| forest | 0.975 |"
    is: [recomputed, failed]
    finds: [drift]
  a star in a label is no wildcard:
    files: {r/ours2.json: '{"a": 1}', "r/base*.json": '{"a": 2}', r/base2.json: '{"a": 3}'}
    page: "<!-- hearsay: r/{row}.json#/a -->\n| Model | a |\n|---|---|\n| ours\\* | 1 |\n| base\\* | 2 |"
    is: [failed, read]
    finds: [missing-source]
  a wildcard stays inside: {page: '[1](../*/m.json#/a "= len(x)") [1](.git/*#/a "= len(x)") [0.8](runs/*/m.json#L1)', is: [failed, failed, failed], finds: [outside-root, outside-root, bad-selector]}
