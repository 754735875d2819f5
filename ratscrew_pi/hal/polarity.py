"""How messages name a control's `pull` and `active` settings."""

from ratscrew_pi.hardware import Pull, Target


def short_key(target: Target, detail: str) -> str:
    """Such as `slap_active`, within its section."""
    return f"{target.control.name.lower()}_{detail}" if target.seat else detail


def level(high: bool) -> str:
    return "high" if high else "low"


def set_polarity(target: Target, pull: Pull, active_high: bool) -> str:
    section = f"seat.{target.seat}" if target.seat else "menu"
    return (
        f'set {short_key(target, "pull")} = "{pull}" and'
        f' {short_key(target, "active")} = "{level(active_high)}" under [{section}]'
    )
