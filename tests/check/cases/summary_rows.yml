files:
  cv.csv: "model,fold,acc\nrf,1,0.9\nrf,2,0.8\nrf,3,0.7\nrf,mean,0.8\nrf,std,0.1\nsvm,1,0.5\nsvm,2,0.7\nsvm,mean,0.6\nsvm,std,0.1\n"
  parts.csv: "region,part,n\nEU,a,100\nEU,b,200\nEU,Total,300\nUS,a,10\nUS,Total,10\n"
cases:
  statistics of each group: {page: '[0.66](cv.csv#/model=rf/acc "= mean(x)")', is: [failed], finds: [ambiguous], says: "`#/fold!=mean/fold!=std/model=rf/acc`"}
  those left out or looked up: {page: '[0.80](cv.csv#/model=rf/fold=1..3/acc "= mean(x)") [0.7](cv.csv#/fold=mean/acc "= mean(x)") [0.6](cv.csv#/model=svm/fold=mean/acc)', is: [recomputed, recomputed, read]}
  a total of each group: {page: '[600](parts.csv#/region=EU/n "= sum(x)") [620](parts.csv "= sum(x.n)") [310](parts.csv#/part!=Total/n "= sum(x)")', is: [failed, failed, recomputed], finds: [ambiguous, ambiguous]}
  subtotals above a total:
    files: {r.csv: "region,product,n\nEU,a,1\nEU,b,2\nEU,Subtotal,3\nUS,a,9\nUS,Subtotal,9\nTotal,,12\n"}
    page: '[24](r.csv#/region!=Total/n "= sum(x)") [12](r.csv#/region!=Total/product!=Subtotal/n "= sum(x)")'
    is: [failed, recomputed]
    finds: [ambiguous]
  means in the first column:
    files: {f.csv: "fold,model,acc\n1,a,1\n2,a,3\nmean,a,2\n1,b,2\n2,b,4\nmean,b,3\n", s.csv: "k,n\na,1\nb,3\nMean ± SD,2\n"}
    page: '[3](f.csv#/model=a/acc "= len(x)") [6](s.csv#/n "= sum(x)")'
    is: [failed, failed]
    finds: [ambiguous, ambiguous]
  labels with digits need not be folds:
    files: {p.csv: "pooling,acc\nmean,1\nlast4,2\ntop2,3\n", q.json: '{"mean": 5, "p50": 4, "p99": 12}'}
    page: '[3](p.csv#/acc "= max(x)") [12](q.json#/* "= max(x)")'
    is: [recomputed, recomputed]
  a total that comes first:
    files: {a.csv: "part,n\nTotal,3\na,1\nb,2\n", a.json: '{"total": 3, "a": 1, "b": 2}', s.json: '{"mean": 2, "seed1": 1, "seed2": 3}'}
    page: '[6](a.csv#/n "= sum(x)") [6](a.json#/* "= sum(x)") [3](s.json#/* "= len(x)")'
    is: [failed, failed, failed]
    finds: [ambiguous, ambiguous, ambiguous]
  a class or a method is no total:
    files: {p.csv: "id,truth,guess\n1,total,total\n2,date,total\n3,total,total\n", m.csv: "model,pooling,acc\na,cls,1\na,max,2\na,mean,3\n"}
    page: '[67%](p.csv "= mean(x.truth == x.guess)") [6](m.csv#/acc "= sum(x)")'
    is: [recomputed, recomputed]
  a total does not compete for the bold:
    files: {b.json: '{"a": 0.9, "b": 0.8, "Total": 1.7, "Mean": 0.85}'}
    page: "<!-- hearsay\ncells: b.json#/{row}\nbold: {acc: max}\n-->\n| M | acc |\n|-|-|\n| a | **0.9** |\n| b | 0.8 |\n| Total | 1.7 |\n| **Mean** | **0.85** |"
    is: [read, read, read, read]
  a method called mean does:
    files: {b.json: '{"cls": 0.8, "mean": 0.9}'}
    page: "<!-- hearsay\ncells: b.json#/{row}\nbold: {acc: max}\n-->\n| Pooling | acc |\n|-|-|\n| cls | **0.8** |\n| mean | 0.9 |"
    is: [read, read]
    finds: [not-best]
  so does its bold row, where the winner is not bold:
    files: {b.json: '{"cls": 0.7, "mean": 0.65}'}
    page: "<!-- hearsay\ncells: b.json#/{row}\nbold: {acc: max}\n-->\n| Pooling | acc |\n|-|-|\n| cls | 0.7 |\n| **mean** | **0.65** |"
    is: [read, read]
    finds: [not-best]
  other names and places of a total:
    files: {a.csv: "lang,n\nAll,3\nen,1\nde,2\n", b.csv: "Type,Name,n\nGET,/a,1\nGET,/b,2\n,Aggregated,3\n", c.csv: "lang,n\nen,1\nde,2\nTotal (2 languages),3\n"}
    page: '[6](a.csv#/n "= sum(x)") [6](b.csv#/n "= sum(x)") [6](c.csv#/n "= sum(x)") [3](a.csv#/lang!=All/n "= sum(x)")'
    is: [failed, failed, failed, recomputed]
    finds: [ambiguous, ambiguous, ambiguous]
  a file of totals:
    files: {r/seed1.json: '{"n": 1}', r/seed2.json: '{"n": 2}', r/mean.json: '{"n": 1.5}', p/cls.json: '{"n": 1}', p/max.json: '{"n": 1}', p/mean.json: '{"n": 1}'}
    page: '[3](r/*.json#/n "= len(x)") [2](r/seed*.json#/n "= len(x)") [3](p/*.json#/n "= len(x)")'
    is: [failed, recomputed, recomputed]
    finds: [ambiguous]
  a summary's word further from the phrase:
    files: {t.log: "fold 1 test acc 0.8\nfold 2 test acc 0.9\nmean test acc 0.85\n"}
    page: '[0.85](t.log#/acc "= last(x)") [0.9](t.log#/fold/acc "= last(x)")'
    is: [failed, recomputed]
    finds: [ambiguous]
  subtotals as Excel names them:
    files: {s.csv: "region,site,n\nN,a,10\nN,b,20\nN Total,,30\nS,c,5\nS Total,,5\nGrand Total,,35\n"}
    page: '[70](s.csv#/region!=Grand%20Total/n "= sum(x)") [35](s.csv#/site=*/n "= sum(x)")'
    is: [failed, recomputed]
    finds: [ambiguous]
  the full model of an ablation is no total:
    files: {a.csv: "features,acc\nAll,0.9\nNo text,0.8\nNo image,0.7\n", c.csv: "method,acc\nLocal,0.8\nCentral,0.85\nAggregated,0.9\n"}
    page: '[0.9](a.csv#/acc "= max(x)") [0.9](c.csv#/acc "= max(x)")'
    is: [recomputed, recomputed]
