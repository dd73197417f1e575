import unittest

from surveyor import guard


class GuardTest(unittest.TestCase):
    def test_unlisted_table_is_refused(self):
        with self.assertRaises(PermissionError):
            guard.check_table('payments')
