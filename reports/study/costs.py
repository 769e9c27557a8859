"""What each kind of error costs. The simulation and every page of the site take these numbers from here."""


class Brief:
    """The task as set: accusing a real recording is the expensive error."""

    prior = 0.3
    false_alarm = 4
    miss = 1


class Averse:
    """The scoring script that comes with the task: missing a fake is the expensive error."""

    prior = 0.5
    false_alarm = 1
    miss = 4


class ASVspoof5:
    """Track 1 of ASVspoof 5, restated with synthetic speech as the positive class."""

    prior = 0.05
    false_alarm = 1
    miss = 10
