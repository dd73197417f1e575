import unittest

import kit


class Specs(unittest.TestCase):
    def test_one_function_per_spec(self):
        self.assertEqual([s['name'] for s in kit.SPECS], list(kit.FUNCS))
