files:
  t.json: '{"mean_ms": 5.02, "wall_s": 145, "long_s": 3723, "plain": 145, "sizeKB": 2048, "ns_per_op": 1052, "numGPUs": 8, "rate_hz": 16000, "vit_s": {"latency_ms": 7.5}, "second": {"latency_ms": 3.5}, "bench": {"unit": "ms", "score": 2.5, "size_bytes": 4096}, "text": "12.5 MiB", "params": 7000000000}'
  r.log: "real 0m2.503s\nwall 1:02:03\nsize 653 B\nparams 7B\nid 0xBEEF\nhash 123abcd\navg 5.2 min 3.1\ntook 2min 25s\nqueue 1 day, 2:00:00\nmean_ms: 5.02\n"
  c.py: "TIMEOUT_MS = 1500\n"
  m.csv: "op,time,unit\nput,230.7,us\nget,1.2,ms\n"
cases:
  keys: {page: "[2.048 MB](t.json#/sizeKB) [1.05 µs](t.json#/ns_per_op) [16 kHz](t.json#/rate_hz) [1.5 seconds](c.py#TIMEOUT_MS) [5,020 μs](r.log#/mean_ms) [8 s](t.json#/numGPUs)", is: [read, read, read, read, read, read]}
  a size named S is no time: {page: "[12 ms](s.json#/S/latency) [3000 ms](s.json#/wall/s)", files: {s.json: '{"S": {"latency": 12.0}, "wall": {"s": 3.0}}'}, is: [read, read]}
  keys that only name: {page: "[7.5 ms](t.json#/vit_s/latency_ms) [7.5 s](t.json#/vit_s/latency_ms) [3.5 ms](t.json#/second/latency_ms)", is: [read, failed, read], finds: [drift]}
  a field beside: {page: "[2,500 µs](t.json#/bench/score) [4 KiB](t.json#/bench/size_bytes) [0.23 ms](m.csv#/op=put/time) [0.72 ms](m.csv#/time \"= mean(x) / 1000\") [715 µs](m.csv#/time \"= mean(x)\")", is: [read, read, read, recomputed, recomputed]}
  text: {page: "[13.1 MB](t.json#/text) [12.5 MB](t.json#/text)", is: [read, failed], finds: [drift], says: "12.5 MB` would now be `13.1 MB"}
  a label is no unit: {page: "[5.2 ms](r.log#/avg) and [145](t.json#/wall_s) min over the runs", is: [read, read]}
  the word after the link: {page: "**[5.02](t.json#/mean_ms)**&nbsp;s, [0.005](t.json#/mean_ms) seconds, a [145](t.json#/wall_s)-hour run", is: [failed, read, failed], finds: [drift, drift]}
  a range shares its unit: {page: "[5.02](t.json#/mean_ms)–[145](t.json#/wall_s) s; [0.005](t.json#/mean_ms) to [145](t.json#/wall_s) s", is: [failed, read, read, read], finds: [drift]}
  two sources in one list: {page: "[145,000 ms](t.json#/mean_ms \"= max(x, at('t.json#/wall_s'))\") [145 s](t.json#/mean_ms \"= max(x, at('t.json#/wall_s'))\") [5.02 ms and 2.4 min](t.json#/mean_ms \"= x, at('t.json#/wall_s')\")", is: [recomputed, recomputed, recomputed]}
  a named value: {settings: {values: {wall: t.json#/wall_s}}, page: '[145 ms](# "= wall") [290](# "= 2 * wall")', is: [failed, recomputed], finds: [drift]}
  a saved value: {page: '[0.005 s](t.json#/mean_ms "= 0.005") [5.02 s](t.json#/mean_ms "= 5.02")', is: [arithmetic, failed], finds: [drift]}
  times in parts: {page: "[2.5 s](r.log#/real) [1:02:03](t.json#/long_s) [1h2m](t.json#/long_s) [1h3m](t.json#/long_s) [3723](r.log#/wall) [2:25](r.log#/took) [26 h](r.log#/queue) [2m25s](t.json#/plain) [2 min 25 s](t.json#/wall_s)", is: [read, read, read, failed, read, read, read, read, read], finds: [drift], says: "would now be `1h2m`"}
  clocks that are no times: {page: '[1:02:03](t.json#/plain) [2:25](t.json#/plain) [16:10](# "= 16, 10") [2 min 25 s](t.json#/plain "= x // 60, x % 60")', is: [failed, arithmetic, recomputed], finds: [bad-figure]}
  bytes or billions: {page: '[653 bytes](r.log#/size) [653](r.log#/size) [0.65 kB](r.log#/size) [653 GB](r.log#/size) [7 billion](r.log#/params) [7](r.log#/params "= x / 1e9") [7B](t.json#/params) [4,096 B](t.json#/bench/size_bytes)', is: [read, read, read, failed, read, read, read, read], finds: [drift]}
  addresses and hashes: {page: "[0](r.log#/id) [123](r.log#/hash)", is: [failed, failed], finds: [bad-selector, bad-selector]}
  quoted lines: {page: "[230.7 ms](u.log#L1) [0.2307 ms](u.log#L1) [230.7](u.log#L1)", files: {u.log: "avg 230.7us\n"}, is: [failed, quoted, quoted], finds: [drift]}
  headers:
    page: "| Key | Time [s] | Min | vit_s |\n|---|---|---|---|\n| a | [5.02](t.json#/mean_ms) | [5.02](t.json#/mean_ms) | [5.02](t.json#/mean_ms) |\n| b | [5.02 ms](t.json#/mean_ms) | | |"
    is: [failed, read, read, read]
    finds: [drift]
  times in cells:
    page: "<!-- hearsay: t.json#/{row} -->\n| Key | Time |\n|---|---|\n| wall_s | 2m26s |\n| long_s | 1:02:04 |\n| wall_s | 2:25 |"
    is: [failed, failed, read]
    finds: [drift, drift]
  the best in mixed units:
    page: "<!-- hearsay\ncells: m.csv#/op={row}/time\nbold: {Time: min}\n-->\n| Op | Time |\n|---|---|\n| put | 231 µs |\n| get | **1.2 ms** |"
    is: [read, read]
    finds: [not-best]
  a unit after a spread or a range in a source:
    files: {l.log: "lat 5.0 ± 0.2 ms\nspan 10-20 ms\nacc: 0.5 - 900ms/epoch\nacc: 0.7 - 1s/epoch\n", n.json: '{"note": "took 3 to 4 ms"}'}
    page: '[5.0 s](l.log#/lat) [10 s](l.log#/span) [3 s](n.json#/note/took) [5,000 µs](l.log#/lat) [0.6](l.log#/acc "= mean(x)")'
    is: [failed, failed, failed, read, recomputed]
    finds: [drift, drift, drift]
  minutes and hours in brackets:
    files: {b.csv: "Time (min),wall [h],lag (min),lag (max)\n2.5,2,3,9\n"}
    page: "[2.5 h](<b.csv#/Time (min)>) [150 s](<b.csv#/Time (min)>) [2.5](<b.csv#/Time (min)>) [120 min](<b.csv#/wall [h]>) [3 ms](<b.csv#/lag (min)>)"
    is: [failed, read, read, read, read]
    finds: [drift]
  a unit before a statistic:
    files: {k.json: '{"latency_ms_p99": 9.5, "lag_ms (min)": 2, "vit_s_mean": 4, "lag_min": 3}'}
    page: "[9.5 s](k.json#/latency_ms_p99) [2,000 µs](<k.json#/lag_ms (min)>) [4 ms](k.json#/vit_s_mean) [3 ms](k.json#/lag_min)"
    is: [failed, read, read, read]
    finds: [drift]
  a quoted cell has the unit of its header:
    files: {q.md: "## R\n| Model | Time (ms) |\n|---|---|\n| foo | 5.5 |\n"}
    page: "[5.5 s](q.md#r/foo) [5.5 s](q.md#r) [5,500 µs](q.md#r/foo) [5.5](q.md#r)"
    is: [failed, failed, quoted, quoted]
    finds: [drift, drift]
  a sum, a difference and a sign keep the unit:
    files: {w.json: '{"t_ms": [100, 250, 400], "base": 50}'}
    page: |
      [300 s](w.json#/t_ms "= max(x) - min(x)") [0.3 s](w.json#/t_ms "= max(x) - min(x)")
      [200 s](w.json#/t_ms "= mean(x - at('w.json#/base'))") [0.2 s](w.json#/t_ms "= mean(x - at('w.json#/base'))")
      [300 s](w.json#/t_ms "= abs(x[0] - x[2])") [0.3 s](w.json#/t_ms "= abs(x[0] - x[2])")
      [−100 s](w.json#/t_ms "= -min(x)") [−0.1 s](w.json#/t_ms "= -min(x)")
      [400 s](w.json#/t_ms "= max(x) if len(x) > 1 else 0") [0.4 s](w.json#/t_ms "= max(x) if len(x) > 1 else 0")
      [0.2 s](w.json#/t_ms "= mean(x if x > 100 else 0)")
    is: [failed, recomputed, failed, recomputed, failed, recomputed, failed, recomputed, failed, recomputed, recomputed]
    finds: [drift, drift, drift, drift, drift]
  a longer sum converts each term: {page: "[145,000 ms](t.json#/mean_ms \"= x - x + at('t.json#/wall_s')\") [2.4 min](t.json#/wall_s \"= x - at('t.json#/mean_ms')\")", is: [recomputed, recomputed]}
  a count or a small factor keeps the unit:
    files: {w.json: '{"t_ms": [100, 250, 400]}'}
    page: |
      [250 s](w.json#/t_ms "= sum(x) / len(x)") [0.25 s](w.json#/t_ms "= sum(x) / len(x)")
      [250 s](w.json#/t_ms "= (x[0] + x[2]) / 2") [0.25 s](w.json#/t_ms "= 0.5 * (x[0] + x[2])")
      [0.25 ± 0.17 s](w.json#/t_ms "= mean(x), 1.96 * std(x) / sqrt(len(x))")
    is: [failed, recomputed, failed, recomputed, recomputed]
    finds: [drift, drift]
  what may convert drops the unit:
    files: {w.json: '{"t_ms": [100, 250, 400], "size_kib": 1000, "n": 4}'}
    page: |
      [0.3 s](w.json#/t_ms "= (max(x) - min(x)) / 1000") [300 s](w.json#/t_ms "= (max(x) - min(x)) * 1")
      [0.25 s](w.json#/t_ms "= sum(x) / (1000 * len(x))") [1,024 kB](w.json#/size_kib "= x * 1.024")
      [0.02 s](w.json#/t_ms "= 2 / min(x)") [4 s](w.json#/t_ms "= max(x) / min(x)")
      [1,100 s](w.json#/size_kib "= min(at('w.json#/t_ms')) + x")
    is: [recomputed, recomputed, recomputed, read, recomputed, recomputed, recomputed]
  an interval keeps the unit:
    files: {w.json: '{"a_ms": [200, 200, 200], "b_s": [0.5, 0.5, 0.5]}'}
    page: |
      [200 s](w.json#/a_ms "= bootstrap(x).low") [0.2–0.2 s](w.json#/a_ms "= bootstrap(x)")
      [0.3 s](w.json#/b_s "= paired_difference(x, at('w.json#/a_ms')).high")
    is: [failed, recomputed, recomputed]
    finds: [drift]
  a count from a source keeps the unit:
    files: {w.json: '{"total_ms": 6000, "n": 500, "k": 500, "runs": 1000, "steps": 50, "batch_size": 10}', w.csv: "t_ms,items\n2000,100\n4000,400\n"}
    settings: {values: {w: w.json, total_ms: w.json#/total_ms, n: w.json#/n, typed: 500}}
    page: |
      [12 s](# "= total_ms / n") [0.012 s](# "= total_ms / n") [12 ms](# "= total_ms / n") [12](# "= total_ms / n")
      [12 s](w.json#/k "= total_ms / x") [12 s](# "= total_ms / typed") [6 s](w.json#/total_ms "= x / at('w.json#/runs')")
      [12 s](# "= w.total_ms / (w.steps * w.batch_size)") [12 s](w.csv "= sum(x.t_ms) / sum(x.items)")
      [15 s](w.csv "= mean(x.t_ms / x.items)") [12 s](# "= total_ms / (n - 1)")
      [300,000 s](# "= w.steps * total_ms") [5 min](# "= w.steps * total_ms")
    is: [failed, recomputed, recomputed, recomputed, failed, failed, failed, failed, failed, failed, failed, failed, recomputed]
    finds: [drift, drift, drift, drift, drift, drift, drift, drift, drift]
  a time, a conversion or a count in billions drops the unit:
    files:
      w.json: '{"total_ms": 6000, "n": 500, "bytes": 8000, "elapsed": 2000, "times": [4000], "params_b": 7, "bytes_per_param": 2, "base": 2.5}'
      k.py: "K = 1000\nMILLIS_PER_SECOND = 1000\nMEG = 1024 * 1024\n"
    settings: {values: {w: w.json, d: w.json#/elapsed, thousand: 1000, minute: 60000}}
    page: |
      [6 s](k.py#K "= w.total_ms / x") [6 s](k.py#MILLIS_PER_SECOND "= w.total_ms / x") [6 s](# "= w.total_ms / thousand")
      [0.1 min](# "= w.total_ms / minute") [0.008 MiB](k.py#MEG "= w.bytes / x") [0.012 s](# "= w.total_ms / w.n / 1000")
      [0.012 s](# "= w.total_ms / (w.n * 1000)") [0.012 s](# "= w.total_ms / (w.n * thousand)")
      [4 GB/s](# "= w.bytes / w.elapsed") [4 GB/s](# "= w.bytes / d") [2 GB/s](# "= w.bytes / sum(w.times)")
      [14 GB](# "= w.params_b * w.bytes_per_param") [3,200 kB/s](# "= w.bytes / w.base")
    is: [recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed, recomputed]
  units as GNU time, Kubernetes and clusters write them:
    files: {t.log: "Maximum resident set size (kbytes): 204800\nused 512Mi\n", m.json: '{"train_hours": 36, "mi": 3}'}
    page: |
      [205 MB](t.log#/kbytes) [0.5 GiB](t.log#/used) [1.5 GPU-days](m.json#/train_hours) [3 bytes](m.json#/mi)
      [204,800 MB](t.log#/kbytes) [512 GB](t.log#/used) [36 GPU-days](m.json#/train_hours)
    is: [read, read, read, read, failed, failed, failed]
    finds: [drift, drift, drift]
  more ways to head a column:
    files: {h.json: '{"lat_ms": 7200000}'}
    page: "<!-- hearsay: h.json#/lat_ms -->\n| M | Latency (in s) | Latency / s | latency_s | Cost (GPU-h) | Run (median s) | tokens / s | vit_s |\n|-|-|-|-|-|-|-|-|\n| a | 7200 | 7200 | 7200 | 2 | 7200 | 7200000 | 7200000 |"
    is: [read, read, read, read, read, read, read]
  the corner's unit is that of named rows' cells:
    files: {h.json: '{"lat_ms": 1500}'}
    page: "<!-- hearsay: h.json#/lat_ms -->\n| Latency (s) | A |\n|-|-|\n| small | 1.5 |\n\n<!-- hearsay: h.json#/lat_ms -->\n| Timeout (s) | A |\n|-|-|\n| 30 | 1500 |"
    is: [read, read]
  a gate's rule converts:
    files: {g.json: '{"lat_s": 1.5, "budget_ms": 200}'}
    settings: {values: {lat: g.json#/lat_s, budget: g.json#/budget_ms}, gates: {fast: {rules: {a: lat <= budget}}}}
    page: |
      [It passed](# "= fast"), by [−1.3](# "= fast.rules['a'].margin")
    is: [failed, recomputed]
    finds: [false-claim]
  a diagram shows the unit that is checked:
    page: "```mermaid\nflowchart LR\n  %% check: 5.02 ms = at('t.json#/mean_ms')\n  %% check: 145 s = at('t.json#/wall_s')\n  A[5.02 s] --> B[145 seconds]\n```"
    is: [failed, recomputed]
    finds: [drift]
  a bare check is in its value's unit:
    page: "```mermaid\nflowchart LR\n  %% check: 5.02 = at('t.json#/mean_ms')\n  %% check: 145 = at('t.json#/wall_s')\n  %% check: 2.4 = at('t.json#/wall_s') / 60\n  A[5.02 s] --> B[145 seconds] --> C[2.4 min]\n```"
    is: [failed, recomputed, recomputed]
    finds: [drift]
  a row of units under the header:
    files: {u.csv: "model,latency,size,wall,loss\n,ms,(MiB),[min],min\na,250,2048,2,3\n", o.csv: "model,time_ms\na,OOM\nb,250\n"}
    page: |
      [0.25 s](u.csv#/model=a/latency) [2 GiB](u.csv#/model=a/size) [120 s](u.csv#/model=a/wall) [3 s](u.csv#/model=a/loss)
      [0.25 s](o.csv#/model=b/time_ms) [250 s](u.csv#/model=a/latency) [250 s](u.csv#/model=*/latency "= max(x)")
    is: [read, read, read, read, read, failed, failed]
    finds: [drift, drift]
  keys in different scales:
    files: {p.json: '{"params_b": 7, "params_m": 350, "gflops": 70, "mflops": 35}'}
    page: |
      [smaller](p.json "= x.params_b < x.params_m") [357](p.json#/params_b "= x + at('p.json#/params_m')")
      [0.02](p.json "= x.params_b / x.params_m") [2](p.json "= x.gflops / x.mflops")
      [20](p.json "= x.params_b * 1000 / x.params_m") [0.2](p.json "= x.gflops / x.params_m") [357](p.json "= x.params_b * 1 + x.params_m")
    is: [failed, failed, failed, failed, recomputed, recomputed, recomputed]
    finds: [ambiguous, ambiguous, ambiguous, ambiguous]
  a letter in a name is no scale:
    files: {p.json: '{"vit_b_params": 86, "vit_t_params": 6, "params_m": 3}'}
    settings: {values: {a: p.json#/params_m, b: p.json#/params_m}}
    page: '[80](p.json "= x.vit_b_params - x.vit_t_params") [6](# "= a + b")'
    is: [recomputed, recomputed]
