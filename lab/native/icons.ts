import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { HOME } from '../files/home.ts';
import { CHROMIUM, locateProgram } from '../files/programs.ts';

export interface IconFile {
  readonly path: string;
  /** Each is square. */
  readonly pixels: number;
  /** A call of one of the art module's exports, which paints on `surface`. */
  readonly draw: string;
  readonly isClear?: boolean;
}

/** Paths are from the repository's root. */
export async function drawIconFiles(artModule: string, files: readonly IconFile[]): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(HOME, artModule)],
    bundle: true,
    globalName: 'art',
    write: false,
  });
  const browser = await chromium.launch({ executablePath: locateProgram(CHROMIUM) });
  try {
    for (const { path, pixels, draw, isClear } of files) {
      const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
      await page.setContent(
        `<body style="margin: 0"><canvas width="${pixels}" height="${pixels}" style="display: block">`,
      );
      await page.evaluate(
        `${outputFiles[0].text}; const surface = document.querySelector('canvas').getContext('2d'); art.${draw}`,
      );
      // A screenshot, unlike a canvas's own PNG, has no alpha channel when it is opaque. The App Store refuses one.
      await page.screenshot({ path: join(HOME, path), omitBackground: isClear });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
}
