import assert from 'node:assert';
import { it } from 'node:test';
import { locate } from '../lib/catalogues.js';

it('finds a catalogue', () => assert.match(locate('de.json'), /locales.de\.json$/));
