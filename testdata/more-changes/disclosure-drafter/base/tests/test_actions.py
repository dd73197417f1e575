import unittest
from unittest import mock

import actions


class Countersigning(unittest.TestCase):
    @mock.patch('builtins.input', return_value='n')
    def test_refused_reply_raises(self, _):
        with self.assertRaises(PermissionError):
            actions.perform('send_reply', {'case': 1, 'letter': 'Dear applicant'})
