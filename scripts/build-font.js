// Packs the glyphs drawn in scripts/font.txt into src/render/text/built-in-glyphs.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export function packFont() {
  const blocks = readFileSync(path('font.txt'), 'utf8').split(/^= /m).slice(1);
  const glyphs = blocks.flatMap((block) => {
    const [labels, ...rows] = block
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(' '));
    if (rows.some((row) => row.length !== labels.length)) throw new Error(`A row under "${labels}" lacks a glyph.`);
    return labels.flatMap((label, column) => {
      const characters = label.replace(/U\+(\w{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
      const bits = rows.map((row) => [...row[column]].reduce((sum, dot, x) => sum + (dot === '#' ? 1 << x : 0), 0));
      while (bits.at(-1) === 0) bits.pop();
      return [...characters].map((character) => [
        character.charCodeAt(0),
        String.fromCharCode(...bits.map((row) => row + 48)),
      ]);
    });
  });
  // In this order most glyphs need not name their character, which saves a quarter of the font's gzipped size.
  return glyphs
    .sort(([a], [b]) => a - b)
    .map(([code, rows], index) =>
      glyphs[index - 1]?.[0] === code - 1 ? rows : `${rows}\t${String.fromCharCode(code)}`,
    )
    .join(' ');
}

if (process.argv[1] === path('build-font.js')) {
  const unseen = /[\p{C}\p{M}\u00a0\ufffd]/gu;
  const literal = JSON.stringify(packFont()).replace(
    unseen,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(
    path('../src/render/text/built-in-glyphs.ts'),
    `// Generated from scripts/font.txt by scripts/build-font.js.

/**
 * Glyphs between spaces. Each row is the code 48 + its pixels, the leftmost in bit 0. A tab and the glyph's
 * character follow, unless that is the next in Unicode after the one before.
 */
// biome-ignore format: generated
export const glyphs: string = ${literal};
`,
  );
}
