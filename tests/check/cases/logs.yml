files:
  pytest.log: "=== 5 passed, 2 failed in 3.2s ===\n"
  table.log: "model acc f1 auc\nbase 0.85 0.80 0.90\nbase + aug 0.88 0.84 0.93\nbert-large 0.91 0.90 0.95\nsvm 0.71 OOM 0.83\n"
  folds.log: "fold 1 acc 0.9\nfold 2 acc 0.8\nfold 3 acc 0.7\nmean acc 0.8\nstd acc 0.1\n"
cases:
  a word between two counts: {page: '[2](pytest.log#/passed) passed', is: [failed], finds: [ambiguous], says: "`/@-1`"}
  the figure before a phrase: {page: '[5](pytest.log#/passed/@-1) [2](pytest.log#/failed/@-1) [2](pytest.log#/passed/@1) [2](pytest.log#/passed/@-1)', is: [read, read, read, failed], finds: [drift]}
  no figure before it: {page: '[2](table.log#/svm/@-1)', is: [failed], finds: [bad-selector], says: "no figure right before `svm`"}
  a label between two figures with no comma: {page: '[0.9](folds.log#/fold%201/acc)', is: [read]}
  labels that follow their figures:
    files: {y.log: "Speed: 0.2ms preprocess, 3.1ms inference, 1.2ms postprocess\n3 files changed, 10 insertions(+)\n"}
    page: '[1.2 ms](y.log#/inference) [10](y.log#/changed) [3.1 ms](y.log#/inference/@-1) [3](y.log#/changed/@-1)'
    is: [failed, failed, read, read]
    finds: [ambiguous, ambiguous]
  a missing value before its label:
    files: {t.log: "run 1: 120 tok\nrun 2: OOM tok\nrun 3: 100 tok\n"}
    page: '[110](t.log#/tok/@-1 "= mean(x)")'
    is: [failed]
    finds: [bad-selector]
  a line with more words stays in the list:
    files: {t.log: "Epoch 1: train 0.5 0.6\nEpoch 2: train (resumed) 0.4 0.7\n"}
    page: '[0.7](t.log#/train/@2 "= last(x)")'
    is: [recomputed]
  a count of processors is no other name:
    files: {g.log: "BenchmarkJSON-16  1000  194.4 ns/op\n"}
    page: '[194.4 ns](g.log#/BenchmarkJSON/@2)'
    is: [read]
  a word for failure in a message:
    files: {m.log: "Starting eval (timeout 60 s)\neval: 0.91\ndb: 120\n[db] ERROR could not connect\n"}
    page: '[0.91](m.log#/eval) [120](m.log#/db)'
    is: [read, read]
  a count takes every line: {page: '[0.9](folds.log#/acc/@1 "= first(x)")', is: [recomputed]}
  a row's whole label comes first: {page: '[0.80](table.log#/base/@2) [0.84](table.log#/aug/@2)', is: [read, read]}
  a longer name is another row: {page: '[0.91](table.log#/bert/@1) [0.91](table.log#/bert-large/@1)', is: [failed, read], finds: [bad-selector]}
  a failed run is an empty cell: {page: '[0.83](table.log#/svm/@2) [0.71](table.log#/svm/@1)', is: [failed, read], finds: [bad-selector]}
  a failed run is not left out of a mean:
    files: {s.log: "seed 1 acc 0.9\nseed 2 acc FAILED\n"}
    page: '[0.9](s.log#/acc "= mean(x)")'
    is: [failed]
    finds: [bad-selector]
  lines that sum up the others: {page: '[0.66](folds.log#/acc "= mean(x)") [0.80](folds.log#/fold/acc "= mean(x)") [0.8](folds.log#/mean%20acc)', is: [failed, recomputed, read], finds: [ambiguous], says: "after `std` on line 5"}
  the best so far:
    files: {b.log: "epoch 3 val_acc 0.75 best val_acc 0.80\n", same.log: "acc 0.8\nbest acc 0.8\n"}
    page: '[0.80](b.log#/val_acc "= last(x)") [0.75](b.log#/epoch/val_acc) [0.8](same.log#/acc)'
    is: [failed, read, read]
    finds: [ambiguous]
  a power after a bare point:
    files: {n.log: "lr 3.e-05\nstd [5.e-01]\n"}
    page: '[3e-5](n.log#/lr) [3](n.log#/lr) [0.5](n.log#/std)'
    is: [read, failed, read]
    finds: [drift]
  a time in words:
    files: {t.log: "spent 2 hours, 15 minutes\ntook 3 minutes and 20 seconds\nsteps 5 min, 7 steps\n"}
    page: '[135 min](t.log#/spent) [200 s](t.log#/took) [180 s](t.log#/took) [300 s](t.log#/steps)'
    is: [read, read, failed, read]
    finds: [drift]
  a word for none is an empty cell before a colon too:
    files: {n.log: "svm 0.7 nan: 0.8\n"}
    page: '[0.8](n.log#/svm/@2)'
    is: [failed]
    finds: [bad-selector]
  a checkpoint's name is no measurement:
    files: {t.log: "epoch 2 val_loss=0.4012\nepoch 3 val_loss=0.45.\nRestoring ckpt/epoch=2-val_loss=0.40.ckpt\n"}
    page: '[0.45](t.log#/val_loss "= last(x)") [0.40](t.log#/Restoring/val_loss)'
    is: [recomputed, read]
  unless it is the only trace of one:
    files: {t.log: "Resuming, val_loss=0.61\nval_loss=0.55...saved\nSaved epoch=2-val_loss=0.40.ckpt\n"}
    page: '[1.56](t.log#/val_loss "= sum(x)")'
    is: [recomputed]
  a printed list:
    files: {t.log: "CV scores: [0.8  0.85\n 0.9 ]\nsizes: array([100, 200, 300])\nCI: [0.2, 0.3]\ncut: [1 2 ... 9]\n"}
    page: >-
      [0.80](t.log#/scores "= mean(x)") [0.85](t.log#/scores/* "= mean(x)") [0.8](t.log#/scores)
      [80](t.log#/scores/@1 "= x * 100") [600](t.log#/sizes/* "= sum(x)") [20](t.log#/CI "= x * 100")
      [3](t.log#/cut/* "= sum(x)")
    is: [failed, recomputed, read, read, recomputed, read, failed]
    finds: [ambiguous, bad-selector]
  a table that pandas cut short:
    files:
      t.log: "   split  loss\n0    val  0.56\n1    val  0.54\n..   ...   ...\n98   val  0.34\n99  test  0.35\n"
      w.log: "       a    b  ...    y    z\nsvm  0.1  0.2  ...  0.8  0.9\n"
    page: '[0.34](t.log#/val "= min(x)") [0.35](t.log#/test "= last(x)") [0.2](w.log#/svm/@2) [0.8](w.log#/svm/@3)'
    is: [failed, recomputed, read, failed]
    finds: [ambiguous, bad-selector]
  a table cut short between two results is of no matter:
    files: {t.log: "acc 0.8\n   a  b\n0  1  1\n1  1  1\n2  1  1\n3  1  1\n4  1  1\n.. .. ..\n95 1  1\n96 1  1\n97 1  1\n98 1  1\n99 1  1\nacc 0.9\n"}
    page: '[0.9](t.log#/acc "= last(x)")'
    is: [recomputed]
  a matrix is no list:
    files: {t.log: "confusion: [[50  3]\n [ 4 43]]\n"}
    page: '[53](t.log#/confusion/* "= sum(x)")'
    is: [failed]
    finds: [bad-selector]
  benchstat's prefixes:
    files: {b.txt: "   │   sec/op    │\nJson-16   2.779µ ± 1%\nMus-16    148.6n ± 1%\n"}
    page: '[2779 ns](b.txt#/Json-16) [2.779 µs](b.txt#/Json-16) [2.779](b.txt#/Json-16) [2.78 ms](b.txt#/Json-16)'
    is: [read, read, read, failed]
    finds: [drift]
