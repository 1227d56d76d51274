// Lays out n8n's editor in build/n8n-editor, a folder for `playact serve --ui`, as n8n does when it starts.
// The packages are only unpacked: installing them would bring in most of n8n's server.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

// n8n 2.39.6 depends on this version of both packages.
const version = '2.39.4';
const outdir = '../../../build/n8n-editor';
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'n8n-editor-'));

function unpack(name) {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  execFileSync('npm', ['pack', '--silent', `${name}@${version}`], { cwd: folder });
  execFileSync('tar', ['-xzf', `${name}-${version}.tgz`, '--exclude=*.map', '--exclude=*.d.ts'], { cwd: folder });
  return path.join(folder, 'package', 'dist');
}

function filesIn(folder, pattern) {
  return fs.readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
}

function write(name, content) {
  const file = path.join(outdir, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

function layOutPages(editor) {
  fs.cpSync(editor, outdir, { recursive: true });
  const setting = (name, value) => `<meta name="n8n:config:${name}" content="${btoa(value)}">`;
  for (const name of filesIn(editor, /\.(html|js|css)$/)) {
    const text = fs
      .readFileSync(path.join(editor, name), 'utf8')
      .replace(/\/(\{\{|(%(25)?7B){2})BASE_PATH(\}\}|(%(25)?7D){2})\//g, '/')
      .replace('%CONFIG_TAGS%', setting('rest-endpoint', 'rest') + setting('sentry', '{}'));
    write(name, text);
  }
}

function layOutNodes(nodes) {
  const read = (name) => JSON.parse(fs.readFileSync(path.join(nodes, 'types', name), 'utf8'));
  const qualified = (name) => `n8n-nodes-base.${name}`;
  const types = read('nodes.json').map((type) => ({ ...type, name: qualified(type.name) }));
  const versions = types.flatMap((type) => [type.version].flat().map((each) => `${type.name}@${each}`));
  const credentials = read('credentials.json').map((type) => ({
    ...type,
    supportedNodes: type.supportedNodes?.map(qualified),
  }));
  write('types/nodes.json', JSON.stringify(types));
  write('types/node-versions.json', JSON.stringify(versions));
  write('types/credentials.json', JSON.stringify(credentials));
  for (const name of filesIn(nodes, /\.(svg|png)$/)) {
    write(path.join('icons/n8n-nodes-base/dist', name), fs.readFileSync(path.join(nodes, name)));
  }
}

try {
  fs.rmSync(outdir, { recursive: true, force: true });
  layOutPages(unpack('n8n-editor-ui'));
  layOutNodes(unpack('n8n-nodes-base'));
} finally {
  fs.rmSync(scratch, { recursive: true });
}
