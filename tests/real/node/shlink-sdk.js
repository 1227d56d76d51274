// Shlink's own SDK against the base URL in the first argument.
import assert from 'node:assert/strict';
import { ShlinkApiClient } from '@shlinkio/shlink-js-sdk';
import { FetchHttpClient } from '@shlinkio/shlink-js-sdk/fetch';

const shlink = new ShlinkApiClient(new FetchHttpClient(), { baseUrl: process.argv[2], apiKey: 'any key' });
const link = { shortCode: 'harvest-fair' };
const listed = async () => (await shlink.listShortUrls()).data.find((row) => row.shortCode === link.shortCode);

const created = await shlink.createShortUrl({
  longUrl: 'https://example.org/fair',
  customSlug: link.shortCode,
  title: 'Harvest fair',
  tags: ['autumn'],
});
assert.match(created.shortUrl, /\/harvest-fair$/);
assert.equal((await listed()).title, 'Harvest fair');
assert.ok((await shlink.listTags()).data.includes('autumn'));

await shlink.updateShortUrl(link, { longUrl: 'https://example.org/stalls', title: 'Stalls' });
const edited = await shlink.getShortUrl(link);
assert.deepEqual([edited.title, edited.longUrl], ['Stalls', 'https://example.org/stalls']);

await shlink.deleteShortUrl(link);
assert.equal(await listed(), undefined);
await assert.rejects(shlink.getShortUrl(link), { status: 404 });

// No recording shows redirect rules.
await assert.rejects(shlink.getShortUrlRedirectRules(link), { status: 501, detail: /redirect-rules/ });
