import unittest

from panel.abilities import ABILITIES


class AbilityTests(unittest.TestCase):
    def test_names_are_unique(self):
        self.assertEqual(len({a.name for a in ABILITIES}), len(ABILITIES))
