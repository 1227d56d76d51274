// Builds Shlink's web interface into build/shlink-ui, a folder for `playact serve --ui`.
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

const outdir = '../../../build/shlink-ui';
await build({
  entryPoints: ['shlink-ui/main.js', 'shlink-ui/index.html'],
  outdir,
  bundle: true,
  minify: true,
  loader: { '.html': 'copy', '.png': 'dataurl', '.svg': 'dataurl' },
});
execFileSync('tailwindcss', ['--input', 'shlink-ui/theme.css', '--output', `${outdir}/theme.css`]);
