"""The report's two pictures of the marks."""

from __future__ import annotations

import math
from collections import Counter

from .findings import STANDINGS

MOST_BARS = 21
WIDTH, HEIGHT, MARGIN = 480, 190, 22


def spread(totals: list[int], most: int) -> str:
    """A histogram, with one bar for each mark where there is room."""
    step = math.ceil((most + 1) / MOST_BARS)
    counts = Counter(total // step for total in totals)
    bars = most // step + 1
    width, floor = WIDTH / bars, HEIGHT - MARGIN
    tallest = max(counts.values(), default=1)
    shapes, spoken = [], []
    for bar in range(bars):
        low, high = bar * step, min(most, bar * step + step - 1)
        middle = (bar + 0.5) * width
        height = (floor - MARGIN) * counts[bar] / tallest
        shapes.append(_label(middle, HEIGHT - 5, low, "quiet"))
        if counts[bar]:
            shapes.append(
                f'<rect x="{middle - 0.42 * width:.1f}" '
                f'y="{floor - height:.1f}" width="{0.84 * width:.1f}" '
                f'height="{height:.1f}"/>'
                + _label(middle, floor - height - 5, counts[bar], "count"))
            spoken.append(f"{counts[bar]} got {low}"
                          + f" to {high}" * (high > low))
    caption = f"Students by their total, out of {most}"
    if step > 1:
        caption += f". Each bar is {step} marks wide, from the one under it"
    return (f'<figure><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{", ".join(spoken)}">{"".join(shapes)}'
            f'<path d="M0 {floor}H{WIDTH}"/></svg>'
            f"<figcaption>{caption}.</figcaption></figure>")


def shares(standings: list[str]) -> str:
    """One lesson's bar, divided among the standings."""
    counts = Counter(standings)
    return '<div class="shares">' + "".join(
        f'<span class="{style(each)}" style="flex: {counts[each]}">'
        f'{counts[each]}<span class="spoken"> {each},</span></span>'
        for each in STANDINGS if counts[each]) + "</div>"


def legend() -> str:
    return '<p class="legend">' + " ".join(
        f'<span class="{style(each)}">{each}</span>'
        for each in STANDINGS) + "</p>"


def style(standing: str) -> str:
    return standing.replace(" ", "-")


def _label(x: float, y: float, number: int, kind: str) -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}">{number}</text>'
