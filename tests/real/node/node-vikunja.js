// The node-vikunja client against the base URL in the first argument.
import assert from 'node:assert/strict';
import { VikunjaClient } from 'node-vikunja';

const vikunja = new VikunjaClient(`${process.argv[2]}/api/v1`);
await vikunja.login('demo', 'any password');
const listed = async (id) => (await vikunja.tasks.getProjectTasks(2)).find((task) => task.id === id);

const created = await vikunja.tasks.createTask(2, { title: 'Oil the hinges' });
assert.equal(created.identifier, 'WEB-8');
assert.equal((await listed(created.id)).title, 'Oil the hinges');

const stored = await vikunja.tasks.getTask(created.id);
await vikunja.tasks.updateTask(created.id, { ...stored, title: 'Oil every hinge', done: true });
const edited = await listed(created.id);
assert.deepEqual([edited.title, edited.done], ['Oil every hinge', true]);

await vikunja.tasks.deleteTask(created.id);
assert.equal(await listed(created.id), undefined);
await assert.rejects(vikunja.tasks.getTask(created.id), { statusCode: 404 });

// No recording shows shares.
await assert.rejects(vikunja.projects.getLinkShares(2), { statusCode: 501 });
