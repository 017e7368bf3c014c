"""The README's chart: how many times faster than the peer graphapi is on each question."""

from html import escape

_WIDTH, _LEFT, _BARS, _TOP, _ROW = 780, 320, 400, 64, 40
_SERIES = (("median latency, 1 client", "#1f5f8b"), ("throughput, 16 clients", "#8fb8d6"))


def ratio_chart(ratios: dict[str, tuple[float, float]]) -> str:
    scale = _BARS / max(1, *(ratio for pair in ratios.values() for ratio in pair))
    bottom = _TOP + _ROW * len(ratios)
    parts = ['<text x="16" y="26" font-size="15" font-weight="600">Times faster than @neo4j/graphql</text>']
    for position, (name, colour) in enumerate(_SERIES):
        x = _LEFT + 190 * position
        parts.append(
            f'<rect x="{x}" y="38" width="12" height="12" fill="{colour}"/><text x="{x + 18}" y="48">{name}</text>'
        )
    for row, (question, pair) in enumerate(ratios.items()):
        y = _TOP + _ROW * row
        parts.append(f'<text x="{_LEFT - 10}" y="{y + 19}" text-anchor="end">{escape(question)}</text>')
        for position, (ratio, (_, colour)) in enumerate(zip(pair, _SERIES, strict=True)):
            top, width = y + 15 * position, round(ratio * scale)
            parts.append(f'<rect x="{_LEFT}" y="{top}" width="{width}" height="14" fill="{colour}"/>')
            parts.append(f'<text x="{_LEFT + width + 6}" y="{top + 11}" font-size="11">{ratio:.1f}×</text>')
    peer = round(_LEFT + scale)
    parts.append(f'<path d="M{peer} {_TOP - 6}V{bottom}" stroke="#b3401e" stroke-dasharray="4 3"/>')
    parts.append(f'<text x="{peer}" y="{bottom + 14}" text-anchor="middle" fill="#b3401e">the peer</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 26}" width="{_WIDTH}" '
        'font-family="system-ui, sans-serif" font-size="12" fill="#222">\n'
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )
