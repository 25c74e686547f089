// Packs the glyphs drawn in scripts/font.txt into src/render/font-data.ts.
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
    return labels.map((label, column) => {
      const characters = label.replace(/U\+(\w{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
      const bits = rows.map((row) => [...row[column]].reduce((sum, dot, x) => sum + (dot === '#' ? 1 << x : 0), 0));
      while (bits.at(-1) === 0) bits.pop();
      return `${characters}\t${String.fromCharCode(...bits.map((row) => row + 48))}`;
    });
  });
  return glyphs.join(' ');
}

if (process.argv[1] === path('build-font.js')) {
  const unseen = /[\p{C}\p{M}\u00a0\ufffd]/gu;
  const literal = JSON.stringify(packFont()).replace(
    unseen,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(
    path('../src/render/font-data.ts'),
    `// Generated from scripts/font.txt by scripts/build-font.js.

/** Glyphs between spaces: the characters, a tab, and for each row the code 48 + its pixels, the leftmost in bit 0. */
// biome-ignore format: generated
export const glyphs: string = ${literal};
`,
  );
}
