import unittest

from bridge.specs import SPECS


class SpecsTest(unittest.TestCase):
    def test_names_are_unique(self):
        self.assertEqual(len({s["function"]["name"] for s in SPECS}), len(SPECS))
