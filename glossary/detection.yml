false alarm:
  definition: >
    A real clip that the detector calls synthetic. Under the brief it costs
    [4](/reports/study/costs.py#Brief.false_alarm) times as much as a miss.

miss:
  definition: A synthetic clip that the detector calls real.
  plural: false # "misses" is as often the verb

minDCF: >
  The lowest detection cost that any threshold gives. It is scaled so that a perfect detector costs nothing and the
  better constant answer costs one, and it depends only on the order of the scores.

actDCF: >
  The detection cost at the Bayes threshold. What it adds to minDCF is the price of imperfect calibration.

EER:
  definition: The error rate at the threshold where false alarms and misses are equally likely. It takes no account of prices.
  aliases: [equal error rate]

AUC: The chance that a synthetic clip scores higher than a real one, with a tie counting half.

Cllr: The mean cost, in bits, of taking the scores as log likelihood ratios. It punishes confident errors most.

minCllr: The Cllr that is left after the best calibration that keeps the order of the scores.

averse cost: >
  The cost in the task's scoring script. It gives the miss rate [4](# "= miss_weight(averse)") times the weight of the
  false-alarm rate.

log likelihood ratio: >
  The natural logarithm of how much likelier a score is for a synthetic clip than for a real one. It is the evidence
  alone, with no prior in it.

posterior: The probability that a clip is synthetic, given both its score and the prior share of fakes.

Bayes threshold: >
  The threshold with the lowest expected cost for calibrated scores. Under the brief it is
  [2.23](# "= bayes_threshold(brief)") on the log likelihood ratio.

decision logit: A log likelihood ratio less the Bayes threshold. At zero or above, "synthetic" is the answer to give.

Platt map: >
  A rising straight line, fitted by logistic regression, that turns scores into log likelihood ratios. It keeps their order.

rank correlation:
  definition: How alike two detectors order the same clips, from minus one for opposite orders to one for the same order.
  aliases: [Spearman]

bootstrap interval: >
  The range that a figure covers when it is worked out again on many random redraws of the clips, or of whole speakers.
