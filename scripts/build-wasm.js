// Compiles assembly/blitter.ts into src/render/blitting/wasm-binary.ts. The result is committed, so that
// installing the package needs no AssemblyScript.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export async function compileBlitter() {
  let binary;
  const flags = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--outFile', 'blitter.wasm'];
  const { error, stderr } = await asc.main(['blitter.ts', '--baseDir', path('../assembly'), ...flags], {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return [...binary];
}

if (process.argv[1] === path('build-wasm.js')) {
  const lines = (await compileBlitter()).join(', ').match(/.{1,116}(,|$)/g);
  writeFileSync(
    path('../src/render/blitting/wasm-binary.ts'),
    `// Generated from assembly/blitter.ts by scripts/build-wasm.js.

// biome-ignore format: generated
export const binary: readonly number[] = [
${lines.map((line) => `  ${line.trim()}`).join('\n')}
];
`,
  );
}
