inner split:
  definition: >
    The [4,000](# "= len(alder_inner)") clips on which everything is fitted. They stand for scores from cross-validation.
  languages:
    vi:
      term: tập nội bộ
      definition: Gồm [4.000](# "= len(alder_inner)") đoạn âm thanh, dùng để ước lượng mọi tham số của hệ thống.

holdout split:
  definition: Clips from the inner split's sources, with other speakers and generators. Nothing is fitted on them.
  languages:
    vi:
      term: tập giữ lại
      definition: Các đoạn có cùng nguồn với tập nội bộ nhưng khác người nói và bộ sinh. Tập này chỉ dùng để đánh giá.

wild split: Clips from sources that no detector was trained on, which stand for speech found in the wild.

shipped rule: The rank blend of Alder, Cedar and Elm, with Holly as its guard. Its scores are the ones handed in.

probe: A small classifier that is trained on one layer of an encoder, whose own weights stay frozen.

laundered: Re-encoded, replayed or mixed with noise so as to hide the traces of synthesis.

voice conversion: Speech by one person that is altered to sound like another.

pinned block: The clips that cannot be judged, placed together under all the others.

break-even share: The share of fakes in a block at which calling all of it real costs the same as calling all of it synthetic.

miss tail: The fakes that a baseline misses. A candidate that flags some of them knows something that the baseline does not.

corrective share: >
  Among the baseline's errors, the share where a candidate's rank points the right way more than the primary system's does.
