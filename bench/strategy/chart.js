const [WIDTH, LEFT, RIGHT, ROW, TOP] = [440, 76, 384, 30, 34];

/** Win rates with their intervals, as an SVG that suits light and dark pages. */
export function chart(title, rows) {
  const x = (rate) => (LEFT + ((rate - 0.4) / 0.3) * (RIGHT - LEFT)).toFixed(1);
  const bottom = TOP + rows.length * ROW;
  const grid = [40, 50, 60, 70].map(
    (percent) =>
      `<path class="${percent === 50 ? 'even' : 'grid'}" d="M${x(percent / 100)} ${TOP}V${bottom}"/>` +
      `<text x="${x(percent / 100)}" y="${bottom + 18}" text-anchor="middle">${percent}%</text>`,
  );
  const marks = rows.map(({ label, rate, interval: [low, high] }, index) => {
    const y = TOP + (index + 0.5) * ROW;
    return (
      `<text x="8" y="${y + 5}">${label}</text>` +
      `<path class="mark" d="M${x(low)} ${y - 7}v14m0-7H${x(high)}m0-7v14"/><circle cx="${x(rate)}" cy="${y}" r="3"/>` +
      `<text x="${WIDTH - 4}" y="${y + 5}" text-anchor="end">${(100 * rate).toFixed(1)}%</text>`
    );
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 28}" width="${WIDTH}" height="${bottom + 28}">
<style>
svg { font: 14px system-ui, sans-serif; color: #222; --mark: #b3261e }
@media (prefers-color-scheme: dark) { svg { color: #ddd; --mark: #ff8a80 } }
text { fill: currentColor } circle { fill: var(--mark) } .mark { stroke: var(--mark); stroke-width: 1.5 }
.grid, .even { stroke: currentColor; opacity: .2 } .even { opacity: .7; stroke-dasharray: 4 3 }
</style>
<text x="8" y="18" font-weight="600">${title}</text>
${[...grid, ...marks].join('\n')}
</svg>
`;
}
