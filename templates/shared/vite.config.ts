/// <reference types="vitest/config" />
import { foxglow } from 'foxglow/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [foxglow()],
  test: { exclude: ['**/node_modules/**', '**/.git/**', 'vendor/**'] },
});
