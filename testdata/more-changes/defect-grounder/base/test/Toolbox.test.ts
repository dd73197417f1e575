import assert from 'node:assert/strict';
import {test} from 'node:test';
import {Toolbox} from '../lib/Toolbox.js';

test('every tool takes an object', () => {
	for (const tool of new Toolbox({} as never).definitions) {
		assert.equal(tool.input_schema.type, 'object');
	}
});
