import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  // The lab's Content-Security-Policy allows no data: addresses.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
});
