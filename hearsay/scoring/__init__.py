"""Detection metrics, fusion, abstention and uncertainty, on NumPy alone. docs/scoring.md has the definitions.

Names are imported on first use, so that costs and closed-form functions load without NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_EXPORTS = {
    "abstention": "jitter pin pin_below",
    "breakdowns": "Extreme Support generators highest lowest metric_named per_generator per_source per_split "
    "shortcut_accuracy sources splits support",
    "calibration": "Platt calibrate cllr min_cllr platt share_above test_share",
    "cost": "Cost bayes_posterior bayes_probability bayes_threshold break_even_share dcf "
    "decision_logit fa_weight miss_weight",
    "curves": "Curve det probit roc roc_hull",
    "decisions": "Band Verdict band_faults compare gate read_band winner",
    "detection": "OperatingPoint act_dcf at_threshold auc min_dcf min_dcf_point transfer",
    "equal_error": "eer",
    "fusion": "MissTail blend corrective_share improvement miss_tail ranks spearman suppress",
    "intervals": "Interval wilson",
    "robustness": "doss_file_weights doss_mix doss_select doss_weights dro_update mean_risk worst_risk",
    "score_set": "ScoreSet flip where where_negative where_positive",
    "scores": "Scores",
    "uncertainty": "bootstrap paired_difference",
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}

if TYPE_CHECKING:
    from hearsay.scoring.abstention import *  # noqa: F403
    from hearsay.scoring.breakdowns import *  # noqa: F403
    from hearsay.scoring.calibration import *  # noqa: F403
    from hearsay.scoring.cost import *  # noqa: F403
    from hearsay.scoring.curves import *  # noqa: F403
    from hearsay.scoring.decisions import *  # noqa: F403
    from hearsay.scoring.detection import *  # noqa: F403
    from hearsay.scoring.equal_error import *  # noqa: F403
    from hearsay.scoring.fusion import *  # noqa: F403
    from hearsay.scoring.intervals import *  # noqa: F403
    from hearsay.scoring.robustness import *  # noqa: F403
    from hearsay.scoring.score_set import *  # noqa: F403
    from hearsay.scoring.scores import *  # noqa: F403
    from hearsay.scoring.uncertainty import *  # noqa: F403
else:
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
