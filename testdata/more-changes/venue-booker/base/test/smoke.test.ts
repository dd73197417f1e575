import assert from 'node:assert/strict';
import test from 'node:test';
import { skills } from '../src/skills.js';

test('there are tools', () => assert.ok(Object.keys(skills).length > 0));
