import { foxglow } from 'foxglow/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [foxglow()] });
