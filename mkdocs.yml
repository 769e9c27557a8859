site_name: hearsay
site_description: Markdown reports whose figures link to their source and are recomputed at each build
site_url: !ENV [SITE_URL, ""]
docs_dir: site_src
copyright: The study on this site is simulated. Its scores describe no real detector, recording or person.

theme:
  name: material
  font: false
  logo: assets/mark.svg
  favicon: assets/mark.svg
  features: [navigation.tabs, navigation.footer, navigation.top, content.code.copy, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

extra:
  generator: false
extra_css: [assets/site.css]

markdown_extensions:
  - admonition
  - attr_list
  - hearsay.hosts.guard
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}} # GitHub's anchors, accents included

validation:
  anchors: warn

nav:
  - Home: index.md
  - Story:
      - story/index.md
      - story/metric.md
      - story/abstention.md
      - story/fusion.md
      - story/validation.md
  - Library:
      - reports/README.md
      - reports/brief.md
      - Baseline: reports/baseline.md
      - Consult question: reports/consult-question.md
      - Consult response: reports/consult-response.md
      - Run spec: reports/second-probe-spec.md
      - The second probe: reports/second-probe.md
  - Lesson:
      - lesson/robustness.md
      - Bản tiếng Việt: lesson/robustness-vi.md
  - Manual:
      - Overview: README.md
      - Start:
          - docs/tutorial.md
          - docs/recipes.md
          - docs/example.md
          - docs/adopt.md
          - docs/agents.md
      - Citing:
          - docs/citations.md
          - docs/tables.md
          - docs/formulas.md
          - docs/own-functions.md
          - docs/formats.md
          - docs/coverage.md
          - docs/lock.md
      - Publishing:
          - docs/site.md
          - docs/published.md
          - docs/ci.md
          - docs/hosts.md
      - Charts and more:
          - docs/charts.md
          - docs/calculators.md
          - docs/diagrams.md
          - docs/glossary.md
      - Detection scores:
          - docs/score-files.md
          - docs/scoring.md
          - docs/decisions.md
      - Reference:
          - docs/commands.md
          - docs/settings.md
          - docs/functions.md
          - docs/findings.md
          - docs/limits.md
          - docs/benchmarks.md
          - docs/architecture.md
      - CHANGELOG.md
  - Glossary: glossary.md
  - Evidence: evidence/

plugins:
  - search
  - hearsay:
      library: [reports, docs, README.md, CHANGELOG.md]
      require: [site_src, reports, glossary, docs/example.md]
      publish: [mkdocs.yml, examples, reports/study, reports/outputs/*.json, reports/outputs/layer_sweep.csv]
      functions: [reports/study/figures.py]

      costs:
        brief:
          prior: reports/study/costs.py#Brief.prior
          false_alarm: reports/study/costs.py#Brief.false_alarm
          miss: reports/study/costs.py#Brief.miss
        averse:
          prior: reports/study/costs.py#Averse.prior
          false_alarm: reports/study/costs.py#Averse.false_alarm
          miss: reports/study/costs.py#Averse.miss
        asvspoof5:
          prior: reports/study/costs.py#ASVspoof5.prior
          false_alarm: reports/study/costs.py#ASVspoof5.false_alarm
          miss: reports/study/costs.py#ASVspoof5.miss

      scores:
        alder: &detector
          file: reports/outputs/alder.csv
          key: reports/outputs/clips.csv
          positive: synthetic
          negative: real
          higher: positive
          unlabelled: {split: test}
        birch: {<<: *detector, file: reports/outputs/birch.csv}
        cedar: {<<: *detector, file: reports/outputs/cedar.csv}
        elm: {<<: *detector, file: reports/outputs/elm.csv}
        holly: {<<: *detector, file: reports/outputs/holly.csv}
        # One file with failed rows, read in three ways.
        first_pass: &first_pass {file: reports/outputs/birch_first_pass.csv, positive: synthetic, higher: positive}
        first_pass_excluded: {<<: *first_pass, flag: {column: decode_error, rows: exclude}}
        first_pass_pinned: {<<: *first_pass, flag: {column: decode_error, rows: pin}}

      values:
        # The fused systems
        alder_weight: reports/study/fusion.py#ALDER_WEIGHT
        birch_weight: reports/study/fusion.py#BIRCH_WEIGHT
        cedar_weight: reports/study/fusion.py#CEDAR_WEIGHT
        elm_weight: reports/study/fusion.py#ELM_WEIGHT
        guard_below: reports/study/fusion.py#GUARD_BELOW
        guard_above: reports/study/fusion.py#GUARD_ABOVE
        guard_factor: reports/study/fusion.py#GUARD_FACTOR
        alder_rank: = ranks(alder, where(alder, split='inner'))
        birch_rank: = ranks(birch, where(birch, split='inner'))
        cedar_rank: = ranks(cedar, where(cedar, split='inner'))
        elm_rank: = ranks(elm, where(elm, split='inner'))
        unguarded: = blend([alder_rank, cedar_rank, elm_rank], [alder_weight, cedar_weight, elm_weight])
        shipped: = suppress(unguarded, holly, guard_below, guard_above, guard_factor)
        with_birch: >-
          = blend([alder_rank, birch_rank, cedar_rank, elm_rank],
          [alder_weight - birch_weight, birch_weight, cedar_weight, elm_weight])
        candidate: = suppress(with_birch, holly, guard_below, guard_above, guard_factor)

        # Selections that the pages use often
        alder_inner: = where(alder, split='inner')
        alder_holdout: = where(alder, split='holdout')
        alder_wild: = where(alder, split='wild')
        birch_inner: = where(birch, split='inner')
        birch_holdout: = where(birch, split='holdout')
        birch_wild: = where(birch, split='wild')
        shipped_inner: = where(shipped, split='inner')
        shipped_holdout: = where(shipped, split='holdout')
        shipped_wild: = where(shipped, split='wild')
        candidate_inner: = where(candidate, split='inner')
        candidate_holdout: = where(candidate, split='holdout')
        candidate_wild: = where(candidate, split='wild')
        inner_llr: = calibrate(alder_inner, alder_inner)
        holdout_llr: = calibrate(alder_holdout, alder_inner)
        wild_llr: = calibrate(alder_wild, alder_inner)
        test_llr: = calibrate(where(alder, split='test'), alder_inner)
        shipped_in_use: = transfer(shipped_wild, shipped_inner, brief)

        # The wild split with the clips that hold no speech, as scored and with the block pinned
        nonspeech: = where(shipped, split='nonspeech')
        unpinned: = where(shipped, split=['wild', 'nonspeech'])
        pinned: = pin(unpinned, undecidable=nonspeech, failed=where(nonspeech, source='undecodable'), weak=alder_rank)

        # Bootstrap intervals
        replicates: 200
        coverage: 0.95
        probes_on_holdout: >-
          = paired_difference(birch_holdout, alder_holdout, 'min_dcf', brief,
          cluster='speaker', replicates=replicates, level=coverage)
        blends_on_inner: >-
          = paired_difference(candidate_inner, shipped_inner, 'min_dcf', brief,
          cluster='speaker', replicates=replicates, level=coverage)
        blends_in_wild: >-
          = paired_difference(candidate_wild, shipped_wild, 'min_dcf', brief,
          cluster='speaker', replicates=replicates, level=coverage)

        # What the gate looks at
        agreement: = spearman(where(shipped, split='test'), where(candidate, split='test'))
        least_agreement: 0.974
        doubling: = 2 if agreement < least_agreement else 1
        inner_brief: = improvement(shipped_inner, candidate_inner, brief, digits=4)
        inner_averse: = improvement(shipped_inner, candidate_inner, averse, digits=4)
        holdout_brief: = improvement(shipped_holdout, candidate_holdout, brief, digits=4)
        holdout_averse: = improvement(shipped_holdout, candidate_holdout, averse, digits=4)
        wild_brief: = improvement(shipped_wild, candidate_wild, brief, digits=4)
        wild_averse: = improvement(shipped_wild, candidate_wild, averse, digits=4)
        tail: = miss_tail(shipped_wild, birch_wild, brief, baseline_at=shipped_inner, candidate_at=birch_inner)
        inner_corrected: >-
          = corrective_share(shipped_inner, where(birch_rank, split='inner'), where(alder_rank, split='inner'), brief,
          baseline_at=shipped_inner)
        wild_corrected: >-
          = corrective_share(shipped_wild, where(birch_rank, split='wild'), where(alder_rank, split='wild'), brief,
          baseline_at=shipped_inner)

        # The lesson's worked examples
        usual: reports/study/lesson.toml#/shortcut/usual
        unusual: reports/study/lesson.toml#/shortcut/unusual
        domain_counts: reports/study/lesson.toml#/doss/counts
        cap: reports/study/lesson.toml#/doss/cap
        temperature: reports/study/lesson.toml#/doss/temperature
        file_weights: = doss_file_weights(domain_counts, cap, temperature)
        label_gradient: reports/study/lesson.toml#/reversal/label_gradient
        domain_gradient: reports/study/lesson.toml#/reversal/domain_gradient
        strength: reports/study/lesson.toml#/reversal/strength
        group_shares: reports/study/lesson.toml#/dro/shares
        risks_a: reports/study/lesson.toml#/dro/risks_a
        risks_b: reports/study/lesson.toml#/dro/risks_b
        dro_start: reports/study/lesson.toml#/dro/start
        clean_view: reports/study/lesson.toml#/consistency/clean = [x, 1 - x]
        compressed_view: reports/study/lesson.toml#/consistency/compressed = [x, 1 - x]

      gates:
        ship:
          rules:
            Wild, brief: wild_brief >= 0.020 * doubling
            Wild, averse: wild_averse >= -0.002
            Inner, brief: inner_brief >= 0.010 * doubling
            Inner, averse: inner_averse >= 0
            Holdout, brief: holdout_brief >= -0.010
            Holdout, averse: holdout_averse >= -0.010
            Splits improved, brief:
              at_least: 2
              rules: {inner: inner_brief > 0, holdout: holdout_brief > 0, wild: wild_brief > 0}
            Splits improved, averse:
              at_least: 2
              rules: {inner: inner_averse > 0, holdout: holdout_averse > 0, wild: wild_averse > 0}
            Misses caught: tail.caught >= 16
            Corrective share, inner: inner_corrected > 0.5
            Corrective share, wild: wild_corrected > 0.5
        room:
          rules:
            gate: ship
            brief: wild_brief >= 0.030
            averse: wild_averse >= 0.030
            caught: tail.caught >= 19

      bands:
        review:
          value: at('reports/outputs/review.json#/brief')
          ranges:
            keep: 0 <= x < 0.20
            switch: 0.20 <= x < 0.45
            investigate: 0.45 <= x < 0.95
            flip: x >= 0.95
